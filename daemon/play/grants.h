/* Who is to play a new game: each side, or one leader of it, given to people or to the computer. */
#ifndef HERALD_PLAY_GRANTS_H
#define HERALD_PLAY_GRANTS_H

#include "daemon/game/shares.h"

/* With no address and no computer, it is still free. */
typedef struct {
    ShareName of;
    Strings addresses;
    bool computer;
} Grant;

typedef LIST(Grant) Grants;

/* The one for "red" or "red.Pritt", which is added if it is new; or NULL with a failure. It lasts
 * until the next is added. */
Grant *grants_named(Grants *grants, const Position *scenario, const char *name, Failure *failure);
/* What grants_named would know it by. */
const char *grant_name(Arena *arena, const Position *scenario, const Grant *grant);
/* The sides for which there is none. */
Strings grants_lacking(Arena *arena, Grants grants, const Position *scenario);
/* The scenario's sides, and then any shares. Whoever has a side itself, or else the first of its
 * leaders, has all of it that nobody else has. */
SeatRows grants_seats(Arena *arena, Grants grants, const Position *scenario);

#endif
