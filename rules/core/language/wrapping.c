#include "rules/core/language/wrapping.h"

#include "rules/core/orders/lines.h"
#include "rules/core/orders/manners/manners.h"

#include <string.h>

/* Mail programs wrap lines at this width or more. */
enum { NARROWEST_WRAP = 60, LONG_WORD = 12 };

static bool is_small(char c)
{
    return c != to_upper(c);
}

static bool ends_a_sentence(Arena *arena, const char *line)
{
    line = str_without_end(arena, line, "\"')*");
    return *line && strchr(".!?", line[strlen(line) - 1]);
}

/* It ends as a sentence or a clause does, or may have been cut in its turn. */
static bool reads_as_prose(Arena *arena, const char *line)
{
    return ends_a_sentence(arena, line) || str_ends(line, ",") ||
           strlen(line) + LONG_WORD > NARROWEST_WRAP;
}

static bool was_cut(const Wrapping *wrapping, const Directive *next)
{
    return strlen(wrapping->above) + 1 + strcspn(next->typed, " ") > NARROWEST_WRAP;
}

static bool is_sign_off(Arena *arena, const char *line)
{
    Manners manners = {arena};
    return !(is_small(*line) && str_ends(line, ".")) && manners_take(&manners, line) &&
           (manners.signing_off || manners.is_signed);
}

static bool has_word(const Directive *directive, const char *among)
{
    for (size_t i = 0; i < directive->words.count; i++)
        if (directive_has(directive, i, among))
            return true;
    return false;
}

static bool shouts(Arena *arena, const Directive *directive, const char *among)
{
    LIST_EACH (const char *, word, directive->words)
        if (str_among(*word, among) && directive_is_shouted(arena, *word))
            return true;
    return false;
}

static bool begins_with_a_seat(const Wrapping *wrapping, const Directive *next)
{
    Arena *arena = wrapping->arena;
    const char *word = next->words.count ? str_without_end(arena, next->words.items[0], ":,") : "";
    LIST_EACH (const Directive, earlier, wrapping->earlier)
        if (str_eq(earlier->verb, "ADD") && directive_has(earlier, 0, "seat seats"))
            LIST_EACH (const char *, seat, earlier->words)
                if (str_eq_any_case(str_without_end(arena, *seat, ","), word))
                    return true;
    return false;
}

/* "Edward\nIV" is wrapped in the middle of a name. */
static bool begins_with_a_shout(Arena *arena, const char *line)
{
    return directive_is_shouted(arena, line) && is_letter(line[strspn(line, "IVX")]);
}

static bool attempts_an_edit(const Wrapping *wrapping, const Directive *next)
{
    Arena *arena = wrapping->arena;
    if (begins_with_a_shout(arena, line_without_bullet(next->typed)) ||
        shouts(arena, next, SCENARIO_VERBS " " SCENARIO_HEADS " holds links"))
        return true;
    if (!next->verb)
        return directive_mistaken_for(arena, next) ||
               (directive_meant(arena, next) && directive_has(next, 1, SCENARIO_HEADS));
    if (str_eq(next->verb, "WHEN"))
        return directive_has(next, 1, "hold holds take takes") ||
               has_word(next, "falls falls: falls,");
    if (str_among(next->verb, "STORY FACT BRIEF") && next->words.count &&
        (!is_small(*next->words.items[0]) || directive_has(next, 0, "for")))
        return true;
    return directive_has(next, 0, SCENARIO_HEADS " campaign: battle:") ||
           directive_has(next, 1, "army") || begins_with_a_seat(wrapping, next);
}

bool wrapping_is_narrative(const Wrapping *wrapping, const Directive *next)
{
    return next->verb && str_among(next->verb, "WHEN ON NEW") && wrapping->earlier.count &&
           wrapping->earlier.items[wrapping->earlier.count - 1].prose &&
           reads_as_prose(wrapping->arena, next->typed) && !attempts_an_edit(wrapping, next);
}

static bool prose_goes_on(const Wrapping *wrapping, const Directive *last, const Directive *next)
{
    Arena *arena = wrapping->arena;
    bool cut = was_cut(wrapping, next), small = is_small(*next->typed),
         prose = reads_as_prose(arena, next->typed);
    if (attempts_an_edit(wrapping, next))
        return false;
    if (ends_a_sentence(arena, wrapping->above))
        return cut && prose && !small && !next->verb;
    /* Someone who writes his verbs in capitals means none by "place no longer." */
    if (next->verb)
        return prose && small && directive_is_shouted(arena, last->typed);
    return cut || prose || small || is_digit(*next->typed) || str_ends(wrapping->above, ",");
}

/* "2 knights, 3" has its troop on the next line. */
static bool ends_in_a_count(const Wrapping *wrapping, const Directive *last)
{
    const char *space = strrchr(wrapping->above, ' ');
    int count = 0;
    return space && str_to_int(space + 1, &count) && has_word(last, "army garrison stands");
}

static bool edit_goes_on(const Wrapping *wrapping, const Directive *last, const Directive *next)
{
    Arena *arena = wrapping->arena;
    if (next->verb || shouts(arena, next, SCENARIO_VERBS))
        return false;
    if (str_ends(wrapping->above, ",") ||
        (directive_has(next, 0, "because links link sea") && !directive_mistaken_for(arena, next)))
        return true;
    if (directive_mistaken_for(arena, next) ||
        (directive_meant(arena, next) &&
         (directive_is_shouted(arena, next->typed) || directive_has(next, 1, SCENARIO_HEADS))))
        return false;
    return was_cut(wrapping, next) || ends_in_a_count(wrapping, last);
}

bool wrapping_goes_on(const Wrapping *wrapping, const Directive *next)
{
    const Directive *last =
        wrapping->above ? &wrapping->earlier.items[wrapping->earlier.count - 1] : NULL;
    return last && last->verb &&
           (last->prose ? prose_goes_on(wrapping, last, next)
                        : edit_goes_on(wrapping, last, next)) &&
           !is_sign_off(wrapping->arena, next->typed);
}

bool wrapping_is_last_word(const Wrapping *wrapping, const Directive *next)
{
    Arena *arena = wrapping->arena;
    if (!wrapping_goes_on(wrapping, next) || ends_a_sentence(arena, wrapping->above))
        return false;
    const Directive *last = &wrapping->earlier.items[wrapping->earlier.count - 1];
    return last->prose && (was_cut(wrapping, next) ||
                           (is_small(*next->typed) && (directive_is_shouted(arena, last->typed) ||
                                                       str_ends(next->typed, "."))));
}
