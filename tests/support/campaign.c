#include "tests/support/campaign.h"

#include "daemon/letters/render.h"
#include "rules/core/basics/chance.h"
#include "rules/core/referee/suggestions.h"
#include "tests/support/edits.h"

static const char map[] =
    "{'rules': 'campaign', 'last_turn': 30, 'areas': ["
    " {'name': 'Ayr', 'x': 0, 'y': 50, 'value': 7, 'holder': 'red', 'links': ['Bute']},"
    " {'name': 'Bute', 'x': 20, 'y': 50, 'links': ['Perth']},"
    " {'name': 'Perth', 'x': 40, 'y': 50, 'terrain': 'hills', 'links': ['St Andrews']},"
    " {'name': 'St Andrews', 'x': 60, 'y': 50, 'links': ['Fife']},"
    " {'name': 'Fife', 'x': 80, 'y': 50, 'value': 3, 'holder': 'blue'},"
    " {'name': 'Franche-Comté', 'x': 40, 'y': 20, 'links': ['Perth', 'Elgin']},"
    " {'name': 'Elgin', 'x': 70, 'y': 20, 'castle': true, 'garrison': [], 'holder': 'green'}],"
    " 'sides': [{'seat': 'red', 'troops': ['pike', 'bow'], 'armies': [%s]},"
    " {'seat': 'blue', 'armies': [%s]}, {'seat': 'green', 'armies': [%s]}]}";

static Json *thing_in(const Json *root, const char *name)
{
    Json *thing = json_find(json_get(root, "areas"), "name", name);
    thing = thing ? thing : json_find(json_get(root, "sides"), "seat", name);
    JSON_EACH (side, json_get(root, "sides"))
        thing = thing ? thing : json_find(json_get(side, "armies"), "name", name);
    return thing;
}

Json *realm_json(const char *red, const char *blue, const char *green, const char *changes)
{
    Json *root = unit_json(str_printf(arena, map, red, blue, green));
    JSON_EACH (change, unit_json(str_printf(arena, "{%s}", changes))) {
        Json *thing = thing_in(root, change->string);
        if (thing)
            json_merge(arena, thing, change);
        else
            json_set(arena, root, change->string, json_copy(arena, change));
    }
    return root;
}

static const Position *loaded(const Json *json)
{
    Failure failure = {.arena = arena};
    const Position *position = referee_load(arena, json, &failure);
    if (!position)
        fail_msg("%s", failure.message);
    return position;
}

const Position *realm(const char *red, const char *blue, const char *green, const char *changes)
{
    return loaded(realm_json(red, blue, green, changes));
}

const char *army(const char *name, const char *at, int stands, const char *more)
{
    Text list = {.arena = arena};
    for (int i = 1; i <= stands; i++)
        text_printf(&list, "%s{'id': '%.2s%d', 'type': 'pike'}", i > 1 ? ", " : "", name, i);
    return str_printf(arena, "{'name': '%s', 'at': '%s', 'stands': [%s]%s%s}", name, at,
                      text_string(&list), *more ? ", " : "", more);
}

const char *both(const char *first, const char *second)
{
    return str_printf(arena, "%s, %s", first, second);
}

const Position *three_armies(const char *edits)
{
    return war_edited(realm(army("Douglas", "Bute", 4, ""), army("Percy", "St Andrews", 3, ""),
                            army("Gordon", "Elgin", 2, ""), ""),
                      edits);
}

const Position *war_edited(const Position *position, const char *edits)
{
    LIST_EACH (const char *, edit, str_words(arena, edits, "|")) {
        Failure failure = {.arena = arena};
        position = edit_typed(position, *edit, &failure);
        if (!position)
            fail_msg("%s: %s", *edit, failure.message);
    }
    return war_reloaded(position);
}

const char *war_refusal(const Position *position, const char *edit)
{
    Failure failure = {.arena = arena};
    assert_null(edit_typed(position, edit, &failure));
    return failure.message;
}

const Position *war_reloaded(const Position *position)
{
    const Json *saved = referee_save(arena, position);
    const Position *again = loaded(saved);
    assert_string_equal(json_print(arena, referee_save(arena, again)), json_print(arena, saved));
    return again;
}

static const char *one_line(const char *text)
{
    return str_join(arena, str_words(arena, text, " \n"), " ");
}

const char *war_says(const Position *position, Seat seat, const char *text)
{
    View view = referee_view(arena, position, seat);
    Verdict verdict = verdict_new(arena);
    Reading reading = referee_read(&view, text, &verdict);
    bool good = referee_check(&view, reading.orders, &verdict);
    suggestions_vet(&view, (Orders){0}, reading.orders, &verdict);
    Failure failure = {.arena = arena};
    Renderer renderer = renderer_new(arena, NULL, view, &failure);
    Json *values = json_object(arena);
    renderer_add_verdict(&renderer, &verdict, values);
    const char *faults = one_line(render_text(&renderer, "office/battle:faults", values));
    if (failed(&failure))
        fail_msg("%s", failure.message);
    if (!good)
        return str_printf(arena, "REFUSED: %s", faults);
    Strings lines = orders_texts(arena, reading.orders);
    const char *canonical = str_join(arena, lines, "\n");
    assert_string_equal(
        str_join(arena, orders_texts(arena, referee_recall(&view, canonical, &verdict)), "\n"),
        canonical);
    LIST_EACH (Unread, line, reading.unread)
        LIST_PUSH(arena, lines, str_printf(arena, "DOUBT: %s", line->text));
    return str_join(arena, lines, "\n");
}

const char *war_report(const Position *position, Seat seat)
{
    Failure failure = {.arena = arena};
    Renderer renderer = renderer_new(arena, NULL, referee_view(arena, position, seat), &failure);
    JSON_EACH (event, renderer.view.position->events)
        render_text(&renderer, str_printf(arena, "~/events:%s", json_get_string(event, "event")),
                    event);
    const char *report =
        render_filled(&renderer, "office/battle:whole", renderer_battle(&renderer));
    if (failed(&failure))
        fail_msg("%s", failure.message);
    return one_line(report);
}

const Position *war_turn_with(const Position *position, const char *const orders[3],
                              const Dice *dice)
{
    Orders *given = NEW_ARRAY(arena, Orders, position->seats.count);
    for (Seat seat = RED; seat <= GREEN && seat < (Seat)position->seats.count; seat++) {
        assert_lacks(war_says(position, seat, orders[seat]), "REFUSED");
        View view = referee_view(arena, position, seat);
        Verdict verdict = verdict_new(arena);
        given[seat] = referee_recall(&view, orders[seat], &verdict);
    }
    const Position *next = war_reloaded(referee_play(arena, position, given, dice));
    war_report(next, SEAT_UMPIRE);
    return next;
}

const Position *war_turn(const Position *position, const char *red, const char *blue,
                         const char *green, const char *rolls)
{
    Dice dice = made_up_dice;
    Strings fixed = str_words(arena, rolls, " ");
    LIST_EACH (const char *, each, fixed)
        assert_true(dice_fix(arena, &dice, *each, &(Failure){.arena = arena}));
    return war_turn_with(position, (const char *const[]){red, blue, green}, &dice);
}

const Position *war_passed(const Position *position)
{
    return war_turn(position, "", "", "", "");
}

static const Position *concluded(Arena *into, const Position *position, const Outcome *outcome)
{
    Failure failure = {.arena = into};
    const Position *next = war_conclude(into, position, outcome, &failure);
    if (!next)
        fail_msg("%s", failure.message);
    return next;
}

const Position *war_result(const Position *position, Seat winner, const char *lost)
{
    Engagements open = war_engagements(arena, position);
    assert_true(open.count > 0);
    Outcome outcome = {open.count ? open.items[0].number : 0, winner, str_words(arena, lost, " ")};
    const Position *next = war_reloaded(concluded(arena, position, &outcome));
    war_report(next, SEAT_UMPIRE);
    return next;
}

const Position *war_settled(Arena *into, const Position *position, const char *seed)
{
    uint64_t luck = chance_mix(0, seed);
    for (Engagements open; (open = war_engagements(into, position)).count;) {
        const Engagement *battle = &open.items[chance_below(&luck, open.count)];
        size_t winner = chance_below(&luck, FORCES + 1);
        Outcome outcome = {battle->number, winner < FORCES ? battle->seats[winner] : SEAT_DRAW};
        Muster muster = position->rules->war->muster(into, position, battle->number);
        for (int side = 0; side < FORCES; side++)
            LIST_EACH (Recruit, stand, muster.forces[side].stands)
                if (!chance_below(&luck, 4))
                    LIST_PUSH(into, outcome.lost, stand->id);
        position = concluded(into, position, &outcome);
    }
    return position;
}

const char *war_seen_by(const Position *position, Seat seat)
{
    return json_print(arena, referee_save(arena, referee_view(arena, position, seat).position));
}

const char *war_field(const Position *position, const char *name, const char *field)
{
    const Json *root = referee_save(arena, position);
    const Json *thing = str_eq(name, "game") ? root : thing_in(root, name);
    const Json *value = json_get(thing, field);
    if (!value || cJSON_IsNull(value))
        return thing ? "none" : "gone";
    return cJSON_IsString(value) ? value->valuestring
                                 : str_replace(arena, json_print(arena, value), "\"", "'");
}

const char *war_stands(const Position *position, const char *name)
{
    const Json *thing = thing_in(referee_save(arena, position), name);
    Strings ids = {0};
    JSON_EACH (stand, json_get(thing, json_get(thing, "links") ? "garrison" : "stands"))
        LIST_PUSH(arena, ids, json_get_string(stand, "id"));
    return str_join(arena, ids, " ");
}

const Json *war_event(const Position *position, const char *key)
{
    return json_find(position->events, "event", key);
}
