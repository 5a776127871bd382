#include "office/worker.h"

#include "db/mail_in.h"
#include "db/mail_out.h"
#include "office/advance.h"
#include "office/finishing.h"
#include "office/intake.h"
#include "office/trouble.h"

#include <errno.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <sysexits.h>
#include <unistd.h>

/* One of: an incoming mail, with its game once that is known; a game; an outgoing mail to finish.
 */
typedef struct {
    int64_t mail;
    GameId game;
    int64_t outgoing;
    Easel *easel; /* for that */
} Job;

/* What the worker is at, in memory that its parent shares. It is all 0 between jobs. */
typedef volatile Job Progress;

static void give_up(const Office *office, Job job, const char *why)
{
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

static void do_job(const Office *office, Progress *progress, Job job, int64_t read_until)
{
    Office own = office_job(office);
    begin_job(&own, progress, job);
    if (job.mail)
        intake_mail(&own, job.mail, &progress->game);
    else if (job.game)
        advance_game(&own, job.game, read_until);
    else
        finishing_run(&own, job.outgoing, job.easel);
    /* Its game comes next, while the position is on this job's shelf. */
    if (job.mail && !failed(own.failure) && db_game_is_awake(own.db, progress->game)) {
        begin_job(&own, progress, (Job){.game = progress->game});
        advance_game(&own, progress->game, 0);
    }
    alarm(0);
    job = *progress;
    *progress = (Job){0};
    if (failed(own.failure))
        give_up(office, job, own.failure->message);
    office_end_job(&own);
}

/* What waits for no clock comes first, so that each mail meets its game as the last one left it. */
static void catch_up(const Office *office, Progress *progress)
{
    for (bool more = true; more;) {
        Arena *scratch = arena_new();
        GameIds ready = db_games_awake(office->db, scratch, WAKE_AT_ONCE);
        LIST_EACH (GameId, game, ready)
            do_job(office, progress, (Job){.game = *game}, 0);
        int64_t mail = ready.count ? 0 : db_next_mail(office->db);
        if (mail)
            do_job(office, progress, (Job){.mail = mail}, 0);
        more = mail || ready.count;
        arena_free(scratch);
    }
}

/* Left to the kernel, a job that ate all memory would be killed as if from outside, and so be
 * first in line again at every run. */
static void limit_memory(void)
{
#ifndef __SANITIZE_ADDRESS__
    const rlim_t most = (rlim_t)512 * 1024 * 1024;
    struct rlimit limit;
    if (getrlimit(RLIMIT_DATA, &limit) == 0 && limit.rlim_cur > most)
        setrlimit(RLIMIT_DATA, &(struct rlimit){most, limit.rlim_max});
#endif
}

/* Each job frees its arena, and the next would have the kernel map and zero it all again. */
static void keep_freed_memory(void)
{
#ifdef M_TRIM_THRESHOLD
    mallopt(M_TRIM_THRESHOLD, 16 * 1024 * 1024);
    mallopt(M_MMAP_THRESHOLD, 8 * 1024 * 1024);
#endif
}

static _Noreturn void work(Office *office, Progress *progress, int64_t read_until)
{
    out_of_memory_code = EX_OSERR;
    limit_memory();
    keep_freed_memory();
    signal(SIGALRM, SIG_DFL);
    if (!office_reopen(office))
        exit(EX_TEMPFAIL);
    /* What a power cut undoes here is done again from the stored mail, and none of it is sent
     * before a sync. */
    db_share_syncs(office->db, true);
    catch_up(office, progress);
    GameIds due = db_games_awake(office->db, office->arena, read_until);
    LIST_EACH (GameId, game, due) {
        /* `herald deliver` may have brought more. */
        if (db_next_mail(office->db))
            catch_up(office, progress);
        do_job(office, progress, (Job){.game = *game}, read_until);
    }
    /* A turn may have opened a campaign's battles, or ended one. */
    catch_up(office, progress);
    Easel easel = {0};
    for (int64_t id; (id = db_next_unfinished(office->db));)
        do_job(office, progress, (Job){.outgoing = id, .easel = &easel}, 0);
    arena_free(easel.arena);
    office_close(office);
    exit(EX_OK);
}

/* What the job did wrong, or NULL if it is not to blame. */
static const char *blame(const Office *office, int status)
{
    if (WIFEXITED(status))
        return WEXITSTATUS(status) == EX_TEMPFAIL ? NULL
               : WEXITSTATUS(status) == EX_OSERR  ? "it ran out of memory"
                                                  : "it crashed";
    int number = WTERMSIG(status);
    if (number == SIGALRM)
        return str_printf(office->arena, "it took longer than job_timeout, %d seconds",
                          office->config->job_timeout);
    bool own = number == SIGSEGV || number == SIGABRT || number == SIGBUS || number == SIGFPE ||
               number == SIGILL || number == SIGTRAP;
    return own ? str_printf(office->arena, "it crashed (%s)", strsignal(number)) : NULL;
}

static bool run_once(Office *office, Progress *progress, int64_t read_until, int *status,
                     Failure *failure)
{
    office_close(office);
    fflush(NULL);
    *progress = (Job){0};
    pid_t worker = fork();
    if (worker == 0)
        work(office, progress, read_until);
    if (worker < 0)
        failure_set(failure, FAILURE_TEMPORARY, "no worker could be started: %s", strerror(errno));
    while (worker > 0 && waitpid(worker, status, 0) < 0 && errno == EINTR)
        continue;
    return office_reopen(office) && worker > 0;
}

bool worker_run(Office *office, int64_t read_until, Failure *failure)
{
    if (!db_next_mail(office->db) && !db_next_unfinished(office->db) &&
        !db_games_awake(office->db, office->arena, read_until ? read_until : WAKE_AT_ONCE).count)
        return true;
    void *shared =
        mmap(NULL, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        out_of_memory();
    Progress *progress = shared;
    /* A parent that ignored it would leave nothing to wait for. */
    signal(SIGCHLD, SIG_DFL);
    int status = 0;
    while (run_once(office, progress, read_until, &status, failure) && status != 0) {
        const char *fault =
            progress->mail || progress->game || progress->outgoing ? blame(office, status) : NULL;
        if (!fault) {
            failure_set(failure, FAILURE_TEMPORARY,
                        "the worker was stopped%s; the next run goes on from there",
                        WIFSIGNALED(status)
                            ? str_printf(office->arena, " (%s)", strsignal(WTERMSIG(status)))
                            : "");
            break;
        }
        give_up(office, *progress, fault);
    }
    munmap(shared, sizeof(Progress));
    return !failed(failure) && office->db;
}
