/* Parts what someone typed into Herald's own commands and the rest, which may hold orders. */
#ifndef HERALD_COMMANDS_SCRIPT_H
#define HERALD_COMMANDS_SCRIPT_H

#include "daemon/commands/statement.h"

typedef struct {
    LIST(Statement) statements;
    /* All else, with a blank line where each command was, so that lines keep their numbers. */
    const char *rest;
    Reply reply;   /* to a question */
    int choice;    /* the number that it picks, if the question gave some; or 0 */
    bool is_draft; /* the mail that said yes to it is run next, and sums up for both */
} Script;

/* A block left open, and the like, give faults in the request. */
Script script_of(Request *request, const char *typed);
/* The same for a mail. A "no" that begins it is a reply only if there is a question to reply to. */
typedef struct {
    const char *typed;
    bool may_be_wrapped;
    bool is_asked;
    size_t choices; /* that the question gave */
    bool is_mail;   /* and not a question's own text, or the shell's */
} Typing;
Script script_of_mail(Request *request, Typing typing);
const Statement *script_find(const Script *script, const char *word);

#endif
