/* For how long the umpire says that something goes on: "EVERY TURN", "UNTIL TURN 5", "FOR 3 TURNS".
 */
#ifndef HERALD_CAMPAIGN_BOOKS_SPANS_H
#define HERALD_CAMPAIGN_BOOKS_SPANS_H

#include "rules/campaign/state.h"

typedef struct {
    bool every;
    int from, until; /* the first turn and the last, or 0 */
    int turns;       /* how many, or 0 */
} Span;

enum { SPAN_EVERY = 1, SPAN_UNTIL = 2, SPAN_TURNS = 4, SPAN_ANY = 7, SPAN_LEADING = 8 };

/* Takes phrases of those kinds off the end of the words, and with SPAN_LEADING off the front too.
 */
Span span_take(Arena *arena, Strings *words, int kinds);
/* Its last turn, if it begins with that one; or 0 if it has no end. */
int span_end(Span span, int first);
/* A small number, in figures or as a word; or 0. */
int span_count(const char *word);

#endif
