#include "daemon/commands/verbs/rewording.h"

#include "daemon/commands/verbs/club/phrasing.h"
#include "daemon/commands/verbs/verbs.h"
#include "rules/core/war/war.h"

#include <string.h>

static bool is_seat(const Request *request, const char *word)
{
    return referee_seat(request->office->arena, request->game->position, word) >= 0;
}

const char *reworded_ratings(const Request *request, const char *line)
{
    Arena *arena = request->office->arena;
    if (!request->game || !request->game->row.hearing ||
        (!is_digit(*str_skip_space(line)) &&
         !str_starts_any_case(str_skip_space(line), "argument ")))
        return line;
    Strings words = str_words(arena, line, " ,.:)");
    bool rated = false;
    LIST_EACH (const char *, word, words) {
        int number = 0;
        if (str_among(*word, "because"))
            break;
        if (str_among(*word, "strong average weak vetoed"))
            rated = true;
        else if (!str_to_int(*word, &number) &&
                 !str_among(*word, "very and is are - argument rate veto"))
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

static bool is_a_verb(const char *word)
{
    for (const Verb *verb = verbs; verb->words; verb++)
        if (verb->who & FOR_UMPIRE && str_among(word, verb->words))
            return true;
    return str_among(word, "because");
}

/* "March loses a stand". With its keyword in capitals it is meant as an effect, right or wrong.
 * Otherwise it must read as one, which would tell an umpire who plays of what he cannot see. */
static bool is_a_bare_effect(const Request *request, const char *line)
{
    static const char keywords[] =
        "loses lose gains gain gets receives earns pays spends up down delayed hastened "
        "scouted revolt calmed cannot allies defects deserts goes killed dies assassinated "
        "captured wounded morale";
    Arena *arena = request->office->arena;
    const char *reason = str_find_any_case(line, " because ");
    line = reason ? str_slice(arena, line, (size_t)(reason - line)) : line;
    Strings words = str_words(arena, line, " .,");
    size_t at = editor_find(words, 1, keywords);
    for (size_t i = 2; i < at; i++)
        at = strchr("+-", *words.items[i]) && is_digit(words.items[i][1]) ? i - 1 : at;
    if (at >= words.count || is_a_verb(str_without_end(arena, words.items[0], ":*")) ||
        strchr(line, '?'))
        return false;
    if (str_eq(words.items[at], str_upper(arena, words.items[at])) &&
        !str_eq(line, str_upper(arena, line)))
        return true;
    return game_viewer(request->game, request->sender) == SEAT_UMPIRE &&
           war_foresee(arena, request->game->position, SEAT_NOBODY, line,
                       &(EditRefusal){.failure.arena = arena});
}

static const char *reworded_verb(const Request *request, const char *line)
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
    if (umpire && str_among(first, "every each") && str_among(second, "turn"))
        return str_printf(arena, "ON %s", line);
    return umpire && str_among(first, "add") ? track_added(arena, line, rest) : line;
}

const char *reworded_command(const Request *request, const char *line)
{
    line = reworded_verb(request, line);
    return request->game && request->game->position->rules->war &&
                   request->sender.role == ROLE_UMPIRE && is_a_bare_effect(request, line)
               ? str_printf(request->office->arena, "EFFECT %s", line)
               : line;
}

const char *reworded_consequence(const Request *request, const char *text)
{
    Arena *arena = request->office->arena;
    Strings words = str_words(arena, text, " .");
    if (words.count == 4 && is_seat(request, words.items[0]) &&
        str_among(words.items[1], "allies") && str_among(words.items[2], "with"))
        return str_printf(arena, "SET %s allies ADD %s", words.items[0], words.items[3]);
    return words.count && str_among(words.items[0], "every each") ? text
                                                                  : reworded_verb(request, text);
}
