#include "mail/transport/detour.h"

enum { MOST_SESSIONS = 5 };

static const char CURE[] = "if this lasts, move that mail elsewhere";

bool detour_fetch(Arena *arena, const Transport *transport, const Url *url, const InboxSink *sink,
                  DetourSession *session, Failure *failure)
{
    Detour detour = {
        .transport = transport, .url = url, .sink = sink, .hung_up = true, .cause.arena = arena};
    Failure last = {0};
    bool all_offered = false;
    for (int sessions = 0; detour.hung_up && sessions < MOST_SESSIONS; sessions++) {
        detour.hung_up = false;
        detour.wary = sessions > 0;
        last = (Failure){.arena = arena};
        all_offered = session(arena, &detour, &last);
    }
    if (failed(&detour.cause))
        return FAIL(failure, FAILURE_TEMPORARY, "%s; %s", detour.cause.message, CURE);
    if (failed(&last))
        failure_set(failure, last.kind, "%s", last.message);
    return all_offered;
}

bool detour_missed(Detour *detour, Wire *wire, const char *mail, const char *said, Failure *failure)
{
    Arena *arena = detour->cause.arena;
    const char *problem = str_printf(arena, "cannot fetch mail %s", mail);
    /* More sessions with a silent server would only multiply the timeout. */
    detour->hung_up = wire->trouble && !wire->timed_out;
    if (detour->hung_up && detour->wary) {
        LIST_PUSH(arena, detour->shunned, str_copy(arena, mail));
        wire_fail(wire, &detour->cause, problem, NULL, NULL);
    }
    return wire_fail(wire, failure, problem, said, CURE);
}

bool detour_shuns(const Detour *detour, const char *mail)
{
    return strings_have(detour->shunned, mail);
}
