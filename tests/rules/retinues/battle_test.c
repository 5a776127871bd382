#include "rules/retinues/strike.h"
#include "tests/support/tabletop.h"

#include <math.h>

/* A turn is one card, and nothing after it: 1 is the first knight's. */
static void field(const char *red, const char *blue, const char *more)
{
    Json *json = table_json("retinues", red, blue, more);
    json_merge(arena, json,
               unit_json("{'cards_per_turn': 1, 'tables': {'house_rules': {'late_move': false}}}"));
    table_load(json);
}

static void duel(const char *red, const char *blue, const char *more)
{
    field(str_printf(arena, "Hurst efficiency=70: %s", red),
          str_printf(arena, "Romm efficiency=70: %s", blue), more);
}

TEST(a_die_gives_each_knight_70_65_or_60_unless_the_scenario_has)
{
    field("Ada: Mk1 A1; Bel: Mk2 B1; Cy efficiency=9: Mk3 C1", "Dag: Mk4 P14", "");
    table_play("", "", "efficiency=2,3,5");
    assert_field("Ada", "efficiency", "70");
    assert_field("Bel", "efficiency", "65");
    assert_field("Cy", "efficiency", "9");
    assert_field("Dag", "efficiency", "60");
}

TEST(a_turn_is_all_18_cards_unless_the_scenario_says)
{
    table_load(table_json("retinues", "Ada: Mk1 A1; Bel: Mk2 B1; Cy: Mk3 C1",
                          "Dag: Mk4 N14; Eli: Mk5 O14; Flo: Mk6 P14", ""));
    for (int turn = 0; turn < 2; turn++) {
        table_play("", "", "");
        assert_string_equal(table_rolls("card", NULL, "sides"),
                            "18 17 16 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1");
    }
}

TEST(a_short_turn_leaves_the_rest_of_the_deck_for_the_next)
{
    duel("Mk1 A1", "Mk2 P14", "");
    assert_null(table_edit("SET GAME cards_per_turn 6"));
    table_play("", "", "card=1,1,1,1,1,1");
    assert_field("Hurst", "cards", "0");
    assert_contains(table_report(RED),
                    "after the 4 that are left: Red fire 0; Romm 1, Blue fire 3.");
    table_play("", "", "");
    assert_string_equal(table_rolls("card", NULL, "sides"), "4 3 2 1 10 9");
}

TEST(on_a_fire_card_all_bows_shoot_and_nobody_moves_or_fights)
{
    field("Ada: Ar1 G3, Mk1 A1; Bel: Lb2 H3; Cy: Xb3 I3", "Dag: Fk4 H8, Fk5 A2", "");
    table_play("MOVE Ar1 G5", "",
               "card=7 strike:Ar1=10,10 strike:Lb2=10,10 strike:Xb3=10,10 morale=1,1,1");
    assert_string_equal(table_rolls("strike", "Ar1", "need"), "12 2");
    assert_string_equal(table_rolls("strike", "Lb2", "need"), "14 4");
    assert_string_equal(table_rolls("strike", "Xb3", "need"), "16 6");
    assert_string_equal(table_rolls("strike", "Mk1", "need"), "");
    assert_at("Ar1", "G3");
}

TEST(the_working_gives_every_number_and_marks_fixed_rolls)
{
    duel("Ar1 H3", "Fk1 H8", "");
    table_play("", "", "card=1 strike=4,6,7 morale=65");
    const char *report = table_report(BLUE);
    assert_contains(report,
                    "Hurst's archers Ar1 shoot at Romm's foot knights Fk1 and strike twice. "
                    "Fk1 fall back to H10, and Romm is down to 61.");
    assert_contains(report,
                    "16 + 5 stand - 9 defence = 12, rolled 4 (fixed) 6 (fixed) 7 (fixed) 2 "
                    "strikes; morale 70 - 6 = 64, rolled 65 (fixed): fail Romm 70 - 6 - 3 = 61");
}

TEST(no_strike_means_no_test_and_no_penetration_left_means_no_throw)
{
    duel("Ar1 H3 stands=1", "Fk1 H8", "");
    table_play("", "", "card=1 strike=8");
    assert_string_equal(table_rolls("morale", "Fk1", "need"), "");
    table_play("", "", "card=1 strike=7 morale=67");
    assert_string_equal(table_rolls("strike", "Ar1", "value"), "7");
    assert_field("Romm", "efficiency", "67");
}

TEST(bows_take_the_nearest_unless_they_can_see_their_chosen_target)
{
    duel("Ar1 H3 stands=1", "Fk1 H6, Fk2 L3, Fk3 D3", "'terrain': {'woods': ['F3']}");
    table_play("SHOOT Ar1 Fk3", "", "card=1 strike=10");
    assert_string_equal(table_rolls("strike", "Ar1", "against"), "Fk1");
    table_play("SHOOT Ar1 Fk2", "", "card=1 strike=10");
    assert_string_equal(table_rolls("strike", "Ar1", "against"), "Fk2");
}

TEST(town_blocks_sight_and_water_does_not)
{
    duel("Ar1 H3, Ar2 B3", "Fk1 H9, Fk2 B9", "'terrain': {'town': ['H5'], 'water': ['B5']}");
    table_play("", "", "card=1");
    assert_string_equal(table_rolls("strike", "Ar1", "against"), "");
    assert_contains(table_rolls("strike", "Ar2", "against"), "Fk2");
}

TEST(units_in_contact_neither_shoot_nor_are_shot_at)
{
    duel("Ar1 H3, Ar2 H6", "Fk1 H7, Fk2 L9", "");
    table_play("", "", "card=3");
    assert_null(json_find(table->rolls, "for", "strike"));
}

TEST(woods_halve_movement_and_add_2_to_defence)
{
    duel("Ar1 H3, Mk1 A1", "Fk1 H8",
         "'terrain': {'woods': ['H8', 'A2', 'A3', 'A4', 'B2', 'B3', 'B4', 'C2', 'C3', 'C4']}");
    table_play("MOVE Mk1 A4", "", "card=1 strike=10");
    assert_string_equal(table_rolls("strike", "Ar1", "need"), "10");
    assert_at("Mk1", "A3");
}

TEST(in_melee_both_strike_at_once_and_both_may_fall_back)
{
    duel("Ma1 H6", "Ar1 H7", "");
    table_play("", "", "card=1 strike=10,10,9 morale=100,100");
    assert_string_equal(table_rolls("strike", "Ma1", "need"), "15 5");
    assert_string_equal(table_rolls("strike", "Ar1", "need"), "9");
    assert_at("Ma1", "H4");
    assert_at("Ar1", "H9");
}

TEST(a_unit_falls_back_only_as_far_as_there_is_room)
{
    duel("Ar1 H3, Ar2 A3", "Fk1 H7, Ma1 H9, Fk2 A7", "'terrain': {'water': ['A8']}");
    table_play("", "", "card=1 strike=10,10,10,10 morale=100,100");
    assert_at("Fk1", "H8");
    assert_contains(table_report(RED), "Fk2 waver, with no room to fall back");
}

TEST(the_last_two_knights_going_home_together_is_a_draw)
{
    field("Hurst efficiency=3: Mk1 H6", "Romm efficiency=3: Mk2 H7", "");
    table_play("", "", "card=1");
    assert_field(NULL, "winner", "draw");
}

TEST(a_knight_who_has_gone_home_takes_his_cards_with_him)
{
    field("Hurst efficiency=70: Ar1 H3", "Romm efficiency=3: Fk1 H8; Gonn efficiency=9: Fk2 P14",
          "");
    table_play("CHARGE Ar1 Fk1 IF Fk2 WITHIN 1", "", "card=1");
    assert_contains(table_report(RED), "Romm has had enough");
    assert_contains(table_report(RED), "CHARGE Fk1 IF Fk2 WITHIN 1 is at an end for Ar1");
    table_play("", "", "");
    assert_string_equal(table_rolls("card", NULL, "sides"), "9");
    assert_contains(table_edit("PLACE Fk1 A9"), "he has gone home");
    assert_null(table_edit("SET Romm efficiency 10"));
    assert_null(table_edit("PLACE Fk1 A9"));
}

TEST(at_the_last_turn_the_side_that_has_lost_less_wins)
{
    field("Hurst efficiency=20 began_at=23: Mk1 A1", "Romm efficiency=64 began_at=70: Mk2 P14",
          "'last_turn': 1");
    table_play("", "", "");
    assert_contains(table_report(BLUE), "Red wins, having lost less Efficiency: 3 against 6.");
    duel("Mk1 A1", "Mk2 P14", "'last_turn': 1");
    table_play("", "", "");
    assert_field(NULL, "winner", "draw");
}

TEST(bad_edits_are_refused_with_the_cause)
{
    duel("Mk1 A1", "Mk2 P14", "'terrain': {'town': ['H8']}");
    static const char *const edits[][2] = {
        {"PLACE Mk1 H8", "Mk1 cannot stand on H8, which is town"},
        {"SET Mk1 stands 3", "from 1 to 2"},
        {"SET Mk1 status routing", "no unit routs"},
        {"SET TABLE troops.archers.defence TO -1", "tables.troops.archers.defence"},
        {"SET TABLE efficiency []", "a level for each face"},
        {"SET TABLE moral 50", "did you mean \"morale\""},
    };
    for (size_t i = 0; i < COUNT_OF(edits); i++)
        assert_contains(table_edit(edits[i][0]), edits[i][1]);
    assert_null(table_edit("SET Romm efficiency 0"));
    assert_field(NULL, "winner", "red");
}

/* By counting throws, apart from the rule set's own way of working it out. */
static double chance_of_at_least(int strikes, int penetration)
{
    double chance = !strikes;
    for (int die = 1; strikes && die <= 10 && die <= penetration; die++)
        chance += chance_of_at_least(strikes - 1, penetration - die) / 10;
    return chance;
}

static double chance_of(int strikes, int penetration)
{
    return chance_of_at_least(strikes, penetration) - chance_of_at_least(strikes + 1, penetration);
}

TEST(the_odds_in_a_report_are_exact)
{
    for (int penetration = 0; penetration <= 15; penetration++) {
        StrikeOdds odds = retinues_strike_odds(penetration);
        for (int strikes = 0; strikes <= 10; strikes++)
            assert_int_equal(odds.of[strikes], llround(chance_of(strikes, penetration) * CERTAIN));
    }
    duel("Mk1 H3, Ar1 G3", "Mk2 H7", "");
    assert_contains(table_report(RED),
                    "Mk1 v Mk2: theirs 8.5 (0/15/43/43), yours 8.5 (0/15/43/43)");
    assert_contains(table_report(RED), "Ar1 can shoot Mk2");
}

TEST(strikes_over_many_seeds_follow_their_exact_distribution)
{
    enum { VOLLEYS = 4000, BINS = 5, PENETRATION = 12 };
    duel("Ar1 H3", "Fk1 H8", "");
    int seen[BINS + 1] = {0};
    for (int i = 0; i < VOLLEYS; i++) {
        Arena *scratch = arena_new();
        Dice dice = {.seed = str_printf(scratch, "volley %d", i), .secret_seed = ""};
        dice_fix(scratch, &dice, "card=1", &(Failure){.arena = scratch});
        const Position *after = referee_play(scratch, table, (Orders[2]){{0}}, &dice);
        const Json *blows = json_get(json_find(after->events, "event", "shoots"), "blows");
        int64_t strikes = json_get_number(json_first(blows), "strikes", 0);
        seen[strikes < BINS ? strikes : BINS]++;
        arena_free(scratch);
    }
    assert_int_equal(seen[0], 0);
    double chi_square = 0;
    for (int n = 1; n <= BINS; n++) {
        double expected =
            VOLLEYS * (n < BINS ? chance_of(n, PENETRATION) : chance_of_at_least(n, PENETRATION));
        chi_square += (seen[n] - expected) * (seen[n] - expected) / expected;
    }
    /* With four degrees of freedom, fair dice pass this 999 times in 1000. */
    assert_true(chi_square < 18.47);
}

TEST(a_retinue_with_no_card_moves_and_fights_at_the_end_but_does_not_shoot)
{
    table_load(table_json("retinues",
                          "Ada efficiency=70: Mk1 A1; Bel efficiency=70: Mk2 H3, Ar3 J5",
                          "Dag efficiency=70: Fk4 H7, Fk5 J9", "'cards_per_turn': 1"));
    table_play("MOVE Mk1 A14\nCHARGE Mk2 Fk4", "", "card=1 late=2 morale=1,1,1,1");
    assert_at("Mk1", "A5");
    assert_at("Mk2", "H6");
    assert_string_equal(table_rolls("late", NULL, "sides"), "2");
    assert_string_not_equal(table_rolls("strike", "Mk2", "need"), "");
    assert_string_equal(table_rolls("strike", "Ar3", "need"), "");
    assert_contains(table_report(BLUE), "With no card: Dag stands fast. With no card: Bel.");
}

TEST(with_an_objective_nightfall_counts_harm_done_and_ground_held)
{
    duel("Mk1 A1, Mk3 B1", "Mk2 P14", "'last_turn': 1, 'terrain': {'objective': ['A1', 'B1']}");
    assert_null(table_edit("SET Hurst efficiency 64"));
    table_play("", "", "");
    assert_int_equal(table->winner, RED);
    assert_contains(table_report(BLUE), "Red scores 10: 0 for harm done, and 10 for ground held. "
                                        "Blue scores 9: 9 for harm done, and 0 for ground held.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_die_gives_each_knight_70_65_or_60_unless_the_scenario_has),
        RUN(a_turn_is_all_18_cards_unless_the_scenario_says),
        RUN(a_short_turn_leaves_the_rest_of_the_deck_for_the_next),
        RUN(on_a_fire_card_all_bows_shoot_and_nobody_moves_or_fights),
        RUN(the_working_gives_every_number_and_marks_fixed_rolls),
        RUN(no_strike_means_no_test_and_no_penetration_left_means_no_throw),
        RUN(bows_take_the_nearest_unless_they_can_see_their_chosen_target),
        RUN(town_blocks_sight_and_water_does_not),
        RUN(units_in_contact_neither_shoot_nor_are_shot_at),
        RUN(woods_halve_movement_and_add_2_to_defence),
        RUN(in_melee_both_strike_at_once_and_both_may_fall_back),
        RUN(a_unit_falls_back_only_as_far_as_there_is_room),
        RUN(the_last_two_knights_going_home_together_is_a_draw),
        RUN(a_knight_who_has_gone_home_takes_his_cards_with_him),
        RUN(at_the_last_turn_the_side_that_has_lost_less_wins),
        RUN(bad_edits_are_refused_with_the_cause),
        RUN(the_odds_in_a_report_are_exact),
        RUN(strikes_over_many_seeds_follow_their_exact_distribution),
        RUN(a_retinue_with_no_card_moves_and_fights_at_the_end_but_does_not_shoot),
        RUN(with_an_objective_nightfall_counts_harm_done_and_ground_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
