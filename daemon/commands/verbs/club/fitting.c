/* Which lines are the club's commands. Their first words also begin orders and chat, as in "Open
 * fire" and "Close ranks", so each is taken only when the rest fits. */
#include "daemon/club/contests/contest.h"
#include "daemon/commands/verbs/club/terms.h"
#include "daemon/home/library.h"
#include "daemon/home/members.h"
#include "daemon/mail/address.h"

#include <string.h>

/* Without their full stops, and without any of the fillers. */
static Strings kept_of(const Request *request, Strings words, const char *fillers)
{
    Arena *arena = request->office->arena;
    Strings kept = {0};
    LIST_EACH (const char *, typed, words) {
        const char *word = str_without_end(arena, *typed, ".!?");
        if (*word && !str_among(word, fillers) && !str_among(word, "please thanks"))
            LIST_PUSH(arena, kept, word);
    }
    return kept;
}

static bool is_scenario(const Request *request, const char *word)
{
    return terms_scenario(request, word) ||
           str_nearest(word, library_ids(library_of(request->office)));
}

bool fits_open(const Request *request, Strings words)
{
    words = kept_of(request, words, "a new of for");
    if (!words.count)
        return !request->game;
    if (str_among(words.items[0], "the"))
        return !request->game && words.count > 1 && is_scenario(request, words.items[1]);
    return str_among(words.items[0], "league knockout knock-out table game") ||
           is_scenario(request, words.items[0]) ||
           (!request->game && !str_among(words.items[0], "fire up"));
}

bool fits_challenge(const Request *request, Strings words)
{
    LIST_EACH (const char *, word, kept_of(request, words, ""))
        if (address_parse(request->office->arena, *word) ||
            (strchr(*word, '-') && is_scenario(request, *word)))
            return true;
    return words.count && (!request->game || str_among(words.items[0], "bot computer"));
}

/* Does it begin the name of something that his orders could be about? */
static bool is_in_his_game(const Request *request, const char *word)
{
    Arena *arena = request->office->arena;
    if (!request->game || request->sender.role != ROLE_PLAYER)
        return false;
    View view = game_view(request->game, request->sender);
    LIST_EACH (Name, name, referee_names(arena, &view))
        if (str_starts_any_case(name->text, word) && strchr(" .-'", name->text[strlen(word)]))
            return true;
    return false;
}

bool fits_contest(const Request *request, Strings words)
{
    words = kept_of(request, words, CONTEST_FILLERS);
    return words.count && db_contest_named(request->office->db, words.items[0]) &&
           !is_in_his_game(request, words.items[0]);
}

/* A table that has filled has become a game of its name. */
bool fits_entry(const Request *request, Strings words)
{
    return fits_contest(request, words) ||
           (words.count && request->asked.contest &&
            str_eq_any_case(request->asked.text,
                            str_printf(request->office->arena, "JOIN %s", words.items[0]))) ||
           (!request->game && fits_game(request, words));
}

bool fits_withdrawal(const Request *request, Strings words)
{
    return fits_contest(request, words) || (!request->game && request->proof > PROOF_ADDRESS &&
                                            !kept_of(request, words, CONTEST_FILLERS).count);
}

bool fits_name(const Request *request, Strings words)
{
    enum { MOST_WORDS = 5 };
    return words.count && (!request->game || words.count <= MOST_WORDS);
}

bool fits_league(const Request *request, Strings words)
{
    return !kept_of(request, words, "").count || fits_contest(request, words) ||
           (!request->game && words.count == 1);
}

bool fits_club(const Request *request, Strings words)
{
    words = kept_of(request, words, "the");
    return words.count == 1 && str_among(words.items[0], "club");
}

bool fits_join(const Request *request, Strings words)
{
    words = kept_of(request, words, "the club");
    return !words.count || (request->game ? str_eq : str_eq_any_case)(words.items[0], "AS");
}

bool fits_game(const Request *request, Strings words)
{
    words = kept_of(request, words, "for in the game");
    return words.count && db_game_named(request->office->db, words.items[0]);
}

bool fits_reserve(const Request *request, Strings words)
{
    Strings rest = kept_of(request, words, request->game ? "for any game" : RESERVE_FILLERS);
    return !rest.count || (rest.count == 1 && (!request->game || fits_game(request, rest)));
}

bool fits_reserves(const Request *request, Strings words)
{
    words = kept_of(request, words, "the");
    return words.count && str_among(words.items[0], "reserve reserves") &&
           (words.count == 1 || fits_game(request, (Strings){words.items + 1, words.count - 1, 0}));
}

bool fits_record(const Request *request, Strings words)
{
    words = kept_of(request, words, "of for");
    return !words.count || !request->game ||
           member_named(request->office, str_join(request->office->arena, words, " "));
}
