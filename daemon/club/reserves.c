#include "daemon/club/reserves.h"

#include "daemon/club/invitations.h"
#include "daemon/home/members.h"
#include "db/club/chores.h"
#include "db/club/reserves.h"

enum { TIME_TO_ANSWER = 2 * DAY };

static const char everyone[] = "";

/* Those who have, or have had, a part in the game. */
static Strings insiders(const Game *game)
{
    Arena *arena = game->office->arena;
    Strings found = {0};
    if (game->row.umpire)
        LIST_PUSH(arena, found, game->row.umpire);
    LIST_EACH (SeatRow, seat, game->row.seats) {
        LIST_EACH (const char *, address, seat->addresses)
            LIST_PUSH(arena, found, *address);
        LIST_EACH (const char *, address, seat->quitters)
            LIST_PUSH(arena, found, *address);
    }
    return found;
}

static Invitation offer_of(const Game *game, Seat seat, bool to_reserve)
{
    Arena *arena = game->office->arena;
    const char *name = game->row.name, *seat_name = game_seat(game, seat)->name;
    Json *values = json_pack(arena, "game:s title:s seat:s misses:i at_turn:i of_turns:i", name,
                             game->published->title, seat_name, game_seat(game, seat)->misses,
                             game->published->turn - referee_is_suspended(game->published),
                             game->published->last_turn);
    json_add(arena, values, "pace:j kept_for:s",
             json_get(game_json(game, game->row.options), "deadline"),
             to_reserve ? duration_text(arena, TIME_TO_ANSWER) : NULL);
    return (Invitation){"office/notices:seat_offer", values,
                        str_printf(arena, "TAKEOVER %s %s", name, seat_name),
                        to_reserve ? str_printf(arena, "DECLINE %s", name) : NULL};
}

static bool offer_to_next_reserve(const Game *game, Seat seat, Strings passed)
{
    const Office *office = game->office;
    Invitation offer = offer_of(game, seat, true);
    LIST_EACH (const char *, reserve, db_reserves_for(office->db, office->arena, game->row.id)) {
        if (strings_have(passed, *reserve) || !members_have(office, *reserve) ||
            !invitation_send(office, *reserve, &offer))
            continue;
        db_offer_seat(office->db, game->row.id, seat, *reserve, office->now + TIME_TO_ANSWER);
        return true;
    }
    return false;
}

static void offer_seat(const Game *game, Seat seat)
{
    const Office *office = game->office;
    Strings passed = insiders(game);
    LIST_EACH (const char *, asked, db_seat_offers(office->db, office->arena, game->row.id, seat))
        LIST_PUSH(office->arena, passed, *asked);
    if (offer_to_next_reserve(game, seat, passed) || strings_have(passed, everyone))
        return;
    Invitation offer = offer_of(game, seat, false);
    invitation_send_to_members(office, passed, &offer);
    db_offer_seat(office->db, game->row.id, seat, everyone, 0);
}

void reserves_offer(const Game *game)
{
    const Office *office = game->office;
    GameId id = game->row.id;
    GAME_SEAT_EACH (seat, game) {
        if (!game_seat(game, seat)->offered || game->row.finished || game->row.moved_to) {
            db_forget_offers(office->db, id, seat);
            continue;
        }
        if (db_seat_kept_until(office->db, id, seat) <= office->now)
            offer_seat(game, seat);
        int64_t until = db_seat_kept_until(office->db, id, seat);
        if (until > office->now)
            db_want_chore(office->db, CHORE_SEATS, id, until);
    }
}

bool reserves_keep_from(const Game *game, Seat seat, const char *address)
{
    const Office *office = game->office;
    Strings asked = db_seat_offers(office->db, office->arena, game->row.id, seat);
    return db_seat_kept_until(office->db, game->row.id, seat) > office->now &&
           !strings_have(asked, address) && !strings_have(asked, everyone);
}

void reserves_decline(const Game *game, const char *address)
{
    const Office *office = game->office;
    GAME_SEAT_EACH (seat, game)
        if (strings_have(db_seat_offers(office->db, office->arena, game->row.id, seat), address))
            db_offer_seat(office->db, game->row.id, seat, address, 0);
    db_want_chore(office->db, CHORE_SEATS, game->row.id, WAKE_AT_ONCE);
}
