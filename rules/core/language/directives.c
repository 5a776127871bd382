#include "rules/core/language/directives.h"

#include "base/unicode.h"
#include "rules/core/language/spreadsheet.h"
#include "rules/core/language/wrapping.h"
#include "rules/core/orders/lines.h"

#include <string.h>

typedef struct {
    Arena *arena;
    Directives all;
    Spreadsheet table;
    const char *above; /* the line above, if it may be unfinished */
    Text open;         /* all the lines so far of the last directive */
} Cutter;

static bool is_prose(const Directive *directive)
{
    return directive->verb && str_among(directive->verb, PROSE_VERBS);
}

/* A story's last word may be "end", on a line of its own. */
static bool ends_scenario(const Cutter *cutter, const char *text)
{
    Arena *arena = cutter->arena;
    Directive line = directive_of(arena, text, 0);
    return str_among(str_without_end(arena, line_without_bullet(text), " ."), "end endscenario") &&
           !wrapping_is_last_word(&(Wrapping){arena, cutter->all, cutter->above}, &line);
}

/* Nothing in quotes or brackets is a comment, and nor is "#1". */
static const char *without_comment(Arena *arena, const char *text)
{
    const char *value = strpbrk(text, "\"[{");
    const char *last = text + strlen(text);
    while (value && last > value && !strchr("\"]}", last[-1]))
        last--;
    for (const char *c = value ? last : text; *c; c++)
        if ((str_starts(c, " #") && !is_digit(c[2])) || str_starts(c, " //"))
            return str_trim(arena, str_slice(arena, text, (size_t)(c - text)));
    return text;
}

static void close_directive(Cutter *cutter)
{
    Arena *arena = cutter->arena;
    if (!cutter->above)
        return;
    Directive *last = &cutter->all.items[cutter->all.count - 1];
    const char *text = str_copy(arena, text_string(&cutter->open));
    last->typed = text;
    if (!is_prose(last)) {
        const char *because = strpbrk(text, "\"[{") ? NULL : strstr(text, " BECAUSE ");
        text = because ? str_slice(arena, text, (size_t)(because - text)) : text;
        text = str_without_end(arena, text, " ,;*");
        bool story = directive_has(last, 1, "story notes");
        text = story || str_ends(text, "..") ? text : str_without_end(arena, text, ".");
    }
    last->words = directive_of(arena, text, last->line).words;
    cutter->above = NULL;
}

static void take_line(Cutter *cutter, const char *text, int line)
{
    Arena *arena = cutter->arena;
    Directive next = directive_of(arena, text, line);
    Wrapping wrapping = {arena, cutter->all, cutter->above};
    if (wrapping_is_narrative(&wrapping, &next))
        next = (Directive){line, line, text, NULL, str_words(arena, text, " ")};
    if (wrapping_goes_on(&wrapping, &next)) {
        cutter->all.items[cutter->all.count - 1].last_line = line;
        text_add_char(&cutter->open, ' ');
    } else {
        close_directive(cutter);
        if (!next.verb && cutter->all.count)
            next.prose = cutter->all.items[cutter->all.count - 1].prose;
        LIST_PUSH(arena, cutter->all, next);
        text_truncate(&cutter->open, 0);
    }
    cutter->above = without_comment(arena, text);
    text_add(&cutter->open, cutter->above);
}

/* False if the line is no part of a table. */
static bool take_row(Cutter *cutter, const char *raw, const char *text, int line)
{
    Arena *arena = cutter->arena;
    if (spreadsheet_begin(arena, raw, &cutter->table)) {
        close_directive(cutter);
        return true;
    }
    Directive alone = directive_of(arena, text, line);
    if (!spreadsheet_has_row(&cutter->table, raw) ||
        (alone.verb && directive_has(&alone, 0, SCENARIO_HEADS)) ||
        (alone.verb && directive_is_shouted(arena, text))) {
        cutter->table = (Spreadsheet){0};
        return false;
    }
    LIST_EACH (const char *, edit, spreadsheet_edits(arena, &cutter->table, raw)) {
        Directive directive = directive_of(arena, *edit, line);
        directive.typed = text;
        LIST_PUSH(arena, cutter->all, directive);
    }
    return true;
}

Directives directives_of(Arena *arena, Strings lines, size_t most)
{
    Cutter cutter = {arena, .open.arena = arena};
    for (size_t i = 0; i < lines.count && cutter.all.count <= most; i++) {
        const char *text = spreadsheet_as_line(arena, lines.items[i]);
        const char *bare = line_without_bullet(text);
        if (ends_scenario(&cutter, text))
            break;
        if (!unicode_has_letters(text) && !strpbrk(text, "]}"))
            close_directive(&cutter);
        else if (*bare == '#' || *text == '#' || str_starts(bare, "//"))
            continue;
        else if (!take_row(&cutter, lines.items[i], text, (int)i + 1))
            take_line(&cutter, text, (int)i + 1);
    }
    close_directive(&cutter);
    return cutter.all;
}
