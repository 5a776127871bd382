/* What happened in the last turn. Lengths are in hundredths of a cell. */
#include "report/picture/layers.h"
#include "report/picture/livery.h"

#include <math.h>

enum { MOST_TRACES = 2000 };

typedef struct {
    const char *kind, *id;
    const Livery *livery;
    Point from, to;
    bool covered; /* a piece stands where it ends */
} Trace;

typedef LIST(Trace) Traces;

static Traces read_traces(const Sheet *sheet)
{
    SceneCell cell;
    bool *taken = NEW_ARRAY(sheet->arena, bool, scene_area(sheet->grid));
    JSON_EACH (piece, json_get(sheet->scene, "pieces"))
        if (scene_cell(sheet->grid, json_get_string(piece, "at"), &cell))
            taken[scene_index(sheet->grid, cell)] = true;
    Traces traces = {0};
    JSON_EACH (given, json_get(sheet->scene, "traces")) {
        Trace trace = {json_get_string(given, "kind"), json_get_string(given, "id"),
                       livery_of(sheet, json_get_number(given, "side", -1))};
        if (traces.count == MOST_TRACES ||
            !scene_cell(sheet->grid, json_get_string(given, "to"), &cell))
            continue;
        trace.to = sheet_centre(sheet, cell);
        trace.covered = taken[scene_index(sheet->grid, cell)];
        if (str_eq(trace.kind, "kill") || (sheet_find(sheet, given, "from", &trace.from) &&
                                           point_distance(trace.from, trace.to) > 0))
            LIST_PUSH(sheet->arena, traces, trace);
    }
    return traces;
}

static void draw_head(cairo_t *pen, Point tip, double bearing, double size, Colour colour)
{
    pen_enter(pen, tip, size);
    cairo_rotate(pen, bearing);
    pen_outline(pen, "M0 0 L-26-16 L-21 0 L-26 16 Z");
    pen_fill_edged(pen, colour, PAPER, 2);
    cairo_restore(pen);
}

/* These two run east from the origin. */
static void draw_march(cairo_t *pen, double length, Colour colour, bool flight)
{
    if (flight)
        cairo_set_dash(pen, (const double[]){1, 15}, 2, 0);
    cairo_move_to(pen, 0, 0);
    cairo_line_to(pen, length - 20, 0);
    pen_stroke_haloed(pen, colour, 8);
    cairo_set_dash(pen, NULL, 0, 0);
    pen_outline(pen, "O0 0 8");
    pen_fill_edged(pen, PAPER, colour, 5);
    draw_head(pen, (Point){length, 0}, 0, 115, colour);
}

static void draw_shot(cairo_t *pen, double start, double end, Colour colour)
{
    double rise = fmin((end - start) / 4, 60);
    Point bend = {start + (end - start) * 0.7, -rise}, tip = {end, 0};
    double bearing = point_bearing(bend, tip);
    Point neck = point_along(tip, bearing, -16);
    cairo_set_dash(pen, (const double[]){10, 11}, 2, 0);
    cairo_move_to(pen, start, 0);
    cairo_curve_to(pen, start + (end - start) * 0.3, -rise, bend.x, bend.y, neck.x, neck.y);
    pen_stroke_haloed(pen, colour, 4.5);
    cairo_set_dash(pen, NULL, 0, 0);
    draw_head(pen, tip, bearing, 90, colour);
}

static void draw_clash(cairo_t *pen)
{
    pen_outline(pen, "M0-20 L5-9 L16-14 L11-3 L21 3 L9 6 L11 18 L1 10 L-7 19 L-8 7 L-20 6 L-11-2 "
                     "L-17-13 L-5-9 Z");
    pen_fill_edged(pen, GOLD, INK, 2.5);
}

static void draw_cross(cairo_t *pen, Colour colour)
{
    pen_outline(pen, "M-16-16 L16 16 M-16 16 L16-16");
    pen_stroke_haloed(pen, colour, 9);
}

/* The ghost of a counter, where one fell. */
static void draw_grave(const Sheet *sheet, const Trace *trace)
{
    cairo_t *pen = sheet->pen;
    pen_enter(pen, trace->to, sheet->cell * 0.7);
    cairo_set_dash(pen, (const double[]){10, 10}, 2, 0);
    pen_tile(pen, 50, trace->livery->corner);
    pen_fill_edged(pen, PAPER, trace->livery->trace, 4);
    cairo_set_dash(pen, NULL, 0, 0);
    lettering_write(sheet->lettering, pen,
                    (Type){FACE_LABEL, 42, trace->livery->trace, ALIGN_CENTRE, 84}, (Point){0, 27},
                    trace->id ? trace->id : "");
    cairo_translate(pen, 0, -19);
    draw_cross(pen, trace->livery->trace);
    cairo_restore(pen);
}

/* Until cairo_restore, the trace runs east from the origin. Returns its length. */
static double enter_trace(const Sheet *sheet, const Trace *trace)
{
    pen_enter(sheet->pen, trace->from, sheet->cell);
    cairo_rotate(sheet->pen, point_bearing(trace->from, trace->to));
    return point_distance(trace->from, trace->to) * 100 / sheet->cell;
}

/* How far a counter reaches from its centre along the trace. */
static double counter_reach(const Trace *trace)
{
    double bearing = point_bearing(trace->from, trace->to);
    return 39 / fmax(fabs(cos(bearing)), fabs(sin(bearing)));
}

void draw_traces_below(const Sheet *sheet)
{
    Traces traces = read_traces(sheet);
    LIST_EACH (Trace, trace, traces) {
        if (!str_eq(trace->kind, "move") && !str_eq(trace->kind, "flight"))
            continue;
        double length = enter_trace(sheet, trace) - (trace->covered ? counter_reach(trace) : 12);
        draw_march(sheet->pen, length, trace->livery->trace, str_eq(trace->kind, "flight"));
        cairo_restore(sheet->pen);
    }
    LIST_EACH (Trace, trace, traces)
        if (str_eq(trace->kind, "kill") && !trace->covered)
            draw_grave(sheet, trace);
}

void draw_traces_above(const Sheet *sheet)
{
    cairo_t *pen = sheet->pen;
    Traces traces = read_traces(sheet);
    LIST_EACH (Trace, trace, traces) {
        if (str_eq(trace->kind, "shot")) {
            double length = enter_trace(sheet, trace), reach = counter_reach(trace);
            draw_shot(pen, fmin(reach, length / 4), length - fmin(reach, length / 3),
                      trace->livery->trace);
        } else if (str_eq(trace->kind, "melee")) {
            pen_enter(pen, point_between(trace->from, trace->to, 0.5), sheet->cell * 0.85);
            draw_clash(pen);
        } else if (str_eq(trace->kind, "kill") && trace->covered) {
            pen_enter(pen, point_along(trace->to, M_PI_4, sheet->cell * 0.58), sheet->cell * 0.55);
            pen_outline(pen, "O0 0 30");
            pen_fill_edged(pen, PAPER, trace->livery->trace, 4);
            draw_cross(pen, trace->livery->trace);
        } else {
            continue;
        }
        cairo_restore(pen);
    }
}

void sample_trace(const Sheet *sheet, const char *name)
{
    cairo_t *pen = sheet->pen;
    bool mark = str_among(name, "melee kill");
    pen_enter(pen, (Point){mark ? 0 : -48, 0}, mark ? 220 : 135);
    if (str_eq(name, "melee"))
        draw_clash(pen);
    else if (str_eq(name, "kill"))
        draw_cross(pen, INK);
    else if (str_eq(name, "shot"))
        draw_shot(pen, -4, 76, INK);
    else
        draw_march(pen, 76, INK, str_eq(name, "flight"));
    cairo_restore(pen);
}
