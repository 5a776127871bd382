/* Games, and who sits at them. The migrations say what each column means. */
#ifndef HERALD_DB_GAMES_GAMES_H
#define HERALD_DB_GAMES_GAMES_H

#include "db/db.h"

typedef int64_t GameId;
typedef Ids GameIds;

typedef enum {
    CLOCK_RUNS,
    STOPPED_BY_UMPIRE,
    STOPPED_BY_MISS,
    STOPPED_BY_DISPUTE,
    STOPPED_BY_TROUBLE
} Stoppage;

typedef struct {
    int64_t due_at, slipped, remind_at, grace_from;
    int grace_restarts;
    Stoppage stopped;
    int64_t stopped_at, stopped_until;
    int64_t counted_to;
} ClockRow;

typedef struct {
    const char *name;
    Strings addresses; /* none for the computer */
    int misses;
    bool offered;
    int64_t away_until, away_used;
    int draw_turn, dispute_turn;
    bool delegated, stand_in;
    int side; /* of a share */
    Strings leaders;
    const char *principal; /* or NULL */
    int overdue_turn;
    Strings quitters;
} SeatRow;

/* The position's sides, and then any shares. */
typedef LIST(SeatRow) SeatRows;

enum { FIRST_SHARE = 100 };

static inline bool seat_is_share(const SeatRow *seat)
{
    return seat->leaders.count > 0;
}

int seats_side_count(SeatRows seats);
/* By which keys, orders and mail know it: a side's place among the sides, or from FIRST_SHARE. */
int seats_number_of(SeatRows seats, const SeatRow *seat);

/* Once orders have closed, the players may have a debate, and then the umpire a hearing. */
typedef enum { HEARING_NONE, HEARING_DEBATE, HEARING_DEBATED, HEARING_OPEN, HEARING_DONE } Hearing;

/* As `wake_at`: there is work to do that waits for no clock. */
enum { WAKE_AT_ONCE = 1 };

typedef struct {
    GameId id;
    const char *name;
    const char *umpire, *trouble; /* or NULL */
    int64_t newest, published, undone;
    bool finished, in_review, process;
    int64_t wake_at; /* or 0 */
    const char *options, *fixed_rolls;
    ClockRow clock;
    Hearing hearing;
    const char *rulings;
    bool restored, readdressed;
    const char *moved_to; /* or NULL */
    const char *debaters, *claim;
    int64_t nudged_at;
    SeatRows seats;
    Strings observers;
} GameRow;

/* Empty for CLOCK_RUNS and HEARING_NONE. */
const char *stoppage_name(Stoppage stoppage);
const char *hearing_name(Hearing hearing);

/* 0 if there is none of that name, in any case. */
GameId db_game_named(Db *db, const char *name);
/* NULL if there is no such game. */
const char *db_game_name(Db *db, Arena *arena, GameId id);
GameRow db_game(Db *db, Arena *arena, GameId id);
/* Makes an empty row, for db_save_game to fill. */
GameId db_add_game(Db *db, const char *name);
void db_save_game(Db *db, const GameRow *game);

/* All four by name. */
GameIds db_games(Db *db, Arena *arena);
/* Not those that have moved. */
GameIds db_games_unfinished(Db *db, Arena *arena);
/* Unfinished, and no campaign's battle. */
GameIds db_games_joinable(Db *db, Arena *arena);
/* Where the address plays, umpires or observes. */
GameIds db_games_of(Db *db, Arena *arena, const char *address);
/* Those whose `wake_at` has come, the longest waiting first. */
GameIds db_games_awake(Db *db, Arena *arena, int64_t now);
/* Has it work that waits for no clock? */
bool db_game_is_awake(Db *db, GameId id);
/* Those in play that wait for a debate, for their umpire's ratings, or for their battles. */
GameIds db_campaigns_between_orders(Db *db, Arena *arena);
GameIds db_games_set_aside(Db *db, Arena *arena);

#endif
