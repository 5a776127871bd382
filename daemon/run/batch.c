#include "daemon/run/batch.h"

#include "daemon/club/chores.h"
#include "daemon/home/health.h"
#include "daemon/intake/bounces.h"
#include "daemon/intake/keeping.h"
#include "daemon/play/moving.h"
#include "daemon/run/fetching.h"
#include "daemon/run/outages.h"
#include "daemon/run/restoring.h"
#include "daemon/run/worker.h"

#include <unistd.h>

/* Returns whether all mail that was waiting is now stored. */
static bool fetch(const Office *office, Failure *failure)
{
    bool fetched = restoring_fetch(office, failure) && fetching_run(office, failure);
    int64_t failing_since = health_note(office, "inbox", failed(failure) ? failure : NULL);
    if (fetched) {
        db_begin(office->db);
        restoring_note_fetched(office);
        outages_note_fetch(office, failing_since);
        db_commit(office->db);
    }
    failure_locate(failure, "inbox");
    return fetched;
}

static void run_stages(Office *office)
{
    enum { FETCH, WORK, SEND, BOUNCE, STAGES };
    Arena *arena = office->arena;
    Failure stages[STAGES] = {
        {.arena = arena}, {.arena = arena}, {.arena = arena}, {.arena = arena}};
    outages_note_clock(office);
    restoring_begin(office);
    moving_note_address(office);
    chores_note_settings(office);
    bool fetched = fetch(office, &stages[FETCH]);
    Sending sending = {.failure = &stages[SEND]};
    bool worked = worker_run(office, fetched ? office->now : 0, &sending, &stages[WORK]);
    if (office->db) {
        sending_finish(&sending, office, worked ? WORK_DONE : WORK_CUT_SHORT);
        health_note(office, "delivery",
                    bounces_check(office, &stages[BOUNCE]) ? NULL : &stages[BOUNCE]);
        keeping_tidy(office);
    }
    sending_hang_up(&sending);
    failure_locate(&stages[SEND], "outbox");
    Strings messages = {0};
    for (size_t i = 0; i < STAGES; i++)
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
    /* The worker inherits it, so a worker that outlives a killed run still keeps others out. */
    int lock = office_take_lock(arena, home, failure);
    if (lock >= 0)
        run_stages(&office);
    office_close(&office);
    if (lock >= 0)
        close(lock);
}
