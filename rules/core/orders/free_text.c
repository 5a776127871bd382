/* Where free text begins and ends. free_text_order.c reads what is inside. */
#include "rules/core/orders/free_text.h"

#include "rules/core/orders/lines.h"

#include <string.h>

enum { MOST_LINES = 200, SHORTEST_WRAPPED = 55, LONGEST_WRAPPED = 80 };

bool free_text_word_begins(const char *line, const char *word)
{
    return str_starts_any_case(line, word) && strchr(" \t:*", line[strlen(word)]);
}

size_t free_text_opener_size(const FreeText *free_text, const char *line)
{
    if (free_text_word_begins(line, free_text->form->pattern))
        return strlen(free_text->form->pattern);
    for (const char *const *other = free_text->other_openers; *other; other++)
        if (str_ends(*other, ":") ? str_starts_any_case(line, *other)
                                  : free_text_word_begins(line, *other))
            return strlen(*other);
    return 0;
}

static const char *ending(const char *line, size_t size, const char *word)
{
    size_t length = strlen(word);
    return size >= length && str_starts_any_case(line + size - length, word) ? line + size - length
                                                                             : NULL;
}

const char *free_text_closer(const FreeText *free_text, const char *line)
{
    size_t size = strlen(line);
    while (size && strchr(" \t.!*", line[size - 1]))
        size--;
    const char *closer = ending(line, size, free_text->closer);
    if (closer && (closer == line || !is_letter(closer[-1])))
        return closer;
    for (const char *const *other = free_text->other_closers; *other; other++) {
        const char *start = ending(line, size, *other);
        while (start && start > line && strchr(" \t*", start[-1]))
            start--;
        if (start && (start == line || strchr(".!", start[-1])))
            return start;
    }
    return NULL;
}

const char *free_text_without_closer(Arena *arena, const FreeText *free_text, const char *line)
{
    const char *closer = free_text_closer(free_text, line);
    return closer ? str_slice(arena, line, (size_t)(closer - line)) : line;
}

/* "Argue that it rains", "Argument: it rains", or with a reason. */
static bool sounds_like_one(const FreeText *free_text, const char *line, size_t opener)
{
    const char *rest = str_skip_space(line + opener);
    return line[opener - 1] == ':' || *rest == ':' || free_text_word_begins(rest, "that") ||
           str_find_any_case(rest, free_text->joint);
}

/* The form with headings ends at its closer, or else at the first blank line after a reason. */
static Extent headed_at(const FreeText *free_text, Strings lines, size_t at)
{
    bool headed = false, listing = false, listed = false;
    size_t end = at, last = at;
    for (; end < lines.count && end - at < MOST_LINES; end++) {
        const char *line = line_without_bullet(lines.items[end]);
        if (str_is_blank(line)) {
            if (listed)
                break;
            continue;
        }
        last = end;
        if (free_text_closer(free_text, line))
            return (Extent){FREE_TEXT_CLOSED, end - at + 1};
        const char *heading = str_find_any_case(line, "reason");
        const char *colon = heading ? strchr(heading, ':') : NULL;
        bool heads = colon || (heading && heading == line && !strchr(line, ' '));
        listed |= (listing && !heads) || (colon && !str_is_blank(colon + 1)) ||
                  free_text_word_begins(line, free_text->joint);
        listing |= heads;
        headed |= str_find_any_case(line, free_text->outcome) != NULL;
    }
    return listed && headed ? (Extent){FREE_TEXT_CLOSED, last - at + 1} : (Extent){FREE_TEXT_NONE};
}

/* What follows "A question for", or the like; NULL if the line does not begin so. */
static const char *past_question(const char *line)
{
    static const char *const leads[] = {"i have ", "a ", "one ", "my ", "quick "};
    for (size_t i = 0; i < COUNT_OF(leads); i++)
        line += str_starts_any_case(line, leads[i]) ? strlen(leads[i]) : 0;
    return str_starts_any_case(line, "question for ")  ? line + strlen("question for ")
           : str_starts_any_case(line, "question to ") ? line + strlen("question to ")
                                                       : NULL;
}

const char *free_text_remark(const Grammar *grammar, const char *line)
{
    if (!grammar->remark)
        return NULL;
    const char *keywords = grammar->remark->pattern;
    size_t first = strcspn(keywords, " ") + 1;
    line = line_without_bullet(line);
    const char *asked = past_question(line);
    for (size_t i = 0; i < first && !asked; i++)
        if (to_upper(line[i]) != keywords[i])
            return NULL;
    line = str_skip_space(asked ? asked : line + first);
    line += str_starts_any_case(line, "the ") ? strlen("the ") : 0;
    size_t second = strlen(keywords + first);
    if (!str_starts_any_case(line, keywords + first) || !strchr(" \t:,*", line[second]))
        return NULL;
    return line + second + strspn(line + second, " \t:,*-");
}

/* Could the line be nothing but more of the text above it? */
static bool goes_on(const FreeText *free_text, const char *above, const char *line)
{
    size_t size = strlen(above);
    while (size && above[size - 1] == ' ')
        size--;
    bool is_wrapped = size >= SHORTEST_WRAPPED && size <= LONGEST_WRAPPED &&
                      !strchr(".!?", above[size - 1]) && line[0] == to_lower(line[0]);
    for (const char *const *verb = free_text->other_verbs; is_wrapped && *verb; verb++)
        is_wrapped = !str_find_any_case(line, *verb);
    return is_wrapped || free_text_word_begins(line, free_text->joint) ||
           free_text_word_begins(line, free_text->tail);
}

/* "Reasons:" */
static bool is_heading(const char *among, const char *line)
{
    for (size_t size; *among; among += size + (among[size] == ' ')) {
        size = strcspn(among, " ");
        size_t same = 0;
        while (same < size && to_lower(line[same]) == among[same])
            same++;
        if (same == size && line[size] == ':')
            return true;
    }
    return false;
}

static bool is_question(const char *line)
{
    return past_question(line) || str_starts_any_case(line, "ask umpire") ||
           str_starts_any_case(line, "ask the umpire");
}

static bool is_afterword(const char *line)
{
    static const char *const openings[] = {"thanks", "thank you", "regards", "kind regards",
                                           "best",   "cheers",    "yours"};
    for (size_t i = 0; i < COUNT_OF(openings); i++)
        if (str_starts_any_case(line, openings[i]) && !is_letter(line[strlen(openings[i])]))
            return true;
    return is_question(line);
}

static size_t next_written(Strings lines, size_t at)
{
    while (at < lines.count && str_is_blank(lines.items[at]))
        at++;
    return at;
}

/* One paragraph needs no closer if nothing follows but a sign-off or a question for the umpire, and
 * it has a reason or its opener in capitals. Returns its lines, or else 0. */
static size_t last_paragraph(const FreeText *free_text, Strings lines, size_t at)
{
    const char *first = line_without_bullet(lines.items[at]);
    bool meant = str_starts(first, free_text->form->pattern);
    bool listing = false;
    size_t end = at, next = at;
    for (; next < lines.count; next = next_written(lines, end)) {
        const char *line = line_without_bullet(lines.items[next]);
        bool heads = is_heading(free_text->headings, line);
        if (next > at && (is_question(line) || (next > end && !heads)))
            break;
        bool listed = listing && line != str_skip_space(lines.items[next]);
        if (next - at >= MOST_LINES ||
            (next > at && !heads && !listed && !is_heading(free_text->other_tails, line) &&
             !goes_on(free_text, lines.items[next - 1], line)))
            return 0;
        listing |= heads;
        meant |= heads || str_find_any_case(line, free_text->joint) ||
                 str_find_any_case(line, " reasons:");
        end = next + 1;
    }
    return meant && (next == lines.count || is_afterword(str_skip_space(lines.items[next])))
               ? end - at
               : 0;
}

Extent free_text_at(const FreeText *free_text, Strings lines, size_t at)
{
    if (!free_text)
        return (Extent){FREE_TEXT_NONE};
    const char *opener = free_text->form->pattern, *first = line_without_bullet(lines.items[at]);
    size_t size = free_text_opener_size(free_text, first);
    if (!size && str_starts_any_case(first, free_text->action))
        return headed_at(free_text, lines, at);
    if (!size)
        return (Extent){free_text_closer(free_text, first) ? FREE_TEXT_STRAY : FREE_TEXT_NONE};
    bool meant = str_starts(first, opener);
    size_t end = at;
    for (; end < lines.count && end - at < MOST_LINES; end++) {
        const char *line = line_without_bullet(lines.items[end]);
        if (end > at && free_text_opener_size(free_text, line) &&
            (str_starts(line, opener) || (!meant && *line == to_upper(*line))))
            break;
        if (free_text_closer(free_text, line))
            return (Extent){FREE_TEXT_CLOSED, end - at + 1};
        meant |= free_text_word_begins(line, free_text->joint) ||
                 free_text_word_begins(line, free_text->tail);
    }
    size_t paragraph =
        meant || sounds_like_one(free_text, first, size) ? last_paragraph(free_text, lines, at) : 0;
    if (paragraph)
        return (Extent){FREE_TEXT_CLOSED, paragraph};
    if (meant)
        return (Extent){FREE_TEXT_OPEN, end - at};
    return sounds_like_one(free_text, first, size) ? (Extent){FREE_TEXT_OPEN, 1}
                                                   : (Extent){FREE_TEXT_PERHAPS};
}
