/* Ending a game before its rules do. */
#include "daemon/campaign/delegation.h"
#include "daemon/commands/verbs/verbs.h"
#include "daemon/game/clock.h"
#include "daemon/game/partners.h"
#include "daemon/game/turns.h"
#include "daemon/letters/news.h"
#include "daemon/play/lateness.h"
#include "daemon/play/seats.h"
#include "rules/core/referee/edit.h"

static void end_game(Request *request, Seat winner, const char *news, Json *values)
{
    Game *game = request->game;
    game->row.hearing = HEARING_NONE;
    turn_edit(game, edit_finish(request->office->arena, game->position, winner));
    news_add_of_entry(game, news, values);
}

static bool is_held(Request *request, const Statement *statement)
{
    bool held = request->game->row.newest != request->game->row.published;
    if (held)
        verb_fault(request, statement, "in_review", "");
    return held;
}

/* A side that is out of a war has no say in a draw, and nor has a partner with no troops left. */
static bool has_a_say(const Game *game, Seat seat)
{
    if (referee_owes_orders(game->position, game_side(game, seat)))
        return game_seat_owes(game, game->position, seat);
    return !game->position->rules->war || clock_stage(game) == STAGE_BATTLES;
}

/* The computer goes along with its partners, except where it commands one of a war's battles. */
static bool is_the_computers_choice(const Game *game, Seat side)
{
    return game->link.campaign ? !game_seat_is_human(game, side)
                               : !partners_have_a_human(game, side, SEAT_NOBODY);
}

/* An offer stands for this turn and the next, so that it outlasts the move that it came with. */
void verb_draw(Request *request, const Statement *statement)
{
    Game *game = request->game;
    if (is_held(request, statement))
        return;
    int turn = game->position->turn;
    SeatRow *own = game_seat(game, request->sender.seat);
    bool repeated = own->draw_turn == turn;
    own->draw_turn = turn;
    bool agreed = true, computer = false;
    GAME_SEAT_EACH (seat, game) {
        if (!has_a_say(game, seat))
            continue;
        int offered = game_seat(game, seat)->draw_turn;
        agreed &=
            !game_seat_is_human(game, seat) || (offered && offered + 1 >= turn && offered <= turn);
        computer |= is_the_computers_choice(game, game_side(game, seat));
    }
    Json *values =
        verb_news(request, statement, "seat:s until_turn:i agreed:b", own->name, turn + 1, agreed);
    if (computer)
        verb_fault(request, statement, "computer_never_draws", "");
    else if (agreed)
        end_game(request, SEAT_DRAW, "draw_agreed", values);
    else if (!repeated)
        news_add(game, "draw_offered", values);
    request_answer(request, "draw", values);
}

/* Nobody gives up a fight for a partner who is still in it, or an ally for his commander. */
static bool speaks_for_the_side(const Game *game, Seat seat)
{
    Seat side = game_side(game, seat);
    return !partners_have_a_human(game, side, seat) && (!game->link.campaign || seat == side);
}

/* Where others play on, the computer keeps this seat warm. */
void verb_resign(Request *request, const Statement *statement)
{
    Game *game = request->game;
    Seat seat = request->sender.seat;
    if (is_held(request, statement))
        return;
    Json *values = verb_news(request, statement, "seat:s", game_seat(game, seat)->name);
    bool whole = speaks_for_the_side(game, seat);
    const char *key = whole ? "resigned" : "withdrew";
    if (whole && game_seat_count(game) == 2) {
        end_game(request, 1 - game_side(game, seat), key, values);
    } else if (game->link.campaign) {
        delegation_give(game, seat, request->sender.address);
    } else {
        seats_note_quitters(game, seat);
        game_seat(game, seat)->addresses.count = 0;
        news_add(game, key, values);
        lateness_offer_seat(game, seat);
    }
    request_answer(request, key, NULL);
}

void verb_finish(Request *request, const Statement *statement)
{
    Strings words = verb_words(request, statement, "winner wins win as a in with for");
    bool drawn = !words.count || str_among(words.items[0], "draw drawn");
    if (words.count > 1) {
        verb_fault(request, statement, "write_as", "form:s", "FINISH seat, or FINISH DRAW");
        return;
    }
    Seat winner = drawn ? SEAT_DRAW : verb_seat(request, statement, words.items[0]);
    if (winner == SEAT_NOBODY)
        return;
    if (!words.count)
        verb_restate(request, &(Statement){statement->verb, "DRAW", .because = statement->because});
    request->game->row.in_review = false;
    end_game(request, winner, "finished", verb_news(request, statement, ""));
    request_answer(request, "finished", NULL);
}
