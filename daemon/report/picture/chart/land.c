#include "report/picture/chart/arms.h"
#include "report/picture/chart/chart.h"

#include <math.h>

enum { BEYOND = 0xe9e0c8, UNHELD = 0xf1ead2, SEA = 0x9cc8d2, SHORE = 0x3d7f98, ROAD = 0x80592b };

/* Moves a point by up to about a tenth of `wave`. It depends on the place alone, so two outlines
 * that share an edge bend together. */
static Point waver(Point point, double wave)
{
    double x = point.x / wave, y = point.y / wave;
    double east = sin(4.1 * y + 1.7 * x) + 0.5 * sin(9.7 * y - 5.3 * x + 1) +
                  0.3 * sin(23 * y + 7 * x),
           south = sin(3.7 * x - 2.1 * y + 2) + 0.5 * sin(10.9 * x + 4.3 * y) +
                   0.3 * sin(21 * x - 9 * y);
    return (Point){point.x + east * wave / 18, point.y + south * wave / 18};
}

/* Adds a line that looks surveyed rather than ruled. */
static void wander(cairo_t *pen, Point from, Point to, double wave)
{
    enum { MOST_STEPS = 80, SHORTEST_STEP = 3 };
    int steps =
        (int)fmin(ceil(point_distance(from, to) / fmax(wave / 16, SHORTEST_STEP)), MOST_STEPS);
    for (int step = cairo_has_current_point(pen); step <= steps; step++) {
        Point at = waver(point_between(from, to, step ? (double)step / steps : 0), wave);
        cairo_line_to(pen, at.x, at.y);
    }
}

static void outline_edge(const Chart *chart, Region region, size_t corner)
{
    wander(chart->sheet.pen, region.items[corner].at, region.items[(corner + 1) % region.count].at,
           chart->spacing);
}

static void outline_region(const Chart *chart, Region region)
{
    cairo_new_sub_path(chart->sheet.pen);
    for (size_t i = 0; i < region.count; i++)
        outline_edge(chart, region, i);
    cairo_close_path(chart->sheet.pen);
}

static void outline_frontier(const Chart *chart, const Site *site)
{
    for (size_t i = 0; i < site->region.count; i++) {
        const SceneArea *beyond = site->region.items[i].beyond;
        cairo_new_sub_path(chart->sheet.pen);
        if (!beyond || beyond->side != site->area->side)
            outline_edge(chart, site->region, i);
    }
}

static Colour tint(const Chart *chart, int side, double strength)
{
    return side == NO_SIDE
               ? UNHELD
               : colour_between(PAPER, arms_of(chart->sheet.scene, side)->field, strength);
}

/* A blue side's land is paler than the rest, or it would be taken for water. */
static Colour land_colour(const Chart *chart, int side)
{
    Colour field = arms_of(chart->sheet.scene, side)->field;
    bool watery = (field & 0xff) > 2 * (field >> 16);
    return tint(chart, side, watery ? 0.11 : 0.25);
}

static void hatch(cairo_t *pen, Point centre, double half, int step)
{
    for (int y = (int)floor((centre.y - half) / step) * step; y < centre.y + half; y += step) {
        cairo_move_to(pen, centre.x - half, y);
        cairo_rel_line_to(pen, 2 * half, 0);
    }
}

/* The colour is stronger along a frontier, as in an atlas. */
static void draw_region(const Chart *chart, const Site *site)
{
    cairo_t *pen = chart->sheet.pen;
    int side = site->area->side;
    cairo_save(pen);
    outline_region(chart, site->region);
    cairo_clip_preserve(pen);
    pen_fill(pen, land_colour(chart, side));
    if (site->area->fog) {
        hatch(pen, site->at, region_reach(chart) + chart->spacing / 8,
              (int)(3.6 * chart->sheet.dot));
        pen_stroke(pen, colour_between(land_colour(chart, side), INK, 0.15),
                   round(chart->sheet.dot));
    }
    if (side != NO_SIDE) {
        outline_frontier(chart, site);
        pen_stroke(pen, tint(chart, side, 0.5), 6 * chart->mark);
    }
    cairo_restore(pen);
}

static void outline_lines(const Chart *chart, AreaLines lines, bool closed)
{
    LIST_EACH (AreaLine, line, lines) {
        const Point *points = line->points.items;
        cairo_new_sub_path(chart->sheet.pen);
        for (size_t i = 0; i + !closed < line->points.count; i++)
            wander(chart->sheet.pen, chart_point(chart, points[i]),
                   chart_point(chart, points[(i + 1) % line->points.count]), 19 * chart->sheet.dot);
    }
}

/* All the shores come first, so that none shows where two waters overlap. */
static void draw_waters(const Chart *chart)
{
    cairo_t *pen = chart->sheet.pen;

    outline_lines(chart, chart->map->waters, true);
    pen_stroke(pen, SHORE, 1.6 * chart->sheet.dot);
    LIST_EACH (AreaLine, water, chart->map->waters) {
        outline_lines(chart, (AreaLines){water, 1}, true);
        pen_fill(pen, SEA);
    }
}

static void draw_roads(const Chart *chart)
{
    cairo_t *pen = chart->sheet.pen;
    LIST_EACH (AreaWay, link, chart->map->links) {
        Point from = chart->sites.items[link->from].at, to = chart->sites.items[link->to].at;
        cairo_move_to(pen, from.x, from.y);
        cairo_line_to(pen, to.x, to.y);
        /* One by one is far quicker for cairo, where many cross. */
        pen_stroke(pen, ROAD, chart->crowded ? 1 : 1.35 * chart->mark);
    }
}

void draw_land(const Chart *chart)
{
    cairo_t *pen = chart->sheet.pen;
    pen_colour(pen, BEYOND);
    cairo_paint(pen);
    /* Edges between pale colours need no smoothing, which would take many bytes. */
    cairo_set_antialias(pen, CAIRO_ANTIALIAS_NONE);
    LIST_EACH (Site, site, chart->sites)
        draw_region(chart, site);
    LIST_EACH (Site, site, chart->sites) {
        outline_region(chart, site->region);
        pen_stroke(pen, colour_between(PAPER, FAINT_INK, 0.7), 1);
    }
    outline_lines(chart, chart->map->rivers, false);
    pen_stroke(pen, colour_between(SEA, SHORE, 0.35), 1.5 * chart->sheet.dot);
    if (!chart->crowded)
        cairo_set_antialias(pen, CAIRO_ANTIALIAS_DEFAULT);
    draw_waters(chart);
    draw_roads(chart);
    cairo_set_antialias(pen, CAIRO_ANTIALIAS_DEFAULT);
}

void sample_fog(const Sheet *sheet, const KeyEntry *entry)
{
    (void)entry;
    cairo_t *pen = sheet->pen;
    pen_tile(pen, 50, 4);
    cairo_clip_preserve(pen);
    pen_fill_edged(pen, UNHELD, FAINT_INK, 8);
    hatch(pen, (Point){0, 0}, 50, 28);
    pen_stroke(pen, colour_between(UNHELD, INK, 0.3), 7);
}

void sample_road(const Sheet *sheet, const KeyEntry *entry)
{
    (void)entry;
    pen_outline(sheet->pen, "M-42 20 L42-20");
    pen_stroke(sheet->pen, ROAD, 10);
}
