/* A game as one HTML page that steps through it turn by turn, and needs nothing else. */
#ifndef HERALD_LETTERS_TELLING_CHRONICLE_H
#define HERALD_LETTERS_TELLING_CHRONICLE_H

#include "daemon/game/game.h"

/* The history that leads to `entry`, from the views of a seat, SEAT_UMPIRE or SEAT_NOBODY. To fit
 * in `most_bytes` it loses pictures and maps, and then its earliest turns. */
const char *chronicle_page(const Game *game, int64_t entry, Seat viewer, size_t most_bytes);
/* A finished game as the site shows it, with more values for its page. A campaign's maps have no
 * fog, but its words are only those that were public. */
const char *chronicle_for_site(const Game *game, const Json *more);
/* Whose views that viewer's page has. */
Seat chronicle_viewer(const Game *game, Seat viewer);

/* A campaign's chronicle links to NAME.html for each of these: the battles that the viewer
 * fought, or all once the campaign is over. */
BattleRows chronicle_battles(const Game *game, Seat viewer);
/* Is the entry a quiet edit of which the viewer is to know nothing? `log` is all that was told. */
bool chronicle_keeps_quiet(const Game *game, LogRows log, const EntryRow *entry, Seat viewer);

#endif
