#include "daemon/report/picture/picture.h"

#include "daemon/report/picture/board/layers.h"
#include "daemon/report/picture/chart/chart.h"
#include "daemon/report/picture/drawing/palette_png.h"

#include <math.h>

enum { MOST_BYTES = 80000, MOST_BYTES_ON_A_SCAN = 400000 };

typedef struct {
    const Json *scene;
    const AreaScene *map;
    const char *caption;
    const Lettering *lettering;
    size_t most_bytes;
} Commission;

static void start(Sheet *sheet, const Key *key)
{
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, sheet->width, key->bottom);
    sheet->pen = pen_new(surface);
    cairo_surface_destroy(surface);
    pen_colour(sheet->pen, PAPER);
    cairo_paint(sheet->pen);
}

/* It uses the pen up. The image has no rows if the drawing failed. */
static PaletteImage finish(const Sheet *sheet, size_t colours, int sharpening)
{
    PaletteImage image = {0};
    if (cairo_status(sheet->pen) == CAIRO_STATUS_SUCCESS)
        image = palette_image(sheet->arena, cairo_get_target(sheet->pen), colours, sharpening);
    cairo_destroy(sheet->pen);
    return image;
}

static PaletteImage draw_board(Sheet sheet, const char *caption, size_t colours)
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
    draw_place_labels(&sheet);
    draw_badges(&sheet);
    draw_key(&sheet, &key);
    return finish(&sheet, colours, 0);
}

static Bytes board_png(Arena *arena, const Commission *wanted)
{
    /* They are tried in turn. Few boards need more than the first. */
    static const struct {
        double scale;
        size_t colours;
        size_t percent; /* roughly, of the bytes that the first takes */
    } qualities[] = {{1, 80, 100},  {1, 36, 80},   {0.8, 32, 58},
                     {0.6, 28, 36}, {0.5, 20, 28}, {0.4, 16, 0}};
    size_t full_size = 0;
    for (size_t i = 0; i < COUNT_OF(qualities); i++) {
        if (full_size * qualities[i].percent / 100 > wanted->most_bytes)
            continue;
        Sheet sheet = sheet_lay_out(arena, wanted->scene, wanted->lettering, qualities[i].scale);
        PaletteImage image = draw_board(sheet, wanted->caption, qualities[i].colours);
        if (!image.rows.size)
            continue;
        Bytes png = palette_png(arena, &image, EFFORT_QUICK);
        if (png.size >= wanted->most_bytes)
            png = palette_png(arena, &image, EFFORT_HARD);
        if (png.size < wanted->most_bytes)
            return png;
        full_size = i ? full_size : png.size;
    }
    return (Bytes){"", 0};
}

static PaletteImage draw_chart(Chart chart, const char *caption)
{
    Key key = chart_key(&chart);
    start(&chart.sheet, &key);
    /* A palette has too few shades for finer smoothing to show. */
    cairo_set_antialias(chart.sheet.pen, CAIRO_ANTIALIAS_FAST);
    cairo_set_tolerance(chart.sheet.pen, 0.2);
    draw_caption(&chart.sheet, caption);
    chart_draw(&chart);
    draw_key(&chart.sheet, &key);
    if (chart.scan.pixels)
        return finish(&chart.sheet, 96, 0);
    return chart.plain ? finish(&chart.sheet, 48, 56) : finish(&chart.sheet, 64, 42);
}

/* A map's bytes grow as this power of its scale. */
static const double GROWTH = 1.33;
/* In hundredths. The steps keep a campaign's pictures at one size from most turns to the next. */
enum { FULL_SCALE = 100, LEAST_SCALE = 40, SCALE_STEP = 2 };

/* The largest, up to `scale`, at which a map that takes `weight` bytes at full scale should fit. */
static int scale_to_fit(double weight, size_t most_bytes, int scale)
{
    static const double MARGIN = 1.045;
    while (scale > LEAST_SCALE && weight * pow(scale / 100.0, GROWTH) * MARGIN > (double)most_bytes)
        scale -= SCALE_STEP;
    return scale;
}

typedef struct {
    Detail detail;
    Effort effort;
    double weight; /* as a share of chart_weight */
    int least_scale;
} Manner;

/* The first that allows its least scale is used. Plain maps stray furthest from the guess. */
static const Manner manners[] = {{DETAIL_FULL, EFFORT_FAIR, 1, 84},
                                 {DETAIL_FULL, EFFORT_FIRM, 0.95, 70},
                                 {DETAIL_PLAIN, EFFORT_FAIR, 1.03, LEAST_SCALE}};

static int guess_scale(Arena *arena, const Commission *wanted, const Manner *manner)
{
    Chart chart = chart_frame(arena, wanted->map, wanted->lettering, 1, manner->detail);
    return scale_to_fit(manner->weight * chart_weight(&chart), wanted->most_bytes, FULL_SCALE);
}

/* It may take too many bytes. */
static Bytes chart_png_at(Arena *arena, const Commission *wanted, int scale, const Manner *manner)
{
    Arena *scratch = arena_new();
    Chart chart =
        chart_lay_out(scratch, wanted->map, wanted->lettering, scale / 100.0, manner->detail);
    PaletteImage image = draw_chart(chart, wanted->caption);
    Bytes png = image.rows.size ? palette_png(arena, &image, manner->effort) : (Bytes){"", 0};
    arena_free(scratch);
    return png;
}

/* What a picture that was drawn at that scale would take at full scale. */
static double weight_shown_by(Bytes png, int scale)
{
    return (double)png.size / pow(scale / 100.0, GROWTH);
}

/* A map is slow to draw, so its scale is guessed beforehand. It is drawn again only if it takes
 * too many bytes, or could be plainly larger. */
static Bytes chart_png(Arena *arena, const Commission *wanted)
{
    enum { PLAINLY_LARGER_PERCENT = 110 };
    size_t most = wanted->most_bytes;
    const Manner *manner = manners;
    int scale = guess_scale(arena, wanted, manner);
    while (scale < manner->least_scale)
        scale = guess_scale(arena, wanted, ++manner);
    Bytes png = chart_png_at(arena, wanted, scale, manner);
    int larger = scale_to_fit(weight_shown_by(png, scale), most, FULL_SCALE);
    if (larger * 100 >= scale * PLAINLY_LARGER_PERCENT) {
        scale = larger;
        png = chart_png_at(arena, wanted, scale, manner);
    }
    while (png.size >= most && scale > LEAST_SCALE) {
        scale = scale_to_fit(weight_shown_by(png, scale), most, scale - SCALE_STEP);
        png = chart_png_at(arena, wanted, scale, manner);
    }
    return png.size < most ? png : (Bytes){"", 0};
}

/* How well a scan packs cannot be guessed. */
static Bytes scanned_chart_png(Arena *arena, const Commission *wanted, Scan scan)
{
    for (int scale = FULL_SCALE; scale >= LEAST_SCALE; scale = scale * 3 / 4) {
        Chart chart =
            chart_lay_out(arena, wanted->map, wanted->lettering, scale / 100.0, DETAIL_FULL);
        chart.scan = scan;
        PaletteImage image = draw_chart(chart, wanted->caption);
        Bytes png = image.rows.size ? palette_png(arena, &image, EFFORT_QUICK) : (Bytes){"", 0};
        if (png.size < wanted->most_bytes)
            return png;
    }
    return (Bytes){"", 0};
}

Bytes picture_png_within(Arena *arena, const Json *scene, const char *caption, size_t most_bytes)
{
    Bytes png = {"", 0};
    Arena *scratch = arena_new();
    AreaScene map = area_scene_read(scratch, scene);
    Scan scan = map.scene ? scan_open(scratch, json_get_string(scene, "scan")) : (Scan){0};
    if (scan.pixels)
        backdrop_frame(&map, scan);
    if (map.areas.count || scan.pixels || scene_grid(scene).width) {
        Lettering *lettering = lettering_open(scratch);
        Commission wanted = {scene, &map, caption ? caption : "", lettering, most_bytes};
        png = scan.pixels       ? scanned_chart_png(scratch, &wanted, scan)
              : map.areas.count ? chart_png(scratch, &wanted)
                                : board_png(scratch, &wanted);
        png.data = arena_copy(arena, png.data, png.size);
        lettering_close(lettering);
    }
    arena_free(scratch);
    return png;
}

Bytes picture_png(Arena *arena, const Json *scene, const char *caption)
{
    return picture_png_within(arena, scene, caption,
                              json_get(scene, "scan") ? MOST_BYTES_ON_A_SCAN : MOST_BYTES);
}
