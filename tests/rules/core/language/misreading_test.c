/* A line is read as it was meant, or refused with the cause, both in a file and by mail. */
#include "tests/support/campaign.h"
#include "tests/support/edits.h"
#include "tests/support/language.h"

#define SICILY                                                                                     \
    "NEW CAMPAIGN Sicily\nADD SEAT greeks, carthage, rome\nADD TRACK glory\n"                      \
    "ADD AREA Enna AT 1 1 value 2 LINKS Etna\nADD AREA Etna AT 90 90 LINKS Gela\n"                 \
    "ADD AREA Gela AT 200 0\nADD greeks ARMY Gelon AT Enna 2 spear\n"
#define FORD "NEW BATTLE ritter Ford\nADD red ARMY 4 pike\nADD blue ARMY 4 bow\n"

static const Position *filed(const char *start, const char *lines)
{
    return scenario_of(str_printf(arena, "%s%s", start, lines));
}

static const Position *mailed(const char *start, const char *lines)
{
    const Position *position = scenario_of(start);
    LIST_EACH (const char *, line, str_split(arena, lines, '\n')) {
        Failure failure = {.arena = arena};
        if (!(position = edit_typed(position, *line, &failure)))
            fail_msg("%s: %s", *line, failure.message);
    }
    return position;
}

static void assert_means(const char *start, const char *typed, const char *meant)
{
    assert_string_equal(written_back(filed(start, typed)), written_back(filed(start, meant)));
    assert_string_equal(written_back(mailed(start, typed)), written_back(mailed(start, meant)));
}

static void assert_refused(const char *start, const char *typed, const char *cause)
{
    Failure failure = {.arena = arena};
    if (edit_typed(scenario_of(start), typed, &failure))
        fail_msg("%s: accepted", typed);
    const char *answers[] = {failure.message, faults_of(str_printf(arena, "%s%s", start, typed))};
    for (size_t i = 0; i < COUNT_OF(answers); i++) {
        assert_contains(answers[i], cause);
        assert_lacks(answers[i], "].");
    }
}

TEST(a_sign_changes_a_number_that_cannot_be_negative)
{
    static const char *const ways[][2] = {
        {"SET Gelon moves +1", "SET Gelon moves 4"},
        {"SET Gelon break - 1", "SET Gelon break 1"},
        {"SET Enna value +1\nSET Etna value -1", "SET Enna value 3\nSET Etna value 0"},
        {"SET Gelon moves TO +1", "SET Gelon moves 1"},
        {"SET GAME last_turn +2", "SET GAME last_turn 22"},
        {"SET TABLE levy.every 2\nSET TABLE levy.every +1", "SET TABLE levy.every 3"},
        {"ADD rome ARMY Cato AT Gela 1 bow moves +1", "ADD rome ARMY Cato AT Gela 1 bow moves 4"},
        {"SET TROOP bow range 3\nADD TROOP guns LIKE bow range +1",
         "SET TROOP bow range 3\nADD TROOP guns LIKE bow range 4"},
        {"SET TRACK glory COST 2\nSET TRACK glory COST +1", "SET TRACK glory COST 3"},
        {"SET Gelon troops +2 bow", "ADD greeks bow Gelon\nADD greeks bow Gelon"},
    };
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        assert_means(SICILY, ways[i][0], ways[i][1]);
    assert_means(FORD, "SET red moves +1", "SET red moves 4");
}

TEST(a_sign_is_part_of_a_number_that_may_be_negative)
{
    static const char bold[] = "NEW BATTLE bold Ford\nADD red ARMY 1 pike\nADD blue ARMY 1 pike\n";
    assert_means(bold, "SET red dice_bonus 1\nSET red dice_bonus -1", "SET red dice_bonus TO -1");
    assert_means(bold, "SET red dice_bonus 1\nSET red dice_bonus +1", "SET red dice_bonus 1");
    assert_means(SICILY, "SET TRACK glory INCOME 5\nSET TRACK glory INCOME +1",
                 "SET TRACK glory INCOME 1");
}

TEST(what_may_be_a_secret_is_never_published)
{
    static const char *const secrets[] = {
        "TO Greeks Mago lies.",         "to greeks: Mago lies.",
        "SECRET FOR Greeks Mago lies.", "Only for Greeks: Mago lies.",
        "FOR Greeks only: Mago lies.",  "FOR: Greeks Mago lies."};
    for (size_t i = 0; i < COUNT_OF(secrets); i++)
        assert_means(SICILY, str_printf(arena, "FACT %s", secrets[i]),
                     "FACT FOR greeks Mago lies.");
    static const char *const doubtful[] = {
        "SECRET Mago lies.",         "(secret) Mago lies.",        "FOR ALL BUT Rome Mago lies.",
        "FOR ALL Greeks: he lies.",  "Mago lies (Rome)",           "Mago lies. Do not tell Rome.",
        "Greeks only: Mago lies.",   "Greeks Mago lies.",          "Greeks: he lies.",
        "Greeks and Rome: he lies.", "[Greeks] he lies.",          "to greeks mago lies.",
        "TO Greks Mago lies.",       "FRO Greeks Mago lies.",      "Note for Greeks: he lies.",
        "Mago lies. FOR Greeks",     "Mago lies (for Greeks).",    "Mago lies, Greeks only.",
        "Mago lies. Keep secret.",   "Only the Greeks know this.", "In secret, Mago is turned.",
        ": private: Mago lies."};
    for (size_t i = 0; i < COUNT_OF(doubtful); i++) {
        assert_refused(SICILY, str_printf(arena, "FACT %s", doubtful[i]), "FACT FOR ALL");
        assert_refused(SICILY, str_printf(arena, "ON TURN 3 FACT %s", doubtful[i]), "FACT FOR ALL");
    }
    static const char *const public[] = {
        "FACT Carthage sues for peace.", "FACT Rome and Carthage are at truce.",
        "FACT The Greeks send envoys to Rome.", "FACT The king's secret is out.",
        "FACT FOR ALL: Secret talks fail."};
    for (size_t i = 0; i < COUNT_OF(public); i++)
        assert_contains(written_back(filed(SICILY, public[i])), public[i]);
}

TEST(every_seat_that_is_named_is_told_and_no_other)
{
    static const char *const both[] = {"Greeks and Rome The", "Greeks, Rome The",
                                       "greeks & rome: The"};
    for (size_t i = 0; i < COUNT_OF(both); i++)
        assert_means(SICILY, str_printf(arena, "BRIEF %s end.", both[i]),
                     "BRIEF greeks The end.\nBRIEF rome The end.");
    assert_means(SICILY, "BRIEF greeks, Rome is weak.", "BRIEF greeks: Rome is weak.");
    assert_means(SICILY, "BRIEF greeks Rome and Carthage plot.",
                 "BRIEF greeks: Rome and Carthage plot.");
    assert_refused(SICILY, "FACT FOR greeks, Rome and Carthage plot.", "Put a colon");
    assert_refused(SICILY, "FACT FOR greeks, Rome, your foe, is weak.", "Put a colon");
    assert_refused(SICILY, "FACT FOR greeks but not Rome He lies.", "Put a colon");
    assert_refused(SICILY, "BRIEF greeks Rome The end.", "Put a colon");
    assert_refused(SICILY, "BRIEF greeks and Carthag The end.", "Carthag is not a seat");
}

TEST(other_lines_are_read_as_meant)
{
    static const char *const ways[][2] = {
        {"ADD TRACK corn INCOME 1 PER VALUE COST 2 PER STAND",
         "ADD TRACK corn INCOME 1 PER VALUE COST 2"},
        {"ADD AREA Ionian Sea LINKS Gela", "ADD AREA \"Ionian Sea\" LINKS Gela"},
        {"ADD AREA Black Sea Coast LINKS Gela", "ADD AREA \"Black Sea Coast\" LINKS Gela"},
        {"ADD AREA Malta SEA LINKS Gela", "ADD AREA Malta Sea Gela"},
        {"ADD AREA Malta LINKS Gela by sea", "ADD AREA Malta SEA Gela"},
        {"ADD LINK Enna TO Gela BY SEA", "ADD SEA Enna TO Gela"},
        {"SET Gelon moves 4, break 3", "SET Gelon moves 4\nSET Gelon break 3"},
        {"SET rome glory +3 and capital Gela title The City",
         "SET rome glory 3\nSET rome capital Gela\nSET rome title The City"},
        {"SET rome title \"The City\" capital Gela",
         "SET rome capital Gela\nSET rome title The City"},
        {"ON TURN 3, 4 AND 6 FACT Rain",
         "ON TURN 3 FACT Rain\nON TURN 4 FACT Rain\nON TURN 6 FACT Rain"},
    };
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        assert_means(SICILY, ways[i][0], ways[i][1]);
}

TEST(the_rest_are_refused_with_the_cause_and_no_path)
{
    static const char *const slips[][2] = {
        {"ADD TRACK corn COST 1 PER TURN", "For upkeep"},
        {"ADD TRACK corn START 1 PER AREA", "PER goes only after INCOME"},
        {"ADD TRACK corn INCOME 1 FOR EACH AREA", "write PER AREA"},
        {"ADD TRACK corn START 1 START 2", "gives START twice"},
        {"ADD TRACK Royal Favour START 5", "one word"},
        {"add area ionian sea links gela", "in quotes"},
        {"ADD AREA Malta Sea Gela value 2", "in quotes"},
        {"ADD AREA Malta LINKS Enna, Gela by sea", "crossings after SEA"},
        {"ADD AREA Malta value 2 LINKS Gela value 3", "gives VALUE twice"},
        {"SET rome title The City, capital Gela", "looks like another field"},
        {"SET Gelon leader Old Gelon moves 4", "looks like another field"},
        {"SET GAME title Sicily last_turn 9", "looks like another field"},
        {"ADD rome ARMY Cato AT Gela 2 spear cavalry", "names two troop types"},
        {"SET Gelon troops -1 spear", "the whole list"},
        {"SET spear cost 3", "no price of its own"},
        {"WHEN rome HOLDS Enna FOR 2 TURNS SET rome glory +3", "cannot wait for \"FOR 2 TURNS\""},
        {"ON TURN 3 SECRET FACT He lies.", "FACT FOR seat"},
        {"WHEN Gelon DIES FACT Woe", "WHEN Gelon FALLS"},
        {"ON TURN 4 SET Etna value 100", "for Etna, the value 100 should be"},
        {"ON TURN 4 SET Gelon mood grim", "Gelon has no field \"mood\""},
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++)
        assert_refused(SICILY, slips[i][0], slips[i][1]);
    assert_refused(FORD, "SET red moves 4 break 3", "a SET line of its own");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_sign_changes_a_number_that_cannot_be_negative),
        RUN(a_sign_is_part_of_a_number_that_may_be_negative),
        RUN(what_may_be_a_secret_is_never_published),
        RUN(every_seat_that_is_named_is_told_and_no_other),
        RUN(other_lines_are_read_as_meant),
        RUN(the_rest_are_refused_with_the_cause_and_no_path),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
