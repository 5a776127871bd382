#include "db/games/games.h"

#include "db/club/chores.h"
#include "db/query.h"

static const char *const stoppages[] = {"", "umpire", "missed", "dispute", "trouble"};
static const char *const hearings[] = {"", "debate", "debated", "open", "done"};

const char *stoppage_name(Stoppage stoppage)
{
    return stoppages[stoppage];
}

const char *hearing_name(Hearing hearing)
{
    return hearings[hearing];
}

int seats_side_count(SeatRows seats)
{
    size_t count = seats.count;
    while (count && seat_is_share(&seats.items[count - 1]))
        count--;
    return (int)count;
}

int seats_number_of(SeatRows seats, const SeatRow *seat)
{
    int index = (int)(seat - seats.items), sides = seats_side_count(seats);
    return index < sides ? index : FIRST_SHARE + index - sides;
}

GameId db_game_named(Db *db, const char *name)
{
    return query_number(db, "SELECT id FROM game WHERE name = ?", "s", name);
}

const char *db_game_name(Db *db, Arena *arena, GameId id)
{
    const Column *row = query_row(db, arena, "SELECT name FROM game WHERE id = ?", "l", id);
    return row ? row[0].text : NULL;
}

static Strings players_of(Db *db, Arena *arena, GameId game, int seat)
{
    return query_strings(db, arena,
                         "SELECT address FROM player WHERE game = ? AND seat = ? ORDER BY address",
                         "li", game, seat);
}

static Strings observers_of(Db *db, Arena *arena, GameId game)
{
    return query_strings(db, arena, "SELECT address FROM observer WHERE game = ?", "l", game);
}

static void load_seats(Db *db, Arena *arena, GameRow *game)
{
    Rows rows = query_rows(db, arena,
                           "SELECT number, name, misses, offered, away_until, away_used, draw_turn,"
                           " dispute_turn, delegated, stand_in, side, leaders, principal,"
                           " overdue_turn, quitters FROM seat WHERE game = ? ORDER BY number",
                           "l", game->id);
    LIST_EACH (const Column *, each, rows) {
        const Column *row = *each;
        Strings addresses = players_of(db, arena, game->id, (int)row[0].number);
        LIST_PUSH(arena, game->seats,
                  (SeatRow){row[1].text, addresses, (int)row[2].number, row[3].number,
                            row[4].number, row[5].number, (int)row[6].number, (int)row[7].number,
                            row[8].number, row[9].number, (int)row[10].number,
                            str_words(arena, row[11].text, "\n"), row[12].text, (int)row[13].number,
                            str_words(arena, row[14].text, " ")});
    }
}

GameRow db_game(Db *db, Arena *arena, GameId id)
{
    const Column *row =
        query_row(db, arena,
                  "SELECT name, umpire, trouble, newest, published, undone, finished, in_review,"
                  " process, wake_at, options, fixed_rolls, due_at, slipped, remind_at, grace_from,"
                  " grace_restarts, stopped, stopped_at, stopped_until, hearing, rulings,"
                  " counted_to, restored, readdressed, moved_to, debaters, claim, nudged_at"
                  " FROM game WHERE id = ?",
                  "l", id);
    ClockRow clock = {
        row[12].number,      row[13].number,
        row[14].number,      row[15].number,
        (int)row[16].number, (Stoppage)column_choice(row[17], stoppages, COUNT_OF(stoppages)),
        row[18].number,      row[19].number,
        row[22].number};
    GameRow game = {id,
                    row[0].text,
                    row[1].text,
                    row[2].text,
                    row[3].number,
                    row[4].number,
                    row[5].number,
                    row[6].number,
                    row[7].number,
                    row[8].number,
                    row[9].number,
                    row[10].text,
                    row[11].text,
                    clock,
                    (Hearing)column_choice(row[20], hearings, COUNT_OF(hearings)),
                    row[21].text,
                    row[23].number,
                    row[24].number,
                    row[25].text,
                    row[26].text,
                    row[27].text,
                    row[28].number};
    load_seats(db, arena, &game);
    game.observers = observers_of(db, arena, id);
    return game;
}

GameId db_add_game(Db *db, const char *name)
{
    return query_insert(
        db, "INSERT INTO game (name, newest, published, finished) VALUES (?, 0, 0, 0)", "s", name);
}

static void save_seat(Db *db, Arena *arena, const GameRow *game, const SeatRow *seat)
{
    int number = seats_number_of(game->seats, seat);
    query_change(db,
                 "INSERT INTO seat (game, number, name, misses, offered, away_until, away_used,"
                 " draw_turn, dispute_turn, delegated, stand_in, side, leaders, principal,"
                 " overdue_turn, quitters)"
                 " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11,"
                 " nullif(?12, -1), ?13, ?14, ?15, ?16)"
                 " ON CONFLICT DO UPDATE SET misses = ?4, offered = ?5, away_until = ?6,"
                 " away_used = ?7, draw_turn = ?8, dispute_turn = ?9, delegated = ?10,"
                 " stand_in = ?11, leaders = ?13, overdue_turn = ?15, quitters = ?16",
                 "lisiilliiiiissis", game->id, number, seat->name, seat->misses, seat->offered,
                 seat->away_until, seat->away_used, seat->draw_turn, seat->dispute_turn,
                 seat->delegated, seat->stand_in, seat_is_share(seat) ? seat->side : -1,
                 str_join(arena, seat->leaders, "\n"), seat->principal, seat->overdue_turn,
                 str_join(arena, seat->quitters, " "));
    if (strings_are_same(players_of(db, arena, game->id, number), seat->addresses))
        return;
    db_want_chore(db, CHORE_PAGE, game->id, WAKE_AT_ONCE);
    query_change(db, "DELETE FROM player WHERE game = ? AND seat = ?", "li", game->id, number);
    LIST_EACH (const char *, address, seat->addresses)
        query_change(db, "INSERT OR IGNORE INTO player VALUES (?, ?, ?)", "lis", game->id, number,
                     *address);
}

/* They seldom change, and each page that is touched is written. */
static void save_people(Db *db, const GameRow *game)
{
    query_change(db, "UPDATE game SET umpire = ?1 WHERE id = ?2 AND umpire IS NOT ?1", "sl",
                 game->umpire, game->id);
    Arena *arena = arena_new();
    LIST_EACH (SeatRow, seat, game->seats)
        save_seat(db, arena, game, seat);
    if (!strings_are_same(observers_of(db, arena, game->id), game->observers)) {
        query_change(db, "DELETE FROM observer WHERE game = ?", "l", game->id);
        LIST_EACH (const char *, address, game->observers)
            query_change(db, "INSERT OR IGNORE INTO observer VALUES (?, ?)", "ls", game->id,
                         *address);
    }
    arena_free(arena);
}

void db_save_game(Db *db, const GameRow *game)
{
    const ClockRow *clock = &game->clock;
    query_change(db,
                 "UPDATE game SET trouble = ?, newest = ?, published = ?, undone = ?,"
                 " finished = ?, in_review = ?, process = ?, wake_at = ?, options = ?,"
                 " fixed_rolls = ?, due_at = ?, slipped = ?, remind_at = ?, grace_from = ?,"
                 " grace_restarts = ?, stopped = ?, stopped_at = ?, stopped_until = ?,"
                 " hearing = ?, rulings = ?, counted_to = ?, restored = ?, readdressed = ?,"
                 " moved_to = ?, debaters = ?, claim = ?, nudged_at = ? WHERE id = ?",
                 "sllliiinssllllisllssliisssll", game->trouble, game->newest, game->published,
                 game->undone, game->finished, game->in_review, game->process, game->wake_at,
                 game->options, game->fixed_rolls, clock->due_at, clock->slipped, clock->remind_at,
                 clock->grace_from, clock->grace_restarts, stoppages[clock->stopped],
                 clock->stopped_at, clock->stopped_until, hearings[game->hearing], game->rulings,
                 clock->counted_to, game->restored, game->readdressed, game->moved_to,
                 game->debaters ? game->debaters : "", game->claim ? game->claim : "",
                 game->nudged_at, game->id);
    save_people(db, game);
}

GameIds db_games(Db *db, Arena *arena)
{
    return rows_ids(arena, query_rows(db, arena, "SELECT id FROM game ORDER BY name", ""));
}

GameIds db_games_unfinished(Db *db, Arena *arena)
{
    return rows_ids(arena, query_rows(db, arena,
                                      "SELECT id FROM game WHERE NOT finished AND moved_to IS NULL"
                                      " ORDER BY name",
                                      ""));
}

GameIds db_games_joinable(Db *db, Arena *arena)
{
    return rows_ids(arena, query_rows(db, arena,
                                      "SELECT id FROM game WHERE NOT finished AND moved_to IS NULL"
                                      " AND id NOT IN (SELECT game FROM battle) ORDER BY name",
                                      ""));
}

GameIds db_games_of(Db *db, Arena *arena, const char *address)
{
    return rows_ids(arena, query_rows(db, arena,
                                      "SELECT id FROM game WHERE id IN ("
                                      " SELECT game FROM player WHERE address = ?1 UNION"
                                      " SELECT game FROM observer WHERE address = ?1 UNION"
                                      " SELECT id FROM game WHERE umpire = ?1) ORDER BY name",
                                      "s", address));
}

GameIds db_games_awake(Db *db, Arena *arena, int64_t now)
{
    return rows_ids(arena, query_rows(db, arena,
                                      "SELECT id FROM game WHERE wake_at <= ? ORDER BY wake_at, id",
                                      "l", now));
}

bool db_game_is_awake(Db *db, GameId id)
{
    return query_number(db, "SELECT wake_at FROM game WHERE id = ?", "l", id) == WAKE_AT_ONCE;
}

GameIds db_campaigns_between_orders(Db *db, Arena *arena)
{
    return rows_ids(arena, query_rows(db, arena,
                                      "SELECT id FROM game WHERE NOT finished AND moved_to IS NULL"
                                      " AND (hearing IN ('debate', 'open') OR id IN"
                                      " (SELECT campaign FROM battle WHERE state = 'open'))",
                                      ""));
}

GameIds db_games_set_aside(Db *db, Arena *arena)
{
    return rows_ids(arena,
                    query_rows(db, arena, "SELECT id FROM game WHERE trouble IS NOT NULL", ""));
}
