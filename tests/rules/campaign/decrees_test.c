/* What an umpire rules in his own words: wider effects, what lasts or repeats, and who is told. */
#include "rules/core/language/language.h"
#include "tests/support/campaign.h"

#include <string.h>

static const Position *start(const char *edits)
{
    return war_edited(three_armies("ADD TRACK gold START 10"), edits);
}

#define OPEN "ARGUE A truce is sworn BECAUSE it is Christmas ENDARGUE"
#define PLOT "ARGUE SECRETLY Grey is bought BECAUSE he is poor ENDARGUE"

static const Position *won(const Position *position, const char *red, const char *edits,
                           const char *blue)
{
    Ruling ruling = {"red", RATING_AVERAGE, .if_success = str_words(arena, edits, "|")};
    return war_turn(war_rated(arena, position, (Rulings){&ruling, 1, 0}), red, blue, "",
                    "argument=6");
}

#define assert_gold(position, seat, amount)                                                        \
    assert_field(position, seat, "tracks", "{'gold':" #amount "}")

TEST(what_follows_from_a_secret_is_told_with_no_cause)
{
    const Position *position = won(start(""), PLOT,
                                   "SET red gold -4|red pays 1 gold|Percy LOSES STAND|SET Fife "
                                   "value 1|EVERY TURN red pays 1 gold|ON TURN 2 SET red gold -1",
                                   "");
    assert_contains(war_report(position, RED), "Red's gold went from 10 to 6.");
    assert_contains(war_report(position, RED), "Red's gold went from 4 to 3.");
    const char *report = war_report(position, BLUE);
    assert_contains(report, "Percy lost Pe3.");
    assert_contains(report, "Fife's value went from");
    assert_lacks(report, "Red's gold");
    assert_lacks(report, "The umpire");
    assert_lacks(report, "argument of turn");
    assert_lacks(war_seen_by(position, BLUE), "decreed");
    assert_lacks(war_seen_by(position, SEAT_NOBODY), "comes_about");
    assert_lacks(war_report(war_passed(position), BLUE), "Red's gold");
}

TEST(quietly_hides_the_cause_after_an_open_argument_and_on_the_schedule)
{
    const Position *position =
        won(start("ON TURN 2 QUIETLY SET blue gold +1"), OPEN, "QUIETLY SET red gold -4", "");
    assert_lacks(war_report(position, GREEN), "'s gold");
    assert_contains(war_report(position, BLUE), "Blue's gold went from 10 to 11.");
}

TEST(what_only_comes_into_sight_is_not_told_as_an_edit)
{
    const Position *before =
        start("SET Fife castle yes|SET Fife garrison 2 bow|ADD blue ARMY Grey AT Fife 2 pike");
    LIST_EACH (const char *, edit,
               str_words(arena,
                         "red allies with blue|PLACE Douglas St Andrews|SET Fife scouted red|SET "
                         "St Andrews scouted red",
                         "|")) {
        const char *report = war_report(won(before, OPEN, *edit, ""), RED);
        assert_lacks(report, "'s garrison");
        assert_lacks(report, "The umpire added");
        assert_lacks(report, "Percy's");
    }
}

TEST(seats_pay_and_gain)
{
    const Position *position =
        start("EFFECT red pays 4 gold|EFFECT green gains 2 gold|EFFECT red pays blue 9 gold");
    assert_gold(position, "red", 0);
    assert_gold(position, "blue", 16);
    assert_gold(position, "green", 12);
}

TEST(an_effect_falls_on_every_army_that_is_there)
{
    const Position *position =
        start("ON TURN 2 any army in Perth loses a stand|EFFECT all blue armies lose 2 stands");
    position = war_turn(position, "MARCH Douglas TO Perth", "", "", "");
    assert_string_equal(war_stands(position, "Douglas"), "Do1 Do2 Do3");
    assert_string_equal(war_stands(position, "Percy"), "Pe1");
    assert_string_equal(war_stands(position, "Gordon"), "Go1 Go2");
    assert_contains(war_refusal(position, "EFFECT every army in Paris DELAYED"),
                    "EVERY ARMY IN area");
    assert_contains(war_refusal(position, "EFFECT every army in Ayr sulks"), "no effect");
}

TEST(an_income_repeats_until_its_last_turn_and_gives_its_cause)
{
    const Position *position = won(start("ON EVERY TURN blue gains 1 gold"), OPEN,
                                   "SET red gold income +2 until turn 3", "");
    assert_contains(war_report(position, GREEN),
                    "By Red's argument of turn 1, Red's gold went from 10 to 12.");
    position = war_passed(war_passed(war_passed(position)));
    assert_gold(position, "red", 14);
    assert_gold(position, "blue", 14);
    assert_contains(war_refusal(position, "SET red gold income 2"), "INCOME +2");
}

TEST(a_spy_follows_an_army)
{
    const Position *position =
        won(start(""), PLOT, "Percy SCOUTED for two turns", "MARCH Percy TO Fife");
    assert_contains(war_seen_by(position, RED), "Pe3");
    assert_contains(war_seen_by(position = war_passed(position), RED), "Pe3");
    assert_lacks(war_seen_by(war_passed(position), RED), "Pe3");
    assert_contains(
        war_seen_by(
            war_passed(won(start(""), PLOT, "ON TURN 3 Fife SCOUTED", "MARCH Percy TO Fife")), RED),
        "Pe3");
    assert_contains(war_seen_by(war_passed(start("EFFECT Percy SCOUTED FOR green")), GREEN), "Pe3");
}

TEST(a_fact_ends_after_its_last_turn)
{
    const Position *position =
        won(start("FACT Snow lies deep, until turn 2."), OPEN, "UNTIL TURN 2", "");
    assert_contains(war_report(position, BLUE), "Snow lies deep (until turn 2)");
    position = war_passed(position);
    assert_contains(war_report(position, BLUE), "no longer a fact: \"A truce is sworn");
    assert_contains(war_seen_by(position, BLUE), "\"facts\":[]");
}

TEST(a_change_for_a_time_is_undone)
{
    const Position *position =
        start("SET Fife value 7|SET Fife value 0 UNTIL TURN 2|EFFECT Percy BREAK DOWN for 2 "
              "turns|EFFECT red allies with green until turn 2");
    assert_field(position = war_passed(position), "Fife", "value", "0");
    assert_field(position, "Percy", "break", "1");
    assert_field(position, "red", "allies", "['green']");
    assert_field(position = war_passed(position), "Fife", "value", "7");
    assert_field(position, "Percy", "break", "2");
    assert_lacks(war_field(position, "red", "allies"), "green");
    assert_contains(war_refusal(position, "EFFECT red pays 1 gold UNTIL TURN 5"), "EVERY TURN");
    assert_contains(war_refusal(position, "SET red gold +1 UNTIL TURN 5"), "EVERY TURN");
}

TEST(a_ban_holds_until_it_ends)
{
    const Position *position =
        start("ADD SEA Bute TO Fife|EFFECT red CANNOT SAIL UNTIL TURN 2|EFFECT blue cannot move");
    position = war_turn(position, "SAIL Douglas TO Fife", "MARCH Percy TO Perth", "", "");
    assert_field(position, "Percy", "at", "St Andrews");
    assert_field(position = war_passed(position), "Douglas", "at", "Bute");
    assert_field(position, "Percy", "at", "Perth");
    assert_field(war_passed(position), "Douglas", "at", "Fife");
}

TEST(a_meeting_takes_its_toll_before_the_battle)
{
    const Position *position =
        start("WHEN Percy MEETS red Percy LOSES Pe1|WHEN red meets blue red pays 5 gold until turn "
              "1|WHEN blue ENTERS Perth SET blue gold +1");
    position =
        war_turn(war_passed(position), "MARCH Douglas TO Perth", "MARCH Percy TO Perth", "", "");
    assert_string_equal(war_stands(position, "Percy"), "Pe2 Pe3");
    assert_int_equal(war_muster(arena, position, 1).forces[ATTACKER].stands.count +
                         war_muster(arena, position, 1).forces[DEFENDER].stands.count,
                     6);
    assert_field(position, "Douglas", "from", "Bute");
    assert_gold(position, "red", 10);
    assert_gold(position, "blue", 11);
}

TEST(armies_and_areas_defect_and_leaders_die)
{
    const Position *position =
        start("SET Percy leader Hotspur|EFFECT Hotspur is assassinated|EFFECT Fife goes over to "
              "red|EFFECT Gordon defects to red");
    assert_field(position, "Fife", "holder", "red");
    assert_contains(war_seen_by(position, RED), "Go2");
    assert_contains(war_seen_by(position, RED), "fallen_leaders");
}

TEST(everyday_wordings_are_taken)
{
    const Position *position =
        start("EFFECT red gold +2|EFFECT Douglas loses two stands|EFFECT next turn blue pays 1 "
              "gold|ADD SEA Bute TO Fife UNTIL TURN 1");
    assert_gold(position, "red", 12);
    assert_string_equal(war_stands(position, "Douglas"), "Do1 Do2");
    assert_field(position, "Bute", "sea", "['Fife']");
    assert_gold(position = war_passed(position), "blue", 9);
    assert_lacks(war_field(position, "Bute", "sea"), "Fife");
}

TEST(a_refusal_shows_the_nearest_form)
{
    assert_contains(war_refusal(start(""), "EFFECT Percy morale wobbles"), "BREAK UP");
    assert_contains(war_refusal(start(""), "EFFECT Percy gains 1 catapult"), "ADD TROOP");
    assert_contains(war_refusal(start(""), "EFFECT Percy is wounded"), "WOUNDED FOR 2 TURNS");
    assert_contains(war_refusal(start(""), "EFFECT truce between red and blue"), "WHEN seat MEETS");
    assert_contains(war_refusal(start(""), "EFFECT Percy SCOUTED"), "SCOUTED FOR seat");
    assert_contains(war_refusal(start(""), "EFFECT Duglas LOSES STAND"), "did you mean Douglas?");
}

TEST(a_player_delegates_to_the_computer)
{
    assert_string_equal(war_says(start(""), RED, "Delegate all battles to the computer."),
                        "IF MET ALL DELEGATE");
    assert_string_equal(war_says(start(""), RED, "Delegate all my battles to the computer"),
                        "IF MET ALL DELEGATE");
}

TEST(a_last_paragraph_needs_no_endargue)
{
    const Position *position = start("");
    assert_string_equal(
        war_says(position, RED,
                 "HALT Douglas\n\nI argue that it rains, because it is April.\n\nThanks,\nPat"),
        war_says(position, RED,
                 "HALT Douglas\nI argue that it rains, because it is April. ENDARGUE"));
    assert_lacks(war_says(position, RED, "ARGUE It rains\nBECAUSE it is April\n\nASK UMPIRE Why?"),
                 "REFUSED");
    assert_contains(war_says(position, RED, "ARGUE It rains\n\nDouglas marches to Perth"),
                    "has no end");
    assert_contains(war_says(position, RED, "I argue that you were lucky"), "has no end");
#define LONG_LINE "ARGUE The barons of the north rise for the king because they hate the\n"
    assert_lacks(war_says(position, RED, LONG_LINE "new sheriff"), "has no end");
    assert_contains(war_says(position, RED, LONG_LINE "douglas marches to perth"), "has no end");
}

TEST(what_lasts_or_waits_is_written_as_text_and_read_back)
{
    const Position *planned =
        start("FACT Snow lies deep UNTIL TURN 4|EFFECT red CANNOT SAIL UNTIL "
              "TURN 3|SET blue gold INCOME +2|"
              "WHEN Percy MEETS red QUIETLY Percy LOSES STAND UNTIL TURN "
              "5|WHEN red ENTERS Fife FACT Alarm|EFFECT red attacks up in its next battle|"
              "FACT Mud for 2 turns until turn 5|FACT It has been wet for 2 turns");
    assert_contains(scenario_text(arena, planned), "ON EVERY TURN FROM TURN 2 SET blue gold +2");
    const Position *both[] = {planned,
                              won(planned, PLOT, "UNTIL TURN 3|red gains 1 gold every turn", "")};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        const Position *read =
            scenario_parse(arena, scenario_text(arena, both[i]), &(Failure){.arena = arena});
        assert_non_null(read);
        LIST_EACH (const char *, field, str_words(arena, "facts schedule sides", " "))
            assert_string_equal(json_print(arena, json_get(referee_save(arena, read), *field)),
                                json_print(arena, json_get(referee_save(arena, both[i]), *field)));
    }
}

TEST(a_fact_ends_whatever_its_capitals)
{
    LIST_EACH (
        const char *, span,
        str_words(arena, "for 2 turns|for two turns.|For the next 2 Turns|through turn 2", "|")) {
        const Position *position = war_passed(start(str_printf(arena, "FACT A truce %s", *span)));
        assert_contains(war_seen_by(position, RED), "\"A truce\"");
        assert_contains(war_seen_by(war_passed(position), RED), "\"facts\":[]");
    }
    assert_lacks(war_seen_by(start("FACT The king has been ill for two turns"), RED), "\"until\"");
}

TEST(what_follows_from_an_argument_is_told_as_that)
{
    const char *report =
        war_report(won(start(""), OPEN,
                       "Fife defects to red|FACT Bells ring|Douglas BREAK UP|Elgin REVOLT", ""),
                   RED);
    assert_contains(report, "By Red's argument of turn 1, Fife has passed");
    assert_contains(report, "By Red's argument of turn 1, it is now a fact");
    assert_contains(report, "By Red's argument of turn 1, Douglas now has");
    assert_contains(report, "By Red's argument of turn 1, Elgin has risen");
    assert_lacks(report, "The umpire");
    Ruling ruling = {"red", RATING_WEAK, .if_failure = str_words(arena, "red pays 1 gold", "|")};
    const Position *failed =
        war_turn(war_rated(arena, start(""), (Rulings){&ruling, 1, 0}), OPEN, "", "", "argument=1");
    assert_contains(war_report(failed, BLUE), "As Red's argument failed, Red's gold");
}

TEST(the_umpire_is_told_of_a_garrison_once)
{
    const Position *position = won(
        start(
            "SET Fife castle yes|SET Fife garrison 2 bow|PLACE Percy Ayr|PLACE Douglas St Andrews"),
        OPEN, "SET Fife garrison none", "");
    assert_contains(war_report(position, RED), "Fife's garrison went from");
    const char *told = strstr(war_report(position, SEAT_UMPIRE), "Fife's garrison went from");
    assert_non_null(told);
    assert_lacks(told + 1, "Fife's garrison went from");
}

TEST(effects_are_joined_by_and)
{
    const Position *position =
        start("EFFECT Percy loses 1 stand and is delayed|EFFECT Douglas attacks up, moves up and "
              "break up for 1 turn|EFFECT red and green gain 2 gold|EFFECT Gordon defects to red "
              "and loses a stand and blue pays 1 gold");
    assert_string_equal(war_stands(position, "Percy"), "Pe1 Pe2");
    assert_string_equal(war_stands(position, "Gordon"), "Go1");
    assert_field(position, "Douglas", "attacks", "3");
    assert_field(position, "Douglas", "break", "3");
    assert_gold(position, "red", 12);
    assert_gold(position, "green", 12);
    assert_gold(position, "blue", 9);
    position = war_turn(position, "", "MARCH Percy TO Perth", "", "");
    assert_field(position, "Percy", "at", "St Andrews");
    assert_field(position, "Douglas", "attacks", "2");
    assert_field(position, "Douglas", "break", "2");
    assert_contains(war_refusal(position, "EFFECT Percy loses a stand and sulks"), "no effect");
}

TEST(a_subject_may_be_a_possessive_or_a_garrison)
{
    const Position *position =
        start("SET Percy leader Hotspur|SET Elgin garrison 3 bow|EFFECT Hotspur's morale "
              "down|EFFECT Douglas's army gains 1 morale|EFFECT red's gold up 2|EFFECT Elgin "
              "garrison break up|EFFECT the garrison of Elgin loses 2 stands");
    assert_field(position, "Percy", "break", "1");
    assert_field(position, "Douglas", "break", "3");
    assert_gold(position, "red", 12);
    assert_int_equal(str_words(arena, war_stands(position, "Elgin"), " ").count, 1);
    position = start("ADD TRACK morale FOR EACH ARMY START 3|EFFECT Percy's morale down");
    assert_field(position, "Percy", "break", "2");
    assert_field(position, "Percy", "tracks", "{'morale':2}");
}

TEST(a_wounded_leader_comes_back)
{
    LIST_EACH (const char *, words,
               str_words(arena,
                         "Hotspur is wounded for 2 turns|Hotspur out of action until turn 2|SET "
                         "Percy leader NONE until turn 2",
                         "|")) {
        const Position *position = won(start("SET Percy leader Hotspur"), OPEN, *words, "");
        assert_lacks(war_field(position, "Percy", "stands"), "Hotspur");
        assert_contains(war_field(war_passed(position), "Percy", "stands"), "Hotspur");
    }
}

TEST(an_edge_is_for_the_army_that_meets_and_for_that_battle)
{
    LIST_EACH (const char *, words,
               str_words(arena,
                         "when red meets anyone, red attacks up|red attacks up in its next "
                         "battle|Douglas's morale up and attacks up for the next battle",
                         "|")) {
        const Position *position = won(start("ADD red ARMY Grey AT Ayr 6 pike"), OPEN, *words, "");
        assert_field(position, "Douglas", "attacks", "2");
        position = war_turn(position, "MARCH Douglas TO Perth", "MARCH Percy TO Perth", "", "");
        assert_field(position, "Douglas", "attacks", "3");
        assert_field(position, "Grey", "attacks", "2");
        position = war_result(position, RED, "");
        assert_field(position, "Douglas", "attacks", "2");
        assert_field(position, "Douglas", "break", "2");
        assert_lacks(war_seen_by(position, SEAT_UMPIRE), "schedule");
    }
}

TEST(a_player_argues_and_asks_in_his_own_way)
{
    const Position *position = start("");
    LIST_EACH (
        const char *, text,
        str_words(arena,
                  "Argument: it rains\nReasons: it is April|Argument: it rains\n\nReasons:\n- it "
                  "is April\n\nThanks|I argue that it rains because it is April",
                  "|"))
        assert_string_equal(war_says(position, RED, *text),
                            "ARGUE it rains BECAUSE it is April ENDARGUE");
    assert_contains(
        war_says(position, RED, "Argument: it rains\nReasons: it is April\nMARCH Douglas TO Perth"),
        "has no end");
    assert_contains(
        war_says(position, RED,
                 "Argument: it rains\nReasons: it is April\nQuestion for the umpire: why?"),
        "ASK UMPIRE why?");
    assert_contains(war_says(position, RED, "ARGUE that it rains ENDARGUE"), "ARGUE that it rains");
    assert_lacks(war_says(position, RED, "I argue that secretly he digs ENDARGUE"), "SECRETLY");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(what_follows_from_a_secret_is_told_with_no_cause),
        RUN(quietly_hides_the_cause_after_an_open_argument_and_on_the_schedule),
        RUN(what_only_comes_into_sight_is_not_told_as_an_edit),
        RUN(seats_pay_and_gain),
        RUN(an_effect_falls_on_every_army_that_is_there),
        RUN(an_income_repeats_until_its_last_turn_and_gives_its_cause),
        RUN(a_spy_follows_an_army),
        RUN(a_fact_ends_after_its_last_turn),
        RUN(a_change_for_a_time_is_undone),
        RUN(a_ban_holds_until_it_ends),
        RUN(a_meeting_takes_its_toll_before_the_battle),
        RUN(armies_and_areas_defect_and_leaders_die),
        RUN(everyday_wordings_are_taken),
        RUN(a_refusal_shows_the_nearest_form),
        RUN(a_fact_ends_whatever_its_capitals),
        RUN(what_follows_from_an_argument_is_told_as_that),
        RUN(the_umpire_is_told_of_a_garrison_once),
        RUN(effects_are_joined_by_and),
        RUN(a_subject_may_be_a_possessive_or_a_garrison),
        RUN(a_wounded_leader_comes_back),
        RUN(an_edge_is_for_the_army_that_meets_and_for_that_battle),
        RUN(a_player_argues_and_asks_in_his_own_way),
        RUN(a_player_delegates_to_the_computer),
        RUN(a_last_paragraph_needs_no_endargue),
        RUN(what_lasts_or_waits_is_written_as_text_and_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
