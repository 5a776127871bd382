#include "daemon/club/contests/league.h"
#include "daemon/cli/commands.h"
#include "daemon/club/contests/standings.h"
#include "daemon/club/record/results.h"
#include "daemon/home/library.h"
#include "daemon/letters/viewpoint.h"

#include <stdio.h>

static void add_players(const Call *call, const Office *office, const char *text, Contest *league)
{
    LIST_EACH (const char *, address, call_addresses(office, text)) {
        if (contest_entrant(league, *address))
            failure_set(call->failure, FAILURE_USAGE, "%s is given twice", *address);
        LIST_PUSH(call->arena, league->entrants, (Entrant){.address = *address});
    }
}

static void read_players(const Call *call, const Office *office, Contest *league)
{
    LIST_EACH (Option, option, call->options)
        if (str_eq(option->name, "player"))
            add_players(call, office, option->value, league);
    for (size_t i = 2; i < call->words.count; i++)
        add_players(call, office, call->words.items[i], league);
    if (league->entrants.count < 2 || league->entrants.count > MOST_ENTRANTS)
        failure_set(call->failure, FAILURE_USAGE,
                    "a league needs --player for each of 2 to %d players; to let members enter it, "
                    "use 'herald club OPEN LEAGUE name scenario'",
                    MOST_ENTRANTS);
    league->places = (int)league->entrants.count;
    const char *at_once = call_value(call, "at-once");
    if (at_once && (!str_to_int(at_once, &league->at_once) || league->at_once < 1))
        failure_set(call->failure, FAILURE_USAGE, "--at-once takes a number from 1 up");
}

static void start(const Call *call, const Office *office)
{
    const char *id = call_required(call, "scenario"), *umpire = call_value(call, "umpire"),
               *map = NULL;
    const Position *scenario =
        id ? library_load_or_file(library_of(office), id, &map, call->failure) : NULL;
    if (!scenario)
        return;
    Contest league = {.name = call->words.items[1],
                      .kind = call_flag(call, "knockout") ? CONTEST_KNOCKOUT : CONTEST_LEAGUE,
                      .umpire = umpire ? office_address(office, umpire, call->failure) : NULL,
                      .at_once = USUAL_GAMES_AT_ONCE};
    read_players(call, office, &league);
    const Json *options =
        league_options(office, scenario, call_game_options(call), league.umpire, call->failure);
    if (!options)
        return;
    league.options = json_print(call->arena, options);
    db_begin(office->db);
    if (contest_store(office, &league, scenario, map, call->failure))
        league_begin(office, &league);
    if (office_settle(office))
        printf("Started %s: %s, for %zu players. Each turn's deadline is %s. The next 'herald run' "
               "sends the first reports.\n",
               league.name, league.title, league.entrants.count,
               json_get_string(options, "deadline"));
}

static void print_section(const Office *office, const char *template, const Json *values)
{
    Renderer renderer = renderer_for(office, NULL, (Reader){ROLE_MEMBER, SEAT_NOBODY, NULL});
    fputs(render_filled(&renderer, template, values), stdout);
}

static void show(const Call *call, const Office *office)
{
    results_catch_up(office);
    Contest league = contest_named(office, call->words.items[1]);
    if (!league.id || league.kind == CONTEST_TABLE) {
        failure_set(call->failure, FAILURE_MISSING,
                    "there is no league '%s'; 'herald league list' shows them",
                    call->words.items[1]);
        return;
    }
    Draw draw = draw_of(call->arena, &league);
    if (call_flag(call, "json"))
        print_json(call, standings_rows(office, &league, &draw));
    else
        print_section(office, "office/contests:state",
                      standings_values(office, &league, &draw, NULL));
}

static void list(const Call *call, const Office *office)
{
    Json *rows = json_array(call->arena);
    LIST_EACH (int64_t, id, db_contests(office->db, call->arena, true)) {
        Contest league = db_contest(office->db, call->arena, *id);
        const char *kind = contest_kind_name(league.kind),
                   *stage = contest_stage_name(league.stage);
        if (league.kind == CONTEST_TABLE)
            continue;
        json_push(rows, json_pack(call->arena, "name:s kind:s state:s title:s players:z",
                                  league.name, kind, stage, league.title, league.entrants.count));
        if (!call_flag(call, "json"))
            printf("%-20s %-9s %-8s %s\n", league.name, kind, stage, league.title);
    }
    if (call_flag(call, "json"))
        print_json(call, rows);
}

static void run(const Call *call, const Office *office)
{
    const char *action = call->words.items[0];
    if (str_eq(action, "new") && call->words.count > 1)
        start(call, office);
    else if (str_eq(action, "show") && call->words.count == 2)
        show(call, office);
    else if (str_eq(action, "list") && call->words.count == 1)
        list(call, office);
    else
        failure_set(call->failure, FAILURE_USAGE, "say 'new NAME', 'show NAME' or 'list'");
}

const Command league_command = {
    .name = "league",
    .summary = "Start a league or a knock-out, or show its table",
    .usage = "new|show|list [NAME] [--scenario ID|FILE] [--player ADDR]... [--knockout]\n"
             "       [--at-once N] [--umpire ADDR] [--json] [OPTION]...",
    .help = "'new' starts one, whose games then start themselves. Each pair plays from both\n"
            "sides, for 2 points a win and 1 a draw. A turn's deadline is 3d unless it is set.\n\n"
            "  --player     once for each player\n"
            "  --knockout   single games, in which the loser is out\n"
            "  --at-once    how many league games a player may have at a time (2)\n"
            "  --json       with 'show', an array of {place, address, name, played, won, drawn,\n"
            "               lost, points, sonneborn_berger, withdrawn}; with 'list', one of\n"
            "               {name, kind, state, title, players}\n\n"
            "It takes these options of 'herald new' for its games: --deadline, --zone,\n"
            "--reminder, --grace, --missed, --misses, --settle, --early, --holiday, --dispute,\n"
            "--review, --hints, --copies, --patience, --rating, --debate, --battles,\n"
            "--allowance, --rated and --private.\n",
    .options = "scenario= player=+ knockout at-once= umpire= json " GAME_OPTION_FLAGS,
    .fewest_words = 1,
    .most_words = SIZE_MAX,
    .run_at_home = run,
};
