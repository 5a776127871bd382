#include "rules/campaign/edits/telling/audience.h"

#include <string.h>

#define SECRECY "secret secretly private privately confidential confidentially hidden"
#define OPENERS "the a an your you"
#define MARKS ".,:;!()[]*\""

enum { LONGEST_HEADING = 6 };

static const char *typed_at(EditLine line, size_t at)
{
    return at < line.words.count ? line.words.items[at] : "";
}

/* Without the marks round it. */
static const char *word_at(EditLine line, size_t at)
{
    const char *word = typed_at(line, at);
    return str_without_end(line.editor->arena, word + strspn(word, MARKS), MARKS);
}

static bool seat_at(EditLine line, size_t at)
{
    return json_find(json_get(line.editor->root, "sides"), "seat", word_at(line, at)) != NULL;
}

static bool is_shouted(EditLine line, const char *word)
{
    return str_eq(word, str_upper(line.editor->arena, word));
}

static bool is_capitalised(EditLine line, size_t at)
{
    const char *word = word_at(line, at);
    return *word != to_lower(*word) && (!word[1] || !is_shouted(line, word));
}

/* Is there a colon or a dash after that word? */
static bool ends_heading(EditLine line, size_t at)
{
    return str_ends(typed_at(line, at), ":") || str_among(typed_at(line, at + 1), ": - --");
}

/* The index of the last seat of the list that begins at that one. */
static size_t end_of_seats(EditLine line, size_t at)
{
    for (;;) {
        size_t next = at + 1 + str_among(typed_at(line, at + 1), "and & + ,");
        if (ends_heading(line, at) || !seat_at(line, next))
            return at;
        at = next;
    }
}

/* In "FOR scots, England is weak", England is not told. */
static size_t last_told(EditLine line)
{
    size_t last = end_of_seats(line, 0);
    bool joined = true, parted = true;
    for (size_t at = 0; at < last; at++) {
        bool by_and = !seat_at(line, at) || !seat_at(line, at + 1);
        joined &= by_and;
        parted &= by_and || str_ends(typed_at(line, at), ",");
    }
    const char *next = word_at(line, last + 1);
    bool closed = ends_heading(line, last) || str_among(next, "only") ||
                  (str_among(next, OPENERS) && is_capitalised(line, last + 1));
    if (joined || (parted && closed))
        return last;
    bool listed = str_ends(typed_at(line, 0), ",");
    if (!closed &&
        (!listed || (last == 1 && !is_capitalised(line, 2) && !str_among(next, OPENERS))))
        return str_among(typed_at(line, 1), "and & +") ? SIZE_MAX : 0;
    return SIZE_MAX;
}

Things audience_take(EditLine *line)
{
    const Editor *editor = line->editor;
    Things seats = {0};
    size_t last = last_told(*line);
    if (last == SIZE_MAX) {
        edit_refuse(editor->refusal, "whom_to_tell", "");
        return seats;
    }
    for (size_t at = 0; at <= last && !editor_has_failed(editor); at++) {
        const Thing *seat = at && line_skip(line, "and & + ,") ? NULL : line_seat(line, true);
        if (seat)
            LIST_PUSH(editor->arena, seats, seat);
    }
    if (!seats.count || str_ends(line->words.items[-1], ":"))
        return seats;
    const char *next = typed_at(*line, 0);
    if (str_among(next, "but not except") && !is_capitalised(*line, 0)) {
        edit_refuse(editor->refusal, "whom_to_tell", "");
    } else if (str_among(next, "and & or") && !is_capitalised(*line, 0)) {
        /* A slip in the next seat's name. */
        EditLine after = *line;
        line_word(&after);
        line_seat(&after, true);
        edit_refuse(editor->refusal, "whom_to_tell", "");
    } else if (str_among(word_at(*line, 0), "only") &&
               (ends_heading(*line, 0) ||
                (!is_capitalised(*line, 0) && is_capitalised(*line, 1)))) {
        line_word(line);
    }
    return seats;
}

bool audience_may_go_on(EditLine line)
{
    return seat_at(line, 0) || str_among(word_at(line, 0), "and & + or only");
}

/* "Greeks only: ...", "Greeks Mago is a traitor" and "To Greeks ...", but not "Greeks land". */
static bool opens_with_seats(EditLine line)
{
    size_t first = 0;
    while (str_among(word_at(line, first), "only just to for known told tell the"))
        first++;
    /* A word in capitals may be a slip for FOR. */
    first += !first && !seat_at(line, 0) && str_is_near(word_at(line, 0), "for") &&
             is_shouted(line, word_at(line, 0));
    if (!seat_at(line, first))
        return str_eq(typed_at(line, 0), "TO") && !is_shouted(line, word_at(line, 1));
    if (first > (size_t)str_among(word_at(line, 0), "the"))
        return true;
    size_t last = end_of_seats(line, first);
    EditLine named = line;
    line_maybe(&named, THING_AREA | THING_ARMY);
    bool longer_name = line.words.count - named.words.count > last + 1;
    return !longer_name &&
           (ends_heading(line, last) || strpbrk(typed_at(line, last), ",)]") ||
            is_capitalised(line, last + 1) ||
            str_among(word_at(line, last + 1), OPENERS " only alone know knows " SECRECY));
}

/* "Note for Greeks: ..." */
static bool has_telling_heading(EditLine line)
{
    bool telling = false;
    for (size_t at = 0; at < LONGEST_HEADING; at++) {
        telling |= seat_at(line, at) || str_among(word_at(line, at), SECRECY " only umpire");
        if (ends_heading(line, at))
            return telling;
    }
    return false;
}

/* "(secret)", "for Greeks only" or "FOR Greeks", wherever it stands. */
static bool has_telling_aside(EditLine line)
{
    bool all_shouted = is_shouted(line, str_join(line.editor->arena, line.words, " "));
    bool bracketed = false;
    for (size_t at = 0; at < line.words.count; at++) {
        const char *typed = typed_at(line, at), *word = word_at(line, at);
        const char *before = at ? typed_at(line, at - 1) : ".";
        bracketed |= *typed == '(' || *typed == '[';
        bool opens = *before && strchr(".;!:-", before[strlen(before) - 1]);
        bool apart = bracketed || opens || (!all_shouted && is_shouted(line, word));
        size_t seat = at + 1 + str_among(word_at(line, at + 1), "the");
        if ((apart && str_among(word, SECRECY)) ||
            ((apart || str_among(word_at(line, at - !!at), "only " SECRECY)) &&
             str_among(word, "for to only") && seat_at(line, seat)) ||
            (str_among(word, "in top keep this") && opens &&
             str_among(word_at(line, at + 1), SECRECY)) ||
            (seat_at(line, at) && str_among(word_at(line, at + 1), "only eyes")))
            return true;
        if ((strchr("([", *typed) && seat_at(line, at) && strpbrk(typed, ")]")) ||
            (str_among(word, "tell") && str_among(before, "not don't never")))
            return true;
        bracketed &= !strpbrk(typed, ")]");
    }
    return false;
}

bool audience_is_hinted(EditLine line)
{
    line_skip(&line, ": - that");
    return opens_with_seats(line) || has_telling_heading(line) || has_telling_aside(line);
}

Things audience_of_fact(EditLine *line)
{
    /* Words that are quoted after a colon are taken as they are. */
    if (str_eq(typed_at(*line, 0), ":") && *typed_at(*line, 1) == '"')
        return (Things){0};
    EditLine rest = *line;
    bool secret = line_skip(&rest, SECRECY " only") && seat_at(rest, 1) &&
                  str_among(typed_at(rest, 0), "for to");
    rest = secret ? rest : *line;
    if (str_among(typed_at(rest, 0), "for") && str_among(word_at(rest, 1), "all") &&
        ends_heading(rest, 1)) {
        line_word(line);
        line_word(line);
        return (Things){0};
    }
    bool addressed =
        str_among(typed_at(rest, 0), "to") && seat_at(rest, 1) &&
        (secret || str_eq(typed_at(rest, 0), "TO") || ends_heading(rest, end_of_seats(rest, 1)));
    /* "FOR ALL BUT scots" and "FOR ALL scots" are not for all. */
    if (str_among(typed_at(rest, 0), "for") && str_among(word_at(rest, 1), "all everyone"))
        edit_refuse(line->editor->refusal, "secret_or_not", "");
    /* A slip in the seat's name must not publish a secret, so FOR always needs one. */
    if (line_skip(&rest, addressed ? "to" : "for for:")) {
        *line = rest;
        return audience_take(line);
    }
    if (audience_is_hinted(*line))
        edit_refuse(line->editor->refusal, "secret_or_not", "");
    return (Things){0};
}
