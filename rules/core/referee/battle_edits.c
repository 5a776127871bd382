#include "rules/core/referee/battle_edits.h"

#include "base/unicode.h"

#include <string.h>

/* A unit, a leader or anything else with an id or name in a side's lists. */
static Json *find_thing(const Editor *editor, const char *name)
{
    Strings known = {0};
    JSON_EACH (side, json_get(editor->root, "sides")) {
        JSON_EACH (list, side) {
            JSON_EACH (thing, list) {
                const char *label = editor_label(thing);
                if (label &&
                    str_eq(unicode_fold(editor->arena, label), unicode_fold(editor->arena, name)))
                    return thing;
                if (label)
                    LIST_PUSH(editor->arena, known, label);
            }
        }
    }
    JSON_EACH (nickname, json_get(editor->root, "nicknames"))
        if (str_eq_any_case(nickname->string, name))
            edit_refuse(editor->refusal, "only_a_nickname", "word:s seats:j", name,
                        json_strings(editor->arena, editor->position->seats));
    if (editor_has_failed(editor))
        return NULL;
    failure_blame(&editor->refusal->failure, name, str_nearest(name, known));
    edit_refuse(editor->refusal, "no_such_unit", "word:s meant:s", name, str_nearest(name, known));
    return NULL;
}

static Json *find_side(const Editor *editor, const char *name)
{
    return json_find(json_get(editor->root, "sides"), "seat", name);
}

static Strings without_fillers(Arena *arena, Strings words)
{
    Strings kept = {0};
    LIST_EACH (const char *, word, words)
        if (!str_among(*word, "at on to in for as = -"))
            LIST_PUSH(arena, kept, *word);
    return kept;
}

static void place_unit(const Editor *editor, Strings words)
{
    words = without_fillers(editor->arena, words);
    Json *unit = words.count >= 2 ? find_thing(editor, words.items[0]) : NULL;
    if (!unit) {
        edit_refuse(editor->refusal, "place_form", "");
        return;
    }
    JSON_EACH (side, json_get(editor->root, "sides")) {
        const Json *there = json_find(json_get(side, "units"), "at", words.items[1]);
        if (there && there != unit)
            edit_refuse(editor->refusal, "cell_taken", "unit:s cell:s", editor_label(there),
                        json_get_string(there, "at"));
    }
    if (!json_get(unit, "at"))
        json_add(editor->arena, unit, "status:s", "ready");
    json_add(editor->arena, unit, "at:s", words.items[1]);
    editor_set_all(editor, unit, words, 2);
}

static void remove_unit(const Editor *editor, Strings words)
{
    words = without_fillers(editor->arena, words);
    bool formed =
        words.count == 1 || (words.count == 2 && str_among(words.items[1], "destroyed withdrawn"));
    Json *unit = formed ? find_thing(editor, words.items[0]) : NULL;
    if (!unit) {
        edit_refuse(editor->refusal, "remove_form", "");
        return;
    }
    json_remove(unit, json_get(unit, "at"));
    json_add(editor->arena, unit, "status:s", words.count == 2 ? words.items[1] : "withdrawn");
}

static void add_unit(const Editor *editor, Strings words)
{
    Arena *arena = editor->arena;
    words = without_fillers(arena, words);
    Json *side = words.count >= 3 ? find_side(editor, words.items[0]) : NULL;
    if (side && str_among(words.items[1], "leader leaders")) {
        Json *leader = json_push(json_list(arena, side, "leaders"),
                                 json_pack(arena, "name:s", editor_name(editor, words.items[2])));
        editor_set_all(editor, leader, words, 3);
        return;
    }
    if (!side || words.count < 4) {
        edit_refuse(editor->refusal, "add_form", "choices:s",
                    str_join(arena, editor->position->seats, ", "));
        return;
    }
    Json *unit = json_pack(arena, "id:s type:s at:s", words.items[1],
                           editor_troop(editor, words.items[2]), words.items[3]);
    editor_set_all(editor, json_push(json_list(arena, side, "units"), unit), words, 4);
}

/* "12 by 10", or "12x10". */
static void set_board(const Editor *editor, const char *text)
{
    Strings sizes = str_words(editor->arena, str_lower(editor->arena, text), " xby,*\xC3\x97");
    if (sizes.count != 2) {
        edit_refuse(editor->refusal, "board_form", "");
        return;
    }
    editor_set(editor, editor->root, "board.width", sizes.items[0]);
    editor_set(editor, editor->root, "board.height", sizes.items[1]);
}

/* "moves 4 break 3", or "title The Ford last_turn 9". It refuses if so. */
static bool has_second_field(const Editor *editor, const char *path, Strings words, size_t first)
{
    if (strchr("[{\"'", *words.items[first]) || str_among(path, "story notes orders") ||
        str_ends(path, "text"))
        return false;
    for (size_t at = first + 1; at + 1 < words.count; at++)
        if (str_among(words.items[at], "moves attacks break last_turn turns") &&
            (is_digit(*words.items[at + 1]) || editor_is_signed(editor, words.items[at + 1])))
            return !edit_refuse(editor->refusal, "second_field", "words:s field:s",
                                editor_join(editor, words, at, at + 2), path);
    return false;
}

void battle_edits_set(const Editor *editor, Json *thing, Strings words)
{
    if (words.count < 3 || !thing) {
        edit_refuse(editor->refusal, "set_form", "");
        return;
    }
    /* "SET GAME last turn 12" */
    const char *two = str_printf(editor->arena, "%s%c%s", words.items[1],
                                 str_among(words.items[1], "victory") ? '.' : '_', words.items[2]);
    bool parted = words.count > 3 &&
                  str_among(two, "last_turn max_turns battle_rules victory.areas victory.capital");
    const char *path = parted ? two : words.items[1];
    if (thing == editor->root && str_among(path, "turns max_turns last-turn lastturn length"))
        path = "last_turn";
    size_t first = 2 + parted;
    bool exact = words.count > first + 1 && str_among(words.items[first], "to =");
    first += exact;
    const char *value =
        str_join(editor->arena, (Strings){words.items + first, words.count - first, 0}, " ");
    if (thing == editor->root && !editor->drafting &&
        str_among(path, "winner winners waiting events rolls deadline"))
        edit_refuse(editor->refusal, "not_by_set", "");
    if (thing == editor->root && str_among(path, "board") && *value != '{')
        set_board(editor, value);
    else if (thing == editor->root && str_among(path, "waters rivers") && is_digit(*value))
        edit_refuse(editor->refusal, "shape_form", "");
    else if (has_second_field(editor, path, words, first))
        return;
    else if (exact)
        editor_set(editor, thing, path, value);
    else
        editor_adjust(editor, thing, path, value,
                      thing == editor->root && str_among(path, "last_turn")
                          ? json_number(editor->arena, editor->position->rules->last_turn)
                          : NULL);
    if (str_among(path, "status") && str_among(value, "destroyed withdrawn"))
        json_remove(thing, json_get(thing, "at"));
}

static void set_field(const Editor *editor, Strings words)
{
    Json *side = words.count >= 3 ? find_side(editor, words.items[0]) : NULL;
    battle_edits_set(editor, side || words.count < 3 ? side : find_thing(editor, words.items[0]),
                     words);
}

const Editing battle_editing = {{place_unit, remove_unit, add_unit, set_field}};
