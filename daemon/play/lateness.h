/* What happens to seats whose orders do not come. */
#ifndef HERALD_PLAY_LATENESS_H
#define HERALD_PLAY_LATENESS_H

#include "daemon/game/clock.h"

Seats lateness_seats(const Game *game);
/* The game's, but the computer minds a seat that is on offer. */
MissedPolicy lateness_policy(const Game *game, Seat seat);
/* Sends the reminder, or starts the grace period and says so. */
void lateness_call(Game *game, DueKind kind);
/* Stops the game until the missing orders come. */
void lateness_pause(Game *game);
/* For a turn that is about to be played: adds it to the record of each person who had a deadline
 * in it. A campaign's battles do not count, and nor does a turn that the umpire cut short. */
void lateness_keep_records(Game *game);
/* After a turn has been played without those seats. One that the umpire forced counts against
 * nobody. A seat that has missed too many in a row is offered to a replacement. */
void lateness_note_played(Game *game, Seats late, bool forced);
/* Marks it as open. The club then finds someone for it. */
void lateness_offer_seat(Game *game, Seat seat);

#endif
