#include "rules/core/language/directive.h"

#include "rules/core/orders/lines.h"

#include <string.h>

bool directive_has(const Directive *directive, size_t nth, const char *among)
{
    return nth < directive->words.count && str_among(directive->words.items[nth], among);
}

const char *directive_mistaken_for(Arena *arena, const Directive *directive)
{
    Strings words = directive->words;
    if (words.count < 3)
        return NULL;
    const char *first = str_without_end(arena, words.items[0], ":");
    size_t turn = directive_has(directive, 0, "at in from");
    if (directive_has(directive, turn, "turn") && is_digit(*words.items[turn + 1]))
        return "ON TURN";
    if (str_among(first, "if once") && directive_has(directive, 2, "hold holds take takes falls"))
        return "WHEN";
    if (str_among(first, "secret aim briefing") &&
        (*first == to_upper(*first) || !str_eq(first, words.items[0])))
        return "BRIEF";
    for (size_t to = 2; str_among(first, "link sea") && to + 1 < words.count; to++)
        if (directive_has(directive, to, "to") &&
            !directive_has(directive, to - 1, "link links sea"))
            return "ADD LINK";
    return str_eq(words.items[1], "ARMY") ? "ADD" : NULL;
}

const char *directive_meant(Arena *arena, const Directive *directive)
{
    const char *verb = directive_mistaken_for(arena, directive);
    return verb || !directive->words.count
               ? verb
               : str_nearest(directive->words.items[0], str_words(arena, SCENARIO_VERBS, " "));
}

/* After ON or WHEN, the first verb is that of the edit to come. */
static const char *prose_of(Arena *arena, const char *verb, Strings words)
{
    LIST_EACH (const char *, word, words)
        if (str_among(verb, "ON WHEN") &&
            str_among(str_without_end(arena, *word, ":"), "ADD SET PLACE REMOVE FACT BRIEF"))
            verb = str_without_end(arena, *word, ":");
    return str_among(verb, "STORY FACT BRIEF") ? str_upper(arena, verb) : NULL;
}

Directive directive_of(Arena *arena, const char *text, int line)
{
    Strings words = str_words(arena, line_without_bullet(text), " ");
    const char *first = words.count ? str_without_end(arena, words.items[0], ":*") : "";
    if (!str_among(first, SCENARIO_VERBS))
        return (Directive){line, line, text, NULL, words};
    return (Directive){line,
                       line,
                       text,
                       str_upper(arena, first),
                       (Strings){words.items + 1, words.count - 1, 0},
                       prose_of(arena, first, words)};
}

bool directive_is_shouted(Arena *arena, const char *line)
{
    line = line_without_bullet(line);
    const char *word = str_slice(arena, line, strcspn(line, " "));
    return strlen(word) > 1 && str_eq(word, str_upper(arena, word));
}
