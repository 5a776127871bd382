/* The computer's seat, and whole campaigns that it plays. */
#include "rules/campaign/state.h"
#include "rules/core/basics/chance.h"
#include "rules/core/language/language.h"
#include "rules/core/referee/scenario.h"
#include "tests/support/campaign.h"

enum { CAMPAIGNS = 100 };

static const char *bot_orders(const Position *position, Seat seat)
{
    View view = referee_view(arena, position, seat);
    return str_join(arena, orders_texts(arena, computer_orders(arena, &view, LEVEL_BOT, "seed")),
                    "\n");
}

TEST(no_choice_undoes_an_order_that_was_given)
{
    const Position *position = realm(army("Bruce", "Ayr", 2, ""), army("Percy", "Ayr", 2, ""), "",
                                     "'red': {'allies': ['blue'], 'levies': 1}");
    assert_contains(war_says(position, RED, "LEVY Bruce 1 BOW\nBREAK WITH blue"), "REFUSED");
    View view = referee_view(arena, position, RED);
    Verdict verdict = verdict_new(arena);
    Strings choices =
        referee_choices(arena, &view, referee_read(&view, "LEVY Bruce 1 BOW", &verdict).orders);
    assert_true(strings_have(referee_choices(arena, &view, (Orders){0}), "BREAK WITH blue"));
    assert_false(strings_have(choices, "BREAK WITH blue"));
}

TEST(it_takes_the_richest_area_that_no_stronger_enemy_holds)
{
    const char *douglas = army("Douglas", "Perth", 4, "");
    const char *values =
        "'Perth': {'holder': 'red'}, 'St Andrews': {'value': 9}, 'Bute': {'value': 3}";
    assert_contains(bot_orders(realm(douglas, "", "", values), RED), "MARCH Douglas TO St Andrews");
    assert_contains(
        bot_orders(realm(douglas, army("Percy", "St Andrews", 12, ""), "", values), RED),
        "MARCH Douglas TO Bute");
}

TEST(it_prefers_an_area_that_its_own_briefing_names)
{
    const Position *position = realm(army("Douglas", "Perth", 4, ""), "", "",
                                     "'Perth': {'holder': 'red'}, 'Bute': {'value': 2}");
    static const char *const cases[][2] = {
        {"BRIEF red Your aim is St. Andrews, and its relics.", "TO St Andrews"},
        {"BRIEF red Take franche-comté!", "TO Franche-Comté"},
        {"BRIEF red Beware of the first Andrews.", "TO Bute"},
        {"BRIEF blue Your aim is St Andrews.", "TO Bute"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(bot_orders(war_edited(position, cases[i][0]), RED), cases[i][1]);
}

TEST(it_storms_only_when_strong)
{
    const char *castle = "'Fife': {'castle': true}";
    assert_contains(bot_orders(realm(army("Douglas", "Fife", 9, ""), "", "", castle), RED),
                    "STORM Douglas");
    assert_lacks(bot_orders(realm(army("Douglas", "Fife", 3, ""), "", "", castle), RED), "STORM");
}

TEST(it_levies_and_gathers_small_armies)
{
    const char *armies = both(army("Douglas", "Ayr", 5, ""), army("Moray", "Ayr", 1, ""));
    const Position *position = realm(armies, "", "", "'red': {'levies': 2}, 'blue': {'levies': 2}");
    assert_contains(bot_orders(position, RED), "MERGE Moray INTO Douglas");
    position = war_turn(position, bot_orders(position, RED), bot_orders(position, BLUE), "", "");
    assert_field(position, "red", "levies", "0");
    assert_contains(war_field(position, "blue", "armies"), "202");
}

TEST(it_allies_against_the_leader_and_never_with_him)
{
    const Position *position =
        realm("", "", "", "'red': {'offers': ['green']}, 'blue': {'offers': ['green']}");
    assert_contains(bot_orders(position, GREEN), "ALLY blue");
    assert_contains(bot_orders(position, GREEN), "BREAK WITH red");
}

static void add_ids(Arena *into, Strings *ids, const Json *stands)
{
    JSON_EACH (stand, stands)
        LIST_PUSH(into, *ids, json_get_string(stand, "id"));
}

static Strings stands_in(Arena *into, const Json *root)
{
    Strings ids = {0};
    JSON_EACH (area, json_get(root, "areas"))
        add_ids(into, &ids, json_get(area, "garrison"));
    JSON_EACH (side, json_get(root, "sides"))
        JSON_EACH (each, json_get(side, "armies"))
            add_ids(into, &ids, json_get(each, "stands"));
    return ids;
}

typedef struct {
    Strings living, ever; /* ids, as the events tell of them */
    Strings events;       /* each kind that has happened */
} Ledger;

static void enter(Ledger *ledger, const Json *event)
{
    if (!strings_have(ledger->events, json_get_string(event, "event")))
        LIST_PUSH(arena, ledger->events, str_copy(arena, json_get_string(event, "event")));
    JSON_EACH (id, json_get(event, "gained")) {
        assert_false(strings_have(ledger->ever, id->valuestring));
        LIST_PUSH(arena, ledger->ever, str_copy(arena, id->valuestring));
        LIST_PUSH(arena, ledger->living, str_copy(arena, id->valuestring));
    }
    JSON_EACH (id, json_get(event, "lost")) {
        size_t before = ledger->living.count;
        ledger->living = strings_without(arena, ledger->living, id->valuestring);
        assert_int_equal(ledger->living.count, before - 1);
    }
}

/* Returns the position as it is after saving and loading. */
static const Position *audited(Arena *into, Ledger *ledger, const Position *position)
{
    JSON_EACH (event, position->events)
        enter(ledger, event);
    const Json *saved = referee_save(into, position);
    Strings ids = stands_in(into, saved);
    assert_int_equal(ids.count, ledger->living.count);
    LIST_EACH (const char *, id, ids)
        assert_true(strings_have(ledger->living, *id));
    Failure failure = {.arena = into};
    const Position *loaded = referee_load(into, saved, &failure);
    assert_string_equal(loaded ? "" : failure.message, "");
    assert_true(json_equal(referee_save(into, loaded), saved));
    return loaded;
}

static Orders orders_of(Arena *into, const Position *position, Seat seat, Level level,
                        const char *seed)
{
    View view = referee_view(into, position, seat);
    if (level == LEVEL_RANDOM || !referee_owes_orders(position, seat))
        return computer_orders(into, &view, level, seed);
    /* Not by computer_orders, which would drop what is refused. */
    const char *text = str_join(
        into, position->rules->tactics->plan(into, &view, level, chance_mix(0, seed)), "\n");
    Verdict verdict = verdict_new(into);
    Reading reading = referee_read(&view, text, &verdict);
    if (!referee_check(&view, reading.orders, &verdict) || reading.unread.count)
        fail_msg("%s: %s", text, json_print(into, verdict.faults));
    return reading.orders;
}

/* Greedy play, which decides more battles, is slow for large armies. */
static Level level_for(Arena *into, const Position *position)
{
    enum { MOST_STANDS_THOUGHT_ABOUT = 8 };
    size_t stands = 0;
    Engagements open = war_engagements(into, position);
    LIST_EACH (Engagement, battle, open) {
        Muster muster = position->rules->war->muster(into, position, battle->number);
        stands += muster.forces[ATTACKER].stands.count + muster.forces[DEFENDER].stands.count;
    }
    return stands <= MOST_STANDS_THOUGHT_ABOUT ? LEVEL_GREEDY : LEVEL_RANDOM;
}

/* With no events yet, and short battles. These house rules are not put in the position's own
 * tables, where each load would try them. */
static const Position *hurried(Arena *into, const Position *position)
{
    static const char houses[] = "{'ritter': {'muster': {'last_turn': 4, 'gap': 1}}, 'siege': "
                                 "{'muster': {'last_turn': 3, 'gap': 1}},"
                                 " 'retinues': {'muster': {'last_turn': 2, 'gap': 1}}, 'bold': "
                                 "{'muster': {'last_turn': 2, 'gap': 1}}}";
    Campaign *campaign = campaign_copy(into, campaign_of(position));
    CampaignTables *tables = arena_copy(into, campaign->tables, sizeof *tables);
    tables->battles = unit_json(houses);
    campaign->tables = tables;
    campaign->common.events = json_array(into);
    return &campaign->common;
}

static void play_campaign(const Scenario *scenario, int game, Ledger *ledger)
{
    static const char *const field_rules[] = {"ritter", "retinues", "bold"};
    Arena *into = arena_new();
    Failure failure = {.arena = into};
    Json *root = referee_save(into, scenario_parse(into, scenario->text, &failure));
    json_add(into, root, "battle_rules:s", field_rules[game % 3]);
    const Position *position = referee_load(into, root, &failure);
    const Json *first = referee_save(into, position);
    ledger->living = stands_in(into, first);
    ledger->ever = stands_in(into, first);
    while (!referee_is_over(position)) {
        const char *seed = str_printf(into, "game %d turn %d", game, position->turn);
        assert_in_range(position->turn, 1, position->last_turn);
        Orders *orders = NEW_ARRAY(into, Orders, position->seats.count);
        for (Seat seat = 0; seat < (Seat)position->seats.count; seat++)
            orders[seat] = orders_of(into, position, seat, (Level)((game / 3 + seat) % LEVELS),
                                     str_printf(into, "%s seat %d", seed, seat));
        position = audited(into, ledger, referee_play(into, position, orders, &(Dice){seed, seed}));
        if (!war_engagements(into, position).count)
            continue;
        position =
            war_fight_out(into, hurried(into, position), level_for(into, position), seed, &failure);
        assert_string_equal(position ? "" : failure.message, "");
        position = audited(into, ledger, position);
    }
    arena_free(into);
}

TEST(in_a_hundred_campaigns_no_stand_appears_or_vanishes_without_an_event)
{
    Scenarios all = scenarios_built_in(arena), campaigns = {0};
    LIST_EACH (Scenario, scenario, all)
        if (scenario_parse(arena, scenario->text, &(Failure){.arena = arena})->rules->war)
            LIST_PUSH(arena, campaigns, *scenario);
    Ledger ledger = {0};
    for (int game = 0; game < CAMPAIGNS && campaigns.count; game++)
        play_campaign(&campaigns.items[(size_t)game % campaigns.count], game, &ledger);
    Strings wanted = str_words(
        arena,
        "levies gains loses losses breaks_out brushed_aside garrison_taken merges splits garrisons",
        " ");
    LIST_EACH (const char *, key, wanted)
        if (!strings_have(ledger.events, *key))
            fail_msg("no campaign had the event %s", *key);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(no_choice_undoes_an_order_that_was_given),
        RUN(it_takes_the_richest_area_that_no_stronger_enemy_holds),
        RUN(it_prefers_an_area_that_its_own_briefing_names),
        RUN(it_storms_only_when_strong),
        RUN(it_levies_and_gathers_small_armies),
        RUN(it_allies_against_the_leader_and_never_with_him),
        RUN(in_a_hundred_campaigns_no_stand_appears_or_vanishes_without_an_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
