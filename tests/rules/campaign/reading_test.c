/* A campaign's orders as people type them. */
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
    assert_contains(says("MARCH Duglas"), "Did you mean Douglas?");
    assert_contains(says("Duglas to Perth"), "Did you mean MARCH Douglas TO Perth?");
    assert_contains(says("Douglas to St Andrew"), "Did you mean MARCH Douglas TO St Andrews?");
    assert_contains(says("MRACH Douglas Perth"), "Did you mean MARCH Douglas TO Perth?");
    assert_contains(says("ally gren"), "Did you mean ALLY green?");
    assert_contains(says("Douglas to Narnia"), "It needs an area of the map");
    assert_contains(says("March Nobody to Perth"), "one of your armies (Douglas or Black Agnes)");
    assert_contains(says("HALT Percy"), "one of your armies");
    assert_contains(says("Storm Perth"), "Say which of your armies");
}

TEST(talk_of_the_war_is_chat_and_what_may_be_an_order_is_doubtful)
{
    assert_string_equal(says("Douglas was magnificent!\nPerth is lovely in spring\nBreak a leg\n"
                             "As you like\nIf only it would stop raining\nMarch is a cold month"),
                        "");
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
    assert_string_equal(
        says("ARGUE He says \"no\"; #1 // {{x}} because of the effect on trade\nMARCH Douglas TO "
             "Ayr\n"
             "END\nSPLIT Douglas Do1 AS Moray\nBECAUSE the EFFECT of it is plain\nENDARGUE"),
        "ARGUE He says \"no\"; #1 // {{x}} because of the effect on trade MARCH Douglas TO Ayr END "
        "SPLIT Douglas Do1 AS Moray BECAUSE the effect of it is plain ENDARGUE");
    assert_string_equal(says("ARGUE WE WIN BECAUSE WE CAN\nBECAUSE OF THE EFFECT IT HAS\nENDARGUE"),
                        "ARGUE WE WIN because WE CAN BECAUSE OF THE effect IT HAS ENDARGUE");
    assert_string_equal(
        says("ARGUE The men of the west come down out of their hills in the spring\n"
             "because they are hungry, and all the towns of the plain soon feel the\n"
             "effect badly\nENDARGUE"),
        "ARGUE The men of the west come down out of their hills in the spring because they are "
        "hungry, and all the towns of the plain soon feel the effect badly ENDARGUE");
}

TEST(any_words_read_back_as_themselves)
{
    static const char *const pieces[] = {
        "BECAUSE", "because", "EFFECT",   "Effect:", "EFFECT*", "\n",
        "\n",      "Douglas", "ENDARGUE", ":",       "*",       "of",
        "END",     "DELAYED", "1.",       "ARGUE",   "x",       "BECAUSE:BECAUSE"};
    const Position *position = start();
    uint32_t state_of_luck = 1;
    int accepted = 0;
    for (int trial = 0; trial < 1500; trial++) {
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
    assert_in_range(accepted, 200, 1400);
}

TEST(a_bad_argument_is_refused_with_its_cure)
{
    assert_contains(says("ARGUE It rains\nHALT Douglas"), "has no end. Put ENDARGUE");
    assert_contains(says("argue it rains\nbecause it does"), "has no end");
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(a_march_is_read_however_it_is_put),
        RUN(the_other_orders_have_their_canonical_forms),
        RUN(a_slip_gets_a_suggestion),
        RUN(talk_of_the_war_is_chat_and_what_may_be_an_order_is_doubtful),
        RUN(an_unseen_army_is_refused_in_the_words_for_an_unknown_one),
        RUN(a_new_name_serves_the_other_orders_of_its_mail),
        RUN(a_new_name_that_could_be_misread_is_refused),
        RUN(a_later_mail_replaces_that_armys_order_and_keeps_the_rest),
        RUN(a_new_name_lasts_into_a_later_mail_and_its_orders_go_with_it),
        RUN(an_argument_is_one_line_in_canonical_form),
        RUN(the_players_words_stay_text),
        RUN(any_words_read_back_as_themselves),
        RUN(a_bad_argument_is_refused_with_its_cure),
        RUN(arguing_in_chat_costs_only_a_question),
        RUN(a_later_argument_replaces_the_earlier_and_one_can_be_withdrawn),
        RUN(an_argument_ends_a_turn_and_if_met_does_not),
        RUN(a_seat_may_have_a_hyphen_or_the_name_of_an_area),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
