#include "daemon/run/worker.h"

#include "daemon/run/agenda.h"

#include <errno.h>
#include <malloc.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <sysexits.h>
#include <unistd.h>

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

/* The two take turns, each waiting for the other's byte. This is -1 once the other has gone. */
static int hear(int line)
{
    unsigned char byte = 0;
    ssize_t size;
    while ((size = read(line, &byte, 1)) < 0 && errno == EINTR)
        continue;
    return size == 1 ? byte : -1;
}

static void say(int line, unsigned char byte)
{
    while (write(line, &byte, 1) < 0 && errno == EINTR)
        continue;
}

static bool ask_to_send(void *context, Readiness readiness)
{
    const int *line = context;
    say(*line, (unsigned char)readiness);
    return hear(*line) > 0;
}

static _Noreturn void work(Office *office, Progress *progress, int64_t read_until, int line)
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
    agenda_work(office, read_until, progress, ask_to_send, &line);
    office_close(office);
    exit(EX_OK);
}

static void send_when_asked(Office *office, Sending *sending, int line)
{
    for (int readiness; (readiness = hear(line)) >= 0;)
        say(line, (office->db || office_reopen(office)) &&
                      sending_flush(sending, office, (Readiness)readiness));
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

typedef struct {
    int64_t read_until;
    Sending *sending;
    Progress *progress;
    int status; /* with which the last worker ended */
} Shift;

static bool run_once(Office *office, Shift *shift, Failure *failure)
{
    int line[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, line) != 0)
        return FAIL(failure, FAILURE_TEMPORARY, "no worker could be started: %s", strerror(errno));
    sending_hang_up(shift->sending);
    office_close(office);
    fflush(NULL);
    *shift->progress = (Job){0};
    pid_t worker = fork();
    if (worker < 0)
        failure_set(failure, FAILURE_TEMPORARY, "no worker could be started: %s", strerror(errno));
    close(line[worker != 0]);
    if (worker == 0)
        work(office, shift->progress, shift->read_until, line[1]);
    send_when_asked(office, shift->sending, line[0]);
    close(line[0]);
    while (worker > 0 && waitpid(worker, &shift->status, 0) < 0 && errno == EINTR)
        continue;
    /* Opening it afresh syncs whatever a killed worker left in the log. */
    office_close(office);
    return office_reopen(office) && worker > 0;
}

bool worker_run(Office *office, int64_t read_until, Sending *sending, Failure *failure)
{
    if (agenda_is_empty(office, read_until))
        return true;
    void *shared =
        mmap(NULL, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED)
        out_of_memory();
    Progress *progress = shared;
    /* A parent that ignored it would leave nothing to wait for. */
    signal(SIGCHLD, SIG_DFL);
    Shift shift = {read_until, sending, progress};
    while (run_once(office, &shift, failure) && shift.status != 0) {
        int status = shift.status;
        const char *fault = progress->mail || progress->game || progress->outgoing ||
                                    progress->trial || progress->chore.asked
                                ? blame(office, status)
                                : NULL;
        if (!fault) {
            failure_set(failure, FAILURE_TEMPORARY,
                        "the worker was stopped%s; the next run goes on from there",
                        WIFSIGNALED(status)
                            ? str_printf(office->arena, " (%s)", strsignal(WTERMSIG(status)))
                            : "");
            break;
        }
        agenda_give_up(office, *progress, fault);
    }
    munmap(shared, sizeof(Progress));
    return !failed(failure) && office->db;
}
