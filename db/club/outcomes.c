#include "db/club/outcomes.h"

#include "db/query.h"

static const char *const finishes[FINISH_KINDS] = {"won", "drew", "lost", "quit"};

void db_save_outcome(Db *db, Arena *arena, const OutcomeRow *outcome)
{
    query_change(db, "DELETE FROM outcome WHERE origin = ? AND game IS NULL", "l", outcome->origin);
    bool rated = outcome->rated &&
                 !query_number(db, "SELECT 1 FROM outcome WHERE origin = ? AND game <> ? AND rated",
                               "ll", outcome->origin, outcome->game);
    if (query_change(db, "UPDATE outcome SET rated = ? WHERE game = ? AND entry = ?", "ill", rated,
                     outcome->game, outcome->entry))
        return;
    db_drop_outcome(db, outcome->game);
    int64_t id =
        query_insert(db,
                     "INSERT INTO outcome SELECT NULL, game, ?, entry, at, rowid, ?, ?, ?"
                     " FROM publication WHERE game = ? AND entry = ?",
                     "lssill", outcome->origin, outcome->title,
                     str_join(arena, outcome->winners, "\n"), rated, outcome->game, outcome->entry);
    LIST_EACH (Placing, placing, id ? outcome->placings : (Placings){0}) {
        query_change(db, "INSERT OR IGNORE INTO member (address) VALUES (?)", "s",
                     placing->address);
        query_change(db, "INSERT INTO placing VALUES (?, ?, ?, ?)", "liss", id, placing->team,
                     placing->address, finishes[placing->finish]);
    }
}

void db_drop_outcome(Db *db, GameId game)
{
    query_change(db, "DELETE FROM outcome WHERE game = ?", "l", game);
}

Placings db_rated_placings(Db *db, Arena *arena)
{
    Rows rows = query_rows(db, arena,
                           "SELECT outcome.id, team, address, finish, member.id FROM outcome"
                           " CROSS JOIN placing ON outcome = outcome.id JOIN member USING (address)"
                           " WHERE rated ORDER BY at, sequence, outcome.id, team",
                           "");
    Placings placings = {0};
    LIST_EACH (const Column *, each, rows) {
        const Column *row = *each;
        LIST_PUSH(arena, placings,
                  (Placing){row[0].number, (int)row[1].number, row[2].text,
                            (Finish)column_choice(row[3], finishes, FINISH_KINDS), row[4].number});
    }
    return placings;
}

int db_count_finishes(Db *db, const char *address, Finish finish)
{
    return (int)query_number(db, "SELECT count(*) FROM placing WHERE address = ? AND finish = ?",
                             "ss", address, finishes[finish]);
}

Endings db_public_endings(Db *db, Arena *arena, int most)
{
    Rows rows = query_rows(db, arena,
                           "SELECT game, name, title, winners, at FROM outcome"
                           " CROSS JOIN game ON game.id = game"
                           " WHERE options ->> 'private' IS NOT 'yes' AND moved_to IS NULL"
                           " ORDER BY at DESC, sequence DESC LIMIT ?",
                           "i", most);
    Endings endings = {0};
    LIST_EACH (const Column *, each, rows) {
        const Column *row = *each;
        LIST_PUSH(arena, endings,
                  (Ending){row[0].number, row[1].text, row[2].text,
                           str_words(arena, row[3].text, "\n"), row[4].number});
    }
    return endings;
}
