#include "office/chronicle.h"
#include "cli/commands.h"

#include <stdio.h>

static void run(const Call *call, const Office *office)
{
    const char *seat = call_value(call, "seat"), *page = NULL;
    db_begin_reading(office->db);
    const Game *game = game_load_named(office, call->words.items[0]);
    if (game) {
        Seat viewer = !seat || str_among(seat, "public") ? SEAT_NOBODY
                      : str_among(seat, "umpire")        ? SEAT_UMPIRE
                                                         : call_seat(call, game->position, seat);
        page = failed(call->failure) ? NULL : chronicle_page(game, game->row.published, viewer);
    }
    db_commit(office->db);
    if (page && !failed(call->failure))
        fputs(page, stdout);
}

const Command chronicle_command = {
    .name = "chronicle",
    .summary = "Write one HTML page that steps through a game",
    .usage = "NAME [--seat SEAT|umpire]",
    .help = "It goes to standard output, and needs no other file. Players get theirs by mail\n"
            "when the game ends.\n\n"
            "  --seat   with what that seat may see; without it, only what is public\n",
    .options = "seat=",
    .fewest_words = 1,
    .most_words = 1,
    .run_at_home = run,
};
