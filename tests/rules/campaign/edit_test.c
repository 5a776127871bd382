/* An umpire's changes to a campaign, and what each reader is told of them. */
#include "rules/core/edit.h"
#include "tests/support/campaign.h"

static const Position *start(void)
{
    return realm(both(army("Douglas", "Bute", 3, ""), army("Black Agnes", "Ayr", 1, "")),
                 both(army("Percy", "Perth", 2, ""), army("Clifford", "Fife", 2, "")), "",
                 "'Fife': {'castle': true}, 'blue': {'capital': 'Fife'}");
}

static const Position *attempt(const Position *position, const char *line, Failure *failure)
{
    Strings words = str_words(arena, line, " ");
    const char *verb = *words.items++;
    words.count--;
    if (str_eq(verb, "LOAD"))
        return edit_load(arena, position, line + strlen(verb), failure);
    return (str_eq(verb, "PLACE")    ? edit_place
            : str_eq(verb, "REMOVE") ? edit_remove
            : str_eq(verb, "ADD")    ? edit_add
                                     : edit_set)(arena, position, words, failure);
}

static const Position *edited(const Position *position, const char *line)
{
    Failure failure = {.arena = arena};
    const Position *after = attempt(position, line, &failure);
    if (!after)
        fail_msg("%s: %s", line, failure.message);
    return war_reloaded(after);
}

static const char *refusal(const Position *position, const char *line)
{
    Failure failure = {.arena = arena};
    return attempt(position, line, &failure) ? "accepted" : failure.message;
}

static const char *told(Seat seat, const char *line)
{
    View before = referee_view(arena, start(), seat),
         after = referee_view(arena, edited(start(), line), seat);
    Strings lines = {0};
    JSON_EACH (change, edit_changes(arena, &before, &after)) {
        const char *from = json_get_string(change, "from"), *to = json_get_string(change, "to");
        LIST_PUSH(arena, lines,
                  str_printf(arena, "%s %s: %s -> %s", json_get_string(change, "what"),
                             json_get_string(change, "field"), from ? from : "none",
                             to ? to : "none"));
    }
    return str_join(arena, lines, "; ");
}

TEST(armies_and_stands_are_placed_and_removed)
{
    assert_field(edited(start(), "PLACE black agnes at St. Andrews"), "Black Agnes", "at",
                 "St Andrews");
    const Position *position = edited(start(), "PLACE Bl1 with Douglas");
    assert_string_equal(war_stands(position, "Douglas"), "Do1 Do2 Do3 Bl1");
    assert_field(position, "Black Agnes", "at", "gone");
    assert_string_equal(war_stands(edited(start(), "REMOVE do2"), "Douglas"), "Do1 Do3");
    assert_string_equal(war_stands(edited(start(), "REMOVE Sp201"), "Fife"), "Bw202 Bd203");
    assert_field(edited(start(), "REMOVE Percy"), "Percy", "at", "gone");
    assert_contains(refusal(start(), "PLACE Duglas Perth"), "did you mean Douglas?");
    assert_contains(refusal(start(), "PLACE Douglas St Andrew"), "did you mean St Andrews?");
    assert_contains(refusal(start(), "PLACE Douglas"), "needs an area");
    assert_contains(refusal(start(), "REMOVE Perth"), "REMOVE AREA area");
}

TEST(stands_armies_and_areas_are_added)
{
    assert_string_equal(
        war_stands(edited(start(), "ADD red Kn9 knight to Black Agnes"), "Black Agnes"), "Bl1 Kn9");
    assert_string_equal(war_stands(edited(start(), "ADD green bow Elgin"), "Elgin"), "Bw301");
    assert_string_equal(
        war_stands(edited(start(), "ADD green ARMY Red Comyn AT St Andrews 2 pikes, bow"),
                   "Red Comyn"),
        "Pk301 Pk302 Bw303");
    assert_field(edited(start(), "ADD army green Red Comyn St Andrews bow"), "Red Comyn", "at",
                 "St Andrews");
    const Position *position =
        edited(start(), "ADD AREA St Kilda AT 5, 90 value 2 holder red LINKS Ayr, St Andrews");
    assert_field(position, "St Kilda", "value", "2");
    assert_field(position, "Ayr", "links", "['Bute','St Kilda']");
    assert_field(edited(position, "REMOVE AREA St Kilda"), "Ayr", "links", "['Bute']");
    assert_contains(refusal(start(), "REMOVE AREA Ayr"), "Black Agnes is at Ayr");
    assert_contains(refusal(start(), "ADD red Kn9 knight Percy"), "does not belong to red");
    assert_contains(refusal(start(), "ADD red Pe1 knight Douglas"), "another stand too");
    assert_contains(refusal(start(), "ADD red ARMY Keith AT Ayr"), "at least one stand");
    assert_contains(refusal(start(), "ADD AREA Skye AT 1 2"), "LINKS areas");
}

TEST(a_seat_that_was_added_joins_the_war_when_it_is_given_something)
{
    const Position *position = war_add_seat(arena, start(), "gold", &(Failure){.arena = arena});
    assert_true(referee_owes_orders(edited(position, "SET St Andrews holder gold"), 3));
    assert_true(referee_owes_orders(edited(position, "ADD gold ARMY Keith AT Elgin pike"), 3));
}

TEST(links_and_alliances_change_at_both_ends)
{
    const Position *position = edited(start(), "SET Ayr links St Andrews and Franche-Comte");
    assert_field(position, "Bute", "links", "['Perth']");
    assert_field(position, "St Andrews", "links", "['Ayr','Perth','Fife']");
    position = edited(edited(position, "SET Ayr links DROP St Andrews"), "SET Ayr links ADD Elgin");
    assert_field(position, "Ayr", "links", "['Franche-Comté','Elgin']");
    assert_contains(refusal(start(), "SET Fife links none"), "no chain of links leads to Fife");
    position = edited(start(), "SET red allies blue, green");
    assert_field(position, "green", "allies", "['red']");
    assert_field(edited(position, "SET green allies none"), "red", "allies", "['blue']");
}

TEST(any_field_can_be_set)
{
    assert_field(edited(start(), "SET Black Agnes attacks to 4"), "Black Agnes", "attacks", "4");
    assert_field(edited(start(), "SET Douglas march St Andrews"), "Douglas", "march",
                 "['St Andrews']");
    assert_field(edited(start(), "SET Fife break 3"), "Fife", "break", "3");
    assert_field(edited(start(), "SET red capital St Andrews"), "red", "capital", "St Andrews");
    assert_field(edited(start(), "SET red troops knight, bow"), "red", "troops",
                 "['knight','bow']");
    assert_field(edited(start(), "SET Fife name East Neuk"), "Clifford", "at", "East Neuk");
    assert_contains(war_field(edited(start(), "SET Percy seat green"), "green", "armies"), "Percy");
    assert_field(edited(start(), "SET GAME victory.areas 5"), "game", "victory", "{'areas':5}");
    assert_contains(war_field(edited(start(), "SET TABLE levy.every 2"), "game", "tables"),
                    "'every':2");
    assert_string_equal(war_stands(edited(start(), "SET Fife holder red"), "Fife"), "");
    assert_string_equal(war_stands(edited(start(), "SET Fife castle no"), "Fife"), "");
    assert_string_equal(war_stands(edited(start(), "SET Fife garrison 2 bow"), "Fife"),
                        "Bw204 Bw205");
    assert_field(edited(start(), "SET blue raised 0"), "blue", "raised", "3");
    assert_contains(refusal(start(), "SET Douglas atacks 4"), "did you mean \"attacks\"?");
    assert_contains(refusal(start(), "SET Douglas"), "field value");
}

TEST(a_reader_is_told_only_of_what_he_can_see)
{
    assert_string_equal(told(RED, "ADD red Kn9 knight Douglas"),
                        "Douglas stand Kn9: none -> knight");
    assert_string_equal(told(RED, "SET Clifford attacks 5"), "");
    assert_string_equal(told(RED, "REMOVE Pe1"), "");
    assert_string_equal(told(RED, "ADD blue bow Fife"), "");
    assert_string_equal(told(RED, "PLACE Percy St Andrews"),
                        "Percy size: small -> none; Percy seen at: Perth -> none");
    assert_string_equal(told(BLUE, "REMOVE Clifford"),
                        "Clifford at: Fife -> none; Clifford stands: Cl1 Cl2 -> none");
    assert_string_equal(told(SEAT_NOBODY, "PLACE Percy St Andrews"), "");
    assert_string_equal(told(SEAT_NOBODY, "SET Fife holder red"), "Fife holder: blue -> red");
    assert_string_equal(told(GREEN, "SET red allies blue"),
                        "red allies: none -> blue; blue allies: none -> red");
}

static const Position *fighting(void)
{
    return war_turn(start(), "Douglas to Perth", "", "", "");
}

TEST(an_edit_cannot_touch_an_open_battle)
{
    static const char *const lines[] = {"SET GAME battles []", "SET GAME battles.1.place Ayr",
                                        "SET GAME battles.1.defender.commander green"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_contains(refusal(fighting(), lines[i]), "open battles must stay as they are");
    assert_contains(refusal(fighting(), "SET Perth name Scone"), "battles[0].place");
    assert_contains(refusal(fighting(), "SET TABLE battles.ritter.quiet_turns many"),
                    "quiet_turns");
    const char *load =
        str_printf(arena, "LOAD %s", json_print(arena, referee_save(arena, fighting())));
    assert_contains(refusal(war_result(fighting(), RED, ""), load),
                    "open battles must stay as they are");
}

TEST(a_loaded_map_keeps_the_battles_and_may_not_be_a_view)
{
    const Json *map = realm_json("", "", "", "'Fife': {'castle': true}");
    const Position *position =
        edited(fighting(), str_printf(arena, "LOAD %s", json_print(arena, map)));
    assert_string_equal(war_stands(position, "Fife"), "Sp204 Bw205 Bd206");
    assert_int_equal(referee_waiting(arena, war_result(position, RED, "Pe1")).count, 3);
    const Json *view = referee_save(arena, referee_view(arena, start(), RED).position);
    assert_contains(refusal(start(), str_printf(arena, "LOAD %s", json_print(arena, view))),
                    "one seat's view");
}

TEST(a_battle_ends_soundly_whatever_became_of_its_armies)
{
    const Position *position = edited(edited(fighting(), "REMOVE Percy"), "PLACE Do1 Black Agnes");
    assert_int_equal(position->rules->war->muster(arena, position, 1).forces[DEFENDER].stands.count,
                     2);
    position = war_result(position, BLUE, "Pe1 Do1");
    assert_string_equal(war_stands(position, "Black Agnes"), "Bl1");
    assert_field(position, "Douglas", "at", "Bute");
    position = war_result(edited(fighting(), "PLACE Percy Fife"), RED, "Pe2");
    assert_field(position, "Percy", "at", "Fife");
    assert_string_equal(war_stands(position, "Percy"), "Pe1");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(armies_and_stands_are_placed_and_removed),
        RUN(stands_armies_and_areas_are_added),
        RUN(a_seat_that_was_added_joins_the_war_when_it_is_given_something),
        RUN(links_and_alliances_change_at_both_ends),
        RUN(any_field_can_be_set),
        RUN(a_reader_is_told_only_of_what_he_can_see),
        RUN(an_edit_cannot_touch_an_open_battle),
        RUN(a_loaded_map_keeps_the_battles_and_may_not_be_a_view),
        RUN(a_battle_ends_soundly_whatever_became_of_its_armies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
