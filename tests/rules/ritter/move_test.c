#include "tests/support/ritter.h"

TEST(a_stand_steps_to_any_square_around_and_keeps_its_facing)
{
    battle("Sp1 E5, Sp2 H5, El1 C5", "");
    play("MOVE Sp1 D4\nMOVE Sp2 I5 FACE WEST\nFACE El1 EAST");
    assert_stand("Sp1", "D4 N");
    assert_stand("Sp2", "I5 W");
    assert_stand("El1", "C5 E");
    assert_contains(story_for(1), "Red's spear Sp2 marches from H5 to I5 and faces west.");
}

TEST(a_move_too_far_is_answered_with_the_squares_in_reach)
{
    battle("Sp1 B1, Kn1 H5, El1 E5", "");
    assert_contains(refusal("MOVE Sp1 B3", "too_far"), "Sp1 can reach A2, B2, C1 or C2.");
    assert_contains(refusal("MOVE Kn1 H8", "too_far"), "moves 2 squares. This move is 3.");
    refusal("MOVE El1 E7", "too_far");
    refusal("MOVE Kn1 FORWARD 2000000000", "too_far");
    refusal("MOVE Kn1 FORWARD 0", "no_distance");
}

TEST(a_move_from_the_wrong_square_is_refused)
{
    battle("Kn1 E5", "");
    assert_contains(refusal("MOVE Kn1 FROM D5 TO D6", "not_there"), "Kn1 is on E5, not D5.");
}

TEST(no_stand_enters_water_another_stand_or_the_edge)
{
    battle_with("Sp1 E5, Sp2 D5", "Pk1 E6", "'terrain': {'water': ['F5']}");
    assert_contains(refusal("MOVE Sp1 F5", "water"), "F5 is water");
    assert_contains(refusal("MOVE Sp1 D5", "square_taken"), "a friend must move off first");
    assert_contains(refusal("MOVE Sp1 E6", "square_taken"), "ATTACK Sp1 Pk1");
    refusal("MOVE Sp98 BACK", "off_board");
    refusal("MOVE Sp1 Z99", "off_board");
    play("MOVE Sp2 C5\nMOVE Sp1 D5");
    assert_stand("Sp1", "D5 N");
}

TEST(no_stand_slips_diagonally_between_two_enemies)
{
    battle("Sp1 E5", "Pk1 E6, Pk2 F5");
    refusal("MOVE Sp1 F6", "no_way");
    refusal("MOVE Sp1 RIGHT", "between_enemies");
    battle("Sp1 E5, Sp2 F5", "Pk1 E6");
    play("MOVE Sp1 F6");
    assert_stand("Sp1", "F6 N");
}

TEST(cavalry_go_round_a_stand_but_not_through_a_line)
{
    battle("Kn1 E5, Sp1 E6", "");
    play("MOVE Kn1 E7");
    assert_stand("Kn1", "E7 N");
    battle("Kn1 E5, Sp1 D6, Sp2 E6, Sp3 F6", "");
    refusal("MOVE Kn1 E7", "no_way");
}

TEST(entering_rough_ends_a_cavalry_move)
{
    battle_with("Kn1 E5", "", "'terrain': {'rough': ['D6', 'E6', 'F6']}");
    assert_contains(refusal("MOVE Kn1 E7", "no_way"), "cavalry stop on entering rough");
    assert_contains(refusal("MOVE Kn1 FORWARD 2", "rough_stops"), "no further than E6");
    play("MOVE Kn1 E6");
    play("PASS");
    play("MOVE Kn1 E8");
    assert_stand("Kn1", "E8 N");
}

TEST(light_infantry_move_two_only_away_from_the_nearest_enemy)
{
    battle("Ps1 E5, Ax1 F5, Sp1 D5", "Pk1 E8");
    assert_contains(refusal("MOVE Ps1 E7", "too_far"), "or 2 if each step takes it further");
    refusal("MOVE Ax1 H5", "too_far");
    refusal("MOVE Ps1 Ax1 FORWARD 2", "too_far");
    refusal("MOVE Ps1 Sp1 BACK 2", "too_far");
    play("MOVE Ps1 D3\nMOVE Ax1 BACK 2");
    assert_stand("Ps1", "D3 N");
    assert_stand("Ax1", "F3 N");
}

TEST(a_stand_takes_one_move_order_a_turn)
{
    battle("Kn1 E5", "");
    assert_contains(refusal("MOVE Kn1 E6\nMOVE Kn1 E7", "moved_already"), "has MOVE Kn1 E6. Keep");
    assert_contains(refusal("MOVE Kn1 E6\nFACE Kn1 EAST", "moved_already"),
                    "MOVE Kn1 E6 FACE EAST");
    assert_contains(refusal("FACE Kn1 LEFT\nMOVE Kn1 E6", "moved_already"),
                    "MOVE Kn1 E6 FACE WEST");
}

TEST(each_order_costs_a_move_but_holding_is_free)
{
    battle("Sp1 B5, Sp2 D5, Sp3 F5, Sp4 H5", "");
    refusal("MOVE Sp1 B6\nFACE Sp2 EAST\nMOVE Sp3 F6\nMOVE Sp4 H6", "no_moves_left");
    refusal("MOVE Sp1 B6\nFACE Sp2 EAST\nMOVE Sp3 F6\nMOVE Sp4 H9", "no_moves_left");
    play("MOVE Sp1 B6\nFACE Sp2 EAST\nMOVE Sp3 F6\nHOLD Sp4");
    assert_contains(story_for(0), "Red's Sp4 holds still.");
}

TEST(no_stand_faces_a_corner_and_none_moves_once_gone)
{
    battle("Sp1 E5, Sp2 F5 destroyed", "");
    refusal("FACE Sp1 NE", "faces_corner");
    assert_contains(refusal("MOVE Sp2 F6", "stand_gone"), "it was destroyed");
    refusal("IF BEATEN Sp2 DIE", "stand_gone");
}

TEST(a_move_that_changes_nothing_is_taken_with_a_warning)
{
    battle("Sp1 E5", "");
    Verdict verdict = judge("FACE Sp1 NORTH");
    assert_null(json_first(verdict.faults));
    assert_contains(worded("~/notes:wasted_move", json_find(verdict.notes, "key", "wasted_move")),
                    "leaves Sp1 just as it is");
}

TEST(a_unit_goes_forward_back_or_obliquely_by_its_own_facing)
{
    static const char *const ways[][2] = {{"FORWARD", "F5 E"},
                                          {"BACK", "D5 E"},
                                          {"LEFT", "F6 E"},
                                          {"RIGHT", "F4 E"},
                                          {"EAST", "F5 E"}};
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        battle("Sp1 E5 E, Sp2 E6 E, Sp3 D5 E", "");
        play(str_printf(arena, "MOVE Sp1 Sp2 Sp3 %s", ways[i][0]));
        assert_stand("Sp1", ways[i][1]);
    }
    assert_stand("Sp3", "E5 E");
    assert_contains(story_for(1), "Sp1, Sp2 and Sp3 advance together to F5, F6 and E5.");
}

TEST(a_unit_goes_at_its_slowest_pace)
{
    battle("Kn1 E5, Kn2 F5, Sp1 G5", "");
    assert_contains(refusal("MOVE Kn1 Kn2 Sp1 FORWARD 2", "too_far"), "MOVE Kn1 Kn2 Sp1 FORWARD ");
    play("MOVE Kn1 Kn2 Kn1 FORWARD 2");
    assert_stand("Kn2", "F7 N");
}

TEST(a_unit_touches_edge_to_edge_and_faces_one_way)
{
    battle("Sp1 E5, Sp2 F6, Sp3 D5 W", "");
    assert_contains(refusal("MOVE Sp1 Sp2 FORWARD", "not_touching"), "FORM Sp1 Sp2");
    assert_contains(refusal("MOVE Sp1 Sp3 FORWARD", "facing_apart"), "FORM Sp1 Sp3");
    refusal("WHEEL Sp1 Sp2 LEFT", "not_touching");
}

TEST(a_unit_does_not_pivot_sidestep_or_share_a_square)
{
    battle("Sp1 E5, Sp2 F5", "Pk1 F6");
    assert_contains(refusal("FACE Sp1 Sp2 WEST", "unit_pivots"), "WHEEL Sp1 Sp2 LEFT");
    refusal("MOVE Sp1 Sp2 BACK FACE SOUTH", "unit_pivots");
    refusal("MOVE Sp1 Sp2 EAST", "unit_sidesteps");
    refusal("MOVE Sp1 Sp2 E6", "one_square");
    assert_contains(refusal("MOVE Sp1 Sp2 FORWARD", "square_taken"), "MOVE Sp1 Sp2 BACK");
}

TEST(a_wheel_turns_about_the_front_stand_at_that_end)
{
    battle("Sp1 E5, Sp2 F5, Sp3 E4", "");
    refusal("WHEEL Sp1 Sp2 SOUTH", "not_a_quarter");
    play("WHEEL Sp3 Sp2 Sp1 LEFT");
    assert_stand("Sp1", "E5 W");
    assert_stand("Sp2", "E6 W");
    assert_stand("Sp3", "F5 W");
    battle("Sp1 E5, Sp2 F5", "");
    play("WHEEL Sp1 Sp2 RIGHT");
    assert_stand("Sp1", "F6 E");
    assert_stand("Sp2", "F5 E");
}

TEST(a_wheel_beyond_a_stands_move_costs_two_up_to_a_front_of_four)
{
    battle("Sp1 C5, Sp2 D5, Sp3 E5, Sp4 F5, Sp5 G5, Kn1 C2, Kn2 D2, Kn3 E2", "");
    assert_contains(refusal("FACE Sp5 E\nFACE Sp4 E\nWHEEL Sp1 Sp2 Sp3 LEFT", "no_moves_left"),
                    "This wheel costs two");
    assert_contains(refusal("WHEEL Sp1 Sp2 Sp3 Sp4 Sp5 LEFT", "too_wide"), "the most is 4");
    play("WHEEL Sp1 Sp2 Sp3 Sp4 LEFT\nWHEEL Kn1 Kn2 Kn3 LEFT");
    assert_stand("Sp4", "C8 W");
    assert_stand("Kn3", "C4 W");
}

TEST(a_wheel_does_not_jump_a_stand)
{
    battle("Sp1 C5, Sp2 D5, Sp3 E5", "Pk1 D6");
    refusal("WHEEL Sp1 Sp2 Sp3 LEFT", "square_taken");
}

TEST(forming_lines_stands_up_on_the_first_for_one_move)
{
    battle("Sp1 E5, Sp2 C6 W, Sp3 F4 S, Sp4 H5, Sp5 J9, Sp6 B9", "");
    play("FORM LINE Sp1 Sp2 Sp3 Sp4\nFACE Sp5 EAST\nFACE Sp6 EAST");
    assert_stand("Sp1", "E5 N");
    assert_stand("Sp2", "D5 N");
    assert_stand("Sp3", "F5 N");
    assert_stand("Sp4", "G5 N");
    assert_contains(story_for(1), "form line on E5, D5, F5 and G5, facing north");
}

TEST(forming_needs_two_stands_close_by_and_room_in_the_line)
{
    battle("Sp1 E5, Sp2 F6, Sp3 G7, Sp4 K5", "");
    refusal("FORM Sp1", "forms_alone");
    assert_contains(refusal("FORM Sp1 Sp4", "too_scattered"), "Sp4 on K5");
    assert_contains(refusal("FORM Sp1 Sp2 Sp3", "no_line"), "would work: FORM Sp2 Sp1 Sp3.");
}

TEST(moves_are_taken_as_people_write_them)
{
    static const char *const typed[][2] = {
        {"move Kn1 from E5 to F7", "F7 N"},
        {"Kn1 E5-E7", "E7 N"},
        {"go Kn1 to e7", "E7 N"},
        {"Kn1 E7 facing east", "E7 E"},
        {"Kn1 e7 w", "E7 W"},
        {"advance Kn1", "E6 N"},
        {"Kn1 advance 2 squares", "E7 N"},
        {"advance Kn1 to F7", "F7 N"},
        {"Kn1 ahead two", "E7 N"},
        {"move Kn1 2 forward", "E7 N"},
        {"move Kn1 forward to D7", "D7 N"},
        {"move Kn1 forward left", "D6 N"},
        {"Kn1 retreat", "E4 N"},
        {"move Kn1 west 2", "C5 N"},
        {"turn Kn1 right", "E5 E"},
        {"Kn1 turn around", "E5 S"},
        {"Kn1 back, face left", "E4 W"},
        {"move Kn1 to D6 and face south", "D6 S"},
    };
    for (size_t i = 0; i < COUNT_OF(typed); i++) {
        battle("Kn1 E5", "");
        play(typed[i][0]);
        assert_stand("Kn1", typed[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_stand_steps_to_any_square_around_and_keeps_its_facing),
        RUN(a_move_too_far_is_answered_with_the_squares_in_reach),
        RUN(a_move_from_the_wrong_square_is_refused),
        RUN(no_stand_enters_water_another_stand_or_the_edge),
        RUN(no_stand_slips_diagonally_between_two_enemies),
        RUN(cavalry_go_round_a_stand_but_not_through_a_line),
        RUN(entering_rough_ends_a_cavalry_move),
        RUN(light_infantry_move_two_only_away_from_the_nearest_enemy),
        RUN(a_stand_takes_one_move_order_a_turn),
        RUN(each_order_costs_a_move_but_holding_is_free),
        RUN(no_stand_faces_a_corner_and_none_moves_once_gone),
        RUN(a_move_that_changes_nothing_is_taken_with_a_warning),
        RUN(a_unit_goes_forward_back_or_obliquely_by_its_own_facing),
        RUN(a_unit_goes_at_its_slowest_pace),
        RUN(a_unit_touches_edge_to_edge_and_faces_one_way),
        RUN(a_unit_does_not_pivot_sidestep_or_share_a_square),
        RUN(a_wheel_turns_about_the_front_stand_at_that_end),
        RUN(a_wheel_beyond_a_stands_move_costs_two_up_to_a_front_of_four),
        RUN(a_wheel_does_not_jump_a_stand),
        RUN(forming_lines_stands_up_on_the_first_for_one_move),
        RUN(forming_needs_two_stands_close_by_and_room_in_the_line),
        RUN(moves_are_taken_as_people_write_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
