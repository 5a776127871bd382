#include "tests/support/ritter.h"

static const char *complaint(const Json *json)
{
    Failure failure = {.arena = arena};
    assert_null(referee_load(arena, json, &failure));
    return failure.message;
}

static Json *units_of(const Json *json, const char *seat)
{
    return json_get(json_find(json_get(json, "sides"), "seat", seat), "units");
}

TEST(a_bad_field_is_named_with_its_value)
{
    static const char *const bad[][2] = {
        {"'board': {'width': 27}", "board.width: 27 should be a whole number from 1 to 26"},
        {"'board': {'height': 41}", "board.height: 41"},
        {"'terrain': {'rough': ['M1']}",
         "terrain.rough[0]: \"M1\" is off the board, which runs from A1 to L12"},
        {"'terrain': {'ruogh': []}", "did you mean \"rough\""},
        {"'terrain': {'water': ['E5']}", "sides[red].units[Kn1].at: \"E5\" is water"},
        {"'objective': ['hill']", "objective[0]: \"hill\" is not a cell"},
        {"'turn': 9, 'last_turn': 8", "turn: 9 is past the last turn"},
        {"'quiet': -1", "quiet: -1"},
        {"'tables': {'quiet_turns': 0}", "tables.quiet_turns: 0"},
        {"'tables': {'troops': {'knight': {'move': 7}}}", "tables.troops.knight.move: 7"},
        {"'tables': {'troops': {'camel': {'move': 2}}}", "tables.troops.camel.class is missing"},
        {"'tables': {'troops': {'a b': {}}}", "tables.troops.a b: {} needs a name"},
        {"'tables': {'kill_list': [{'killer': ['pikes']}]}", "did you mean \"pike\""},
        {"'tables': {'kill_list': [{'when': ['dark']}]}", "kill_list[0].when[0]: \"dark\""},
        {"'tables': {'kill_list': [{'when': ['melee', 'shot']}]}", "fits no fight"},
        {"'tables': {'kill_list': [{'overlaps': 3}]}", "kill_list[0].overlaps: 3"},
        {"'tables': {'kill_list': [null]}", "kill_list[0] is missing"},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_contains(complaint(battle_json("Kn1 E5", "", bad[i][0])), bad[i][1]);
}

TEST(a_bad_stand_is_named_with_its_value)
{
    static const char *const bad[][2] = {
        {"{'id': 'kn1', 'type': 'pike', 'at': 'C3'}", "id: \"kn1\" is the id of another unit"},
        {"{'id': 'P1', 'type': 'pike', 'at': 'C3'}", "id: \"P1\" is not two letters and a number"},
        {"{'id': 'Pk1', 'type': 'pike', 'at': 'E5'}", "units[Pk1].at: \"E5\" is taken by Kn1"},
        {"{'id': 'Pk1', 'type': 'pike'}", "units[Pk1].at is missing"},
        {"{'id': 'Pk1', 'type': 'tank', 'at': 'C3'}", "type: \"tank\" is not one of"},
        {"{'id': 'Pk1', 'type': 'pike', 'at': 'C3', 'facing': 'NE'}", "\"NE\" is not N, E, S or W"},
        {"{'id': 'Pk1', 'type': 'pike', 'at': 'C3', 'beaten': 'hide'}", "beaten: \"hide\""},
        {"{'id': 'Pk1', 'type': 'pike', 'at': 'C3', 'status': 'sad'}", "status: \"sad\""},
        {"{'id': 'Pk1', 'type': 'pike', 'at': 'C3', 'faceing': 'N'}", "did you mean \"facing\""},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        Json *json = battle_json("Kn1 E5", "", "");
        json_push(units_of(json, "blue"), unit_json(bad[i][0]));
        assert_contains(complaint(json), bad[i][1]);
    }
}

TEST(the_largest_battle_plays_and_one_stand_more_is_refused)
{
    Text red = {.arena = arena};
    for (int i = 0; i < 254; i++)
        text_printf(&red, "%sKn%d %c%d", i ? "," : "", i + 1, 'A' + i % 26, 20 + i / 26);
    Json *json = battle_json(text_string(&red), "", "'board': {'width': 26, 'height': 40}");
    load(json);
    assert_contains(report_section(0, "forces"), "Kn254 knight T29 north");
    play("MOVE Kn254 T31");
    play("MOVE Sp99 L11");
    assert_stand("Sp99", "L11 S");
    json_push(units_of(json, "blue"), unit_json("{'id': 'Pk1', 'type': 'pike', 'at': 'C3'}"));
    assert_contains(complaint(json), "a battle has at most 256");
}

TEST(a_stand_with_no_facing_faces_as_its_army_does_or_else_toward_the_enemy)
{
    Json *json = battle_json("Sp1 C3 W, Sp2 C4 W", "", "");
    json_push(units_of(json, "red"), unit_json("{'id': 'Kn1', 'type': 'knight', 'at': 'F6'}"));
    load(json);
    assert_stand("Kn1", "F6 W");
    load(unit_json("{'rules': 'ritter', 'board': {'width': 9, 'height': 9}, 'sides': ["
                   "{'seat': 'a', 'moves': 1, 'attacks': 1, 'break': 1,"
                   " 'units': [{'id': 'Kn1', 'type': 'knight', 'at': 'H4'}]},"
                   "{'seat': 'b', 'moves': 1, 'attacks': 1, 'break': 1,"
                   " 'units': [{'id': 'Kn2', 'type': 'knight', 'at': 'B5'}]}]}"));
    assert_stand("Kn1", "H4 W");
    assert_stand("Kn2", "B5 E");
}

TEST(a_stand_that_has_left_the_field_gives_up_its_square)
{
    battle("Sp1 E5 withdrawn, Sp2 E5", "");
    assert_stand("Sp1", "withdrawn");
    assert_contains(report_section(1, "forces"), "Red: 0 lost, breaks at 3. Withdrawn: Sp1.");
}

TEST(a_scenario_can_change_a_troops_move)
{
    battle_with("Sp1 E5", "", "'tables': {'troops': {'spear': {'move': 3}}}");
    play("MOVE Sp1 E8");
    assert_stand("Sp1", "E8 N");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_bad_field_is_named_with_its_value),
        RUN(a_bad_stand_is_named_with_its_value),
        RUN(the_largest_battle_plays_and_one_stand_more_is_refused),
        RUN(a_stand_with_no_facing_faces_as_its_army_does_or_else_toward_the_enemy),
        RUN(a_stand_that_has_left_the_field_gives_up_its_square),
        RUN(a_scenario_can_change_a_troops_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
