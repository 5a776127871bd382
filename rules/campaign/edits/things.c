#include "rules/campaign/edits/things.h"

#include "base/unicode.h"
#include "rules/core/orders/grammar/tokens.h"

enum { MOST_WORDS_IN_A_NAME = 24 };

static const char fillers[] = "at on to in into for with and = -";

static const Thing *note(EditLine *line, Thing thing, const char *label)
{
    Arena *arena = line->editor->arena;
    thing.name = json_get_string(thing.json, label);
    thing.name = thing.name ? thing.name : "";
    thing.key = name_key(arena, thing.name);
    const Thing *kept = arena_copy(arena, &thing, sizeof thing);
    LIST_PUSH(arena, line->things, kept);
    return kept;
}

static void note_stands(EditLine *line, const Thing *owner, const char *field)
{
    Json *stands = json_get(owner->json, field);
    JSON_EACH (stand, stands)
        if (json_get_string(stand, "id"))
            note(line, (Thing){THING_STAND, NULL, stand, stands, owner}, "id");
}

EditLine line_new(const Editor *editor, Strings words)
{
    EditLine line = {editor, words};
    Json *areas = json_get(editor->root, "areas"), *sides = json_get(editor->root, "sides");
    JSON_EACH (area, areas)
        note_stands(&line, note(&line, (Thing){THING_AREA, NULL, area, areas}, "name"), "garrison");
    JSON_EACH (side, sides) {
        const Thing *seat = note(&line, (Thing){THING_SEAT, NULL, side, sides}, "seat");
        Json *armies = json_get(side, "armies");
        JSON_EACH (army, armies)
            note_stands(&line, note(&line, (Thing){THING_ARMY, NULL, army, armies, seat}, "name"),
                        "stands");
    }
    return line;
}

const char *line_word(EditLine *line)
{
    if (!line->words.count)
        return NULL;
    line->words.count--;
    return *line->words.items++;
}

bool line_skip(EditLine *line, const char *words)
{
    return line->words.count && str_among(line->words.items[0], words) && line_word(line);
}

static const char *first_words(const EditLine *line, size_t count)
{
    return str_join(line->editor->arena, (Strings){line->words.items, count, 0}, " ");
}

const Thing *line_maybe(EditLine *line, int kinds)
{
    Arena *arena = line->editor->arena;
    if (!line->words.count)
        return NULL;
    size_t most =
        line->words.count < MOST_WORDS_IN_A_NAME ? line->words.count : MOST_WORDS_IN_A_NAME;
    Strings keys = {0};
    for (size_t count = 1; count <= most; count++)
        LIST_PUSH(arena, keys, name_key(arena, first_words(line, count)));
    const Thing *best = NULL;
    size_t taken = 0;
    LIST_EACH (const Thing *, thing, line->things) {
        const char *key = (*thing)->kind & kinds ? (*thing)->key : NULL;
        /* An army comes before the seat whose name it has. */
        size_t fewest = taken + !(best && best->kind == THING_SEAT && (*thing)->kind == THING_ARMY);
        for (size_t count = fewest;
             key && (!*keys.items[0] || *key == *keys.items[0]) && count <= keys.count; count++) {
            if (str_eq(keys.items[count - 1], key)) {
                best = *thing;
                taken = count;
            }
        }
    }
    while (taken--)
        line_word(line);
    if (best)
        return best;
    EditLine after = *line;
    if (line_skip(&after, fillers) && !line_skip(&(EditLine){NULL, after.words}, fillers) &&
        (best = line_maybe(&after, kinds)))
        *line = after;
    return best;
}

/* "area-army", for the template. */
static const char *kinds_named(Arena *arena, int kinds)
{
    static const char *const names[] = {"area", "seat", "army", "stand"};
    Strings named = {0};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (kinds & 1 << i)
            LIST_PUSH(arena, named, names[i]);
    return str_join(arena, named, "-");
}

/* The one name that ends in that word, as Isle of Ely does in Ely; or NULL. */
static const char *only_one_with(Arena *arena, const char *word, Strings names)
{
    const char *end = str_printf(arena, " %s", name_key(arena, word)), *found = NULL;
    int count = 0;
    LIST_EACH (const char *, name, names)
        if (str_ends(name_key(arena, *name), end) && !count++)
            found = *name;
    return count == 1 ? found : NULL;
}

const Thing *line_thing(EditLine *line, int kinds)
{
    Arena *arena = line->editor->arena;
    const Thing *thing = line_maybe(line, kinds);
    if (thing)
        return thing;
    line_skip(line, fillers);
    if (!line->words.count) {
        edit_refuse(line->editor->refusal, "needs_thing", "wanted:s", kinds_named(arena, kinds));
        return NULL;
    }
    Strings known = {0};
    LIST_EACH (const Thing *, each, line->things)
        if ((*each)->kind & kinds)
            LIST_PUSH(arena, known, (*each)->name);
    const char *nearest = line->words.count > 1 && !str_ends(line->words.items[0], ",")
                              ? str_nearest(editor_name(line->editor, first_words(line, 2)), known)
                              : NULL;
    const char *typed = str_without_end(arena, first_words(line, nearest ? 2 : 1), ",");
    nearest = nearest ? nearest : str_nearest(typed, known);
    nearest = nearest ? nearest : only_one_with(arena, typed, known);
    failure_blame(&line->editor->refusal->failure, typed, nearest);
    edit_refuse(line->editor->refusal, "no_such_thing", "word:s wanted:s meant:s",
                unicode_one_line(arena, typed, 60), kinds_named(arena, kinds), nearest);
    return NULL;
}

const char *line_until(EditLine *line, const char *words)
{
    Strings taken = {0};
    while (line->words.count && !str_among(line->words.items[0], words))
        LIST_PUSH(line->editor->arena, taken, line_word(line));
    return str_join(line->editor->arena, taken, " ");
}

Json *edit_find(Arena *arena, const Json *list, const char *name)
{
    JSON_EACH (item, list) {
        const char *own = json_get_string(item, "name");
        if (own && str_eq(name_key(arena, own), name_key(arena, name)))
            return item;
    }
    return NULL;
}

void edit_drop(Json *thing, const char *field)
{
    json_remove(thing, json_get(thing, field));
}

void edit_drop_item(Json *list, const char *name)
{
    for (Json *item = json_first(list), *next; item; item = next) {
        next = item->next;
        if (str_eq(cJSON_GetStringValue(item), name))
            json_remove(list, item);
    }
}

bool line_is_done(EditLine *line, const char *form)
{
    if (line->words.count)
        edit_refuse(line->editor->refusal, form, "");
    return !editor_has_failed(line->editor);
}

void thing_take_out(const Thing *thing)
{
    json_remove(thing->list, thing->json);
    if (thing->kind == THING_STAND && thing->owner->kind == THING_ARMY && !json_first(thing->list))
        thing_take_out(thing->owner);
}

Json *thing_stands(Arena *arena, const Thing *host)
{
    return json_list(arena, host->json, host->kind == THING_AREA ? "garrison" : "stands");
}

Strings line_names(EditLine *line, int kind)
{
    Strings names = {0};
    if (line->words.count == 1 && line_skip(line, "null nobody [] " EDITOR_NOTHING))
        return names;
    for (const Thing *thing; line->words.count && (thing = line_thing(line, kind));)
        LIST_PUSH(line->editor->arena, names, thing->name);
    return names;
}

Json *line_troops(EditLine *line)
{
    return editor_troops(line->editor, line_until(line, ""));
}

const char *line_quoted(EditLine *line)
{
    const char *mark = line->words.count && *line->words.items[0] == '\'' ? "'" : "\"";
    for (size_t count = 1; count <= line->words.count && *line->words.items[0] == *mark; count++) {
        const char *quoted = str_without_end(line->editor->arena, first_words(line, count), ",:");
        if (quoted[1] && str_ends(quoted, mark)) {
            while (count--)
                line_word(line);
            return editor_name(line->editor, quoted);
        }
    }
    return NULL;
}

const Thing *line_seat(EditLine *line, bool required)
{
    EditLine one = *line;
    one.words.count = line->words.count > 0;
    const Thing *seat = (required ? line_thing : line_maybe)(&one, THING_SEAT);
    if (seat)
        line_word(line);
    return seat;
}
