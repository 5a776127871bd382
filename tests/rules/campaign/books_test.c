/* The umpire's own books: tracks, seasons, facts, briefings, his schedule, and leaders. */
#include "rules/core/referee/edit.h"
#include "tests/support/campaign.h"

TEST(a_track_starts_earns_and_is_set)
{
    const Position *position = three_armies("ADD TRACK gold START 10 INCOME 1 PER VALUE");
    assert_field(position, "red", "tracks", "{'gold':10}");
    position = war_passed(position);
    assert_field(position, "red", "tracks", "{'gold':18}");
    assert_contains(war_report(position, RED), "You have gold 18.");
    assert_field(war_edited(position, "SET red gold 3"), "red", "tracks", "{'gold':3}");
    assert_field(war_edited(position, "set Red Gold +3"), "red", "tracks", "{'gold':21}");
    assert_field(war_edited(position, "SET red gold -30"), "red", "tracks", "{'gold':0}");
    assert_field(war_edited(position, "SET red tracks.gold 4"), "red", "tracks", "{'gold':4}");
    assert_field(war_edited(position, "REMOVE TRACK gold"), "red", "tracks", "none");
}

TEST(a_track_may_be_of_each_army_or_area_or_of_the_game)
{
    const Position *position = war_passed(three_armies(
        "ADD TRACK supply FOR EACH ARMY START 9 INCOME -1 PER STAND|"
        "ADD TRACK unrest for each area, most 5|ADD TRACK plague FOR THE GAME INCOME 2|"
        "SET Perth unrest 4|SET GAME plague 1|SET plague +1"));
    assert_field(position, "Douglas", "tracks", "{'supply':5}");
    assert_field(position, "Perth", "tracks", "{'unrest':4}");
    assert_contains(war_report(position, BLUE), "The game has plague 4.");
    position = war_turn(position, "SPLIT Douglas Do1 AS Moray", "", "", "");
    assert_field(position, "Moray", "tracks", "{'supply':4}");
    assert_contains(war_refusal(position, "SET red supply 3"), "supply is kept for each army");
    assert_contains(war_refusal(position, "SET Perth unrest 6"), "5");
}

TEST(a_bad_track_is_refused_with_its_cause)
{
    const Position *position = three_armies("ADD TRACK gold");
    assert_contains(war_refusal(position, "ADD TRACK gold"), "another track");
    assert_contains(war_refusal(position, "ADD TRACK value"), "cannot be called value");
    assert_contains(war_refusal(position, "ADD TRACK perth"), "cannot be called perth");
    assert_contains(war_refusal(position, "ADD TRACK fame strat 3"), "\"strat\" does not fit");
    assert_contains(war_refusal(position, "ADD TRACK fame ARMY COST 1"), "each seat has");
    assert_contains(war_refusal(position, "SET TRACK fame start 1"), "no track called fame");
}

TEST(a_secret_track_is_seen_only_by_its_owner)
{
    const Position *position = three_armies("ADD TRACK gold SECRET START 71|SET blue gold 83|"
                                            "ADD TRACK doom FOR THE GAME SECRET");
    assert_contains(war_seen_by(position, RED), "\"gold\":71");
    assert_lacks(war_seen_by(position, RED), "83");
    assert_lacks(war_seen_by(position, RED), "doom");
    war_reloaded(referee_view(arena, position, RED).position);
}

TEST(a_track_pays_for_levies)
{
    const Position *position =
        three_armies("ADD TRACK gold START 5 COST 2|SET red levies 4|PLACE Douglas Ayr");
    assert_contains(war_says(position, RED, "LEVY Douglas 3 PIKE"),
                    "Each stand costs 2 gold, and you have 5.");
    assert_field(war_turn(position, "LEVY Douglas 2 PIKE", "", "", ""), "red", "tracks",
                 "{'gold':1}");
}

TEST(a_secret_track_counts_towards_victory_only_at_the_end)
{
    const Position *position = three_armies("ADD TRACK fame SECRET VICTORY 2|SET blue fame 20");
    assert_contains(war_report(position, BLUE), "Blue (you): value 3");
    assert_int_equal(war_passed(war_edited(position, "SET GAME last_turn 1"))->winner, BLUE);
}

TEST(an_effect_changes_a_track_within_the_limits_of_an_unrated_argument)
{
    const Position *position = three_armies("ADD TRACK gold START 10");
    const char *tax = "ARGUE A tax BECAUSE of war EFFECT %s ENDARGUE";
    assert_field(
        war_turn(position, str_printf(arena, tax, "red gains 2 gold"), "", "", "argument=6"), "red",
        "tracks", "{'gold':12}");
    assert_field(war_turn(position, str_printf(arena, tax, "blue gold down"), "", "", "argument=6"),
                 "blue", "tracks", "{'gold':9}");
    assert_field(
        war_turn(position, str_printf(arena, tax, "red gold up by 3"), "", "", "argument=6"), "red",
        "tracks", "{'gold':10}");
    assert_contains(war_says(position, RED, str_printf(arena, tax, "Douglas gold UP")),
                    "Gold is kept for each seat");
}

TEST(winter_stops_all_but_a_forced_march)
{
    const Position *position = three_armies(
        "SET GAME seasons Winter, High Summer|SET SEASON winter slow 1|SET GAME year 1306");
    assert_contains(war_report(position, RED), "It is Winter 1306");
    assert_field(war_turn(position, "MARCH Douglas TO Ayr FORCED", "", "", ""), "Douglas", "tired",
                 "true");
    position = war_turn(position, "MARCH Douglas TO Ayr", "", "", "");
    assert_field(position, "Douglas", "at", "Bute");
    assert_contains(war_report(position, RED), "It is High Summer 1306.");
    position = war_passed(position);
    assert_field(position, "Douglas", "at", "Ayr");
    assert_contains(war_report(position, RED), "It is Winter 1307");
}

TEST(facts_and_briefings_reach_only_those_whom_they_are_for)
{
    const Position *position =
        three_armies("FACT The king is ill|FACT FOR red and green: A tunnel runs under Fife|"
                     "FACT FOR blue, Red is bankrupt|BRIEF blue Take Elgin");
    assert_contains(war_seen_by(position, SEAT_NOBODY), "The king is ill");
    assert_contains(war_seen_by(position, GREEN),
                    "\"claim\":\"A tunnel runs under Fife\",\"for\":[\"green\"]");
    assert_lacks(war_seen_by(position, BLUE), "tunnel");
    assert_contains(war_seen_by(position, BLUE), "Red is bankrupt");
    assert_lacks(war_seen_by(position, RED), "bankrupt");
    assert_contains(war_seen_by(position, BLUE), "Take Elgin");
    assert_lacks(war_seen_by(position, RED), "Take Elgin");
    assert_contains(war_seen_by(war_edited(position, "REVEAL FACT tunnel"), BLUE), "tunnel");
    assert_lacks(war_seen_by(war_edited(position, "REMOVE FACT king is ill"), BLUE), "king");
    assert_contains(war_refusal(position, "REMOVE FACT is"), "2 facts have");
    assert_contains(war_refusal(position, "FACT FOR bleu It is a secret"), "bleu is not a seat");
}

TEST(the_schedule_is_kept_as_a_turn_opens_and_is_hidden_until_then)
{
    const Position *position =
        three_armies("ON TURN 3 ADD blue ARMY Flemings AT Fife 3 pike|"
                     "ON TURN 3: SET Flemings attacks 4|ON TURN 2 BRIEF red Beware");
    assert_lacks(war_seen_by(position, BLUE), "Flemings");
    position = war_passed(position);
    assert_contains(war_report(position, RED), "Word comes to Red: \"Beware\"");
    assert_field(position, "Flemings", "at", "gone");
    position = war_passed(position);
    assert_field(position, "Flemings", "attacks", "4");
    assert_contains(war_report(position, BLUE),
                    "As the turn opens, Flemings (Blue) has appeared at Fife");
    assert_lacks(war_seen_by(position, RED), "Flemings");
}

TEST(a_new_allys_armies_are_sighted_and_not_added)
{
    const Position *position = war_passed(three_armies("ON TURN 2 SET red allies ADD green"));
    assert_contains(war_report(position, RED), "Gordon (Green) has come into sight at Elgin");
}

TEST(what_waits_for_an_area_happens_once_it_is_held)
{
    const Position *position =
        war_passed(three_armies("WHEN red HOLDS Perth FACT The treasure is found."));
    assert_lacks(war_seen_by(position, RED), "treasure");
    position = war_turn(position, "MARCH Douglas TO Perth", "", "", "");
    assert_contains(war_report(position, GREEN), "It is now a fact: \"The treasure is found.\"");
    assert_null(war_event(war_passed(position), "comes_about"));
}

TEST(a_scheduled_edit_is_checked_when_it_is_given_and_may_lapse)
{
    const Position *position = three_armies("ON TURN 2 Percy LOSES STAND");
    assert_contains(war_refusal(position, "ON TURN 5 PLACE Duglas Fife"), "Duglas is not");
    assert_contains(war_refusal(position, "ON TURN 50 FACT Late"), "ends with turn 30");
    assert_contains(war_refusal(position, "WHEN Nemo FALLS FACT Woe"), "no leader called Nemo");
    assert_contains(war_refusal(position, "ON TURN 3 ON TURN 4 FACT So"), "not another");
    assert_string_equal(war_stands(war_passed(position), "Percy"), "Pe1 Pe2");
    assert_string_equal(war_stands(war_passed(war_edited(position, "REMOVE SCHEDULE 1")), "Percy"),
                        "Pe1 Pe2 Pe3");
    position = war_passed(war_edited(position, "REMOVE Percy"));
    assert_non_null(war_event(position, "decree_lapses"));
    assert_lacks(war_seen_by(position, BLUE), "LOSES");
}

TEST(a_scenarios_general_is_the_man_whose_name_the_army_has)
{
    const Position *position =
        realm("{'name': 'Bruce', 'at': 'Ayr', 'stands': ['pike', 'general']}",
              "{'name': 'Host', 'at': 'Fife', 'leader': '', 'stands': ['general']}", "", "");
    assert_contains(war_field(position, "Bruce", "stands"), "'type':'general','leader':'Bruce'");
    assert_lacks(war_field(war_reloaded(position), "Host", "stands"), "leader");
}

static const Position *beaten(Seat winner)
{
    const Position *position =
        three_armies("ADD TRACK gold START 10|SET Douglas leader Black James|"
                     "WHEN Black James FALLS FACT The Borders mourn");
    return war_result(war_turn(position, "MARCH Douglas TO Perth", "MARCH Percy TO Perth", "", ""),
                      winner, "Do1");
}

TEST(a_leader_who_falls_is_killed_in_victory_and_captured_in_defeat)
{
    assert_contains(war_report(beaten(RED), GREEN), "Black James (Red) was killed.");
    assert_contains(war_report(beaten(BLUE), GREEN),
                    "Black James (Red) was taken captive by Blue.");
    assert_contains(war_report(beaten(BLUE), GREEN), "The Borders mourn");
    assert_contains(
        war_seen_by(war_edited(beaten(RED), "SET LEADER Black James CAPTURED BY blue"), RED),
        "\"captor\":\"blue\"");
    assert_contains(
        war_field(war_edited(beaten(RED), "SET LEADER black james FREE"), "Douglas", "stands"),
        "Black James");
}

TEST(a_captive_is_ransomed_at_his_captors_price)
{
    const Position *position = beaten(BLUE);
    assert_contains(war_says(position, RED, "RANSOM Black James"), "No ransom has been named");
    assert_contains(war_says(position, RED, "RELEASE Black James"), "is not your captive");
    position = war_turn(position, "", "Release Black James for 6 gold", "", "");
    assert_contains(war_says(position, BLUE, "RELEASE Black James FOR 7 gold"), "not raise it");
    assert_contains(war_says(war_edited(position, "SET red gold 5"), RED, "RANSOM Black James"),
                    "That costs 6 gold, and you have 5.");
    position = war_turn(position, "RANSOM Black James", "", "", "");
    assert_field(position, "red", "tracks", "{'gold':4}");
    assert_field(position, "blue", "tracks", "{'gold':16}");
    assert_contains(war_field(position, "Douglas", "stands"),
                    "'type':'general','leader':'Black James'");
}

TEST(edits_that_are_lawful_only_together_are_made_together)
{
    Edit edits[3];
    assert_true(edit_read(arena, "SET Bute links DROP Ayr", &edits[0]));
    assert_true(edit_read(arena, "SET Ayr sea Fife", &edits[1]));
    assert_true(edit_read(arena, "SET Ayr value 1", &edits[2]));
    size_t taken = 0;
    EditRefusal refusal = {.failure.arena = arena};
    assert_null(
        edit_apply_together(arena, three_armies(""), (Edits){edits, 1, 0}, &taken, &refusal));
    assert_contains(refusal.failure.message, "no chain of links");
    assert_field(
        edit_apply_together(arena, three_armies(""), (Edits){edits, 3, 0}, &taken, &refusal),
        "Fife", "sea", "['Ayr']");
    assert_int_equal(taken, 2);
}

TEST(an_edit_that_brings_enemies_together_opens_a_battle_that_closes_no_turn)
{
    const Position *before = three_armies("ADD TRACK gold INCOME 1");
    assert_null(war_engage(arena, before, war_edited(before, "PLACE Douglas Perth")));
    const Position *position =
        war_reloaded(war_engage(arena, before, war_edited(before, "PLACE Douglas St Andrews")));
    assert_int_equal(war_engagements(arena, position).items[0].seats[ATTACKER], RED);
    position = war_result(position, RED, "Pe1");
    assert_int_equal(position->turn, 1);
    assert_field(position, "Percy", "at", "Fife");
    assert_field(position, "red", "tracks", "{'gold':0}");
    assert_true(referee_owes_orders(position, RED));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_track_starts_earns_and_is_set),
        RUN(a_track_may_be_of_each_army_or_area_or_of_the_game),
        RUN(a_bad_track_is_refused_with_its_cause),
        RUN(a_secret_track_is_seen_only_by_its_owner),
        RUN(a_track_pays_for_levies),
        RUN(a_secret_track_counts_towards_victory_only_at_the_end),
        RUN(an_effect_changes_a_track_within_the_limits_of_an_unrated_argument),
        RUN(winter_stops_all_but_a_forced_march),
        RUN(facts_and_briefings_reach_only_those_whom_they_are_for),
        RUN(the_schedule_is_kept_as_a_turn_opens_and_is_hidden_until_then),
        RUN(a_new_allys_armies_are_sighted_and_not_added),
        RUN(what_waits_for_an_area_happens_once_it_is_held),
        RUN(a_scheduled_edit_is_checked_when_it_is_given_and_may_lapse),
        RUN(a_scenarios_general_is_the_man_whose_name_the_army_has),
        RUN(a_leader_who_falls_is_killed_in_victory_and_captured_in_defeat),
        RUN(a_captive_is_ransomed_at_his_captors_price),
        RUN(edits_that_are_lawful_only_together_are_made_together),
        RUN(an_edit_that_brings_enemies_together_opens_a_battle_that_closes_no_turn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
