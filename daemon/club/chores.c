#include "daemon/club/chores.h"

#include "daemon/club/contests/entering.h"
#include "daemon/club/contests/league.h"
#include "daemon/club/digest.h"
#include "daemon/club/record/results.h"
#include "daemon/club/reserves.h"
#include "daemon/club/site/site.h"
#include "daemon/letters/post.h"

enum { TRIED_AGAIN_AFTER = HOUR };

void chores_note_settings(const Office *office)
{
    site_note_settings(office);
    digest_note_time(office);
}

static void fill_seats(const Office *office, GameId id)
{
    Game *game = game_load(office, id);
    if (game && league_forfeit(game))
        game_wake(game);
    else if (game && !db_league_of_game(office->db, id))
        reserves_offer(game);
}

void chore_do(const Office *office, Chore chore)
{
    if (chore.kind >= CHORE_SWEEP) {
        site_do_chore(office, chore);
        return;
    }
    db_begin(office->db);
    /* It may have been done, or its game deleted, since it was picked. */
    bool waits = db_drop_chore(office->db, chore.kind, chore.subject);
    if (waits && chore.kind == CHORE_RESULT)
        results_note(office, chore.subject);
    else if (waits && chore.kind == CHORE_SEATS)
        fill_seats(office, chore.subject);
    else if (waits && chore.kind == CHORE_CONTEST)
        entering_tend(office, chore.subject);
    else if (waits)
        digest_send(office);
    office_settle(office);
}

/* One fault may stop many chores, so the host hears of them at most daily. */
void chore_give_up(const Office *office, Chore chore, const char *why)
{
    Office job = office_job(office);
    Config plain = *office->config;
    plain.home = NULL;
    job.config = &plain;
    db_begin(job.db);
    if (db_fail_chore(job.db, chore, job.now + TRIED_AGAIN_AFTER) &&
        job.now - db_home_value(job.db, "chore_failed_at") >= DAY) {
        db_set_home_value(job.db, "chore_failed_at", job.now);
        post_to_keeper(&job, NULL, "office/club:chore_failed",
                       json_pack(job.arena, "of_site:b reason:s", chore.kind >= CHORE_SWEEP, why),
                       NULL);
    }
    db_commit(job.db);
    office_end_job(&job);
}
