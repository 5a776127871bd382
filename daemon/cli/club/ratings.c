#include "daemon/club/record/ratings.h"
#include "daemon/cli/commands.h"
#include "daemon/club/record/results.h"

#include <stdio.h>

static void run(const Call *call, const Office *office)
{
    Arena *arena = call->arena;
    results_catch_up(office);
    PlayerRatings ratings = ratings_all(office);
    Json *rows = json_array(arena);
    bool json = call_flag(call, "json");
    if (!json)
        puts(ratings.count ? "rating      mu  sigma  games"
                           : "No rated game has been finished yet.");
    LIST_EACH (PlayerRating, rating, ratings) {
        const char *name = member_row_name(arena, &rating->member);
        json_push(rows, json_pack(arena, "address:s name:s mu:j sigma:j games:i",
                                  rating->member.address, name, json_real(arena, rating->skill.mu),
                                  json_real(arena, rating->skill.sigma), rating->games));
        if (!json)
            printf("%6.1f %7.3f %6.3f %6d  %s <%s>\n", skill_at_least(rating->skill),
                   rating->skill.mu, rating->skill.sigma, rating->games, name,
                   rating->member.address);
    }
    if (json)
        print_json(call, rows);
}

const Command ratings_command = {
    .name = "ratings",
    .summary = "List the ratings of all who have finished a rated game",
    .usage = "[--json]",
    .help = "The best come first, by mu less three times sigma.\n\n"
            "  --json   an array of {address, name, mu, sigma, games}\n",
    .options = "json",
    .run_at_home = run,
};
