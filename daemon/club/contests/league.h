/* Running a league or a knock-out: starting its games, forfeits, and mailing its table. */
#ifndef HERALD_CLUB_CONTESTS_LEAGUE_H
#define HERALD_CLUB_CONTESTS_LEAGUE_H

#include "daemon/club/contests/contest.h"

/* The options of its games, from those given and the home's. No player may be able to stall one, so
 * this is NULL, with a reason, if the given ones would let him, or the scenario is not for two. */
Json *league_options(const Office *office, const Position *scenario, const Json *given,
                     const char *umpire, Failure *why);
/* Closes its entries, of which there are at least two, and starts its first games. */
void league_begin(const Office *office, Contest *league);
/* Starts each game whose players have room for it, and sends the table to those who are due it. */
void league_advance(const Office *office, Contest *league);
/* If the game is a league's, ends it against any player whose seat is open, and withdraws him.
 * Returns whether it did. The caller publishes and saves the game. */
bool league_forfeit(Game *game);

#endif
