/* Writes a mail from a template, and queues it. */
#ifndef HERALD_LETTERS_POST_H
#define HERALD_LETTERS_POST_H

#include "daemon/game/game.h"
#include "db/mail/mail_out.h"

typedef struct {
    Reader to;
    const char *template; /* its first line is the subject */
    const Json *values;   /* or NULL */
    Purpose purpose;
    const char *key;      /* NULL for the reader's current one */
    Strings thread;       /* the Message-IDs that it follows, oldest first */
    const View *pictured; /* for an answer that shows a field; a report shows its reader's */
    bool keyed;           /* it answers a mail that proved its sender */
    bool receipt;         /* a report may take its place */
    bool keyless;         /* for someone who is not to gain a key by it */
    const Json *scene;    /* for an answer whose picture is of no game, with its own `caption` */
} Post;

/* In all of these but post_to_all, `game` may be NULL. */

/* Returns its id in the outbox, or 0 if the reader has asked for no mail. */
int64_t post_mail(const Office *office, const Game *game, const Post *post);
/* A notice that is about no game. */
void post_to_person(const Office *office, const char *address, const char *template,
                    const Json *values);
/* A notice to each of them. */
void post_to_all(const Game *game, Readers readers, const char *template, const Json *values);
/* Tells the game's umpire, or else the host, unless his address is `except`. The host is told by
 * mail if he has an address, and otherwise on standard error, which cron passes on. */
void post_to_keeper(const Office *office, const Game *game, const char *template,
                    const Json *values, const char *except);

#endif
