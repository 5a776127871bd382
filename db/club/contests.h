/* Open tables, leagues and knock-outs, with their entrants and the games that they have started. */
#ifndef HERALD_DB_CLUB_CONTESTS_H
#define HERALD_DB_CLUB_CONTESTS_H

#include "db/games/games.h"

typedef enum { CONTEST_TABLE, CONTEST_LEAGUE, CONTEST_KNOCKOUT } ContestKind;
typedef enum { CONTEST_OPEN, CONTEST_PLAYING, CONTEST_OVER } ContestStage;

typedef struct {
    const char *chair;   /* at a table */
    const char *address; /* NULL for a chair that is free, and empty for the computer */
    bool withdrawn;
    const char *told; /* or NULL */
    int64_t told_at;
    GameId forfeited; /* the game by which he was withdrawn, or 0 */
} Entrant;

typedef LIST(Entrant) Entrants;

typedef enum { SCORE_PLAYING, SCORE_FIRST, SCORE_SECOND, SCORE_DRAW, SCORE_VOID } Score;

typedef struct {
    int round, slot, leg;
    int first, second; /* places among the entrants */
    GameId game;       /* 0 once that has been deleted */
    Score score;
} Fixture;

typedef LIST(Fixture) Fixtures;

typedef struct {
    int64_t id; /* 0 if there is none */
    const char *name;
    ContestKind kind;
    ContestStage stage;
    const char *owner; /* NULL for the host */
    const char *title;
    const char *umpire; /* or NULL */
    const char *options;
    int places, at_once;
    int64_t closes_at;
    Entrants entrants;
    Fixtures fixtures;
} Contest;

const char *contest_kind_name(ContestKind kind);
const char *contest_stage_name(ContestStage stage);
const char *score_name(Score score);

/* 0 if there is none of that name, in any case. */
int64_t db_contest_named(Db *db, const char *name);
Contest db_contest(Db *db, Arena *arena, int64_t id);
/* The newest first. */
Ids db_contests(Db *db, Arena *arena, bool those_over_too);
/* Those that are not over, and that he has entered or opened. */
Ids db_contests_of(Db *db, Arena *arena, const char *address);
/* Makes its row, for db_save_contest to fill. `map` may be NULL. */
int64_t db_add_contest(Db *db, const Contest *contest, const char *scenario, const char *map);
/* The JSON of the position from which its games start. */
const char *db_contest_scenario(Db *db, Arena *arena, int64_t id, const char **map);
/* Its stage and entrants. */
void db_save_contest(Db *db, const Contest *contest);
void db_drop_contest(Db *db, int64_t id);

void db_add_fixture(Db *db, int64_t contest, const Fixture *fixture);
/* The league of which it is a game, or 0. */
int64_t db_league_of_game(Db *db, GameId game);
/* If it is being played again, whoever forfeited it is no longer withdrawn. */
void db_score_fixture(Db *db, GameId game, Score score);
/* How many games he is playing, in all leagues together. */
int db_league_games_of(Db *db, const char *address);

#endif
