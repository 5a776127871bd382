#include "daemon/club/contests/table.h"

#include "base/unicode.h"
#include "daemon/campaign/battles.h"

#include <string.h>

Entrants table_chairs(Arena *arena, Grants grants, const Position *scenario)
{
    Entrants chairs = {0};
    for (Seat side = 0; side < (Seat)scenario->seats.count; side++) {
        size_t shares = 0;
        bool whole = false;
        LIST_EACH (Grant, grant, grants) {
            shares += grant->of.side == side && grant->of.leader;
            whole |= grant->of.side == side && !grant->of.leader;
        }
        /* One leader alone would have the whole side, which cannot be what was meant. */
        if (!whole && shares <= 1)
            LIST_PUSH(arena, chairs, (Entrant){scenario->seats.items[side]});
        LIST_EACH (Grant, grant, grants)
            if (grant->of.side == side)
                LIST_PUSH(arena, chairs,
                          (Entrant){grant_name(arena, scenario, grant),
                                    grant->addresses.count ? grant->addresses.items[0]
                                    : grant->computer      ? ""
                                                           : NULL});
    }
    return chairs;
}

bool table_chair_is_called(Arena *arena, const Entrant *chair, const char *name)
{
    const char *wanted = unicode_fold(arena, name), *own = unicode_fold(arena, chair->chair),
               *leader = strchr(own, '.');
    return share_is_of(own, wanted) || str_eq(own, wanted) ||
           (leader && str_eq(leader + 1, wanted));
}

Entrant *table_free_chair(Arena *arena, const Contest *table, const char *name)
{
    LIST_EACH (Entrant, chair, table->entrants)
        if (!chair->address && (!name || table_chair_is_called(arena, chair, name)))
            return chair;
    return NULL;
}

static void grant_chairs(const Office *office, const Contest *table, const Position *scenario,
                         bool of_people, Grants *grants)
{
    LIST_EACH (Entrant, chair, table->entrants) {
        bool is_person = chair->address && *chair->address;
        Grant *grant = is_person == of_people
                           ? grants_named(grants, scenario, chair->chair, office->failure)
                           : NULL;
        if (grant && is_person)
            LIST_PUSH(office->arena, grant->addresses, chair->address);
    }
}

const char *table_start(const Office *office, const Contest *table)
{
    NewGame plan = {db_game_named(office->db, table->name)
                        ? start_numbered_name(office, table->name)
                        : table->name,
                    .umpire = table->umpire, .options = contest_options(office, table)};
    if (!(plan.scenario = contest_scenario(office, table, &plan.map)))
        return plan.name;
    /* People first, so that one of them leads a side that they share with the computer. */
    Grants grants = {0};
    grant_chairs(office, table, plan.scenario, true, &grants);
    grant_chairs(office, table, plan.scenario, false, &grants);
    plan.seats = grants_seats(office->arena, grants, plan.scenario);
    battles_start_game(office, &plan);
    db_drop_contest(office->db, table->id);
    return plan.name;
}
