/* How two views of a position differ. */
#include "rules/core/referee/edit.h"

#include <string.h>

typedef struct {
    Arena *arena;
    Json *changes;
    const char *separator; /* in a list */
} Comparison;

static const char *label_of(const Json *item)
{
    static const char *const labels[] = {"seat", "id", "name"};
    for (size_t i = 0; i < COUNT_OF(labels); i++)
        if (json_get_string(item, labels[i]))
            return json_get_string(item, labels[i]);
    return NULL;
}

/* The member of that name, or the item with that label. */
static const Json *counterpart(const Json *container, const Json *item)
{
    JSON_EACH (other, container)
        if (item->string ? str_eq(other->string, item->string)
                         : str_eq(label_of(other), label_of(item)))
            return other;
    return NULL;
}

static bool has_parts(const Json *value)
{
    return cJSON_IsObject(value) || (cJSON_IsArray(value) && label_of(value->child));
}

static const char *value_text(const Comparison *comparison, const Json *value)
{
    Arena *arena = comparison->arena;
    if (!value || cJSON_IsNull(value))
        return NULL;
    if (cJSON_IsString(value))
        return value->valuestring;
    Strings items = {0};
    JSON_EACH (item, cJSON_IsArray(value) ? value : NULL)
        LIST_PUSH(arena, items,
                  value_text(comparison, item) ? value_text(comparison, item) : "null");
    return items.count ? str_join(arena, items, comparison->separator) : json_print(arena, value);
}

static void compare(const Comparison *comparison, const char *what, const char *field,
                    const Json *before, const Json *after);

/* A thing that only one view has is one change, and not one for each of its fields. */
static void add_whole(const Comparison *comparison, const char *owner, const Json *thing,
                      bool added)
{
    Arena *arena = comparison->arena;
    const char *seen = json_get_string(thing, "seen at");
    const char *kind = seen ? (added ? "sighted" : "unsighted") : added ? "added" : "removed";
    json_push(comparison->changes,
              json_pack(arena, "kind:s what:s owner:s place:s troops:s links:j", kind,
                        label_of(thing), owner, seen ? seen : json_get_string(thing, "at"),
                        json_get_string(thing, json_get(thing, "type") ? "type" : "stands"),
                        json_get(thing, "links")));
}

static void add_change(const Comparison *comparison, const char *what, const char *field,
                       const char *from, const char *to)
{
    const char *kind = "field";
    if (str_eq(field, "at") || str_eq(field, "seen at")) {
        kind = "place";
    } else if (str_among(field, "holder out")) {
        kind = field;
    } else if (what && str_among(field, "scouted sea haste no_sailing")) {
        kind = "state";
    } else if (str_starts(field, "stand ")) {
        kind = from && to ? kind : "stand";
        field += from && to ? 0 : strlen("stand ");
    } else if (*field == '"') {
        kind = "fact";
    } else if (strstr(field, ": ")) {
        /* A rule set's `flatten` has written "KIND: WORDS". */
        kind = str_slice(comparison->arena, field, strcspn(field, ":"));
        field += strlen(kind) + strlen(": ");
    }
    Json *change = json_push(comparison->changes,
                             json_pack(comparison->arena, "kind:s what:s field:s from:s to:s", kind,
                                       what, field, from, to));
    /* Words that are quoted last may bring their own full stop. */
    const char *words = str_without_end(comparison->arena, field, "\"");
    if (!str_eq(kind, "leader") && *words && strchr(".!?", words[strlen(words) - 1]))
        json_add(comparison->arena, change, "stop:b", true);
}

static void compare_part(const Comparison *comparison, const char *what, const char *field,
                         const Json *part, const Json *before, const Json *after)
{
    if (!part->string && (!before || !after))
        add_whole(comparison, what, part, after != NULL);
    else if (!part->string)
        compare(comparison, label_of(part), NULL, before, after);
    else if (what || field || !str_among(part->string, "waiting events rolls"))
        compare(comparison, what,
                field ? str_printf(comparison->arena, "%s.%s", field, part->string) : part->string,
                before, after);
}

static void compare(const Comparison *comparison, const char *what, const char *field,
                    const Json *before, const Json *after)
{
    if (json_equal(before, after))
        return;
    if ((before && !has_parts(before)) || (after && !has_parts(after))) {
        if (!str_among(field ? field : "", "id name"))
            add_change(comparison, what, field ? field : "", value_text(comparison, before),
                       value_text(comparison, after));
        return;
    }
    JSON_EACH (part, after)
        compare_part(comparison, what, field, part, counterpart(before, part), part);
    JSON_EACH (part, before)
        if (!counterpart(after, part))
            compare_part(comparison, what, field, part, part, NULL);
}

Json *edit_changes(Arena *arena, const View *before, const View *after)
{
    const Editing *editing = after->position->rules->editing;
    bool flat = editing && editing->flatten;
    Comparison comparison = {arena, json_array(arena), flat ? ", " : " "};
    const Json *was = referee_save(arena, before->position),
               *is = referee_save(arena, after->position);
    compare(&comparison, NULL, NULL, flat ? editing->flatten(arena, was, is) : was,
            flat ? editing->flatten(arena, is, was) : is);
    return comparison.changes;
}

Json *edit_quiet_changes(Arena *arena, const View *before, const View *after)
{
    Json *changes = edit_changes(arena, before, after);
    Strings seats = after->position->seats;
    for (Json *change = after->seat == SEAT_UMPIRE ? NULL : json_first(changes), *next; change;
         change = next) {
        next = change->next;
        const char *what = json_get_string(change, "what"), *to = json_get_string(change, "to");
        int number = 0;
        if (what && to && strings_have(seats, what) && str_to_int(to, &number) &&
            (after->seat < 0 || !str_eq(what, seats.items[after->seat])))
            json_remove(changes, change);
    }
    return changes;
}
