/* Finds the orders in what a player typed. docs/orders.md is the specification. */
#ifndef HERALD_RULES_READING_H
#define HERALD_RULES_READING_H

#include "rules/core/orders.h"

typedef struct {
    Orders orders;
    bool clear;       /* CLEAR: the orders on file are withdrawn */
    Strings doubtful; /* lines that may have been meant as orders, or as a condition on one */
    Strings chat;     /* all else that was passed over */
} Reading;

/* Each attempt at an order that does not parse gives a fault. */
Reading reading_of(const Grammar *grammar, Names names, const char *text, Verdict *verdict);
/* The names, and those that orders in the text coin. */
Names reading_names(Arena *arena, const Grammar *grammar, Names names, const char *text);

/* The line without its bullet or list number. */
const char *line_without_bullet(const char *line);
const char *line_without_comment(Arena *arena, const char *line);
/* Does the line end the reading? */
bool line_is_end(Arena *arena, const char *line);

#endif
