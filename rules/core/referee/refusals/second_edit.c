/* A line holds one edit. A second would be taken for part of a name or of someone's own words, and
 * so be lost, or published. */
#include "rules/core/referee/edit.h"

#include "base/unicode.h"

#include <string.h>

enum { MOST_WORDS_IN_A_NAME = 4, LONGEST_ECHO = 60 };

#define KINDS "area seat army troop rule track terrain link sea game table leader season"
#define NUMBERS "value moves attacks break levies last_turn"

/* The words from one that may be a verb. */
typedef struct {
    const Editor *editor;
    Strings words;
} Tail;

static const char *word_of(Tail tail, size_t nth)
{
    return nth < tail.words.count
               ? str_without_end(tail.editor->arena, tail.words.items[nth], ".,:;!")
               : "";
}

static bool is_seat(Tail tail, size_t nth)
{
    return json_find(json_get(tail.editor->root, "sides"), "seat", word_of(tail, nth)) != NULL;
}

static bool is_track(Tail tail, size_t nth)
{
    return json_find(json_get(tail.editor->root, "books"), "name", word_of(tail, nth)) != NULL;
}

static bool is_number(Tail tail, size_t nth)
{
    int number;
    return str_to_int(word_of(tail, nth), &number);
}

/* "set Anjou glory +3", but not "Set York castle alight". */
static bool sets_a_field(Tail tail)
{
    for (size_t at = 2; at < 2 + MOST_WORDS_IN_A_NAME; at++) {
        size_t value = at + 1 + str_among(word_of(tail, at + 1), "to =");
        if (str_among(word_of(tail, at), "holder")
                ? is_seat(tail, value)
                : (is_track(tail, at) || str_among(word_of(tail, at), NUMBERS)) &&
                      is_number(tail, value))
            return true;
    }
    return false;
}

static bool is_trigger(Tail tail)
{
    return (str_eq(word_of(tail, 0), "ON") && str_eq(word_of(tail, 1), "TURN")) ||
           (str_eq(word_of(tail, 0), "WHEN") && str_eq(word_of(tail, 2), "HOLDS"));
}

/* In any case, these could hardly be prose. */
static bool has_an_edits_form(Tail tail, bool after_a_stop)
{
    const char *verb = word_of(tail, 0);
    if (str_among(verb, "set"))
        return sets_a_field(tail);
    if (str_among(verb, "add"))
        return (is_seat(tail, 1) && str_among(word_of(tail, 2), "army")) ||
               (after_a_stop && str_among(word_of(tail, 1), KINDS));
    if (!after_a_stop)
        return false;
    if (str_among(verb, "fact brief"))
        return str_among(verb, "fact") || is_seat(tail, 1);
    /* An effect, such as "Anjou glory UP 3". */
    return is_seat(tail, 0) && is_track(tail, 1) &&
           (str_among(word_of(tail, 2), "up down") ||
            (is_number(tail, 2) && !is_digit(*word_of(tail, 2))));
}

/* A verb in capitals stands out only among words that are not. */
static bool is_shouted_verb(Tail tail, bool stands_out)
{
    const char *verb = word_of(tail, 0);
    if (!str_eq(verb, str_upper(tail.editor->arena, verb)) || tail.words.count < 2)
        return false;
    return stands_out && (str_among(verb, "ADD SET PLACE REMOVE FACT BRIEF") || is_trigger(tail));
}

bool edit_refuse_second(const Editor *editor, Strings words)
{
    Arena *arena = editor->arena;
    const char *line = editor_join(editor, words, 0, words.count);
    bool stands_out = !str_eq(line, str_upper(arena, line)), quoted = false;
    words = str_words(arena, str_replace(arena, line, ";", "; "), " ");
    for (size_t at = 1; at < words.count; at++) {
        const char *before = words.items[at - 1];
        if (strpbrk(before, "[{"))
            break;
        for (const char *mark = before; (mark = strchr(mark, '"')); mark++)
            quoted = !quoted;
        Tail tail = {editor, {words.items + at, words.count - at, 0}};
        /* A list has an ADD and a REMOVE of its own. */
        bool in_a_list = str_among(word_of(tail, 0), "add remove") &&
                         str_among(str_singular(arena, str_without_end(arena, before, ":")),
                                   "link sea ally offer scouted march");
        if (quoted || in_a_list)
            continue;
        if (is_shouted_verb(tail, stands_out) ||
            has_an_edits_form(tail, strchr(".;!", before[strlen(before) - 1]) != NULL))
            return !edit_refuse(
                editor->refusal, "second_edit", "words:s",
                unicode_one_line(arena, editor_join(editor, words, at, words.count), LONGEST_ECHO));
    }
    return false;
}
