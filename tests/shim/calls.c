/* The calls of the C library that are steps. Each is passed straight to the kernel. */
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the 64-bit calls
#define _GNU_SOURCE
#undef _FORTIFY_SOURCE
#include "tests/shim/shim.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved

static bool fails(StepKind kind, const char *subject, size_t *size)
{
    int error = step_take(kind, subject, size);
    if (error)
        errno = error;
    return error != 0;
}

/* The rest of a path that is in the home, or NULL. */
static const char *in_home(const char *path)
{
    const char *home = getenv("SHIM_HOME");
    if (!home || strncmp(path, home, strlen(home)) != 0)
        return NULL;
    path += strlen(home);
    return *path == '/' ? path + 1 : *path ? NULL : ".";
}

static bool path_fails(StepKind kind, const char *path, size_t *size)
{
    return in_home(path) && fails(kind, in_home(path), size);
}

static bool file_fails(StepKind kind, int file, size_t *size)
{
    char link[32], path[PATH_MAX] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    return readlink(link, path, sizeof path - 1) > 0 && path_fails(kind, path, size);
}

static bool creation_fails(const char *path)
{
    return access(path, F_OK) != 0 && path_fails(STEP_CREATE, path, NULL);
}

int open(const char *path, int flags, ...)
{
    va_list more;
    va_start(more, flags);
    mode_t mode = flags & O_CREAT ? va_arg(more, mode_t) : 0;
    va_end(more);
    if ((flags & O_CREAT) && creation_fails(path))
        return -1;
    return (int)syscall(SYS_openat, AT_FDCWD, path, flags, mode);
}

int open64(const char *path, int flags, ...) __attribute__((alias("open")));

int mkdir(const char *path, mode_t mode)
{
    return creation_fails(path) ? -1 : (int)syscall(SYS_mkdirat, AT_FDCWD, path, mode);
}

ssize_t write(int file, const void *data, size_t size)
{
    return file_fails(STEP_WRITE, file, &size) ? -1 : syscall(SYS_write, file, data, size);
}

ssize_t pwrite64(int file, const void *data, size_t size, off64_t at)
{
    return file_fails(STEP_WRITE, file, &size) ? -1 : syscall(SYS_pwrite64, file, data, size, at);
}

int ftruncate64(int file, off64_t size)
{
    return file_fails(STEP_WRITE, file, NULL) ? -1 : (int)syscall(SYS_ftruncate, file, size);
}

/* A kill loses nothing that was written, and the trace tells what a loss of power would. So there
 * is no need to wait for the disk. */
int fsync(int file)
{
    return file_fails(STEP_SYNC, file, NULL) ? -1 : 0;
}

int fdatasync(int file)
{
    return fsync(file);
}

int renameat2(int from_folder, const char *from, int to_folder, const char *to, unsigned flags)
{
    if (path_fails(STEP_RENAME, from, NULL))
        return -1;
    return (int)syscall(SYS_renameat2, from_folder, from, to_folder, to, flags);
}

int rename(const char *from, const char *to)
{
    return renameat2(AT_FDCWD, from, AT_FDCWD, to, 0);
}

int unlink(const char *path)
{
    return path_fails(STEP_UNLINK, path, NULL) ? -1 : (int)syscall(SYS_unlinkat, AT_FDCWD, path, 0);
}

/* An answer comes in any number of pieces. Only its first is a step, so that the count repeats. */
static bool answer_is_due = true;
static char question[48];

ssize_t send(int socket, const void *data, size_t size, int flags)
{
    snprintf(question, sizeof question, "%.*s", (int)size, (const char *)data);
    if (fails(STEP_SEND, question, NULL))
        return -1;
    answer_is_due = true;
    return syscall(SYS_sendto, socket, data, size, flags, NULL, 0);
}

ssize_t recv(int socket, void *data, size_t size, int flags)
{
    ssize_t got = syscall(SYS_recvfrom, socket, data, size, flags, NULL, NULL);
    if (got <= 0 || !answer_is_due)
        return got;
    answer_is_due = false;
    return fails(STEP_HEAR, question, NULL) ? -1 : got;
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
