#include "report/picture/chart/chart.h"
#include "report/picture/textures.h"

#include <math.h>

/* In dots. */
enum { PATTERN = 19, NAME_STEP = 7 };
enum { WATER_INK = 0x2c6479, MOST_NAMED = 16 };

const char *texture_of_terrain(const char *terrain)
{
    static const char *const textures[][2] = {{"hills", "hill"},
                                              {"forest", "woods"},
                                              {"marsh", "marsh"},
                                              {"river", "water"},
                                              {"town", "houses"}};
    for (size_t i = 0; i < COUNT_OF(textures); i++)
        if (str_eq(terrain, textures[i][0]))
            return textures[i][1];
    return NULL;
}

typedef LIST(Point) Points;

/* By the number of edges that lie to the east of it. */
static bool encloses(Points outline, Point point)
{
    bool inside = false;
    for (size_t i = 0, last = outline.count - 1; i < outline.count; last = i++) {
        Point a = outline.items[last], b = outline.items[i];
        if ((a.y > point.y) != (b.y > point.y) &&
            point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y))
            inside = !inside;
    }
    return inside;
}

/* Of the points on a lattice over the box, how many the outline encloses. */
enum { PROBES = 21 };
static int wetness(Points outline, Box box)
{
    int wet = 0;
    for (int across = -3; across <= 3; across++)
        for (int down = -1; down <= 1; down++)
            wet += encloses(outline, (Point){box.centre.x + across * box.width / 6,
                                             box.centre.y + down * box.height / 2});
    return wet;
}

static bool is_clear(const Chart *chart, Box box)
{
    LIST_EACH (Site, site, chart->sites)
        if (box_overlap(box, site->emblem) + box_overlap(box, site->name) +
                box_overlap(box, site->banners) >
            0)
            return false;
    return chart_frames(chart, box);
}

static bool is_off_the_roads(const Chart *chart, Box box)
{
    LIST_EACH (AreaWay, link, chart->map->links) {
        Point from = chart->sites.items[link->from].at, to = chart->sites.items[link->to].at;
        double x = to.x - from.x, y = to.y - from.y;
        double share =
            ((box.centre.x - from.x) * x + (box.centre.y - from.y) * y) / (x * x + y * y);
        if (share > 0 && share < 1 &&
            point_distance(point_between(from, to, share), box.centre) < box.width / 2)
            return false;
    }
    return true;
}

/* The texture for a spot that is well within one region, and has nothing else on it. */
static const Texture *texture_at(const Chart *chart, const Points *waters, Box box)
{
    const Site *site = chart_nearest(chart, box.centre);
    const Texture *texture = texture_named(texture_of_terrain(site->area->terrain));
    if (!texture || !is_clear(chart, box) || !is_off_the_roads(chart, box))
        return NULL;
    /* A town or a ford is a small place. */
    double reach = str_among(site->area->terrain, "town river")
                       ? fmin(40 * chart->mark, region_reach(chart))
                       : region_reach(chart);
    if (point_distance(site->at, box.centre) > reach - box.width / 2)
        return NULL;
    for (int side = 0; side < 4; side++)
        if (chart_nearest(chart, point_along(box.centre, side * M_PI_2, box.width / 2)) != site)
            return NULL;
    for (size_t i = 0; i < chart->map->waters.count; i++)
        if (wetness(waters[i], box))
            return NULL;
    return texture;
}

/* Tries spots that are close together, and keeps each that is clear of those before it. */
static void draw_terrain(const Chart *chart, const Points *waters)
{
    const Sheet *sheet = &chart->sheet;
    double size = PATTERN * chart->letter;
    int step = (int)ceil(size / 3);
    Points drawn = {0};
    for (int y = (int)sheet->top; y < sheet->bottom; y += step) {
        for (int x = (int)sheet->left + y / step % 2 * step / 2; x < sheet->right; x += step) {
            Point at = {x, y};
            bool near = false;
            for (size_t i = drawn.count; i-- && !near && drawn.items[i].y > y - 2 * size;)
                near = point_distance(drawn.items[i], at) < size * 1.4;
            const Texture *texture =
                near ? NULL : texture_at(chart, waters, (Box){at, size * 0.75, size * 0.7});
            if (!texture)
                continue;
            LIST_PUSH(sheet->arena, drawn, at);
            pen_enter(sheet->pen, at, size);
            texture_draw_pattern(sheet->pen, texture);
            cairo_restore(sheet->pen);
        }
    }
}

/* In the midst of the places where it fits, if there are any. */
static void name_water(const Chart *chart, const char *name, Points outline)
{
    const Sheet *sheet = &chart->sheet;
    Type type = {FACE_TITLE, 8.5 * sheet->dot, WATER_INK, ALIGN_CENTRE, 110 * sheet->dot};
    Box box = {.width = lettering_width(sheet->lettering, type, name) + type.size, 2 * type.size};
    int step = (int)(NAME_STEP * sheet->dot);
    Points places = {0};
    Point middle = {0, 0};
    for (int y = (int)sheet->top; y < sheet->bottom; y += step) {
        for (int x = (int)sheet->left; x < sheet->right; x += step) {
            box.centre = (Point){x, y};
            if (encloses(outline, box.centre) && wetness(outline, box) == PROBES &&
                is_clear(chart, box)) {
                LIST_PUSH(sheet->arena, places, box.centre);
                middle = point_between(middle, box.centre, 1.0 / (double)places.count);
            }
        }
    }
    const Point *best = places.items;
    LIST_EACH (Point, place, places)
        if (point_distance(*place, middle) < point_distance(*best, middle))
            best = place;
    if (best)
        lettering_write(sheet->lettering, sheet->pen, type, *best, name);
}

void draw_scenery(const Chart *chart)
{
    Arena *arena = chart->sheet.arena;
    Points *waters = NEW_ARRAY(arena, Points, chart->map->waters.count);
    for (size_t i = 0; i < chart->map->waters.count; i++) {
        const AreaLine *water = &chart->map->waters.items[i];
        LIST_EACH (Point, point, water->points)
            LIST_PUSH(arena, waters[i], chart_point(chart, *point));
        if (water->name && i < MOST_NAMED)
            name_water(chart, water->name, waters[i]);
    }
    if (!chart->crowded)
        draw_terrain(chart, waters);
}

void sample_terrain(const Sheet *sheet, const KeyEntry *entry)
{
    cairo_scale(sheet->pen, 1.3, 1.3);
    texture_draw_pattern(sheet->pen, texture_named(entry->name));
}
