/* An umpire's SET in a campaign. */
#include "rules/campaign/edits/books.h"
#include "rules/campaign/edits/leaders.h"
#include "rules/campaign/edits/lists.h"
#include "rules/campaign/edits/next_field.h"
#include "rules/campaign/edits/schedule.h"
#include "rules/core/board/troop_types.h"

#include <string.h>

static void rename_area(const EditLine *line, const Thing *area, const char *name)
{
    Json *spelt = json_string(line->editor->arena, name);
    LIST_EACH (const Thing *, thing, line->things) {
        JSON_EACH (field, (*thing)->json) {
            if (str_among(field->string, "at from capital") &&
                str_eq(field->valuestring, area->name))
                json_replace(field, spelt);
            JSON_EACH (item, str_among(field->string, "links sea march") ? field : NULL)
                if (str_eq(item->valuestring, area->name))
                    json_replace(item, spelt);
        }
    }
    JSON_EACH (item, json_get(line->editor->root, "schedule"))
        JSON_EACH (field, item)
            if (str_among(field->string, "holds enters") && str_eq(field->valuestring, area->name))
                json_replace(field, spelt);
    json_add(line->editor->arena, area->json, "name:s", name);
}

/* A garrison does not change sides, nor outlast its castle. */
static void set_of_area(const EditLine *line, const Thing *area, const char *field,
                        const char *value)
{
    const Editor *editor = line->editor;
    if (str_eq(field, "name")) {
        rename_area(line, area, value);
        return;
    }
    if (str_eq(field, "capital")) {
        edit_refuse(editor->refusal, "capital_of_a_seat", "place:s", area->name);
        return;
    }
    field = str_eq(field, "owner") ? "holder" : field;
    if (str_eq(field, "terrain"))
        value = campaign_ground_meant(editor->arena, value);
    if (str_eq(field, "holder") && !editor->drafting &&
        !str_eq_any_case(json_get_string(area->json, field), value)) {
        edit_drop(area->json, "garrison");
        edit_drop(area->json, "revolt");
        edit_drop(area->json, "besieged");
    }
    if (str_eq(field, "castle") && str_among(value, "false no off none null"))
        edit_drop(area->json, "garrison");
    editor_set(editor, area->json, field,
               str_among(value, "nobody " EDITOR_NOTHING) ? "none" : value);
}

/* A number that the umpire sets is that of every stand. */
static void level_stands(const Thing *thing, const char *field)
{
    JSON_EACH (stand, json_get(thing->json, thing->kind == THING_AREA ? "garrison" : "stands"))
        edit_drop(json_get(stand, "edge"), field);
}

/* Or a slip for one, so that the loader can say what was meant. */
static bool is_field_of_a_seat(const EditLine *line, Strings words)
{
    static const char fields[] =
        "title colour capital allies offers troops levies sworn claim raised "
        "fallen fighting briefings no_sailing";
    Arena *arena = line->editor->arena;
    return words.count &&
           str_nearest(str_slice(arena, words.items[0], strcspn(words.items[0], ".")),
                       str_words(arena, fields, " "));
}

/* Where a seat is named for an area, the field tells which is meant. */
static const Thing *subject_of(EditLine *line)
{
    EditLine as_seat = *line;
    const Thing *seat = line_maybe(&as_seat, THING_SEAT);
    const Json *track =
        seat && as_seat.words.count
            ? json_find(json_get(line->editor->root, "books"), "name", as_seat.words.items[0])
            : NULL;
    if (!seat || (track ? json_get_string(track, "of") &&
                              !str_eq_any_case(json_get_string(track, "of"), "seat")
                        : !is_field_of_a_seat(line, as_seat.words)))
        return line_thing(line, THING_AREA | THING_SEAT | THING_ARMY | THING_STAND);
    *line = as_seat;
    return seat;
}

/* False if the line is about none of the umpire's own books. */
static bool set_in_books(EditLine *line)
{
    EditLine ahead = *line;
    if (line_maybe(&ahead, THING_AREA | THING_SEAT | THING_ARMY))
        return false;
    if (line_skip(line, "track"))
        books_set_track(line);
    else if (line_skip(line, "season"))
        books_set_season(line);
    else if (line_skip(line, "leader"))
        leaders_edit_fate(line, NULL);
    else
        return books_set_game(line->editor, line->words);
    return true;
}

static const char *scope_of(const Thing *thing)
{
    return thing->kind == THING_SEAT   ? "seat"
           : thing->kind == THING_AREA ? "area"
           : thing->kind == THING_ARMY ? "army"
                                       : "stand";
}

/* "none" if the army has no leader, and NULL if it has several. */
static const char *sole_leader(const Thing *army)
{
    const char *name = json_get_string(army->json, "leader");
    JSON_EACH (stand, json_get(army->json, "stands")) {
        if (name && json_get_string(stand, "leader"))
            return NULL;
        name = name ? name : json_get_string(stand, "leader");
    }
    return name ? name : "none";
}

/* Schedules the SET that undoes this one. The line is past the field. */
static void undo_after(EditLine line, const Thing *thing, const char *field, int until)
{
    Arena *arena = line.editor->arena;
    const Json *old = json_get(thing->json, field);
    const char *value = NULL;
    line_skip(&line, "to =");
    bool added = line_skip(&line, "add");
    if (added || line_skip(&line, "drop remove"))
        value = str_printf(arena, "%s %s", added ? "DROP" : "ADD", line_until(&line, ""));
    else if (thing->kind == THING_ARMY && str_eq(field, "seat"))
        value = thing->owner->name;
    else if (thing->kind == THING_ARMY && str_eq(field, "leader"))
        value = sole_leader(thing);
    else if (str_among(field, "value moves attacks break terrain holder castle"))
        value = !old ? "none" : cJSON_IsString(old) ? old->valuestring : json_print(arena, old);
    if (value)
        schedule_after(line.editor, until,
                       str_printf(arena, "SET %s %s %s", thing->name, field, value));
    else
        edit_refuse(line.editor->refusal, "until_form", "");
}

/* "SET york gold INCOME +2" is "SET york gold +2" every turn. False if it does not repeat. */
static bool set_repeatedly(const Editor *editor, Strings words, Span span)
{
    const Json *books = json_get(editor->root, "books");
    size_t at = editor_find(words, 1, "income");
    bool income = at < words.count && !str_among(words.items[0], "track") &&
                  !json_find(books, "name", "income") &&
                  (at == 1 || json_find(books, "name", words.items[at - 1]));
    if (income && (at == 1 || at + 2 != words.count || !strchr("+-", *words.items[at + 1])))
        edit_refuse(editor->refusal, "income_form", "");
    else if (income || span.every)
        schedule_repeat(editor, span,
                        str_printf(editor->arena, "SET %s %s",
                                   editor_join(editor, words, 0, income ? at : words.count),
                                   income ? words.items[at + 1] : ""));
    return income || span.every;
}

/* The line is past the field. `until` is its last turn, or 0. */
static void set_field(EditLine line, const Thing *thing, const char *field, int until)
{
    const Editor *editor = line.editor;
    Arena *arena = editor->arena;
    const Thing *seat;
    if (thing && field && until)
        undo_after(line, thing, str_lower(arena, field), until);
    if (thing && field && books_set_value(&line, thing->json, scope_of(thing), field))
        return;
    bool exact = line.words.count > 1 && line_skip(&line, "to =");
    if (!thing || !line.words.count) {
        edit_refuse(editor->refusal, "set_army_form", "");
        return;
    }
    field = str_lower(arena, editor_name(editor, field));
    const char *plural = str_same_noun(
        arena, field, str_words(arena, "links allies troops stands moves attacks", " "));
    field = plural ? plural : field;
    field = thing->kind == THING_AREA && str_eq(field, "worth") ? "value" : field;
    field = thing->kind == THING_ARMY && str_eq(field, "troops") ? "stands" : field;
    if (thing->kind != THING_STAND && books_refuse_unknown(&line, field))
        return;
    const char *value = str_join(arena, line.words, " ");
    if (!exact && editor_is_signed(editor, value) && !str_among(field, "troops garrison stands")) {
        editor_adjust(editor, thing->json, field, value, editor_usual_number(editor, field));
        return;
    }
    level_stands(thing, field);
    bool plain = line.words.items[0][0] != '[';
    if (thing->kind == THING_ARMY && str_eq(field, "leader")) {
        leaders_edit_army(&line, thing);
    } else if (str_among(field, "links sea march")) {
        lists_set(&line, thing, field, THING_AREA);
    } else if (str_among(field, "allies offers scouted")) {
        lists_set(&line, thing, field, THING_SEAT);
    } else if (plain && str_among(field, "garrison stands troops")) {
        lists_set_troops(&line, thing, field);
    } else if (thing->kind == THING_ARMY && str_eq(field, "seat")) {
        if (!(seat = line_thing(&line, THING_SEAT)))
            return;
        thing_take_out(thing);
        json_push(json_list(arena, seat->json, "armies"), json_copy(arena, thing->json));
    } else if (thing->kind == THING_AREA && str_eq(field, "at")) {
        campaign_take_point(&line, thing->json);
        line_is_done(&line, "point_form");
    } else if (thing->kind == THING_AREA) {
        set_of_area(&line, thing, field, line_until(&line, ""));
    } else {
        editor_set(editor, thing->json, field, line_until(&line, ""));
    }
}

/* "SET hoplites cost 3" */
static void refuse_troop(EditLine line)
{
    const Editor *editor = line.editor;
    if (line.words.count < 3 ||
        line_maybe(&line, THING_AREA | THING_SEAT | THING_ARMY | THING_STAND))
        return;
    size_t field = line.words.count - 2;
    const char *type = troop_named(editor->arena, json_get(editor->root, "tables"),
                                   editor_join(editor, line.words, 0, field));
    if (type)
        edit_refuse(editor->refusal, "of_a_troop", "name:s priced:b", type,
                    str_among(line.words.items[field], "cost costs price upkeep"));
}

/* "SET Gelon moves 4 and break 3" sets each in turn. */
static void set_fields(const Editor *editor, Strings words, int until)
{
    Arena *arena = editor->arena;
    for (Strings given = {0}; !editor_has_failed(editor);) {
        EditLine line = line_new(editor, words);
        if (set_in_books(&line)) {
            if (until)
                edit_refuse(editor->refusal, "until_form", "");
            return;
        }
        refuse_troop(line);
        const Thing *thing = editor_has_failed(editor) ? NULL : subject_of(&line);
        const char *subject = editor_join(editor, words, 0, words.count - line.words.count);
        const char *field = line_word(&line);
        Strings more = {0};
        if (thing && field) {
            editor_once(editor, &given, editor_name(editor, field));
            more = next_field_split(&line, editor_name(editor, field));
        }
        set_field(line, thing, field, until);
        if (!more.count)
            return;
        words =
            str_words(arena, str_printf(arena, "%s %s", subject, str_join(arena, more, " ")), " ");
    }
}

void campaign_edit_set(const Editor *editor, Strings words)
{
    /* A track's own income is paid every turn already. */
    bool of_a_track = words.count && str_among(words.items[0], "track");
    Span span = span_take(editor->arena, &words, of_a_track ? SPAN_UNTIL | SPAN_TURNS : SPAN_ANY);
    if (!set_repeatedly(editor, words, span))
        set_fields(editor, words, span_end(span, (int)json_get_number(editor->root, "turn", 1)));
}
