/* Each label in turn moves to the cheapest place about its area, for a few rounds. A name that
 * still collides is left out. */
#include "report/picture/chart/chart.h"

#include <math.h>
#include <stdlib.h>

enum { ROUNDS = 5, MOST_NAMES = 70, MOST_BANNERED = 100 };
/* What it costs to cover a square dot of each thing, or to be a dot from home. */
static const double COLLISION = 30, ARROWHEAD = 4, ARROW = 1.2, ROAD = 0.4, NEIGHBOUR = 0.8,
                    DISTANCE = 7;
/* And to lie in another area's land, or nearer to its emblem than to home. */
static const double ASTRAY = 90, MISLEADING = 400;

typedef struct {
    const Site *site;
    Box *box;
    bool is_name;
    int rank; /* the higher is placed first, and left out last */
} Label;

typedef struct {
    const Box *box;
    double cost;
    const Site *exempt; /* whose own labels it does not hinder */
} Obstacle;

typedef LIST(Label) Labels;
typedef LIST(Obstacle) Obstacles;

static Type name_type(const Chart *chart)
{
    return (Type){FACE_TITLE,   9.5 * chart->letter, INK,
                  ALIGN_CENTRE, 66 * chart->letter,  1.2 * chart->letter};
}

static int by_rank(const void *a, const void *b)
{
    const Label *one = a, *other = b;
    return one->rank != other->rank ? other->rank - one->rank
                                    : (one->site > other->site) - (one->site < other->site);
}

/* Adds the most important of one kind, each with its size and at its area's point. */
static void add_labels(const Chart *chart, Labels *labels, bool names, size_t most)
{
    Type type = name_type(chart);
    Labels all = {0};
    LIST_EACH (Site, site, chart->sites) {
        const SceneArea *area = site->area;
        int rank =
            1000 * area->capital + 200 * (area->pieces.count > 0) + 2 * area->value + area->castle;
        if (names || area->pieces.count)
            LIST_PUSH(chart->sheet.arena, all,
                      (Label){site, names ? &site->name : &site->banners, names, rank});
    }
    if (all.items)
        qsort(all.items, all.count, sizeof *all.items, by_rank);
    all.count = all.count > most ? most : all.count;
    LIST_EACH (Label, label, all) {
        const Site *site = label->site;
        *label->box =
            names ? (Box){.width = lettering_width(chart->sheet.lettering, type, site->area->name) +
                                   2 * type.halo,
                          type.size + type.halo}
                  : banners_size(chart, site);
        label->box->centre = site->at;
        LIST_PUSH(chart->sheet.arena, *labels, *label);
    }
}

/* A label keeps its distance from other areas, so as not to be taken for theirs. */
static void add_emblems(const Chart *chart, Obstacles *obstacles)
{
    Arena *arena = chart->sheet.arena;
    double distance = 9 * chart->mark;
    LIST_EACH (Site, site, chart->sites) {
        Box *about = NEW(arena, Box);
        *about = (Box){site->emblem.centre, site->emblem.width + 2 * distance,
                       site->emblem.height + 2 * distance};
        LIST_PUSH(arena, *obstacles, (Obstacle){&site->emblem, chart->crowded ? ARROW : COLLISION});
        LIST_PUSH(arena, *obstacles, (Obstacle){about, NEIGHBOUR, site});
    }
}

/* Each as a row of small boxes. */
static void add_ways(const Chart *chart, Obstacles *obstacles, AreaWays ways, double cost)
{
    enum { MOST_WAYS = 200, HEAD_STEPS = 3 };
    double size = 6 * chart->sheet.dot;
    for (size_t i = 0; i < ways.count && ways.count <= MOST_WAYS; i++) {
        Point from = chart->sites.items[ways.items[i].from].at,
              to = chart->sites.items[ways.items[i].to].at;
        int steps = (int)(point_distance(from, to) / size);
        for (int step = 1; step < steps; step++) {
            Box *box = NEW(chart->sheet.arena, Box);
            *box = (Box){point_between(from, to, (double)step / steps), size, size};
            bool is_head = ways.items[i].kind && steps - step <= HEAD_STEPS;
            LIST_PUSH(chart->sheet.arena, *obstacles, (Obstacle){box, is_head ? ARROWHEAD : cost});
        }
    }
}

static double distance_from(Box box, Point point)
{
    return point_distance(box_nearest(box, point), point);
}

static double cost_of(const Chart *chart, const Label *label, Box box, Obstacles near)
{
    double dot = chart->sheet.dot, cost = 0;
    Box roomy = {box.centre, box.width + 2 * dot, box.height + dot};
    Point home = label->site->at;
    double distance = distance_from(box, home);
    LIST_EACH (Obstacle, obstacle, near) {
        cost += box_overlap(roomy, *obstacle->box) * obstacle->cost / (dot * dot);
        if (obstacle->exempt && distance_from(box, obstacle->exempt->at) < distance)
            cost += MISLEADING;
    }
    cost += DISTANCE * distance / dot +
            (label->is_name ? 3 : 1.5) * point_distance(box.centre, home) / dot;
    return cost + (chart_nearest(chart, box.centre) == label->site ? 0 : ASTRAY);
}

/* Round the emblem at a distance: `turn` runs from 0 to 1, starting below it. */
static Point place_about(Box emblem, Box box, double turn, double distance)
{
    double x = sin(2 * M_PI * turn), y = cos(2 * M_PI * turn), longer = fmax(fabs(x), fabs(y));
    return (Point){
        round(emblem.centre.x + x / longer * ((emblem.width + box.width) / 2 + distance)),
        round(emblem.centre.y + y / longer * ((emblem.height + box.height) / 2 + distance))};
}

/* A name must touch its emblem. A banner has a pole, and so may stand further off. */
static void settle(const Chart *chart, const Label *label, Obstacles all, Obstacles *near)
{
    enum { BEARINGS = 24, RING_DOTS = 6 };
    int rings = label->is_name ? 2 : 8;
    Box box = *label->box, emblem = label->site->emblem;
    double ring = RING_DOTS * chart->letter * (label->is_name ? 0.5 : 1),
           span = 2 * ring * (rings + 1);
    Box range = {emblem.centre, emblem.width + 2 * box.width + span,
                 emblem.height + 2 * box.height + span};
    near->count = 0;
    LIST_EACH (Obstacle, obstacle, all)
        if (obstacle->box != label->box && obstacle->exempt != label->site &&
            box_overlap(range, *obstacle->box) > 0)
            LIST_PUSH(chart->sheet.arena, *near, *obstacle);
    double least = INFINITY;
    for (int out = 0; out < rings; out++) {
        for (int bearing = 0; bearing < BEARINGS; bearing++) {
            box.centre =
                place_about(emblem, box, (double)bearing / BEARINGS, chart->sheet.dot + out * ring);
            double cost = chart_frames(chart, box) ? cost_of(chart, label, box, *near) : INFINITY;
            if (cost < least) {
                least = cost;
                *label->box = box;
            }
        }
    }
}

/* A crowded map has no room that is free of emblems, so there a name may cover those of others. */
static bool collides(const Chart *chart, const Box *name)
{
    double covered = 0;
    LIST_EACH (Site, site, chart->sites)
        covered += (&site->name == name ? 0 : box_overlap(*name, site->name)) +
                   box_overlap(*name, site->banners) +
                   (chart->crowded ? 0 : box_overlap(*name, site->emblem) / 3);
    return covered > name->width * name->height / 10;
}

void place_labels(Chart *chart)
{
    Arena *arena = chart->sheet.arena;
    Labels labels = {0};
    Obstacles obstacles = {0}, near = {0};
    add_labels(chart, &labels, true, chart->crowded ? MOST_NAMES : chart->sites.count);
    add_labels(chart, &labels, false, MOST_BANNERED);
    add_emblems(chart, &obstacles);
    add_ways(chart, &obstacles, chart->map->marches, ARROW);
    add_ways(chart, &obstacles, chart->map->links, ROAD);
    for (int pass = 0; pass < ROUNDS; pass++) {
        LIST_EACH (Label, label, labels) {
            settle(chart, label, obstacles, &near);
            if (!pass)
                LIST_PUSH(arena, obstacles, (Obstacle){label->box, COLLISION});
        }
    }
    for (size_t i = labels.count; i--;)
        if (labels.items[i].is_name && collides(chart, labels.items[i].box))
            *labels.items[i].box = (Box){0};
}

void draw_names(const Chart *chart)
{
    LIST_EACH (Site, site, chart->sites)
        if (site->name.width > 0)
            lettering_write(chart->sheet.lettering, chart->sheet.pen, name_type(chart),
                            site->name.centre, site->area->name);
}
