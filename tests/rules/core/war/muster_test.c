/* What holds for the musters of every battle game. */
#include "tests/support/muster.h"

#include "daemon/letters/render.h"
#include "rules/core/board/board.h"
#include "rules/core/board/square.h"
#include "rules/core/bot/computer.h"
#include "rules/core/war/muster/battle.h"
#include "tests/support/unit.h"

#define EACH_GAME(rules)                                                                           \
    for (const RuleSet *const *rules = rule_sets; *(rules); (rules)++) /* NOLINT: a declaration */ \
        if ((*(rules))->mustering)

static const Position *battle_in(Arena *memory, const Muster *muster)
{
    Failure failure = {.arena = arena};
    const Position *battle = muster_battle(memory, muster, &failure);
    if (!battle)
        fail_msg("%s, %zu v %zu in %s: %s", muster->rules, muster->forces[ATTACKER].stands.count,
                 muster->forces[DEFENDER].stands.count, muster->ground, failure.message);
    return battle;
}

static const Position *played_out(Arena *memory, const Position *battle, const char *seed)
{

    battle = referee_begin(memory, battle, &made_up_dice);
    while (!referee_is_over(battle)) {
        Orders orders[FORCES];
        for (Seat seat = 0; seat < FORCES; seat++) {
            View view = referee_view(memory, battle, seat);
            orders[seat] = computer_orders(memory, &view, LEVEL_RANDOM, seed);
        }
        battle = referee_rehearse(memory, battle, orders, (uint64_t)battle->turn);
    }
    return battle;
}

static void assert_all_on_the_field(Arena *memory, const Muster *muster, const Position *battle)
{
    assert_false(referee_is_over(battle));
    const Force *force = muster->forces;
    JSON_EACH (side, json_get(referee_save(memory, battle), "sides")) {
        const Json *units = json_get(side, "units");
        assert_string_equal(json_get_string(side, "seat"), force->seat);
        assert_int_equal(json_count(units), force->stands.count);
        LIST_EACH (Recruit, stand, force->stands)
            assert_non_null(json_get(json_find(units, "id", stand->id), "at"));
        force++;
    }
}

/* Each size meets each ground and, as the cases go by, each type and each extreme of the numbers.
 */
static Muster nth_muster(Arena *memory, const char *rules, int nth)
{
    Strings grounds = str_words(memory, MUSTER_GROUNDS, " ");
    Strings types = str_words(memory, MUSTER_TYPES, " ");
    LIST_PUSH(memory, types, MUSTER_TYPES);
    LIST_PUSH(memory, types, MIXED_ARMY);
    int size = nth / (int)grounds.count;
    Muster muster = muster_of(memory, rules, types.items[(size_t)nth % types.count],
                              size % MUSTER_MOST_STANDS + 1,
                              (size * 7 + nth / 144 * 5) % MUSTER_MOST_STANDS + 1);
    muster.ground = grounds.items[(size_t)nth % grounds.count];
    muster.place = str_printf(memory, "Area %d", nth);
    for (int side = 0, bits = nth * 5; side < FORCES; side++, bits >>= 3) {
        muster.forces[side].moves = bits & 1 ? MUSTER_MOST_MOVES : 1;
        muster.forces[side].attacks = bits & 2 ? MUSTER_MOST_ATTACKS : 1;
        muster.forces[side].break_point = bits & 4 ? MUSTER_MOST_BREAK : 1;
    }
    return muster;
}

TEST(every_muster_fields_all_its_stands_and_plays_to_an_end)
{
    enum { CASES = 3 * 144, PLAY_EVERY = 17 };
    EACH_GAME(rules)
    {
        for (int nth = 0; nth < CASES; nth++) {
            Arena *memory = arena_new();
            Muster muster = nth_muster(memory, (*rules)->id, nth);
            const Position *battle = battle_in(memory, &muster);
            assert_all_on_the_field(memory, &muster, battle);
            if (nth % PLAY_EVERY == 0) {
                battle = played_out(memory, battle, muster.place);
                assert_in_range(battle->turn, 2, battle->last_turn + 1);
                Strings lost = (*rules)->mustering->losses(memory, battle), seen = {0};
                LIST_EACH (const char *, id, lost) {
                    assert_false(strings_have(seen, *id));
                    LIST_PUSH(memory, seen, *id);
                }
            }
            arena_free(memory);
        }
    }
}

static const Json *scenario_of(const Muster *muster)
{
    return referee_save(arena, battle_in(arena, muster));
}

static const Json *side_of(const Json *scenario, int side)
{
    return cJSON_GetArrayItem(json_get(scenario, "sides"), side);
}

static Cell cell_of(const char *name)
{
    Cell cell = {0, 0};
    assert_true(cell_parse(name, &cell));
    return cell;
}

static Cell place_of(const Json *scenario, int side, const char *id)
{
    return cell_of(
        json_get_string(json_find(json_get(side_of(scenario, side), "units"), "id", id), "at"));
}

static const char *refusal_of(const Muster *muster)
{
    Failure failure = {.arena = arena};
    assert_null(muster_battle(arena, muster, &failure));
    return failure.message;
}

/* Across edges only, which is a way on hexes too. */
static void flood(const Json *board, CellSet *closed, Cell cell)
{
    if (!cell_lies_within(cell, (int)json_get_number(board, "width", 0),
                          (int)json_get_number(board, "height", 0)) ||
        cells_have(closed, cell))
        return;
    cells_add(closed, cell);
    for (int way = NORTH; way <= WEST; way += TURN_RIGHT)
        flood(board, closed, square_step(cell, (Compass)way));
}

TEST(the_armies_can_meet_however_much_water_there_is)
{
    for (int nth = 0; nth < 60; nth++) {
        Muster muster = nth_muster(arena, nth % 2 ? "ritter" : "bold", nth);
        muster.ground = "marsh";
        muster.tables = unit_json(
            "{'muster': {'ground': {'marsh': {'river': 'water', 'patches': {'water': 100}}}}}");
        const Json *scenario = scenario_of(&muster);
        CellSet closed = {0};
        JSON_EACH (name, json_get(json_get(scenario, "terrain"), "water"))
            cells_add(&closed, cell_of(name->valuestring));
        Cell enemy = place_of(scenario, DEFENDER, "St2101");
        assert_false(cells_have(&closed, enemy));
        flood(json_get(scenario, "board"), &closed, place_of(scenario, ATTACKER, "St201"));
        assert_true(cells_have(&closed, enemy));
    }
}

static const char *terrain_of(const char *rules, const char *place, const char *types)
{
    Muster muster = muster_of(arena, rules, types, 5, 5);
    muster.place = place;
    muster.ground = "forest";
    return json_print(arena, json_get(scenario_of(&muster), "terrain"));
}

TEST(a_place_has_its_own_field_whoever_fights_there)
{
    EACH_GAME(rules)
    {
        const char *perth = terrain_of((*rules)->id, "Perth", "spear");
        assert_string_equal(terrain_of((*rules)->id, "Perth", "knight bow"), perth);
        assert_string_not_equal(terrain_of((*rules)->id, "Berwick", "spear"), perth);
    }
}

TEST(foot_hold_the_centre_with_bows_beside_them_and_horse_on_the_wings)
{
    Muster muster = muster_of(arena, "ritter", "knight bow pike pike bow cavalry", 6, 1);
    const Json *scenario = scenario_of(&muster);
    Strings cells = {0};
    LIST_EACH (Recruit, stand, muster.forces[ATTACKER].stands)
        LIST_PUSH(arena, cells, cell_name(arena, place_of(scenario, ATTACKER, stand->id)));
    assert_string_equal(str_join(arena, cells, " "), "B3 C3 D3 D2 E3 F3");
}

TEST(a_garrison_has_its_knight_in_the_keep_and_the_rest_on_the_wall)
{
    Muster muster = muster_of(arena, "siege", "spear knight bow", 6, 3);
    const Json *scenario = scenario_of(&muster), *terrain = json_get(scenario, "terrain");
    static const char *const posts[][2] = {
        {"St2101", "wall"}, {"St2102", "keep"}, {"St2103", "wall"}};
    for (size_t i = 0; i < COUNT_OF(posts); i++)
        assert_true(strings_have(json_get_strings(arena, terrain, posts[i][1]),
                                 cell_name(arena, place_of(scenario, DEFENDER, posts[i][0]))));
    assert_int_equal(json_count(json_get(terrain, "gate")), 1);
}

static const char *attackers_with(const char *rules, int moves, int attacks, int break_point)
{
    Muster muster = muster_of(arena, rules, MIXED_ARMY, 6, 6);
    Force *force = &muster.forces[ATTACKER];
    *force = (Force){force->seat, force->commander, moves, attacks, break_point, force->stands};
    return json_print(arena, side_of(scenario_of(&muster), ATTACKER));
}

TEST(each_step_of_each_number_changes_the_army)
{
    EACH_GAME(rules)
    {
        const char *id = (*rules)->id;
        for (int n = 1; n < MUSTER_MOST_MOVES; n++)
            assert_string_not_equal(attackers_with(id, n, 2, 2), attackers_with(id, n + 1, 2, 2));
        for (int n = 1; n < MUSTER_MOST_ATTACKS; n++)
            assert_string_not_equal(attackers_with(id, 3, n, 2), attackers_with(id, 3, n + 1, 2));
        for (int n = 1; n < MUSTER_MOST_BREAK; n++)
            assert_string_not_equal(attackers_with(id, 3, 2, n), attackers_with(id, 3, 2, n + 1));
    }
}

TEST(a_break_point_is_no_more_than_the_stands_present)
{
    Muster muster = muster_of(arena, "ritter", "spear", 1, 9);
    muster.forces[ATTACKER].break_point = muster.forces[DEFENDER].break_point = 3;
    assert_int_equal(json_get_number(side_of(scenario_of(&muster), ATTACKER), "break", 0), 1);
    assert_int_equal(json_get_number(side_of(scenario_of(&muster), DEFENDER), "break", 0), 7);
}

TEST(any_commander_gives_a_name_that_orders_can_use)
{
    static const char *const cases[][4] = {
        {"Sir William Wallace", "René d'Anjou", "William", "René"},
        {"Douglas", "DOUGLAS", "Douglas", "Marshal"},
        {"Charge", "D4", "Marshal", "Warden"},
        {"Army of the North", "Kn1", "Marshal", "Warden"},
        {"", "Steward", "Marshal", "Steward"},
        {"The Very Great and Most Puissant Company of the Star", "Llanfairpwllgwyngyllgogery",
         "Very", "Constable"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Muster muster = muster_of(arena, "retinues", "spear", i == 1 ? 4 : 12, 12);
        for (int side = 0; side < FORCES; side++)
            muster.forces[side].commander = cases[i][side];
        const Position *battle = battle_in(arena, &muster);
        for (int side = 0; side < FORCES; side++) {
            const Json *leaders = json_get(side_of(referee_save(arena, battle), side), "leaders");
            const char *name = json_get_string(json_first(leaders), "name");
            assert_string_equal(name, cases[i][FORCES + side]);
            View view = referee_view(arena, battle, side);
            Verdict verdict = verdict_new(arena);
            Orders orders =
                referee_read(&view, str_printf(arena, "%s charge nearest", name), &verdict).orders;
            assert_true(orders.count && referee_check(&view, orders, &verdict));
        }
    }
}

TEST(the_first_report_tells_the_place_the_numbers_and_every_stand)
{
    EACH_GAME(rules)
    {
        Muster muster = muster_of(arena, (*rules)->id, MIXED_ARMY, 9, 9);
        muster.forces[DEFENDER].commander = "{seat}";
        muster.forces[DEFENDER].attacks = 4;
        const Position *battle = referee_begin(arena, battle_in(arena, &muster), &made_up_dice);
        assert_contains(battle->story, "Stirling");
        assert_contains(battle->story,
                        str_eq((*rules)->id, "ritter")
                            ? "{seat} (Low-countries) has moves 3, attacks 4 and break point 2"
                            : "{seat} (Low-countries) has moves 3 and attacks 4. ");
        Failure failure = {.arena = arena};
        Renderer renderer =
            renderer_new(arena, NULL, referee_view(arena, battle, DEFENDER), &failure);
        const char *report =
            render_filled(&renderer, "office/battle:whole", renderer_battle(&renderer));
        assert_false(failed(&failure));
        assert_contains(report, "ST2109");
        assert_contains(report, "st209");
    }
}

TEST(house_rules_change_the_conversions)
{
    Muster muster = muster_of(arena, "bold", "spear", 1, 1);
    muster.ground = "river";
    muster.tables =
        unit_json("{'muster': {'last_turn': 3, 'troops': {'spear': {'type': 'schiltron'}},"
                  "'ground': {'river': {'river': 'none'}}}}");
    const Json *scenario = scenario_of(&muster);
    assert_int_equal(json_get_number(scenario, "last_turn", 0), 3);
    assert_non_null(json_find(json_get(side_of(scenario, ATTACKER), "units"), "type", "schiltron"));
    assert_null(json_get(json_get(scenario, "terrain"), "water"));
}

TEST(the_widest_and_deepest_house_rules_fit_a_board)
{
    static const char *const extremes[] = {"'gap': 9, 'frontage': 4, 'reserve': 4",
                                           "'gap': 1, 'frontage': 20, 'reserve': 1"};
    EACH_GAME(rules)
    {
        for (size_t i = 0; i < COUNT_OF(extremes); i++) {
            Muster muster = muster_of(arena, (*rules)->id, MUSTER_TYPES, MUSTER_MOST_STANDS,
                                      MUSTER_MOST_STANDS);
            muster.ground = "river";
            muster.tables = unit_json(str_printf(arena, "{'muster': {%s}}", extremes[i]));
            assert_all_on_the_field(arena, &muster, battle_in(arena, &muster));
        }
    }
}

TEST(a_bad_house_rule_is_refused_by_name_in_a_muster_and_in_a_position)
{
    static const char *const cases[][2] = {
        {"'troops': {'pike': {'type': 'pyke'}}", "muster.troops.pike.type: \"pyke\" is not one of"},
        {"'troops': {'camel': {}}", "muster.troops.camel: no such field"},
        {"'troops': 3", "muster.troops: 3 should be an object"},
        {"'moves': {'command_bonus': [1, 2]}", "should list 9 numbers"},
        {"'break': {'percent': [1, 2, 101]}",
         "percent[2]: 101 should be a whole number from 0 to 100"},
        {"'ground': {'town': {'defences': 'water'}}", "could not stand on"},
        {"'ground': {'town': {'patches': {'lava': 5}}}", "patches.lava: no such field"},
        {"'story': 'At {plase}'", "has {plase}, which is not one of: {attacker}"},
        {"'captains': ['Hob']", "should list at least 8 names"},
        {"'captains': ['Move', 'B', 'C', 'D', 'F', 'G', 'H', 'I']",
         "captains[0]: \"Move\" already means"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Muster muster = muster_of(arena, "bold", "spear", 1, 1);
        Json *scenario = json_copy(arena, scenario_of(&muster));
        muster.tables = json_set(arena, scenario, "tables",
                                 unit_json(str_printf(arena, "{'muster': {%s}}", cases[i][0])));
        assert_contains(refusal_of(&muster), cases[i][1]);
        Failure failure = {.arena = arena};
        assert_null(referee_load(arena, scenario, &failure));
        assert_contains(failure.message, cases[i][1]);
    }
}

TEST(a_force_that_no_battle_can_take_is_refused)
{
    Muster muster = muster_of(arena, "ritter", "spear", MUSTER_MOST_STANDS + 1, 1);
    assert_string_equal(refusal_of(&muster),
                        "Douglas's stands would be 25, and a battle takes 1 to 24");
    muster = muster_of(arena, "ritter", "camel", 1, 1);
    assert_contains(refusal_of(&muster), "St201 is of the type \"camel\"");
    muster.ground = "desert";
    assert_contains(refusal_of(&muster), "the ground at Stirling is \"desert\"");
}

TEST(the_larger_army_bears_one_more_loss_for_each_two_extra_stands)
{
    static const int cases[][3] = {{4, 2, 2}, {5, 2, 2}, {6, 3, 2}, {12, 7, 2}};
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        const int *expected = cases[i / 2];
        Muster muster = muster_of(arena, i % 2 ? "ritter" : "bold", "spear", expected[0], 4);
        for (int side = 0; side < FORCES; side++)
            assert_int_equal(json_get_number(side_of(scenario_of(&muster), side), "break", 0),
                             expected[1 + side]);
    }
}

TEST(every_field_battle_has_an_objective_and_takes_at_most_eight_mails)
{
    static const char *const games[] = {"ritter", "retinues", "bold"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        Muster muster = muster_of(arena, games[i], MIXED_ARMY, 5, 5);
        const Json *scenario = scenario_of(&muster);
        assert_int_equal(
            json_count(json_get(i ? json_get(scenario, "terrain") : scenario, "objective")), 3);
        assert_int_equal(json_get_number(scenario, "last_turn", 0), i ? 8 : 16);
    }
}

TEST(the_story_says_which_troops_have_another_name_here)
{
    Muster storm = muster_of(arena, "siege", "pike bow", 4, 4),
           field = muster_of(arena, "bold", "pike", 2, 2);
    assert_contains(battle_in(arena, &storm)->story,
                    "types: pike as men-at-arms, bow as peasant-archers.");
    assert_null(strstr(battle_in(arena, &field)->story, "types:"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_muster_fields_all_its_stands_and_plays_to_an_end),
        RUN(the_armies_can_meet_however_much_water_there_is),
        RUN(a_place_has_its_own_field_whoever_fights_there),
        RUN(foot_hold_the_centre_with_bows_beside_them_and_horse_on_the_wings),
        RUN(a_garrison_has_its_knight_in_the_keep_and_the_rest_on_the_wall),
        RUN(each_step_of_each_number_changes_the_army),
        RUN(a_break_point_is_no_more_than_the_stands_present),
        RUN(any_commander_gives_a_name_that_orders_can_use),
        RUN(the_first_report_tells_the_place_the_numbers_and_every_stand),
        RUN(house_rules_change_the_conversions),
        RUN(the_widest_and_deepest_house_rules_fit_a_board),
        RUN(a_bad_house_rule_is_refused_by_name_in_a_muster_and_in_a_position),
        RUN(a_force_that_no_battle_can_take_is_refused),
        RUN(the_larger_army_bears_one_more_loss_for_each_two_extra_stands),
        RUN(every_field_battle_has_an_objective_and_takes_at_most_eight_mails),
        RUN(the_story_says_which_troops_have_another_name_here),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
