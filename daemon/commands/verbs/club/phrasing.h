/* The club's commands as people put them in a mail that is about no game. */
#ifndef HERALD_COMMANDS_VERBS_CLUB_PHRASING_H
#define HERALD_COMMANDS_VERBS_CLUB_PHRASING_H

#include "daemon/commands/request/request.h"

/* The line as a command, or else as it is. */
const char *club_phrase_read(const Request *request, const char *line);

#endif
