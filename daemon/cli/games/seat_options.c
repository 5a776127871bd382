#include "daemon/cli/games/seat_options.h"

#include "daemon/play/grants.h"

#include <string.h>

static void read_grant(const Call *call, const Office *office, const Position *scenario,
                       const char *text, Grants *grants)
{
    Arena *arena = call->arena;
    size_t size = strcspn(text, "=");
    if (!text[size]) {
        failure_set(call->failure, FAILURE_USAGE, "--seat %s should begin with a seat, as in %s=%s",
                    text, scenario->seats.items[0], text);
        return;
    }
    const char *typed = str_trim(arena, str_slice(arena, text, size)), *who = text + size + 1;
    Grant *grant = grants_named(grants, scenario, typed, call->failure);
    if (!grant)
        return;
    if (str_among(who, "bot"))
        grant->computer = true;
    else
        LIST_EACH (const char *, address, call_addresses(office, who))
            if (!strings_have(grant->addresses, *address))
                LIST_PUSH(arena, grant->addresses, *address);
    if (grant->computer && grant->addresses.count)
        failure_set(call->failure, FAILURE_USAGE, "%s is given to both a player and the computer",
                    typed);
}

SeatRows seat_options_read(const Call *call, const Office *office, const Position *scenario)
{
    Grants grants = {0};
    LIST_EACH (Option, option, call->options)
        if (str_eq(option->name, "seat") && !failed(call->failure))
            read_grant(call, office, scenario, option->value, &grants);
    LIST_EACH (const char *, side, grants_lacking(call->arena, grants, scenario))
        failure_set(call->failure, FAILURE_USAGE,
                    "%s has no player: add --seat %s=ADDR, or --seat %s=bot", *side, *side, *side);
    return grants_seats(call->arena, grants, scenario);
}
