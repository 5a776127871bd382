#include "daemon/play/moving.h"

#include "base/digest.h"
#include "daemon/home/members.h"
#include "daemon/letters/post.h"
#include "daemon/play/publish.h"
#include "db/upkeep.h"

static void close_one(const Office *office, GameId id, const char *address)
{
    Game *game = game_load_bare(office, id);
    game->row.moved_to = address;
    publish_cancel_unsent(game);
    game_save(game);
}

void moving_close(const Office *office, GameId id, const char *address)
{
    LIST_EACH (BattleRow, battle, db_battles_of(office->db, office->arena, id))
        close_one(office, battle->game, address);
    close_one(office, id, address);
    const Game *game = game_load_bare(office, id);
    if (!game->row.finished)
        post_to_all(game, game_readers(game), "office/notices:moved",
                    json_pack(office->arena, "moved_to:s", address));
}

void moving_note_address(const Office *office)
{
    Db *db = office->db;
    int64_t now = digest_number(office->config->address);
    if (db_home_value(db, "address") == now)
        return;
    db_begin(db);
    int64_t before = db_home_value(db, "address");
    db_set_home_value(db, "address", now);
    if (before && before != now) {
        db_flag_readdressed(db);
        LIST_EACH (const char *, member, members_all(office))
            post_to_person(office, *member, "office/notices:new_address", NULL);
    }
    office_settle(office);
}

void moving_announce(Game *game)
{
    game->row.readdressed = false;
    publish_after_move(game);
}
