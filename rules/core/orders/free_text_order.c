/* Checks the parts of free text, and makes an order of them. */
#include "rules/core/orders/free_text_parts.h"
#include "rules/core/orders/grammar/clauses.h"
#include "rules/core/orders/grammar/diagnosis.h"
#include "rules/core/orders/lines.h"

#include <string.h>

enum { MOST_READINGS = 4 };

/* Whole orders and nothing else, or a slip for one. */
static bool reads_as_order(const Lexicon *lexicon, const char *line)
{
    Arena *arena = lexicon->arena;
    Tokens tokens = tokens_of(lexicon, line_without_comment(arena, line_without_bullet(line)));
    Division division = clauses_of(lexicon, tokens);
    Verdict slips = verdict_new(arena);
    LIST_EACH (Clause, clause, division.clauses) {
        slips.faults->child = NULL;
        if (!clause->form && !(diagnose_clause(lexicon, clause->tokens, NULL, &slips) &&
                               json_first(json_get(json_first(slips.faults), "candidates"))))
            return false;
    }
    return tokens.count > 1;
}

/* Does it begin with a verb in capitals, below a line that is not all in capitals? */
static bool is_typed_as_order(const Lexicon *lexicon, const char *above, const char *line)
{
    Arena *arena = lexicon->arena;
    Tokens tokens = tokens_cut(lexicon, line);
    return tokens.count && lexicon_is_verb(lexicon, &tokens.items[0].word) &&
           str_eq(tokens.items[0].typed, str_upper(arena, tokens.items[0].typed)) &&
           !str_eq(above, str_upper(arena, above));
}

/* An order that was taken for text would not be carried out, and would be shown to everyone. The
 * wrapped end of a sentence can read as one by chance, so that gives only a note. */
static bool is_text(const Lexicon *lexicon, Strings lines, size_t at, bool wrapped,
                    const Order *order, Verdict *verdict)
{
    Arena *arena = lexicon->arena;
    const char *text =
        free_text_without_closer(arena, lexicon->grammar->free_text, lines.items[at]);
    if (!reads_as_order(lexicon, text))
        return true;
    Order line = {.line = order->line + (int)at, .typed = str_trim(arena, lines.items[at])};
    if (!wrapped || is_typed_as_order(lexicon, lines.items[at - 1], text))
        return !verdict_fault(verdict, &line, "passage_holds_order", "");
    verdict_note(verdict, &line, "passage_took_line", "text:s", str_trim(arena, text));
    return true;
}

static bool holds_no_order(const Lexicon *lexicon, FreeTextParts parts, Strings lines,
                           const Order *order, Verdict *verdict)
{
    bool none = true;
    LIST_EACH (size_t, at, parts.continued)
        none &= is_text(lexicon, lines, *at, false, order, verdict);
    LIST_EACH (size_t, at, parts.wrapped)
        none &= is_text(lexicon, lines, *at, true, order, verdict);
    return none;
}

static size_t characters_in(const char *text)
{
    size_t count = 0;
    for (; *text; text++)
        count += ((unsigned char)*text & 0xC0) != 0x80;
    return count;
}

static bool check_parts(const FreeText *free_text, FreeTextParts parts, const Order *order,
                        Verdict *verdict)
{
    size_t longest = 0;
    LIST_EACH (const char *, text, parts.texts)
        longest = characters_in(*text) > longest ? characters_in(*text) : longest;
    if (!*parts.texts.items[0])
        verdict_fault(verdict, order, "passage_empty", "");
    else if (parts.texts.count - 1 > (size_t)free_text->most_joints)
        verdict_fault(verdict, order, "passage_joints", "count:z most:i", parts.texts.count - 1,
                      free_text->most_joints);
    else if (longest > (size_t)free_text->longest)
        verdict_fault(verdict, order, "passage_too_long", "count:z most:i", longest,
                      free_text->longest);
    else if (parts.tails.count > 1)
        verdict_fault(verdict, order, "passage_tails", "");
    else
        return true;
    return false;
}

/* None, after a fault. `head` is the order up to its tail. */
static Words read_tail(const FreeText *free_text, const Lexicon *tails, Words head,
                       const char *typed, const Order *order, Verdict *verdict)
{
    Arena *arena = tails->arena;
    const char *line = str_printf(arena, "%s %s", free_text->tail, typed);
    Tokens tokens = tokens_of(tails, line);
    Words words = tokens_words(arena, tokens);
    if (patterns_form(&tails->patterns, words))
        return words;
    Verdict diagnosis = verdict_new(arena);
    diagnose_clause(tails, tokens, order, &diagnosis);
    bool unknown = tokens.count > 1 && tokens.items[1].word.kind == WORD_OTHER;
    Json *candidates = json_get(json_first(diagnosis.faults), "candidates");
    JSON_EACH (candidate, candidates)
        json_add(arena, candidate, "order:s",
                 str_printf(arena, "%s %s %s", order_text(arena, &(Order){.words = head}),
                            json_get_string(candidate, "shown"), free_text->closer));
    verdict_fault(verdict, order, "passage_bad_tail", "tail:s unknown:s candidates:j", line,
                  unknown ? tokens.items[1].typed : NULL, candidates);
    return (Words){0};
}

/* Takes an adverb off the front of the first text. "Secretly, he digs" has none. */
static const OrderForm *take_adverb(const FreeText *free_text, const char **text)
{
    for (const Adverb *adverb = free_text->adverbs; adverb->said; adverb++) {
        size_t size = strlen(adverb->said);
        if (free_text_word_begins(*text, adverb->said) ||
            (str_starts(*text, adverb->said) && (*text)[size] == ',')) {
            *text += size + strspn(*text + size, " :,*");
            return adverb->form;
        }
    }
    return NULL;
}

/* The form with headings, put as the usual one. Any other lines are left as they are. */
static Strings without_headings(const Lexicon *tails, const FreeText *free_text, Strings lines)
{
    Arena *arena = tails->arena;
    const char *text = str_join(arena, lines, "\n"),
               *action = str_find_any_case(text, free_text->action);
    const char *outcome = action ? str_find_any_case(action, free_text->outcome) : NULL;
    if (!action)
        return lines;
    const char *lead = line_without_bullet(
                   str_replace(arena, str_slice(arena, text, (size_t)(action - text)), "\n", " ")),
               *after = str_skip_space(lead + free_text_opener_size(free_text, lead));
    take_adverb(free_text, &after);
    if (!str_is_blank(after))
        return lines;
    Text plain = {.arena = arena};
    text_printf(&plain, "%s ", str_is_blank(lead) ? free_text->form->pattern : lead);
    action += strlen(free_text->action);
    const char *rest = outcome ? outcome + strlen(free_text->outcome) : action;
    const char *as_tail =
        str_printf(arena, "%s %.*s", free_text->tail, (int)strcspn(rest, "\n"), rest);
    if (outcome) {
        bool is_tail =
            patterns_form(&tails->patterns, tokens_words(arena, tokens_of(tails, as_tail)));
        const char *deed = str_slice(arena, action, (size_t)(outcome - action));
        text_add(&plain, is_tail ? deed : str_without_end(arena, deed, " \t\n.,;-*"));
        text_add(&plain, is_tail ? free_text->tail : free_text->link);
    }
    text_add(&plain, rest);
    return str_split(arena, text_string(&plain), '\n');
}

/* "I argue that it rains" claims "it rains". The canonical form keeps its "that", as stored orders
 * must. */
static const char *without_that(const FreeText *free_text, const char *line, const char *claim)
{
    line = line_without_bullet(line);
    size_t opener = free_text_opener_size(free_text, line);
    if (!opener || line[opener - 1] == ':' || str_starts(line, free_text->form->pattern) ||
        !str_starts(claim, "that "))
        return claim;
    const char *rest = claim + strlen("that ");
    return take_adverb(free_text, &rest) ? claim : rest;
}

static bool read_once(const Lexicon *lexicon, Strings lines, Order *order, Verdict *verdict)
{
    Arena *arena = lexicon->arena;
    const FreeText *free_text = lexicon->grammar->free_text;
    Lexicon tails = lexicon_new(arena, free_text->tails, lexicon->names);
    lines = without_headings(&tails, free_text, lines);
    FreeTextParts parts = free_text_parts(free_text, &tails, lines);
    const OrderForm *adverb = take_adverb(free_text, &parts.texts.items[0]);
    parts.texts.items[0] = without_that(free_text, lines.items[0], parts.texts.items[0]);
    if (!holds_no_order(lexicon, parts, lines, order, verdict) ||
        !check_parts(free_text, parts, order, verdict))
        return false;
    Words words = {0}, tail = {0};
    LIST_EACH (const char *, text, parts.texts) {
        const char *keyword = words.count ? free_text->joint : free_text->form->pattern;
        LIST_PUSH(arena, words, (Word){.kind = WORD_KEYWORD, .text = keyword});
        if (adverb && words.count == 1)
            LIST_PUSH(arena, words, (Word){.kind = WORD_KEYWORD, .text = adverb->pattern});
        LIST_PUSH(arena, words, (Word){.kind = WORD_TEXT, .text = *text});
    }
    if (parts.tails.count &&
        !(tail = read_tail(free_text, &tails, words, parts.tails.items[0], order, verdict)).count)
        return false;
    LIST_EACH (Word, word, tail)
        LIST_PUSH(arena, words, *word);
    LIST_PUSH(arena, words, (Word){.kind = WORD_KEYWORD, .text = free_text->closer});
    order->form = adverb ? adverb : free_text->form;
    order->words = words;
    return true;
}

/* Joining the lines can bring words together that read otherwise, so the canonical form is read in
 * turn until it is its own reading. */
bool free_text_read(const Lexicon *lexicon, Strings lines, Order *order, Verdict *verdict)
{
    const char *canonical = NULL;
    for (int reading = 0; reading < MOST_READINGS; reading++) {
        if (!read_once(lexicon, lines, order, verdict))
            return false;
        const char *text = order_text(lexicon->arena, order);
        if (lines.count == 1 && str_eq(text, lines.items[0]))
            return true;
        canonical = text;
        lines = (Strings){&canonical, 1, 0};
    }
    verdict_fault(verdict, order, "ambiguous", "");
    return false;
}

bool free_text_read_remark(const Grammar *grammar, Order *order, Verdict *verdict)
{
    Arena *arena = verdict->arena;
    const char *text =
        str_join(arena, str_words(arena, free_text_remark(grammar, order->typed), " \t"), " ");
    int longest = grammar->free_text->longest;
    if (!*text || characters_in(text) > (size_t)longest) {
        verdict_fault(verdict, order, "remark_size", "count:z most:i", characters_in(text),
                      longest);
        return false;
    }
    order->form = grammar->remark;
    LIST_EACH (const char *, keyword, str_words(arena, grammar->remark->pattern, " "))
        LIST_PUSH(arena, order->words, (Word){.kind = WORD_KEYWORD, .text = *keyword});
    LIST_PUSH(arena, order->words, (Word){.kind = WORD_TEXT, .text = text});
    return true;
}
