/* Copying the database while it is in use. */
#include "db/query.h"
#include "os/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool is_live_file(Db *db, const char *path, Arena *arena)
{
    static const char *const suffixes[] = {"", "-wal", "-shm"};
    struct stat target, live;
    for (size_t i = 0; i < COUNT_OF(suffixes); i++) {
        const char *name =
            str_printf(arena, "%s%s", sqlite3_db_filename(db->handle, "main"), suffixes[i]);
        if (stat(path, &target) == 0 && stat(name, &live) == 0 && target.st_dev == live.st_dev &&
            target.st_ino == live.st_ino)
            return true;
    }
    return false;
}

static bool copy_to(Db *db, const char *path, Failure *failure)
{
    sqlite3 *copy = NULL;
    if (sqlite3_open(path, &copy) == SQLITE_OK) {
        sqlite3_backup *backup = sqlite3_backup_init(copy, "main", db->handle, "main");
        if (backup) {
            /* In one step, which reads one snapshot and holds up no writer. */
            int result = sqlite3_backup_step(backup, -1);
            if (sqlite3_backup_finish(backup) == SQLITE_OK && result != SQLITE_DONE)
                failure_set(failure, FAILURE_TEMPORARY, "%s", sqlite3_errstr(result));
        }
    }
    /* Without a write-ahead log the copy is one file, which opens on a read-only disk too. */
    if (sqlite3_errcode(copy) != SQLITE_OK ||
        sqlite3_exec(copy, "PRAGMA journal_mode = DELETE", NULL, NULL, NULL) != SQLITE_OK)
        failure_set(failure, FAILURE_CREATE, "%s", sqlite3_errmsg(copy));
    sqlite3_close(copy);
    return !failed(failure);
}

bool db_backup(Db *db, const char *path, Failure *failure)
{
    Arena *arena = failure->arena;
    struct stat status;
    if (is_live_file(db, path, arena))
        return FAIL(failure, FAILURE_USAGE, "%s is the live database", path);
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode))
        return FAIL(failure, FAILURE_CREATE, "%s is not an ordinary file", path);
    const char *partial = str_printf(arena, "%s.partial-%ld", path, (long)getpid());
    if (copy_to(db, partial, failure) && rename(partial, path) != 0)
        failure_set(failure, FAILURE_CREATE, "%s", strerror(errno));
    if (failed(failure)) {
        unlink(partial);
        failure_locate(failure, path);
        return false;
    }
    const char *slash = strrchr(path, '/');
    return folder_sync(slash ? str_slice(arena, path, (size_t)(slash - path) + 1) : ".", failure);
}
