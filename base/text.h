/* Strings. Results live in the arena given. "Any case" and "space" mean ASCII's. */
#ifndef HERALD_BASE_TEXT_H
#define HERALD_BASE_TEXT_H

#include "base/arena.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>

#define PRINTF_LIKE(at) __attribute__((format(printf, (at), (at) + 1)))

/* Bytes that may hold NULs. */
typedef struct {
    const char *data;
    size_t size;
} Bytes;

typedef LIST(const char *) Strings;
typedef LIST(int64_t) Ids;

/* The growable string. Start one as `Text text = {.arena = arena};`. */
typedef struct {
    Arena *arena;
    char *data;
    size_t size, capacity;
} Text;

void text_add(Text *text, const char *string);
void text_add_bytes(Text *text, const char *data, size_t size);
void text_add_char(Text *text, char c);
void text_printf(Text *text, const char *format, ...) PRINTF_LIKE(2);
/* Makes room for `more` bytes at once, where the size is known. */
void text_reserve(Text *text, size_t more);
void text_truncate(Text *text, size_t size);
/* Both end in a NUL, and are empty rather than NULL. */
const char *text_string(const Text *text) __attribute__((returns_nonnull));
Bytes text_bytes(const Text *text);

Bytes str_bytes(const char *string);
char *str_copy(Arena *arena, const char *string);
char *str_slice(Arena *arena, const char *start, size_t size);
char *str_printf(Arena *arena, const char *format, ...) PRINTF_LIKE(2);
char *str_vprintf(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));
char *str_lower(Arena *arena, const char *string);
char *str_upper(Arena *arena, const char *string);
char *str_trim(Arena *arena, const char *string);
/* Without any run of those characters at its end. */
const char *str_without_end(Arena *arena, const char *string, const char *any_of);
/* `old` is not empty. */
const char *str_replace(Arena *arena, const char *string, const char *old, const char *with);

/* In these two, NULL equals only NULL. */
bool str_eq(const char *a, const char *b);
bool str_eq_any_case(const char *a, const char *b);
bool str_starts(const char *string, const char *prefix);
bool str_starts_any_case(const char *string, const char *prefix);
bool str_ends(const char *string, const char *suffix);
const char *str_find_any_case(const char *string, const char *part);
const char *str_skip_space(const char *string);
bool str_is_blank(const char *string);
/* Is `word`, in any case, one of the space-separated `words`? */
bool str_among(const char *word, const char *words);
/* A whole decimal number and nothing else, with an optional sign. */
bool str_to_int(const char *string, int *value);

/* Every piece, empty ones too. */
Strings str_split(Arena *arena, const char *string, char separator);
/* The pieces between runs of any of `separators`; none is empty. */
Strings str_words(Arena *arena, const char *string, const char *separators);
const char *str_join(Arena *arena, Strings strings, const char *separator);
bool strings_have(Strings strings, const char *string);
Strings strings_without(Arena *arena, Strings strings, const char *string);
/* In any order. Neither has a string twice. */
bool strings_are_same(Strings a, Strings b);

/* Insertions, deletions, changes and swaps of neighbours that turn a into b, in any case.
 * Strings of over 32 bytes are never near each other. */
int str_distance(const char *a, const char *b);
/* Could `typed` be a slip of the fingers for `word`? */
bool str_is_near(const char *typed, const char *word);
/* A noun in lower case, in the singular as far as English spelling tells: "billman" for "Billmen".
 * It is for comparing, and may be no real word. */
const char *str_singular(Arena *arena, const char *noun);
/* The candidate that is the same noun, in either number and any case; or NULL. */
const char *str_same_noun(Arena *arena, const char *typed, Strings candidates);
/* The candidate that `typed` is the nearest slip for, or NULL. */
const char *str_nearest(const char *typed, Strings candidates);

static inline bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

static inline bool is_space(char c)
{
    return c == ' ' || (c >= '\t' && c <= '\r');
}

static inline char to_lower(char c)
{
    return (char)(c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c);
}

static inline char to_upper(char c)
{
    return (char)(c >= 'a' && c <= 'z' ? c - 'a' + 'A' : c);
}

#endif
