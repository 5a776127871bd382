/* How a game's sides are divided among partners.
 *
 * 1. A share is a seat of the game and not of its position. It is named for its side and its first
 *    leader, as red.Pritt is, and the side's own seat has whatever no share has.
 * 2. A turn's `played` has each share's orders under its name, and the division as it then was as
 *    "shares": {SHARE: [LEADER]}. So a turn replays alike however the side is divided later. */
#ifndef HERALD_GAME_SHARES_H
#define HERALD_GAME_SHARES_H

#include "db/games/games.h"
#include "rules/core/referee/referee.h"

/* One for each of the scenario's sides, with these addresses. With NULL they have none. */
SeatRows shares_undivided(Arena *arena, const Position *scenario, const Strings *players);
void shares_add_side(Arena *arena, SeatRows *seats, SeatRow side);
/* Adds a share for that leader, and takes him from any other that had him. */
SeatRow *shares_add(Arena *arena, SeatRows *seats, Seat side, const char *leader);

typedef struct {
    Seat side;          /* SEAT_NOBODY if there is none of that name */
    const char *leader; /* as the position spells him; NULL if the side has none of that name */
} ShareName;

const char *share_name(Arena *arena, const char *side, const char *leader);
/* Reads "red.Pritt", in any case and with or without the spaces in a leader's name. */
ShareName share_name_read(Arena *arena, const Position *position, const char *text);
/* Is it that side's own name, or the name of one of its shares? */
bool share_is_of(const char *name, const char *side);

/* The division, as `played` keeps it; or NULL if no side is shared. */
Json *shares_division(Arena *arena, SeatRows seats);
/* What the seat or share of that name commands under it. NULL if that is a whole side. */
const Share *share_under(Arena *arena, const Json *division, const char *side, const char *name);

/* One partner's orders after others'. Unlike orders_join, it keeps each one's PASS. */
Orders shares_append(Arena *arena, Orders first, Orders second);
/* Those of a side's orders that the seat or share of that name gave. */
Orders shares_given_by(Arena *arena, Orders orders, const char *name);
/* A side's orders in a turn that was played from that position. */
Orders shares_recall(const Position *position, Seat side, const Json *played, Verdict *verdict);
/* After a turn: an army that a share's orders have founded is that share's. */
void shares_take_new_armies(Arena *arena, SeatRows seats, const Position *before,
                            const Position *after, const Orders *orders);

#endif
