/* How two views of a position differ. */
#include "rules/core/edit.h"

typedef struct {
    Arena *arena;
    Json *changes;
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

static const char *value_text(Arena *arena, const Json *value)
{
    if (!value || cJSON_IsNull(value))
        return NULL;
    if (cJSON_IsString(value))
        return value->valuestring;
    Strings items = {0};
    JSON_EACH (item, cJSON_IsArray(value) ? value : NULL)
        LIST_PUSH(arena, items, value_text(arena, item) ? value_text(arena, item) : "null");
    return items.count ? str_join(arena, items, " ") : json_print(arena, value);
}

static void compare(const Comparison *comparison, const char *what, const char *field,
                    const Json *before, const Json *after);

static void compare_part(const Comparison *comparison, const char *what, const char *field,
                         const Json *part, const Json *before, const Json *after)
{
    if (!part->string)
        compare(comparison, label_of(part), NULL, before, after);
    else if (what || field || !str_among(part->string, "waiting events rolls"))
        compare(comparison, what,
                field ? str_printf(comparison->arena, "%s.%s", field, part->string) : part->string,
                before, after);
}

static void compare(const Comparison *comparison, const char *what, const char *field,
                    const Json *before, const Json *after)
{
    Arena *arena = comparison->arena;
    if (json_equal(before, after))
        return;
    if ((before && !has_parts(before)) || (after && !has_parts(after))) {
        if (!str_among(field ? field : "", "id name"))
            json_push(comparison->changes,
                      json_pack(arena, "what:s field:s from:s to:s", what, field,
                                value_text(arena, before), value_text(arena, after)));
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
    Comparison comparison = {arena, json_array(arena)};
    compare(&comparison, NULL, NULL, referee_save(arena, before->position),
            referee_save(arena, after->position));
    return comparison.changes;
}
