/* What a newcomer types is read as he meant it, or is refused with the cause. */
#include "tests/support/campaign.h"
#include "tests/support/edits.h"
#include "tests/support/language.h"

#define ISLES                                                                                      \
    "NEW CAMPAIGN Isles\nADD SEAT north\nADD SEAT south\nADD AREA Fen LINKS Fell\nADD AREA Fell\n"
#define LONG "Your secret aim is to hold the Fen at the end of the war."

static const char *isles(const char *lines)
{
    return str_printf(arena, ISLES "%s", lines);
}

static void assert_means(const char *typed, const char *meant)
{
    assert_string_equal(written_back(scenario_of(isles(typed))),
                        written_back(scenario_of(isles(meant))));
}

TEST(a_dash_means_none)
{
    assert_means("Area|Holder|Links|Sea\nMoor|-|Fen|-\nTarn|--|\xE2\x80\x94|Fen",
                 "ADD AREA Moor LINKS Fen\nADD AREA Tarn SEA Fen");
    assert_means("ADD AREA Moor holder - SEA - LINKS Fen\nSET Fen sea -",
                 "ADD AREA Moor LINKS Fen");
    Failure failure = {.arena = arena};
    assert_null(edit_typed(scenario_of(ISLES), "ADD AREA Moor LINKS -", &failure));
    assert_contains(failure.message, "no chain of links");
}

TEST(an_edit_that_trails_off_in_an_empty_word_is_made_or_refused)
{
    static const char *const edits[] = {
        "ADD AREA Moor AT 1 2 holder north castle yes garrison 1 bow LINKS Fen SEA Fell",
        "ADD north ARMY Wat AT Fen 2 pike moves 4",
        "ADD north pike Giles",
        "ADD TROOP guns LIKE bow called gun",
        "ADD RULE bow KILL pike",
        "ADD TRACK gold START 1",
        "ADD south LEADER Hugh CAPTURED BY north",
        "SET Fen links Fell",
        "SET Fen AT 1 2",
        "ADD SEA LINK Fen TO Fell",
        "REMOVE LINK Fen Fell",
        "ADD WATER Mere AT 1 2, 3 4, 5 6",
        "SET north allies south",
        "PLACE Giles Fen",
        "REMOVE AREA Fen",
        "BRIEF north Wait",
        "FACT FOR north Rain",
        "WHEN north HOLDS Fen FACT Rain",
        "ON TURN 2 PLACE Giles Fen"};
    const char *text = isles("ADD north ARMY Giles AT Fell 1 pike\n");
    const Position *war = scenario_of(text);
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        Strings words = str_words(arena, edits[i], " ");
        for (; words.count; words.count--) {
            LIST_EACH (const char *, end, str_words(arena, "- at , \"\" ' .", " ")) {
                const char *line = str_printf(arena, "%s %s", str_join(arena, words, " "), *end);
                Failure failure = {.arena = arena};
                assert_true(edit_typed(war, line, &failure) || failed(&failure));
                Json *faults = json_array(arena);
                assert_true(scenario_read(arena, str_printf(arena, "%s%s", text, line), faults) ||
                            json_first(faults));
            }
        }
    }
}

TEST(an_attempt_at_an_edit_is_never_part_of_the_words_above_it)
{
    static const char *const above[] = {"BRIEF north " LONG, "FACT Rain", "STORY It is 1236.",
                                        "WHEN north HOLDS Fen FACT The bells ring,"};
    static const char *const attempts[][2] = {
        {"AT TURN 2 ADD north ARMY Wat AT Fen 2 pike", "-> ON TURN"},
        {"Turn 2: add north army Wat at Fen 2 pike.", "-> ON TURN"},
        {"SECRET south Burn the Fen.", "-> BRIEF"},
        {"Secret south Burn the Fen.", "-> BRIEF"},
        {"if north holds Fen fact The heathen flee.", "-> WHEN"},
        {"north ARMY Wat AT Fen 2 pike", "-> ADD"},
        {"STE GAME last_turn 10", "-> SET"},
        {"Thanks,\nMartin", "7: this is no edit"},
    };
    for (size_t i = 0; i < COUNT_OF(above); i++)
        for (size_t j = 0; j < COUNT_OF(attempts); j++)
            assert_contains(faults_of(isles(str_printf(arena, "%s\n%s", above[i], attempts[j][0]))),
                            attempts[j][1]);
    assert_means("FACT Rain\nbrief south burn the Fen.", "FACT Rain\n\nBRIEF south burn the Fen.");
}

TEST(words_that_were_not_wrapped_are_told_how_to_begin)
{
    static const char *const lines[] = {"STORY " LONG "\nLast turn 10", "STORY Rain\nMartin",
                                        "STORY It is 1236.\n\nAnd the Danes hold Reval.",
                                        "STORY It is 1236.\nWhen spring comes they march."};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_contains(faults_of(isles(lines[i])), "begin it with STORY");
    assert_contains(faults_of(isles("BRIEF north Wait.\nThen strike.")), "begin it with BRIEF");
}

TEST(a_wrapped_line_goes_on_whatever_it_begins_with)
{
    static const char *const wrapped[] = {"STORY They want a war to the\nend.\nSET Fen value 2",
                                          "STORY They know their\nplace no longer.",
                                          "STORY " LONG "\nWhen spring comes the armies march.",
                                          "BRIEF north " LONG "\nTell nobody.",
                                          "FACT It was in the year\n1236 that Edward\nIV came.",
                                          "ADD north ARMY Wat AT Fen 1 bow, 3\nspears",
                                          "ON TURN 2 ADD north ARMY Wat AT Fen 1\nbow"};
    for (size_t i = 0; i < COUNT_OF(wrapped); i++)
        assert_means(wrapped[i], str_replace(arena, str_replace(arena, wrapped[i], "\n", " "),
                                             " SET", "\nSET"));
    assert_means("STORY It will\nend\nSET Fen value 2", "STORY It will end\nSET Fen value 2");
    assert_means("STORY Rain\nEND\nSET Fen value 2", "STORY Rain");
    assert_means("STORY Rain.\nend\nSET Fen value 2", "STORY Rain.");
}

TEST(a_field_is_no_part_of_an_areas_name)
{
    static const char *const ways[][2] = {{"Moor castle", "Moor castle yes"},
                                          {"Moor CASTLE hills", "Moor castle yes terrain hills"},
                                          {"Moor hills value 2", "Moor terrain hills value 2"},
                                          {"Moor owner north", "Moor holder north"},
                                          {"Moor held by north", "Moor holder north"},
                                          {"Moor, town, north", "Moor terrain town holder north"},
                                          {"Barnard Castle", "\"Barnard Castle\""},
                                          {"Castle Rising castle", "\"Castle Rising\" castle yes"},
                                          {"Stow on the Wold", "\"Stow on the Wold\""},
                                          {"Moor worth 2 with a castle", "Moor value 2 castle yes"},
                                          {"Moor Controlled By North", "Moor holder north"},
                                          {"Moor NEUTRAL no castle", "Moor"},
                                          {"'Black hills'", "\"Black hills\""}};
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        assert_means(str_printf(arena, "ADD AREA %s LINKS Fen", ways[i][0]),
                     str_printf(arena, "ADD AREA %s LINKS Fen", ways[i][1]));
    assert_contains(faults_of(isles("add area moor castle links fen")), "Put the name in quotes");
}

TEST(other_ways_to_say_it_are_taken)
{
    static const char *const ways[][2] = {
        {"WHEN north HOLD Fen FACT Rain", "WHEN north HOLDS Fen FACT Rain"},
        {"ADD TRACK gold\nSET north gold 1,000", "ADD TRACK gold\nSET north gold 1000"},
        {"ADD RIVER Tees AT 1 2, 3 4",
         "SET GAME rivers [{\"name\": \"Tees\", \"course\": [[1, 2], [3, 4]]}]"},
        {"SET Fen AT 438 675", "SET Fen x 438\nSET Fen y 675"},
        {"ADD SEAT east, west", "ADD SEAT east\nADD SEAT west"},
        {"ADD north ARMY Wat AT Fen 2 knights moves 4, break 1",
         "ADD north ARMY Wat AT Fen 2 knights\nSET Wat moves 4\nSET Wat break 1"},
        {"ADD TROOP \xE2\x80\x98sworn men\xE2\x80\x99 LIKE pike called 'sworn', 'oaths'\nADD RULE "
         "'sworn men' KILL bow\n"
         "ADD north ARMY 'Old Wat' AT 'Fen' 2 'sworn men'\nSET 'Old Wat' moves 4\nSET north title "
         "'The North'",
         "ADD TROOP sworn men LIKE pike called sworn, oaths\nADD RULE sworn men KILL bow\n"
         "ADD north ARMY Old Wat AT Fen 2 sworn men\nSET Old Wat moves 4\nSET north title The "
         "North"},
    };
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        assert_means(ways[i][0], ways[i][1]);
    assert_contains(written_back(scenario_of("NEW BATTLE ritter Ford\nADD red ARMY 2 pike moves 5\n"
                                             "ADD blue ARMY 1 bow")),
                    "SET red moves 5");
}

TEST(a_refusal_says_what_would_work)
{
    assert_contains(faults_of(isles("ADD AREA Moor capital yes LINKS Fen")),
                    "SET seat capital Moor");
    assert_contains(faults_of(isles("SET Fen capital yes")), "SET seat capital Fen");
    assert_contains(faults_of("NEW BATTLE ritter Ford\nADD TERRAIN woods A1"), "ADD TERRAIN rough");
    assert_contains(faults_of("NEW BATTLE bold Ford\nADD TERRAIN forest A1"), "ADD TERRAIN woods");
    assert_string_equal(faults_of(isles("ADD TROOP 9pounders LIKE bow")),
                        "6: \"9pounders\" needs a name of at most 20 letters and hyphens");
}

#define MOOR "ADD AREA Moor LINKS Fell\n"

TEST(a_change_to_a_list_leaves_the_rest_at_whichever_end_it_was_written)
{
    static const char *const added[] = {
        "SET Fen LINKS ADD Moor", "SET Fell LINKS ADD Fen\nSET Moor LINKS +Fen",
        "ADD LINK Fen Moor",      "ADD ROAD FROM Moor TO Fen, Fell",
        "ADD Fen LINKS Moor",     "SET Moor LINKS Fell, Fen"};
    for (size_t i = 0; i < COUNT_OF(added); i++)
        assert_means(str_printf(arena, MOOR "%s", added[i]), "ADD AREA Moor LINKS Fell, Fen");
    static const char *const dropped[] = {"SET Fell LINKS DROP Moor", "REMOVE LINK Fell Moor",
                                          "SET Moor LINKS -Fell"};
    for (size_t i = 0; i < COUNT_OF(dropped); i++)
        assert_means(str_printf(arena, "ADD AREA Moor LINKS Fen, Fell\n%s", dropped[i]),
                     "ADD AREA Moor LINKS Fen");
    assert_means("ADD AREA Moor SEA Fell\nSET Fell SEA ADD Fen",
                 "ADD AREA Moor\nADD SEA Fell TO Moor, Fen");
    assert_means("ADD SEAT east\nSET east allies north\nSET north allies ADD south",
                 "ADD SEAT east\nSET north allies south, east");
    const Position *war =
        edit_typed(scenario_of(isles(MOOR)), "ADD LINK Moor Fen", &(Failure){.arena = arena});
    assert_string_equal(war_field(war, "Fen", "links"), "['Fell','Moor']");
}

TEST(what_would_be_misread_is_refused_once_with_its_cause)
{
    static const char *const slips[][2] = {
        {MOOR "SET Fell LINKS Moor", "and so lose Fen. Put ADD after LINKS"},
        {MOOR "ON TURN 2 SET Moor LINKS Fen", "Put ADD after LINKS"},
        {MOOR "REMOVE LINK Fen Moor", "Moor is not among the links of Fen"},
        {MOOR "ADD LINK Fen, Fell, Moor", "ADD LINK Kent TO Oxford"},
        {MOOR "LINK Fen TO Moor", "-> ADD LINK"},
        {"ADD AREA Moor mountains LINKS Fen\nSET Moor value 2", "6: \"mountains\" is nothing"},
        {"ADD AREA Moor Income 2 LINKS Fen", "\"Income 2\" is nothing"},
        {"ADD AREA Moor in the hills LINKS Fen", "quotes: \"Moor in the hills\""},
        {"add area moor woods links fen", "Put the name in quotes"},
        {"ADD north ARMY Wat moves 4 AT Fen 1 bow", "\"moves 4\" would be part"},
        {"WHEN north HOLDS Fen AND Fell FACT Rain", "only one area"},
        {"ADD TRACK glory\nON TURN 2 SET north glroy +3", "This game keeps glory"},
        {"SET north gold 5", "ADD TRACK gold"},
        {"SET GAME turn 9\nON TURN 3 SET Fen value 2", "SET GAME last_turn 9"},
        {"ADD AREA Isle of Ely LINKS Fen\nSET Ely value 2", "-> Isle of Ely"},
        {"SET GAME waters 0 0, 3 0, 3 2", "ADD WATER"},
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++) {
        assert_contains(faults_of(isles(slips[i][0])), slips[i][1]);
        assert_lacks(faults_of(isles(slips[i][0])), " | ");
    }
}

TEST(a_second_edit_on_a_line_is_never_taken_for_words)
{
    static const char *const lines[] = {"WHEN north HOLDS Fen FACT It falls. SET north glory +3",
                                        "when north holds fen fact it falls and set north glory +3",
                                        "ON TURN 2 FACT It falls. north glory UP 3",
                                        "ON TURN 2 SET north glory 3;FACT It falls.",
                                        "FACT It falls BRIEF north Strike now",
                                        "SET north title The Hills; set Fen holder north"};
    const Position *war = scenario_of(isles("ADD TRACK glory"));
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        assert_contains(faults_of(isles(str_printf(arena, "ADD TRACK glory\n%s", lines[i]))),
                        "7: a line has one edit");
        Failure failure = {.arena = arena};
        assert_null(edit_typed(war, lines[i], &failure));
        assert_contains(failure.message, "a line has one edit");
    }
    assert_contains(faults_of(isles("STORY Rain. ADD AREA Moor LINKS Fen")), "a line has one edit");
    static const char *const prose[] = {"BRIEF north Wait. Set Fen castle alight; add nothing.",
                                        "FACT THEY SET FIRE TO THE PLACE TODAY",
                                        "FACT He wrote \"I will SET Fen value 2\" and left."};
    for (size_t i = 0; i < COUNT_OF(prose); i++)
        assert_contains(written_back(scenario_of(isles(prose[i]))), prose[i]);
}

static const char *ford(const char *lines)
{
    return str_printf(arena,
                      "NEW BATTLE ritter Ford\nADD red ARMY 1 pike\n"
                      "ADD blue ARMY David 5 spear\n%s",
                      lines);
}

TEST(an_army_that_is_given_a_place_has_it_before_those_that_are_not)
{
    const char *text = written_back(scenario_of(ford("ADD blue ARMY Henry AT C8 3 knights")));
    static const char *const places[] = {"knight B8", "knight C8", "knight D8", "Sp1 spear F8"};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        assert_contains(text, places[i]);
    assert_contains(written_back(scenario_of(ford("ADD blue ARMY Henry ON F3 1 knight"))),
                    "knight F3");
}

TEST(a_battles_line_is_read_as_meant_or_refused_with_its_cause)
{
    static const char *const ways[][2] = {
        {"ADD TERRAIN ford B5\nADD TERRAIN water A5-C5", "ADD TERRAIN water A5, C5"},
        {"ADD TERRAIN hill A5-C5\nADD TERRAIN open B5", "ADD TERRAIN hill A5, C5"},
        {"ADD RULE spears IN ROUGH KILL knights", "ADD RULE spear KILL knight WHEN in-rough"},
        {"ADD RULE spears KILL pike BY SHOT\nSET TROOP spear range 1", "KILL pike WHEN shot"},
        {"SET GAME turns 10", "SET GAME last_turn 10"},
    };
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        assert_contains(written_back(scenario_of(ford(ways[i][0]))), ways[i][1]);
    static const char *const slips[][2] = {
        {"ADD RULE spears KILL knights BY SHOT", "SET TROOP spear range 2"},
        {"ADD RULE spears IN WORKS KILL knights", "only of the victim"},
        {"ADD RULE spears KILL knights ON A HILL", "cannot ask about hills"},
        {"ADD TERRAIN lava A1",
         "no terrain \"lava\"; there are: water, works, rough, hill, objective"},
        {"ADD blue ARMY AT P9 1 bow", "P9 is off the board"},
        {"ADD blue ARMY AT A9 1 bow\nADD blue ARMY AT A9 1 bow", "5: another army stands at A9"},
        {"SET David break 2", "only a nickname"},
    };
    for (size_t i = 0; i < COUNT_OF(slips); i++)
        assert_contains(faults_of(ford(slips[i][0])), slips[i][1]);
    assert_contains(faults_of(isles("ADD TROOP bills LIKE blade\nADD RULE bills KILL any BY SHOT")),
                    "bills cannot shoot");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_dash_means_none),
        RUN(an_edit_that_trails_off_in_an_empty_word_is_made_or_refused),
        RUN(an_attempt_at_an_edit_is_never_part_of_the_words_above_it),
        RUN(words_that_were_not_wrapped_are_told_how_to_begin),
        RUN(a_wrapped_line_goes_on_whatever_it_begins_with),
        RUN(a_field_is_no_part_of_an_areas_name),
        RUN(other_ways_to_say_it_are_taken),
        RUN(a_refusal_says_what_would_work),
        RUN(a_change_to_a_list_leaves_the_rest_at_whichever_end_it_was_written),
        RUN(what_would_be_misread_is_refused_once_with_its_cause),
        RUN(a_second_edit_on_a_line_is_never_taken_for_words),
        RUN(an_army_that_is_given_a_place_has_it_before_those_that_are_not),
        RUN(a_battles_line_is_read_as_meant_or_refused_with_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
