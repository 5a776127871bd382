#include "office/sending.h"

#include "mail/outbox.h"
#include "office/bounces.h"
#include "office/clock.h"
#include "office/health.h"
#include "office/post.h"

enum {
    LONGEST_BACK_OFF = 4 * HOUR,
    LONGEST_PAUSE = HOUR,
    /* A worker that is killed at every run must not stop the mail. */
    LONGEST_WAIT_FOR_WORKER = 10 * MINUTE,
    TELL_AFTER_ATTEMPTS = 12,
};

static bool is_within_rate(const Office *job)
{
    const Config *config = job->config;
    return (!config->per_minute ||
            db_sent_since(job->db, job->now - MINUTE) < config->per_minute) &&
           (!config->per_day || db_sent_since(job->db, job->now - DAY) < config->per_day);
}

/* Its id is 0 if none may go now. */
static MailOutRow next_to_send(const Office *job, Work work)
{
    MailOutRow mail = db_next_to_send(job->db, job->arena, job->now);
    if (!mail.id || !is_within_rate(job))
        return (MailOutRow){0};
    bool waits = job->now - mail.queued_at < LONGEST_WAIT_FOR_WORKER &&
                 (work == WORK_CUT_SHORT || db_finishing_plan(job->db, job->arena, mail.id));
    return waits ? (MailOutRow){0} : mail;
}

static void note_sent(const Office *job, const MailOutRow *mail)
{
    db_mark_sent(job->db, mail->id, job->now);
    /* A game that cannot be loaded has no clock to mind, and must not undo the mark. */
    Office quiet = office_quiet(job);
    Game *game = clock_minds_delay(mail, job->now) ? game_load(&quiet, mail->game) : NULL;
    if (!game)
        return;
    clock_allow_for_delay(game, mail);
    game_wake(game);
}

static void note_deferred(const Office *job, const MailOutRow *mail, const char *why)
{
    int64_t wait = mail->attempts < 8 ? (int64_t)MINUTE << mail->attempts : LONGEST_BACK_OFF;
    db_mark_deferred(job->db, mail->id, job->now + wait, why);
    if (mail->attempts + 1 == TELL_AFTER_ATTEMPTS && mail->purpose == PURPOSE_REPORT)
        post_to_keeper(job, game_load_bare(job, mail->game), "office/notices:stuck",
                       json_pack(job->arena, "who:s reason:s", mail->recipient, why),
                       mail->recipient);
}

static SendResult send_one(const Office *job, Outbox *outbox, const MailOutRow *mail,
                           Failure *failure)
{
    Failure own = {.arena = job->arena};
    SendResult result = outbox_send(outbox, job->config->address, mail->recipient,
                                    db_queued_bytes(job->db, job->arena, mail->id), &own);
    /* If a power cut undoes the mark that it was sent, it is only sent again. */
    db_share_syncs(job->db, result == SEND_DONE);
    db_begin(job->db);
    if (result == SEND_DONE) {
        note_sent(job, mail);
    } else if (result == SEND_REFUSED) {
        db_mark_refused(job->db, mail->id, own.message);
        bounces_mark(job, mail->recipient, own.message);
    } else if (result == SEND_DEFERRED) {
        note_deferred(job, mail, own.message);
    } else {
        db_mark_halted(job->db, mail->id, own.message);
    }
    db_commit(job->db);
    if (result == SEND_HALTED)
        *failure = (Failure){.arena = failure->arena};
    if (result == SEND_HALTED || result == SEND_DEFERRED)
        failure_set(failure, FAILURE_TEMPORARY, "%s", own.message);
    return result;
}

/* False if no mail can go. */
static bool send_due(const Office *office, Work work, Failure *failure)
{
    Outbox *outbox = outbox_open(office->arena, &office->config->outbox, failure);
    bool working = outbox != NULL;
    for (bool more = working; more;) {
        Office job = office_job(office);
        MailOutRow mail = next_to_send(&job, work);
        more = mail.id != 0;
        if (more)
            more = working = send_one(&job, outbox, &mail, failure) != SEND_HALTED;
        office_end_job(&job);
    }
    if (outbox)
        outbox_close(outbox);
    return working;
}

bool sending_run(const Office *office, Work work, Failure *failure)
{
    Office job = *office;
    job.now = time_now();
    if (!next_to_send(&job, work).id)
        return true;
    int64_t paused_until = db_home_value(job.db, "outbox_paused_until");
    if (job.now < paused_until && paused_until - job.now <= LONGEST_PAUSE)
        return FAIL(
            failure, FAILURE_TEMPORARY,
            "sending failed before, and waits until %s; 'herald queue --retry' ends the wait",
            time_iso(job.arena, paused_until));
    /* No mail may tell of a turn, or bear a key, that a power cut could undo. */
    db_sync(job.db);
    bool working = send_due(&job, work, failure);
    db_sync(job.db);
    int64_t since = health_note(&job, "outbox", working ? NULL : failure);
    int64_t pause = since && !working ? (job.now - since) / 4 : 0;
    db_set_home_value(job.db, "outbox_paused_until",
                      pause ? job.now + (pause < LONGEST_PAUSE ? pause : LONGEST_PAUSE) : 0);
    if (failed(failure))
        failure->kind = FAILURE_TEMPORARY;
    return !failed(failure);
}

void sending_unpause(const Office *office)
{
    db_set_home_value(office->db, "outbox_paused_until", 0);
}
