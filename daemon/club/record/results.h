/* Notes how each game has ended, for the ratings, the leagues and the site. */
#ifndef HERALD_CLUB_RECORD_RESULTS_H
#define HERALD_CLUB_RECORD_RESULTS_H

#include "daemon/game/game.h"

/* The chore: makes the game's outcome agree with how it now stands. */
void results_note(const Office *office, GameId id);
/* Does all such chores that wait, in a transaction of its own or the caller's. Whatever reads
 * outcomes calls this first. A game that will not load is left for the next run to tell of. */
void results_catch_up(const Office *office);

#endif
