/* A member joins a game in play: to look on, as a reserve, or to take a seat that is on offer. */
#include "daemon/campaign/battle_seats.h"
#include "daemon/club/reserves.h"
#include "daemon/commands/verbs/verbs.h"
#include "daemon/letters/news.h"
#include "daemon/play/publish.h"
#include "daemon/play/seats.h"
#include "db/club/contests.h"
#include "db/club/reserves.h"

/* The sender's own game, if that is the one named: two copies of it must not both be saved. */
static Game *named_game(Request *request, const Statement *statement, Strings words)
{
    const Office *office = request->office;
    const char *name = words.count ? words.items[0] : "";
    GameId id = db_game_named(office->db, name);
    Game *game = !id                                            ? NULL
                 : request->game && request->game->row.id == id ? request->game
                                                                : game_load(office, id);
    if (!game)
        verb_fault(request, statement, "no_such_game", "word:s", name);
    else if (game->row.finished)
        verb_fault(request, statement, "finished", "");
    else if (game->link.campaign)
        verb_fault(request, statement, "battle_is_private", "word:s", game->row.name);
    else if (game_has_player(game, request->sender.address) ||
             str_eq(game->row.umpire, request->sender.address))
        verb_fault(request, statement, "already_in", "word:s", game->row.name);
    else
        return game;
    return NULL;
}

void verb_observe(Request *request, const Statement *statement)
{
    Arena *arena = request->office->arena;
    if (statement->words.count > 1) {
        verb_fault(request, statement, "write_as", "form:s", "OBSERVE game");
        return;
    }
    Game *game = named_game(request, statement, statement->words);
    if (!game)
        return;
    game->row.observers = strings_without(arena, game->row.observers, request->sender.address);
    LIST_PUSH(arena, game->row.observers, request->sender.address);
    publish_to_newcomer(game, (Reader){ROLE_OBSERVER, SEAT_NOBODY, request->sender.address});
    game_save(game);
    request_answer(request, "observing", json_pack(arena, "name:s", game->row.name));
}

void verb_leave(Request *request, const Statement *statement)
{
    (void)statement;
    seats_stop_observing(request->game, request->sender.address);
    request_answer(request, "left", NULL);
    request->leaves = true;
}

void verb_takeover(Request *request, const Statement *statement)
{
    Arena *arena = request->office->arena;
    Strings words = verb_words(request, statement, "as seat"), open = {0};
    if (words.count > 2) {
        verb_fault(request, statement, "write_as", "form:s", "TAKEOVER game seat");
        return;
    }
    Game *game = named_game(request, statement, words);
    if (!game)
        return;
    LIST_EACH (SeatRow, seat, game->row.seats)
        if (seat->offered && (words.count < 2 || str_eq_any_case(seat->name, words.items[1])))
            LIST_PUSH(arena, open, seat->name);
    if (db_league_of_game(request->office->db, game->row.id))
        open.count = 0;
    if (open.count != 1) {
        verb_fault(request, statement, "seat_not_open", "name:s open:j", game->row.name,
                   json_strings(arena, open));
        return;
    }
    Seat seat = game_seat_named(game, open.items[0]);
    if (reserves_keep_from(game, seat, request->sender.address)) {
        verb_fault(request, statement, "kept_for_reserves", "name:s", game->row.name);
        return;
    }
    seats_hand_over(game, seat, str_words(arena, request->sender.address, " "));
    /* Any other of its seats that was kept for him can go to the next. */
    reserves_decline(game, request->sender.address);
    db_drop_reserve(request->office->db, request->sender.address, game->row.id);
    Json *values = verb_news(request, statement, "seat:s name:s", open.items[0], game->row.name);
    news_add(game, "taken_over", values);
    seats_follow_all(game);
    game_wake(game);
    request->leaves = game == request->game;
    request_answer(request, "taken_over", values);
}

void verb_reserve(Request *request, const Statement *statement)
{
    const Office *office = request->office;
    Strings words = verb_words(request, statement, RESERVE_FILLERS);
    const Game *game = words.count ? named_game(request, statement, words) : NULL;
    if (words.count && !game)
        return;
    if (game && db_league_of_game(office->db, game->row.id)) {
        verb_fault(request, statement, "league_has_no_reserves", "name:s", game->row.name);
        return;
    }
    db_add_reserve(office->db, request->sender.address, game ? game->row.id : 0);
    db_wake_open_seats(office->db);
    request_answer(request, "reserved",
                   json_pack(office->arena, "name:s", game ? game->row.name : NULL));
}

void verb_unreserve(Request *request, const Statement *statement)
{
    const Office *office = request->office;
    Strings words = verb_words(request, statement, RESERVE_FILLERS " reserve reserves");
    const char *name = words.count ? words.items[0] : NULL;
    if (db_drop_reserve(office->db, request->sender.address,
                        name ? db_game_named(office->db, name) : 0))
        request_answer(request, "unreserved", json_pack(office->arena, "name:s", name));
    else
        verb_fault(request, statement, "not_a_reserve", "name:s", name);
}

void verb_decline(Request *request, const Statement *statement)
{
    const Office *office = request->office;
    Strings words = verb_words(request, statement, "for in the game");
    GameId id = words.count ? db_game_named(office->db, words.items[0]) : 0;
    if (id)
        reserves_decline(game_load_bare(office, id), request->sender.address);
    request_answer(request, "seat_declined", NULL);
}
