/* Tells words that may bear on a player's orders from mere chat. */
#ifndef HERALD_RULES_DOUBT_H
#define HERALD_RULES_DOUBT_H

#include "rules/core/tokens.h"

/* Where words that are neither an order nor an attempt at one stand. */
typedef enum {
    STANDS_ALONE,   /* with no order before them */
    STANDS_LATER,   /* somewhere after an order */
    STANDS_NEXT,    /* straight after one: a wrapped line, perhaps */
    STANDS_HEADING, /* on a line that ends in a colon */
    STANDS_BEFORE,  /* in one sentence with an order, before it */
    STANDS_AFTER,
} Standing;

bool words_are_doubtful(const Lexicon *lexicon, Tokens tokens, Standing standing);

#endif
