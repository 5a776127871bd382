#include "base/os/file.h"

#include "base/unicode.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_on(Failure *failure, FailureKind kind, const char *path)
{
    return FAIL(failure, kind, "%s: %s", path, strerror(errno));
}

const char *path_join(Arena *arena, const char *folder, const char *path)
{
    return path[0] == '/' ? path : str_printf(arena, "%s/%s", folder, path);
}

const char *path_folder(Arena *arena, const char *path)
{
    return dirname(str_copy(arena, path));
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

bool file_read(Arena *arena, const char *path, size_t most, Bytes *bytes, Failure *failure)
{
    bool piped = str_eq(path, "-");
    int descriptor = piped ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return fail_on(failure, FAILURE_MISSING, path);
    Text text = {.arena = arena};
    struct stat status;
    if (fstat(descriptor, &status) == 0 && status.st_size > 0)
        text_reserve(&text, (size_t)status.st_size > most ? most + 1 : (size_t)status.st_size);
    ssize_t got = 1;
    while (got && text.size <= most) {
        char chunk[16384];
        size_t room = most + 1 - text.size;
        got = read(descriptor, chunk, room < sizeof chunk ? room : sizeof chunk);
        if (got < 0 && errno != EINTR)
            break;
        if (got > 0)
            text_add_bytes(&text, chunk, (size_t)got);
    }
    bool ok = got >= 0 || fail_on(failure, FAILURE_MISSING, path);
    if (!piped)
        close(descriptor);
    *bytes = text_bytes(&text);
    return ok;
}

const char *file_decode_text(Arena *arena, Bytes bytes, Failure *failure)
{
    const char *charset = unicode_marked_charset(bytes);
    if (charset && !str_eq(charset, "UTF-8"))
        return unicode_clean(arena, str_bytes(unicode_convert(arena, bytes, charset)));
    size_t line = 1;
    for (Bytes rest = bytes; rest.size;) {
        int32_t point = unicode_take(&rest);
        line += point == '\n' || (point == '\r' && (!rest.size || *rest.data != '\n'));
        if (point <= 0) {
            failure_set(failure, FAILURE_DATA,
                        "line %zu is not UTF-8 text: save the file again, choosing UTF-8 as its "
                        "encoding",
                        line);
            return NULL;
        }
    }
    return unicode_clean(arena, bytes);
}

const char *file_read_text(Arena *arena, const char *path, size_t most_kib, Failure *failure)
{
    Bytes bytes;
    if (!file_read(arena, path, most_kib * 1024, &bytes, failure))
        return NULL;
    if (bytes.size <= most_kib * 1024) {
        const char *text = file_decode_text(arena, bytes, failure);
        if (!text)
            failure_locate(failure, path);
        return text;
    }
    bool mib = most_kib % 1024 == 0;
    failure_set(failure, FAILURE_DATA, "%s: larger than the limit of %zu %s", path,
                mib ? most_kib / 1024 : most_kib, mib ? "MiB" : "KiB");
    return NULL;
}

bool file_write_all(int descriptor, Bytes bytes)
{
    while (bytes.size) {
        ssize_t written = write(descriptor, bytes.data, bytes.size);
        if (written < 0 && errno != EINTR)
            return false;
        if (written > 0)
            bytes = (Bytes){bytes.data + written, bytes.size - (size_t)written};
    }
    return true;
}

bool file_replace(const char *path, Bytes bytes, Failure *failure)
{
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    bool written = file >= 0 && file_write_all(file, bytes);
    if (file >= 0 && close(file) != 0)
        written = false;
    return written || fail_on(failure, FAILURE_CREATE, path);
}

bool file_create(const char *path, Bytes bytes, Failure *failure)
{
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (descriptor < 0)
        return fail_on(failure, FAILURE_CREATE, path);
    bool ok = (file_write_all(descriptor, bytes) && fsync(descriptor) == 0) ||
              fail_on(failure, FAILURE_CREATE, path);
    ok = (close(descriptor) == 0 || fail_on(failure, FAILURE_CREATE, path)) && ok;
    if (!ok)
        unlink(path);
    return ok;
}

bool folder_make(const char *path, Failure *failure)
{
    if (mkdir(path, 0700) == 0 || errno == EEXIST)
        return true;
    const char *slash = strrchr(path, '/');
    if (errno != ENOENT || !slash || slash == path)
        return fail_on(failure, FAILURE_CREATE, path);
    return folder_make(str_slice(failure->arena, path, (size_t)(slash - path)), failure) &&
           (mkdir(path, 0700) == 0 || errno == EEXIST || fail_on(failure, FAILURE_CREATE, path));
}

bool folder_sync(const char *path, Failure *failure)
{
    int descriptor = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool ok = (descriptor >= 0 && fsync(descriptor) == 0) || fail_on(failure, FAILURE_CREATE, path);
    if (descriptor >= 0)
        close(descriptor);
    return ok;
}

bool folder_list(Arena *arena, const char *path, Strings *names, Failure *failure)
{
    struct dirent **entries = NULL;
    int count = scandir(path, &entries, NULL, alphasort);
    if (count < 0)
        return fail_on(failure, FAILURE_MISSING, path);
    for (int i = 0; i < count; i++) {
        if (entries[i]->d_name[0] != '.')
            LIST_PUSH(arena, *names, str_copy(arena, entries[i]->d_name));
        free(entries[i]);
    }
    free(entries);
    return true;
}

static bool create_whole(const char *path, Bytes bytes, mode_t mode, Failure *failure)
{
    const char *draft = str_printf(failure->arena, "%s.new", path);
    unlink(draft);
    return file_create(draft, bytes, failure) &&
           ((chmod(draft, mode) == 0 && rename(draft, path) == 0) ||
            fail_on(failure, FAILURE_CREATE, path));
}

bool file_create_whole(const char *path, Bytes bytes, Failure *failure)
{
    return create_whole(path, bytes, 0600, failure);
}

bool file_publish(const char *path, Bytes bytes, Failure *failure)
{
    Arena *arena = arena_new();
    Bytes old;
    bool same = file_read(arena, path, bytes.size, &old, &(Failure){.arena = arena}) &&
                old.size == bytes.size && memcmp(old.data, bytes.data, bytes.size) == 0;
    arena_free(arena);
    return same || create_whole(path, bytes, 0644, failure);
}

bool file_remove(const char *path, Failure *failure)
{
    return unlink(path) == 0 || errno == ENOENT || fail_on(failure, FAILURE_CREATE, path);
}

bool folder_publish(const char *path, Failure *failure)
{
    return file_exists(path) ||
           (folder_publish(path_folder(failure->arena, path), failure) &&
            folder_make(path, failure) &&
            (chmod(path, 0755) == 0 || fail_on(failure, FAILURE_CREATE, path)));
}
