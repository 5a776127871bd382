#include "rules/core/referee/refusals/complaints.h"

#include <string.h>

#define FIELD_LETTERS "abcdefghijklmnopqrstuvwxyz0123456789_-."

/* The loader shows a whole thing or list as JSON, perhaps cut short. */
static const char *past_json(const char *words)
{
    if (*words != '{' && *words != '[')
        return words;
    int depth = 0;
    for (const char *at = words; *at; at++) {
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        if (!depth || str_starts(at, "... "))
            return at + strspn(at, "}]. ");
    }
    return words;
}

const Json *complaint_in_words(Arena *arena, const char *message)
{
    const char *bracket = strchr(message, '[');
    if (!bracket || bracket == message || !is_letter(bracket[-1]))
        return NULL;
    const char *path = bracket, *name = NULL, *field = NULL, *list = NULL;
    while (path > message && strchr(FIELD_LETTERS, path[-1]))
        path--;
    const char *rest = path;
    for (;;) {
        size_t size = strspn(rest, FIELD_LETTERS), dot = *rest == '.';
        field = size > dot ? str_slice(arena, rest + dot, size - dot) : NULL;
        rest += size;
        const char *end = *rest == '[' ? strchr(rest, ']') : NULL;
        if (!end)
            break;
        const char *label = str_slice(arena, rest + 1, (size_t)(end - rest - 1));
        bool numbered = str_to_int(label, &(int){0});
        name = numbered ? name : label;
        list = numbered ? field : NULL;
        rest = end + 1;
        if (numbered && *rest != '.' && *rest != '[')
            break;
    }
    rest += strcspn(rest, ": ");
    rest = past_json(rest + strspn(rest, ": "));
    bool unknown = str_starts(rest, "no such field");
    return json_pack(arena, "key:s before:s list:s name:s field:s unknown:b words:s", "complaint",
                     str_slice(arena, message, (size_t)(path - message)),
                     name || str_eq(list, field) ? NULL : list, name, field, unknown,
                     rest + (unknown ? strlen("no such field") : 0));
}
