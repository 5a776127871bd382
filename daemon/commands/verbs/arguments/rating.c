/* RATE, VETO and COMPETE, of which a player in a debate has the first.
 * Several may share a line: "rate 1 strong, 2 very weak, veto 3". */
#include "daemon/campaign/argument_rating.h"
#include "daemon/campaign/debate.h"
#include "daemon/commands/verbs/arguments/docket.h"
#include "daemon/commands/verbs/verbs.h"

#include <string.h>

static const char ruling_verbs[] = "rate veto compete";

typedef struct {
    Request *request;
    const Statement *statement;
    Arguments all;
    const char *verb;
    Arguments named; /* and not yet ruled on */
} Bench;

static bool misuse(const Bench *bench)
{
    verb_fault(bench->request, bench->statement, "ruling_form", "");
    return false;
}

static bool name_argument(Bench *bench, const char *word)
{
    Arena *arena = bench->request->office->arena;
    int number = 0;
    if (!str_to_int(word, &number) &&
        referee_seat(arena, bench->request->game->position, word) == SEAT_NOBODY)
        return misuse(bench);
    const Argument *argument = docket_find(bench->request, bench->statement, bench->all, word);
    if (argument)
        LIST_PUSH(arena, bench->named, *argument);
    return argument != NULL;
}

static bool is_a_player(const Bench *bench)
{
    return bench->request->sender.role == ROLE_PLAYER;
}

static bool rate_named(Bench *bench, Rating rating)
{
    Game *game = bench->request->game;
    if (!bench->named.count || (is_a_player(bench) && rating == RATING_VETOED))
        return misuse(bench);
    LIST_EACH (Argument, argument, bench->named) {
        if (is_a_player(bench))
            debate_vote(game, game_side(game, bench->request->sender.seat), argument, rating);
        else
            hearing_rate(game, argument, rating, bench->statement->because);
    }
    bench->named.count = 0;
    return true;
}

static bool finish_verb(Bench *bench)
{
    if (str_among(bench->verb, "veto"))
        return rate_named(bench, RATING_VETOED);
    if (str_among(bench->verb, "rate") ? bench->named.count
                                       : !bench->named.count || is_a_player(bench))
        return misuse(bench);
    if (bench->named.count)
        hearing_compete(bench->request->game, bench->named);
    bench->named.count = 0;
    return true;
}

static bool read_rulings(Bench *bench)
{
    static const char fillers[] = "and as is are with against argument arguments number -";
    Arena *arena = bench->request->office->arena;
    const char *rest =
        str_replace(arena, str_replace(arena, bench->statement->argument, "#", ""), ".", " ");
    /* Anywhere but first, "no" may be a change of mind and not "number". */
    rest += str_starts_any_case(rest, "no ") ? strlen("no ") : 0;
    bool going = *rest || misuse(bench);
    for (const char *word; going && *(word = verb_next_word(arena, &rest, fillers));) {
        if (str_among(word, "very"))
            word = str_printf(arena, "very %s", verb_next_word(arena, &rest, ""));
        Rating rating = rating_named(str_replace(arena, word, "-", " "));
        if (str_among(word, ruling_verbs)) {
            going = finish_verb(bench);
            bench->verb = word;
        } else if (rating != RATING_NONE) {
            going = str_among(bench->verb, "rate") ? rate_named(bench, rating) : misuse(bench);
        } else {
            going = name_argument(bench, word);
        }
    }
    return going && finish_verb(bench);
}

void verb_rule(Request *request, const Statement *statement)
{
    Bench bench = {request, statement, .verb = verb_name(request->office->arena, statement->verb)};
    if (docket_open(request, statement, &bench.all))
        *(is_a_player(&bench) ? &request->debated : &request->ruled) |= read_rulings(&bench);
    if (is_a_player(&bench) && statement->because)
        request_answer(request, "rating_reason", NULL);
}
