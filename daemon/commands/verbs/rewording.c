#include "daemon/commands/verbs/rewording.h"

#include "daemon/commands/verbs/club/phrasing.h"
#include "daemon/commands/verbs/verbs.h"

#include <string.h>

static bool is_seat(const Request *request, const char *word)
{
    return referee_seat(request->office->arena, request->game->position, word) >= 0;
}

const char *reworded_ratings(const Request *request, const char *line)
{
    Arena *arena = request->office->arena;
    if (!request->game || !request->game->row.hearing || !is_digit(*str_skip_space(line)))
        return line;
    Strings words = str_words(arena, line, " ,.:)");
    bool rated = false;
    LIST_EACH (const char *, word, words) {
        int number = 0;
        if (str_among(*word, "because"))
            break;
        if (str_among(*word, "strong average weak"))
            rated = true;
        else if (!str_to_int(*word, &number) && !str_among(*word, "very and is are -"))
            return line;
    }
    const char *reason = str_find_any_case(line, " because ");
    words =
        reason ? str_words(arena, str_slice(arena, line, (size_t)(reason - line)), " ,.:)") : words;
    return rated ? str_printf(arena, "RATE %s%s", str_join(arena, words, " "), reason ? reason : "")
                 : line;
}

/* "2d6" or "d20" */
static bool is_dice(const char *word)
{
    word += strspn(word, "0123456789");
    return to_lower(*word) == 'd' && is_digit(word[1]);
}

/* `rest` follows ADD. */
static const char *track_added(Arena *arena, const char *line, const char *rest)
{
    const char *word = verb_next_word(arena, &rest, "a new");
    bool secret = str_among(word, "secret");
    if (!str_among(secret ? verb_next_word(arena, &rest, "") : word, "track"))
        return line;
    const char *name = verb_next_word(arena, &rest, "called named");
    return *name ? str_printf(arena, "ADD TRACK %s %s%s", name, secret ? "SECRET " : "", rest)
                 : line;
}

const char *reworded_command(const Request *request, const char *line)
{
    Arena *arena = request->office->arena;
    if (!request->game)
        return club_phrase_read(request, line);
    const char *rest = line, *first = verb_next_word(arena, &rest, ""), *after = rest;
    const char *second = verb_next_word(arena, &after, "");
    bool umpire = request->sender.role == ROLE_UMPIRE;
    if (umpire && str_among(first, "roll") && is_dice(second))
        return str_printf(arena, "DICE %s", rest);
    if (!request->game->position->rules->war)
        return line;
    if (str_among(first, "i we") && str_among(second, "support oppose counter rate") &&
        request->game->row.hearing)
        return rest;
    if (umpire && str_among(first, "tell") && *after && is_seat(request, second))
        return str_printf(arena, "BRIEF %s", rest);
    return umpire && str_among(first, "add") ? track_added(arena, line, rest) : line;
}

const char *reworded_consequence(const Request *request, const char *text)
{
    Arena *arena = request->office->arena;
    Strings words = str_words(arena, text, " .");
    if (words.count == 4 && is_seat(request, words.items[0]) &&
        str_among(words.items[1], "allies") && str_among(words.items[2], "with"))
        return str_printf(arena, "SET %s allies ADD %s", words.items[0], words.items[3]);
    return reworded_command(request, text);
}
