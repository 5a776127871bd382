#include "daemon/play/seats.h"

#include "daemon/game/clock.h"
#include "daemon/game/partners.h"
#include "daemon/letters/post.h"
#include "daemon/letters/reply_keys.h"
#include "daemon/play/publish.h"

void seats_stop_observing(Game *game, const char *address)
{
    game->row.observers = strings_without(game->office->arena, game->row.observers, address);
    keys_revoke(game->office, game, (Reader){ROLE_OBSERVER, SEAT_NOBODY, address});
}

/* Mail still queued for those who leave would give away the seat's view, and is cancelled. */
void seats_readdress(Game *game, Seat seat, Strings addresses)
{
    const Office *office = game->office;
    LIST_EACH (MailOutRow, mail, db_unsent_for_game(office->db, office->arena, game->row.id))
        if (mail->seat == seat && !strings_have(addresses, mail->recipient))
            db_drop_mail(office->db, mail->id);
    keys_revoke(office, game, (Reader){ROLE_PLAYER, seat, NULL});
    game_seat(game, seat)->addresses = addresses;
    LIST_EACH (const char *, address, addresses) {
        seats_stop_observing(game, *address);
        if (!game_seat(game, seat)->delegated)
            publish_to_newcomer(game, (Reader){ROLE_PLAYER, seat, *address});
    }
}

void seats_note_quitters(Game *game, Seat seat)
{
    SeatRow *row = game_seat(game, seat);
    LIST_EACH (const char *, address, row->addresses)
        if (!strings_have(row->quitters, *address))
            LIST_PUSH(game->office->arena, row->quitters, *address);
}

void seats_welcome(Game *game, Seat seat, Strings addresses, bool delegated)
{
    SeatRow *row = game_seat(game, seat);
    if (row->offered)
        seats_note_quitters(game, seat);
    *row = (SeatRow){.name = row->name,
                     .addresses = addresses,
                     .delegated = delegated,
                     .stand_in = row->stand_in,
                     .side = row->side,
                     .leaders = row->leaders,
                     .principal = row->principal,
                     .quitters = row->quitters};
    OrdersRow orders = game_orders(game, game->row.newest, seat);
    orders.held = false;
    orders.dated = 0;
    orders.unfiled = "";
    game_save_orders(game, game->row.newest, seat, &orders);
    if (clock_seat_is_late(game, seat) && !game->row.hearing)
        clock_open(game);
    seats_readdress(game, seat, addresses);
}

void seats_hand_over(Game *game, Seat seat, Strings addresses)
{
    const Office *office = game->office;
    SeatRow *row = game_seat(game, seat);
    Strings before = row->addresses;
    row->stand_in = game->link.campaign != 0;
    seats_welcome(game, seat, addresses, false);
    Json *values = json_pack(office->arena, "game:s seat:s", game->row.name, row->name);
    LIST_EACH (const char *, address, before)
        if (!strings_have(addresses, *address))
            post_to_person(office, *address, "office/notices:replaced", values);
}

/* A seat that has lost troops to another keeps its orders for the rest. */
static void trim_orders(const Game *game, Seat seat)
{
    Arena *arena = game->office->arena;
    OrdersRow row = game_orders(game, game->row.newest, seat);
    View view = game_seat_view(game, game->position, seat);
    Orders kept = game_recall_orders(game, seat);
    kept = row.complete ? referee_take_share(arena, &view, kept) : kept;
    row.text = str_join(arena, orders_texts(arena, kept), "\n");
    game_save_orders(game, game->row.newest, seat, &row);
}

Seat seats_share_out(Game *game, Seat side, const char *leader)
{
    Seat former = partners_commander_of(game, side, leader);
    const SeatRow *share = shares_add(game->office->arena, &game->row.seats, side, leader);
    game_save(game);
    trim_orders(game, former);
    return seats_number_of(game->row.seats, share);
}

void seats_reassign(Game *game, Seat seat, const char *leader)
{
    Arena *arena = game->office->arena;
    Seat former = partners_commander_of(game, game_side(game, seat), leader);
    SeatRow *from = game_seat(game, former), *to = game_seat(game, seat);
    from->leaders = strings_without(arena, from->leaders, leader);
    if (seat_is_share(to))
        LIST_PUSH(arena, to->leaders, leader);
    trim_orders(game, former);
    /* What he wrote was not meant for these troops too, so the turn waits for him again. */
    OrdersRow row = game_orders(game, game->row.newest, seat);
    row.complete = false;
    game_save_orders(game, game->row.newest, seat, &row);
    if (clock_seat_is_late(game, seat) && !game->row.hearing)
        clock_open(game);
    Readers readers = to->delegated ? (Readers){0} : game_players_of(game, seat);
    LIST_EACH (Reader, reader, readers)
        publish_to_newcomer(game, *reader);
}

void seats_appoint(Game *game, const char *address)
{
    const Office *office = game->office;
    Reader umpire = {ROLE_UMPIRE, SEAT_NOBODY, address};
    keys_revoke(office, game, umpire);
    LIST_EACH (MailOutRow, mail, db_unsent_for_game(office->db, office->arena, game->row.id))
        if (mail->seat == SEAT_NOBODY && str_eq(mail->recipient, game->row.umpire))
            db_drop_mail(office->db, mail->id);
    game->row.umpire = address;
    if (address)
        publish_to_newcomer(game, umpire);
}

void seats_replace_keys(const Game *game, Reader reader)
{
    keys_revoke(game->office, game, reader);
    LIST_EACH (Reader, other, game_readers(game))
        if (other->role == reader.role && other->seat == reader.seat &&
            other->role != ROLE_OBSERVER && !str_eq(other->address, reader.address))
            post_mail(game->office, game,
                      &(Post){*other, "office/notices:new_key", NULL, PURPOSE_NOTICE});
}
