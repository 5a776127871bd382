#include "db/upkeep.h"

#include "db/query.h"

/* Incoming mail keeps its line, so that a second copy is still known for one. */
static void erase(Db *db, Arena *arena, GameId game)
{
    static const char *const steps[] = {
        "UPDATE game SET newest = 0 WHERE id = $",
        "DELETE FROM outbox_unfinished WHERE id IN (SELECT id FROM outbox WHERE game = $)",
        "DELETE FROM outbox_raw WHERE id IN (SELECT id FROM outbox WHERE game = $)",
        "DELETE FROM outbox_letter WHERE id IN (SELECT id FROM outbox WHERE game = $)",
        "DELETE FROM outbox WHERE game = $",
        "DELETE FROM mail_in_raw WHERE id IN (SELECT id FROM mail_in WHERE game = $)",
        "UPDATE mail_in SET game = NULL, state = 'done' WHERE game = $",
        "DELETE FROM draft WHERE token IN (SELECT token FROM reply_key WHERE game = $)",
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        query_execute(
            db, str_replace(arena, steps[i], "$", str_printf(arena, "%lld", (long long)game)));
    Strings tables = str_words(
        arena, "reply_key game_map battle log orders publication entry observer player seat", " ");
    LIST_EACH (const char *, table, tables)
        query_execute(
            db, str_printf(arena, "DELETE FROM %s WHERE game = %lld", *table, (long long)game));
    query_change(db, "DELETE FROM game WHERE id = ?", "l", game);
}

void db_delete_game(Db *db, Arena *arena, GameId game, const char *summary, int64_t now)
{
    query_change(db, "INSERT INTO result SELECT name, ?, ? FROM game WHERE id = ?", "lsl", now,
                 summary, game);
    Rows battles = query_rows(db, arena, "SELECT game FROM battle WHERE campaign = ?", "l", game);
    LIST_EACH (const Column *, battle, battles)
        erase(db, arena, (*battle)[0].number);
    erase(db, arena, game);
}

Strings db_results(Db *db, Arena *arena)
{
    return query_strings(db, arena, "SELECT summary FROM result ORDER BY name, rowid", "");
}

void db_drop_sent_copies(Db *db)
{
    query_execute(db, "DELETE FROM outbox_raw WHERE id IN ("
                      " SELECT id FROM outbox WHERE state IN ('sent', 'cancelled') EXCEPT"
                      " SELECT max(outbox.id) FROM outbox JOIN game ON game.id = outbox.game"
                      " WHERE state = 'sent' AND NOT finished GROUP BY game, recipient);"
                      "DELETE FROM outbox_letter WHERE id IN ("
                      " SELECT outbox.id FROM outbox LEFT JOIN game ON game.id = outbox.game"
                      " WHERE ifnull(finished, 1) AND state IN ('sent', 'cancelled')"
                      " AND outbox.id NOT IN (SELECT id FROM outbox_unfinished)"
                      " AND sent_at < (SELECT max(sent_at) FROM outbox) - 7 * 86400)");
}

void db_release_space(Db *db)
{
    enum { PAGES_SPARED = 128 };
    if (query_number(db, "PRAGMA freelist_count", "") > PAGES_SPARED &&
        query_number(db, "PRAGMA auto_vacuum", ""))
        query_execute(db, "PRAGMA incremental_vacuum");
}

void db_compact(Db *db)
{
    /* The copy that it works on may be larger than memory. */
    query_execute(db, "PRAGMA temp_store = FILE; PRAGMA auto_vacuum = INCREMENTAL; VACUUM;"
                      "PRAGMA wal_checkpoint(TRUNCATE)");
}

int64_t db_size(Db *db)
{
    return query_number(
        db, "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size", "");
}

void db_rewind(Db *db, int64_t now)
{
    static const char *const steps[] = {
        ("UPDATE home SET value = ?1 WHERE value > ?1"
         " AND (name GLOB '*_at' OR name GLOB '*_since' OR name GLOB '*_until')"),
        ("UPDATE outbox SET queued_at = min(queued_at, ?1), sent_at = min(sent_at, ?1), next_at = 0"
         " WHERE queued_at > ?1 OR sent_at > ?1 OR next_at > ?1"),
        "UPDATE mail_in SET received_at = ?1 WHERE received_at > ?1",
        "UPDATE orders SET dated = min(dated, ?1), filed_at = ?1 WHERE filed_at > ?1",
        "UPDATE draft SET made_at = ?1 WHERE made_at > ?1",
        "UPDATE answer_tally SET counted_at = ?1 WHERE counted_at > ?1",
        "UPDATE member SET since = ?1 WHERE since > ?1",
        "UPDATE entrant SET told_at = ?1 WHERE told_at > ?1",
        "UPDATE seat_offer SET until = ?1 + 2 * 86400 WHERE until > ?1 + 2 * 86400",
        "UPDATE contest SET closes_at = ?1 + 14 * 86400 WHERE closes_at > ?1 + 14 * 86400",
        "UPDATE chore SET at = ?1 WHERE at > ?1",
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        query_change(db, steps[i], "l", now);
    query_execute(db, "DELETE FROM home WHERE name = 'fetch_gap';"
                      "UPDATE game SET wake_at = 1 WHERE NOT finished AND trouble IS NULL"
                      " AND moved_to IS NULL");
}

#define IN_PLAY                                                                                    \
    " wake_at = iif(trouble IS NULL, 1, wake_at) WHERE NOT finished AND moved_to IS NULL"

/* What ROLLFORWARD would go back to has seeds that may since have been shown. */
void db_flag_restored(Db *db)
{
    query_execute(db, "UPDATE game SET undone = 0; UPDATE game SET restored = 1," IN_PLAY);
}

void db_flag_readdressed(Db *db)
{
    query_execute(db, "UPDATE game SET readdressed = 1," IN_PLAY);
}
