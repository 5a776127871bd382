#include "cli/commands.h"
#include "office/transfer.h"

#include <stdio.h>

static const Json *export_of(const Call *call, const Office *office)
{
    const char *name = call->words.items[0], *seat = call_value(call, "seat");
    /* A game that will not load can still be exported whole. */
    if (!seat && db_game_named(office->db, name))
        return transfer_export(office, db_game_named(office->db, name));
    const Game *game = game_load_named(office, name);
    if (!game || !seat)
        return NULL;
    return transfer_export_for(
        game, str_among(seat, "public") ? SEAT_NOBODY : call_seat(call, game->position, seat));
}

static void run(const Call *call, const Office *office)
{
    db_begin_reading(office->db);
    const Json *export = export_of(call, office);
    db_commit(office->db);
    if (!failed(call->failure))
        puts(json_print(call->arena, export));
}

const Command export_command = {
    .name = "export",
    .summary = "Write a game, with its whole history, to standard output",
    .usage = "NAME [--seat SEAT|public]",
    .help = "It holds reply keys, sealed orders and unrolled dice, so keep it from players.\n"
            "A campaign's battles go with it.\n\n"
            "  --seat   instead, a record that is safe to give that player, for `verify`\n",
    .options = "seat=",
    .fewest_words = 1,
    .most_words = 1,
    .run_at_home = run,
};
