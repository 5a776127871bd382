/* Getting reports out. */
#ifndef HERALD_PLAY_PUBLISH_H
#define HERALD_PLAY_PUBLISH_H

#include "daemon/letters/post.h"
#include "daemon/play/publication.h"

/* Makes the newest entry the published one. daemon/campaign/battles.h wraps these two for any game
 * that may be a campaign, or one of its battles. */
Publication publish_begin(Game *game);
/* Queues everyone's report. A receipt that has not yet gone is folded into its player's report, so
 * that he gets one mail and the newest that he has holds the current key. */
void publish_reports(const Game *game, const Publication *publication);
/* Takes back the receipt for the orders that the post's reader filed at that entry, if it has not
 * gone, and gives its remarks to the values as `receipt`. */
void publish_fold_receipt(const Game *game, int64_t filed_at, Json *values, Post *post);
/* Makes the newest entry the published one, and mails nobody. */
void publish_quietly(Game *game);
/* Sends the umpire the turn that awaits his APPROVE. */
void publish_for_review(const Game *game);
/* Sends a report, with the opening story and the story so far, to someone who joins a game in play.
 */
void publish_to_newcomer(const Game *game, Reader reader);
/* Sends one to everyone in a game that is run from a new address. */
void publish_after_move(const Game *game);
/* Cancels the reports and reminders that are still in the outbox. */
void publish_cancel_unsent(const Game *game);

#endif
