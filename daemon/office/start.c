#include "office/start.h"

#include "base/unicode.h"
#include "office/publish.h"
#include "office/turns.h"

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

Game *start_game(const Office *office, const NewGame *plan)
{
    Arena *arena = office->arena;
    if (referee_is_over(plan->scenario))
        failure_set(office->failure, FAILURE_DATA,
                    "that position is already won, so there is nothing to play");
    if (failed(office->failure) || !start_check_name(office, plan->name, office->failure))
        return NULL;
    Game *game = game_load_bare(office, db_add_game(office->db, plan->name));
    game->row.umpire = plan->umpire;
    game->row.options = json_print(arena, options_with_defaults(arena, plan->options));
    for (size_t i = 0; i < plan->scenario->seats.count; i++)
        LIST_PUSH(arena, game->row.seats,
                  (SeatRow){.name = plan->scenario->seats.items[i], .addresses = plan->players[i]});
    if (!options_read(plan->options, &game->options, office->failure))
        return NULL;
    turn_begin_game(game, plan->scenario);
    publish(game);
    game->row.wake_at = WAKE_AT_ONCE;
    game_save(game);
    return game;
}
