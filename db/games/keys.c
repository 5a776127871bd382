#include "db/games/keys.h"

#include "db/query.h"

static const char *const roles[] = {"player", "umpire", "observer", "member"};
static const char *const draft_kinds[] = {"mail", "address", "challenge"};

void db_add_key(Db *db, const KeyRow *key)
{
    query_change(
        db,
        "INSERT INTO reply_key (token, role, game, entry, seat, address, one_time, revoked)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, 0)",
        "ssnnisi", key->token, roles[key->role], key->game, key->entry, key->seat, key->address,
        key->one_time);
}

KeyRow db_key(Db *db, Arena *arena, const char *token)
{
    const Column *row = query_row(db, arena,
                                  "SELECT token, role, game, entry, seat, address, one_time"
                                  " FROM reply_key WHERE token = ? AND NOT revoked",
                                  "s", token);
    if (!row)
        return (KeyRow){0};
    return (KeyRow){row[0].text,        (Role)column_choice(row[1], roles, COUNT_OF(roles)),
                    row[2].number,      row[3].number,
                    (int)row[4].number, row[5].text,
                    row[6].number};
}

bool db_key_was_issued(Db *db, const char *token)
{
    return query_number(db, "SELECT 1 FROM reply_key WHERE token = ?", "s", token);
}

const char *db_key_like(Db *db, Arena *arena, const KeyRow *key)
{
    const Column *row =
        query_row(db, arena,
                  "SELECT token FROM reply_key WHERE game IS ? AND seat = ?"
                  " AND entry IS ? AND address = ? AND role = ?"
                  " AND NOT one_time AND NOT revoked",
                  "ninss", key->game, key->seat, key->entry, key->address, roles[key->role]);
    return row ? row[0].text : NULL;
}

void db_revoke_keys(Db *db, const KeyRow *like)
{
    query_change(db,
                 "UPDATE reply_key SET revoked = 1"
                 " WHERE game IS ? AND seat = ? AND address = ? AND role = ? AND NOT revoked",
                 "niss", like->game, like->seat, like->address, roles[like->role]);
}

void db_move_keys(Db *db, GameId game, int64_t from, int64_t to)
{
    query_change(db, "UPDATE reply_key SET entry = ? WHERE game = ? AND entry = ?", "lll", to, game,
                 from);
}

void db_add_draft(Db *db, const char *token, const DraftRow *draft)
{
    query_change(
        db, "INSERT INTO draft (token, kind, sender, text, made_at) VALUES (?, ?, ?, ?, ?)",
        "ssssl", token, draft_kinds[draft->kind], draft->sender, draft->text, draft->made_at);
}

DraftRow db_draft(Db *db, Arena *arena, const char *token)
{
    const Column *row = query_row(
        db, arena, "SELECT kind, sender, text, made_at FROM draft WHERE token = ?", "s", token);
    if (!row)
        return (DraftRow){0};
    return (DraftRow){(DraftKind)column_choice(row[0], draft_kinds, COUNT_OF(draft_kinds)),
                      row[1].text, row[2].text, row[3].number};
}

void db_drop_draft(Db *db, const char *token)
{
    query_change(db, "DELETE FROM draft WHERE token = ?", "s", token);
}

const char *db_waiting_draft(Db *db, Arena *arena, const KeyRow *like, const char *sender,
                             int64_t since)
{
    const Column *row = query_row(
        db, arena,
        "SELECT token FROM reply_key JOIN draft USING (token)"
        " WHERE game = ? AND seat = ? AND entry = ? AND role = ? AND sender = ? AND made_at > ?"
        " AND NOT revoked AND iif(kind = 'mail', json_extract(text, '$.offer') IS NOT 1, 0)"
        " ORDER BY draft.rowid DESC",
        "lilssl", like->game, like->seat, like->entry, roles[like->role], sender, since);
    return row ? row[0].text : NULL;
}

int64_t db_challenges_since(Db *db, const char *challenger, int64_t since)
{
    return query_number(db,
                        "SELECT count(*) FROM draft WHERE made_at > ?"
                        " AND iif(kind = 'challenge', text ->> 'challenger', NULL) = ?",
                        "ls", since, challenger);
}

void db_drop_drafts_of(Db *db, GameId game, int seat)
{
    query_change(db,
                 "DELETE FROM draft WHERE kind = 'mail' AND token IN"
                 " (SELECT token FROM reply_key WHERE game = ? AND seat = ? AND one_time)",
                 "li", game, seat);
}

void db_carry_keys(Db *db, GameId game, int seat, int64_t from, int64_t to)
{
    query_change(db, "UPDATE reply_key SET entry = ? WHERE game = ? AND seat = ? AND entry = ?",
                 "llil", to, game, seat, from);
}
