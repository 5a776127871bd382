#include "db/club/contests.h"

#include "db/club/chores.h"
#include "db/query.h"

static const char *const kinds[] = {"table", "league", "knockout"};
static const char *const stages[] = {"open", "playing", "over"};
static const char *const scores[] = {"playing", "first", "second", "draw", "void"};

const char *contest_kind_name(ContestKind kind)
{
    return kinds[kind];
}

const char *contest_stage_name(ContestStage stage)
{
    return stages[stage];
}

const char *score_name(Score score)
{
    return scores[score];
}

int64_t db_contest_named(Db *db, const char *name)
{
    return query_number(db, "SELECT id FROM contest WHERE name = ?", "s", name);
}

static Entrants entrants_of(Db *db, Arena *arena, int64_t id)
{
    Rows rows = query_rows(db, arena,
                           "SELECT chair, address, withdrawn, told, told_at, forfeited FROM entrant"
                           " WHERE contest = ? ORDER BY number",
                           "l", id);
    Entrants entrants = {0};
    LIST_EACH (const Column *, each, rows) {
        const Column *row = *each;
        LIST_PUSH(arena, entrants,
                  (Entrant){row[0].text, row[1].text, row[2].number, row[3].text, row[4].number,
                            row[5].number});
    }
    return entrants;
}

static Fixtures fixtures_of(Db *db, Arena *arena, int64_t id)
{
    Rows rows = query_rows(db, arena,
                           "SELECT round, slot, leg, first, second, game, score FROM fixture"
                           " WHERE contest = ? ORDER BY round, slot, leg",
                           "l", id);
    Fixtures fixtures = {0};
    LIST_EACH (const Column *, each, rows) {
        const Column *row = *each;
        LIST_PUSH(arena, fixtures,
                  (Fixture){(int)row[0].number, (int)row[1].number, (int)row[2].number,
                            (int)row[3].number, (int)row[4].number, row[5].number,
                            (Score)column_choice(row[6], scores, COUNT_OF(scores))});
    }
    return fixtures;
}

Contest db_contest(Db *db, Arena *arena, int64_t id)
{
    const Column *row = query_row(db, arena,
                                  "SELECT name, kind, stage, owner, title, umpire, options, places,"
                                  " at_once, closes_at FROM contest WHERE id = ?",
                                  "l", id);
    if (!row)
        return (Contest){0};
    return (Contest){id,
                     row[0].text,
                     (ContestKind)column_choice(row[1], kinds, COUNT_OF(kinds)),
                     (ContestStage)column_choice(row[2], stages, COUNT_OF(stages)),
                     row[3].text,
                     row[4].text,
                     row[5].text,
                     row[6].text,
                     (int)row[7].number,
                     (int)row[8].number,
                     row[9].number,
                     entrants_of(db, arena, id),
                     fixtures_of(db, arena, id)};
}

Ids db_contests(Db *db, Arena *arena, bool those_over_too)
{
    return rows_ids(arena,
                    query_rows(db, arena,
                               "SELECT id FROM contest WHERE ? OR stage <> 'over' ORDER BY id DESC",
                               "i", those_over_too));
}

Ids db_contests_of(Db *db, Arena *arena, const char *address)
{
    return rows_ids(arena,
                    query_rows(db, arena,
                               "SELECT id FROM contest WHERE stage <> 'over' AND (owner = ?1 OR"
                               " id IN (SELECT contest FROM entrant WHERE address = ?1))",
                               "s", address));
}

int64_t db_add_contest(Db *db, const Contest *contest, const char *scenario, const char *map)
{
    return query_insert(
        db, "INSERT INTO contest VALUES (NULL, ?, ?, 'open', ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        "ssssssiilss", contest->name, kinds[contest->kind], contest->owner, contest->title,
        contest->umpire, contest->options, contest->places, contest->at_once, contest->closes_at,
        scenario, map);
}

const char *db_contest_scenario(Db *db, Arena *arena, int64_t id, const char **map)
{
    const Column *row =
        query_row(db, arena, "SELECT scenario, map FROM contest WHERE id = ?", "l", id);
    *map = row[1].text;
    return row[0].text;
}

void db_save_contest(Db *db, const Contest *contest)
{
    query_change(db, "UPDATE contest SET stage = ?1 WHERE id = ?2 AND stage <> ?1", "sl",
                 stages[contest->stage], contest->id);
    query_change(db, "DELETE FROM entrant WHERE contest = ?", "l", contest->id);
    LIST_EACH (Entrant, entrant, contest->entrants)
        query_change(db, "INSERT INTO entrant VALUES (?, ?, ?, ?, ?, ifnull(?, ''), ?, ?)",
                     "lissisll", contest->id, (int)(entrant - contest->entrants.items),
                     entrant->chair, entrant->address, entrant->withdrawn, entrant->told,
                     entrant->told_at, entrant->forfeited);
    db_want_chore(db, contest->stage == CONTEST_OPEN ? CHORE_FRONT : CHORE_RECORDS, 0,
                  WAKE_AT_ONCE);
}

void db_drop_contest(Db *db, int64_t id)
{
    query_change(db, "DELETE FROM contest WHERE id = ?", "l", id);
    db_drop_chore(db, CHORE_CONTEST, id);
    db_want_chore(db, CHORE_RECORDS, 0, WAKE_AT_ONCE);
}

void db_add_fixture(Db *db, int64_t contest, const Fixture *fixture)
{
    query_change(db, "INSERT INTO fixture VALUES (?, ?, ?, ?, ?, ?, ?, ?)", "liiiiils", contest,
                 fixture->round, fixture->slot, fixture->leg, fixture->first, fixture->second,
                 fixture->game, scores[fixture->score]);
}

int64_t db_league_of_game(Db *db, GameId game)
{
    return query_number(db, "SELECT contest FROM fixture WHERE game = ?", "l", game);
}

void db_score_fixture(Db *db, GameId game, Score score)
{
    query_change(db, "UPDATE fixture SET score = ? WHERE game = ?", "sl", scores[score], game);
    if (score == SCORE_PLAYING)
        query_change(db, "UPDATE entrant SET withdrawn = 0, forfeited = 0 WHERE forfeited = ?", "l",
                     game);
}

int db_league_games_of(Db *db, const char *address)
{
    return (int)query_number(
        db,
        "SELECT count(*) FROM entrant JOIN fixture USING (contest)"
        " WHERE address = ? AND score = 'playing' AND number IN (first, second)",
        "s", address);
}
