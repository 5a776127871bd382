/* An open table: a game that is yet to start, whose free seats any member may take. */
#ifndef HERALD_CLUB_CONTESTS_TABLE_H
#define HERALD_CLUB_CONTESTS_TABLE_H

#include "daemon/club/contests/contest.h"
#include "daemon/play/grants.h"

/* Its chairs: one for each grant, and one for each side that has none. */
Entrants table_chairs(Arena *arena, Grants grants, const Position *scenario);
/* The chair red.Pritt is called that, and "red" and "Pritt". */
bool table_chair_is_called(Arena *arena, const Entrant *chair, const char *name);
/* The first that is free and is called so; with NULL, of any name. NULL if there is none. */
Entrant *table_free_chair(Arena *arena, const Contest *table, const char *name);
/* Starts its game, with the computer in any free chair, and erases it. Returns the game's name,
 * which is the table's unless a game has since taken that. */
const char *table_start(const Office *office, const Contest *table);

#endif
