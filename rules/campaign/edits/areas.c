/* ADD AREA name [AT x y] [field value]... [LINKS areas] [SEA areas], in any order. */
#include "rules/campaign/edits/area_names.h"
#include "rules/campaign/edits/books.h"
#include "rules/campaign/edits/lists.h"
#include "rules/campaign/edits/things.h"
#include "rules/campaign/state.h"
#include "rules/core/orders/grammar/tokens.h"

#include <string.h>

#define LISTS "links link sea"
#define FIELDS                                                                                     \
    LISTS " name at x y terrain value castle holder garrison revolt rising besieged scouted fog "  \
          "tracks size moves attacks break if_met tired"

const char *campaign_ground_meant(Arena *arena, const char *typed)
{
    const char *ground = str_same_noun(arena, typed, str_words(arena, MUSTER_GROUNDS, " "));
    return ground ? ground : typed;
}

static const char *until_fields(EditLine *line)
{
    Strings words = {0};
    while (line->words.count && (!words.count || !area_fields_begin(line)))
        LIST_PUSH(line->editor->arena, words, line_word(line));
    return str_join(line->editor->arena, words, " ");
}

static Json *area_named(const Editor *editor, const char *name)
{
    return json_find(json_get(editor->root, "areas"), "name", name);
}

void campaign_declare(const Editor *editor, Strings words)
{
    EditLine line = {editor, words};
    if (!line_skip(&line, "area areas"))
        return;
    const char *name = area_name_take(&line);
    Json *areas = json_list(editor->arena, editor->root, "areas");
    if (!*name)
        edit_refuse(editor->refusal, "add_area_form", "");
    else if (area_named(editor, name))
        edit_refuse(editor->refusal, "defined_twice", "word:s wanted:s", name, "area");
    else if (json_count(areas) == MOST_AREAS)
        edit_refuse(editor->refusal, "too_many_areas", "most:i", MOST_AREAS);
    else
        json_push(areas, json_pack(editor->arena, "name:s", name));
}

/* It reads on past a name that is wrong, so that the other links still join the map. */
static void take_links(EditLine *line, Json *from, const char *field)
{
    Arena *arena = line->editor->arena;
    for (size_t count = 0; line->words.count;) {
        const Thing *area = line_maybe(line, THING_AREA);
        if (area) {
            bool by_sea = lists_take_by_sea(line);
            if (by_sea && count && !str_eq(field, "sea"))
                edit_refuse(line->editor->refusal, "which_by_sea", "place:s", area->name);
            count = by_sea ? 0 : count + 1;
            json_push(json_list(arena, from, by_sea ? "sea" : field),
                      json_string(arena, area->name));
        } else if (area_fields_begin(line) || area_bare_field_begins(line)) {
            return;
        } else if (!line_skip(line, "and to , ; " EDITOR_NOTHING)) {
            line_thing(line, THING_AREA);
            while (line->words.count && !str_ends(line_word(line), ",") && line->words.count &&
                   !area_fields_begin(line) &&
                   !line_maybe(&(EditLine){line->editor, line->words, line->things}, THING_AREA))
                ;
        }
    }
}

void campaign_take_point(EditLine *line, Json *area)
{
    Strings numbers = {0};
    while (numbers.count < 2 && line->words.count)
        LIST_EACH (const char *, number, str_words(line->editor->arena, line_word(line), ",()"))
            LIST_PUSH(line->editor->arena, numbers, *number);
    if (numbers.count != 2) {
        edit_refuse(line->editor->refusal, "point_form", "");
        return;
    }
    editor_set(line->editor, area, "x", numbers.items[0]);
    editor_set(line->editor, area, "y", numbers.items[1]);
}

/* Or a slip for one, so that the loader can say what was meant. */
static bool is_field(const Editor *editor, const char *word)
{
    Arena *arena = editor->arena;
    return json_find(json_get(editor->root, "books"), "name", word) ||
           str_nearest(str_slice(arena, word, strcspn(word, ".")), str_words(arena, FIELDS, " "));
}

/* It reads on, so that the area's links still join the map. */
static void refuse_words(EditLine *line, const Json *area, const char *first)
{
    Strings words = {0};
    LIST_PUSH(line->editor->arena, words, first);
    while (line->words.count && !area_fields_begin(line))
        LIST_PUSH(line->editor->arena, words, line_word(line));
    edit_refuse(line->editor->refusal, "area_word", "word:s name:s",
                editor_name(line->editor, str_join(line->editor->arena, words, " ")),
                editor_label(area));
}

/* "neutral", "no castle" and "without a castle". */
static bool take_lack(EditLine *line, Json *area, const char *field)
{
    EditLine after = *line;
    if (str_among(field, "neutral unheld")) {
        edit_drop(area, "holder");
        return true;
    }
    line_skip(&after, "a");
    if (!str_among(field, "no without") || !line_skip(&after, "castle castle, holder holder,"))
        return false;
    edit_drop(area, str_starts_any_case(after.words.items[-1], "castle") ? "castle" : "holder");
    *line = after;
    return true;
}

static void take_field(EditLine *line, Json *area, Strings *given)
{
    const Editor *editor = line->editor;
    Arena *arena = editor->arena;
    const char *typed = line_word(line), *field = str_lower(arena, editor_name(editor, typed));
    if (!*field || str_among(field, "and with has a -") || take_lack(line, area, field))
        return;
    if (str_eq(field, "owner") || (str_among(field, HELD_WORDS) && line_skip(line, "by")))
        field = "holder";
    field = str_eq(field, "worth") ? "value" : field;
    bool bare = !line->words.count || area_fields_begin(line) || area_bare_field_begins(line);
    if (str_eq(field, "castle") && (bare || str_among(line->words.items[0], "and with neutral"))) {
        json_add(arena, area, "castle:b", true);
    } else if (str_eq(field, "capital")) {
        line_skip(line, "yes no true false");
        edit_refuse(editor->refusal, "capital_of_a_seat", "place:s", editor_label(area));
    } else if (area_word_is_ground(editor, field) &&
               !json_find(json_get(editor->root, "books"), "name", field)) {
        editor_once(editor, given, "terrain");
        editor_set(editor, area, "terrain", campaign_ground_meant(arena, field));
    } else if (area_word_is_seat(editor, field) && bare &&
               !str_among(field, "holder terrain " LISTS)) {
        editor_once(editor, given, "holder");
        editor_set(editor, area, "holder", field);
    } else if (!is_field(editor, field)) {
        refuse_words(line, area, typed);
    } else if (!line->words.count) {
        edit_refuse(editor->refusal, "needs_value", "word:s", field);
    } else if (str_among(field, LISTS)) {
        line_skip(line, "links link");
        field = str_eq(field, "link") ? "links" : field;
        json_list(arena, area, field);
        take_links(line, area, field);
    } else if (str_eq(field, "at")) {
        editor_once(editor, given, field);
        campaign_take_point(line, area);
    } else if (str_eq(field, "garrison")) {
        editor_once(editor, given, field);
        json_set(arena, area, field, editor_troops(editor, until_fields(line)));
    } else {
        EditLine one = {editor, {line->words.items, 1, 0}};
        const char *value = editor_name(editor, line_word(line));
        editor_once(editor, given, field);
        if (books_set_value(&one, area, "area", field))
            return;
        editor_adjust(editor, area, field,
                      str_eq(field, "terrain") ? campaign_ground_meant(arena, value)
                      : str_among(value, "nobody " EDITOR_NOTHING) ? "none"
                                                                   : value,
                      editor_usual_number(editor, field));
    }
}

void campaign_add_area(EditLine *line)
{
    const Editor *editor = line->editor;
    const char *name = area_name_take(line);
    Json *area = editor->drafting ? area_named(editor, name) : NULL;
    if (!area)
        area = json_push(json_list(editor->arena, editor->root, "areas"),
                         json_pack(editor->arena, "name:s", name));
    for (Strings given = {0}; line->words.count;)
        take_field(line, area, &given);
    if (!editor->drafting && !json_get(area, "links") && !json_get(area, "sea"))
        edit_refuse(editor->refusal, "add_area_form", "");
}
