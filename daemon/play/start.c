#include "daemon/play/start.h"

#include "base/unicode.h"
#include "daemon/game/turns.h"
#include "db/club/contests.h"
#include "db/club/scenarios.h"
#include "rules/core/war/war.h"

#include <string.h>

enum { LONGEST_NAME = 40 };

bool start_check_name(const Office *office, const char *name, Failure *failure)
{
    bool plain = (is_letter(*name) || is_digit(*name)) && strlen(name) <= LONGEST_NAME;
    for (const char *c = name; *c; c++)
        plain &= is_letter(*c) || is_digit(*c) || *c == '-' || *c == '_';
    if (!plain)
        return FAIL(
            failure, FAILURE_DATA,
            "'%s' cannot name a game: use up to %d plain letters, digits, hyphens and underscores",
            unicode_one_line(office->arena, name, 60), LONGEST_NAME);
    return !db_game_named(office->db, name) ||
           FAIL(failure, FAILURE_CREATE, "there is already a game named %s", name);
}

const char *start_free_name(const Office *office, const char *stem, const char *text)
{
    enum { LONGEST_STEM = 20, LONGEST_TAIL = 14 };
    Arena *arena = office->arena;
    Text tail = {.arena = arena};
    for (const char *c = unicode_fold(arena, text); *c && tail.size < LONGEST_TAIL; c++)
        if (is_letter(*c) || is_digit(*c))
            text_add_char(&tail, *c);
    const char *first = str_printf(arena, "%.*s-%s", LONGEST_STEM, stem,
                                   tail.size ? tail.data : "battle"),
               *name = first;
    for (int number = 2; db_game_named(office->db, name); number++)
        name = str_printf(arena, "%s-%d", first, number);
    return name;
}

const char *start_numbered_name(const Office *office, const char *stem)
{
    Text plain = {.arena = office->arena};
    for (const char *c = stem; *c && plain.size < LONGEST_NAME - 10; c++)
        if (is_letter(*c) || is_digit(*c) || (strchr("-_", *c) && plain.size))
            text_add_char(&plain, *c);
    for (int number = 1;; number++) {
        const char *name =
            str_printf(office->arena, "%s-%d", plain.size ? plain.data : "game", number);
        if (!db_game_named(office->db, name) && !db_contest_named(office->db, name))
            return name;
    }
}

Json *start_options(const Office *office, const Json *given, const char *umpire)
{
    Json *options = json_copy(office->arena, office->config->games);
    json_merge(office->arena, options, given);
    /* With no umpire, nobody could approve a turn. */
    if (!umpire)
        json_remove(options, json_get(options, "review"));
    return options;
}

Game *start_game(const Office *office, const NewGame *plan)
{
    Arena *arena = office->arena;
    if (referee_is_over(plan->scenario))
        failure_set(office->failure, FAILURE_DATA,
                    "that position is already won, so there is nothing to play");
    if (failed(office->failure) || !war_is_whole(arena, plan->scenario, office->failure) ||
        !start_check_name(office, plan->name, office->failure))
        return NULL;
    Game *game = game_load_bare(office, db_add_game(office->db, plan->name));
    game->row.umpire = plan->umpire;
    game->row.options = json_print(arena, options_with_defaults(arena, plan->options));
    game->row.seats = plan->seats;
    if (plan->scenario->map && plan->map)
        db_save_game_map(office->db, game->row.id, plan->scenario->map, plan->map);
    if (plan->link.campaign) {
        game->link = plan->link;
        game->link.game = game->row.id;
        db_save_battle(office->db, &game->link);
    }
    if (!options_read(plan->options, &game->options, office->failure))
        return NULL;
    turn_begin_game(game, plan->scenario);
    return game;
}
