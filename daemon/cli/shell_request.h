/* Commands that are written as in a mail, and given at the shell. */
#ifndef HERALD_CLI_SHELL_REQUEST_H
#define HERALD_CLI_SHELL_REQUEST_H

#include "daemon/commands/request/request.h"

/* Carries out the text within the caller's transaction. A line that is no command is a fault. */
void shell_request_run(Request *request, const char *text);
/* Ends that transaction, and prints the answer. Returns whether it was kept. */
bool shell_request_settle(Request *request);

#endif
