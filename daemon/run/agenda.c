#include "daemon/run/agenda.h"

#include "base/os/calendar.h"
#include "daemon/club/chores.h"
#include "daemon/intake/intake.h"
#include "daemon/letters/attachments.h"
#include "daemon/play/practice/trials.h"
#include "daemon/play/trouble.h"
#include "daemon/run/advance.h"
#include "db/club/scenarios.h"
#include "db/mail/mail_in.h"

#include <stdio.h>
#include <unistd.h>

/* Effort is counted in mails read, and not timed, so that a run's steps are always the same. */
enum { PICTURE_EFFORT = 2, BETWEEN_ANSWERS = 20, SLOW = 200 };
enum { MOST_PAGES_A_RUN = 40 };

typedef struct {
    const Office *office;
    Progress *progress;
    Dispatch *dispatch; /* NULL once it has said that no more can go */
    void *context;
    Easel easel;
    int effort; /* since all that could go went */
} Agenda;

/* While the inbox cannot be read, nobody's time to answer runs out. */
static int64_t chores_due_by(int64_t read_until)
{
    return read_until ? read_until : CHORE_LATEST_AT_ONCE;
}

bool agenda_is_empty(const Office *office, int64_t read_until)
{
    Db *db = office->db;
    return !db_next_mail(db) && !db_next_to_picture(db, READY_ALL) && !db_next_to_chronicle(db) &&
           !db_next_trial(db) && !db_has_chores(db, chores_due_by(read_until)) &&
           !db_games_awake(db, office->arena, read_until ? read_until : WAKE_AT_ONCE).count;
}

void agenda_give_up(const Office *office, Job job, const char *why)
{
    if (job.chore.asked) {
        chore_give_up(office, job.chore, why);
        return;
    }
    if (job.trial) {
        fprintf(stderr, "herald: the computer could not play a member's scenario: %s\n", why);
        trial_give_up(office, job.trial);
        return;
    }
    if (!job.outgoing) {
        trouble_set_aside(office, job.mail, job.game, why);
        return;
    }
    fprintf(stderr, "herald: mail %lld goes without its picture or chronicle: %s\n",
            (long long)job.outgoing, why);
    db_finish_outgoing(office->db, job.outgoing, (Bytes){0});
}

static void begin_job(Office *own, Progress *progress, Job job)
{
    *progress = job;
    own->now = time_now();
    alarm((unsigned)own->config->job_timeout);
}

static void do_job(Agenda *agenda, Job job, int64_t read_until)
{
    Office own = office_job(agenda->office);
    Progress *progress = agenda->progress;
    bool slow = false;
    begin_job(&own, progress, job);
    if (job.mail)
        slow = intake_mail(&own, job.mail, &progress->game);
    else if (job.game)
        slow = advance_game(&own, job.game, read_until);
    else if (job.chore.asked)
        chore_do(&own, job.chore);
    else if (job.trial)
        trial_sit(&own, job.trial);
    else
        attachments_add(&own, job.outgoing, &agenda->easel);
    /* Its game comes next, while the position is in this job's cache. */
    if (job.mail && !failed(own.failure) && db_game_is_awake(own.db, progress->game)) {
        begin_job(&own, progress, (Job){.game = progress->game});
        slow |= advance_game(&own, progress->game, 0);
    }
    alarm(0);
    agenda->effort += slow ? SLOW : job.outgoing ? PICTURE_EFFORT : 1;
    job = *progress;
    *progress = (Job){0};
    if (failed(own.failure))
        agenda_give_up(agenda->office, job, own.failure->message);
    office_end_job(&own);
}

static void send_ready(Agenda *agenda, Readiness readiness)
{
    Office job = office_job(agenda->office);
    bool any = agenda->dispatch && db_next_to_send(job.db, job.arena, job.now, readiness).id;
    office_end_job(&job);
    if (any && !agenda->dispatch(agenda->context, readiness))
        agenda->dispatch = NULL;
    if (readiness == READY_SETTLED)
        agenda->effort = 0;
}

static void draw_pictures(Agenda *agenda, Readiness readiness)
{
    for (int64_t id; (id = db_next_to_picture(agenda->office->db, readiness));) {
        if (agenda->effort >= BETWEEN_ANSWERS)
            send_ready(agenda, READY_SETTLED);
        do_job(agenda, (Job){.outgoing = id}, 0);
    }
}

static void clear_desk(Agenda *agenda)
{
    draw_pictures(agenda, READY_SETTLED);
    send_ready(agenda, READY_SETTLED);
}

/* A receipt waits a little longer than other answers, since the next mail may end the turn. */
static void read_mail(Agenda *agenda)
{
    for (int64_t mail; (mail = db_next_mail(agenda->office->db));) {
        if (agenda->effort >= SLOW)
            clear_desk(agenda);
        else if (agenda->effort && agenda->effort % BETWEEN_ANSWERS == 0)
            send_ready(agenda, READY_ANSWERS);
        do_job(agenda, (Job){.mail = mail}, 0);
    }
}

/* Returns whether any game was awake by then. */
static bool advance_games(Agenda *agenda, int64_t awake_by, int64_t read_until)
{
    Arena *scratch = arena_new();
    GameIds games = db_games_awake(agenda->office->db, scratch, awake_by);
    LIST_EACH (GameId, game, games) {
        /* `herald deliver` may have brought more. */
        read_mail(agenda);
        clear_desk(agenda);
        do_job(agenda, (Job){.game = *game}, read_until);
    }
    arena_free(scratch);
    return games.count > 0;
}

static void catch_up(Agenda *agenda)
{
    do
        read_mail(agenda);
    while (advance_games(agenda, WAKE_AT_ONCE, 0));
}

/* Returns whether there was one. */
static bool do_chore(Agenda *agenda, ChoreKind first, ChoreKind last, int64_t read_until)
{
    Chore chore = db_next_chore(agenda->office->db, first, last, chores_due_by(read_until));
    if (chore.asked)
        do_job(agenda, (Job){.chore = chore}, 0);
    return chore.asked;
}

static void tend_site(Agenda *agenda, int64_t read_until)
{
    if (!db_has_chores(agenda->office->db, chores_due_by(read_until)))
        return;
    send_ready(agenda, READY_ALL);
    for (int pages = 0; pages < MOST_PAGES_A_RUN; pages++)
        if (!do_chore(agenda, CHORE_SWEEP, CHORE_PAGE, read_until))
            break;
    do_chore(agenda, CHORE_RECORDS, CHORE_RECORDS, read_until);
    do_chore(agenda, CHORE_FRONT, CHORE_FRONT, read_until);
}

void agenda_work(const Office *office, int64_t read_until, Progress *progress, Dispatch *dispatch,
                 void *context)
{
    Agenda agenda = {office, progress, dispatch, context};
    /* A run may have been killed between a mail and its game. */
    GameId last = db_game_of_mail_before(office->db, db_next_mail(office->db));
    if (db_game_is_awake(office->db, last))
        do_job(&agenda, (Job){.game = last}, 0);
    catch_up(&agenda);
    advance_games(&agenda, read_until, read_until);
    for (int64_t slow = 1; slow;) {
        /* A turn may have opened a campaign's battles, or ended one. */
        do
            catch_up(&agenda);
        while (do_chore(&agenda, CHORE_RESULT, CHORE_DIGEST, read_until));
        draw_pictures(&agenda, READY_ALL);
        if (agenda.effort >= BETWEEN_ANSWERS && db_next_to_chronicle(office->db))
            send_ready(&agenda, READY_SETTLED);
        if ((slow = db_next_to_chronicle(office->db))) {
            do_job(&agenda, (Job){.outgoing = slow}, 0);
            agenda.effort += SLOW;
        }
    }
    tend_site(&agenda, read_until);
    int64_t trial = db_next_trial(office->db);
    if (trial) {
        send_ready(&agenda, READY_ALL);
        do_job(&agenda, (Job){.trial = trial}, 0);
    }
    easel_free(&agenda.easel);
}
