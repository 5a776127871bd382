/* Adds pictures and chronicles to queued mail. They are slow, so they are made after the
 * transaction that queued it, holding no lock. The mail is whole without them, and goes as it is
 * if they cannot be made. */
#ifndef HERALD_OFFICE_FINISHING_H
#define HERALD_OFFICE_FINISHING_H

#include "mail/compose.h"
#include "office/game.h"

typedef struct {
    const Json *scene; /* or NULL for no picture */
    const char *caption;
    const char *html; /* the version that shows the picture */
    bool chronicle;
} Extras;

/* The last picture drawn, since the next mail often shows the same. Start one as all zeroes, and
 * free its arena. */
typedef struct {
    Arena *arena;
    const char *subject;
    Bytes picture;
} Easel;

/* Notes what the queued mail `id`, which is that letter to that reader, is still to get. */
void finishing_plan(const Game *game, Reader reader, int64_t id, const Letter *letter,
                    const Extras *extras);
void finishing_run(const Office *office, int64_t id, Easel *easel);

#endif
