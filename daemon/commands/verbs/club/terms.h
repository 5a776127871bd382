/* The terms of a new game as a member writes them: seats, an umpire and options, as in
 * "red=me blue=BOT umpire Ann Lee deadline 3d, unrated". */
#ifndef HERALD_COMMANDS_VERBS_CLUB_TERMS_H
#define HERALD_COMMANDS_VERBS_CLUB_TERMS_H

#include "daemon/club/contests/contest.h"
#include "daemon/commands/verbs/verbs.h"
#include "daemon/play/grants.h"

typedef struct {
    Grants grants;
    const char *umpire; /* or NULL */
    bool names_umpire;  /* if only to say that there is none */
    Json *options;      /* those that were given */
    Json *extras;       /* the value of each of the command's own headings that was given */
} Terms;

/* A command's argument, with each "=" as a word of its own. */
Strings terms_words(Arena *arena, const char *argument);
/* Reads the words from `at` on. `extras` has the command's own headings. False after a fault. */
bool terms_read(Request *request, const Statement *statement, const Position *scenario,
                Strings words, size_t at, const char *extras, Terms *terms);
/* The id of the scenario that is so called, in whole or by what follows its hyphen; or NULL. */
const char *terms_scenario(const Request *request, const char *word);
/* The table or league that the first of the words names; with no id after a fault. */
Contest verb_contest(Request *request, const Statement *statement, Strings words);
/* The address that "me", a member's name or an address stands for; or NULL with a failure. */
const char *terms_person(const Request *request, const char *text, Failure *failure);

#endif
