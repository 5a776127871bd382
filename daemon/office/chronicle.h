/* A game as one HTML page that steps through it turn by turn, and needs nothing else. */
#ifndef HERALD_OFFICE_CHRONICLE_H
#define HERALD_OFFICE_CHRONICLE_H

#include "office/game.h"

/* The history that leads to `entry`, from the views of a seat, SEAT_UMPIRE or SEAT_NOBODY. */
const char *chronicle_page(const Game *game, int64_t entry, Seat viewer);

#endif
