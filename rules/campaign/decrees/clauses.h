/* An effect as a sentence has it: with a possessive or "morale", or several joined by "and". */
#ifndef HERALD_CAMPAIGN_DECREES_CLAUSES_H
#define HERALD_CAMPAIGN_DECREES_CLAUSES_H

#include "rules/campaign/state.h"

#define CLAUSE_NUMBERS "moves attacks break morale"

/* Some of the words, from one index up to another, with spaces between them. */
const char *decree_words(Arena *arena, Strings words, size_t from, size_t to);
/* The lines that a line stands for, each with its subject. An edit with a verb stays whole. */
Strings clauses_parted(const Campaign *campaign, const char *line);
/* "Bruce's morale falls" is "Bruce BREAK DOWN", and "York garrison" is "York". */
Strings clause_plainly(const Campaign *campaign, Strings words);
/* "Percy attacks up in his next battle" as a WHEN, or NULL if it is not that. */
const char *clause_of_next_battle(Arena *arena, Strings words);
/* "Bruce is wounded for 2 turns" as a SET, or NULL if it is not that. */
const char *clause_of_wound(const Campaign *campaign, Strings words);

#endif
