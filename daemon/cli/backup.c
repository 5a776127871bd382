#include "cli/commands.h"

static void run(const Call *call, const Office *office)
{
    db_backup(office->db, call->words.items[0], call->failure);
}

const Command backup_command = {
    .name = "backup",
    .summary = "Copy the database, safely even while Herald runs",
    .usage = "FILE",
    .help = "An older FILE is replaced only by a whole copy. To restore one, stop Herald, delete\n"
            "herald.db, herald.db-wal and herald.db-shm, and copy FILE to herald.db.\n",
    .fewest_words = 1,
    .most_words = 1,
    .run_at_home = run,
};
