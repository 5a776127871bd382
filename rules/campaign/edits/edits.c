#include "rules/campaign/edits/edits.h"

#include "rules/campaign/decrees/appointments.h"
#include "rules/campaign/decrees/decrees.h"
#include "rules/campaign/edits/books.h"
#include "rules/campaign/edits/leaders.h"
#include "rules/campaign/edits/lists.h"
#include "rules/campaign/edits/schedule.h"
#include "rules/campaign/edits/telling/story.h"
#include "rules/campaign/edits/things.h"
#include "rules/core/war/muster/battle.h"
#include "rules/core/war/war.h"

static void place_thing(const Editor *editor, Strings words)
{
    EditLine line = line_new(editor, words);
    const Thing *thing = line_thing(&line, THING_ARMY | THING_STAND);
    bool army = thing && thing->kind == THING_ARMY;
    const Thing *to =
        army ? line_thing(&line, THING_AREA) : line_thing(&line, THING_ARMY | THING_AREA);
    if (!thing || !to || !line_is_done(&line, "place_army_form"))
        return;
    if (army) {
        json_add(editor->arena, thing->json, "at:s", to->name);
        edit_drop(thing->json, "from");
        edit_drop(thing->json, "storms");
        edit_drop(thing->json, "besieges");
    } else if (to != thing->owner) {
        json_push(thing_stands(editor->arena, to), json_copy(editor->arena, thing->json));
        thing_take_out(thing);
    }
}

static void remove_area(EditLine *line, const Thing *area)
{
    LIST_EACH (const Thing *, each, line->things) {
        Json *thing = (*each)->json;
        if (str_eq(json_get_string(thing, "at"), area->name))
            edit_refuse(line->editor->refusal, "area_occupied", "name:s place:s", (*each)->name,
                        area->name);
        edit_drop_item(json_get(thing, "links"), area->name);
        edit_drop_item(json_get(thing, "sea"), area->name);
        edit_drop_item(json_get(thing, "march"), area->name);
        if (str_eq(json_get_string(thing, "from"), area->name))
            edit_drop(thing, "from");
        if (str_eq(json_get_string(thing, "capital"), area->name))
            edit_drop(thing, "capital");
    }
    thing_take_out(area);
}

static void remove_thing(const Editor *editor, Strings words)
{
    static const char form[] = "remove_army_form";
    EditLine line = line_new(editor, words);
    const Thing *thing = line_maybe(&line, THING_ARMY | THING_STAND);
    if (!thing && (story_edit_remove(&line) || lists_edit_link(&line, false)))
        return;
    if (!thing && line_skip(&line, "schedule")) {
        schedule_edit_remove(&line);
        return;
    }
    if (!thing && line_skip(&line, "track")) {
        books_remove_track(&line);
        return;
    }
    if (!thing && line_maybe(&line, THING_AREA))
        edit_refuse(editor->refusal, form, "");
    else if (!thing && line_skip(&line, "area"))
        thing = line_thing(&line, THING_AREA);
    else if (!thing)
        thing = line_thing(&line, THING_ARMY | THING_STAND);
    line_skip(&line, "destroyed withdrawn");
    if (!thing || !line_is_done(&line, form))
        return;
    if (thing->kind == THING_AREA)
        remove_area(&line, thing);
    else
        thing_take_out(thing);
}

static void take_effect(const Editor *editor, Strings words)
{
    Arena *arena = editor->arena;
    const Position *loaded = referee_load(arena, editor->root, &editor->refusal->failure);
    const char *line = str_printf(arena, "EFFECT %s", str_join(arena, words, " "));
    const Position *affected =
        loaded ? campaign_foresee(arena, loaded, SEAT_NOBODY, line, editor->refusal) : NULL;
    if (affected)
        json_replace(editor->root, referee_save(arena, affected));
}

static void keep_counter(Arena *arena, Json *new, const Json *old, const char *field)
{
    int64_t was = json_get_number(old, field, 0);
    if (cJSON_IsObject(new) && json_get_number(new, field, -1) < was)
        json_set(arena, new, field, json_number(arena, was));
}

/* No counter runs back. */
static void carry_over(const Editor *editor)
{
    Arena *arena = editor->arena;
    Json *root = editor->root;
    const Json *old = referee_save(arena, editor->position);
    json_add(arena, root, "battles:j facts:j",
             json_get(root, "battles") ? NULL : json_get(old, "battles"),
             json_get(root, "facts") ? NULL : json_get(old, "facts"));
    /* A map that was never saved has its castles manned, as a scenario has. */
    bool fresh = !json_get(root, "battles_opened");
    JSON_EACH (area, fresh ? json_get(root, "areas") : NULL)
        if (json_get_bool(area, "castle") && json_get_string(area, "holder") &&
            !json_get(area, "garrison"))
            json_add(arena, area, "garrison:j", json_get(json_get(old, "tables"), "garrison"));
    keep_counter(arena, root, old, "battles_opened");
    JSON_EACH (side, json_get(old, "sides"))
        keep_counter(arena,
                     json_find(json_get(root, "sides"), "seat", json_get_string(side, "seat")),
                     side, "raised");
}

/* In a scenario a list is lost only to NONE, whether now or on the schedule. */
static bool keeps_lists(const Editor *editor, const Appointment *item, const char *wiped)
{
    Strings words = str_words(editor->arena, item->edit, " .");
    return !editor->drafting || !wiped || !str_among(wiped, MUTUAL_LISTS) ||
           editor_find(words, words.count - 1, "nobody " EDITOR_NOTHING) < words.count ||
           edit_refuse(editor->refusal, "list_replaced", "field:s", wiped);
}

/* An item may rely on those above it, so it is tried after them too. */
static bool can_be_kept(const Editor *editor, const Campaign *edited, const Appointment *item)
{
    Arena *arena = editor->arena;
    if (item->turn > edited->common.last_turn)
        return edit_refuse(editor->refusal, "after_the_war", "number:i", edited->common.last_turn);
    Campaign *bare = campaign_copy(arena, edited);
    bare->schedule.count = 0;
    const Position *position = &bare->common;
    for (const Appointment *earlier = edited->schedule.items;; earlier++) {
        EditRefusal refusal = {.failure.arena = arena};
        Editor then = {arena, position, referee_save(arena, position), &refusal};
        EditLine line = line_new(&then, (Strings){0});
        if (item->leader && !leaders_edit_knows(&line, item->leader))
            edit_refuse(&refusal, "no_such_leader", "word:s", item->leader);
        else if (campaign_foresee(arena, position, SEAT_NOBODY,
                                  appointment_edit(campaign_of(position), item), &refusal))
            return keeps_lists(editor, item, refusal.wiped);
        if (earlier == item) {
            *editor->refusal = refusal;
            return false;
        }
        const Position *next = campaign_foresee(arena, position, SEAT_NOBODY, earlier->edit,
                                                &(EditRefusal){.failure.arena = arena});
        position = next ? next : position;
    }
}

static bool allows(const Editor *editor, const Position *edited)
{
    Arena *arena = editor->arena;
    const Json *new = referee_save(arena, edited);
    if (!war_is_whole(arena, edited, &editor->refusal->failure))
        return false;
    if (!json_equal(json_get(new, "battles"),
                    json_get(referee_save(arena, editor->position), "battles")))
        return edit_refuse(editor->refusal, "battles_must_stay", "");
    const Campaign *campaign = campaign_of(edited);
    for (size_t i = campaign_of(editor->position)->schedule.count; i < campaign->schedule.count;
         i++)
        if (!can_be_kept(editor, campaign, &campaign->schedule.items[i]))
            return false;
    LIST_EACH (Engagement, battle, war_engagements(arena, edited)) {
        if (!war_battle(arena, edited, battle->number, &editor->refusal->failure)) {
            failure_locate(&editor->refusal->failure,
                           str_printf(arena, "the battle at %s", battle->place));
            return false;
        }
    }
    return true;
}

static Json *objections(Arena *arena, const Position *position)
{
    enum { MOST_OBJECTIONS = 10 };
    const Campaign *campaign = campaign_of(position);
    Json *found = json_array(arena);
    for (size_t i = 0; i < campaign->schedule.count && json_count(found) < MOST_OBJECTIONS; i++) {
        Arena *scratch = arena_within(arena);
        EditRefusal refusal = {.failure.arena = scratch};
        if (!can_be_kept(&(Editor){scratch, position, NULL, &refusal, .drafting = true}, campaign,
                         &campaign->schedule.items[i]))
            json_push(found,
                      json_pack(arena, "path:s refusal:j", str_printf(scratch, "schedule[%zu]:", i),
                                edit_refusal_values(&refusal)));
        arena_free(scratch);
    }
    return found;
}

static BattleTables battle_tables(const Editor *editor)
{
    const char *id = json_get_string(editor->root, "battle_rules");
    const RuleSet *rules = id ? rule_set_named(str_lower(editor->arena, id)) : NULL;
    if (!rules || !rules->mustering)
        rules = rule_set_named(muster_rule_sets(editor->arena, false).items[0]);
    Json *houses = editor_object(editor, editor_object(editor, editor->root, "tables"), "battles");
    return (BattleTables){rules, editor_object(editor, houses, rules->id)};
}

static const Json *usual_number(const Editor *editor, const char *field)
{
    static const struct {
        const char *fields;
        int number;
    } usual[] = {{"moves", USUAL_MOVES},
                 {"attacks", USUAL_ATTACKS},
                 {"break", USUAL_BREAK},
                 {"value", 1},
                 {"levies besieged claim", 0}};
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        if (str_among(field, usual[i].fields))
            return json_number(editor->arena, usual[i].number);
    return NULL;
}

const Editing campaign_editing = {
    {place_thing, remove_thing, campaign_edit_add, campaign_edit_set, story_edit_fact,
     story_edit_brief, take_effect, story_edit_reveal, schedule_edit_on, schedule_edit_when},
    carry_over,
    allows,
    campaign_flatten,
    books_set_game,
    battle_tables,
    campaign_declare,
    objections,
    campaign_transcribe,
    usual_number,
};
