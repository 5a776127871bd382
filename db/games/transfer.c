#include "db/games/transfer.h"

#include "db/query.h"

/* Parents before children. In `rows`, ?1 is the game. */
static const struct {
    const char *name, *rows;
    bool may_exist; /* in the other home, where it then stands */
} tables[] = {
    {"game", "id = ?1"},
    {"seat", "game = ?1"},
    {"player", "game = ?1"},
    {"observer", "game = ?1"},
    {"entry", "game = ?1"},
    {"publication", "game = ?1"},
    {"orders", "game = ?1"},
    {"log", "game = ?1"},
    {"game_map", "game = ?1"},
    {"reply_key", "game = ?1 AND NOT one_time", .may_exist = true},
    {"person",
     "address IN (SELECT address FROM player WHERE game = ?1 UNION SELECT umpire FROM game"
     " WHERE id = ?1 UNION SELECT address FROM observer WHERE game = ?1)",
     .may_exist = true},
};

/* Those that mean something only in this home. */
static bool is_local(const char *column)
{
    return str_among(column, "id game receipt restored readdressed moved_to");
}

static sqlite3_stmt *prepare_once(Db *db, const char *sql)
{
    sqlite3_stmt *statement = NULL;
    query_must(db, sqlite3_prepare_v2(db->handle, sql, -1, &statement, NULL));
    return statement;
}

static Json *export_row(Arena *arena, sqlite3_stmt *statement)
{
    Json *row = json_object(arena);
    for (int i = 0; i < sqlite3_column_count(statement); i++) {
        const char *column = sqlite3_column_name(statement, i);
        if (!is_local(column))
            json_set(arena, row, column,
                     sqlite3_column_type(statement, i) == SQLITE_INTEGER
                         ? json_number(arena, sqlite3_column_int64(statement, i))
                         : json_string(arena, (const char *)sqlite3_column_text(statement, i)));
    }
    return row;
}

Json *db_export_game(Db *db, Arena *arena, GameId game)
{
    db_begin_reading(db);
    Json *export = json_pack(arena, "herald_export:l", query_number(db, "PRAGMA user_version", ""));
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        Json *rows = json_list(arena, export, tables[i].name);
        sqlite3_stmt *statement =
            prepare_once(db, str_printf(arena, "SELECT * FROM %s WHERE %s ORDER BY rowid",
                                        tables[i].name, tables[i].rows));
        sqlite3_bind_int64(statement, 1, game);
        while (sqlite3_step(statement) == SQLITE_ROW)
            json_push(rows, export_row(arena, statement));
        query_must(db, sqlite3_finalize(statement));
    }
    db_commit(db);
    return export;
}

/* Column names are taken from the schema and never from the file, so no text of its reaches SQL. */
static const char *insertion(Arena *arena, size_t table, Strings columns, const Json *row,
                             Failure *failure)
{
    Strings names = {0}, marks = {0};
    JSON_EACH (value, cJSON_IsObject(row) ? row : NULL) {
        size_t known = 0;
        while (known < columns.count && !str_eq(columns.items[known], value->string))
            known++;
        if (known == columns.count) {
            failure_set(failure, FAILURE_DATA, "it has a field that Herald does not know");
            return NULL;
        }
        LIST_PUSH(arena, names, columns.items[known]);
        LIST_PUSH(arena, marks, "?");
    }
    if (!names.count) {
        failure_set(failure, FAILURE_DATA, "it is empty");
        return NULL;
    }
    return str_printf(arena, "INSERT INTO %s (%s) VALUES (%s)%s", tables[table].name,
                      str_join(arena, names, ", "), str_join(arena, marks, ", "),
                      tables[table].may_exist ? " ON CONFLICT DO NOTHING" : "");
}

static void import_row(Db *db, const char *sql, const Json *row, Failure *failure)
{
    sqlite3_stmt *statement = prepare_once(db, sql);
    int at = 0;
    JSON_EACH (value, row) {
        at++;
        if (cJSON_IsString(value))
            sqlite3_bind_text(statement, at, value->valuestring, -1, SQLITE_STATIC);
        else if (cJSON_IsNumber(value))
            sqlite3_bind_int64(statement, at, json_get_number(row, value->string, 0));
    }
    int result = sqlite3_step(statement);
    if (result == SQLITE_CONSTRAINT || result == SQLITE_MISMATCH)
        failure_set(failure, FAILURE_DATA, "%s", sqlite3_errmsg(db->handle));
    else
        query_must(db, result);
    sqlite3_finalize(statement);
}

/* What the migrations since that format have done to such a row. */
static void upgrade_row(const char *table, Json *row, int64_t format)
{
    if (format < 7 && str_eq(table, "person") && json_get(row, "fruitless"))
        json_remove(row, json_get(row, "fruitless"));
}

/* The same for the options that they have given to older games. */
static void give_option(Db *db, GameId game, const char *path, const char *value)
{
    query_change(db, "UPDATE game SET options = json_insert(options, ?, ?) WHERE id = ?", "ssl",
                 path, value, game);
}

GameId db_import_game(Db *db, Arena *arena, const Json *export, const char *name, Failure *failure)
{
    int64_t format = json_get_number(export, "herald_export", 0);
    if (format < 1 || json_count(json_get(export, "game")) != 1)
        failure_set(failure, FAILURE_DATA, "this is not a game that Herald exported");
    if (format > query_number(db, "PRAGMA user_version", ""))
        failure_set(failure, FAILURE_DATA, "this was exported by a newer Herald: upgrade Herald");
    GameId game = 1 + query_number(db, "SELECT max(id) FROM game", "");
    for (size_t i = 0; i < COUNT_OF(tables) && !failed(failure); i++) {
        Strings columns =
            query_strings(db, arena, "SELECT name FROM pragma_table_info(?)", "s", tables[i].name);
        size_t number = 0;
        JSON_EACH (given, json_get(export, tables[i].name)) {
            Json *row = cJSON_IsObject(given) ? json_copy(arena, given) : json_object(arena);
            upgrade_row(tables[i].name, row, format);
            if (i == 0)
                json_add(arena, row, "id:l name:s", game, name);
            else if (strings_have(columns, "game"))
                json_add(arena, row, "game:l", game);
            const char *sql = insertion(arena, i, columns, row, failure);
            if (sql)
                import_row(db, sql, row, failure);
            if (failed(failure)) {
                failure_locate(failure, str_printf(arena, "%s[%zu]", tables[i].name, number));
                break;
            }
            number++;
        }
    }
    if (format < 10)
        give_option(db, game, "$.patience", "0");
    if (format < 12)
        give_option(db, game, "$.private", "yes");
    return failed(failure) ? 0 : game;
}
