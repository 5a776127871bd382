/* Reply keys: "hk" and 13 random characters, which are 65 bits. */
#ifndef HERALD_LETTERS_REPLY_KEYS_H
#define HERALD_LETTERS_REPLY_KEYS_H

#include "daemon/game/game.h"
#include "daemon/mail/read.h"

/* In each of these `game` is NULL for a member. */
/* The reader's current key, made if there is none. */
const char *key_current(const Office *office, const Game *game, Reader reader);
/* A new one-time key, with the draft behind it. */
const char *key_for_draft(const Office *office, const Game *game, Reader reader,
                          const DraftRow *draft);
void keys_revoke(const Office *office, const Game *game, Reader reader);

/* The first good key in the subject, a plus address or the mail referred to, and then in `text`,
 * which may be NULL. Its token is NULL if there is none. */
KeyRow key_find(const Office *office, const MailHeaders *headers, const char *text);
/* The text without any key that this database has had. */
const char *keys_blanked(const Office *office, const char *text);
/* Is the first key in the text one that this database has never had? */
bool key_is_unknown(const Office *office, const char *text);

#endif
