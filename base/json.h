/* cJSON values that live in an arena. Never pass one to cJSON_Delete, or to a cJSON function
 * that allocates or frees. A value sits in one container at a time: json_copy it for another.
 * Readers accept NULL and values of the wrong type, and then give their fallback. */
#ifndef HERALD_BASE_JSON_H
#define HERALD_BASE_JSON_H

#include "base/failure.h"

#include <cJSON.h>

typedef cJSON Json;

// NOLINTBEGIN(bugprone-macro-parentheses): item is a name being declared
#define JSON_EACH(item, container) for (Json *item = json_first(container); item; item = item->next)
// NOLINTEND(bugprone-macro-parentheses)

Json *json_object(Arena *arena);
Json *json_array(Arena *arena);
/* A NULL string makes a JSON null. The string is copied. */
Json *json_string(Arena *arena, const char *string);
/* Exact below 10^15. */
Json *json_number(Arena *arena, int64_t number);
Json *json_real(Arena *arena, double number);
Json *json_bool(Arena *arena, bool value);
Json *json_strings(Arena *arena, Strings strings);
Json *json_copy(Arena *arena, const Json *value);

/* An object from names and values, as in json_pack(arena, "unit:s moves:i", id, 3).
 * The types are s (string), i (int), l (int64_t), z (size_t), b (bool) and j (a Json, which is
 * copied). A NULL string or Json is left out. */
Json *json_pack(Arena *arena, const char *fields, ...);
Json *json_vpack(Arena *arena, const char *fields, va_list arguments);
/* The same, into an object that exists. */
void json_add(Arena *arena, Json *object, const char *fields, ...);

/* These two return the value. json_set replaces a member of the same name. */
Json *json_set(Arena *arena, Json *object, const char *name, Json *value);
Json *json_push(Json *array, Json *value);
/* The member, made as an empty array if it is not there. */
Json *json_list(Arena *arena, Json *object, const char *name);
/* Gives `old` the new value, keeping its name and place. */
Json *json_replace(Json *old, const Json *value);
void json_remove(Json *container, Json *value);
/* Copies each member of `changes` over `object`; objects within are merged in turn. */
void json_merge(Arena *arena, Json *object, const Json *changes);

Json *json_first(const Json *container);
size_t json_count(const Json *container);
Json *json_get(const Json *object, const char *name);
const char *json_get_string(const Json *object, const char *name);
int64_t json_get_number(const Json *object, const char *name, int64_t fallback);
bool json_get_bool(const Json *object, const char *name);
Strings json_get_strings(Arena *arena, const Json *object, const char *name);
/* The first object in the array whose member `name` is `value`, in any case. */
Json *json_find(const Json *array, const char *name, const char *value);
bool json_equal(const Json *a, const Json *b);

/* Strict JSON. A failure gives the line and column. */
Json *json_parse(Arena *arena, const char *text, Failure *failure);
/* JSON that a person edited: comments, trailing commas, curly quotes round strings and odd
 * spaces between values are accepted too. A name given twice in one object is refused. */
Json *json_parse_edited(Arena *arena, const char *text, Failure *failure);
const char *json_print(Arena *arena, const Json *value);
/* For people: indented, with small objects and arrays each on one line. */
const char *json_print_neatly(Arena *arena, const Json *value);

#endif
