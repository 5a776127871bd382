#include "report/picture.h"

#include "report/picture/layers.h"
#include "report/picture/palette_png.h"

enum { MOST_BYTES = 80000 };

/* They are tried in turn until the picture is small enough. Few need more than the first. */
static const struct {
    double scale;
    size_t colours;
    size_t percent; /* roughly, of the bytes that the first takes */
} qualities[] = {{1, 80, 100},  {1, 36, 80},   {0.8, 32, 58},
                 {0.6, 28, 36}, {0.5, 20, 28}, {0.4, 16, 0}};

static cairo_surface_t *draw(Sheet *sheet, const char *caption)
{
    Key key = key_lay_out(sheet);
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, sheet->width, key.bottom);
    sheet->pen = pen_new(surface);
    pen_colour(sheet->pen, PAPER);
    cairo_paint(sheet->pen);
    draw_ground(sheet);
    draw_margins(sheet, caption);
    draw_traces_below(sheet);
    draw_counters(sheet);
    draw_ladder_middles(sheet);
    draw_traces_above(sheet);
    draw_badges(sheet);
    draw_key(sheet, &key);
    bool drawn = cairo_status(sheet->pen) == CAIRO_STATUS_SUCCESS;
    cairo_destroy(sheet->pen);
    if (drawn)
        return surface;
    cairo_surface_destroy(surface);
    return NULL;
}

Bytes picture_png(Arena *arena, const Json *scene, const char *caption)
{
    Bytes found = {"", 0};
    if (!scene_grid(scene).width)
        return found;
    Arena *scratch = arena_new();
    Lettering *lettering = lettering_open(scratch);
    size_t full_size = 0;
    for (size_t i = 0; i < COUNT_OF(qualities) && !found.size; i++) {
        if (full_size * qualities[i].percent / 100 > MOST_BYTES)
            continue;
        Sheet sheet = sheet_lay_out(scratch, scene, lettering, qualities[i].scale);
        cairo_surface_t *surface = draw(&sheet, caption ? caption : "");
        if (!surface)
            break;
        Bytes png = palette_png(scratch, surface, qualities[i].colours);
        cairo_surface_destroy(surface);
        full_size = i ? full_size : png.size;
        if (png.size && png.size < MOST_BYTES)
            found = (Bytes){arena_copy(arena, png.data, png.size), png.size};
    }
    lettering_close(lettering);
    arena_free(scratch);
    return found;
}
