#include "office/shelf.h"

enum { PLACES = 4 };

struct Shelf {
    const Arena *arena;
    const char *texts[PLACES];
    const Position *positions[PLACES];
    size_t next;
};

Shelf *shelf_new(Arena *arena)
{
    Shelf *shelf = NEW(arena, Shelf);
    shelf->arena = arena;
    return shelf;
}

const Position *shelf_find(const Office *office, const char *text)
{
    const Shelf *shelf = office->shelf;
    for (size_t i = 0; shelf && i < PLACES; i++)
        if (str_eq(shelf->texts[i], text))
            return shelf->positions[i];
    return NULL;
}

void shelf_put(const Office *office, const char *text, const Position *position)
{
    Shelf *shelf = office->shelf;
    /* A copy of the office with a shorter-lived arena must not share what it allocates. */
    if (!shelf || shelf->arena != office->arena)
        return;
    shelf->texts[shelf->next] = text;
    shelf->positions[shelf->next] = position;
    shelf->next = (shelf->next + 1) % PLACES;
}
