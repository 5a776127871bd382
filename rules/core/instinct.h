/* What the Tactics of the games on sealed orders share. */
#ifndef HERALD_RULES_INSTINCT_H
#define HERALD_RULES_INSTINCT_H

#include "rules/core/intent.h"

/* A unit's order by rule of thumb, or NULL for none. */
typedef const char *Reflex(Arena *arena, const Forces *forces, const Follower *unit);

/* An order for each unit that has none among those given. */
Strings instinct_orders(Arena *arena, const View *view, Orders given, Reflex *reflex);
/* "VERB unit object". The object may be NULL. */
const char *instinct_order(Arena *arena, const char *verb, const Follower *unit,
                           const char *object);
/* NULL if no enemy is on the field. */
const Follower *instinct_nearest(const Forces *forces, const Follower *unit);
/* In cells, to that one; 0 if there is none. */
int instinct_gap(const Forces *forces, const Follower *unit);
/* On a tabletop, a reflex for missile troops: to shoot the target, or with none to walk until the
 * nearest enemy is just in range. */
const char *instinct_bows(Arena *arena, const Forces *forces, const Follower *unit,
                          const Follower *target);
/* On a tabletop, for those that have no order yet: to hold, to step aside, and to charge or shoot
 * the enemies that they can reach. They are few, because a turn there is slow to play out. */
Strings instinct_tabletop_options(Arena *arena, const View *view, Orders given);

#endif
