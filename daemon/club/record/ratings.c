#include "daemon/club/record/ratings.h"

#include "db/club/outcomes.h"

#include <stdlib.h>

static int compare_id(const void *id, const void *rating)
{
    int64_t a = *(const int64_t *)id, b = ((const PlayerRating *)rating)->member.id;
    return (a > b) - (a < b);
}

static int compare_skill(const void *one, const void *other)
{
    const PlayerRating *a = one, *b = other;
    double gap = skill_at_least(b->skill) - skill_at_least(a->skill);
    return gap > 0 ? 1 : gap < 0 ? -1 : compare_id(&a->member.id, b);
}

/* `roll` is in the order of its ids. */
static void rate_game(Arena *arena, PlayerRatings roll, Placings game)
{
    Teams teams = {0};
    LIST_EACH (Placing, placing, game) {
        PlayerRating *rating =
            bsearch(&placing->member, roll.items, roll.count, sizeof *rating, compare_id);
        if (placing == game.items || placing->team != placing[-1].team)
            LIST_PUSH(arena, teams, (Team){.rank = (int)placing->finish});
        LIST_PUSH(arena, teams.items[teams.count - 1].players, &rating->skill);
        rating->games++;
    }
    weng_lin_update(arena, teams);
}

PlayerRatings ratings_all(const Office *office)
{
    PlayerRatings roll = {0};
    Arena *scratch = arena_new();
    db_begin_reading(office->db);
    LIST_EACH (MemberRow, member, db_members(office->db, office->arena))
        LIST_PUSH(office->arena, roll, (PlayerRating){*member, NEWCOMERS_SKILL});
    Placings all = db_rated_placings(office->db, scratch);
    db_commit(office->db);
    for (size_t first = 0, end = 0; roll.items && first < all.count; first = end) {
        while (end < all.count && all.items[end].outcome == all.items[first].outcome)
            end++;
        rate_game(scratch, roll, (Placings){all.items + first, end - first, 0});
    }
    arena_free(scratch);
    LIST_REMOVE_IF(PlayerRating, rating, roll, !rating->games);
    if (roll.count)
        qsort(roll.items, roll.count, sizeof *roll.items, compare_skill);
    return roll;
}

PlayerRating ratings_of(const Office *office, PlayerRatings ratings, const char *address)
{
    LIST_EACH (PlayerRating, rating, ratings)
        if (str_eq(rating->member.address, address))
            return *rating;
    return (PlayerRating){db_member(office->db, office->arena, address), NEWCOMERS_SKILL};
}

Json *ratings_values(const Office *office, PlayerRatings ratings, size_t most, const char *reader)
{
    Arena *arena = office->arena;
    Json *rows = json_array(arena);
    size_t place = 0;
    LIST_EACH (PlayerRating, rating, ratings) {
        bool yours = str_eq(rating->member.address, reader);
        if (rating->member.has_left || (++place > most && !yours))
            continue;
        json_push(rows,
                  json_pack(arena, "place:z name:s rating:s mu:s sigma:s games:i yours:b", place,
                            member_row_name(arena, &rating->member),
                            str_printf(arena, "%.1f", skill_at_least(rating->skill)),
                            str_printf(arena, "%.1f", rating->skill.mu),
                            str_printf(arena, "%.1f", rating->skill.sigma), rating->games, yours));
    }
    return rows;
}

Json *record_punctuality(Arena *arena, const MemberRow *member)
{
    int on_time = member->turns - member->late - member->missed;
    return json_pack(arena, "name:s turns:i on_time:i percent:i late:i missed:i",
                     member_row_name(arena, member), member->turns, on_time,
                     member->turns ? (int)(100LL * on_time / member->turns) : 0, member->late,
                     member->missed);
}

Json *record_values(const Office *office, const char *address)
{
    Db *db = office->db;
    MemberRow member = member_enrolled(office, address);
    Json *values = record_punctuality(office->arena, &member);
    json_add(
        office->arena, values, "won:i drew:i lost:i quit:i rated:j",
        db_count_finishes(db, address, FINISH_WON), db_count_finishes(db, address, FINISH_DREW),
        db_count_finishes(db, address, FINISH_LOST), db_count_finishes(db, address, FINISH_QUIT),
        json_first(ratings_values(office, ratings_all(office), 0, address)));
    return values;
}
