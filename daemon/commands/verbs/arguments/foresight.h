/* Tries what is to follow from an argument, and finds what to offer for a line that cannot. */
#ifndef HERALD_COMMANDS_VERBS_ARGUMENTS_FORESIGHT_H
#define HERALD_COMMANDS_VERBS_ARGUMENTS_FORESIGHT_H

#include "daemon/commands/verbs/arguments/docket.h"

typedef struct {
    Request *request;
    const Statement *statement;
    const Argument *argument;
    const Position *position; /* after the edits that have been tried */
} Foresight;

Foresight foresight_new(Request *request, const Statement *statement, const Argument *argument,
                        bool success);
/* Could the edit be made next? If not, it gives a fault. */
bool foresight_allows(Foresight *foresight, const char *edit);
/* Adds the new edits to those on file, or gives a fault for each that could not follow them. A
 * request that is guessing takes such a one with its slip mended, or else as a fact. `lead` is what
 * comes between IF and the edits. */
bool foresight_add(Foresight *foresight, const char *lead, Strings *edits, Strings added);

#endif
