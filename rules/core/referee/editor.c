#include "rules/core/referee/editor.h"

#include <string.h>

enum { MOST_STEPS = 16 };

/* What a field holds, where its present value may not show that. */
typedef enum { HOLDS_ANY, HOLDS_TEXT, HOLDS_LIST, HOLDS_PHRASES, HOLDS_CELLS } Holds;

bool edit_refuse(EditRefusal *refusal, const char *key, const char *fields, ...)
{
    va_list values;
    va_start(values, fields);
    Json *words = json_vpack(refusal->failure.arena, fields, values);
    va_end(values);
    json_add(refusal->failure.arena, words, "key:s", key);
    if (!failed(&refusal->failure)) {
        refusal->words = words;
    } else if (str_starts(key, "no_such_") && json_get(words, "word")) {
        refusal->further = refusal->further ? refusal->further : json_array(refusal->failure.arena);
        json_push(refusal->further, words);
    }
    return FAIL(&refusal->failure, FAILURE_DATA, "%s", key);
}

const Json *edit_refusal_values(const EditRefusal *refusal)
{
    return refusal->words
               ? refusal->words
               : json_pack(refusal->failure.arena, "message:s", refusal->failure.message);
}

const char *editor_label(const Json *thing)
{
    const char *label = json_get_string(thing, "id");
    return label ? label : json_get_string(thing, "name");
}

Json *editor_object(const Editor *editor, Json *thing, const char *name)
{
    Json *member = json_get(thing, name);
    return cJSON_IsObject(member)
               ? member
               : json_set(editor->arena, thing, name, json_object(editor->arena));
}

const char *editor_join(const Editor *editor, Strings words, size_t from, size_t to)
{
    return from < to ? str_join(editor->arena, (Strings){words.items + from, to - from, 0}, " ")
                     : "";
}

size_t editor_find(Strings words, size_t from, const char *among)
{
    while (from < words.count && !str_among(words.items[from], among))
        from++;
    return from < words.count ? from : words.count;
}

const char *editor_name(const Editor *editor, const char *text)
{
    const char *name = str_without_end(editor->arena, text, " ,:;");
    size_t size = strlen(name);
    return size > 1 && strchr("\"'", name[0]) && name[size - 1] == name[0]
               ? str_slice(editor->arena, name + 1, size - 2)
               : name;
}

static Json *scalar_of(Arena *arena, const char *text)
{
    if (str_among(text, "yes no"))
        return json_bool(arena, str_among(text, "yes"));
    Json *value = json_parse_edited(arena, text, &(Failure){.arena = arena});
    return value ? value : json_string(arena, text);
}

static Holds what_it_holds(const char *within, const char *field, const Json *old)
{
    if (str_among(within, "terrain places") || str_among(field, "objective ladders"))
        return HOLDS_CELLS;
    if (str_among(field, "title story name notes text map"))
        return HOLDS_TEXT;
    if (str_among(field, "called names"))
        return HOLDS_PHRASES;
    return cJSON_IsArray(old) || str_among(field, "hand") ? HOLDS_LIST : HOLDS_ANY;
}

static Json *value_of(const Editor *editor, const char *text, Holds holds)
{
    Arena *arena = editor->arena;
    if (holds == HOLDS_TEXT) {
        if (*text == '\'' && str_ends(text, "'") && !strstr(text, " '"))
            return json_string(arena, editor_name(editor, text));
        Json *quoted = *text == '"' ? scalar_of(arena, text) : NULL;
        return cJSON_IsString(quoted) ? quoted : json_string(arena, text);
    }
    if (*text && strchr("[{\"", text[0]))
        return json_parse_edited(arena, text, &editor->refusal->failure);
    if (holds == HOLDS_ANY)
        return scalar_of(arena, text);
    if (holds == HOLDS_CELLS)
        return editor_cells(editor, text);
    Json *list = json_array(arena);
    LIST_EACH (const char *, item, str_words(arena, text, holds == HOLDS_LIST ? ", " : ","))
        json_push(list, scalar_of(arena, holds == HOLDS_PHRASES
                                             ? editor_name(editor, str_trim(arena, *item))
                                             : str_trim(arena, *item)));
    return list;
}

/* In a list, a step is an item's number from 1, or its id or name. */
static Json *step_into(Json *container, const char *step)
{
    int number = 0, at = 0;
    JSON_EACH (item, container) {
        at++;
        if (cJSON_IsArray(container) ? str_eq_any_case(editor_label(item), step) ||
                                           (str_to_int(step, &number) && number == at)
                                     : str_eq_any_case(item->string, step))
            return item;
    }
    return NULL;
}

void editor_mind_list(const Editor *editor, const char *name, const Json *old, const Json *new)
{
    size_t lost = 0;
    JSON_EACH (item, cJSON_IsArray(old) ? old : NULL) {
        bool kept = false;
        JSON_EACH (other, new)
            kept |= json_equal(item, other) ||
                    (item->valuestring && str_eq_any_case(item->valuestring, other->valuestring));
        lost += !kept;
    }
    if (lost > 1 || (lost && json_count(old) == 1))
        editor->refusal->wiped = name;
}

void editor_set(const Editor *editor, Json *thing, const char *path, const char *text)
{
    Arena *arena = editor->arena;
    Strings steps = str_words(arena, str_lower(arena, path), ".");
    if (!steps.count || steps.count > MOST_STEPS)
        edit_refuse(editor->refusal, "path_length", "most:i", MOST_STEPS);
    for (size_t i = 0; thing && steps.count <= MOST_STEPS && i < steps.count; i++) {
        const char *step = steps.items[i];
        Json *old = step_into(thing, step);
        bool last = i + 1 == steps.count;
        if (!old && !cJSON_IsObject(thing)) {
            edit_refuse(editor->refusal, "no_such_step", "step:s path:s", step, path);
            return;
        } else if (!last) {
            thing = old ? old : json_set(arena, thing, step, json_object(arena));
        } else if (str_among(text, "none null")) {
            editor_mind_list(editor, path, old, NULL);
            json_remove(thing, old);
        } else {
            Json *value =
                value_of(editor, text, what_it_holds(i ? steps.items[i - 1] : "", step, old));
            editor_mind_list(editor, path, old, value);
            if (value && old)
                json_replace(old, value);
            else if (value)
                json_set(arena, thing, step, value);
        }
    }
}

static bool read_signed(const Editor *editor, const char *text, int *amount)
{
    return (*text == '+' || *text == '-') &&
           str_to_int(str_printf(editor->arena, "%c%s", *text,
                                 str_without_end(editor->arena, str_skip_space(text + 1), ".,;")),
                      amount);
}

bool editor_is_signed(const Editor *editor, const char *text)
{
    return read_signed(editor, text, &(int){0});
}

static bool may_be_negative(Strings steps)
{
    LIST_EACH (const char *, step, steps)
        if (str_ends(*step, "bonus") || str_among(*step, "edge haste tracks start least income"))
            return true;
    return str_among(steps.items[0], "most books");
}

void editor_adjust(const Editor *editor, Json *thing, const char *path, const char *text,
                   const Json *usual)
{
    Arena *arena = editor->arena;
    Strings steps = str_words(arena, str_lower(arena, path), ".");
    int amount = 0;
    if (!steps.count || !read_signed(editor, text, &amount) || may_be_negative(steps)) {
        editor_set(editor, thing, path, text);
        return;
    }
    Json *old = thing;
    LIST_EACH (const char *, step, steps)
        old = step_into(old, *step);
    const Json *base = old ? old : usual;
    if (base && cJSON_IsNumber(base))
        editor_set(editor, thing, path,
                   json_print(arena, json_number(arena, (int64_t)base->valueint + amount)));
    else
        edit_refuse(editor->refusal, "nothing_to_add_to", "field:s amount:s", path, text);
}

void editor_once(const Editor *editor, Strings *given, const char *field)
{
    field = str_lower(editor->arena, field);
    if (strings_have(*given, field))
        edit_refuse(editor->refusal, "given_twice", "field:s", field);
    else if (!editor_has_failed(editor))
        LIST_PUSH(editor->arena, *given, field);
}

void editor_set_all(const Editor *editor, Json *unit, Strings words, size_t from)
{
    Strings given = {0};
    for (size_t i = from; i < words.count; i++) {
        Compass point;
        const char *word = words.items[i];
        if (compass_parse(word, &point))
            editor_set(editor, unit, "facing", compass_letters(point));
        else if (i + 1 == words.count)
            edit_refuse(editor->refusal, "needs_value", "word:s", word);
        else if (!str_among(word, "face facing")) {
            editor_once(editor, &given, word);
            editor_adjust(editor, unit, word,
                          str_without_end(editor->arena, words.items[++i], ",;"), NULL);
        } else if (!compass_parse(words.items[i + 1], &point))
            edit_refuse(editor->refusal, "no_compass_point", "word:s", words.items[++i]);
    }
}
