#include "rules/core/computer.h"
#include "rules/core/referee.h"
#include "rules/core/scenario.h"
#include "tests/support/unit.h"

enum { TURNS_PLAYED = 4 };

static const Position *parsed(const char *text)
{
    Failure failure = {.arena = arena};
    const Position *position = referee_parse(arena, text, &failure);
    if (!position)
        fail_msg("%s", failure.message);
    return position;
}

static const Position *begun(const char *id)
{
    Scenarios scenarios = scenarios_built_in(arena);
    LIST_EACH (Scenario, scenario, scenarios)
        if (str_eq(scenario->id, id))
            return referee_begin(arena, parsed(scenario->text), &made_up_dice);
    fail_msg("there is no %s", id);
    return NULL;
}

static const char *thought(const Position *position, Seat seat, Level level, const char *seed)
{
    View view = referee_view(arena, position, seat);
    return str_join(arena, orders_texts(arena, computer_orders(arena, &view, level, seed)), "\n");
}

static Orders accepted(const Position *position, Seat seat, const char *text)
{
    View view = referee_view(arena, position, seat);
    Verdict verdict = verdict_new(arena);
    Reading reading = referee_read(&view, text, &verdict);
    if (!referee_check(&view, reading.orders, &verdict) || reading.doubtful.count ||
        reading.chat.count)
        fail_msg("%s: %s", text, json_print(arena, verdict.faults));
    return reading.orders;
}

/* The search drops what `check` refuses, so a rule set's bad advice would go unseen there. */
static void check_tactics(const Position *position, Seat seat)
{
    View view = referee_view(arena, position, seat);
    const Tactics *tactics = position->rules->tactics;
    accepted(position, seat, str_join(arena, tactics->instinct(arena, &view, (Orders){0}), "\n"));
    Strings options = tactics->options ? tactics->options(arena, &view, (Orders){0}) : (Strings){0};
    for (size_t i = 0; i < options.count; i += 5)
        accepted(position, seat, options.items[i]);
}

TEST(orders_are_legal_and_end_the_turn_in_every_scenario)
{
    Scenarios scenarios = scenarios_built_in(arena);
    LIST_EACH (Scenario, scenario, scenarios) {
        const Position *position = begun(scenario->id);
        for (int turn = 0; turn < TURNS_PLAYED && !referee_is_over(position); turn++) {
            Orders *orders = NEW_ARRAY(arena, Orders, position->seats.count);
            for (Seat seat = 0; seat < (Seat)position->seats.count; seat++) {
                Level level = (Level)((turn + seat) % LEVELS);
                orders[seat] = accepted(position, seat, thought(position, seat, level, "legal"));
                assert_int_equal(orders_end_turn(orders[seat]),
                                 referee_owes_orders(position, seat));
                if (orders[seat].count && position->rules->tactics)
                    check_tactics(position, seat);
            }
            position = referee_play(arena, position, orders, &made_up_dice);
        }
    }
}

TEST(the_same_seed_gives_the_same_orders_and_other_seeds_give_others)
{
    const char *const ids[] = {"ritter-hastings", "bold-falkirk"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        const Position *position = begun(ids[i]);
        const char *first = thought(position, 0, LEVEL_BOT, "seed");
        assert_string_equal(thought(position, 0, LEVEL_BOT, "seed"), first);
        bool differs = false;
        for (int other = 0; other < 8 && !differs; other++)
            differs =
                !str_eq(thought(position, 0, LEVEL_BOT, str_printf(arena, "%d", other)), first);
        assert_true(differs);
    }
}

static const Position *after_blue_orders(const char *id, const char *text, const char *secret_seed)
{
    const Position *position = begun(id);
    Orders orders[] = {{0}, accepted(position, 1, text)};
    return referee_play(arena, position, orders, &(Dice){"open", secret_seed});
}

TEST(the_enemys_sealed_orders_and_cards_change_nothing)
{
    const char *const ids[] = {"retinues-mill", "siege-manor"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        const Position *calm = after_blue_orders(ids[i], "HOLD ALL", "deal");
        Json *other = referee_save(
            arena, after_blue_orders(ids[i], "CHARGE ALL NEAREST IF ENEMY WITHIN 1", "deal"));
        Json *blue = json_first(json_get(other, "sides"))->next;
        if (json_get(blue, "hand"))
            json_remove(blue, json_get(blue, "hand"));
        assert_false(json_equal(other, referee_save(arena, calm)));
        assert_string_equal(thought(parsed(json_print(arena, other)), 0, LEVEL_BOT, "blind"),
                            thought(calm, 0, LEVEL_BOT, "blind"));
    }
}

static const Position *duel(const char *red, const char *blue)
{
    const char *side = "'moves': 1, 'attacks': 1, 'break': 1";
    return parsed(json_print(
        arena, unit_json(str_printf(arena,
                                    "{'rules': 'ritter', 'title': 'Duel', 'board': {'width': 8, "
                                    "'height': 8}, 'sides': [{'seat': 'red', %s, 'units': [%s]}, "
                                    "{'seat': 'blue', %s, 'units': [%s]}]}",
                                    side, red, side, blue))));
}

TEST(both_thinking_levels_move_to_take_a_stand_that_they_can_beat)
{
    const Position *position = duel("{'id': 'Kn1', 'type': 'knight', 'at': 'D2', 'facing': 'N'}",
                                    "{'id': 'Sp1', 'type': 'spear', 'at': 'D5', 'facing': 'S'}");
    for (Level level = LEVEL_GREEDY; level <= LEVEL_BOT; level++)
        assert_contains(thought(position, 0, level, "any"), "ATTACK Kn1");
}

TEST(only_the_bot_keeps_out_of_reach_of_a_knight)
{
    const Position *position = duel("{'id': 'Sp1', 'type': 'spear', 'at': 'D2', 'facing': 'N'}",
                                    "{'id': 'Kn1', 'type': 'knight', 'at': 'D6', 'facing': 'S'}");
    for (Level level = LEVEL_GREEDY; level <= LEVEL_BOT; level++) {
        Orders orders[] = {accepted(position, 0, thought(position, 0, level, "any")), {0}};
        const char *reply =
            thought(referee_play(arena, position, orders, &made_up_dice), 1, LEVEL_GREEDY, "any");
        assert_int_equal(strstr(reply, "ATTACK") != NULL, level == LEVEL_GREEDY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(orders_are_legal_and_end_the_turn_in_every_scenario),
        RUN(the_same_seed_gives_the_same_orders_and_other_seeds_give_others),
        RUN(the_enemys_sealed_orders_and_cards_change_nothing),
        RUN(both_thinking_levels_move_to_take_a_stand_that_they_can_beat),
        RUN(only_the_bot_keeps_out_of_reach_of_a_knight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
