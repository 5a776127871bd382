#include "mail/read/outline.h"

#include "mail/read/scan.h"

#include <string.h>

typedef struct {
    Part *part, *last_child;
    Bytes boundary; /* empty for an attached mail */
    uint32_t hash;
} Level;

typedef struct {
    Arena *arena;
    Outline outline;
    Bytes rest;
    Level levels[MAIL_MOST_DEPTH];
    size_t depth, part_count;
    Part *leaf; /* whose body is being passed over */
} Walk;

/* Spares comparing each line that opens with "--" against the boundary of every level. */
static uint32_t hash_of(Bytes bytes)
{
    uint32_t hash = 2166136261U;
    for (size_t i = 0; i < bytes.size; i++)
        hash = (hash ^ (unsigned char)bytes.data[i]) * 16777619U;
    return hash;
}

static Part *add_part(Walk *walk)
{
    Level *parent = walk->depth ? &walk->levels[walk->depth - 1] : NULL;
    bool in_digest = parent && str_eq(parent->part->type, "multipart/digest");
    Part *part = part_take(walk->arena, &walk->rest, in_digest ? "message/rfc822" : "text/plain");
    LIST_PUSH(walk->arena, walk->outline.parts, part);
    if (!parent) {
        walk->outline.root = part;
        return part;
    }
    part->enclosed = parent->part->enclosed || part_is_message(parent->part);
    *(parent->last_child ? &parent->last_child->next_sibling : &parent->part->first_child) = part;
    parent->last_child = part;
    return part;
}

/* Reads the header that comes next, and those of any mails directly within it. */
static void open_part(Walk *walk)
{
    for (;;) {
        Part *part = add_part(walk);
        bool is_mail = part_is_message(part) && !part_is_encoded(part);
        if (!is_mail && !(part_is_multipart(part) && *part->boundary)) {
            walk->leaf = part;
            return;
        }
        if (walk->depth == MAIL_MOST_DEPTH) {
            walk->outline.obstacle = MAIL_TOO_DEEP;
            return;
        }
        Bytes boundary = str_bytes(is_mail ? "" : part->boundary);
        walk->levels[walk->depth++] = (Level){part, NULL, boundary, hash_of(boundary)};
        if (!is_mail)
            return;
    }
}

/* The line end before a boundary is the boundary's. */
static void end_body(Part *part, const char *boundary)
{
    size_t size = (size_t)(boundary - part->body.data);
    size -= size && part->body.data[size - 1] == '\n';
    size -= size && part->body.data[size - 1] == '\r';
    part->body.size = size;
}

/* The depth of the innermost multipart with this boundary, or 0. */
static size_t owner_of(const Walk *walk, Bytes boundary)
{
    uint32_t hash = hash_of(boundary);
    for (size_t depth = boundary.size ? walk->depth : 0; depth; depth--) {
        const Level *level = &walk->levels[depth - 1];
        if (level->hash == hash && level->boundary.size == boundary.size &&
            memcmp(level->boundary.data, boundary.data, boundary.size) == 0)
            return depth;
    }
    return 0;
}

static void read_dashed_line(Walk *walk, Bytes line)
{
    Bytes boundary = bytes_trim_end(bytes_after(line, 2));
    size_t depth = owner_of(walk, boundary);
    bool closing =
        !depth && boundary.size > 2 && bytes_start(bytes_after(boundary, boundary.size - 2), "--");
    if (closing)
        depth = owner_of(walk, bytes_at_most(boundary, boundary.size - 2));
    if (!depth)
        return;
    if (walk->leaf)
        end_body(walk->leaf, line.data);
    walk->leaf = NULL;
    while (walk->depth > depth)
        end_body(walk->levels[--walk->depth].part, line.data);
    if (closing)
        end_body(walk->levels[--walk->depth].part, line.data);
    else if (++walk->part_count > MAIL_MOST_PARTS)
        walk->outline.obstacle = MAIL_TOO_MANY_PARTS;
    else
        open_part(walk);
}

Outline outline_of(Arena *arena, Bytes mail)
{
    Walk walk = {.arena = arena, .rest = mail};
    open_part(&walk);
    while (walk.rest.size && walk.depth && !walk.outline.obstacle) {
        Bytes line = bytes_take_line(&walk.rest);
        if (line.size > 2 && line.data[0] == '-' && line.data[1] == '-')
            read_dashed_line(&walk, line);
    }
    return walk.outline;
}
