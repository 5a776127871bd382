#include "db/club/reserves.h"

#include "db/query.h"

void db_add_reserve(Db *db, const char *address, GameId game)
{
    query_change(db, "INSERT OR IGNORE INTO reserve VALUES (NULL, ?, ?)", "sn", address, game);
}

bool db_drop_reserve(Db *db, const char *address, GameId game)
{
    return query_change(db, "DELETE FROM reserve WHERE address = ?1 AND (?2 IS NULL OR game = ?2)",
                        "sn", address, game);
}

Strings db_reserves_for(Db *db, Arena *arena, GameId game)
{
    return query_strings(db, arena,
                         "SELECT address FROM reserve WHERE game = ? OR game IS NULL"
                         " ORDER BY game IS NULL, id",
                         "l", game);
}

Strings db_reserved_games(Db *db, Arena *arena, const char *address)
{
    return query_strings(db, arena,
                         "SELECT ifnull(name, '') FROM reserve LEFT JOIN game ON game.id = game"
                         " WHERE address = ? AND NOT ifnull(finished, 0) ORDER BY 1",
                         "s", address);
}

Strings db_seat_offers(Db *db, Arena *arena, GameId game, int seat)
{
    return query_strings(db, arena, "SELECT address FROM seat_offer WHERE game = ? AND seat = ?",
                         "li", game, seat);
}

int64_t db_seat_kept_until(Db *db, GameId game, int seat)
{
    return query_number(db, "SELECT max(until) FROM seat_offer WHERE game = ? AND seat = ?", "li",
                        game, seat);
}

void db_offer_seat(Db *db, GameId game, int seat, const char *address, int64_t until)
{
    query_change(db, "INSERT OR REPLACE INTO seat_offer VALUES (?, ?, ?, ?)", "lisl", game, seat,
                 address, until);
}

void db_forget_offers(Db *db, GameId game, int seat)
{
    query_change(db, "DELETE FROM seat_offer WHERE game = ? AND seat = ?", "li", game, seat);
}

void db_wake_open_seats(Db *db)
{
    query_execute(db, "INSERT INTO wanted SELECT 'seats', game, 1 FROM seat"
                      " JOIN game ON game.id = game WHERE offered AND NOT finished");
}
