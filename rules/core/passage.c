/* Where a passage begins and ends. passage_order.c reads what is inside. */
#include "rules/core/passage.h"

#include "rules/core/reading.h"

#include <string.h>

enum { MOST_LINES = 200 };

bool passage_word_begins(const char *line, const char *word)
{
    return str_starts_any_case(line, word) && strchr(" \t:*", line[strlen(word)]);
}

size_t passage_opener_size(const Passage *passage, const char *line)
{
    if (passage_word_begins(line, passage->form->pattern))
        return strlen(passage->form->pattern);
    for (const char *const *other = passage->other_openers; *other; other++)
        if (str_ends(*other, ":") ? str_starts_any_case(line, *other)
                                  : passage_word_begins(line, *other))
            return strlen(*other);
    return 0;
}

static const char *ending(const char *line, size_t size, const char *word)
{
    size_t length = strlen(word);
    return size >= length && str_starts_any_case(line + size - length, word) ? line + size - length
                                                                             : NULL;
}

const char *passage_closer(const Passage *passage, const char *line)
{
    size_t size = strlen(line);
    while (size && strchr(" \t.!*", line[size - 1]))
        size--;
    const char *closer = ending(line, size, passage->closer);
    if (closer && (closer == line || !is_letter(closer[-1])))
        return closer;
    for (const char *const *other = passage->other_closers; *other; other++) {
        const char *start = ending(line, size, *other);
        while (start && start > line && strchr(" \t*", start[-1]))
            start--;
        if (start && (start == line || strchr(".!", start[-1])))
            return start;
    }
    return NULL;
}

const char *passage_without_closer(Arena *arena, const Passage *passage, const char *line)
{
    const char *closer = passage_closer(passage, line);
    return closer ? str_slice(arena, line, (size_t)(closer - line)) : line;
}

/* "Argue that it rains", "Argument: it rains", or with a reason. */
static bool sounds_like_one(const Passage *passage, const char *line, size_t opener)
{
    const char *rest = str_skip_space(line + opener);
    return line[opener - 1] == ':' || *rest == ':' || passage_word_begins(rest, "that") ||
           str_find_any_case(rest, passage->joint);
}

Extent passage_at(const Passage *passage, Strings lines, size_t at)
{
    if (!passage)
        return (Extent){PASSAGE_NONE};
    const char *opener = passage->form->pattern, *first = line_without_bullet(lines.items[at]);
    size_t size = passage_opener_size(passage, first);
    if (!size)
        return (Extent){passage_closer(passage, first) ? PASSAGE_STRAY : PASSAGE_NONE};
    bool meant = str_starts(first, opener);
    size_t end = at;
    for (; end < lines.count && end - at < MOST_LINES; end++) {
        const char *line = line_without_bullet(lines.items[end]);
        if (end > at && passage_opener_size(passage, line) &&
            (str_starts(line, opener) || (!meant && *line == to_upper(*line))))
            break;
        if (passage_closer(passage, line))
            return (Extent){PASSAGE_CLOSED, end - at + 1};
        meant |=
            passage_word_begins(line, passage->joint) || passage_word_begins(line, passage->tail);
    }
    if (meant)
        return (Extent){PASSAGE_OPEN, end - at};
    return sounds_like_one(passage, first, size) ? (Extent){PASSAGE_OPEN, 1}
                                                 : (Extent){PASSAGE_PERHAPS};
}
