#include "rules/core/bot/computer.h"
#include "rules/core/referee/scenario.h"
#include "rules/core/war/war.h"
#include "tests/support/campaign.h"
#include "tests/support/language.h"

#include <stdlib.h>

#define SEATS "NEW CAMPAIGN Isles\nADD SEAT north\nADD SEAT south\n"

static const char *changed(const char *old, const char *new)
{
    assert_contains(dales(), old);
    return str_replace(arena, dales(), old, new);
}

static void assert_same(const char *one, const char *other)
{
    assert_string_equal(json_print(arena, referee_save(arena, scenario_of(one))),
                        json_print(arena, referee_save(arena, scenario_of(other))));
}

static const char *unit_field(const Position *position, const char *id, const char *field)
{
    JSON_EACH (side, json_get(referee_save(arena, position), "sides"))
        if (json_find(json_get(side, "units"), "id", id))
            return json_get_string(json_find(json_get(side, "units"), "id", id), field);
    return NULL;
}

TEST(the_two_dales_is_read_as_it_stands)
{
    const Position *war = scenario_of(dales());
    assert_string_equal(war->title, "The Two Dales");
    assert_int_equal(war->last_turn, 12);
    assert_string_equal(war_stands(war, "Ranulf"), "Gn101 Pk102 Pk103 Pk104 Bm105 Bm106");
    assert_string_equal(war_field(war, "Long Acre", "links"), "['Stonebridge','Kingsport']");
    assert_string_equal(war_field(war, "Skerry", "sea"), "['Saltfen','Kingsport']");
    assert_string_equal(war_field(war, "north", "troops"), "['pike','bow','billmen']");
    assert_string_equal(war_field(war, "north", "tracks"), "{'gold':10}");
    assert_int_equal(json_count(json_get(referee_save(arena, war), "schedule")), 2);
}

TEST(a_name_may_come_before_the_line_that_adds_it)
{
    assert_same(
        "SET Ranulf break 3\nSET north gold 4\nADD north ARMY Ranulf AT Fen 2 guards\n"
        "ADD TROOP guards LIKE billmen\nADD AREA Fen holder south LINKS Fell\nADD AREA Fell\n"
        "ADD TROOP billmen LIKE blade\nADD TRACK gold\n" SEATS,
        SEATS "ADD TRACK gold\nADD TROOP guards LIKE billmen\nADD TROOP billmen LIKE blade\n"
              "ADD AREA Fen holder south\nADD AREA Fell LINKS Fen\n"
              "ADD north ARMY Ranulf AT Fen 2 guards\nSET Ranulf break 3\nSET north gold 4");
}

TEST(the_way_that_it_is_typed_makes_no_difference)
{
    static const char *const ways[][2] = {
        {"ADD AREA", "add area"},
        {"\nADD ", "\n- ADD "},
        {"\nSET ", "\n\xE2\x80\xA2\tSet "},
        {"\nADD ", "\n12. ADD "},
        {"\n", "\r\n"},
        {" terrain ", "\tterrain\t"},
        {" LINKS Oakwood, Stonebridge", "\tLINKS\t\"Oakwood, Stonebridge\""},
        {"LINKS Oakwood, Stonebridge", "LINK oakwood and STONEBRIDGE."},
        {"LINKS Long Acre, Kingsport", "LINKS Long Acre,\n    Kingsport  # the old road"},
        {"holder north LINKS Oakwood", "holder north\nLINKS Oakwood"},
        {"his nephews", "his\nnephews"},
        {"terrain hills", "terrain Hill"},
        {"3 pike, 2 billmen", "three Pikemen and 2 x billman"},
        {"LIKE blade", "like Blades"},
        {"billmen KILL knight", "Billman kills Knights"},
        {"troops pike, bow, billmen", "troop pikes, archers and billmen"},
        {"last_turn 12", "last turn 12"},
        {"victory.areas 5", "victory areas to 5"},
        {"3 castle yes holder", "3, castle, holder"},
        {"ADD SEAT north", "ADD SEAT North"},
    };
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        assert_same(changed(ways[i][0], ways[i][1]), dales());
}

TEST(a_spreadsheets_table_says_what_the_edits_would)
{
    static const char edits[] =
        SEATS "ADD TROOP guns LIKE bow range 3\n"
              "ADD AREA Barnard Castle value 3 castle yes holder north LINKS Sea Mills, Fen\n"
              "ADD AREA Sea Mills terrain marsh\nADD AREA Fen\n"
              "ADD south ARMY Giles AT Fen 2 pike, 1 guns\nSET Giles moves 4";
    static const char table[] = SEATS "Name\tTerrain\tValue\tCastle?\tHeld by\tNeighbours\n"
                                      "Barnard Castle\t\t3\tX\tNorth\t\"Sea Mills, Fen\"\n"
                                      "\t\t\t\t\t\nSea Mills\tMarsh\t\t\t\t\nFen\t\t\t\t\t\n\n"
                                      "Troop\tLike\tRange\nguns\tbows\t3\n"
                                      "Army\tSeat\tAt\tTroops\tMoves\n"
                                      "Giles\tsouth\tFen\t\"2 pike, 1 gun\"\t4\n";
    static const char *const walls[] = {"\t", ",", ";", " | "};
    for (size_t i = 0; i < COUNT_OF(walls); i++)
        assert_same(str_replace(arena, table, "\t", walls[i]), edits);
    assert_contains(faults_of(SEATS "Area\tLinks\nFen\tFell\tmarsh\nFell\t"), "5: this is no edit");
}

TEST(every_fault_is_named_at_once_and_none_that_only_follows)
{
    assert_string_equal(
        faults_of("NEW CAMPAIGN Isles\n"
                  "AD SEAT north\n"
                  "ADD SEAT south\n"
                  "SET GAME victry.areas 2\n"
                  "ADD AREA Fen terain marsh value 300 LINKS Felll, Moor, Tarne\n"
                  "ADD AREA Fell LINKS Moor\nADD AREA Moor\nADD AREA Tarn LINKS Moor\n"
                  "ADD AREA Skerry\n"
                  "ADD AREA Moor\n"
                  "ADD north ARMY Ranulf AT Nowhere 2 pike\n"
                  "SET Ranulf moves 4\n"
                  "ADD south ARMY Giles AT Fen 2 pike\n"
                  "SET Giles moves 4\n"
                  "SET Giles attacks 12\n"
                  "ON TURN 3 PLACE Giles Moore\n"),
        "2: this is no edit. A line begins with ADD, SET, PLACE, REMOVE, STORY, MAP, FACT, BRIEF, "
        "ON "
        "TURN or WHEN, or with # if it is a comment. Each cell of a table needs a heading -> ADD | "
        "4: there is no field \"victry\"; did you mean \"victory\"? | "
        "5: Felll is not an area in this game -> Fell | "
        "5: Tarne is not an area in this game -> Tarn | "
        "5: there is no field \"terain\"; did you mean \"terrain\"? | "
        "5: the value 300 should be a whole number from 0 to 99 | "
        "9: no chain of links leads to Skerry from Fen | "
        "10: there is an area called Moor already | "
        "11: Nowhere is not an area in this game | "
        "15: the attacks 12 should be a whole number from 1 to 9 | "
        "16: Moore is not an area in this game -> Moor");
}

TEST(a_first_attempt_is_told_what_it_lacks)
{
    assert_contains(faults_of(""), "NEW CAMPAIGN and a title");
    assert_contains(faults_of("NEW CAMPAIGN Isles"), "ADD SEAT north");
    assert_contains(faults_of(SEATS), "ADD AREA Highkeep");
    assert_contains(faults_of("NEW BATTLE Barnet"), "ritter, retinues, siege or bold");
    assert_contains(faults_of("NEW BATTLE ritter Barnet"), "ADD red ARMY");
}

TEST(a_story_is_only_ever_text)
{
    const Position *war = scenario_of(changed(
        "The old earl", "\"Hold!\" {{cried}} the 2nd earl, who had not been seen in the dales\n"
                        "when the snow came. He"));
    assert_string_equal(
        war->story, "\"Hold!\" {{cried}} the 2nd earl, who had not been seen in the dales when "
                    "the snow came. He is dead, and both his nephews have sent for their friends.");
    assert_string_equal(scenario_of(changed("The Two Dales", "1471"))->title, "1471");
}

TEST(too_many_edits_or_areas_are_refused)
{
    Text text = {.arena = arena};
    text_add(&text, SEATS);
    for (int i = 0; i <= 500; i++)
        text_printf(&text, "ADD AREA Dale %d\n", i);
    assert_contains(faults_of(text_string(&text)), "504: a map can have at most 500 areas");
    for (int i = 0; i < SCENARIO_MOST_EDITS; i++)
        text_add(&text, "SET north levies 1\n");
    assert_contains(faults_of(text_string(&text)), "at most 5000 edits");
}

TEST(a_battles_ground_is_given_by_ranges_and_its_armies_are_drawn_up)
{
    const Position *battle = scenario_of("NEW BATTLE ritter Ford\nSET GAME board 9x9\n"
                                         "ADD TERRAIN hills C7 to B6, H1\nADD TERRAIN water E7\n"
                                         "ADD red ARMY 2 knights, 2 pike, 1 bow\n"
                                         "ADD blue ARMY 1 spear\n"
                                         "ADD blue ARMY Ambush AT I5 FACE WEST 2 blades\n");
    assert_string_equal(json_print(arena, json_get(referee_save(arena, battle), "terrain")),
                        "{\"water\":[\"E7\"],\"hill\":[\"B6\",\"B7\",\"C6\",\"C7\",\"H1\"]}");
    static const char *const places[][3] = {
        {"Pk1", "E3", "N"}, {"Pk2", "E2", "N"}, {"Bw1", "D3", "N"}, {"Kn1", "F3", "N"},
        {"Kn2", "C3", "N"}, {"Bd1", "I5", "W"}, {"Bd2", "I4", "W"}, {"Sp1", "D7", "S"}};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        assert_string_equal(unit_field(battle, places[i][0], "at"), places[i][1]);
        assert_string_equal(unit_field(battle, places[i][0], "facing"), places[i][2]);
    }
    assert_string_equal(json_print(arena, battle->nicknames), "{\"Ambush\":[\"Bd1\",\"Bd2\"]}");
}

TEST(every_battle_game_draws_up_a_list_of_troops)
{
    static const char *const games[] = {
        "retinues Mill\nADD TERRAIN water A3-K3", "bold Heath\nADD TERRAIN water A3-K3",
        "siege Keep\nADD TERRAIN wall A8-E8 G8-L8\nADD TERRAIN gate F8\nADD TERRAIN keep F10"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        const Position *battle =
            scenario_of(str_printf(arena,
                                   "NEW BATTLE %s\nADD red ARMY Odo 3 men at arms, 2 archers\n"
                                   "ADD blue ARMY 2 men-at-arms",
                                   games[i]));
        assert_string_equal(unit_field(battle, "Ma1", "leader"), "Odo");
        assert_string_equal(unit_field(battle, "Ma4", "leader"), "Steward");
        assert_false(referee_is_over(battle));
    }
}

static const Position *after_a_turn(const Position *position)
{
    Orders *orders = NEW_ARRAY(arena, Orders, position->seats.count);
    for (Seat seat = 0; seat < (Seat)position->seats.count; seat++) {
        View view = referee_view(arena, position, seat);
        if (referee_owes_orders(position, seat))
            orders[seat] = computer_orders(arena, &view,
                                           position->rules->war ? LEVEL_BOT : LEVEL_RANDOM, "text");
    }
    return referee_play(arena, position, orders, &made_up_dice);
}

TEST(any_position_is_written_as_edits_that_read_back_the_same)
{
    LIST_EACH (Scenario, scenario, scenarios_built_in(arena)) {
        const Position *position = scenario_of(scenario->text);
        assert_lacks(written_back(position), "SET GAME sides");
        position = referee_begin(arena, position, &made_up_dice);
        for (int turn = 0; turn < 6 && !referee_is_over(position); turn++)
            position = after_a_turn(war_settled(arena, position, "text"));
        assert_lacks(written_back(position), "SET GAME sides");
    }
}

TEST(the_umpires_books_are_written_as_he_would_write_them)
{
    const Position *war = scenario_of(str_printf(
        arena,
        "%sSET GAME turn 3\nADD TRACK debt FOR THE GAME SECRET LEAST -9\nSET GAME debt = -4\n"
        "ADD TRACK unrest FOR EACH AREA\nSET Oakwood unrest 2\nSET GAME seasons Summer, Winter\n"
        "SET SEASON Winter slow 1\nON TURN 1 FACT FOR north: The bridge was burnt.\n"
        "SET LEADER Giles CAPTURED BY north\nSET LEADER Giles RANSOM 5 gold\n"
        "ADD RULE any CANNOT KILL bombard BY SHOT FIRST: Gunners keep their heads down\n",
        dales()));
    const char *text = written_back(war);
    static const char *const lines[] = {"SET GAME debt = -4",
                                        "SET Oakwood unrest 2",
                                        "SET SEASON Winter slow 1",
                                        "ADD south LEADER Giles CAPTURED BY north",
                                        "ON TURN 1 FACT FOR north: The bridge was burnt.",
                                        "ON TURN 4 ADD south ARMY Flemings AT Skerry 3 pike",
                                        "CANNOT KILL bombard WHEN shot BEFORE 1: Gunners",
                                        "ADD TROOP bombard LIKE bow symbol cannon range 4"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_contains(text, lines[i]);
    written_back(referee_view(arena, war, 0).position);
}

static int distance_squared(const Position *war, const char *one, const char *other)
{
    int sum = 0;
    for (const char *const *axis = (const char *[]){"x", "y", NULL}; *axis; axis++) {
        int a = 0, b = 0;
        assert_true(str_to_int(war_field(war, one, *axis), &a) &&
                    str_to_int(war_field(war, other, *axis), &b));
        sum += (a - b) * (a - b);
    }
    return sum;
}

TEST(a_map_is_laid_out_with_neighbours_nearer_than_all_others)
{
    enum { SIDE = 5 };
    Text text = {.arena = arena};
    text_add(&text, SEATS);
    for (int i = 0; i < SIDE * SIDE; i++) {
        text_printf(&text, "ADD AREA Dale %d", i);
        if (i % SIDE)
            text_printf(&text, " LINKS Dale %d", i - 1);
        if (i >= SIDE)
            text_printf(&text, " LINKS Dale %d", i - SIDE);
        text_add_char(&text, '\n');
    }
    const Position *war = scenario_of(text_string(&text));
    int longest_road = 0, nearest_other = INT_MAX;
    for (int i = 0; i < SIDE * SIDE; i++) {
        for (int j = 0; j < i; j++) {
            int apart = distance_squared(war, str_printf(arena, "Dale %d", i),
                                         str_printf(arena, "Dale %d", j));
            if (abs(i % SIDE - j % SIDE) + i / SIDE - j / SIDE == 1)
                longest_road = apart > longest_road ? apart : longest_road;
            else
                nearest_other = apart < nearest_other ? apart : nearest_other;
        }
    }
    assert_in_range(longest_road, 1, nearest_other);
}

TEST(areas_that_have_a_place_keep_it_and_the_others_fall_between)
{
    const Position *war = scenario_of(SEATS "ADD AREA Fen AT 100 500 LINKS Moor\nADD AREA Moor\n"
                                            "ADD AREA Fell AT 900, 500 LINKS Moor");
    assert_string_equal(war_field(war, "Fell", "x"), "900");
    assert_in_range(distance_squared(war, "Moor", "Fen"), 390 * 390, 410 * 410);
    assert_in_range(distance_squared(war, "Moor", "Fell"), 390 * 390, 410 * 410);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(the_two_dales_is_read_as_it_stands),
        RUN(a_name_may_come_before_the_line_that_adds_it),
        RUN(the_way_that_it_is_typed_makes_no_difference),
        RUN(a_spreadsheets_table_says_what_the_edits_would),
        RUN(every_fault_is_named_at_once_and_none_that_only_follows),
        RUN(a_first_attempt_is_told_what_it_lacks),
        RUN(a_story_is_only_ever_text),
        RUN(too_many_edits_or_areas_are_refused),
        RUN(a_battles_ground_is_given_by_ranges_and_its_armies_are_drawn_up),
        RUN(every_battle_game_draws_up_a_list_of_troops),
        RUN(any_position_is_written_as_edits_that_read_back_the_same),
        RUN(the_umpires_books_are_written_as_he_would_write_them),
        RUN(a_map_is_laid_out_with_neighbours_nearer_than_all_others),
        RUN(areas_that_have_a_place_keep_it_and_the_others_fall_between),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
