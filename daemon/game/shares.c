#include "daemon/game/shares.h"

#include "base/unicode.h"
#include "rules/core/referee/sharing.h"

#include <string.h>

SeatRows shares_undivided(Arena *arena, const Position *scenario, const Strings *players)
{
    SeatRows seats = {0};
    for (size_t i = 0; i < scenario->seats.count; i++)
        LIST_PUSH(arena, seats,
                  (SeatRow){scenario->seats.items[i], players ? players[i] : (Strings){0}});
    return seats;
}

void shares_add_side(Arena *arena, SeatRows *seats, SeatRow side)
{
    size_t at = (size_t)seats_side_count(*seats);
    LIST_PUSH(arena, *seats, side);
    memmove(seats->items + at + 1, seats->items + at, (seats->count - 1 - at) * sizeof side);
    seats->items[at] = side;
}

/* A share's name must be one word, in a command and among the dice. */
static const char *as_one_word(Arena *arena, const char *leader)
{
    return str_join(arena, str_words(arena, leader, " .-'"), "");
}

const char *share_name(Arena *arena, const char *side, const char *leader)
{
    return str_printf(arena, "%s.%s", side, as_one_word(arena, leader));
}

SeatRow *shares_add(Arena *arena, SeatRows *seats, Seat side, const char *leader)
{
    SeatRow share = {share_name(arena, seats->items[side].name, leader), .side = side};
    LIST_PUSH(arena, share.leaders, leader);
    LIST_EACH (SeatRow, other, *seats)
        if (other->side == side)
            other->leaders = strings_without(arena, other->leaders, leader);
    LIST_PUSH(arena, *seats, share);
    return &seats->items[seats->count - 1];
}

ShareName share_name_read(Arena *arena, const Position *position, const char *text)
{
    size_t size = strcspn(text, ".");
    ShareName name = {referee_seat(arena, position, str_slice(arena, text, size))};
    if (name.side == SEAT_NOBODY)
        return name;
    const char *typed = unicode_fold(arena, as_one_word(arena, text + size));
    Strings leaders = sharing_leaders(arena, &(View){position, name.side});
    LIST_EACH (const char *, leader, leaders)
        if (str_eq(typed, unicode_fold(arena, as_one_word(arena, *leader))))
            name.leader = *leader;
    return name;
}

bool share_is_of(const char *name, const char *side)
{
    return name && side && str_starts(name, side) && strcspn(name, ".") == strlen(side);
}

Json *shares_division(Arena *arena, SeatRows seats)
{
    Json *division = NULL;
    LIST_EACH (SeatRow, seat, seats) {
        if (!seat_is_share(seat))
            continue;
        division = division ? division : json_object(arena);
        json_set(arena, division, seat->name, json_strings(arena, seat->leaders));
    }
    return division;
}

const Share *share_under(Arena *arena, const Json *division, const char *side, const char *name)
{
    Share share = {name, .has_rest = str_eq(name, side)};
    bool divided = false;
    JSON_EACH (each, division) {
        if (!share_is_of(each->string, side))
            continue;
        divided = true;
        Strings leaders = json_get_strings(arena, division, each->string),
                *list = str_eq(each->string, name) ? &share.own : &share.others;
        LIST_EACH (const char *, leader, leaders)
            LIST_PUSH(arena, *list, *leader);
    }
    return divided ? arena_copy(arena, &share, sizeof share) : NULL;
}

Orders shares_append(Arena *arena, Orders first, Orders second)
{
    Orders all = {0};
    LIST_EACH (Order, order, first)
        LIST_PUSH(arena, all, *order);
    LIST_EACH (Order, order, second)
        LIST_PUSH(arena, all, *order);
    return all;
}

Orders shares_given_by(Arena *arena, Orders orders, const char *name)
{
    Orders given = {0};
    LIST_EACH (Order, order, orders)
        if (!order->share || str_eq(order->share->name, name))
            LIST_PUSH(arena, given, *order);
    return given;
}

static Orders recall_one(View view, const Json *played, const char *name, Verdict *verdict)
{
    Arena *arena = verdict->arena;
    view.share =
        share_under(arena, json_get(played, "shares"), view.position->seats.items[view.seat], name);
    Strings lines = json_get_strings(arena, json_get(played, "orders"), name);
    return referee_recall(&view, str_join(arena, lines, "\n"), verdict);
}

Orders shares_recall(const Position *position, Seat side, const Json *played, Verdict *verdict)
{
    Arena *arena = verdict->arena;
    const char *name = position->seats.items[side];
    View view = referee_view(arena, position, side);
    Orders orders = recall_one(view, played, name, verdict);
    JSON_EACH (share, json_get(played, "shares"))
        if (share_is_of(share->string, name))
            orders = shares_append(arena, orders, recall_one(view, played, share->string, verdict));
    return orders;
}

/* A name that an unseen army already had is given a numeral. NULL if the army came to nothing. */
static const char *army_founded_as(Arena *arena, const char *coined, Strings had, Strings has)
{
    if (strings_have(has, coined))
        return coined;
    LIST_EACH (const char *, name, has)
        if (!strings_have(had, *name) && str_starts(*name, str_printf(arena, "%s ", coined)))
            return *name;
    return NULL;
}

void shares_take_new_armies(Arena *arena, SeatRows seats, const Position *before,
                            const Position *after, const Orders *orders)
{
    LIST_EACH (SeatRow, share, seats) {
        if (!seat_is_share(share) || !after->rules->grammar->coined_slots)
            continue;
        Strings had = sharing_leaders(arena, &(View){before, share->side}),
                has = sharing_leaders(arena, &(View){after, share->side});
        LIST_EACH (Order, order, orders[share->side]) {
            bool his = order->share && str_eq(order->share->name, share->name);
            const char *name = his && order_coins(order)
                                   ? army_founded_as(arena, order_coins(order), had, has)
                                   : NULL;
            if (name && !strings_have(share->leaders, name))
                LIST_PUSH(arena, share->leaders, name);
        }
    }
}
