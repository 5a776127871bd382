/* Running SQL: for db/ alone.
 *
 * Each letter of `types` binds one argument: i an int or bool, l an int64_t, n an int64_t whose
 * 0 is NULL, s a string or NULL, b a Bytes. `sql` must be a constant: it is prepared once. */
#ifndef HERALD_DB_QUERY_H
#define HERALD_DB_QUERY_H

#include "base/failure.h"

#include <sqlite3.h>

/* Among the assets. A database's format is how many of them it has had. */
#define DB_MIGRATIONS "db/migrations/"

enum { DB_MOST_STATEMENTS = 288 };

typedef struct Db Db;

struct Db {
    sqlite3 *handle;
    int folder; /* locked, shared with all who have it open */
    int depth;  /* of transactions */
    bool shares_syncs;
    struct {
        const char *sql;
        sqlite3_stmt *statement;
    } prepared[DB_MOST_STATEMENTS];
};

/* NULL reads as 0 and as a NULL text. */
typedef struct {
    int64_t number;
    const char *text;
    size_t size;
} Column;

typedef LIST(const Column *) Rows;

Rows query_rows(Db *db, Arena *arena, const char *sql, const char *types, ...);
/* The first row, or NULL. */
const Column *query_row(Db *db, Arena *arena, const char *sql, const char *types, ...);
/* The first column of each row. */
Strings query_strings(Db *db, Arena *arena, const char *sql, const char *types, ...);
/* The first column of the first row, or 0. */
int64_t query_number(Db *db, const char *sql, const char *types, ...);
/* Returns how many rows it changed. */
int64_t query_change(Db *db, const char *sql, const char *types, ...);
/* Returns the new row's id, or 0 if none was added. */
int64_t query_insert(Db *db, const char *sql, const char *types, ...);

/* Any number of statements, which take no arguments and are prepared afresh. */
void query_execute(Db *db, const char *sql);

/* Exits or aborts, as db.h has it, unless the result is a success. */
void query_must(Db *db, int result);
/* The first column of each. */
Ids rows_ids(Arena *arena, Rows rows);
/* The index of the text among the names; the schema's CHECK makes sure that there is one. */
int column_choice(Column column, const char *const *names, size_t count);

#endif
