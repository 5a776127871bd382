#include "rules/core/bot/advice.h"
#include "rules/core/bot/computer.h"
#include "rules/core/bot/lookahead.h"
#include "rules/core/language/language.h"
#include "rules/core/referee/referee.h"
#include "rules/core/referee/scenario.h"
#include "tests/support/unit.h"

enum { TURNS_PLAYED = 4 };

static const Position *parsed(const char *text)
{
    Failure failure = {.arena = arena};
    const Position *position = scenario_parse(arena, text, &failure);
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
    if (!referee_check(&view, reading.orders, &verdict) || reading.unread.count)
        fail_msg("%s: %s", text, json_print(arena, verdict.faults));
    return reading.orders;
}

/* The search drops what `check` refuses, so a rule set's bad advice would go unseen there. */
static void check_tactics(const Position *position, Seat seat)
{
    View view = referee_view(arena, position, seat);
    const Tactics *tactics = position->rules->tactics;
    accepted(position, seat,
             str_join(arena, tactics->default_orders(arena, &view, (Orders){0}), "\n"));
    Strings options = tactics->options ? tactics->options(arena, &view, (Orders){0}) : (Strings){0};
    for (size_t i = 0; i < options.count; i += 5)
        accepted(position, seat, options.items[i]);
    if (!tactics->lookahead)
        return;
    Strings ideas = tactics->lookahead->ideas(arena, &view);
    for (size_t i = 0; i < ideas.count; i += 5)
        accepted(position, seat, ideas.items[i]);
    for (Reflex *const *strategy = tactics->lookahead->strategies; *strategy; strategy++)
        accepted(position, seat,
                 str_join(arena, default_orders_for(arena, &view, (Orders){0}, *strategy), "\n"));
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
                const Tactics *tactics = position->rules->tactics;
                if (orders[seat].count && tactics && !tactics->plan)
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

static const Position *skirmish(const char *rules, const char *fields, const char *red,
                                const char *blue)
{
    const char *text =
        str_printf(arena,
                   "{'rules': '%s', 'title': 'Skirmish', 'board': {'width': 14, 'height': 14}, %s, "
                   "'sides': [{'seat': 'red', %s}, {'seat': 'blue', %s}]}",
                   rules, fields, red, blue);
    return referee_begin(arena, parsed(json_print(arena, unit_json(text))), &made_up_dice);
}

/* Of so many throws of the dice, in how many red has won after this one turn. */
enum { THROWS = 100 };

static int wins_with(const Position *position, Level level, const char *blue)
{
    Orders orders[] = {accepted(position, 0, thought(position, 0, level, "any")),
                       accepted(position, 1, blue)};
    int wins = 0;
    for (uint64_t luck = 0; luck < THROWS; luck++)
        wins += referee_rehearse(arena, position, orders, luck)->winner == 0;
    return wins;
}

TEST(the_bot_shoots_at_the_knight_who_is_about_to_go_home)
{
    const Position *position =
        skirmish("retinues", "'cards_per_turn': 6",
                 "'leaders': [{'name': 'Odo', 'efficiency': 60}], 'units': [{'id': 'Lb1', 'type': "
                 "'longbows', 'at': 'G2'}]",
                 "'leaders': [{'name': 'Piers', 'efficiency': 60}, {'name': 'Lovel', 'efficiency': "
                 "6}], 'units': ["
                 "{'id': 'Ma1', 'type': 'men-at-arms', 'leader': 'Piers', 'at': 'F7'}, "
                 "{'id': 'Mk2', 'type': 'mounted-knights', 'leader': 'Lovel', 'at': 'G8'}, "
                 "{'id': 'Xb2', 'type': 'crossbows', 'leader': 'Lovel', 'at': 'G14'}, "
                 "{'id': 'Xb3', 'type': 'crossbows', 'leader': 'Lovel', 'at': 'H14'}]");
    const char *orders = thought(position, 0, LEVEL_BOT, "any");
    assert_true(strstr(orders, "SHOOT Lb1 Mk2") || strstr(orders, "SHOOT Lb1 Lovel"));
}

TEST(the_bot_takes_an_empty_keep_on_the_last_turn)
{
    const Position *position = skirmish(
        "siege", "'last_turn': 1, 'terrain': {'keep': ['G8']}",
        "'leaders': [{'name': 'Kerr'}], 'units': [{'id': 'Fk1', 'type': 'foot-knights', 'at': "
        "'G5'}]",
        "'leaders': [{'name': 'Wat'}], 'units': [{'id': 'Pe1', 'type': 'peasants', 'at': 'A14'}]");
    assert_int_equal(wins_with(position, LEVEL_BOT, "PASS"), THROWS);
}

TEST(the_bot_keeps_a_lead_on_the_last_turn_where_greedy_risks_it)
{
    const Position *position =
        skirmish("bold", "'last_turn': 1",
                 "'leaders': [{'name': 'Audley'}], 'units': [{'id': 'Bi1', 'type': 'bills', 'at': "
                 "'G5', 'facing': 'N', 'sp': [9]}]",
                 "'leaders': [{'name': 'Dudley'}], 'units': [{'id': 'Sc1', 'type': 'schiltron', "
                 "'at': 'G8', 'facing': 'S', 'sp': [5, 5], 'full': [5, 6]}]");
    assert_int_equal(wins_with(position, LEVEL_BOT, "CHARGE Sc1 NEAREST"), THROWS);
    assert_true(wins_with(position, LEVEL_GREEDY, "CHARGE Sc1 NEAREST") < THROWS);
}

/* The bot takes fortune from its scores, so a bias in it would be a bias for or against fighting.
 */
TEST(fortune_swings_both_ways_and_evens_out)
{
    enum { BATTLES = 400 };
    const char *const ids[] = {"retinues-mill", "siege-manor", "bold-blore-heath"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        const Position *start = begun(ids[i]);
        Orders orders[] = {accepted(start, 0, "CHARGE ALL NEAREST"), {0}};
        int64_t sum = 0, squares = 0;
        for (uint64_t battle = 0; battle < BATTLES; battle++) {
            Arena *scratch = arena_new();
            const Position *position = start;
            for (uint64_t turn = 0; turn < TURNS_PLAYED && !referee_is_over(position); turn++)
                position = referee_rehearse(scratch, position, turn ? (Orders[2]){{0}} : orders,
                                            2 * (battle * TURNS_PLAYED + turn));
            int64_t fortune = start->rules->tactics->lookahead->fortune(position);
            sum += fortune;
            squares += fortune * fortune;
            arena_free(scratch);
        }
        assert_true(sum * sum < 9 * squares);
    }
}

TEST(only_a_crowded_field_gets_less_effort)
{
    const char *const ids[][2] = {{"siege-manor", "siege-korth"},
                                  {"retinues-mill", "retinues-kerreton"},
                                  {"bold-blore-heath", "bold-grandson"}};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        const Position *small = begun(ids[i][0]);
        int effort = small->rules->tactics->lookahead->effort;
        assert_int_equal(lookahead_effort(small), effort);
        assert_in_range(lookahead_effort(begun(ids[i][1])), effort / 4, effort - 1);
    }
}

TEST(the_bot_breaks_an_even_stand_off_with_an_enemy_who_only_waits)
{
    const char *const ids[] = {"retinues-mill", "bold-blore-heath"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        const Position *position = begun(ids[i]);
        const Lookahead *lookahead = position->rules->tactics->lookahead;
        while (!lookahead->fortune(position) && !referee_is_over(position)) {
            Orders orders[] = {accepted(position, 0, thought(position, 0, LEVEL_BOT, "any")), {0}};
            position = referee_rehearse(arena, position, orders, (uint64_t)position->turn * 2);
        }
        assert_in_range(position->turn, 2, position->last_turn / 2 + 1);
    }
}

TEST(an_army_is_in_disarray_only_if_its_stands_face_no_enemy)
{
    const Position *start = begun("bold-blore-heath");
    Orders orders[] = {accepted(start, 0, "FACE Ma1 Bi1 SOUTH"), {0}};
    const Position *turned = referee_play(arena, start, orders, &made_up_dice);
    const Lookahead *lookahead = start->rules->tactics->lookahead;
    assert_false(lookahead->in_disarray(start, 0));
    assert_true(lookahead->in_disarray(turned, 0));
    assert_false(lookahead->in_disarray(turned, 1));
}

TEST(orders_are_rivals_if_they_settle_the_same_thing_for_the_same_unit)
{
    static const struct {
        const char *one, *other;
        bool rivals;
    } pairs[] = {
        {"HOLD Fk1", "CHARGE Ma1 Fk1 Ma3", true},    {"HOLD Fk1", "HOLD Armstrong", false},
        {"CHARGE Fk1 Ma3", "CHARGE Ma1 Ma3", false}, {"MOVE Pa1 D3", "SHOOT Pa1 Ma3", false},
        {"BONUS Kerr", "BONUS Armstrong", true},
    };
    const Position *position = begun("siege-manor");
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        assert_int_equal(lookahead_rivals(accepted(position, 0, pairs[i].one).items,
                                          accepted(position, 0, pairs[i].other).items),
                         pairs[i].rivals);
}

TEST(the_random_players_choices_lead_away_from_the_enemy_too)
{
    static const char *const choices[][4] = {
        {"retinues-mill", "MOVE Mk2 E2", "CHARGE Mk1 Lb4", "HOLD Mk1"},
        {"bold-blore-heath", "MOVE Ma1 E2", "CHARGE Ma1 Lb4", "FACE Ma1 SOUTH"},
    };
    for (size_t i = 0; i < COUNT_OF(choices); i++) {
        View view = referee_view(arena, begun(choices[i][0]), 0);
        for (size_t k = 1; k < COUNT_OF(choices[i]); k++)
            assert_true(strings_have(referee_choices(arena, &view, (Orders){0}), choices[i][k]));
    }
}

TEST(a_hint_does_not_send_troops_twice_to_one_place)
{
    const Position *position = skirmish(
        "siege", "'last_turn': 3",
        "'leaders': [{'name': 'Kerr'}], 'units': [{'id': 'Fk1', 'type': 'foot-knights', 'at': "
        "'G5'}, {'id': 'Fk2', 'type': 'foot-knights', 'at': 'F5'}]",
        "'leaders': [{'name': 'Wat'}], 'units': [{'id': 'Pe1', 'type': 'peasants', 'at': 'A14'}]");
    View view = referee_view(arena, position, 0);
    Verdict verdict = verdict_new(arena);
    Orders orders = referee_recall(
        &view, "MOVE Fk1 G8 THEN HOLD THEN MOVE G8\nMOVE Fk2 F8 THEN HOLD THEN MOVE F9", &verdict);
    assert_string_equal(str_join(arena, advice_texts(arena, orders), "; "),
                        "MOVE Fk1 G8; MOVE Fk2 F8 THEN HOLD THEN MOVE F9");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(orders_are_legal_and_end_the_turn_in_every_scenario),
        RUN(the_same_seed_gives_the_same_orders_and_other_seeds_give_others),
        RUN(the_enemys_sealed_orders_and_cards_change_nothing),
        RUN(both_thinking_levels_move_to_take_a_stand_that_they_can_beat),
        RUN(only_the_bot_keeps_out_of_reach_of_a_knight),
        RUN(the_bot_shoots_at_the_knight_who_is_about_to_go_home),
        RUN(the_bot_takes_an_empty_keep_on_the_last_turn),
        RUN(the_bot_keeps_a_lead_on_the_last_turn_where_greedy_risks_it),
        RUN(fortune_swings_both_ways_and_evens_out),
        RUN(only_a_crowded_field_gets_less_effort),
        RUN(the_bot_breaks_an_even_stand_off_with_an_enemy_who_only_waits),
        RUN(an_army_is_in_disarray_only_if_its_stands_face_no_enemy),
        RUN(orders_are_rivals_if_they_settle_the_same_thing_for_the_same_unit),
        RUN(the_random_players_choices_lead_away_from_the_enemy_too),
        RUN(a_hint_does_not_send_troops_twice_to_one_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
