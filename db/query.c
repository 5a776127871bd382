#include "db/query.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <sysexits.h>

void query_must(Db *db, int result)
{
    int kind = result & 0xFF;
    if (kind == SQLITE_OK || kind == SQLITE_ROW || kind == SQLITE_DONE)
        return;
    fprintf(stderr, "herald: %s: %s\n", sqlite3_db_filename(db->handle, "main"),
            sqlite3_errmsg(db->handle));
    if (kind == SQLITE_ERROR || kind == SQLITE_CONSTRAINT || kind == SQLITE_MISUSE ||
        kind == SQLITE_RANGE || kind == SQLITE_MISMATCH)
        abort();
    exit(EX_TEMPFAIL);
}

void query_execute(Db *db, const char *sql)
{
    query_must(db, sqlite3_exec(db->handle, sql, NULL, NULL, NULL));
}

static sqlite3_stmt *prepare(Db *db, const char *sql)
{
    size_t i = 0;
    while (db->prepared[i].sql && db->prepared[i].sql != sql)
        i++;
    assert(i + 1 < DB_MOST_STATEMENTS);
    if (!db->prepared[i].sql) {
        query_must(db, sqlite3_prepare_v2(db->handle, sql, -1, &db->prepared[i].statement, NULL));
        db->prepared[i].sql = sql;
    }
    return db->prepared[i].statement;
}

static sqlite3_stmt *start(Db *db, const char *sql, const char *types, va_list arguments)
{
    sqlite3_stmt *statement = prepare(db, sql);
    int at = 0;
    for (const char *type = types; *type; type++) {
        int result;
        at++;
        if (*type == 's') {
            result = sqlite3_bind_text(statement, at, va_arg(arguments, const char *), -1,
                                       SQLITE_STATIC);
        } else if (*type == 'b') {
            Bytes bytes = va_arg(arguments, Bytes);
            result = sqlite3_bind_blob64(statement, at, bytes.data ? bytes.data : "", bytes.size,
                                         SQLITE_STATIC);
        } else if (*type == 'i') {
            result = sqlite3_bind_int(statement, at, va_arg(arguments, int));
        } else {
            int64_t number = va_arg(arguments, int64_t);
            result = *type == 'n' && !number ? sqlite3_bind_null(statement, at)
                                             : sqlite3_bind_int64(statement, at, number);
        }
        query_must(db, result);
    }
    assert(at == sqlite3_bind_parameter_count(statement));
    return statement;
}

static bool step(Db *db, sqlite3_stmt *statement)
{
    int result = sqlite3_step(statement);
    query_must(db, result);
    if (result == SQLITE_ROW)
        return true;
    query_must(db, sqlite3_reset(statement));
    sqlite3_clear_bindings(statement);
    return false;
}

static Rows collect(Db *db, Arena *arena, sqlite3_stmt *statement)
{
    Rows rows = {0};
    int count = sqlite3_column_count(statement);
    while (step(db, statement)) {
        Column *row = NEW_ARRAY(arena, Column, (size_t)count);
        for (int i = 0; i < count; i++) {
            int type = sqlite3_column_type(statement, i);
            if (type == SQLITE_INTEGER) {
                row[i].number = sqlite3_column_int64(statement, i);
            } else if (type != SQLITE_NULL) {
                const char *data = sqlite3_column_blob(statement, i);
                row[i].size = (size_t)sqlite3_column_bytes(statement, i);
                row[i].text = str_slice(arena, data, row[i].size);
            }
        }
        LIST_PUSH(arena, rows, row);
    }
    return rows;
}

/* Starts the statement from a variadic function's own `sql`, `types` and arguments. */
#define START(statement)                                                                           \
    va_list arguments;                                                                             \
    va_start(arguments, types);                                                                    \
    sqlite3_stmt *const statement = start(db, sql, types, arguments); /* NOLINT: a name */         \
    va_end(arguments)

Rows query_rows(Db *db, Arena *arena, const char *sql, const char *types, ...)
{
    START(statement);
    return collect(db, arena, statement);
}

const Column *query_row(Db *db, Arena *arena, const char *sql, const char *types, ...)
{
    START(statement);
    Rows rows = collect(db, arena, statement);
    return rows.count ? rows.items[0] : NULL;
}

Strings query_strings(Db *db, Arena *arena, const char *sql, const char *types, ...)
{
    START(statement);
    Strings strings = {0};
    LIST_EACH (const Column *, row, collect(db, arena, statement))
        LIST_PUSH(arena, strings, (*row)[0].text);
    return strings;
}

int64_t query_number(Db *db, const char *sql, const char *types, ...)
{
    START(statement);
    int64_t number = 0;
    for (bool first = true; step(db, statement); first = false)
        number = first ? sqlite3_column_int64(statement, 0) : number;
    return number;
}

int64_t query_change(Db *db, const char *sql, const char *types, ...)
{
    START(statement);
    while (step(db, statement))
        continue;
    return sqlite3_changes64(db->handle);
}

int64_t query_insert(Db *db, const char *sql, const char *types, ...)
{
    START(statement);
    step(db, statement);
    return sqlite3_changes64(db->handle) ? sqlite3_last_insert_rowid(db->handle) : 0;
}

Ids rows_ids(Arena *arena, Rows rows)
{
    Ids numbers = {0};
    LIST_EACH (const Column *, row, rows)
        LIST_PUSH(arena, numbers, (*row)[0].number);
    return numbers;
}

int column_choice(Column column, const char *const *names, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (str_eq(column.text, names[i]))
            return (int)i;
    return 0;
}
