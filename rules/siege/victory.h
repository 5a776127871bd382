/* Losses, and the end of the siege. With a NULL turn nothing is told. */
#ifndef HERALD_SIEGE_VICTORY_H
#define HERALD_SIEGE_VICTORY_H

#include "rules/siege/battle.h"

/* A unit that an umpire has withdrawn counts for nothing. */
typedef struct {
    int lost, breaks_at;
} Losses;

Losses siege_losses(const Siege *siege, Seat side);
void siege_destroy(Siege *siege, Follower *unit, const char *cause, Turn *turn);
void siege_end_if_broken(Siege *siege, Turn *turn);
/* The keep, and then the last bound. */
void siege_end_bound(Siege *siege, bool last, Turn *turn);

#endif
