#include "office/batch.h"

#include "office/clock.h"
#include "office/fetching.h"
#include "office/health.h"
#include "office/sending.h"
#include "office/worker.h"
#include "os/file.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

/* The worker inherits it, so a worker that outlives a killed run still keeps others out. */
static int take_lock(const Office *office)
{
    const char *path = path_join(office->arena, office->config->home, "herald.lock");
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0)
        return lock;
    if (errno != EWOULDBLOCK)
        failure_set(office->failure, FAILURE_TEMPORARY, "%s: %s", path, strerror(errno));
    if (lock >= 0)
        close(lock);
    return -1;
}

static void run_stages(Office *office)
{
    Arena *arena = office->arena;
    Failure stages[] = {{.arena = arena}, {.arena = arena}, {.arena = arena}};
    bool fetched = fetching_run(office, &stages[0]);
    int64_t failing_since = health_note(office, "inbox", failed(&stages[0]) ? &stages[0] : NULL);
    if (fetched) {
        db_begin(office->db);
        clock_note_fetch(office, failing_since);
        db_commit(office->db);
    }
    bool worked = worker_run(office, fetched ? office->now : 0, &stages[1]);
    if (office->db)
        sending_run(office, worked ? WORK_DONE : WORK_CUT_SHORT, &stages[2]);
    failure_locate(&stages[0], "inbox");
    failure_locate(&stages[2], "outbox");
    Strings messages = {0};
    for (size_t i = 0; i < COUNT_OF(stages); i++)
        if (failed(&stages[i]))
            LIST_PUSH(arena, messages, stages[i].message);
    if (messages.count)
        failure_set(office->failure, FAILURE_TEMPORARY, "%s",
                    str_join(arena, messages, "\nherald: "));
}

void batch_run(Arena *arena, const char *home, Failure *failure)
{
    Office office;
    if (!office_open(&office, arena, home, failure))
        return;
    int lock = take_lock(&office);
    if (lock >= 0)
        run_stages(&office);
    office_close(&office);
    if (lock >= 0)
        close(lock);
}
