/* What a report holds, for one reader. */
#ifndef HERALD_LETTERS_REPORTS_H
#define HERALD_LETTERS_REPORTS_H

#include "daemon/game/game.h"

/* {played_turn, told, orders, ...}: the story of the turn that made this entry, with the orders
 * that the reader may know of. */
Json *report_of_turn(const Game *game, Reader reader, const EntryRow *entry);
/* Adds that to `turns` for each of the entries that has a story. */
void report_add_turns(const Game *game, Reader reader, Entries entries, Json *values);
/* The values for office/report, at the reader's current entry, telling the turns among `entries`.
 */
Json *report_values(const Game *game, Reader reader, Entries entries);
/* The same with the last turn told: where things stand. */
Json *report_status(const Game *game, Reader reader);
/* For someone who takes a seat: the weightiest turns as `so_far`. NULL if none has been played. */
Json *report_catching_up(const Game *game, Reader reader);
/* What the umpire narrated of the turn that those entries tell, as news. */
Json *report_accounts(const Game *game, Entries story);
/* What is public of one of a campaign's turns, worded; NULL if that has not been published. */
const char *report_gazette(const Game *game, int turn);
/* Adds what a seat has on file: `on_file`, `standing`, `complete`, `held` and `plays_at`. */
void report_add_orders(const Game *game, Reader reader, Json *values);

#endif
