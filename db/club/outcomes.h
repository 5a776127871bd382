/* How finished games ended, and for whom. */
#ifndef HERALD_DB_CLUB_OUTCOMES_H
#define HERALD_DB_CLUB_OUTCOMES_H

#include "db/games/games.h"

typedef enum { FINISH_WON, FINISH_DREW, FINISH_LOST, FINISH_QUIT, FINISH_KINDS } Finish;

typedef struct {
    int64_t outcome; /* only as it is read */
    int team;
    const char *address;
    Finish finish;
    int64_t member; /* his id on the roll, only as it is read */
} Placing;

typedef LIST(Placing) Placings;

typedef struct {
    GameId game;
    int64_t origin, entry;
    const char *title;
    Strings winners;
    bool rated;
    Placings placings;
} OutcomeRow;

/* An outcome that is stored for the same entry keeps its people, who may have changed since. One
 * of a deleted game with the same origin gives way to it, and a second copy is not rated. */
void db_save_outcome(Db *db, Arena *arena, const OutcomeRow *outcome);
void db_drop_outcome(Db *db, GameId game);
/* Those of the rated games, in the order in which the games ended, and by team within each. */
Placings db_rated_placings(Db *db, Arena *arena);
/* How many games he has ended in that way, rated or not. */
int db_count_finishes(Db *db, const char *address, Finish finish);

typedef struct {
    GameId game;
    const char *name, *title;
    Strings winners;
    int64_t at;
} Ending;

typedef LIST(Ending) Endings;

/* The latest games that are still stored and are not private, the last first; with -1, all. */
Endings db_public_endings(Db *db, Arena *arena, int most);

#endif
