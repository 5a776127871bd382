/* Finding someone for an open seat.
 *
 * It is kept for each reserve in turn, and when none is left it is offered to all the members. */
#ifndef HERALD_CLUB_RESERVES_H
#define HERALD_CLUB_RESERVES_H

#include "daemon/game/game.h"

/* The chore: makes the next offer of each of the game's open seats, if the last has run out. */
void reserves_offer(const Game *game);
/* Is it kept for reserves, of whom he has not been one? */
bool reserves_keep_from(const Game *game, Seat seat, const char *address);
/* Passes on whatever seats of the game are kept for him. */
void reserves_decline(const Game *game, const char *address);

#endif
