/* Divides a passage into its texts and its tail. */
#include "base/unicode.h"
#include "rules/core/attempt.h"
#include "rules/core/clauses.h"
#include "rules/core/passage.h"
#include "rules/core/reading.h"

#include <string.h>

enum {
    NARROWEST_WRAP = 66,
    WIDEST_WRAP = 80,
    WORDS_IN_A_TAIL = 16,
    SHORT_TAIL = 6,
    MOST_READINGS = 4
};

/* What shows that "effect" is a noun in someone's sentence. */
static const char prose[] = "of is was on upon will would that and in to has had can may";

/* What lies between two spaces. */
typedef struct {
    const char *text;
    bool leads;   /* it is the first on its line */
    bool wrapped; /* and would not have fitted on the line above */
    bool shouted; /* capitals mean nothing here: its line, one of several, has no small letter */
    bool listed;  /* its line had a bullet or a number */
    size_t line;
} Piece;

typedef struct {
    Arena *arena;
    const Passage *passage;
    Lexicon tails;
    LIST(Piece) pieces;
} Scan;

static const char *unadorned(const char *word)
{
    return word + strspn(word, ":*");
}

/* The size of the word's letters, if they are one of those and only a colon or the like follows. */
static size_t marker_size(Arena *arena, const char *word, const char *among)
{
    size_t size = strcspn(word, ":*");
    return size && str_among(str_slice(arena, word, size), among) ? size : 0;
}

static bool is_word(const Scan *scan, const Piece *piece, const char *among)
{
    return marker_size(scan->arena, unadorned(piece->text), among) > 0;
}

static bool has_colon(const Piece *piece)
{
    return strchr(unadorned(piece->text), ':') != NULL;
}

/* "Reasons:", which is put in for its other spellings. */
static bool is_heading(const Scan *scan, const Piece *piece)
{
    return has_colon(piece) && is_word(scan, piece, scan->passage->headings);
}

/* "Because:he" is two. */
static void add_piece(Scan *scan, Piece piece)
{
    const Passage *passage = scan->passage;
    while (*piece.text) {
        const char *whole = piece.text, *end = whole + strlen(whole);
        if (is_word(scan, &piece, passage->joint) || is_word(scan, &piece, passage->tail) ||
            is_word(scan, &piece, passage->other_tails) || is_word(scan, &piece, passage->headings))
            end = unadorned(unadorned(whole) + strcspn(unadorned(whole), ":*"));
        piece.text = str_slice(scan->arena, whole, (size_t)(end - whole));
        LIST_PUSH(scan->arena, scan->pieces, piece);
        piece = (Piece){end, .shouted = piece.shouted, .line = piece.line};
    }
}

static const char *without_closer(const Scan *scan, const char *line)
{
    const char *closer = passage_closer(scan->passage, line);
    return closer ? str_slice(scan->arena, line, (size_t)(closer - line)) : line;
}

/* "1. They" and "- they", but not "20 men" or "*They*". */
static bool is_listed(const char *line, const char *bare)
{
    size_t size = (size_t)(bare - line);
    return size && strcspn(line, ".):]-*+") < size && (bare[-1] == ' ' || is_digit(*line));
}

static void add_pieces(Scan *scan, Strings lines, size_t at)
{
    Arena *arena = scan->arena;
    const Passage *passage = scan->passage;
    bool shouted = lines.count > 1 && str_eq(lines.items[at], str_upper(arena, lines.items[at]));
    const char *line = without_closer(scan, lines.items[at]), *bare = line_without_bullet(line);
    size_t above = at ? unicode_width(str_bytes(lines.items[at - 1])) : 0;
    bool listed = at && is_listed(line, bare);
    if (!at)
        line = bare + passage_opener_size(passage, bare);
    else if (listed || passage_word_begins(bare, passage->joint) ||
             passage_word_begins(bare, passage->tail))
        line = bare;
    Strings words = str_words(arena, line, " \t");
    if (at && words.count && str_among(words.items[0], passage->headings) &&
        (words.count == 1 || (is_digit(*words.items[1]) && str_ends(words.items[1], ":")))) {
        words.items[words.count > 1] = str_printf(arena, "%s:", words.items[0]);
        words = words.count > 1 ? (Strings){words.items + 1, words.count - 1, 0} : words;
    }
    LIST_EACH (const char *, word, words) {
        bool leads = at && word == words.items;
        bool wrapped = leads && above + 1 + strlen(*word) > NARROWEST_WRAP && above <= WIDEST_WRAP;
        add_piece(scan, (Piece){*word, leads, wrapped, shouted, leads && listed, at});
    }
}

/* The joint or the tail's word where it can be nothing else: in capitals, or beginning a line. */
static bool stands_out(const Piece *piece, const char *marker)
{
    const char *word = unadorned(piece->text);
    if (!passage_word_begins(word, marker))
        return false;
    if (piece->leads)
        return !piece->wrapped || piece->listed || *word == *marker;
    return str_starts(word, marker) && !piece->shouted;
}

/* The tail that would begin here: as far as the next word that may begin a part. */
static Tokens tail_from(const Scan *scan, const Piece *piece)
{
    const Passage *passage = scan->passage;
    Text text = {.arena = scan->arena};
    text_add(&text, passage->tail);
    const Piece *end = scan->pieces.items + scan->pieces.count;
    for (const Piece *next = piece + 1; next < end && next <= piece + WORDS_IN_A_TAIL; next++) {
        if (is_word(scan, next, passage->joint) || is_word(scan, next, passage->tail) ||
            is_heading(scan, next) || (next->listed && !next->wrapped))
            break;
        text_printf(&text, " %s", next->text);
    }
    return tokens_of(&scan->tails, text_string(&text));
}

static Words words_of(Arena *arena, Tokens tokens)
{
    Words words = {0};
    LIST_EACH (Token, token, tokens)
        LIST_PUSH(arena, words, token->word);
    return words;
}

/* What is only nearly a tail is taken as one, so that its writer is told what is wrong with it. */
static bool is_tail(const Scan *scan, const Piece *piece)
{
    const Passage *passage = scan->passage;
    bool proper = is_word(scan, piece, passage->tail);
    if (!proper && !is_word(scan, piece, passage->other_tails))
        return false;
    Tokens tokens = tail_from(scan, piece);
    if (patterns_form(&scan->tails.patterns, words_of(scan->arena, tokens)))
        return true;
    const char *word = unadorned(piece->text);
    bool last = piece + 1 == scan->pieces.items + scan->pieces.count;
    if (!last && str_among(piece[1].text, prose))
        return false;
    bool named = tokens.count > 1 && tokens.items[1].word.kind == WORD_NAME;
    bool near = tokens.count > 2 && tokens.count <= SHORT_TAIL &&
                tokens.items[tokens.count - 1].word.kind == WORD_KEYWORD;
    if (!proper)
        return (has_colon(piece) || near) &&
               (*word == to_upper(*word) || (piece->leads && !piece->wrapped));
    return stands_out(piece, passage->tail) || has_colon(piece) || near ||
           (named && (piece->leads || *word == *passage->tail));
}

typedef enum { PART_FIRST, PART_MARKED, PART_RUNNING, PART_LISTED, PART_TAIL } PartKind;

typedef struct {
    Strings texts; /* the first, and one for each joint */
    Strings tails;
    LIST(size_t) continued; /* the lines that only carry on a text, or add to a list */
    PartKind kind;          /* of the part being read */
    Strings words;
} Parts;

/* Without the ", and" that led to the next. */
static void drop_link(Arena *arena, Strings *words, const char *links)
{
    while (words->count && str_among(words->items[words->count - 1], links))
        words->count--;
    if (words->count)
        words->items[words->count - 1] =
            str_without_end(arena, words->items[words->count - 1], ",;:");
}

static void begin_part(const Scan *scan, Parts *parts, PartKind kind)
{
    const char *words = str_trim(scan->arena, str_join(scan->arena, parts->words, " "));
    if (parts->kind != PART_TAIL && (*words || !parts->texts.count))
        LIST_PUSH(scan->arena, parts->texts, words);
    else if (parts->kind == PART_TAIL &&
             !str_among(str_without_end(scan->arena, words, "."), "none nothing"))
        LIST_PUSH(scan->arena, parts->tails, words);
    parts->words = (Strings){0};
    parts->kind = kind;
}

/* A reason that was marked as one may have a "because" of its own. */
static bool joins_running_text(const Parts *parts)
{
    if (!parts->words.count)
        return parts->kind != PART_FIRST;
    const char *last = parts->words.items[parts->words.count - 1];
    if (str_among(last, "not"))
        return false;
    return (parts->kind != PART_MARKED && parts->kind != PART_LISTED) ||
           str_among(last, "and also") || strchr(",;.", last[strlen(last) - 1]);
}

/* Returns whether the piece is a marker, and no part of any text. */
static bool take_marker(const Scan *scan, Parts *parts, const Piece *piece)
{
    const Passage *passage = scan->passage;
    if (is_heading(scan, piece)) {
        begin_part(scan, parts, PART_LISTED);
    } else if (stands_out(piece, passage->joint)) {
        begin_part(scan, parts, PART_MARKED);
    } else if (is_word(scan, piece, passage->joint) && joins_running_text(parts)) {
        drop_link(scan->arena, &parts->words, "and also but");
        begin_part(scan, parts, PART_RUNNING);
    } else if (is_tail(scan, piece)) {
        if (!piece->leads && !str_starts(unadorned(piece->text), passage->tail))
            drop_link(scan->arena, &parts->words, "and the");
        begin_part(scan, parts, PART_TAIL);
    } else {
        return false;
    }
    return true;
}

static bool ends_sentence(const char *word)
{
    return strchr(".!?", word[strlen(word) - 1]) != NULL;
}

static void begin_line(const Scan *scan, Parts *parts, const Piece *piece)
{
    bool listing = parts->kind == PART_LISTED;
    if (!piece->wrapped || piece->listed || ends_sentence(piece[-1].text))
        LIST_PUSH(scan->arena, parts->continued, piece->line);
    if (piece->listed ? listing || !piece->wrapped : listing && !piece->wrapped)
        begin_part(scan, parts, listing ? PART_LISTED : PART_MARKED);
}

/* Where the joint or the tail's word is only text, it loses its capitals, so that the canonical
 * form reads back. */
static Parts parts_of(const Scan *scan)
{
    const Passage *passage = scan->passage;
    Parts parts = {0};
    LIST_EACH (Piece, piece, scan->pieces) {
        if (take_marker(scan, &parts, piece))
            continue;
        if (piece->leads && parts.words.count)
            begin_line(scan, &parts, piece);
        const char *word = parts.words.count ? piece->text : unadorned(piece->text);
        bool marker = is_word(scan, piece, passage->joint) || is_word(scan, piece, passage->tail);
        if (*word)
            LIST_PUSH(scan->arena, parts.words, marker ? str_lower(scan->arena, word) : word);
    }
    begin_part(scan, &parts, PART_TAIL);
    return parts;
}

/* Whole orders and nothing else, or a slip for one. */
static bool reads_as_order(const Lexicon *lexicon, const char *line)
{
    Arena *arena = lexicon->arena;
    Tokens tokens = tokens_of(lexicon, line_without_comment(arena, line_without_bullet(line)));
    Division division = clauses_of(lexicon, tokens);
    Verdict slips = verdict_new(arena);
    LIST_EACH (Clause, clause, division.clauses) {
        slips.faults->child = NULL;
        if (!clause->form && !(attempt_diagnose(lexicon, clause->tokens, NULL, &slips) &&
                               json_get(json_first(slips.faults), "suggestion")))
            return false;
    }
    return tokens.count > 1;
}

/* An order that was taken for text would not be carried out, and would be shown to everyone. */
static bool holds_no_order(const Scan *scan, const Lexicon *lexicon, Parts parts, Strings lines,
                           const Order *order, Verdict *verdict)
{
    bool none = true;
    LIST_EACH (size_t, at, parts.continued) {
        if (!reads_as_order(lexicon, without_closer(scan, lines.items[*at])))
            continue;
        Order line = {.line = order->line + (int)*at,
                      .typed = str_trim(scan->arena, lines.items[*at])};
        verdict_fault(verdict, &line, "passage_holds_order", "");
        none = false;
    }
    return none;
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
    Words words = words_of(arena, tokens);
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

static bool read_once(const Lexicon *lexicon, Strings lines, Order *order, Verdict *verdict)
{
    Arena *arena = lexicon->arena;
    const Passage *passage = lexicon->grammar->passage;
    Scan scan = {arena, passage, lexicon_new(arena, passage->tails, lexicon->names), {0}};
    for (size_t i = 0; i < lines.count; i++)
        add_pieces(&scan, lines, i);
    Parts parts = parts_of(&scan);
    if (!holds_no_order(&scan, lexicon, parts, lines, order, verdict) ||
        !check_parts(passage, parts, order, verdict))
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

/* Joining the lines can bring words together that read otherwise, so the canonical form is read in
 * turn until it is its own reading. */
bool passage_read(const Lexicon *lexicon, Strings lines, Order *order, Verdict *verdict)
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
