/* Reads an order in a player's own words: a Grammar's `Passage`. */
#ifndef HERALD_RULES_PASSAGE_H
#define HERALD_RULES_PASSAGE_H

#include "rules/core/tokens.h"

typedef enum {
    PASSAGE_NONE,
    PASSAGE_CLOSED,
    PASSAGE_OPEN,    /* it lacks its closer */
    PASSAGE_PERHAPS, /* "Argue all you like": the opener, and no other sign of one */
    PASSAGE_STRAY,   /* a closer alone */
} PassageKind;

typedef struct {
    PassageKind kind;
    size_t lines; /* of one that is closed or open; else 0 */
} Extent;

/* What begins on that line. `passage` may be NULL. */
Extent passage_at(const Passage *passage, Strings lines, size_t at);
/* Does the line begin with that whole word, in any case? */
bool passage_word_begins(const char *line, const char *word);
/* The size of the opener that the line begins with, however it is put; or 0. */
size_t passage_opener_size(const Passage *passage, const char *line);
/* Where the closer begins if it ends the line, however it is put; or NULL. */
const char *passage_closer(const Passage *passage, const char *line);
const char *passage_without_closer(Arena *arena, const Passage *passage, const char *line);
/* Gives the order, which has its line, the form and words of a closed passage; or gives a fault. */
bool passage_read(const Lexicon *lexicon, Strings lines, Order *order, Verdict *verdict);

#endif
