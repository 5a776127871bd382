#include "tests/support/bold.h"

/* The chargers end on E5, touching both Lb1 on D6 and its neighbour on E6. */
TEST(bows_fire_at_a_charger_as_the_examples_of_play_say)
{
    static const struct {
        const char *charger, *neighbour, *woods;
        int defensive, supporting;
    } examples[] = {
        {"Bi1", "Lb2", "", 4, 2},           {"Cv1", "Lb2", "", 0, 0},
        {"Kn1", "Lb2", "", 0, 0},           {"Bi1", "Lb2", "'D6'", 4, 7},
        {"Cv1", "Lb2", "'D6'", 0, 7},       {"Kn1", "Lb2", "'D6'", 0, 7},
        {"Bi1", "Lb2", "'D6', 'E6'", 7, 7}, {"Cv1", "Lb2", "'D6', 'E6'", 7, 7},
        {"Kn1", "Lb2", "'D6', 'E6'", 7, 7}, {"Bi1", "Ma2", "", 0, 4},
        {"Bi1", "Ma2", "'D6'", 0, 7},       {"Kn1", "Ma2", "", 0, 2},
        {"Bi1", "Xb2", "", 4, 2},           {"Kn1", "Xb2", "", 0, 0},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        const char *charger = examples[i].charger, *neighbour = examples[i].neighbour;
        armies_with(str_printf(arena, "%s E4", charger),
                    str_printf(arena, "Lb1 D6 4+4, %s E6 4+4", neighbour),
                    str_printf(arena, "'terrain': {'woods': [%s]}", examples[i].woods));
        fight_turn(str_printf(arena, "CHARGE %s %s FROM E5", charger, neighbour), "", "");
        assert_int_equal(dice_of(str_printf(arena, "fire:%s", neighbour)), examples[i].defensive);
        assert_int_equal(dice_of("fire:Lb1"), examples[i].supporting);
    }
}

TEST(impetuous_knights_choose_between_seven_dice_of_shot_and_four_with_the_pike)
{
    armies("Kn1 E2 impetuous", "Pk1 D6, Sh1 E6");
    fight_turn("CHARGE Kn1 Sh1 FROM F5", "", "");
    assert_state("Kn1", "F5 N 4 v Sh1");
    assert_int_equal(dice_of("fire:Sh1"), 7);
    armies("Kn1 E2 impetuous", "Pk1 D6, Sh1 E6");
    fight_turn("CHARGE Kn1 Pk1", "", "");
    assert_state("Kn1", "E5 N 4 v Pk1");
    assert_int_equal(dice_of("fire:Sh1"), 4);
    assert_contains(report_for(RED), "4 SP + 3 point blank, halved = 4 dice");
}

static int dice_at(const char *red, const char *blue, const char *terrain)
{
    armies_with(red, blue, str_printf(arena, "'terrain': {%s}", terrain));
    fight_turn("", "", "");
    return dice_of(str_printf(arena, "fire:%.3s", red));
}

TEST(ordinary_fire_is_both_ranks_within_range_and_arc)
{
    assert_int_equal(dice_at("Lb1 E3 4+3", "Bi9 E7", ""), 6);
    assert_int_equal(dice_at("Lb1 E3 4+1", "Bi9 E7", ""), 4);
    assert_int_equal(dice_at("Lb1 E3", "Bi9 E8", ""), 0);
    assert_int_equal(dice_at("Lb1 E3", "Bi9 F4", ""), 4);
    assert_int_equal(dice_at("Lb1 E3", "Bi9 G4", ""), 0);
    assert_int_equal(dice_at("Sh1 E3", "Bi9 E5", ""), 4);
    assert_int_equal(dice_at("Sh1 E3", "Bi9 E4 N", ""), 7);
    assert_int_equal(dice_at("Sh1 E3", "Bi9 E7", ""), 0);
}

TEST(stands_and_woods_block_sight_but_works_do_not)
{
    assert_int_equal(dice_at("Lb1 E3", "Bi9 E7", "'woods': ['E5']"), 0);
    assert_int_equal(dice_at("Lb1 E3, Bi1 E5", "Bi9 E7", ""), 0);
    assert_int_equal(dice_at("Lb1 E3", "Bi9 E7", "'works': ['E5'], 'woods': ['E3', 'E7']"), 4);
    assert_int_equal(dice_at("Lb1 E3", "Bi9 E7", "'woods': ['D4']"), 4);
    assert_int_equal(dice_at("Lb1 E3", "Bi9 E7", "'woods': ['D4', 'E4']"), 0);
}

TEST(nobody_fires_into_a_standing_melee_or_out_of_one)
{
    assert_int_equal(dice_at("Lb1 E3, Bi1 F5 Bi9", "Bi9 E6 Bi1", ""), 0);
    assert_int_equal(dice_at("Lb1 E3 Bi9", "Bi9 E4 Lb1, Bi8 D5", ""), 0);
}

TEST(a_stand_fires_once_a_turn)
{
    armies("Bi1 E4", "Lb1 E6 4+4");
    fight_turn("CHARGE Bi1 Lb1", "", "initiative:Rene=6 initiative:Charles=1");
    assert_int_equal(dice_of("fire:Lb1"), 7);
}

TEST(a_stand_shoots_the_nearest_unless_it_can_shoot_whom_it_was_told_to)
{
    armies("Lb1 E3, Lb2 F3, Lb3 D3", "Bi7 E5, Bi8 G6, Bi9 L12");
    fight_turn("SHOOT Lb2 Bi8\nSHOOT Lb3 Bi9", "", "");
    assert_string_equal(json_get_string(first_roll("fire:Lb1"), "against"), "Bi7");
    assert_string_equal(json_get_string(first_roll("fire:Lb2"), "against"), "Bi8");
    assert_string_equal(json_get_string(first_roll("fire:Lb3"), "against"), "Bi7");
}

TEST(a_test_failed_under_fire_costs_one_sp_and_disorders_for_the_turn)
{
    armies("Lb1 E3", "Bi9 E7 5+4");
    fight_turn("", "", "fire=6,6,5,5 morale=6");
    assert_state("Bi9", "E7 S 5+3 disordered");
    fight_turn("", "", "fire=6 morale=4");
    assert_state("Bi9", "E7 S 5+3");
}

TEST(there_is_no_defensive_fire_to_a_flank)
{
    armies("Bi1 C6 NE", "Lb1 E6");
    fight_turn("CHARGE Bi1 Lb1 FROM D6", "", "");
    assert_state("Bi1", "D6 NE 5 v Lb1");
    assert_int_equal(dice_of("fire:Lb1"), 0);
}

TEST(a_neighbour_that_is_attacked_itself_fires_only_in_its_own_defence)
{
    armies("Bi1 E4, Bi2 D4", "Ma1 E6, Lb1 D6");
    fight_turn("CHARGE Bi1 Ma1 FROM E5\nCHARGE Bi2 Lb1 FROM D5", "", "");
    assert_int_equal(dice_of("fire:Lb1"), 4);
    assert_string_equal(json_get_string(first_roll("fire:Lb1"), "against"), "Bi2");
}

TEST(when_a_charger_is_shot_down_its_support_becomes_the_battle_stand)
{
    armies("Bi1 E4 1, Bi2 F4, Bi3 A1", "Lb1 E6");
    fight_turn("CHARGE Bi1 Lb1 FROM E5\nCHARGE Bi2 Lb1 FROM F5", "", "fire=6 morale=5");
    assert_state("Bi1", "destroyed");
    assert_state("Lb1", "E6 S 4 v Bi2");
    assert_int_equal(dice_of("melee:Bi2"), 6);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(bows_fire_at_a_charger_as_the_examples_of_play_say),
        RUN(impetuous_knights_choose_between_seven_dice_of_shot_and_four_with_the_pike),
        RUN(ordinary_fire_is_both_ranks_within_range_and_arc),
        RUN(stands_and_woods_block_sight_but_works_do_not),
        RUN(nobody_fires_into_a_standing_melee_or_out_of_one),
        RUN(a_stand_fires_once_a_turn),
        RUN(a_stand_shoots_the_nearest_unless_it_can_shoot_whom_it_was_told_to),
        RUN(a_test_failed_under_fire_costs_one_sp_and_disorders_for_the_turn),
        RUN(there_is_no_defensive_fire_to_a_flank),
        RUN(a_neighbour_that_is_attacked_itself_fires_only_in_its_own_defence),
        RUN(when_a_charger_is_shot_down_its_support_becomes_the_battle_stand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
