/* A game as one reader is told of it: his view, its clock, and times in his own zone. */
#ifndef HERALD_OFFICE_VIEWPOINT_H
#define HERALD_OFFICE_VIEWPOINT_H

#include "office/game.h"
#include "office/teller.h"

/* In all of these but teller_at, `game` may be NULL. */

/* A teller of the reader's view, whose values include the game's name and clock. */
Teller teller_for(const Office *office, const Game *game, Reader reader);
/* The same, of the reader's view of another position of that game. */
Teller teller_at(const Game *game, Reader reader, const Position *position);
/* A time in the reader's own zone, or else the game's. */
const char *time_for(const Office *office, const Game *game, Reader reader, int64_t time);
const char *zone_for(const Office *office, const Game *game, Reader reader);

#endif
