#include "rules/ritter/book.h"

#include "rules/core/board/troop_types.h"
#include "rules/core/referee/rule_tables.h"
#include "rules/ritter/tables.h"

#include <string.h>

#define KILLS "kill kills beat beats"
#define CANNOT "cannot can't never"
#define OF_THE_VICTIM "routing in-works double-rank"

enum { MOST_WORDS_IN_A_PHRASE = 4 };

typedef struct {
    const Editor *editor;
    Strings words;
    size_t at;
    Json *rule;
} Reader;

/* Takes the longest run of words that `known` gives a meaning to, and returns that; or NULL. */
static const char *take(Reader *reader, size_t end,
                        const char *(*known)(const Editor *editor, const char *phrase))
{
    if (end > reader->at + MOST_WORDS_IN_A_PHRASE)
        end = reader->at + MOST_WORDS_IN_A_PHRASE;
    for (; end > reader->at; end--) {
        const char *meaning =
            known(reader->editor, editor_join(reader->editor, reader->words, reader->at, end));
        if (meaning) {
            reader->at = end;
            return meaning;
        }
    }
    return NULL;
}

static const char *as_troops(const Editor *editor, const char *phrase)
{
    phrase = editor_name(editor, phrase);
    const char *class = str_same_noun(editor->arena, phrase, ritter_classes());
    return class ? class : troop_named(editor->arena, json_get(editor->root, "tables"), phrase);
}

static const char *as_condition(const Editor *editor, const char *phrase)
{
    static const Definition sayings[] = {
        {"hand-to-hand", "melee"}, {"shooting", "shot"},         {"front", "frontal"},
        {"works", "in-works"},     {"two-ranks", "double-rank"}, {"open", "in-open"},
        {"rough", "in-rough"},     {"one-to-one", "one-on-one"},
    };
    phrase = str_replace(editor->arena, phrase, " ", "-");
    for (size_t i = 0; i < COUNT_OF(sayings); i++)
        if (str_eq_any_case(phrase, sayings[i].name))
            return sayings[i].meaning;
    return str_same_noun(editor->arena, phrase, ritter_conditions());
}

static bool skip(Reader *reader, const char *among)
{
    bool found =
        reader->at < reader->words.count && str_among(reader->words.items[reader->at], among);
    reader->at += found;
    return found;
}

/* It stops at the first word that names no troops. Returns whether any did. */
static bool read_troops(Reader *reader, size_t end, const char *field)
{
    Arena *arena = reader->editor->arena;
    bool any = false;
    while (reader->at < end) {
        const char *name = take(reader, end, as_troops);
        if (name)
            json_push(json_list(arena, reader->rule, field), json_string(arena, name));
        if (name || skip(reader, "any all anything anyone stand stands"))
            any = true;
        else if (!skip(reader, "and or the can"))
            break;
    }
    return any;
}

static bool read_count(Reader *reader, int *count)
{
    if (skip(reader, "an one"))
        *count = 1;
    else if (skip(reader, "two"))
        *count = 2;
    else if (reader->at < reader->words.count && str_to_int(reader->words.items[reader->at], count))
        reader->at++;
    else
        return false;
    return true;
}

static void read_terms(Reader *reader, size_t end, const Json *tables)
{
    Arena *arena = reader->editor->arena;
    const Json *list = json_get(tables, "kill_list");
    if (!list)
        list = json_get(rule_tables_built_in(arena, rule_set_named("ritter")), "kill_list");
    while (reader->at < end && !editor_has_failed(reader->editor)) {
        const char *word = reader->words.items[reader->at];
        const char *condition = take(reader, end, as_condition);
        int number;
        if (str_among(word, "hill hills uphill downhill"))
            edit_refuse(reader->editor->refusal, "rule_of_hills", "");
        else if (condition && end < reader->words.count && str_among(condition, OF_THE_VICTIM))
            edit_refuse(reader->editor->refusal, "rule_of_killer", "word:s", condition);
        else if (condition)
            json_push(json_list(arena, reader->rule, "when"), json_string(arena, condition));
        else if (skip(reader, "first last"))
            json_add(arena, reader->rule, "before:z",
                     1 + (str_among(word, "last") ? json_count(list) : 0));
        else if (skip(reader, "before") && (skip(reader, "rule"), read_count(reader, &number)))
            json_add(arena, reader->rule, "before:i", number);
        else if (!str_among(word, "before") && read_count(reader, &number) &&
                 skip(reader, "overlap overlaps"))
            json_add(arena, reader->rule, "overlaps:i", number);
        else if (reader->at == reader->words.count || reader->words.items[reader->at] != word ||
                 !skip(reader, "when if in on by from with the a and can"))
            edit_refuse(reader->editor->refusal, "no_such_condition", "word:s known:j", word,
                        json_strings(arena, ritter_conditions()));
    }
}

/* The types as its battles will have them. A campaign keeps the numbers apart from the names. */
static const Json *whole_tables(const Editor *editor, const Json *changes)
{
    Json *tables = rule_tables_built_in(editor->arena, rule_set_named("ritter"));
    const Json *sources[] = {json_get(editor->root, "tables"), changes};
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        if (cJSON_IsObject(json_get(sources[i], "troops")))
            json_merge(editor->arena, json_get(tables, "troops"), json_get(sources[i], "troops"));
    return tables;
}

static bool any_shoots(Arena *arena, const Json *tables, const char *name)
{
    LIST_EACH (const char *, type, troop_names(arena, tables)) {
        const Json *troop = troop_entry(arena, tables, *type);
        const char *class = json_get_string(troop, "class");
        if (json_get_number(troop, "range", 0) &&
            (troop_counts_as(arena, tables, *type, name) || str_eq(class, name) ||
             (str_eq(class, "light-infantry") && str_eq(name, "infantry"))))
            return true;
    }
    return false;
}

/* A rule gives nobody a range, so it would never apply. */
static void check_shooters(const Editor *editor, const Json *changes, const Json *rule)
{
    Arena *arena = editor->arena;
    if (!strings_have(json_get_strings(arena, rule, "when"), "shot"))
        return;
    const Json *tables = whole_tables(editor, changes);
    LIST_EACH (const char *, killer, json_get_strings(arena, rule, "killer"))
        if (!any_shoots(arena, tables, *killer))
            edit_refuse(editor->refusal, "cannot_shoot", "name:s", *killer);
}

static void add_rule(const Editor *editor, Json *tables, Strings words)
{
    Arena *arena = editor->arena;
    const char *line = editor_join(editor, words, 0, words.count), *colon = strchr(line, ':');
    Reader reader = {editor, str_words(arena, str_slice(arena, line, strcspn(line, ":")), " ,."), 0,
                     json_object(arena)};
    size_t verb = editor_find(reader.words, 0, KILLS),
           denial = editor_find(reader.words, 0, CANNOT);
    size_t end = denial + 1 == verb ? denial : verb;
    if (!end || verb + 1 >= reader.words.count) {
        edit_refuse(editor->refusal, "add_rule_form", "");
        return;
    }
    bool named = read_troops(&reader, end, "killer");
    if (named && reader.at < end &&
        str_among(reader.words.items[reader.at], "when if in on by from with"))
        read_terms(&reader, end, tables);
    else if (!named || reader.at < end)
        editor_troop(editor, reader.words.items[reader.at < end ? reader.at : 0]);
    reader.at = verb + 1;
    if (!read_troops(&reader, reader.words.count, "victim"))
        editor_troop(editor, reader.words.items[reader.at < reader.words.count ? reader.at : verb]);
    read_terms(&reader, reader.words.count, tables);
    if (end == verb && editor->position)
        check_shooters(editor, tables, reader.rule);
    if (end < verb)
        json_add(arena, reader.rule, "protects:b", true);
    if (colon)
        json_add(arena, reader.rule, "text:s",
                 str_without_end(arena, str_trim(arena, colon + 1), "."));
    if (!editor_has_failed(editor))
        json_push(json_list(arena, tables, "added_rules"), reader.rule);
}

static void describe(Arena *arena, const Position *position, Json *values)
{
    Field field = {position->tables, "tables", &(Failure){.arena = arena}};
    const Tables *tables = rule_tables_load(arena, position->rules, field).own;
    Json *list = json_set(arena, values, "kill_list", json_array(arena));
    LIST_EACH (const KillEntry, entry, tables->kill_list) {
        json_push(list, json_copy(arena, entry->wording));
        if (!json_get(entry->wording, "standard"))
            json_push(json_list(arena, values, "own_rules"), json_copy(arena, entry->wording));
    }
    const Json *book = json_get(rule_tables_built_in(arena, position->rules), "kill_list");
    size_t lost = 0;
    JSON_EACH (entry, book)
        lost +=
            !json_find(json_get(position->tables, "kill_list"), "id", json_get_string(entry, "id"));
    if (lost)
        json_push(json_list(arena, values, "warnings"),
                  json_pack(arena, "warning:s lost:z of:z", "rules_lost", lost, json_count(book)));
}

static const char *listed(Arena *arena, const Json *rule, const char *field, const char *otherwise)
{
    Strings names = json_get_strings(arena, rule, field);
    return names.count ? str_join(arena, names, ", ") : otherwise;
}

static const char *words_of(Arena *arena, const Json *rule)
{
    Text words = {.arena = arena};
    text_printf(&words, "%s %sKILL %s", listed(arena, rule, "killer", "any"),
                json_get_bool(rule, "protects") ? "CANNOT " : "",
                listed(arena, rule, "victim", "any"));
    if (json_get(rule, "when"))
        text_printf(&words, " WHEN %s", listed(arena, rule, "when", ""));
    if (json_get(rule, "overlaps"))
        text_printf(&words, " WITH %d OVERLAPS", (int)json_get_number(rule, "overlaps", 0));
    if (json_get(rule, "before"))
        text_printf(&words, " BEFORE %d", (int)json_get_number(rule, "before", 0));
    if (json_get(rule, "text"))
        text_printf(&words, ": %s", json_get_string(rule, "text"));
    return text_string(&words);
}

/* It takes none unless all are written as add_rule would write them. */
static Strings take_rules(Arena *arena, Json *tables)
{
    Json *rules = json_get(tables, "added_rules"), *again = json_object(arena);
    Json *root = json_pack(arena, "tables:j", json_pack(arena, "troops:j", json_object(arena)));
    Strings all = {0};
    JSON_EACH (rule, rules) {
        JSON_EACH (list, rule)
            JSON_EACH (type, str_among(list->string, "killer victim") ? list : NULL)
                json_set(arena, json_get(json_get(root, "tables"), "troops"), type->valuestring,
                         json_object(arena));
        LIST_PUSH(arena, all, words_of(arena, rule));
        add_rule(&(Editor){arena, NULL, root, &(EditRefusal){.failure.arena = arena}}, again,
                 str_words(arena, all.items[all.count - 1], " "));
    }
    if (!json_equal(rules, json_get(again, "added_rules")))
        return (Strings){0};
    json_remove(tables, rules);
    return all;
}

const RuleBook ritter_book = {add_rule, describe, take_rules};
