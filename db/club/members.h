/* The club's roll: everyone who has played or asked to join, with his name and record. */
#ifndef HERALD_DB_CLUB_MEMBERS_H
#define HERALD_DB_CLUB_MEMBERS_H

#include "db/db.h"

typedef enum {
    STANDING_GUEST,
    STANDING_ASKING,
    STANDING_REFUSED,
    STANDING_MEMBER,
    STANDING_LEFT
} Standing;

typedef struct {
    int64_t id; /* 0 for someone who is not on the roll */
    const char *address;
    Standing standing;
    int64_t since;
    const char *name; /* or NULL */
    bool quiet;
    int turns, late, missed;
    bool has_left;
    const char *wish; /* or NULL */
} MemberRow;

typedef LIST(MemberRow) MemberRows;

const char *standing_name(Standing standing);

MemberRow db_member(Db *db, Arena *arena, const char *address);
/* By his name in any case and with any accents, or else by his id. */
MemberRow db_member_named(Db *db, Arena *arena, const char *name, int64_t id);
/* The whole roll, in the order of first appearance. */
MemberRows db_members(Db *db, Arena *arena);
/* Those who wait to be admitted, the longest first. */
MemberRows db_members_asking(Db *db, Arena *arena);
/* Puts him on the roll if he is not, and stores all but his turns. */
void db_save_member(Db *db, Arena *arena, const MemberRow *member);
/* Those who asked before then no longer wait. */
void db_forget_requests(Db *db, int64_t before);
/* Gives all that the club knows of one address to another, whose own row is lost. */
void db_move_member(Db *db, const char *from, const char *to);
void db_count_turn(Db *db, const char *address, bool late, bool missed);

#endif
