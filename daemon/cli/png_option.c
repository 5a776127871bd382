#include "cli/png_option.h"

#include "report/picture.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const char *caption_of(Arena *arena, const Position *position)
{
    if (position->winner >= 0)
        return str_printf(arena, "%s: %s wins", position->title,
                          position->seats.items[position->winner]);
    return position->winner == SEAT_DRAW
               ? str_printf(arena, "%s: a draw", position->title)
               : str_printf(arena, "%s, turn %d", position->title, position->turn);
}

static bool save(const char *path, Bytes png)
{
    FILE *file = fopen(path, "wb");
    if (!file)
        return false;
    bool written = fwrite(png.data, 1, png.size, file) == png.size;
    return fclose(file) == 0 && written;
}

bool png_option(const Call *call, const View *view)
{
    Arena *arena = call->arena;
    const char *path = call_value(call, "png");
    if (!path)
        return true;
    Bytes png = picture_png(arena, referee_scene(arena, view), caption_of(arena, view->position));
    if (!png.size)
        failure_set(call->failure, FAILURE_DATA, "--png: this position has no map to draw");
    else if (str_eq(path, "-"))
        fwrite(png.data, 1, png.size, stdout);
    else if (save(path, png))
        return true;
    else
        failure_set(call->failure, FAILURE_CREATE, "--png %s: %s", path, strerror(errno));
    return false;
}
