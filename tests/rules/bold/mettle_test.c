/* The optional numbers of a side, which a campaign's armies bring. */
#include "tests/support/bold.h"

static void armies_of_mettle(const char *red, const char *blue, const char *reds_fields)
{
    Json *json = armies_json(red, blue, "");
    json_merge(arena, json_first(json_get(json, "sides")), unit_json(reds_fields));
    take_the_field(json);
}

TEST(a_dice_bonus_is_thrown_in_melee_and_fire_by_that_side_alone)
{
    armies_of_mettle("Bi1 E5, Lb1 A5", "Bi2 E6, Bi3 A8", "{'dice_bonus': 2}");
    fight_turn("", "", "");
    assert_int_equal(dice_of("melee:Bi1"), 7);
    assert_int_equal(dice_of("melee:Bi2"), 5);
    assert_int_equal(dice_of("fire:Lb1"), 6);
    assert_contains(report_for(BLUE), "Dice +2.");
}

TEST(a_charge_bonus_is_thrown_only_on_moving_into_contact)
{
    armies_of_mettle("Bi1 E4", "Bi2 E6", "{'charge_bonus': 2}");
    fight_turn("CHARGE Bi1 Bi2", "", "");
    assert_int_equal(dice_of("melee:Bi1"), 8);
    fight_turn("", "", "");
    assert_int_equal(dice_of("melee:Bi1"), 5);
}

TEST(a_dice_penalty_leaves_one_die)
{
    armies_of_mettle("Bi1 E5, Lb1 A5", "Bi2 E6, Bi3 A8", "{'dice_bonus': -9}");
    fight_turn("", "", "");
    assert_int_equal(dice_of("melee:Bi1"), 1);
    assert_int_equal(dice_of("fire:Lb1"), 1);
}

TEST(a_command_bonus_is_added_to_initiative_and_order_tests)
{
    armies_of_mettle("Bi1 E1", "Bi2 E12", "{'command_bonus': -12}");
    fight_turn("MOVE Bi1 E7 TWICE", "", "");
    assert_string_equal(
        json_get_string(json_find(fought->events, "event", "command_acts"), "leader"), "Rene");
    assert_int_equal(json_get_number(first_roll("order:Bi1"), "need", 0), 1);
}

TEST(a_side_breaks_at_its_own_break_point)
{
    armies_of_mettle("Bi1 E1, Bi3 F1, Bi4 G1, Bi5 H1", "Bi2 E12", "{'break': 1}");
    assert_contains(report_for(RED), "0 lost, breaks at 1.");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_dice_bonus_is_thrown_in_melee_and_fire_by_that_side_alone),
        RUN(a_charge_bonus_is_thrown_only_on_moving_into_contact),
        RUN(a_dice_penalty_leaves_one_die),
        RUN(a_command_bonus_is_added_to_initiative_and_order_tests),
        RUN(a_side_breaks_at_its_own_break_point),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
