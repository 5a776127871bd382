/* An umpire's changes to a campaign, and what each reader is told of them. */
#include "daemon/home/library.h"
#include "daemon/letters/render.h"
#include "rules/core/referee/edit.h"
#include "tests/support/campaign.h"
#include "tests/support/edits.h"

#include <stdio.h>

static const Position *start(void)
{
    return realm(both(army("Douglas", "Bute", 3, ""), army("Black Agnes", "Ayr", 1, "")),
                 both(army("Percy", "Perth", 2, ""), army("Clifford", "Fife", 2, "")), "",
                 "'Fife': {'castle': true}, 'blue': {'capital': 'Fife'}");
}

static const Position *edited(const Position *position, const char *line)
{
    Failure failure = {.arena = arena};
    const Position *after = edit_typed(position, line, &failure);
    if (!after)
        fail_msg("%s: %s", line, failure.message);
    return war_reloaded(after);
}

static const char *refusal(const Position *position, const char *line)
{
    Failure failure = {.arena = arena};
    if (edit_typed(position, line, &failure))
        return "accepted";
    return failure.meant ? str_printf(arena, "%s is a slip for %s", failure.slip, failure.meant)
                         : failure.message;
}

static const char *told(Seat seat, const char *line)
{
    View before = referee_view(arena, start(), seat),
         after = referee_view(arena, edited(start(), line), seat);
    Json *changes = edit_changes(arena, &before, &after);
    Renderer renderer = renderer_new(arena, NULL, after, &(Failure){.arena = arena});
    const char *words =
        render_text(&renderer, "office/news:edited", json_pack(arena, "changes:j", changes));
    return json_first(changes) ? str_join(arena, str_words(arena, words, " \n"), " ") : "";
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
    assert_contains(refusal(start(), "PLACE Duglas Perth"), "Duglas is a slip for Douglas");
    assert_contains(refusal(start(), "PLACE Douglas St Andrew"),
                    "St Andrew is a slip for St Andrews");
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
                        "The umpire added Kn9 (knight) to Douglas.");
    assert_string_equal(told(RED, "SET Clifford attacks 5"), "");
    assert_string_equal(told(RED, "REMOVE Pe1"), "");
    assert_string_equal(told(RED, "ADD blue bow Fife"), "");
    assert_string_equal(told(RED, "PLACE Percy St Andrews"),
                        "The umpire took Percy (Blue), last seen at Perth, out of your sight.");
    assert_string_equal(told(BLUE, "REMOVE Clifford"),
                        "The umpire removed Clifford (Blue) from Fife.");
    assert_string_equal(told(SEAT_NOBODY, "PLACE Percy St Andrews"), "");
    assert_string_equal(told(SEAT_NOBODY, "SET Fife holder red"),
                        "The umpire gave Fife, which was Blue's, to Red.");
    assert_string_equal(told(GREEN, "SET red allies blue"),
                        "The umpire set Red's allies to blue; set Blue's allies to red.");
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
    assert_contains(refusal(fighting(), "SET Perth name Scone"),
                    "in the battles, the place \"Perth\"");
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

TEST(an_edit_is_told_in_a_sentence)
{
    assert_string_equal(told(SEAT_UMPIRE, "PLACE Douglas Ayr"),
                        "The umpire moved Douglas from Bute to Ayr.");
    assert_string_equal(told(RED, "SET Douglas attacks 3"),
                        "The umpire changed Douglas's attacks from 2 to 3.");
    assert_string_equal(told(RED, "ADD AREA Skye AT 5 90 LINKS Ayr, Bute"),
                        "The umpire added Skye, next to Ayr and Bute.");
}

TEST(an_area_without_a_point_is_placed_by_its_links)
{
    const Position *position = edited(start(), "SET Ayr x 100");
    position = edited(edited(position, "SET Bute x 200"), "ADD AREA Arran value 2 LINKS Ayr, Bute");
    int x = 0;
    str_to_int(war_field(position, "Arran", "x"), &x);
    assert_in_range(x, 140, 160);
    assert_field(position, "Ayr", "x", "100");
    assert_field(position, "Arran", "value", "2");
}

TEST(the_rule_books_edits_work_on_the_scottish_wars)
{
    Failure failure = {.arena = arena};
    const Position *position =
        library_load_or_file((Library){arena}, "campaign-scotland", NULL, &failure);
    FILE *book = fopen("docs/rules/campaign.md", "r");
    assert_non_null(book);
    int tried = 0;
    for (char row[1024]; fgets(row, sizeof row, book);) {
        Strings cells = str_split(arena, row, '|');
        Strings quoted = str_split(arena, cells.count > 2 ? cells.items[1] : "", '`');
        for (size_t i = 1; i < quoted.count; i += 2) {
            Strings words = str_words(arena, quoted.items[i], " ");
            if (words.count > 1 && str_among(words.items[0], "PLACE REMOVE ADD SET")) {
                edited(position, quoted.items[i]);
                tried++;
            }
        }
    }
    fclose(book);
    assert_in_range(tried, 15, 30);
}

TEST(the_umpire_is_warned_of_a_doubtful_scenario)
{
    const Position *position =
        realm(army("Douglas", "Bute", 1, ""), army("Percy", "Bute", 1, ""), "",
              "'victory': {'capital': true}, 'Ayr': {'x': 7, 'y': 7}, 'Fife': {'x': 7, 'y': 7}");
    const char *report = war_report(position, SEAT_UMPIRE);
    assert_contains(report, "Ayr and Fife have the same x and y");
    assert_contains(report, "but red has no capital");
    assert_contains(report, "Douglas and Percy are enemies and begin in one area");
    assert_lacks(war_report(position, RED), "Warning");
    assert_lacks(war_report(start(), SEAT_UMPIRE), "Warning");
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
        RUN(an_edit_is_told_in_a_sentence),
        RUN(an_area_without_a_point_is_placed_by_its_links),
        RUN(the_rule_books_edits_work_on_the_scottish_wars),
        RUN(the_umpire_is_warned_of_a_doubtful_scenario),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
