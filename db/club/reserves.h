/* Who is willing to take an empty seat, and to whom each has been offered. */
#ifndef HERALD_DB_CLUB_RESERVES_H
#define HERALD_DB_CLUB_RESERVES_H

#include "db/games/games.h"

/* In these, a game of 0 is any. */
void db_add_reserve(Db *db, const char *address, GameId game);
/* With 0 his name comes off every list. False if it was on none. */
bool db_drop_reserve(Db *db, const char *address, GameId game);
/* The game's own and then those for any, each in the order in which they came. */
Strings db_reserves_for(Db *db, Arena *arena, GameId game);
/* The games in play for which his name is down, with an empty name for any. */
Strings db_reserved_games(Db *db, Arena *arena, const char *address);

/* Those to whom it has been offered. An empty address stands for all the members. */
Strings db_seat_offers(Db *db, Arena *arena, GameId game, int seat);
/* The time until which it is kept for a reserve, or 0. */
int64_t db_seat_kept_until(Db *db, GameId game, int seat);
/* Replaces any earlier offer to him. */
void db_offer_seat(Db *db, GameId game, int seat, const char *address, int64_t until);
void db_forget_offers(Db *db, GameId game, int seat);
/* Asks for the chore of each game in play that has an open seat. */
void db_wake_open_seats(Db *db);

#endif
