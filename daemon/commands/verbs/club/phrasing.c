#include "daemon/commands/verbs/club/phrasing.h"

#include "daemon/club/contests/table.h"

#include <string.h>

/* Whole lines, without their courtesies. In a command, $ stands for whatever followed. */
static const char *const phrases[][2] = {
    {"my name is", "NAME $"},
    {"my record", "RECORD"},
    {"my rating", "RECORD"},
    {"put me down as a reserve", "RESERVE $"},
    {"put me down as reserve", "RESERVE $"},
    {"i'll be a reserve", "RESERVE $"},
};
/* Those that count only in reply to one of the club's mails. */
static const char *const replies[][2] = {
    {"withdraw", "LEAVE $"},
    {"i withdraw", "LEAVE $"},
};
static const char acceptances[] =
    "approve|approved|admit|join|enter|i'm in|im in|i am in|count me in";

static const char *command_for(Arena *arena, const char *said, const char *const phrase[2])
{
    const char *rest = str_starts_any_case(said, phrase[0]) ? said + strlen(phrase[0]) : NULL;
    if (!rest || (*rest && (*rest != ' ' || !strchr(phrase[1], '$'))))
        return NULL;
    return str_replace(arena, phrase[1], "$", str_skip_space(rest));
}

/* "Blue, please", "Join as blue" or "Yes, I'll take Scotland". */
static const char *seat_chosen(const Request *request, Strings words)
{
    const Office *office = request->office;
    LIST_REMOVE_IF(
        const char *, word, words,
        str_among(
            *word,
            "yes ok join as i i'll ill i'd will would like to take play have can may the me give"));
    Contest table =
        db_contest(office->db, office->arena, words.count == 1 ? request->asked.contest : 0);
    LIST_EACH (Entrant, chair, table.kind == CONTEST_TABLE ? table.entrants : (Entrants){0})
        if (table_chair_is_called(office->arena, chair, words.items[0]))
            return str_printf(office->arena, "JOIN %s %s", table.name, words.items[0]);
    return NULL;
}

const char *club_phrase_read(const Request *request, const char *line)
{
    Arena *arena = request->office->arena;
    Strings words = str_words(arena, str_without_end(arena, line, " .!?"), " ,");
    LIST_REMOVE_IF(const char *, word, words, str_among(*word, "please pls thanks"));
    const char *said = str_join(arena, words, " "), *command = NULL;
    for (size_t i = 0; i < COUNT_OF(phrases) && !command; i++)
        command = command_for(arena, said, phrases[i]);
    for (size_t i = 0; i < COUNT_OF(replies) && !command && request->proof > PROOF_ADDRESS; i++)
        command = command_for(arena, said, replies[i]);
    if (command || !request->asked.is_invitation)
        return command ? command : line;
    if (strings_have(str_split(arena, acceptances, '|'), str_lower(arena, said)))
        return "CONFIRM";
    if (request->asked.contest && str_among(said, "unsubscribe"))
        return "OFFERS OFF";
    command = request->asked.contest ? seat_chosen(request, words) : NULL;
    return command ? command : line;
}
