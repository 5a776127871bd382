#include "daemon/play/grants.h"

#include "base/unicode.h"
#include "rules/core/referee/sharing.h"

#include <string.h>

static bool is_known(const Position *scenario, const char *text, ShareName name, Failure *failure)
{
    Arena *arena = failure->arena;
    size_t size = strcspn(text, ".");
    if (name.side == SEAT_NOBODY)
        return FAIL(failure, FAILURE_USAGE, "there is no seat '%s'; the seats are: %s",
                    unicode_one_line(arena, str_slice(arena, text, size), 60),
                    str_join(arena, scenario->seats, ", "));
    if (!text[size] || name.leader)
        return true;
    Strings leaders = sharing_leaders(arena, &(View){scenario, name.side});
    const char *seat = scenario->seats.items[name.side],
               *what = scenario->rules->war ? "army" : "leader";
    if (leaders.count)
        return FAIL(failure, FAILURE_USAGE, "%s has no %s '%s'; it has: %s", seat, what,
                    unicode_one_line(arena, text + size + 1, 60), str_join(arena, leaders, ", "));
    return FAIL(failure, FAILURE_USAGE,
                "%s cannot be shared out, since it has no %s in this game of %s; to let "
                "several people write for it, use %s=ADDR,ADDR",
                seat, what, scenario->rules->name, seat);
}

static Grant *grant_of(Grants grants, ShareName name)
{
    LIST_EACH (Grant, grant, grants)
        if (grant->of.side == name.side && str_eq(grant->of.leader, name.leader))
            return grant;
    return NULL;
}

Grant *grants_named(Grants *grants, const Position *scenario, const char *name, Failure *failure)
{
    ShareName of = share_name_read(failure->arena, scenario, name);
    if (!is_known(scenario, name, of, failure))
        return NULL;
    if (!grant_of(*grants, of))
        LIST_PUSH(failure->arena, *grants, (Grant){of});
    return grant_of(*grants, of);
}

const char *grant_name(Arena *arena, const Position *scenario, const Grant *grant)
{
    const char *side = scenario->seats.items[grant->of.side];
    return grant->of.leader ? share_name(arena, side, grant->of.leader) : side;
}

/* The side's own, or else the first that is for one of its leaders; or NULL. */
static const Grant *grant_of_the_rest(Grants grants, Seat side)
{
    const Grant *found = grant_of(grants, (ShareName){side});
    LIST_EACH (Grant, grant, grants)
        if (!found && grant->of.side == side)
            found = grant;
    return found;
}

Strings grants_lacking(Arena *arena, Grants grants, const Position *scenario)
{
    Strings lacking = {0};
    for (size_t side = 0; side < scenario->seats.count; side++)
        if (!grant_of_the_rest(grants, (Seat)side))
            LIST_PUSH(arena, lacking, scenario->seats.items[side]);
    return lacking;
}

/* Whoever is given several leaders of a side commands them from one seat. */
static void give_leader(Arena *arena, SeatRows *seats, const Grant *grant)
{
    Seat side = grant->of.side;
    if (strings_are_same(seats->items[side].addresses, grant->addresses))
        return;
    LIST_EACH (SeatRow, seat, *seats) {
        if (seat_is_share(seat) && seat->side == side &&
            strings_are_same(seat->addresses, grant->addresses)) {
            LIST_PUSH(arena, seat->leaders, grant->of.leader);
            return;
        }
    }
    shares_add(arena, seats, side, grant->of.leader)->addresses = grant->addresses;
}

SeatRows grants_seats(Arena *arena, Grants grants, const Position *scenario)
{
    SeatRows seats = shares_undivided(arena, scenario, NULL);
    LIST_EACH (SeatRow, seat, seats) {
        const Grant *rest = grant_of_the_rest(grants, (Seat)(seat - seats.items));
        seat->addresses = rest ? rest->addresses : (Strings){0};
    }
    LIST_EACH (Grant, grant, grants)
        if (grant->of.leader)
            give_leader(arena, &seats, grant);
    return seats;
}
