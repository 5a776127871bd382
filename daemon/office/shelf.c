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

/* A copy of the office with a shorter-lived arena of its own must not share what it allocates. */
static Shelf *shelf_of(const Office *office)
{
    return office->shelf && office->shelf->arena == office->arena ? office->shelf : NULL;
}

const Position *shelf_find(const Office *office, const char *text)
{
    const Shelf *shelf = shelf_of(office);
    for (size_t i = 0; shelf && i < PLACES; i++)
        if (str_eq(shelf->texts[i], text))
            return shelf->positions[i];
    return NULL;
}

void shelf_put(const Office *office, const char *text, const Position *position)
{
    Shelf *shelf = shelf_of(office);
    if (!shelf)
        return;
    shelf->texts[shelf->next] = text;
    shelf->positions[shelf->next] = position;
    shelf->next = (shelf->next + 1) % PLACES;
}
