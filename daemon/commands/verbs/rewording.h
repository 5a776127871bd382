/* Other ways in which people put a campaign's commands. Each of these returns the text as the
 * command is properly written, or else as it was. */
#ifndef HERALD_COMMANDS_VERBS_REWORDING_H
#define HERALD_COMMANDS_VERBS_REWORDING_H

#include "daemon/commands/request/request.h"

/* "1 strong, 2 weak", while there are arguments to rate. The line still has any bullet. */
const char *reworded_ratings(const Request *request, const char *line);
/* "Roll 2d6", "Tell scotland", "I oppose 2", "Add a secret track", "Every turn", or an effect
 * without the word EFFECT. */
const char *reworded_command(const Request *request, const char *line);
/* What follows from an argument: those but the last, and "england allies with comyn". */
const char *reworded_consequence(const Request *request, const char *text);

#endif
