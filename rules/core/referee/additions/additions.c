#include "rules/core/referee/additions/additions.h"

#include "rules/core/referee/additions/rule_book.h"
#include "rules/core/referee/additions/troops.h"
#include "rules/core/referee/local_names.h"

static void add_rule(const Editor *editor, Strings words)
{
    BattleTables battle = editor_battle_tables(editor);
    const RuleBook *book = battle.rules->book;
    if (book && book->add_rule)
        book->add_rule(editor, battle.tables, (Strings){words.items + 1, words.count - 1, 0});
    else
        edit_refuse(editor->refusal, "no_list_of_rules", "name:s", battle.rules->name);
}

static void add_cells(const Editor *editor, Json *list, Strings words, size_t from)
{
    JSON_EACH (cell, editor_cells(editor, editor_join(editor, words, from, words.count)))
        json_push(list, json_copy(editor->arena, cell));
}

/* A ford is a gap in the water, and open ground is a gap in anything. */
static void clear_terrain(const Editor *editor, Strings words, bool only_water)
{
    const Json *cells = editor_cells(editor, editor_join(editor, words, 2, words.count));
    JSON_EACH (kind, json_get(editor->root, "terrain")) {
        if (only_water ? !str_eq(kind->string, "water") : str_eq(kind->string, "objective"))
            continue;
        for (Json *cell = json_first(kind), *next; cell; cell = next) {
            next = cell->next;
            bool cleared = false;
            JSON_EACH (gap, cells)
                cleared |= str_eq_any_case(gap->valuestring, cell->valuestring);
            if (cleared)
                json_remove(kind, cell);
        }
    }
}

static void add_terrain(const Editor *editor, Strings words)
{
    Arena *arena = editor->arena;
    if (words.count < 3 || editor->position->rules->war) {
        edit_refuse(editor->refusal, "add_terrain_form", "");
        return;
    }
    const char *typed = str_lower(arena, editor_name(editor, words.items[1]));
    const char *plural = str_same_noun(arena, typed, str_words(arena, "woods works", " "));
    const char *kind = plural ? plural : str_singular(arena, typed);
    if (str_among(typed, TERRAIN_CROSSINGS " " TERRAIN_CLEARINGS)) {
        clear_terrain(editor, words, str_among(typed, TERRAIN_CROSSINGS));
        return;
    }
    /* Ritter keeps its objective apart from its terrain. */
    bool apart = str_among(kind, record_names(arena, "", editor->position->rules->fields));
    Json *owner = apart ? editor->root : editor_object(editor, editor->root, "terrain");
    add_cells(editor, json_list(arena, owner, kind), words, 2);
}

static void add_place(const Editor *editor, Strings words)
{
    size_t at = editor_find(words, 2, "at");
    if (at + 1 >= words.count) {
        edit_refuse(editor->refusal, "add_place_form", "");
        return;
    }
    const char *name = editor_name(editor, editor_join(editor, words, 1, at));
    add_cells(editor, json_list(editor->arena, editor_object(editor, editor->root, "places"), name),
              words, at + 1);
}

static void add_nickname(const Editor *editor, Strings words)
{
    Arena *arena = editor->arena;
    size_t at = editor_find(words, 2, "for");
    if (at + 1 >= words.count) {
        edit_refuse(editor->refusal, "add_nickname_form", "");
        return;
    }
    const char *text = editor_join(editor, words, at + 1, words.count);
    Json *meant = json_array(arena);
    LIST_EACH (const char *, name,
               str_words(arena, text, editor->position->rules->war ? "," : ", "))
        json_push(meant, json_string(arena, editor_name(editor, str_trim(arena, *name))));
    if (json_find(json_get(editor->root, "sides"), "seat", text))
        meant = json_string(arena, text);
    const char *name = editor_name(editor, editor_join(editor, words, 1, at));
    /* Otherwise a slip would be dropped, as the nickname of a unit that has gone is. */
    nicknames_load((Field){json_pack(arena, "sides:j nicknames:j", json_get(editor->root, "sides"),
                                     json_pack(arena, "for:j", meant)),
                           "", &editor->refusal->failure});
    if (!editor_has_failed(editor))
        json_set(arena, editor_object(editor, editor->root, "nicknames"), name, meant);
}

bool additions_edit(const Editor *editor, EditVerb verb, Strings words)
{
    static const struct {
        EditVerb verb;
        const char *words;
        void (*edit)(const Editor *editor, Strings words);
    } edits[] = {
        {EDIT_ADD, "troop troops", troop_edit_add},
        {EDIT_SET, "troop troops", troop_edit_set},
        {EDIT_ADD, "rule rules", add_rule},
        {EDIT_ADD, "terrain", add_terrain},
        {EDIT_ADD, "place", add_place},
        {EDIT_ADD, "nickname", add_nickname},
    };
    if (!words.count || json_find(json_get(editor->root, "sides"), "seat", words.items[0]))
        return false;
    for (size_t i = 0; i < COUNT_OF(edits); i++) {
        if (edits[i].verb == verb && str_among(words.items[0], edits[i].words)) {
            edits[i].edit(editor, words);
            return true;
        }
    }
    return false;
}
