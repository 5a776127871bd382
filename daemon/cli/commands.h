/* Every command. Each is defined in the file of its name. */
#ifndef HERALD_CLI_COMMANDS_H
#define HERALD_CLI_COMMANDS_H

#include "cli/command.h"

extern const Command scenarios_command, check_command, try_command;

#endif
