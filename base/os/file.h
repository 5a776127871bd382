/* Files and folders. A failure names the path and the system's reason. */
#ifndef HERALD_BASE_OS_FILE_H
#define HERALD_BASE_OS_FILE_H

#include "base/failure.h"

/* `path` as it is if absolute, else below `folder`. */
const char *path_join(Arena *arena, const char *folder, const char *path);
/* The folder that holds it. */
const char *path_folder(Arena *arena, const char *path);
bool file_exists(const char *path);

/* Reads up to `most` bytes and one more, so that the caller can tell a file that is too large.
 * A path of "-" is standard input. The bytes are followed by a NUL. */
bool file_read(Arena *arena, const char *path, size_t most, Bytes *bytes, Failure *failure);
/* The text of a file, which is UTF-8 or what its byte-order mark says, through unicode_clean.
 * Any other gives NULL, and a failure that names the line. */
const char *file_decode_text(Arena *arena, Bytes bytes, Failure *failure);
/* A text file that a person wrote, however it was saved (as above), or NULL.
 * One of over `most_kib` KiB is refused. */
const char *file_read_text(Arena *arena, const char *path, size_t most_kib, Failure *failure);

/* Writes a new file that only its owner can read, and syncs it. Fails if the path exists. */
bool file_create(const char *path, Bytes bytes, Failure *failure);
/* The same under another name first, so that a kill leaves no part of it. It replaces any there. */
bool file_create_whole(const char *path, Bytes bytes, Failure *failure);
/* Writes a file that the user has named, over any that is there. */
bool file_replace(const char *path, Bytes bytes, Failure *failure);
/* Writes a file for anyone to read, so that none sees part of it. One that holds those bytes
 * already is not touched. */
bool file_publish(const char *path, Bytes bytes, Failure *failure);
/* It need not exist. */
bool file_remove(const char *path, Failure *failure);
/* Writes all of the bytes. On false, see errno. */
bool file_write_all(int descriptor, Bytes bytes);

/* Makes the folder, and those above it, for their owner alone. It may exist already. */
bool folder_make(const char *path, Failure *failure);
/* The same, for anyone to read. One that exists keeps its permissions. */
bool folder_publish(const char *path, Failure *failure);
/* Makes the creations and renames in a folder durable. */
bool folder_sync(const char *path, Failure *failure);
/* The names that do not begin with a dot, sorted. */
bool folder_list(Arena *arena, const char *path, Strings *names, Failure *failure);

#endif
