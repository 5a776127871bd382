#include "daemon/cli/commands.h"
#include "daemon/play/moving.h"
#include "daemon/play/transfer.h"
#include "db/club/contests.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const Json *export_of(const Call *call, const Office *office)
{
    const char *name = call->words.items[0], *seat = call_value(call, "seat");
    /* A game that will not load can still be exported whole. */
    if (!seat && db_game_named(office->db, name))
        return transfer_export(office, db_game_named(office->db, name));
    const Game *game = game_load_named(office, name);
    if (!game || !seat)
        return NULL;
    return transfer_export_for(game, str_among(seat, "public")
                                         ? SEAT_NOBODY
                                         : game_side(game, call_game_seat(call, game, seat)));
}

/* The game is closed only once its export is safely out. */
static void move(const Call *call, const Office *office)
{
    const char *address = office_address(office, call_value(call, "move-to"), call->failure);
    if (call_value(call, "seat"))
        failure_set(call->failure, FAILURE_USAGE, "--move-to takes the whole game, so not --seat");
    db_begin(office->db);
    GameId id = db_game_named(office->db, call->words.items[0]);
    if (id && db_league_of_game(office->db, id) && !game_load_bare(office, id)->row.finished)
        failure_set(call->failure, FAILURE_DATA,
                    "%s is a league's game, and its result is needed here", call->words.items[0]);
    const Json *export = failed(call->failure) ? NULL : export_of(call, office);
    if (!failed(call->failure) &&
        (puts(json_print(call->arena, export)) < 0 || fflush(stdout) != 0 ||
         (fsync(STDOUT_FILENO) != 0 && errno != EINVAL)))
        failure_set(call->failure, FAILURE_TEMPORARY, "the game has not moved: standard output: %s",
                    strerror(errno));
    if (!failed(call->failure))
        moving_close(office, id, address);
    office_settle(office);
}

static void run(const Call *call, const Office *office)
{
    if (call_value(call, "move-to")) {
        move(call, office);
        return;
    }
    db_begin_reading(office->db);
    const Json *export = export_of(call, office);
    db_commit(office->db);
    if (!failed(call->failure))
        puts(json_print(call->arena, export));
}

const Command export_command = {
    .name = "export",
    .summary = "Write a game, with its whole history, to standard output",
    .usage = "NAME [--seat SEAT|public] [--move-to ADDRESS]",
    .help = "It holds reply keys, sealed orders and unrolled dice, so keep it from players.\n"
            "A campaign's battles go with it.\n\n"
            "  --seat      instead, a record that is safe to give that player, for `verify`\n"
            "  --move-to   also close the game here, and send its people to that Herald\n",
    .options = "seat= move-to=",
    .fewest_words = 1,
    .most_words = 1,
    .run_at_home = run,
};
