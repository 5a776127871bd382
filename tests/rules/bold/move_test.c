#include "tests/support/bold.h"

#define FAR "Bi9 L12"

TEST(each_type_goes_its_move_straight_ahead)
{
    static const char *const ends[][2] = {{"Bi1", "3"}, {"Ma1", "3"}, {"Pk1", "3"}, {"Sc1", "2"},
                                          {"Kn1", "4"}, {"Cv1", "5"}, {"Lb1", "3"}, {"Xb1", "3"},
                                          {"Sh1", "3"}, {"Sk1", "4"}, {"Lh1", "6"}};
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        armies(str_printf(arena, "%s E1", ends[i][0]), FAR);
        fight_turn("MOVE Charles E11", "", "");
        assert_int_equal(state_of(ends[i][0])[1], ends[i][1][0]);
    }
}

TEST(a_move_goes_on_over_several_turns_and_then_the_next_part_begins)
{
    armies("Bi1 E1", FAR);
    fight_turn("MOVE Bi1 E5 THEN FACE SW", "", "");
    assert_string_equal(standing_orders(), "MOVE Bi1 E5 THEN FACE SOUTH-WEST");
    fight_turn("", "", "");
    assert_state("Bi1", "E5 N 5");
    fight_turn("", "", "");
    assert_state("Bi1", "E5 SW 5");
    assert_string_equal(standing_orders(), "");
}

TEST(any_turn_costs_foot_one_point)
{
    armies("Pk1 E5, Pk2 H5", FAR);
    fight_turn("MOVE Pk1 E4 FACE S\nMOVE Pk2 H7 FACE NE", "", "");
    assert_state("Pk1", "E4 S 5");
    assert_state("Pk2", "H7 N 5");
}

TEST(a_large_turn_takes_horse_their_whole_move_and_a_small_one_a_point)
{
    armies("Kn1 E5, Kn2 H5", FAR);
    fight_turn("MOVE Kn1 E1 FACE S\nMOVE Kn2 H7 FACE NE", "", "");
    assert_state("Kn2", "H7 NE 4");
    armies_with("Kn1 E5", FAR, "'terrain': {'water': ['D6', 'E6', 'D5', 'F5']}");
    fight_turn("MOVE Kn1 E1 FACE S", "", "");
    assert_state("Kn1", "E5 S 4");
}

TEST(woods_and_works_cost_two_but_one_step_is_always_allowed)
{
    armies_with("Bi1 E3, Sc1 H3, Kn1 B3, Bi2 K3 NE", FAR,
                "'terrain': {'woods': ['D4', 'E4', 'H4', 'J4'], 'works': ['A4', 'B4']}");
    fight_turn("MOVE Bi1 E5\nMOVE Sc1 H4\nMOVE Kn1 B7\nMOVE Bi2 J4 FACE N", "", "");
    assert_int_equal(state_of("Bi1")[1], '4');
    assert_state("Sc1", "H4 N 5");
    assert_int_equal(state_of("Kn1")[1], '5');
    assert_state("Bi2", "J4 N 5");
}

TEST(a_step_sideways_or_back_keeps_the_facing_and_takes_the_whole_move)
{
    armies("Lh1 E5, Bi1 H5", FAR);
    fight_turn("MOVE Lh1 E4\nMOVE Bi1 I5", "", "");
    assert_state("Lh1", "E4 N 3");
    assert_state("Bi1", "I5 N 5");
    fight_turn("MOVE Bi1 I4 FACE NE", "", "");
    assert_state("Bi1", "I4 N 5");
}

TEST(a_stand_passes_through_a_friendly_support_stand_but_no_combat_stand)
{
    armies("Kn1 E3, Lb1 D4, Lb2 E4, Kn2 H3, Bi1 G4, Bi2 H4", FAR);
    fight_turn("MOVE Kn1 E9\nMOVE Kn2 H5", "", "");
    assert_int_equal(state_of("Kn1")[1], '5');
    assert_lacks(state_of("Kn2"), "H5");
}

TEST(the_way_goes_round_water)
{
    armies_with("Cv1 E3", FAR, "'terrain': {'water': ['C4', 'D4', 'E4', 'F4']}");
    fight_turn("MOVE Cv1 E5", "", "");
    assert_lacks(state_of("Cv1"), "E5");
    fight_turn("", "", "");
    fight_turn("", "", "");
    assert_contains(state_of("Cv1"), "E5");
}

TEST(entering_an_enemys_front_hex_ends_the_move)
{
    armies_with("Cv1 A1", "Lb9 C3 NW",
                "'terrain': {'water': ['B1', 'B2', 'A3']}, 'tables': {'troops': {'longbow': "
                "{'range': 0}}}");
    fight_turn("MOVE Cv1 B5 TWICE", "", "");
    assert_state("Cv1", "B3 N 4");
    assert_int_equal(dice_of("order:Cv1"), 0);
}

TEST(a_command_keeps_its_shape_and_its_front_rank_moves_first)
{
    armies("Bi1 E3, Bi2 D4, Bi3 E4", FAR);
    fight_turn("MOVE Charles E5", "", "");
    assert_state("Bi1", "E5 N 5");
    assert_state("Bi2", "D6 N 5");
    assert_state("Bi3", "E6 N 5");
}

TEST(a_move_to_a_hex_that_a_friend_holds_lapses)
{
    armies("Bi1 E3, Bi2 E4", FAR);
    fight_turn("MOVE Bi1 E4", "", "");
    assert_contains(report_for(RED), "that place is taken");
    assert_string_equal(standing_orders(), "");
}

TEST(a_stand_that_is_shut_in_keeps_its_order_and_only_its_owner_is_told)
{
    armies_with("Bi1 A1", FAR, "'terrain': {'water': ['A2', 'B1']}");
    fight_turn("MOVE Bi1 E4", "", "");
    assert_contains(report_for(RED), "Bi1 finds no way forward.");
    assert_lacks(report_for(BLUE), "no way");
    assert_string_equal(standing_orders(), "MOVE Bi1 E4");
}

TEST(a_second_move_is_followed_by_a_test_for_disorder)
{
    armies("Bi1 E1, Bi2 G1, Bi3 H1", FAR);
    fight_turn("MOVE Bi1 E5 TWICE\nMOVE Bi2 G5 TWICE\nMOVE Bi3 I3 TWICE", "", "order=4,5");
    assert_state("Bi1", "E5 N 5");
    assert_state("Bi2", "G5 N 5 disordered");
    assert_int_equal(dice_of("order:Bi3"), 0);
    assert_contains(report_for(BLUE),
                    "Bi2's order test, for moving twice: 5 (fixed) against 4, failed.");
}

TEST(a_stand_over_four_hexes_from_its_leader_needs_an_order_test)
{
    armies("Bi1 A1, Bi2 E1, Bi3 F1, Bi4 H1, Bi5 K1", FAR);
    fight_turn("MOVE Bi1 A3\nMOVE Bi2 E3\nMOVE Bi3 F3\nMOVE Bi4 H3", "", "order=5,4");
    assert_int_equal(dice_of("order:Bi2") + dice_of("order:Bi5"), 0);
    assert_state("Bi3", "F1 N 5");
    assert_state("Bi4", "H3 N 5");
    assert_int_equal(json_get_number(first_roll("order:Bi3"), "need", 0), 4);
    assert_string_equal(standing_orders(), "MOVE Bi3 F3");
}

TEST(a_disordered_stand_recovers_only_at_rest_and_out_of_contact)
{
    armies("Bi1 B1 disordered, Bi2 C1 disordered, Bi3 D1 disordered, Bi4 E5 S disordered",
           "Lb9 E6");
    fight_turn("MOVE Bi3 D3", "", "order:Bi1=4 order:Bi2=5");
    assert_state("Bi1", "B1 N 5");
    assert_state("Bi2", "C1 N 5 disordered");
    assert_int_equal(dice_of("order:Bi3") + dice_of("order:Bi4"), 0);
}

TEST(a_charge_waits_for_its_condition)
{
    armies("Kn1 E1", "Bi9 E7");
    fight_turn("CHARGE Kn1 NEAREST IF ENEMY WITHIN 4", "MOVE Bi9 E5", "");
    assert_state("Kn1", "E1 N 4");
    fight_turn("", "", "");
    assert_contains(state_of("Kn1"), "v Bi9");
}

TEST(impetuous_pike_end_two_ahead_by_whichever_front_hex_is_free)
{
    static const char *const obstacles[] = {"'water': ['E3']", "'water': ['F3']",
                                            "'woods': ['E3']"};
    for (size_t i = 0; i < COUNT_OF(obstacles); i++) {
        armies_with("Pk2 E2 impetuous", "Pk1 D6, Sh1 E6",
                    str_printf(arena, "'terrain': {%s}", obstacles[i]));
        fight_turn("MOVE Pk2 A2", "", "");
        assert_state("Pk2", "E4 N 5");
    }
}

TEST(impetuous_pike_at_an_angle_turn_and_step_where_the_order_says)
{
    for (const char *column = "EF"; *column; column++) {
        armies("Pk2 E2 NE impetuous", "Pk1 D6, Sh1 E6");
        fight_turn(str_printf(arena, "MOVE Pk2 %c3", *column), "", "");
        assert_state("Pk2", str_printf(arena, "%c3 N 5", *column));
    }
}

TEST(an_impetuous_stand_is_free_until_a_turn_starts_within_four_hexes)
{
    armies("Pk2 E1 impetuous", "Bi9 E6");
    fight_turn("HOLD Pk2", "MOVE Bi9 E5", "initiative:Rene=6 initiative:Charles=1");
    assert_state("Pk2", "E1 N 5");
    fight_turn("", "", "");
    assert_state("Pk2", "E3 N 5");
}

TEST(an_impetuous_stand_needs_no_order_test_and_passes_through_its_archers)
{
    armies("Bi1 L1, Kn1 E2 impetuous, Lb1 E3, Lb2 F3", "Bi9 E6");
    fight_turn("", "", "order=6");
    assert_state("Kn1", "E4 N 4");
}

TEST(knights_spend_a_turn_on_facing_the_schiltron_and_then_must_charge)
{
    armies("Kn1 E2 SE impetuous", "Sc1 E6");
    fight_turn("", "", "");
    assert_state("Kn1", "E2 N 4");
    fight_turn("HOLD Kn1", "", "");
    assert_contains(state_of("Kn1"), "5 N 4 disordered v Sc1");
}

TEST(or_they_charge_it_by_a_second_move_and_are_disordered_without_a_test)
{
    armies("Kn1 E2 SE impetuous", "Sc1 E6");
    fight_turn("CHARGE Kn1 Sc1 TWICE", "", "");
    assert_contains(state_of("Kn1"), "5 N 4 disordered v Sc1");
    assert_int_equal(dice_of("order:Kn1"), 0);
    assert_int_equal(dice_of("melee:Kn1"), 3);
}

TEST(light_troops_evade_a_charge_by_a_full_move)
{
    armies("Bi1 E2, Bi2 I2", "Sk1 E4, Lh1 I4");
    fight_turn("CHARGE Bi1 Sk1\nCHARGE Bi2 Lh1", "MOVE Sk1 A4", "");
    assert_int_equal(state_of("Sk1")[1], '7');
    assert_int_equal(state_of("Lh1")[1], '9');
    assert_int_equal(dice_of("melee:Bi1") + dice_of("melee:Bi2"), 0);
}

TEST(they_stand_if_told_to_or_if_they_have_nowhere_to_go)
{
    armies_with("Bi1 E2, Bi2 B10", "Sk1 E4, Sk2 A12", "'terrain': {'water': ['B12', 'A11']}");
    fight_turn("CHARGE Bi1 Sk1\nCHARGE Bi2 Sk2", "IF CHARGED Sk1 STAND", "");
    assert_state("Sk1", "E4 S 3 v Bi1");
    assert_state("Sk2", "A12 S 3 v Bi2");
    assert_int_equal(dice_of("fire:Sk1"), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(each_type_goes_its_move_straight_ahead),
        RUN(a_move_goes_on_over_several_turns_and_then_the_next_part_begins),
        RUN(any_turn_costs_foot_one_point),
        RUN(a_large_turn_takes_horse_their_whole_move_and_a_small_one_a_point),
        RUN(woods_and_works_cost_two_but_one_step_is_always_allowed),
        RUN(a_step_sideways_or_back_keeps_the_facing_and_takes_the_whole_move),
        RUN(a_stand_passes_through_a_friendly_support_stand_but_no_combat_stand),
        RUN(the_way_goes_round_water),
        RUN(entering_an_enemys_front_hex_ends_the_move),
        RUN(a_command_keeps_its_shape_and_its_front_rank_moves_first),
        RUN(a_move_to_a_hex_that_a_friend_holds_lapses),
        RUN(a_stand_that_is_shut_in_keeps_its_order_and_only_its_owner_is_told),
        RUN(a_second_move_is_followed_by_a_test_for_disorder),
        RUN(a_stand_over_four_hexes_from_its_leader_needs_an_order_test),
        RUN(a_disordered_stand_recovers_only_at_rest_and_out_of_contact),
        RUN(a_charge_waits_for_its_condition),
        RUN(impetuous_pike_end_two_ahead_by_whichever_front_hex_is_free),
        RUN(impetuous_pike_at_an_angle_turn_and_step_where_the_order_says),
        RUN(an_impetuous_stand_is_free_until_a_turn_starts_within_four_hexes),
        RUN(an_impetuous_stand_needs_no_order_test_and_passes_through_its_archers),
        RUN(knights_spend_a_turn_on_facing_the_schiltron_and_then_must_charge),
        RUN(or_they_charge_it_by_a_second_move_and_are_disordered_without_a_test),
        RUN(light_troops_evade_a_charge_by_a_full_move),
        RUN(they_stand_if_told_to_or_if_they_have_nowhere_to_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
