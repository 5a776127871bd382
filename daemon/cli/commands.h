/* Every command. Each is defined in the file of its name. */
#ifndef HERALD_CLI_COMMANDS_H
#define HERALD_CLI_COMMANDS_H

#include "daemon/cli/command.h"

extern const Command init_command, new_command, run_command, daemon_command, deliver_command,
    list_command, show_command, umpire_command, queue_command, doctor_command, backup_command,
    restore_command, prune_command, delete_command, export_command, import_command, verify_command,
    chronicle_command, scenarios_command, check_command, try_command, read_command,
    simulate_command, play_command, club_command, members_command, ratings_command, league_command,
    site_command;

#endif
