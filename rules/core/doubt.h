/* Tells words that may bear on a player's orders from mere chat. */
#ifndef HERALD_RULES_DOUBT_H
#define HERALD_RULES_DOUBT_H

#include "rules/core/tokens.h"

/* Where words that are neither an order nor an attempt at one stand. */
typedef enum {
    STANDS_ALONE,
    STANDS_NEXT,   /* alone, but straight after an order: a wrapped line, perhaps */
    STANDS_BEFORE, /* in one sentence with an order, before it */
    STANDS_AFTER,
} Standing;

bool words_are_doubtful(const Lexicon *lexicon, Tokens tokens, Standing standing);

#endif
