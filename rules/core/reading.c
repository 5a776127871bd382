#include "rules/core/reading.h"

#include "base/unicode.h"
#include "rules/core/attempt.h"
#include "rules/core/clauses.h"
#include "rules/core/doubt.h"
#include "rules/core/naming.h"
#include "rules/core/passage.h"

#include <string.h>

enum { MOST_TYPED_KIB = 256 };

const char *line_without_bullet(const char *line)
{
    line += strspn(line, " -*+");
    const char *label = line + (*line == '(' || *line == '[');
    size_t size = strspn(label, "0123456789");
    if (size && size <= 3 && label[size] && strchr(".):] -", label[size]))
        return label + size + 1 + strspn(label + size + 1, " -.)");
    size = is_letter(*label) && !is_letter(label[1]) ? 1 : strspn(label, "ivx");
    if (size && label[size] && strchr(".)", label[size]) && label[size + 1] == ' ')
        return str_skip_space(label + size + 1);
    return str_starts(line, "o ") ? str_skip_space(line + 1) : line;
}

const char *line_without_comment(Arena *arena, const char *line)
{
    const char *slashes = strstr(line, "//");
    size_t size = strcspn(line, "#");
    if (slashes && (size_t)(slashes - line) < size)
        size = (size_t)(slashes - line);
    return str_slice(arena, line, size);
}

bool line_is_end(Arena *arena, const char *line)
{
    Strings words =
        str_words(arena, line_without_comment(arena, line_without_bullet(line)), " .!*");
    return words.count == 1 && str_among(words.items[0], "END SIGNOFF");
}

typedef struct {
    Lexicon lexicon;
    Reading reading;
    Verdict *verdict;
    bool after_order; /* the clause before was an order */
} Reader;

static Standing standing_of(const Reader *reader, const Division *division, size_t at,
                            const char *line)
{
    const Clause *clause = &division->clauses.items[at];
    if (at + 1 < division->clauses.count && clause[1].form &&
        clause[1].tokens.items[0].before == GAP_COMMA)
        return STANDS_BEFORE;
    if (str_ends(line, ":"))
        return STANDS_HEADING;
    if (!reader->after_order)
        return reader->reading.orders.count ? STANDS_LATER : STANDS_ALONE;
    return clause->tokens.items[0].before == GAP_COMMA ? STANDS_AFTER : STANDS_NEXT;
}

/* An order with no argument counts only on a line that holds nothing but orders. */
static void demote_bare_verbs(Division *division)
{
    bool only_orders = true;
    LIST_EACH (Clause, clause, division->clauses)
        only_orders &= clause->form && !clause->tokens.items[0].in_question;
    LIST_EACH (Clause, clause, division->clauses)
        if (!only_orders && clause->words.count == 1)
            clause->form = NULL;
}

static const char *clause_text(Arena *arena, const Division *division, size_t at, const char *line)
{
    const Clause *clause = &division->clauses.items[at];
    size_t start = at ? clause->tokens.items[0].start : 0;
    size_t end = at + 1 < division->clauses.count ? clause[1].tokens.items[0].start : strlen(line);
    start -= start && line[start - 1] == '(';
    return str_trim(arena, str_slice(arena, line + start, end - start));
}

static void read_line(Reader *reader, Order line)
{
    Arena *arena = reader->lexicon.arena;
    Reading *reading = &reader->reading;
    const char *text = line_without_comment(arena, line_without_bullet(line.typed));
    Division division = clauses_of(&reader->lexicon, tokens_of(&reader->lexicon, text));
    if (division.ambiguous) {
        verdict_fault(reader->verdict, &line, "ambiguous", "");
        return;
    }
    demote_bare_verbs(&division);
    /* It may be a comment, or a list's number. */
    bool doubtful = line.typed[0] == '#' && is_digit(line.typed[1]);
    Strings chat = {0};
    for (size_t i = 0; i < division.clauses.count; i++) {
        const Clause *clause = &division.clauses.items[i];
        if (clause->form == &clear_form) {
            reading->clear = true;
        } else if (clause->form) {
            LIST_PUSH(arena, reading->orders,
                      (Order){clause->form, clause->words, line.line, line.typed});
            doubtful |= clause->tokens.items[clause->tokens.count - 1].in_question;
        } else if (!attempt_diagnose(&reader->lexicon, clause->tokens, &line, reader->verdict)) {
            doubtful |= words_are_doubtful(&reader->lexicon, clause->tokens,
                                           standing_of(reader, &division, i, line.typed));
            LIST_PUSH(arena, chat, clause_text(arena, &division, i, text));
        }
        reader->after_order = clause->form != NULL;
        if (reading->orders.count + json_count(reader->verdict->faults) > MOST_ORDER_LINES)
            return;
    }
    if (doubtful)
        LIST_PUSH(arena, reading->doubtful, line.typed);
    else if (chat.count == division.clauses.count)
        LIST_PUSH(arena, reading->chat, line.typed);
    else if (chat.count)
        LIST_PUSH(arena, reading->chat, str_join(arena, chat, " "));
}

static Reading over_limit(Verdict *verdict, const char *key, int limit)
{
    verdict->faults->child = NULL;
    verdict_fault(verdict, NULL, key, "limit:i", limit);
    return (Reading){0};
}

Names reading_names(Arena *arena, const Grammar *grammar, Names names, const char *text)
{
    if (!grammar->coined_slots || !str_find_any_case(text, "as"))
        return names;
    Lexicon lexicon = lexicon_new(arena, grammar, names);
    Names all = {0};
    LIST_EACH (Name, name, names)
        LIST_PUSH(arena, all, *name);
    Strings lines = str_split(arena, unicode_plain(arena, text), '\n'), keys = {0};
    for (size_t i = 0; i < lines.count && !line_is_end(arena, lines.items[i]); i++) {
        Extent extent = passage_at(grammar->passage, lines, i);
        i += extent.lines ? extent.lines - 1 : 0;
        if (extent.lines || !str_find_any_case(lines.items[i], "as"))
            continue;
        Strings coined = naming_coined(&lexicon, line_without_comment(arena, lines.items[i]));
        LIST_EACH (const char *, name, coined) {
            if (keys.count > MOST_ORDER_LINES || strings_have(keys, name_key(arena, *name)))
                continue;
            LIST_PUSH(arena, keys, name_key(arena, *name));
            LIST_PUSH(arena, all,
                      (Name){*name, grammar->coined_slots, .own = true, .coined = true});
        }
    }
    return all;
}

/* Returns how many lines it took. */
static size_t read_from(Reader *reader, Strings lines, size_t at)
{
    Arena *arena = reader->lexicon.arena;
    const Passage *passage = reader->lexicon.grammar->passage;
    Order line = {.line = (int)at + 1, .typed = str_trim(arena, lines.items[at])};
    Extent extent = passage_at(passage, lines, at);
    if (extent.kind == PASSAGE_NONE)
        read_line(reader, line);
    else if (extent.kind == PASSAGE_PERHAPS)
        LIST_PUSH(arena, reader->reading.doubtful, line.typed);
    else if (extent.kind != PASSAGE_CLOSED)
        verdict_fault(reader->verdict, &line,
                      extent.kind == PASSAGE_OPEN ? "passage_left_open" : "passage_never_opened",
                      "opener:s closer:s", passage->form->pattern, passage->closer);
    else if (passage_read(&reader->lexicon, (Strings){lines.items + at, extent.lines, 0}, &line,
                          reader->verdict))
        LIST_PUSH(arena, reader->reading.orders, line);
    reader->after_order &= extent.kind == PASSAGE_NONE;
    return extent.lines ? extent.lines : 1;
}

Reading reading_of(const Grammar *grammar, Names names, const char *text, Verdict *verdict)
{
    Arena *arena = verdict->arena;
    if (strlen(text) > (size_t)MOST_TYPED_KIB * 1024)
        return over_limit(verdict, "too_much_text", MOST_TYPED_KIB);
    if (str_is_blank(text))
        return (Reading){0};
    names = reading_names(arena, grammar, names, text);
    Reader reader = {.lexicon = lexicon_new(arena, grammar, names), .verdict = verdict};
    Strings lines = str_split(arena, unicode_plain(arena, text), '\n');
    for (size_t i = 0; i < lines.count && !line_is_end(arena, lines.items[i]);) {
        i += str_is_blank(lines.items[i]) ? 1 : read_from(&reader, lines, i);
        if (reader.reading.orders.count + json_count(verdict->faults) > MOST_ORDER_LINES)
            return over_limit(verdict, "too_many_orders", MOST_ORDER_LINES);
    }
    return reader.reading;
}
