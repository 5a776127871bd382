/* A league's table and games, for a mail, a page or the shell. */
#ifndef HERALD_CLUB_CONTESTS_STANDINGS_H
#define HERALD_CLUB_CONTESTS_STANDINGS_H

#include "daemon/club/contests/contest.h"
#include "daemon/club/contests/draw.h"

/* {place, address, name, played, won, drawn, lost, points, sonneborn_berger, withdrawn} for each
 * entrant, the leader first. */
Json *standings_rows(const Office *office, const Contest *league, const Draw *draw);
/* Those of contest_values, with `rows` that have no addresses, the `rounds` with their `games`, any
 * `byes`, and once it is over the `champions`. A reader's row is `yours`, and in a league he is
 * given only his own games. He may be NULL. */
Json *standings_values(const Office *office, const Contest *league, const Draw *draw,
                       const char *reader);

#endif
