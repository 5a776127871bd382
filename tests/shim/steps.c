/* Counts the steps, and decides what befalls each. */
#include "tests/shim/shim.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

/* Shared with the worker. Its parent only waits meanwhile, so it needs no lock. */
static long *steps;
static const char *fault;
static long fault_step, trace, first_process;

long shim_number(const char *name)
{
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : 0;
}

__attribute__((constructor)) static void start(void)
{
    steps = mmap(NULL, sizeof *steps, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    fault = getenv("SHIM_FAULT");
    fault_step = shim_number("SHIM_STEP");
    first_process = getpid();
    trace = syscall(SYS_openat, AT_FDCWD, getenv("SHIM_TRACE"),
                    O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
    if (steps == MAP_FAILED || !fault || trace < 0)
        abort();
}

static void record(long step, const char *kind, const char *subject, bool failed)
{
    char line[1024];
    int size = snprintf(line, sizeof line, "%ld\t%s\t%s\t%.*s\t%s\n", step,
                        getpid() == first_process ? "parent" : "worker", kind,
                        (int)strcspn(subject, "\t\r\n"), subject, failed ? "failed" : "done");
    if (size >= (int)sizeof line || syscall(SYS_write, trace, line, size) != size)
        abort();
}

void step_note(const char *kind, const char *subject)
{
    record(0, kind, subject, false);
}

static void wait_for_the_test(void)
{
    long socket = shim_number("SHIM_SOCKET");
    pid_t self = getpid();
    char answer;
    if (syscall(SYS_write, socket, &self, sizeof self) != sizeof self ||
        syscall(SYS_read, socket, &answer, 1) != 1)
        abort();
}

static bool fault_is(const char *name)
{
    return strcmp(fault, name) == 0;
}

static int befall(StepKind kind, bool first, size_t *size)
{
    bool needs_room = kind == STEP_CREATE || kind == STEP_WRITE || kind == STEP_RENAME;
    bool on_wire = kind == STEP_SEND || kind == STEP_HEAR;
    if (fault_is("pause") && first)
        wait_for_the_test();
    if (fault_is("no_worker") && getpid() != first_process)
        raise(SIGKILL);
    if (size && (fault_is("dribble") || (fault_is("short") && first))) {
        *size = (*size + 1) / 2;
        return 0;
    }
    if (fault_is("full") || fault_is("short"))
        return needs_room ? ENOSPC : 0;
    if (fault_is("unsynced"))
        return kind == STEP_SYNC ? EIO : 0;
    if (fault_is("blip") && first)
        return on_wire ? ECONNRESET : EIO;
    return 0;
}

int step_take(StepKind kind, const char *subject, size_t *size)
{
    static const char *const kinds[] = {"create", "write", "sync", "rename",
                                        "unlink", "begin", "send", "hear"};
    if ((kind == STEP_RENAME || kind == STEP_SEND) && holds_write_lock())
        step_note("uncommitted", subject);
    long step = ++*steps;
    int error = step >= fault_step ? befall(kind, step == fault_step, size) : 0;
    record(step, kinds[kind], subject, error != 0);
    return error;
}
