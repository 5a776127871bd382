#include "cli/commands.h"
#include "office/battles.h"
#include "office/clock.h"
#include "os/calendar.h"

#include <stdio.h>

static const char *state_of(const Game *game)
{
    const GameRow *row = &game->row;
    return game->link.state == BATTLE_VOID ? "void"
           : row->trouble                  ? "set aside"
           : row->in_review                ? "in review"
           : row->finished                 ? "finished"
           : row->clock.stopped            ? "paused"
           : row->hearing                  ? "with the umpire"
           : battles_open(game).count      ? "in battle"
                                           : "playing";
}

/* From the stored JSON, so that a game whose position will not load is still listed. */
static Json *describe(const Office *office, GameId id)
{
    Arena *arena = office->arena;
    const Game *game = game_load_bare(office, id);
    const Json *position = json_parse(arena, game_entry(game, game->row.published).position,
                                      &(Failure){.arena = arena});
    Json *values = json_pack(arena, "name:s rules:j title:j state:s turn:j", game->row.name,
                             json_get(position, "rules"), json_get(position, "title"),
                             state_of(game), json_get(position, "turn"));
    Strings owing = json_get_strings(arena, position, "waiting");
    Json *waiting = json_list(arena, values, "waiting"),
         *seats = json_set(arena, values, "seats", json_object(arena));
    for (Seat seat = 0; seat < game_seat_count(game); seat++) {
        const SeatRow *row = game_seat(game, seat);
        json_set(arena, seats, row->name, json_strings(arena, row->addresses));
        if (strings_have(owing, row->name) &&
            !game_orders(game, game->row.published, seat).complete)
            json_push(waiting, json_string(arena, row->name));
    }
    int64_t deadline = clock_deadline(game);
    json_set(arena, values, "winner",
             json_string(arena, game->link.state == BATTLE_VOID
                                    ? NULL
                                    : json_get_string(position, "winner")));
    json_set(arena, values, "deadline",
             json_string(arena, deadline ? time_iso(arena, deadline) : NULL));
    json_set(arena, values, "umpire", json_string(arena, game->row.umpire));
    json_set(arena, values, "campaign",
             json_string(arena, game->link.campaign
                                    ? db_game(office->db, arena, game->link.campaign).name
                                    : NULL));
    return values;
}

static void print_line(Arena *arena, const Json *game)
{
    const char *winner = json_get_string(game, "winner"),
               *deadline = json_get_string(game, "deadline");
    const char *rules = json_get_string(game, "rules");
    Strings waiting = json_get_strings(arena, game, "waiting");
    printf("%-20s %-9s turn %-4lld %s", json_get_string(game, "name"), rules ? rules : "?",
           (long long)json_get_number(game, "turn", 0), json_get_string(game, "state"));
    if (winner)
        printf(", %s%s", winner, str_eq(winner, "draw") ? "" : " won");
    if (waiting.count)
        printf(", waiting for %s", str_join(arena, waiting, waiting.count > 2 ? ", " : " and "));
    printf("%s%s\n", deadline ? ", deadline " : "", deadline ? deadline : "");
}

static void run(const Call *call, const Office *office)
{
    Json *games = json_array(call->arena);
    db_begin_reading(office->db);
    GameIds ids = db_games(office->db, call->arena);
    LIST_EACH (GameId, id, ids) {
        Office job = office_job(office);
        json_push(games, json_copy(call->arena, describe(&job, *id)));
        office_end_job(&job);
    }
    db_commit(office->db);
    if (call_flag(call, "json"))
        print_json(call, games);
    JSON_EACH (game, call_flag(call, "json") ? NULL : games)
        print_line(call->arena, game);
}

const Command list_command = {
    .name = "list",
    .summary = "List the games",
    .usage = "[--json]",
    .help = "  --json   an array of {name, rules, title, state, turn, waiting, seats, winner,\n"
            "           deadline, umpire, campaign}\n",
    .options = "json",
    .run_at_home = run,
};
