/* Orders in plain words, in the built-in scenarios as they begin. */
#include "rules/core/plain/plain.h"
#include "rules/core/referee/scenario.h"
#include "tests/support/phrases.h"

static View view;

static Json *scenario_named(const char *id)
{
    Failure failure = {.arena = arena};
    Scenarios all = scenarios_built_in(arena);
    LIST_EACH (Scenario, scenario, all)
        if (str_eq(scenario->id, id))
            return json_parse_edited(arena, scenario->text, &failure);
    fail_msg("there is no scenario %s", id);
    return NULL;
}

static const Position *begun(const Json *json)
{
    Failure failure = {.arena = arena};
    const Position *position = referee_load(arena, json, &failure);
    if (!position)
        fail_msg("%s", failure.message);
    return referee_begin(arena, position, &made_up_dice);
}

static const Position *with_hand(const char *id, const char *seat, const Json *hand)
{
    Json *json = scenario_named(id);
    JSON_EACH (side, hand ? json_get(json, "sides") : NULL)
        json_add(arena, side, "hand:j",
                 str_eq(json_get_string(side, "seat"), seat) ? hand : unit_json("[1, 3, 4]"));
    return begun(json);
}

static void play_as(const Position *position, const char *seat)
{
    view = referee_view(arena, position, referee_seat(arena, position, seat));
}

static void sit(const char *id, const char *seat)
{
    play_as(with_hand(id, seat, str_starts(id, "siege") ? unit_json("[2, 16, 19]") : NULL), seat);
}

/* The orders that would be taken; or "ASK" and each reading; "UNREAD"; or "REFUSED" and why. */
static const char *made_of(Author author, const char *text)
{
    Verdict verdict = verdict_new(arena);
    Reading reading = plain_read(&view, author, text, &verdict);
    const Json *which = json_find(verdict.faults, "key", "which_reading");
    Strings readings = {0};
    JSON_EACH (each, json_get(which, "readings"))
        LIST_PUSH(arena, readings, json_get_string(each, "orders"));
    if (which)
        return str_printf(arena, "ASK %s", str_join(arena, readings, " | "));
    if (reading.unread.count)
        return "UNREAD";
    if (author.on_file || referee_check(&view, reading.orders, &verdict))
        return str_join(arena, orders_texts(arena, reading.orders), "; ");
    const Json *fault = json_first(verdict.faults);
    return str_printf(arena, "REFUSED %s",
                      json_get_string(fault, json_get(fault, "cause") ? "cause" : "key"));
}

/* Each is "typed => what is made of it". HELD is anything but being taken. */
#define expect(...) expect_all((const char *const[]){__VA_ARGS__, NULL})

static void expect_all(const char *const *cases)
{
    int wrong = 0;
    for (; *cases; cases++) {
        const char *arrow = strstr(*cases, " => "), *wanted = arrow + strlen(" => ");
        const char *made = made_of((Author){0}, str_slice(arena, *cases, (size_t)(arrow - *cases)));
        bool held =
            str_starts(made, "ASK") || str_starts(made, "UNREAD") || str_starts(made, "REFUSED");
        if (str_eq(wanted, "HELD") ? !held : !str_eq(made, wanted))
            wrong += (print_error("%s\n    but it is %s\n", *cases, made), 1);
    }
    assert_int_equal(wrong, 0);
}

TEST(troops_go_by_their_kind_their_leader_their_title_and_their_place)
{
    sit("retinues-kerreton", "red");
    expect("Sir Robert attacks Sir Belisar of the Fen => CHARGE Hurst Belisar",
           "the Earl holds => HOLD Gonn",
           "Hurst's bowmen shoot Romm's mounted knights => SHOOT Ar1 Mk4",
           "hursts archers to d5 => MOVE Ar1 D5",
           "The knights on G3 go for the archers on H13 => CHARGE Mk2 Ar5",
           "Aylmer's foot knights and men-at-arms charge Romm => CHARGE Fk2 Ma2 Romm",
           "Hurst's archers to D5, Aylmer's to H5 => MOVE Ar1 D5; MOVE Ar2 H5",
           "Ar1-3 target Romm => SHOOT Ar1 Ar2 Ar3 Romm",
           "Hurst charges the nearest archers => CHARGE Hurst Ar4",
           "Lord Tarrant charges Hurst => HELD");
}

TEST(everyone_the_rest_except_and_too_are_worked_out)
{
    sit("retinues-kerreton", "red");
    expect("Everyone except Gonn charges Romm => CHARGE Hurst Aylmer Romm",
           "Gonn holds. The rest charge Belisar. => HOLD Gonn; CHARGE Hurst Aylmer Belisar",
           "Everyone else holds\nCHARGE Hurst Romm => HOLD Aylmer Gonn; CHARGE Hurst Romm",
           "Charge Hurst Romm\nAylmer too => CHARGE Hurst Romm; CHARGE Aylmer Romm",
           "Everyone holds except Mk1, they charge Romm => HOLD Fk1 Ma1 Ar1 Aylmer Gonn; CHARGE "
           "Mk1 Romm",
           "Hurst to D6 and Aylmer to H6, then both charge => MOVE Hurst D6 THEN CHARGE NEAREST; "
           "MOVE Aylmer H6 THEN CHARGE NEAREST",
           "Hurst and Gonn to D6 and M5 respectively => MOVE Hurst D6; MOVE Gonn M5");
}

TEST(a_pronoun_counts_only_where_one_thing_can_be_meant)
{
    sit("retinues-kerreton", "red");
    expect("Hurst moves to D6. Then he charges Romm. => MOVE Hurst D6 THEN CHARGE Romm",
           "Hurst to D6. Aylmer to H6. They charge Romm. => HELD",
           "Sir Robert to D6, Aylmer to H6, then charge Romm => HELD", "He charges Romm => HELD",
           "Charge Romm => HELD");
}

TEST(a_sentence_may_run_over_lines_and_a_heading_governs_those_below)
{
    sit("retinues-kerreton", "red");
    expect(
        "Sir Robert is to move to D6 and\nthen attack Sir Romm => MOVE Hurst D6 THEN CHARGE Romm",
        "Charge Hurst nearest\nexcept the archers => CHARGE Mk1 Fk1 Ma1 NEAREST",
        "Gonn:\nmounted knights to L6\narchers hold => MOVE Mk3 L6; HOLD Ar3",
        "Charge Romm:\n- Hurst\n- Aylmer => CHARGE Hurst Aylmer Romm",
        "If the enemy is within 3:\nHurst charges Romm\nAylmer charges Belisar => HELD",
        "Next turn:\nSir Robert charges Romm => UNREAD");
}

TEST(the_order_of_the_words_and_their_politeness_do_not_matter)
{
    sit("retinues-mill", "red");
    expect(
        "Piers is to be attacked by Odo, and Lovel by Maud => CHARGE Odo Piers; CHARGE Maud Lovel",
        "Could you move Dame Maud to I5, please? => MOVE Maud I5",
        "Against Piers I send Odo => CHARGE Odo Piers",
        "Hi! I'd like Sir Odo to stand fast. Thanks, Ann => HOLD Odo",
        "Should Maud move to I5? => UNREAD", "Can Maud move to I5 => HELD",
        "Maud moved to I5 => HELD", "Maud might move to I5 => HELD");
}

TEST(directions_and_places_become_cells)
{
    sit("retinues-mill", "red");
    expect("Mk1 forward 3 => MOVE Mk1 C5", "Mk1 two squares north-east => MOVE Mk1 E4",
           "Mk2 advances 5 inches => MOVE Mk2 I4", "Mk1 C2-C5 => MOVE Mk1 C5",
           "Mk1 to the bridge => MOVE Mk1 C6", "Ar1 into the wood at F4 => MOVE Ar1 F4",
           "Mk1 advances => ASK MOVE Mk1 C6", "Mk1 from D4 to C5 => REFUSED not_there",
           "Mk1 back 3 => REFUSED off_the_map", "Mk1 faces east => REFUSED no_facings");
    sit("retinues-mill", "blue");
    expect("Mk4 forward 2 => MOVE Mk4 I8",
           "Mk4 two squares to the left => ASK MOVE Mk4 K10 | MOVE Mk4 G10");
    sit("bold-grandson", "red");
    expect(
        "The pikes advance two hexes => MOVE Pk1 E5",
        "Pk1 advances one hex => ASK MOVE Pk1 D4 | MOVE Pk1 E4",
        "Kn2 wheels left => FACE Kn2 NORTH-WEST",
        "Light horse to C7 at the double, facing north-east => MOVE Lh1 C7 FACE NORTH-EAST TWICE");
}

TEST(conditions_and_house_rules_are_read)
{
    sit("bold-grandson", "red");
    expect("Kn2 to C4 unless the enemy is within 3 => MOVE Kn2 C4 UNLESS ENEMY IS WITHIN 3",
           "Kn2 rides to C4, but stops if an enemy comes within 2 hexes => MOVE Kn2 C4 UNLESS "
           "ENEMY WITHIN 2",
           "The pikes wait until an enemy is within 2, then charge => CHARGE Pk1 NEAREST IF ENEMY "
           "WITHIN 2",
           "Pk1 charges anything that comes within 2, otherwise holds => CHARGE Pk1 NEAREST IF "
           "ENEMY WITHIN 2",
           "Lb1 hold fire => SHOOT Lb1 NOBODY",
           "Chalon supports the Duke => SUPPORT Chalon BESIDE Charles",
           "If charged, the light horse stand rather than evade => IF CHARGED Lh1 STAND",
           "Pk1 charges Pk2 if it is disordered => HELD",
           "Pk1 charges if Pk2 is within 2 of Lb1 => HELD");
    sit("siege-korth", "red");
    expect("Mk2 to the keep once the gate is down => MOVE Mk2 H12 IF GATE IS DOWN");
}

TEST(a_negation_is_never_read_as_its_opposite)
{
    sit("retinues-kerreton", "red");
    expect("Hurst does not charge => HOLD Hurst", "Nobody moves => HOLD ALL", "no change => PASS",
           "Hurst to D6 but do not charge => MOVE Hurst D6", "Do not charge => ASK HOLD ALL",
           "Hurst must not charge Romm => ASK HOLD Hurst",
           "Charge Hurst Romm\nDon't charge => HELD", "Hurst charges Romm, no wait => HELD",
           "Sir Robert charges Romm. Wait. => HELD", "Hurst charges Romm or Belisar => HELD",
           "Hurst charges not Romm but Belisar => HELD");
}

TEST(ritters_stands_become_the_fewest_units)
{
    sit("ritter-hastings", "red");
    expect("Archers forward one => MOVE Bw1 Bw2 Bw3 FORWARD",
           "The spearmen fall back => MOVE Sp1 Sp2 BACK; MOVE Sp3 Sp4 BACK",
           "William up one. Kn3 too. => MOVE Ge1 Kn3 FORWARD",
           "Everyone forward one => REFUSED too_few_moves",
           "MOVE Sp1 Sp3 FORWARD => REFUSED not_touching", "Kn1-2 forward => MOVE Kn1 Kn2 FORWARD",
           "Kn1 to C3 unless the enemy is within 3 => REFUSED no_conditions");
    sit("ritter-ford", "red");
    expect(("The knight rides up one and charges the skirmishers in the ford => "
            "MOVE Kn1 FORWARD; ATTACK Kn1 Ps1"),
           "Knights charge the psiloi => ASK MOVE Kn1 E4; ATTACK Kn1 Ps1",
           "My blades fight to the death => IF BEATEN Bd1 DIE",
           "The spear to C3 => ASK MOVE Sp1 C3 | MOVE Sp2 C3");
}

TEST(a_siege_has_its_cards_walls_and_gate)
{
    sit("siege-korth", "red");
    expect("I'll play the 19, then the 16 => BID 19 THEN 16", "16 then 2 => BID 16 THEN 2",
           "Second card 2, first card 19 => BID 19 THEN 2",
           "Highest first, lowest second => BID 19 THEN 2", "Keep the 19 => HELD",
           "19 second => HELD", "Give Simon the free move => BONUS Simon",
           "Elsworth attacks the gate => BATTER Elsworth",
           "Pritt goes over the wall => ASSAULT Pritt WALL",
           "Pritt puts his ladders up at D8, Simon at L8 => ASSAULT Pritt D8; ASSAULT Simon L8",
           ("Pritt scales the wall at D8, Simon at L8 => ASK ASSAULT Pritt D8; ASSAULT Simon L8 | "
            "ASSAULT Pritt WALL D8; MOVE Simon L8"),
           ("Simon storms the east tower but leaves the archers behind => "
            "ASSAULT Fk3 Ma3 Pe3 L8; HOLD Pa3"));
}

TEST(a_campaign_has_its_marches_and_its_organising)
{
    sit("campaign-scotland", "scotland");
    expect("Bruce invades Galloway and the others stay put => MARCH Bruce TO Galloway; HALT "
           "Douglas; HALT Campbell",
           "Bruce force-marches to Dumfries by way of Galloway => MARCH Bruce TO Dumfries VIA "
           "Galloway FORCED",
           "Douglas heads for Dumfries, and withdraws if he meets the enemy => MARCH Douglas TO "
           "Dumfries; IF MET Douglas WITHDRAW",
           "Detach Cv1 from Douglas as a new army called Keith. Keith goes into Lanark. => SPLIT "
           "Douglas Cv1 AS Keith; MARCH Keith TO Lanark",
           "Bruce leaves his archers in the castle => GARRISON Bruce Bw1",
           "I propose an alliance with the English => ALLY england", "Bruce marches north => HELD",
           "Bruce takes Lanark if Pembroke leaves => HELD");
}

TEST(stands_that_are_counted_are_those_that_no_other_order_has)
{
    sit("campaign-scotland", "scotland");
    expect(
        "Bruce leaves a pike in the castle. Detach a pike from Bruce as a new army called Keith. "
        "=> GARRISON Bruce Pk4; SPLIT Bruce Pk3 AS Keith",
        "Bruce leaves one pike in the castle.\nSPLIT Bruce Pk4 AS Keith => GARRISON Bruce Pk3; "
        "SPLIT Bruce Pk4 AS Keith",
        "Peel off Pk4 and two pikes from Bruce as Keith => SPLIT Bruce Pk4 Pk3 Pk2 AS Keith");
    const char *split = "SPLIT Bruce 1 PIKE AS Keith";
    Author garrisoned = {.on_file = "GARRISON Bruce Pk4"};
    assert_string_equal(made_of(garrisoned, split), "SPLIT Bruce Pk3 AS Keith");
    assert_string_equal(made_of(garrisoned, str_printf(arena, "CLEAR\n%s", split)),
                        "SPLIT Bruce Pk4 AS Keith");
    assert_string_equal(made_of((Author){.on_file = "SPLIT Bruce Pk4 AS Hay"}, split),
                        "SPLIT Bruce Pk4 AS Keith");
}

TEST(a_number_picks_a_reading_and_orders_on_file_count)
{
    sit("ritter-ford", "red");
    assert_string_equal(made_of((Author){.choice = 2}, "The spear to C3"), "MOVE Sp2 C3");
    assert_string_equal(
        made_of((Author){.on_file = "MOVE Kn1 E4"}, "My knights attack the skirmishers"),
        "ATTACK Kn1 Ps1");
}

TEST(an_idiom_is_read_whole)
{
    sit("retinues-kerreton", "red");
    expect("Hurst and Aylmer gang up on Belisar => CHARGE Hurst Aylmer Belisar",
           "I'll sit this turn out => PASS",
           "Hurst attacks Romm with Aylmer in support => CHARGE Hurst Romm; SUPPORT Aylmer BESIDE "
           "Hurst",
           "Hurst to D6 with Gonn going to M6 => MOVE Hurst D6; MOVE Gonn M6",
           "Hurst to D6 with Gonn => HELD",
           "Hurst doesn't move until the enemy is within 4 => HELD",
           "Hurst doesn't move until the enemy is within 4, then charges the nearest => "
           "CHARGE Hurst NEAREST IF ENEMY WITHIN 4");
    sit("bold-falkirk", "red");
    expect("Knights charge the spearmen => HELD");
    sit("bold-grandson", "blue");
    expect("Sk1 to C5, but call it off if any enemy comes within 2 => "
           "MOVE Sk1 C5 UNLESS ENEMY WITHIN 2");
    sit("campaign-burgundy", "france");
    expect("If Craon is met by an enemy army he should withdraw => IF MET Craon WITHDRAW");
    sit("siege-korth", "red");
    expect("Ma1 to C4. Keep battering the gate. => HELD",
           "Ma1 charge Pa4. Keep battering the gate with the rest. => HELD",
           "Play my 16 => ASK BID 16", "Play my 16 first => BID 16");
}

TEST(a_slip_is_offered_mended_and_other_words_are_named)
{
    sit("retinues-kerreton", "red");
    expect("Sir Robert retreets two squares => ASK MOVE Hurst D1");
    Verdict verdict = verdict_new(arena);
    Reading reading = plain_read(
        &view, (Author){0},
        "Sir Robert goes for Romm, the swine\nThe Earl advances on N5 if it is dry", &verdict);
    assert_string_equal(str_join(arena, orders_texts(arena, reading.orders), "; "),
                        "CHARGE Hurst Romm");
    assert_int_equal(reading.unread.count, 2);
    assert_string_equal(reading.unread.items[0].unfollowed, "the swine");
    assert_string_equal(reading.unread.items[1].unfollowed, "if it is dry");
    assert_contains(reading.unread.items[1].nearest, "MOVE ");
}

TEST(a_scenario_and_its_tables_give_their_own_words)
{
    Json *json = scenario_named("ritter-ford");
    json_merge(arena, json,
               unit_json("{'places': {'Hangman Oak': ['D3']}, 'nicknames': {'Old Guard': ['Bd1']},"
                         "'tables': {'troops': {'billmen': {'class': 'infantry', 'move': 1, "
                         "'called': ['hedgers']}}}}"));
    json_add(arena, json_find(json_get(json_first(json_get(json, "sides")), "units"), "id", "Ax1"),
             "type:s", "billmen");
    play_as(begun(json), "red");
    expect("The Old Guard to Hangman Oak => MOVE Bd1 D3", "the hedgers advance => MOVE Ax1 FORWARD",
           "billmen to G4 => MOVE Ax1 G4");
}

TEST(a_name_for_nothing_is_refused)
{
    static const char *const cases[][2] = {
        {"{'places': {'oak': ['Z9']}}", "places.oak"},
        {"{'places': {'oak': []}}", "one or more"},
        {"{'nicknames': {'Bob': ['Kn9']}}", "is no unit"},
        {"{'tables': {'troops': {'bow': {'called': [3]}}}}", "called"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Failure failure = {.arena = arena};
        Json *json = scenario_named("ritter-ford");
        json_merge(arena, json, unit_json(cases[i][0]));
        assert_null(referee_load(arena, json, &failure));
        assert_contains(failure.message, cases[i][1]);
    }
}

/* Whole sets of replies. */

static void keep_essence(Json *value)
{
    for (Json *part = json_first(value), *next; part; part = next) {
        next = part->next;
        if (part->string && (str_among(part->string, "events rolls sequence") ||
                             (str_eq(part->string, "orders") && str_eq(part->valuestring, "HOLD"))))
            json_remove(value, part);
        else if (cJSON_IsString(part))
            part->valuestring = str_copy(
                arena,
                str_replace(arena, str_replace(arena, part->valuestring, "BATTER GATE", "BATTER"),
                            " WALL", ""));
        else
            keep_essence(part);
    }
}

/* The position after a turn, less what differs between two ways of giving the same orders. */
static const Json *outcome(const Position *position, const char *text)
{
    Verdict verdict = verdict_new(arena);
    Orders *orders = NEW_ARRAY(arena, Orders, position->seats.count);
    orders[view.seat] = referee_read(&view, text, &verdict).orders;
    if (!referee_check(&view, orders[view.seat], &verdict))
        return NULL;
    Json *saved = referee_save(arena, referee_play(arena, position, orders, &made_up_dice));
    keep_essence(saved);
    return saved;
}

static bool is_as_meant(const Position *position, const Json *played, Strings meant, size_t fixed)
{
    if (fixed + 1 >= meant.count || fixed == 3)
        return json_equal(played, outcome(position, str_join(arena, meant, "\n")));
    for (size_t turn = fixed; turn < meant.count; turn++) {
        if (is_as_meant(position, played, meant, fixed + 1))
            return true;
        const char *first = meant.items[fixed];
        memmove(&meant.items[fixed], &meant.items[fixed + 1],
                (meant.count - fixed - 1) * sizeof first);
        meant.items[meant.count - 1] = first;
    }
    return false;
}

static void assert_four_in_five(const char *path)
{
    int orders = 0, played = 0;
    JSON_EACH (phrase, phrases_in(path)) {
        const char *seat = json_get_string(phrase, "seat"),
                   *typed = json_get_string(phrase, "typed");
        const Position *position =
            with_hand(json_get_string(phrase, "scenario"), seat, json_get(phrase, "hand"));
        play_as(position, seat);
        const char *made = made_of((Author){0}, typed);
        bool is_order = str_eq(json_get_string(phrase, "class"), "order");
        orders += is_order;
        if (str_starts(made, "ASK") || str_starts(made, "UNREAD") || str_starts(made, "REFUSED"))
            continue;
        Strings meant = json_get_strings(arena, phrase, "meant");
        if (!meant.count || !is_as_meant(position, outcome(position, made), meant, 0))
            fail_msg("%s\nis played as %s", typed, made);
        played += is_order;
    }
    assert_in_range(played, orders * 4 / 5, orders);
}

TEST(four_replies_in_five_are_played_and_none_wrongly)
{
    assert_four_in_five("tests/rules/core/plain/phrases.json");
    assert_four_in_five("tests/rules/core/plain/phrases-fresh.json");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(troops_go_by_their_kind_their_leader_their_title_and_their_place),
        RUN(everyone_the_rest_except_and_too_are_worked_out),
        RUN(a_pronoun_counts_only_where_one_thing_can_be_meant),
        RUN(a_sentence_may_run_over_lines_and_a_heading_governs_those_below),
        RUN(the_order_of_the_words_and_their_politeness_do_not_matter),
        RUN(directions_and_places_become_cells),
        RUN(conditions_and_house_rules_are_read),
        RUN(a_negation_is_never_read_as_its_opposite),
        RUN(ritters_stands_become_the_fewest_units),
        RUN(a_siege_has_its_cards_walls_and_gate),
        RUN(a_campaign_has_its_marches_and_its_organising),
        RUN(stands_that_are_counted_are_those_that_no_other_order_has),
        RUN(a_number_picks_a_reading_and_orders_on_file_count),
        RUN(an_idiom_is_read_whole),
        RUN(a_slip_is_offered_mended_and_other_words_are_named),
        RUN(a_scenario_and_its_tables_give_their_own_words),
        RUN(a_name_for_nothing_is_refused),
        RUN(four_replies_in_five_are_played_and_none_wrongly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
