/* A campaign's orders as people type them. */
#include "daemon/letters/render.h"
#include "rules/core/orders/replacing.h"
#include "tests/support/campaign.h"

static const Position *start(void)
{
    return realm(both(army("Douglas", "Bute", 4, ""), army("Black Agnes", "Bute", 2, "")),
                 both(army("Percy", "Perth", 3, ""), army("Clifford", "Fife", 3, "")), "",
                 "'red': {'levies': 3}");
}

static const char *says(const char *text)
{
    return war_says(start(), RED, text);
}

TEST(a_march_is_read_however_it_is_put)
{
    static const char *const ways[] = {
        "MARCH Douglas TO St Andrews",   "douglas to st. andrews",
        "Douglas - St-Andrews",          "1. Please move Sir Douglas to St Andrews # quickly",
        "Douglas marches on ST ANDREWS", "attack St Andrews with Douglas"};
    for (size_t i = 0; i < COUNT_OF(ways); i++)
        assert_string_equal(says(ways[i]), "MARCH Douglas TO St Andrews");
    assert_string_equal(says("black agnes to franche comte through perth, forced. Douglas holds"),
                        "MARCH Black Agnes TO Franche-Comté VIA Perth FORCED\nHALT Douglas");
    assert_string_equal(says("Douglas force march to Fife"), "FORCED MARCH Douglas TO Fife");
}

TEST(the_other_orders_have_their_canonical_forms)
{
    assert_string_equal(
        says("levy ayr two pikes and 1 archer as Keith\nBlack Agnes joins Douglas\n"
             "ally with Green\nDouglas, if met, withdraw\nif met all delegate"),
        "LEVY Ayr 2 PIKE 1 BOW AS Keith\nMERGE Black Agnes INTO Douglas\nALLY green\n"
        "IF MET Douglas WITHDRAW\nIF MET ALL DELEGATE");
}

TEST(a_slip_gets_a_suggestion)
{
    assert_lacks(says("MARCH Duglas"), "Did you mean");
    assert_contains(says("Duglas to Perth"), "Did you mean MARCH Douglas TO Perth?");
    assert_contains(says("Douglas to St Andrew"), "Did you mean MARCH Douglas TO St Andrews?");
    assert_contains(says("MRACH Douglas Perth"), "Did you mean MARCH Douglas TO Perth?");
    assert_contains(says("ally gren"), "Did you mean ALLY green?");
    assert_contains(says("Douglas to Narnia"), "It needs an area of the map");
    assert_contains(says("March Nobody to Perth"), "one of your armies (Douglas or Black Agnes)");
    assert_contains(says("HALT Percy"), "one of your armies");
    assert_contains(says("Storm Perth"), "Say which of your armies");
}

TEST(a_suggestion_never_turns_an_order_into_its_opposite)
{
    assert_contains(says("MERGE Ayr INTO Douglas"), "SPLIT them from it");
    assert_lacks(says("MERGE Ayr INTO Douglas"), "Did you mean");
    assert_lacks(says("MERGE Percy INTO Douglas"), "Did you mean");
    assert_contains(says("MARCH Perth Douglas"), "Did you mean MARCH Douglas TO Perth?");
}

TEST(talk_of_the_war_is_unread_and_no_attempt_at_an_order)
{
    static const char *const talk[] = {
        "Douglas was magnificent!",      "Perth is lovely in spring", "Break a leg", "As you like",
        "If only it would stop raining", "March is a cold month"};
    for (size_t i = 0; i < COUNT_OF(talk); i++)
        assert_string_equal(says(talk[i]), str_printf(arena, "DOUBT: %s", talk[i]));
    assert_string_equal(says("Everyone to Perth"), "DOUBT: Everyone to Perth");
    assert_contains(says("Douglas to Perth?"), "DOUBT");
    assert_contains(says("Douglas to Perth\nno wait, Ayr"), "DOUBT: no wait, Ayr");
}

TEST(an_unseen_army_is_refused_in_the_words_for_an_unknown_one)
{
    static const char *const forms[] = {"MARCH %s TO Perth", "MERGE Douglas INTO %s", "HALT %sx",
                                        "ARGUE So EFFECT %s DELAYED ENDARGUE"};
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        const char *unseen = says(str_replace(arena, forms[i], "%s", "Clifford"));
        const char *unknown = says(str_replace(arena, forms[i], "%s", "Cumbrian"));
        assert_contains(unseen, "REFUSED");
        assert_string_equal(str_replace(arena, unseen, "Clifford", "Cumbrian"), unknown);
    }
}

TEST(a_new_name_serves_the_other_orders_of_its_mail)
{
    assert_string_equal(
        says("split Douglas do1, do2 as the Men of Moray and march men of moray to Ayr"),
        "SPLIT Douglas Do1 Do2 AS Men of Moray\nMARCH Men of Moray TO Ayr");
    assert_string_equal(says("St. Clair to Ayr\nSPLIT Douglas Do1 AS St. Clair please"),
                        "MARCH St. Clair TO Ayr\nSPLIT Douglas Do1 AS St. Clair");
    assert_string_equal(says("levy Ayr 3 pike as écorcheurs"), "LEVY Ayr 3 PIKE AS écorcheurs");
}

TEST(a_new_name_that_could_be_misread_is_refused)
{
    static const char *const names[] = {"Perth", "Percy",       "blue",
                                        "March", "Pk7",         "7",
                                        "Down",  "Douglas 2",   "Douglas Perth",
                                        "End",   "A&B Company", "The very long and winding name"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_contains(says(str_printf(arena, "SPLIT Douglas Do1 AS %s", names[i])), "REFUSED");
    assert_contains(says("SPLIT Douglas Do1 AS Perth"), "cannot be the name of a new army");
}

/* As the office files a later mail. */
static const char *refiled(const char *on_file, const char *later)
{
    View view = referee_view(arena, start(), RED);
    Verdict verdict = verdict_new(arena);
    Orders earlier = referee_recall(&view, on_file, &verdict);
    Orders fresh = referee_read_after(&view, on_file, later, &verdict).orders;
    Orders all = orders_join(
        arena,
        orders_surviving(arena, view.position->rules->grammar, earlier, fresh, REPLACE_BY_TOPIC),
        fresh);
    assert_true(referee_check(&view, all, &verdict));
    return str_join(arena, orders_texts(arena, all), "; ");
}

TEST(a_later_mail_replaces_that_armys_order_and_keeps_the_rest)
{
    assert_string_equal(refiled("MARCH Douglas TO Perth\nHALT Black Agnes\nALLY blue\nALLY green",
                                "halt douglas\nally green"),
                        "HALT Black Agnes; ALLY blue; HALT Douglas; ALLY green");
    assert_string_equal(refiled("MERGE Black Agnes INTO Douglas", "Douglas to Ayr"),
                        "MERGE Black Agnes INTO Douglas; MARCH Douglas TO Ayr");
    assert_string_equal(refiled("MERGE Black Agnes INTO Douglas", "Black Agnes to Ayr"),
                        "MARCH Black Agnes TO Ayr");
}

TEST(orders_that_count_their_stands_get_different_ones)
{
    assert_string_equal(says("SPLIT Douglas 1 PIKE AS Moray\nSPLIT Douglas 2 PIKE AS Keith"),
                        "SPLIT Douglas Do4 AS Moray\nSPLIT Douglas Do2 Do3 AS Keith");
    assert_string_equal(says("SPLIT Douglas 1 PIKE AS Moray; SPLIT Douglas Do4 AS Keith"),
                        "SPLIT Douglas Do3 AS Moray\nSPLIT Douglas Do4 AS Keith");
    assert_string_equal(says("SPLIT Douglas 1 PIKE Do4 AS Moray"),
                        "SPLIT Douglas Do3 Do4 AS Moray");
    assert_contains(says("SPLIT Douglas 3 PIKE AS Moray\nSPLIT Douglas 2 PIKE AS Keith"),
                    "is not with Douglas");
    assert_string_equal(war_says(war_edited(start(), "SET Bute castle true|SET Bute holder red|"
                                                     "SET Bute garrison 2 BOW"),
                                 RED,
                                 "SPLIT Bute 1 BOW AS Moray\nSPLIT Bute 1 BOW AS Keith\n"
                                 "GARRISON Douglas 1 PIKE\nSPLIT Douglas 1 PIKE AS Hay"),
                        "SPLIT Bute Bw102 AS Moray\nSPLIT Bute Bw101 AS Keith\n"
                        "GARRISON Douglas Do4\nSPLIT Douglas Do3 AS Hay");
}

TEST(a_new_name_lasts_into_a_later_mail_and_its_orders_go_with_it)
{
    static const char on_file[] = "SPLIT Douglas Do1 AS Moray\nMARCH Moray TO Ayr";
    assert_string_equal(refiled(on_file, "moray to perth"),
                        "SPLIT Douglas Do1 AS Moray; MARCH Moray TO Perth");
    assert_string_equal(refiled(on_file, "split douglas do2 as moray"),
                        "MARCH Moray TO Ayr; SPLIT Douglas Do2 AS Moray");
    assert_string_equal(refiled(on_file, "split douglas do2 as Keith"),
                        "SPLIT Douglas Do2 AS Keith");
}

TEST(an_argument_is_one_line_in_canonical_form)
{
    assert_string_equal(
        says("Argue: Douglas drills\nall winter\n\n1. Because it is cold\n"
             "- because he likes it\nEffect: douglas attacks up.\nEnd argue\nHALT Douglas"),
        "ARGUE Douglas drills all winter BECAUSE it is cold BECAUSE he likes it "
        "EFFECT Douglas ATTACKS UP ENDARGUE\nHALT Douglas");
    assert_string_equal(
        says("ARGUE It rains BECAUSE it is\nApril EFFECT St\nAndrews SCOUTED\nENDARGUE"),
        "ARGUE It rains BECAUSE it is April EFFECT St Andrews SCOUTED ENDARGUE");
}

TEST(the_players_words_stay_text)
{
    assert_string_equal(says("ARGUE He says \"no\"; #1 // {{x}} for all the effect on trade\nEND\n"
                             "BECAUSE the EFFECT of it is plain because it is\nENDARGUE"),
                        "ARGUE He says \"no\"; #1 // {{x}} for all the effect on trade END "
                        "BECAUSE the effect of it is plain because it is ENDARGUE");
    assert_string_equal(says("ARGUE WE WIN BECAUSE WE CAN\nBECAUSE OF THE EFFECT IT HAS\nENDARGUE"),
                        "ARGUE WE WIN BECAUSE WE CAN BECAUSE OF THE effect IT HAS ENDARGUE");
    assert_string_equal(
        says("ARGUE The men of the west come down out of their hills, and so bring\n"
             "Douglas to Perth\nand all the towns of the plain, from first to last, soon feel the\n"
             "effect badly\nENDARGUE"),
        "ARGUE The men of the west come down out of their hills, and so bring Douglas to Perth and "
        "all the towns of the plain, from first to last, soon feel the effect badly ENDARGUE");
}

TEST(any_words_read_back_as_themselves)
{
    static const char *const pieces[] = {"BECAUSE",
                                         "because",
                                         "EFFECT",
                                         "Effect:",
                                         "EFFECT*",
                                         "\n",
                                         "\n",
                                         "Douglas",
                                         "ENDARGUE",
                                         ":",
                                         "*",
                                         "of",
                                         "END",
                                         "DELAYED",
                                         "1.",
                                         "ARGUE",
                                         "x",
                                         "BECAUSE:BECAUSE",
                                         "effect",
                                         "Result:",
                                         "Reasons:",
                                         "and",
                                         "not",
                                         "x,",
                                         "Douglas delayed",
                                         "\n- "};
    const Position *position = start();
    uint32_t state_of_luck = 1;
    int accepted = 0;
    for (int trial = 0; trial < 4000; trial++) {
        Text text = {.arena = arena};
        text_add(&text, "ARGUE");
        for (int i = 0; i < 6; i++) {
            state_of_luck = state_of_luck * 1664525 + 1013904223;
            text_printf(&text, " %s", pieces[(state_of_luck >> 16) % COUNT_OF(pieces)]);
        }
        text_add(&text, "\nENDARGUE");
        /* It holds each accepted order to reading back. */
        accepted += str_starts(war_says(position, RED, text_string(&text)), "ARGUE");
    }
    assert_in_range(accepted, 500, 3800);
}

TEST(a_bad_argument_is_refused_with_its_cure)
{
    assert_contains(says("ARGUE It rains\nHALT Douglas"), "has no end. Put ENDARGUE");
    assert_contains(says("argue it rains\nbecause it does\nHALT Douglas"), "has no end");
    assert_contains(says("ARGEU It rains\nENDARGUE"), "never began");
    assert_contains(says("ARGUE\nENDARGUE"), "what happens");
    assert_contains(says("ARGUE a BECAUSE b BECAUSE c BECAUSE d BECAUSE e ENDARGUE"), "4 reasons");
    assert_contains(says(str_printf(arena, "ARGUE %0601d ENDARGUE", 0)), "601 characters");
    assert_lacks(says(str_printf(arena, "ARGUE é%0599d ENDARGUE", 0)), "REFUSED");
    assert_contains(says("ARGUE a\nEFFECT Duglas attacks up\nENDARGUE"),
                    "Did you mean EFFECT Douglas ATTACKS UP?");
    assert_contains(says("ARGUE a\nEFFECT Douglas wins\nENDARGUE"), "EFFECT army DELAYED");
    assert_contains(says("ARGUE a\nEFFECT Ayr CALMED\nEFFECT Ayr SCOUTED\nENDARGUE"),
                    "only one EFFECT");
    assert_contains(says("ARGUE a ENDARGUE\nARGUE b ENDARGUE"), "one argument a turn");
}

TEST(arguing_in_chat_costs_only_a_question)
{
    assert_string_equal(says("Argue all you like\nDouglas to Ayr\nArgue it rains\nEndargue"),
                        "MARCH Douglas TO Ayr\nARGUE it rains ENDARGUE\nDOUBT: Argue all you like");
}

TEST(a_later_argument_replaces_the_earlier_and_one_can_be_withdrawn)
{
    static const char on_file[] = "ARGUE a EFFECT Douglas MOVES UP ENDARGUE\nHALT Douglas";
    assert_string_equal(refiled(on_file, "ARGUE b\nENDARGUE"), "HALT Douglas; ARGUE b ENDARGUE");
    assert_string_equal(refiled(on_file, "Withdraw my argument"),
                        "HALT Douglas; WITHDRAW ARGUMENT");
    assert_contains(refiled(on_file, "Douglas to Ayr"), "EFFECT Douglas MOVES UP");
}

TEST(an_argument_ends_a_turn_and_if_met_does_not)
{
    View view = referee_view(arena, start(), RED);
    Verdict verdict = verdict_new(arena);
    assert_true(orders_end_turn(referee_read(&view, "ARGUE a ENDARGUE", &verdict).orders));
    Orders standing = referee_read(&view, "IF MET Douglas DELEGATE", &verdict).orders;
    assert_int_equal(standing.count, 1);
    assert_false(orders_end_turn(standing));
}

TEST(a_seat_may_have_a_hyphen_or_the_name_of_an_area)
{
    Json *root =
        realm_json(army("Douglas", "Bute", 1, ""), "", "",
                   "'Fife': {'holder': 'fife'}, 'blue': {'seat': 'fife'},"
                   "'Elgin': {'holder': 'low-countries'}, 'green': {'seat': 'low-countries'}");
    const Position *position = referee_load(arena, root, &(Failure){.arena = arena});
    assert_string_equal(
        war_says(position, RED, "ally the Low Countries; ally fife; Douglas to fife"),
        "ALLY low-countries\nALLY Fife\nMARCH Douglas TO Fife");
    assert_field(war_turn(position, "ALLY fife", "ALLY red", "", ""), "red", "allies", "['fife']");
}

typedef struct {
    const char *typed, *read;
} Case;

static void assert_read(const Position *position, const Case *cases, size_t count)
{
    for (size_t i = 0; i < count; i++)
        assert_string_equal(war_says(position, RED, cases[i].typed), cases[i].read);
}

TEST(an_order_inside_an_argument_is_refused)
{
    static const char *const lines[] = {"Douglas to Perth", "- halt Douglas # for now",
                                        "Douglas to Preth", "Ally blue. Douglas to Ayr"};
    for (size_t i = 0; i < COUNT_OF(lines); i++)
        assert_contains(
            says(str_printf(arena, "ARGUE He rallies\nBECAUSE he is king\n%s\nENDARGUE", lines[i])),
            "it is inside your argument");
    assert_contains(says(str_printf(arena, "ARGUE %0120d\nDouglas to Perth\nENDARGUE", 0)),
                    "it is inside your argument");
    assert_string_equal(says("ARGUE\nDouglas marches to Perth\nENDARGUE"),
                        "ARGUE Douglas marches to Perth ENDARGUE");
}

static const char *after_a_full_line(const char *line)
{
    return str_printf(arena,
                      "ARGUE The men of the west come down out of their hills, and so bring\n"
                      "%s\nENDARGUE",
                      line);
}

TEST(an_order_in_capitals_after_a_full_line_of_argument_is_refused)
{
    assert_contains(says(after_a_full_line("MARCH Douglas TO Perth")), "inside your argument");
    assert_contains(says(after_a_full_line("HALT Douglas")), "inside your argument");
}

static const char *notes_on(const char *text)
{
    View view = referee_view(arena, start(), RED);
    Verdict verdict = verdict_new(arena);
    Reading reading = referee_read(&view, text, &verdict);
    assert_int_equal(reading.orders.count, 1);
    Renderer renderer = renderer_new(arena, NULL, view, &(Failure){.arena = arena});
    Json *values = json_object(arena);
    renderer_add_verdict(&renderer, &verdict, values);
    return json_print(arena, json_get(values, "notes"));
}

TEST(a_wrapped_line_that_may_be_an_order_stays_text_and_the_receipt_says_so)
{
    assert_contains(notes_on(after_a_full_line("Douglas to Perth")),
                    "Douglas to Perth\\\" was taken as part of your argument");
    assert_lacks(notes_on(after_a_full_line("Douglas much joy")), "was taken");
}

TEST(reasons_and_effects_are_found_in_running_text_and_lists)
{
    static const Case cases[] = {
        {"Argue that he drills because a, because b and because c. Effect: Douglas attacks up\n"
         "Endargue",
         "ARGUE he drills BECAUSE a BECAUSE b BECAUSE c. EFFECT Douglas ATTACKS UP ENDARGUE"},
        {"Argue he drills because he is keen effect Douglas moves up endargue",
         "ARGUE he drills BECAUSE he is keen EFFECT Douglas MOVES UP ENDARGUE"},
        {"Argument: x\nAffect Douglas attacks up\nEnd argument",
         "ARGUE x EFFECT Douglas ATTACKS UP ENDARGUE"},
        {"I argue x\nReasons:\n1. y\n2. z\nResult: Douglas gains a bow\nEndargue",
         "ARGUE x BECAUSE y BECAUSE z EFFECT Douglas GAINS BOW ENDARGUE"},
        {"ARGUE x\nReason 1: y\nReason 2: z\nENDARGUE", "ARGUE x BECAUSE y BECAUSE z ENDARGUE"},
        {"ARGUE x, not because y ENDARGUE", "ARGUE x, not because y ENDARGUE"},
    };
    assert_read(start(), cases, COUNT_OF(cases));
    assert_contains(says("argue x effect Duglas moves up endargue"), "Did you mean EFFECT Douglas");
    assert_contains(says("argue x effect Clifford delayed endargue"), "must be in your sight");
    assert_contains(says("I argue that it rains"), "ARGUE what happens BECAUSE a reason");
    assert_contains(says("Argument: it rains"), "ARGUE what happens BECAUSE a reason");
}

TEST(an_effect_is_read_however_it_is_put)
{
    static const Case cases[] = {
        {"Percy is delayed", "Percy DELAYED"},         {"scout Fife", "Fife SCOUTED"},
        {"Douglas attacks +1", "Douglas ATTACKS UP"},  {"Percy -1 move", "Percy MOVES DOWN"},
        {"Percy moves down by 1", "Percy MOVES DOWN"}, {"revolt in Fife", "Fife REVOLT"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(says(str_printf(arena, "ARGUE x\nEffect %s\nENDARGUE", cases[i].typed)),
                            str_printf(arena, "ARGUE x EFFECT %s ENDARGUE", cases[i].read));
    assert_contains(says("ARGUE x\nEffect Douglas attacks +2\nENDARGUE"), "cannot apply");
    assert_contains(says("ARGUE x\nEffect Douglas attacks 1\nENDARGUE"), "cannot apply");
}

TEST(everyday_sayings_are_understood)
{
    static const Case cases[] = {
        {"Offer an alliance to blue", "ALLY blue"},
        {"Accept alliance with the Greens", "ALLY green"},
        {"Delegate all battles please", "IF MET ALL DELEGATE"},
        {"Douglas to Fife via Perth, forced march", "MARCH Douglas TO Fife VIA Perth FORCED"},
        {"Douglas to Perth then Fife", "MARCH Douglas TO Fife VIA Perth"},
        {"Douglas and Edward to Ayr, forced",
         "MARCH Douglas TO Ayr FORCED\nMARCH Edward IV TO Ayr FORCED"},
        {"Douglas marches to Ayr then Bute then Perth then Fife",
         "MARCH Douglas TO Fife VIA Ayr Bute Perth"},
        {"Douglas and Edward to Ayr, Kings Men to Bute",
         "MARCH Douglas TO Ayr\nMARCH Edward IV TO Ayr\nMARCH King's Men TO Bute"},
        {"I hope your army enjoys the rain", "DOUBT: I hope your army enjoys the rain"},
        {"Douglas retreats to Ayr", "MARCH Douglas TO Ayr"},
        {"Douglas to Ayr, if met withdraw", "MARCH Douglas TO Ayr\nIF MET Douglas WITHDRAW"},
        {"Douglas stays put", "HALT Douglas"},
        {"Douglas stays at Bute", "HALT Douglas"},
        {"storm fife", "STORM Edward IV AT Fife"},
        {"Edward storm the castle", "STORM Edward IV"},
        {"Levy 2 bows at Ayr", "LEVY King's Men 2 BOW"},
        {"Garrison Bute with Do2 and Do1", "GARRISON Douglas Do2 Do1"},
        {"Split 2 pikes from Douglas as Randolph", "SPLIT Douglas Do4 Do3 AS Randolph"},
        {"if met Douglas retreat", "IF MET Douglas WITHDRAW"},
        {"Kings Men hold", "HALT King's Men"},
    };
    const Position *position =
        realm(both(both(army("Douglas", "Bute", 4, ""), army("Edward IV", "Fife", 2, "")),
                   army("King\\u0027s Men", "Ayr", 1, "")),
              "", "",
              "'red': {'levies': 3}, 'green': {'title': 'The Greens'}, 'Fife': {'castle': true},"
              "'Bute': {'castle': true, 'holder': 'red', 'garrison': []}");
    assert_read(position, cases, COUNT_OF(cases));
    static const char *const unsure[] = {"Levy 2 bows at Bute",
                                         "Garrison Ayr with Do1",
                                         "Split 5 pikes from Douglas as Randolph",
                                         "Split the pikes from Douglas as Randolph",
                                         "Douglas stays at Ayr",
                                         "Douglas to Ayr then Perth and Fife",
                                         "Douglas: storm Fife"};
    for (size_t i = 0; i < COUNT_OF(unsure); i++)
        assert_contains(war_says(position, RED, unsure[i]), "REFUSED");
}

TEST(what_cannot_be_understood_is_explained_or_asked_about)
{
    assert_contains(says("Douglas withdraw"), "IF MET army WITHDRAW, to avoid battle");
    assert_contains(says("If met withdraw"), "whom it is for");
    assert_contains(says("Douglas to Ayr and Black Agnes to Preth"),
                    "Did you mean MARCH Black Agnes TO Perth?");
    static const char *const doubts[] = {"Accept their offer", "Let the computer fight my battles",
                                         "Storm the castle", "I will never offer alliance to blue",
                                         "Offer alliance to blue?"};
    for (size_t i = 0; i < COUNT_OF(doubts); i++)
        assert_contains(says(doubts[i]), "DOUBT");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_march_is_read_however_it_is_put),
        RUN(the_other_orders_have_their_canonical_forms),
        RUN(a_slip_gets_a_suggestion),
        RUN(a_suggestion_never_turns_an_order_into_its_opposite),
        RUN(talk_of_the_war_is_unread_and_no_attempt_at_an_order),
        RUN(an_unseen_army_is_refused_in_the_words_for_an_unknown_one),
        RUN(a_new_name_serves_the_other_orders_of_its_mail),
        RUN(a_new_name_that_could_be_misread_is_refused),
        RUN(a_later_mail_replaces_that_armys_order_and_keeps_the_rest),
        RUN(orders_that_count_their_stands_get_different_ones),
        RUN(a_new_name_lasts_into_a_later_mail_and_its_orders_go_with_it),
        RUN(an_argument_is_one_line_in_canonical_form),
        RUN(the_players_words_stay_text),
        RUN(any_words_read_back_as_themselves),
        RUN(a_bad_argument_is_refused_with_its_cure),
        RUN(arguing_in_chat_costs_only_a_question),
        RUN(a_later_argument_replaces_the_earlier_and_one_can_be_withdrawn),
        RUN(an_argument_ends_a_turn_and_if_met_does_not),
        RUN(a_seat_may_have_a_hyphen_or_the_name_of_an_area),
        RUN(an_order_inside_an_argument_is_refused),
        RUN(an_order_in_capitals_after_a_full_line_of_argument_is_refused),
        RUN(a_wrapped_line_that_may_be_an_order_stays_text_and_the_receipt_says_so),
        RUN(reasons_and_effects_are_found_in_running_text_and_lists),
        RUN(an_effect_is_read_however_it_is_put),
        RUN(everyday_sayings_are_understood),
        RUN(what_cannot_be_understood_is_explained_or_asked_about),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
