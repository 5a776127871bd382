#include "daemon/play/trouble.h"

#include "daemon/game/clock.h"
#include "daemon/letters/post.h"
#include "daemon/letters/reply_keys.h"
#include "daemon/mail/read.h"
#include "db/club/chores.h"
#include "db/mail/mail_in.h"

enum { HOLD_FOR_MAIL = 3 * DAY };

void trouble_set_aside(const Office *office, int64_t mail, GameId id, const char *why)
{
    Office job = office_job(office);
    Config plain = *office->config;
    plain.home = NULL;
    job.config = &plain;
    db_begin(job.db);
    Game *game = id ? game_load_bare(&job, id) : NULL;
    Json *values = json_pack(job.arena, "mail:l reason:s", mail, why);
    bool keyed = false;
    if (mail) {
        MailHeaders headers = mail_read_headers(job.arena, db_mail(job.db, job.arena, mail).raw);
        keyed = key_find(&job, &headers, NULL).token;
        db_set_mail_aside(job.db, mail, id, why);
        json_add(job.arena, values, "who:s", headers.from);
    }
    if (game) {
        ClockRow *clock = &game->row.clock;
        if (!clock->stopped && clock->due_at && (keyed || !mail))
            clock_stop(game, STOPPED_BY_TROUBLE, mail ? job.now + HOLD_FOR_MAIL : 0);
        game->row.trouble = mail ? game->row.trouble : why;
        game_wake(game);
    }
    /* Its campaign may be holding a report back for the result. */
    if (game && game->link.campaign)
        game_wake(game_load_bare(&job, game->link.campaign));
    post_to_keeper(&job, game, "office/notices:set_aside", values, NULL);
    db_commit(job.db);
    office_end_job(&job);
}

int64_t trouble_retry_all(const Office *office)
{
    GameIds ids = db_games_set_aside(office->db, office->arena);
    LIST_EACH (GameId, id, ids) {
        Game *game = game_load_bare(office, *id);
        game->row.trouble = NULL;
        game_wake(game);
    }
    db_retry_chores(office->db);
    return (int64_t)ids.count + db_retry_mail(office->db, 0);
}
