#include "daemon/cli/commands.h"
#include "daemon/cli/games/game_summary.h"
#include "daemon/club/record/results.h"
#include "daemon/game/game.h"
#include "db/mail/mail_out.h"
#include "db/upkeep.h"

#include <stdio.h>

static bool has_queued_mail(const Office *office, GameId id)
{
    LIST_EACH (MailOutRow, mail, db_unsent_for_game(office->db, office->arena, id))
        if (!mail->refused)
            return true;
    return false;
}

static bool may_delete(const Game *game, Failure *failure)
{
    const Office *office = game->office;
    const GameRow *row = &game->row;
    if (game->link.campaign)
        return FAIL(failure, FAILURE_DATA, "%s is a battle of %s, and is deleted only with that",
                    row->name, db_game(office->db, office->arena, game->link.campaign).name);
    if (!row->moved_to && (!row->finished || row->newest != row->published))
        return FAIL(failure, FAILURE_DATA, "%s is not finished: the umpire's FINISH would end it",
                    row->name);
    return !has_queued_mail(office, row->id) ||
           FAIL(failure, FAILURE_DATA, "%s has mail that is yet to go: see 'herald queue'",
                row->name);
}

static void run(const Call *call, const Office *office)
{
    Arena *arena = call->arena;
    const char *name = call->words.items[0];
    db_begin(office->db);
    results_catch_up(office);
    /* A game whose position will not load can still be deleted. */
    GameId id = db_game_named(office->db, name);
    const Game *game = id ? game_load_bare(office, id) : game_load_named(office, name);
    if (game && may_delete(game, call->failure)) {
        Json *summary = game_summary(office, id);
        json_add(arena, summary, "state:s", "deleted");
        db_delete_game(office->db, arena, id, json_print(arena, summary), office->now);
    }
    if (!office_settle(office))
        return;
    db_release_space(office->db);
    printf("Deleted %s. 'herald list' still shows its result.\n", name);
}

const Command delete_command = {
    .name = "delete",
    .summary = "Remove a game that is finished or has moved, leaving its result",
    .usage = "NAME",
    .help = "Its history, keys and mail go for good, and so do a campaign's battles. To keep a\n"
            "copy, `export` it or write its `chronicle` first. It still counts in the ratings.\n",
    .fewest_words = 1,
    .most_words = 1,
    .run_at_home = run,
};
