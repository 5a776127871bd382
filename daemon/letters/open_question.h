/* A question that waits behind its key for a yes or no, so that a later mail can put it again. */
#ifndef HERALD_LETTERS_OPEN_QUESTION_H
#define HERALD_LETTERS_OPEN_QUESTION_H

#include "daemon/game/game.h"

enum { DRAFT_LIFE = 30 * DAY };

typedef struct {
    const char *text;   /* the orders and commands that a yes carries out */
    const Json *shown;  /* their lines, as he saw them; NULL while their game is unknown */
    Strings unread;     /* what was not understood */
    const char *reason; /* worded, or NULL */
    bool is_offer;      /* it needs no answer, so it is not repeated */
    bool is_grave;      /* what it would do is hard to undo */
    Strings choices; /* if there are several, the text for each number; a yes is then no answer */
    bool is_invitation;    /* the club asked it, and not in answer to a mail of his */
    const char *otherwise; /* the command that a no to an invitation carries out, or NULL */
    int64_t contest;       /* that an invitation is to, or 0; its name may later be another's */
} Question;

/* Returns its new one-time key. `game` is NULL for a member, and `sender` may answer it. */
const char *question_store(const Office *office, const Game *game, Reader reader,
                           const char *sender, const Question *question);

/* With a NULL text, if the draft is of another kind or there is none. */
Question question_in(const Office *office, const DraftRow *draft);
/* The key of the reader's newest open question in this turn of the game, or NULL. */
const char *question_open(const Game *game, Reader reader);
/* Adds what office/answer:question needs to put the one behind that key again. */
void question_repeat(const Office *office, const char *token, Json *values);

#endif
