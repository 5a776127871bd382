#include "db/club/members.h"

#include "base/unicode.h"
#include "db/query.h"

#define SELECT_MEMBERS                                                                             \
    "SELECT id, address, standing, since, name, quiet, turns, late, missed, has_left, wish FROM "  \
    "member"

static const char *const standings[] = {"guest", "asking", "refused", "member", "left"};

const char *standing_name(Standing standing)
{
    return standings[standing];
}

static MemberRow member_in(const Column *row)
{
    return (MemberRow){row[0].number,
                       row[1].text,
                       (Standing)column_choice(row[2], standings, COUNT_OF(standings)),
                       row[3].number,
                       row[4].text,
                       row[5].number,
                       (int)row[6].number,
                       (int)row[7].number,
                       (int)row[8].number,
                       row[9].number,
                       row[10].text};
}

static MemberRows members_in(Arena *arena, Rows rows)
{
    MemberRows members = {0};
    LIST_EACH (const Column *, row, rows)
        LIST_PUSH(arena, members, member_in(*row));
    return members;
}

MemberRow db_member(Db *db, Arena *arena, const char *address)
{
    const Column *row = query_row(db, arena, SELECT_MEMBERS " WHERE address = ?", "s", address);
    return row ? member_in(row) : (MemberRow){.address = address};
}

MemberRow db_member_named(Db *db, Arena *arena, const char *name, int64_t id)
{
    const Column *row =
        query_row(db, arena, SELECT_MEMBERS " WHERE folded = ? OR (id = ? AND name IS NULL)", "sl",
                  unicode_fold(arena, name), id);
    return row ? member_in(row) : (MemberRow){0};
}

MemberRows db_members(Db *db, Arena *arena)
{
    return members_in(arena, query_rows(db, arena, SELECT_MEMBERS " ORDER BY id", ""));
}

MemberRows db_members_asking(Db *db, Arena *arena)
{
    return members_in(
        arena,
        query_rows(db, arena, SELECT_MEMBERS " WHERE standing = 'asking' ORDER BY since", ""));
}

/* The site shows names, and leaves out those who have left. */
static void mark_pages_of(Db *db, const char *address)
{
    query_change(db,
                 "INSERT INTO wanted SELECT 'page', game, 1 FROM player WHERE address = ?"
                 " UNION ALL SELECT 'records', 0, 1",
                 "s", address);
}

void db_save_member(Db *db, Arena *arena, const MemberRow *member)
{
    MemberRow was = db_member(db, arena, member->address);
    if (!str_eq(was.name, member->name) || was.has_left != member->has_left)
        mark_pages_of(db, member->address);
    query_change(
        db,
        "INSERT INTO member (address, standing, since, name, folded, quiet, has_left, wish)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8) ON CONFLICT (address) DO UPDATE"
        " SET standing = ?2, since = ?3, name = ?4, folded = ?5, quiet = ?6,"
        " has_left = ?7, wish = ?8",
        "sslssiis", member->address, standings[member->standing], member->since, member->name,
        member->name ? unicode_fold(arena, member->name) : NULL, member->quiet, member->has_left,
        member->wish);
}

void db_forget_requests(Db *db, int64_t before)
{
    query_change(db,
                 "UPDATE member SET standing = iif(has_left, 'left', 'guest'), wish = NULL"
                 " WHERE standing = 'asking' AND since < ?",
                 "l", before);
}

void db_move_member(Db *db, const char *from, const char *to)
{
    static const char *const steps[] = {
        "DELETE FROM member WHERE address = ?2",
        "UPDATE member SET address = ?2 WHERE address = ?1",
        "INSERT INTO member (address, standing, has_left) SELECT ?1, 'left', 1 WHERE ?1 <> ?2",
        "UPDATE placing SET address = ?2 WHERE address = ?1",
        "UPDATE entrant SET address = ?2 WHERE address = ?1",
        "UPDATE reserve SET address = ?2 WHERE address = ?1",
        "UPDATE contest SET owner = ?2 WHERE owner = ?1",
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        query_change(db, steps[i], "ss", from, to);
    mark_pages_of(db, to);
}

void db_count_turn(Db *db, const char *address, bool late, bool missed)
{
    query_change(db,
                 "UPDATE member SET turns = turns + 1, late = late + ?, missed = missed + ?"
                 " WHERE address = ?",
                 "iis", late, missed, address);
}
