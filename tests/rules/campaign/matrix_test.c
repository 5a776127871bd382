/* Secret, saving and counter-arguments, projects, the debate, and what the umpire says follows. */
#include "tests/support/campaign.h"

static Strings lines(const char *text)
{
    return str_words(arena, text, "|");
}

static const Position *ruled(const Position *position, const char *red, Ruling ruling,
                             const char *rolls)
{
    return war_turn(war_rated(arena, position, (Rulings){&ruling, 1, 0}), red, "", "", rolls);
}

#define BRIBE                                                                                      \
    "ARGUE The steward takes a bribe BECAUSE he is greedy EFFECT Douglas MOVES UP ENDARGUE"
#define PLOT "ARGUE SECRETLY A tunnel is dug BECAUSE the ground is soft ENDARGUE"

TEST(what_the_umpire_says_follows_takes_hold_before_the_marches)
{
    Ruling ruling = {"red", RATING_AVERAGE,
                     .if_success = lines("PLACE Douglas Franche-Comté|Percy DELAYED"),
                     .if_failure = lines("REMOVE Douglas|FACT FOR blue Red tried bribery")};
    const char *orders = BRIBE "\nMARCH Douglas TO Perth";
    const Position *won = ruled(three_armies(""), orders, ruling, "argument=4");
    assert_contains(war_report(won, RED),
                    "By Red's argument of turn 1, Douglas is now at Franche-Comté.");
    assert_contains(war_report(won, RED), "marched from Franche-Comté to Perth");
    assert_field(won, "Douglas", "moves", "4");
    const Position *lost = ruled(three_armies(""), orders, ruling, "argument=3");
    assert_contains(war_report(lost, RED), "Events overtook");
    assert_contains(war_report(lost, BLUE), "Red tried bribery");
    assert_lacks(war_seen_by(lost, GREEN), "Red tried bribery");
    assert_lacks(war_seen_by(lost, GREEN), "removed");
}

TEST(no_area_goes_in_the_middle_of_a_turn)
{
    EditRefusal refusal = {.failure.arena = arena};
    assert_null(war_foresee(arena, three_armies(""), RED, "SET Perth name Scone", &refusal));
    assert_string_equal(refusal.failure.message, "area_must_stay");
}

TEST(the_umpire_replaces_an_effect_without_publishing_his_own)
{
    const Position *position = ruled(three_armies(""), BRIBE,
                                     (Ruling){"red", .effect = "Gordon LOSES STAND"}, "argument=6");
    assert_field(position, "Douglas", "moves", "3");
    assert_string_equal(war_stands(position, "Gordon"), "Go1");
    assert_lacks(war_seen_by(position, RED), "Gordon");
}

TEST(a_vetoed_arguments_words_are_in_no_view)
{
    const Position *position = ruled(three_armies(""), BRIBE, (Ruling){"red", RATING_VETOED}, "");
    assert_lacks(war_seen_by(position, SEAT_UMPIRE), "bribe");
}

TEST(others_learn_only_that_a_secret_argument_was_made)
{
    const Position *position = war_turn(three_armies(""), PLOT, "", "", "argument=6");
    assert_contains(war_report(position, RED), "Red argued in secret: A tunnel is dug");
    assert_contains(war_report(position, BLUE), "Red made a secret argument.");
    assert_string_equal(war_seen_by(position, BLUE),
                        war_seen_by(war_turn(three_armies(""), "Argue secretly: It rains ENDARGUE",
                                             "", "", "argument=1"),
                                    BLUE));
    assert_contains(war_says(position, RED, PLOT), "a seat has 1 in this war");
}

TEST(a_secret_comes_out_when_it_is_revealed_or_the_war_ends)
{
    const Position *position =
        war_turn(three_armies("SET GAME last_turn 3"), PLOT, "", "", "argument=6");
    assert_contains(war_report(war_turn(position, "Reveal my secret argument", "", "", ""), BLUE),
                    "in turn 1 Red argued in secret, and with success: A tunnel is dug");
    assert_contains(war_seen_by(war_edited(position, "REVEAL red"), BLUE), "tunnel");
    assert_lacks(war_seen_by(war_passed(position), BLUE), "tunnel");
    assert_contains(war_report(war_passed(war_passed(position)), BLUE),
                    "Because the ground is soft");
    assert_contains(war_says(position, BLUE, "REVEAL ARGUMENT"), "no secret argument");
}

TEST(engles_own_form_is_read)
{
    const char *meant = "ARGUE Douglas raids. And so: The north burns BECAUSE It is dry BECAUSE He "
                        "knows the way ENDARGUE\nHALT Douglas";
    assert_string_equal(war_says(three_armies(""), RED,
                                 "Action: Douglas raids.\nResult: The north burns\nReasons:\n"
                                 "1. It is dry\n2. He knows the way\n\nHALT Douglas"),
                        meant);
    assert_string_equal(
        war_says(three_armies(""), RED,
                 "ARGUE\nACTION: Douglas raids.\nRESULT: The north burns\n"
                 "Reason 1: It is dry\nReason 2: He knows the way\nENDARGUE\nHALT Douglas"),
        meant);
    assert_string_equal(
        war_says(three_armies(""), RED,
                 "ARGUE SECRETLY\nAction: He drills\nResult: Douglas attacks up\n"
                 "Reasons: he has time\nENDARGUE"),
        "ARGUE SECRETLY He drills BECAUSE he has time EFFECT Douglas ATTACKS UP ENDARGUE");
}

TEST(a_question_for_the_umpire_is_kept_as_it_was_typed)
{
    assert_string_equal(
        war_says(three_armies(""), RED, "- Ask the umpire: may I split Douglas as Moray; or not?"),
        "ASK UMPIRE may I split Douglas as Moray; or not?");
    assert_contains(war_says(three_armies(""), RED, "ASK UMPIRE"), "Put your words after");
}

TEST(a_project_takes_hold_with_its_last_success)
{
    const Position *position = ruled(
        three_armies(""), BRIBE,
        (Ruling){"red", RATING_STRONG, .project = 3, .if_success = lines("SET Bute castle yes")},
        "argument=6");
    assert_contains(war_report(position, BLUE), "That is 1 of the 3 successes");
    assert_lacks(war_seen_by(position, RED), "SET Bute");
    position = war_turn(position, BRIBE, "", "", "argument=1");
    position = war_turn(position, BRIBE, "", "", "argument=6");
    assert_field(position, "Douglas", "moves", "3");
    position = ruled(position, "ARGUE More is paid ENDARGUE",
                     (Ruling){"red", .project = PROJECT_GOES_ON}, "argument=6");
    assert_field(position, "Douglas", "moves", "4");
    assert_field(position, "Bute", "castle", "true");
    assert_lacks(war_seen_by(position, SEAT_UMPIRE), "pending");
}

TEST(a_victim_has_a_turn_to_make_a_saving_argument)
{
    const char *defence = "ARGUE DEFENSIVELY The guards wake ENDARGUE\nARGUE It rains ENDARGUE";
    assert_contains(war_says(three_armies(""), BLUE, defence), "No argument hangs over you");
    const Position *position =
        ruled(three_armies(""), BRIBE,
              (Ruling){"red", RATING_STRONG, .victim = "blue", .if_success = lines("REMOVE Percy")},
              "argument=6");
    assert_contains(war_report(position, BLUE), "This hangs over you: \"The steward takes a bribe");
    assert_field(war_turn(position, "", defence, "", "saving=6"), "Percy", "at", "St Andrews");
    assert_field(war_turn(position, "", defence, "", "saving=1"), "Percy", "at", "gone");
    assert_field(war_passed(position), "Percy", "at", "gone");
    View view = referee_view(arena, position, BLUE);
    assert_contains(str_join(arena,
                             orders_texts(arena, computer_orders(arena, &view, LEVEL_BOT, "seed")),
                             "\n"),
                    "ARGUE DEFENSIVELY");
}

TEST(a_counter_argument_is_rolled_off_against_the_one_that_it_answers)
{
    Ruling ruling = {"blue:counter",
                     .counter = {BLUE, "The steward is hanged", .effect = "Percy BREAK UP",
                                 RATING_WEAK, ARGUMENT_COUNTER, "red"}};
    const Position *position = ruled(three_armies(""), BRIBE, ruling, "argument=6,1 counter=5,6");
    assert_field(position, "Douglas", "moves", "3");
    assert_field(position, "Percy", "break", "3");
    assert_contains(war_report(position, GREEN), "Blue countered Red: The steward is hanged");
}

static int debated(const char *votes, const char *voices)
{
    Ruling ruling = {0};
    for (; *votes; votes++)
        LIST_PUSH(arena, ruling.votes, (Rating)(*votes - '0'));
    for (; *voices; voices++)
        LIST_PUSH(arena, ruling.voices, (Voice){"blue", *voices == '+', "so"});
    return (int)argument_debated_rating(&(Argument){.rating = RATING_WEAK}, &ruling);
}

TEST(the_median_rating_stands_and_voices_tell_only_without_one)
{
    assert_int_equal(debated("626", "+"), 6);
    assert_int_equal(debated("263", ""), 3);
    assert_int_equal(debated("23", ""), 3);
    assert_int_equal(debated("56", ""), 5);
    assert_int_equal(debated("26", ""), 4);
    assert_int_equal(debated("", "++-"), 4);
    assert_int_equal(debated("", "--"), 6);
    assert_int_equal(debated("", "+-"), 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(what_the_umpire_says_follows_takes_hold_before_the_marches),
        RUN(no_area_goes_in_the_middle_of_a_turn),
        RUN(the_umpire_replaces_an_effect_without_publishing_his_own),
        RUN(a_vetoed_arguments_words_are_in_no_view),
        RUN(others_learn_only_that_a_secret_argument_was_made),
        RUN(a_secret_comes_out_when_it_is_revealed_or_the_war_ends),
        RUN(engles_own_form_is_read),
        RUN(a_question_for_the_umpire_is_kept_as_it_was_typed),
        RUN(a_project_takes_hold_with_its_last_success),
        RUN(a_victim_has_a_turn_to_make_a_saving_argument),
        RUN(a_counter_argument_is_rolled_off_against_the_one_that_it_answers),
        RUN(the_median_rating_stands_and_voices_tell_only_without_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
