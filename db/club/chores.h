/* The club's work that is waiting to be done. Much of it is asked for by triggers. */
#ifndef HERALD_DB_CLUB_CHORES_H
#define HERALD_DB_CLUB_CHORES_H

#include "db/db.h"

/* In the order in which those that are due together are done. */
typedef enum {
    CHORE_RESULT, /* a game has ended, or has been opened again */
    CHORE_SEATS,  /* of a game: one is open, or no longer is */
    CHORE_CONTEST,
    CHORE_DIGEST,
    /* The rest are the site's, and are not asked for unless `run` keeps one. */
    CHORE_SWEEP,
    CHORE_PAGE, /* of a game */
    CHORE_RECORDS,
    CHORE_FRONT,
    CHORE_KINDS
} ChoreKind;

/* Times up to this one wait for no clock, and only put chores in order. */
enum { CHORE_LATEST_AT_ONCE = 3 };

typedef struct {
    ChoreKind kind;
    int64_t subject;
    int64_t asked; /* 0 if there is no such chore */
} Chore;

/* If it is waiting already, it gets the earlier time. */
void db_want_chore(Db *db, ChoreKind kind, int64_t subject, int64_t at);
/* Is any due by then? */
bool db_has_chores(Db *db, int64_t by);
/* The longest due, of the first kind from `first` to `last` that has any. */
Chore db_next_chore(Db *db, ChoreKind first, ChoreKind last, int64_t by);
/* The subjects of all of that kind, whether or not they are due. */
Ids db_chore_subjects(Db *db, Arena *arena, ChoreKind kind);
/* It stays if it has been asked for again since it was read. */
void db_finish_chore(Db *db, Chore chore);
/* False if there was none. */
bool db_drop_chore(Db *db, ChoreKind kind, int64_t subject);
/* Notes that it has failed. If it had before, it is put off, and this returns true. */
bool db_fail_chore(Db *db, Chore chore, int64_t until);
/* Makes due at once those that were put off, and has the others see whether they are. */
void db_retry_chores(Db *db);
/* Drops the site's chores, and asks for all of the site afresh unless `mark` is 0. The mark is
 * kept as the home's value `site`. */
void db_renew_site(Db *db, int64_t mark);

#endif
