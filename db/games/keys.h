/* Reply keys, and the drafts that wait behind one-time keys. */
#ifndef HERALD_DB_GAMES_KEYS_H
#define HERALD_DB_GAMES_KEYS_H

#include "db/games/games.h"

typedef enum { ROLE_PLAYER, ROLE_UMPIRE, ROLE_OBSERVER, ROLE_MEMBER } Role;

typedef struct {
    const char *token;
    Role role;
    GameId game;         /* 0 for a member */
    int64_t entry;       /* of a player's key, or a one-time key in a game; else 0 */
    int seat;            /* of a player; else -1 */
    const char *address; /* of an observer or member; else empty */
    bool one_time;
} KeyRow;

void db_add_key(Db *db, const KeyRow *key);
/* With a NULL token if there is none, or it is revoked. */
KeyRow db_key(Db *db, Arena *arena, const char *token);
bool db_key_was_issued(Db *db, const char *token);
/* The ordinary, unrevoked key that is like this one but for its token; or NULL. */
const char *db_key_like(Db *db, Arena *arena, const KeyRow *key);
/* Revokes the keys of that role, game, seat and address, whatever their entry. */
void db_revoke_keys(Db *db, const KeyRow *like);
/* Makes the keys of one entry, and the drafts behind them, good for another in its place. */
void db_move_keys(Db *db, GameId game, int64_t from, int64_t to);

typedef enum {
    DRAFT_MAIL,      /* `text` is orders and commands */
    DRAFT_ADDRESS,   /* `text` is the old address, and `sender` the new one that must confirm */
    DRAFT_CHALLENGE, /* `text` is JSON */
} DraftKind;

typedef struct {
    DraftKind kind;
    const char *sender;
    const char *text; /* NULL if there is no draft */
    int64_t made_at;
} DraftRow;

void db_add_draft(Db *db, const char *token, const DraftRow *draft);
DraftRow db_draft(Db *db, Arena *arena, const char *token);
void db_drop_draft(Db *db, const char *token);
/* The key of the newest draft of mail, other than an offer, that this address has sent since then
 * for that role, seat and entry; or NULL. */
const char *db_waiting_draft(Db *db, Arena *arena, const KeyRow *like, const char *sender,
                             int64_t since);
/* Those that he has made since then, and that are not yet answered. */
int64_t db_challenges_since(Db *db, const char *challenger, int64_t since);
/* Drops a seat's drafts of mail, which newer orders have outdated. */
void db_drop_drafts_of(Db *db, GameId game, int seat);
/* Makes a seat's keys of one entry those of another. */
void db_carry_keys(Db *db, GameId game, int seat, int64_t from, int64_t to);

#endif
