/* A game as one reader is told of it: his view, its clock, and times in his own zone. */
#ifndef HERALD_LETTERS_VIEWPOINT_H
#define HERALD_LETTERS_VIEWPOINT_H

#include "daemon/game/game.h"
#include "daemon/letters/render.h"

/* In all of these but renderer_at, `game` may be NULL. */

/* A renderer of the reader's view, whose values include the game's name and clock. */
Renderer renderer_for(const Office *office, const Game *game, Reader reader);
/* The same, of the reader's view of another position of that game. */
Renderer renderer_at(const Game *game, Reader reader, const Position *position);
/* At the shell, the host is a member with no address. */
bool reader_is_host(const Office *office, Reader reader);
/* A time in the reader's own zone, or else the game's. */
const char *time_for(const Office *office, const Game *game, Reader reader, int64_t time);
const char *zone_for(const Office *office, const Game *game, Reader reader);

#endif
