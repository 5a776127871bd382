#include "report/picture.h"

#include "report/picture/chart/chart.h"
#include "report/picture/layers.h"
#include "report/picture/palette_png.h"

enum { MOST_BYTES = 80000 };

typedef struct {
    double scale;
    size_t colours;
    size_t percent; /* roughly, of the bytes that the first takes */
    int sharpening;
} Quality;

/* They are tried in turn until the picture is small enough. Few boards need more than the first. */
enum { QUALITIES = 6 };
static const Quality board_qualities[QUALITIES] = {{1, 80, 100},  {1, 36, 80},   {0.8, 32, 58},
                                                   {0.6, 28, 36}, {0.5, 20, 28}, {0.4, 16, 0}};
static const Quality chart_qualities[QUALITIES] = {{1, 72, 100, 40},   {0.92, 64, 88, 42},
                                                   {0.84, 56, 76, 44}, {0.76, 48, 62, 56},
                                                   {0.62, 40, 44, 64}, {0.4, 24, 0, 64}};

static void start(Sheet *sheet, const Key *key)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, sheet->width, key->bottom);
    sheet->pen = pen_new(surface);
    cairo_surface_destroy(surface);
    pen_colour(sheet->pen, PAPER);
    cairo_paint(sheet->pen);
}

static cairo_t *draw_board(Sheet sheet, const char *caption)
{
    Key key = key_lay_out(&sheet);
    start(&sheet, &key);
    draw_ground(&sheet);
    draw_caption(&sheet, caption);
    draw_coordinates(&sheet);
    draw_traces_below(&sheet);
    draw_counters(&sheet);
    draw_ladder_middles(&sheet);
    draw_traces_above(&sheet);
    draw_badges(&sheet);
    draw_key(&sheet, &key);
    return sheet.pen;
}

static cairo_t *draw_chart(Chart chart, const char *caption)
{
    Key key = chart_key(&chart);
    start(&chart.sheet, &key);
    draw_caption(&chart.sheet, caption);
    chart_draw(&chart);
    draw_key(&chart.sheet, &key);
    return chart.sheet.pen;
}

Bytes picture_png(Arena *arena, const Json *scene, const char *caption)
{
    Bytes found = {"", 0};
    Arena *scratch = arena_new();
    AreaScene map = area_scene_read(scratch, scene);
    if (!map.areas.count && !scene_grid(scene).width) {
        arena_free(scratch);
        return found;
    }
    caption = caption ? caption : "";
    Lettering *lettering = lettering_open(scratch);
    const Quality *qualities = map.areas.count ? chart_qualities : board_qualities;
    size_t full_size = 0;
    for (size_t i = 0; i < QUALITIES && !found.size; i++) {
        if (full_size * qualities[i].percent / 100 > MOST_BYTES)
            continue;
        double scale = qualities[i].scale;
        cairo_t *pen = map.areas.count
                           ? draw_chart(chart_lay_out(scratch, &map, lettering, scale), caption)
                           : draw_board(sheet_lay_out(scratch, scene, lettering, scale), caption);
        Bytes png = cairo_status(pen) == CAIRO_STATUS_SUCCESS
                        ? palette_png(scratch, cairo_get_target(pen), qualities[i].colours,
                                      qualities[i].sharpening, MOST_BYTES)
                        : found;
        cairo_destroy(pen);
        full_size = i ? full_size : png.size;
        if (png.size && png.size < MOST_BYTES)
            found = (Bytes){arena_copy(arena, png.data, png.size), png.size};
    }
    lettering_close(lettering);
    arena_free(scratch);
    return found;
}
