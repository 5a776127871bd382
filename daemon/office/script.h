/* Parts what someone typed into Herald's own commands and the rest, which may hold orders. */
#ifndef HERALD_OFFICE_SCRIPT_H
#define HERALD_OFFICE_SCRIPT_H

#include "office/request.h"

typedef struct Verb Verb;

typedef struct {
    const Verb *verb;
    const char *argument; /* the rest of its line, trimmed */
    Strings words;        /* of that */
    Strings body;         /* the lines that it takes below it */
    const char *because;  /* of an umpire's command, or NULL */
    Order place;          /* its line, for a fault */
} Statement;

typedef struct {
    LIST(Statement) statements;
    /* All else, with a blank line where each command was, so that lines keep their numbers. */
    const char *rest;
} Script;

/* A block left open, and the like, give faults in the request. */
Script script_of(Request *request, const char *typed);
const Statement *script_find(const Script *script, const char *word);
/* Text that reads back as the same statement. */
const char *statement_text(Arena *arena, const Statement *statement);

#endif
