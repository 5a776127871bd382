/* One seat's canonical orders, each parsed once however often a search meets it. */
#ifndef HERALD_RULES_PHRASEBOOK_H
#define HERALD_RULES_PHRASEBOOK_H

#include "rules/core/rule_set.h"

typedef struct {
    const char *text;
    Order order;  /* its form is NULL if the text is no order */
    size_t index; /* from 0, as they were first met */
} Phrase;

typedef LIST(const Phrase *) Phrases;
typedef struct Phrasebook Phrasebook;

Phrasebook *phrasebook_new(Arena *arena, View view);
/* The phrases last as long as the book, and the list as long as `scratch`. */
Phrases phrasebook_read(Phrasebook *book, Arena *scratch, Strings texts);
/* A new list: `first`, and then what the texts say. */
Orders phrasebook_join(Phrasebook *book, Arena *scratch, Orders first, Strings texts);

#endif
