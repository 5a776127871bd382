#include "base/json.h"

#include <assert.h>
#include <string.h>

static Json *make(Arena *arena, int type)
{
    Json *value = NEW(arena, Json);
    value->type = type;
    return value;
}

Json *json_object(Arena *arena)
{
    return make(arena, cJSON_Object);
}

Json *json_array(Arena *arena)
{
    return make(arena, cJSON_Array);
}

Json *json_string(Arena *arena, const char *string)
{
    Json *value = make(arena, string ? cJSON_String : cJSON_NULL);
    value->valuestring = string ? str_copy(arena, string) : NULL;
    return value;
}

Json *json_number(Arena *arena, int64_t number)
{
    return json_real(arena, (double)number);
}

Json *json_real(Arena *arena, double number)
{
    Json *value = make(arena, cJSON_Number);
    cJSON_SetNumberHelper(value, number);
    return value;
}

Json *json_bool(Arena *arena, bool value)
{
    return make(arena, value ? cJSON_True : cJSON_False);
}

Json *json_strings(Arena *arena, Strings strings)
{
    Json *array = json_array(arena);
    for (size_t i = 0; i < strings.count; i++)
        json_push(array, json_string(arena, strings.items[i]));
    return array;
}

Json *json_copy(Arena *arena, const Json *value)
{
    if (!value)
        return NULL;
    Json *copy = make(arena, value->type & 0xFF);
    copy->valuedouble = value->valuedouble;
    copy->valueint = value->valueint;
    copy->valuestring = value->valuestring ? str_copy(arena, value->valuestring) : NULL;
    JSON_EACH (item, value) {
        Json *member = json_push(copy, json_copy(arena, item));
        member->string = item->string ? str_copy(arena, item->string) : NULL;
    }
    return copy;
}

static void add_fields(Arena *arena, Json *object, const char *fields, va_list arguments)
{
    while (*(fields = str_skip_space(fields))) {
        const char *colon = strchr(fields, ':');
        assert(colon && colon[1]);
        Json *value = NULL;
        if (colon[1] == 's') {
            const char *string = va_arg(arguments, const char *);
            value = string ? json_string(arena, string) : NULL;
        } else if (colon[1] == 'j') {
            value = json_copy(arena, va_arg(arguments, const Json *));
        } else if (colon[1] == 'l') {
            value = json_number(arena, va_arg(arguments, int64_t));
        } else if (colon[1] == 'z') {
            value = json_number(arena, (int64_t)va_arg(arguments, size_t));
        } else {
            assert(colon[1] == 'i' || colon[1] == 'b');
            int number = va_arg(arguments, int);
            value = colon[1] == 'b' ? json_bool(arena, number) : json_number(arena, number);
        }
        if (value)
            json_set(arena, object, str_slice(arena, fields, (size_t)(colon - fields)), value);
        fields = colon + 2;
    }
}

Json *json_vpack(Arena *arena, const char *fields, va_list arguments)
{
    Json *object = json_object(arena);
    add_fields(arena, object, fields, arguments);
    return object;
}

Json *json_pack(Arena *arena, const char *fields, ...)
{
    va_list arguments;
    va_start(arguments, fields);
    Json *object = json_vpack(arena, fields, arguments);
    va_end(arguments);
    return object;
}

void json_add(Arena *arena, Json *object, const char *fields, ...)
{
    va_list arguments;
    va_start(arguments, fields);
    add_fields(arena, object, fields, arguments);
    va_end(arguments);
}

Json *json_push(Json *array, Json *value)
{
    assert(!value->prev && !value->next);
    cJSON_AddItemToArray(array, value);
    return value;
}

Json *json_replace(Json *old, const Json *value)
{
    Json replaced = *value;
    replaced.prev = old->prev;
    replaced.next = old->next;
    replaced.string = old->string;
    *old = replaced;
    return old;
}

Json *json_set(Arena *arena, Json *object, const char *name, Json *value)
{
    Json *old = json_get(object, name);
    if (old)
        return json_replace(old, value);
    value->string = str_copy(arena, name);
    return json_push(object, value);
}

Json *json_list(Arena *arena, Json *object, const char *name)
{
    Json *list = json_get(object, name);
    return cJSON_IsArray(list) ? list : json_set(arena, object, name, json_array(arena));
}

void json_remove(Json *container, Json *value)
{
    if (value)
        cJSON_DetachItemViaPointer(container, value);
}

void json_merge(Arena *arena, Json *object, const Json *changes)
{
    JSON_EACH (change, cJSON_IsObject(changes) ? changes : NULL) {
        Json *old = json_get(object, change->string);
        if (cJSON_IsObject(old) && cJSON_IsObject(change))
            json_merge(arena, old, change);
        else
            json_set(arena, object, change->string, json_copy(arena, change));
    }
}

Json *json_first(const Json *container)
{
    return container ? container->child : NULL;
}

size_t json_count(const Json *container)
{
    return (size_t)cJSON_GetArraySize(container);
}

Json *json_get(const Json *object, const char *name)
{
    JSON_EACH (member, name && cJSON_IsObject(object) ? object : NULL)
        if (member->string && *member->string == *name && strcmp(member->string, name) == 0)
            return member;
    return NULL;
}

const char *json_get_string(const Json *object, const char *name)
{
    return cJSON_GetStringValue(json_get(object, name));
}

int64_t json_get_number(const Json *object, const char *name, int64_t fallback)
{
    const Json *value = json_get(object, name);
    bool fits =
        value && cJSON_IsNumber(value) && value->valuedouble > -1e15 && value->valuedouble < 1e15;
    return fits ? (int64_t)value->valuedouble : fallback;
}

bool json_get_bool(const Json *object, const char *name)
{
    return cJSON_IsTrue(json_get(object, name));
}

Strings json_get_strings(Arena *arena, const Json *object, const char *name)
{
    Strings strings = {0};
    JSON_EACH (item, json_get(object, name))
        if (cJSON_IsString(item))
            LIST_PUSH(arena, strings, item->valuestring);
    return strings;
}

Json *json_find(const Json *array, const char *name, const char *value)
{
    JSON_EACH (item, array)
        if (str_eq_any_case(json_get_string(item, name), value))
            return item;
    return NULL;
}

/* Not cJSON_Compare, which takes time exponential in the depth of nested objects. */
bool json_equal(const Json *a, const Json *b)
{
    if (!a || !b)
        return a == b;
    if (a->type != b->type || a->valuedouble != b->valuedouble ||
        !str_eq(a->valuestring, b->valuestring) || json_count(a) != json_count(b))
        return false;
    const Json *other = b->child;
    for (const Json *item = a->child; item && other; item = item->next, other = other->next)
        if (!json_equal(item, cJSON_IsObject(a) ? json_get(b, item->string) : other))
            return false;
    return true;
}
