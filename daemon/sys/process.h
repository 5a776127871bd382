/* Running the programs that the configuration names. */
#ifndef HERALD_SYS_PROCESS_H
#define HERALD_SYS_PROCESS_H

#include "base/failure.h"

typedef struct {
    const char *const *arguments; /* the program, found on PATH, and its arguments; NULL-ended */
    const char *folder;           /* where it runs */
    Bytes input;
    int timeout; /* seconds, after which it and its children are killed */
} Process;

typedef struct {
    int status; /* its exit code */
    Bytes output, errors;
} ProcessResult;

/* False if the program could not start, was killed or ran out of time. It inherits no descriptor
 * but its three pipes. */
bool process_run(Arena *arena, const Process *process, ProcessResult *result, Failure *failure);

#endif
