#include "rules/core/referee/additions/troops.h"

#include "base/unicode.h"
#include "rules/core/board/troop_types.h"
#include "rules/core/referee/rule_tables.h"

#include <string.h>

BattleTables editor_battle_tables(const Editor *editor)
{
    const RuleSet *rules = editor->position->rules;
    return rules->editing && rules->editing->battle_tables
               ? rules->editing->battle_tables(editor)
               : (BattleTables){rules, editor_object(editor, editor->root, "tables")};
}

static Json *own_troops(const Editor *editor)
{
    return editor_object(editor, editor_object(editor, editor->root, "tables"), "troops");
}

/* The names of all the fields that a type can have in its battles. */
static const char *field_names(const Editor *editor)
{
    Editor aside = *editor;
    aside.root = json_pack(editor->arena, "battle_rules:j", json_get(editor->root, "battle_rules"));
    const RuleSet *rules = editor_battle_tables(&aside).rules;
    Text names = {.arena = editor->arena};
    text_add(&names, TROOP_WORDS " counts");
    JSON_EACH (troop, json_get(rule_tables_built_in(editor->arena, rules), "troops"))
        JSON_EACH (field, troop)
            text_printf(&names, " %s", field->string);
    return text_string(&names);
}

/* Where the longest name of a type that begins at that word ends. A word on, if none does. */
static size_t end_of_type(const Editor *editor, Strings words, size_t from)
{
    enum { MOST_WORDS = 4 };
    size_t end = from + MOST_WORDS < words.count ? from + MOST_WORDS : words.count;
    while (end > from + 1 &&
           !troop_named(editor->arena, json_get(editor->root, "tables"),
                        editor_name(editor, editor_join(editor, words, from, end))))
        end--;
    return end;
}

static size_t end_of_value(const Editor *editor, const char *field, Strings words, size_t from)
{
    if (str_among(field, "like counts_as"))
        return end_of_type(editor, words, from);
    if (str_among(field, "called"))
        return editor_find(words, from + 1, field_names(editor));
    const char *next = from + 1 < words.count ? editor_name(editor, words.items[from + 1]) : "";
    bool flag_follows =
        editor_find(words, from + 2, "yes no true false") == from + 2 && from + 2 < words.count;
    bool two = str_among(field, "symbol") ? str_among(next, TROOP_SYMBOLS) && !flag_follows
                                          : str_among(words.items[from], "light") && *next;
    return from + 1 + two;
}

/* A name that the club gives to one of the book's types is no longer that of another. */
static void claim_names(const Editor *editor, const Json *troop)
{
    Strings names = json_get_strings(editor->arena, troop, "called");
    JSON_EACH (other, own_troops(editor)) {
        Json *called = other == troop ? NULL : json_get(other, "called");
        for (Json *name = json_first(called), *next; name; name = next) {
            next = name->next;
            if (cJSON_IsString(name) && str_same_noun(editor->arena, name->valuestring, names))
                json_remove(called, name);
        }
    }
}

/* The number that a type has from the rule book, or from its model; or NULL. */
static const Json *inherited(const Editor *editor, const char *type, const char *field)
{
    BattleTables battle = editor_battle_tables(editor);
    const Json *book = json_get(rule_tables_built_in(editor->arena, battle.rules), "troops");
    const Json *number = NULL;
    for (int i = 0; type && !number && i < MOST_TROOP_TYPES; i++) {
        number = json_get(json_get(json_get(battle.tables, "troops"), type), field);
        number = number ? number : json_get(json_get(book, type), field);
        type = json_get_string(json_get(own_troops(editor), type), "like");
    }
    return number;
}

static void set_field(const Editor *editor, const char *type, const char *field, const char *value)
{
    if (str_among(field, "like counts_as") && !str_among(value, "itself none"))
        value = editor_troop(editor, value);
    Json *troops = str_among(field, TROOP_WORDS)
                       ? own_troops(editor)
                       : editor_object(editor, editor_battle_tables(editor).tables, "troops");
    editor_adjust(editor, editor_object(editor, troops, type), field, value,
                  editor_is_signed(editor, value)
                      ? inherited(editor, type, str_lower(editor->arena, field))
                      : NULL);
    if (str_among(field, "called") && !json_get(json_get(troops, type), "like"))
        claim_names(editor, json_get(troops, type));
}

static void set_fields(const Editor *editor, const char *type, Strings words, size_t at)
{
    Strings given = {0};
    while (at < words.count) {
        const char *field = editor_name(editor, words.items[at++]);
        if (str_among(field, "with and"))
            continue;
        if (str_among(field, "counts")) {
            field = "counts_as";
            at += editor_find(words, at, "as") == at;
        }
        at += at + 1 < words.count && str_among(words.items[at], "to =");
        if (at >= words.count) {
            edit_refuse(editor->refusal, "needs_value", "word:s", field);
            return;
        }
        size_t end = end_of_value(editor, field, words, at);
        const char *value = editor_join(editor, words, at, end);
        bool each_quoted = strstr(value, "', '") != NULL;
        editor_once(editor, &given, field);
        set_field(editor, type, field, each_quoted ? value : editor_name(editor, value));
        at = end;
    }
}

/* NULL after a refusal. */
static const char *new_name(const Editor *editor, Strings words)
{
    Arena *arena = editor->arena;
    size_t like = editor_find(words, 1, "like");
    if (like == 1 || like + 1 >= words.count) {
        edit_refuse(editor->refusal, "add_troop_form", "");
        return NULL;
    }
    const char *name = editor_name(editor, editor_join(editor, words, 1, like));
    return str_replace(arena, str_replace(arena, unicode_fold(arena, name), " ", "-"), ".", "-");
}

void troop_edit_declare(const Editor *editor, Strings words)
{
    Arena *arena = editor->arena;
    const char *name = new_name(editor, words);
    const char *taken =
        name ? str_same_noun(arena, name, troop_names(arena, json_get(editor->root, "tables")))
             : NULL;
    if (taken)
        edit_refuse(editor->refusal, "troop_exists", "name:s", taken);
    else if (json_count(own_troops(editor)) >= MOST_TROOP_TYPES)
        edit_refuse(editor->refusal, "too_many_types", "most:i", MOST_TROOP_TYPES);
    else if (name)
        editor_object(editor, own_troops(editor), name);
}

void troop_edit_add(const Editor *editor, Strings words)
{
    if (!editor->drafting)
        troop_edit_declare(editor, words);
    const char *name = new_name(editor, words);
    if (name && !editor_has_failed(editor))
        set_fields(editor, name, words, editor_find(words, 1, "like"));
}

void troop_edit_set(const Editor *editor, Strings words)
{
    size_t end = end_of_type(editor, words, 1);
    if (end >= words.count) {
        edit_refuse(editor->refusal, "set_troop_form", "");
        return;
    }
    const char *type =
        editor_troop(editor, editor_name(editor, editor_join(editor, words, 1, end)));
    if (!editor_has_failed(editor))
        set_fields(editor, type, words, end);
}
