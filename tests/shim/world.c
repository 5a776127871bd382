/* Fixes the clock and the entropy, and follows the database's transactions. */
// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): RTLD_NEXT
#define _GNU_SOURCE
#include "tests/shim/shim.h"

#include <dlfcn.h>
#include <execinfo.h>
#include <gnutls/crypto.h>
#include <link.h>
#include <sqlite3.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): glibc's names are reserved

#define REAL(function) ((__typeof__(&(function)))dlsym(RTLD_NEXT, #function))

static sqlite3 *database;
static int draws; /* in this transaction */

time_t time(time_t *copy)
{
    time_t now = shim_number("SHIM_NOW");
    if (copy)
        *copy = now;
    return now;
}

/* SQLite counts its naps, so it gives up on a lock at once, as it would in the end. */
int usleep(useconds_t span)
{
    (void)span;
    return 0;
}

static int on_statement(unsigned event, void *context, void *statement, void *text)
{
    (void)event, (void)context, (void)statement;
    if (strcmp(text, "BEGIN IMMEDIATE") == 0) {
        draws = 0;
        step_take(STEP_BEGIN, "", NULL);
    } else if (strstr(text, "SET state = 'sent'")) {
        step_note("mark", "sent");
    }
    return 0;
}

int sqlite3_open_v2(const char *path, sqlite3 **opened, int flags, const char *system)
{
    int result = REAL(sqlite3_open_v2)(path, opened, flags, system);
    database = *opened;
    sqlite3_trace_v2(database, SQLITE_TRACE_STMT, on_statement, NULL);
    return result;
}

int sqlite3_close(sqlite3 *closing)
{
    if (closing == database)
        database = NULL;
    return REAL(sqlite3_close)(closing);
}

bool holds_write_lock(void)
{
    return database && sqlite3_txn_state(database, NULL) == SQLITE_TXN_WRITE;
}

/* A transaction draws from a stream that is named by how far the home has got. So one that is
 * undone and done again draws the same, and one that is done twice does not. Outside a transaction
 * the entropy is real: nothing drawn there may show in the database or in a mail. */
int gnutls_rnd(gnutls_rnd_level_t level, void *data, size_t size)
{
    if (!holds_write_lock())
        return REAL(gnutls_rnd)(level, data, size);
    sqlite3_stmt *query = NULL;
    sqlite3_prepare_v2(database,
                       "SELECT json_array(?, (SELECT count(*) FROM entry),"
                       " (SELECT count(*) FROM outbox), (SELECT count(*) FROM reply_key),"
                       " (SELECT count(*) FROM mail_in WHERE state = 'done'))",
                       -1, &query, NULL);
    sqlite3_bind_int(query, 1, ++draws);
    unsigned char digest[64];
    if (size > sizeof digest || sqlite3_step(query) != SQLITE_ROW)
        abort();
    const char *name = (const char *)sqlite3_column_text(query, 0);
    int result = gnutls_hash_fast(GNUTLS_DIG_SHA512, name, strlen(name), digest);
    sqlite3_finalize(query);
    memcpy(data, digest, size);
    return result;
}

static uintptr_t watched_start, watched_size;

__attribute__((constructor)) static void find_watched(void)
{
    char *range = getenv("SHIM_WATCH");
    if (!range)
        return;
    /* Its first call loads a library, which allocates. */
    backtrace(&(void *){NULL}, 1);
    watched_start = _r_debug.r_map->l_addr + strtoul(range, &range, 16);
    watched_size = strtoul(range, NULL, 16);
}

// NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): dlsym would allocate
void *__libc_calloc(size_t count, size_t size);

/* A function inside the program cannot be replaced, but it is on the stack when it allocates. */
void *calloc(size_t count, size_t size)
{
    void *callers[64];
    int depth = watched_size ? backtrace(callers, sizeof callers / sizeof *callers) : 0;
    for (int i = 0; i < depth; i++)
        if ((uintptr_t)callers[i] - watched_start <= watched_size)
            step_note("watched", holds_write_lock() ? "locked" : "free");
    return __libc_calloc(count, size);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
