#include "daemon/campaign/battles.h"
#include "daemon/cli/commands.h"
#include "daemon/cli/games/seat_options.h"
#include "daemon/home/library.h"
#include "daemon/play/start.h"

#include <stdio.h>

static void tell_host(const Office *office, const Game *game)
{
    printf("Started %s: %s. The next 'herald run' sends the first reports.\n", game->row.name,
           game->position->title);
    if (game->row.clock.due_at)
        printf("The first deadline is %s.\n",
               time_text(office->arena, game->row.clock.due_at, game->options.zone));
    const char *maildir = transport_maildir(office->arena, &office->config->outbox);
    if (maildir)
        printf("Mail is still going to the local Maildir %s, so no player will get it until "
               "[outbox] url in herald.conf names a mail server.\n",
               maildir);
}

static void run(const Call *call, const Office *office)
{
    const char *name = call_required(call, "scenario"), *umpire = call_value(call, "umpire");
    const char *map = NULL;
    const Position *scenario =
        name ? library_load_or_file(library_of(office), name, &map, call->failure) : NULL;
    if (!scenario)
        return;
    Json *options = json_copy(call->arena, office->config->games);
    json_merge(call->arena, options, call_game_options(call));
    NewGame plan = {call->words.items[0],
                    scenario,
                    seat_options_read(call, office, scenario),
                    umpire ? office_address(office, umpire, call->failure) : NULL,
                    options,
                    .map = map};
    db_begin(office->db);
    const Game *game = battles_start_game(office, &plan);
    if (office_settle(office))
        tell_host(office, game);
}

const Command new_command = {
    .name = "new",
    .summary = "Start a game, and queue its first reports",
    .usage = "NAME --scenario ID|FILE --seat SEAT=ADDR|bot ... [--umpire ADDR]\n"
             "                  [--deadline 3d|\"mon,thu 20:00\"] [--zone ZONE] [OPTION]...",
    .help = "  --seat       once for each seat; several addresses are parted by commas.\n"
            "               red.Pritt=ADDR gives one leader or army of a side to a partner\n"
            "  --umpire     who may override the game by mail, and is told of trouble\n"
            "  --deadline   a time for each turn, or days and an hour (none)\n"
            "  --zone       of that hour, and of the times in reports (UTC)\n"
            "  --reminder   how long before a deadline to remind the late (1d)\n"
            "  --grace      how long after it to wait for them (1d)\n"
            "  --missed     then: standing, computer or pause (standing)\n"
            "  --misses     how many in a row put the seat on offer (3)\n"
            "  --settle     a time for second thoughts once all orders are in (0)\n"
            "  --early      yes: a fixed deadline does not wait once they are in (no)\n"
            "  --holiday    each player's allowance for AWAY (21d)\n"
            "  --dispute    how long DISPUTE holds the clock (3d)\n"
            "  --review     yes: each turn waits for the umpire's APPROVE (no)\n"
            "  --hints      no: players may not ask the computer for a HINT (yes)\n"
            "  --copies     yes: the umpire gets a copy of the players' press (no)\n"
            "  --patience   how long a review waits before he is reminded, and then again (3d)\n"
            "  --rating     in a campaign, how long the umpire has to rate arguments (2d)\n"
            "  --debate     how long its players have to debate and rate them (0)\n"
            "  --battles    the deadline for each turn of its battles (1d)\n"
            "  --allowance  how long they may last before the computer ends them (7d)\n"
            "  --rated      no: it does not count in the ratings (yes)\n"
            "  --private    yes: it is kept off the club's site (no)\n\n"
            "The defaults in brackets can be changed under [games] in herald.conf.\n",
    .options = "scenario= seat=+ umpire= " GAME_OPTION_FLAGS,
    .fewest_words = 1,
    .most_words = 1,
    .run_at_home = run,
};
