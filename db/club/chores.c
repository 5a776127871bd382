#include "db/club/chores.h"

#include "db/query.h"

static const char *const kinds[CHORE_KINDS] = {"result", "seats", "contest", "digest",
                                               "sweep",  "page",  "records", "front"};

void db_want_chore(Db *db, ChoreKind kind, int64_t subject, int64_t at)
{
    query_change(db, "INSERT INTO wanted VALUES (?, ?, ?)", "sll", kinds[kind], subject, at);
}

bool db_has_chores(Db *db, int64_t by)
{
    return query_number(db, "SELECT 1 FROM chore WHERE at <= ? LIMIT 1", "l", by);
}

Chore db_next_chore(Db *db, ChoreKind first, ChoreKind last, int64_t by)
{
    Chore chore = {0};
    if (!db_has_chores(db, by))
        return chore;
    Arena *arena = arena_new();
    for (ChoreKind kind = first; kind <= last && !chore.asked; kind++) {
        const Column *row = query_row(db, arena,
                                      "SELECT subject, asked FROM chore WHERE kind = ? AND at <= ?"
                                      " ORDER BY at, subject LIMIT 1",
                                      "sl", kinds[kind], by);
        chore = row ? (Chore){kind, row[0].number, row[1].number} : chore;
    }
    arena_free(arena);
    return chore;
}

Ids db_chore_subjects(Db *db, Arena *arena, ChoreKind kind)
{
    return rows_ids(
        arena, query_rows(db, arena, "SELECT subject FROM chore WHERE kind = ?", "s", kinds[kind]));
}

void db_finish_chore(Db *db, Chore chore)
{
    query_change(db, "DELETE FROM chore WHERE kind = ? AND subject = ? AND asked = ?", "sll",
                 kinds[chore.kind], chore.subject, chore.asked);
}

bool db_drop_chore(Db *db, ChoreKind kind, int64_t subject)
{
    return query_change(db, "DELETE FROM chore WHERE kind = ? AND subject = ?", "sl", kinds[kind],
                        subject);
}

bool db_fail_chore(Db *db, Chore chore, int64_t until)
{
    return query_number(db,
                        "UPDATE chore SET at = iif(failed, ?, at), failed = failed + 1"
                        " WHERE kind = ? AND subject = ? RETURNING failed",
                        "lsl", until, kinds[chore.kind], chore.subject) > 1;
}

void db_retry_chores(Db *db)
{
    query_change(db, "UPDATE chore SET at = min(at, ?)", "i", CHORE_LATEST_AT_ONCE);
}

/* Pages that change meanwhile are asked for at 1, and so come first. Then come games in play. */
void db_renew_site(Db *db, int64_t mark)
{
    db_set_home_value(db, "site", mark);
    query_execute(db, "DELETE FROM chore WHERE kind IN ('sweep', 'page', 'records', 'front');"
                      "INSERT INTO wanted VALUES ('sweep', 0, 1);"
                      "INSERT INTO wanted SELECT 'page', id, 2 + finished FROM game"
                      " WHERE options ->> 'private' IS NOT 'yes'");
}
