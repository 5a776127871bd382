#include "rules/campaign/books/spans.h"

enum { MOST_TURNS = 9999 };

typedef enum { SAYS_EVERY, SAYS_FROM, SAYS_UNTIL, SAYS_TURNS, SAYS_NOTHING } Says;

/* Commas part the words, and # is a number. */
static const struct {
    const char *words;
    Says says;
    int kind;
} phrases[] = {
    {"every each,turn", SAYS_EVERY, SPAN_EVERY},
    {"a per,turn", SAYS_EVERY, SPAN_EVERY},
    {"from,now,on", SAYS_NOTHING, SPAN_EVERY},
    {"from,turn,#", SAYS_FROM, SPAN_EVERY},
    {"until till through,turn,#", SAYS_UNTIL, SPAN_UNTIL},
    {"until till,the,end,of,turn,#", SAYS_UNTIL, SPAN_UNTIL},
    {"for,#,turn turns", SAYS_TURNS, SPAN_TURNS},
    {"for,#,more,turn turns", SAYS_TURNS, SPAN_TURNS},
    {"for,the,next,#,turn turns", SAYS_TURNS, SPAN_TURNS},
};

int span_count(const char *word)
{
    static const char *const names[] = {"one a", "two", "three", "four", "five", "six"};
    int number = 0;
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (str_among(word, names[i]))
            return (int)i + 1;
    return str_to_int(word, &number) && number > 0 && number <= MOST_TURNS ? number : 0;
}

static bool fits(Arena *arena, const char **words, Strings parts, int *number)
{
    for (size_t i = 0; i < parts.count; i++) {
        const char *word = str_without_end(arena, words[i], ".,:;");
        if (str_eq(parts.items[i], "#") ? !(*number = span_count(word))
                                        : !str_among(word, parts.items[i]))
            return false;
    }
    return true;
}

static bool take_phrase(Arena *arena, Strings *words, int kinds, Span *span)
{
    /* The longer first, since "for a turn" ends as "a turn" does. */
    for (size_t i = COUNT_OF(phrases); i--;) {
        Strings parts = str_words(arena, phrases[i].words, ",");
        int number = 0;
        if (!(phrases[i].kind & kinds) || parts.count > words->count)
            continue;
        if (kinds & SPAN_LEADING && fits(arena, words->items, parts, &number))
            words->items += parts.count;
        else if (!fits(arena, words->items + words->count - parts.count, parts, &number))
            continue;
        words->count -= parts.count;
        words->capacity = 0;
        span->every |= phrases[i].says == SAYS_EVERY;
        span->from = phrases[i].says == SAYS_FROM ? number : span->from;
        span->until = phrases[i].says == SAYS_UNTIL ? number : span->until;
        span->turns = phrases[i].says == SAYS_TURNS ? number : span->turns;
        return true;
    }
    return false;
}

Span span_take(Arena *arena, Strings *words, int kinds)
{
    Span span = {0};
    Strings rest = *words;
    while (take_phrase(arena, &rest, kinds, &span))
        continue;
    /* FROM alone would be lost, so it is left to be refused. */
    if (span.from && !span.every)
        return (Span){0};
    *words = rest;
    return span;
}

int span_end(Span span, int first)
{
    return span.turns ? first + span.turns - 1 : span.until;
}
