#include "rules/core/passage.h"

#include "base/unicode.h"
#include "rules/core/attempt.h"
#include "rules/core/reading.h"

#include <string.h>

enum { MOST_LINES = 200, NARROWEST_WRAP = 66, WORDS_IN_A_NAME = 8 };

/* What shows that "effect" is a noun in someone's sentence. */
static const char prose[] = "of is was on upon will would that and in to has had can may";

static bool begins_with(const char *line, const char *word)
{
    return str_starts_any_case(line, word) && strchr(" \t:*", line[strlen(word)]);
}

/* Where ENDARGUE begins if it ends the line, or END ARGUE if it is the line; else NULL. */
static const char *find_closer(const Passage *passage, const char *line)
{
    size_t size = strlen(line), closer = strlen(passage->closer);
    while (size && strchr(" \t.!*", line[size - 1]))
        size--;
    if (size >= closer && str_starts_any_case(line + size - closer, passage->closer) &&
        (size == closer || !is_letter(line[size - closer - 1])))
        return line + size - closer;
    const char *start = line + strspn(line, " \t*");
    bool spaced = start + closer + 1 == line + size && str_starts_any_case(start, "end") &&
                  strchr(" -", start[3]) && str_starts_any_case(start + 4, passage->closer + 3);
    return spaced ? line : NULL;
}

Extent passage_at(const Passage *passage, Strings lines, size_t at)
{
    if (!passage)
        return (Extent){PASSAGE_NONE};
    const char *opener = passage->form->pattern, *first = line_without_bullet(lines.items[at]);
    if (!begins_with(first, opener))
        return (Extent){find_closer(passage, first) ? PASSAGE_STRAY : PASSAGE_NONE};
    bool meant = str_starts(first, opener);
    size_t end = at;
    for (; end < lines.count && end - at < MOST_LINES; end++) {
        const char *line = line_without_bullet(lines.items[end]);
        if (end > at && begins_with(line, opener) &&
            (str_starts(line, opener) || (!meant && *line == *opener)))
            break;
        if (find_closer(passage, line))
            return (Extent){PASSAGE_CLOSED, end - at + 1};
        meant |= begins_with(line, passage->joint) || begins_with(line, passage->tail);
    }
    return meant ? (Extent){PASSAGE_OPEN, end - at} : (Extent){PASSAGE_PERHAPS};
}

/* What lies between two spaces. */
typedef struct {
    const char *text;
    bool leads;   /* it is the first on its line */
    bool wrapped; /* and would not have fitted on the line above */
    bool shouted; /* capitals mean nothing here: its line, one of several, has no small letter */
} Piece;

typedef LIST(Piece) Pieces;

static void add_pieces(Arena *arena, const Passage *passage, Strings lines, size_t at,
                       Pieces *pieces)
{
    const char *line = lines.items[at], *closer = find_closer(passage, line);
    bool shouted = lines.count > 1 && str_eq(line, str_upper(arena, line));
    line = closer ? str_slice(arena, line, (size_t)(closer - line)) : line;
    const char *bare = line_without_bullet(line);
    if (!at)
        line = bare + strlen(passage->form->pattern);
    else if (begins_with(bare, passage->joint) || begins_with(bare, passage->tail))
        line = bare;
    size_t above = at ? unicode_width(str_bytes(lines.items[at - 1])) : 0;
    Strings words = str_words(arena, line, " \t");
    LIST_EACH (const char *, word, words) {
        bool leads = at && word == words.items;
        LIST_PUSH(
            arena, *pieces,
            (Piece){*word, leads, leads && above + 1 + strlen(*word) > NARROWEST_WRAP, shouted});
    }
}

typedef struct {
    Arena *arena;
    const Passage *passage;
    Lexicon tails;
    Pieces pieces;
} Scan;

static bool is_joint(const Scan *scan, const Piece *piece)
{
    const char *joint = scan->passage->joint;
    if (!begins_with(piece->text, joint))
        return false;
    if (piece->leads)
        return !piece->wrapped || *piece->text == *joint;
    return str_starts(piece->text, joint) && !piece->shouted;
}

static bool name_follows(const Scan *scan, const Piece *piece)
{
    Text after = {.arena = scan->arena};
    const Piece *end = scan->pieces.items + scan->pieces.count;
    for (const Piece *next = piece + 1; next < end && next <= piece + WORDS_IN_A_NAME; next++)
        text_printf(&after, "%s ", next->text);
    Tokens tokens = tokens_cut(&scan->tails, text_string(&after));
    return tokens.count && tokens.items[0].word.kind == WORD_NAME;
}

static bool is_tail(const Scan *scan, const Piece *piece)
{
    const char *tail = scan->passage->tail;
    bool capitals = str_starts(piece->text, tail);
    if (!begins_with(piece->text, tail) || (!piece->leads && !capitals))
        return false;
    if (name_follows(scan, piece))
        return true;
    bool last = piece + 1 == scan->pieces.items + scan->pieces.count;
    if (!last && str_among(piece[1].text, prose))
        return false;
    return piece->leads ? !piece->wrapped || *piece->text == *tail : !piece->shouted;
}

typedef struct {
    Strings texts; /* the first, and one for each joint */
    Strings tails;
} Parts;

static void end_part(const Scan *scan, Parts *parts, Text *text, bool in_tail)
{
    const char *words = text_string(text);
    words = str_trim(scan->arena, words + strspn(words, " :*"));
    if (in_tail && !str_among(str_without_end(scan->arena, words, "."), "none nothing"))
        LIST_PUSH(scan->arena, parts->tails, words);
    else if (!in_tail && (*words || !parts->texts.count))
        LIST_PUSH(scan->arena, parts->texts, words);
    *text = (Text){.arena = scan->arena};
}

/* Where the joint or the tail's word is only text, it loses its capitals, so that the canonical
 * form reads back. */
static Parts parts_of(const Scan *scan)
{
    const Passage *passage = scan->passage;
    Parts parts = {0};
    Text text = {.arena = scan->arena};
    bool in_tail = false;
    LIST_EACH (Piece, piece, scan->pieces) {
        const char *rest = piece->text;
        bool joint = is_joint(scan, piece);
        if (joint || is_tail(scan, piece)) {
            end_part(scan, &parts, &text, in_tail);
            in_tail = !joint;
            rest += strlen(joint ? passage->joint : passage->tail);
        }
        const char *bare = text.size ? rest : rest + strspn(rest, ":*");
        bool marker = (begins_with(bare, passage->joint) && str_starts(bare, passage->joint)) ||
                      (begins_with(bare, passage->tail) && str_starts(bare, passage->tail));
        if (*bare)
            text_printf(&text, " %s", marker ? str_lower(scan->arena, bare) : bare);
    }
    end_part(scan, &parts, &text, in_tail);
    return parts;
}

static size_t characters_in(const char *text)
{
    size_t count = 0;
    for (; *text; text++)
        count += ((unsigned char)*text & 0xC0) != 0x80;
    return count;
}

static bool check_parts(const Passage *passage, Parts parts, const Order *order, Verdict *verdict)
{
    size_t longest = 0;
    LIST_EACH (const char *, text, parts.texts)
        longest = characters_in(*text) > longest ? characters_in(*text) : longest;
    if (!*parts.texts.items[0])
        verdict_fault(verdict, order, "passage_empty", "");
    else if (parts.texts.count - 1 > (size_t)passage->most_joints)
        verdict_fault(verdict, order, "passage_joints", "count:z most:i", parts.texts.count - 1,
                      passage->most_joints);
    else if (longest > (size_t)passage->longest)
        verdict_fault(verdict, order, "passage_too_long", "count:z most:i", longest,
                      passage->longest);
    else if (parts.tails.count > 1)
        verdict_fault(verdict, order, "passage_tails", "");
    else
        return true;
    return false;
}

/* None, after a fault. */
static Words read_tail(const Scan *scan, const char *typed, const Order *order, Verdict *verdict)
{
    Arena *arena = scan->arena;
    const char *line = str_printf(arena, "%s %s", scan->passage->tail, typed);
    Tokens tokens = tokens_of(&scan->tails, line);
    Words words = {0};
    LIST_EACH (Token, token, tokens)
        LIST_PUSH(arena, words, token->word);
    if (patterns_form(&scan->tails.patterns, words))
        return words;
    Verdict diagnosis = verdict_new(arena);
    attempt_diagnose(&scan->tails, tokens, order, &diagnosis);
    bool unknown = tokens.count > 1 && tokens.items[1].word.kind == WORD_OTHER;
    verdict_fault(verdict, order, "passage_bad_tail", "tail:s unknown:s suggestion:s", line,
                  unknown ? tokens.items[1].typed : NULL,
                  json_get_string(json_first(diagnosis.faults), "suggestion"));
    return (Words){0};
}

bool passage_read(const Lexicon *lexicon, Strings lines, Order *order, Verdict *verdict)
{
    Arena *arena = lexicon->arena;
    const Passage *passage = lexicon->grammar->passage;
    Scan scan = {arena, passage, lexicon_new(arena, passage->tails, lexicon->names), {0}};
    for (size_t i = 0; i < lines.count; i++)
        add_pieces(arena, passage, lines, i, &scan.pieces);
    Parts parts = parts_of(&scan);
    if (!check_parts(passage, parts, order, verdict))
        return false;
    Words words = {0}, tail = {0};
    if (parts.tails.count && !(tail = read_tail(&scan, parts.tails.items[0], order, verdict)).count)
        return false;
    LIST_EACH (const char *, text, parts.texts) {
        const char *keyword = words.count ? passage->joint : passage->form->pattern;
        LIST_PUSH(arena, words, (Word){.kind = WORD_KEYWORD, .text = keyword});
        LIST_PUSH(arena, words, (Word){.kind = WORD_TEXT, .text = *text});
    }
    LIST_EACH (Word, word, tail)
        LIST_PUSH(arena, words, *word);
    LIST_PUSH(arena, words, (Word){.kind = WORD_KEYWORD, .text = passage->closer});
    order->form = passage->form;
    order->words = words;
    return true;
}
