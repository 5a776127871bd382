/* The pieces. A counter stays upright, so that its id can be read, and a point shows its facing.
 * Lengths are in hundredths of its width. */
#include "report/picture/layers.h"
#include "report/picture/livery.h"
#include "report/picture/symbols.h"

#include <math.h>

/* A cell narrower than this on a phone gives the id most of its room. */
enum { CROWDED_DOTS = 20 };

static void draw_facing(const Sheet *sheet, double bearing)
{
    cairo_t *pen = sheet->pen;
    double edge = 50 / fmax(fabs(cos(bearing)), fabs(sin(bearing)));
    cairo_save(pen);
    cairo_rotate(pen, bearing);
    cairo_translate(pen, edge, 0);
    pen_outline(pen, edge > 51 ? "M-24-40 L19 0 L-24 40 Z" : "M0-32 L17 0 L0 32 Z");
    pen_fill(pen, INK);
    cairo_restore(pen);
}

static void draw_flag(cairo_t *pen)
{
    pen_outline(pen, "M-14-22 L28-22 L17-9 L28 4 L-14 4 Z");
    pen_fill_edged(pen, GOLD, INK, 4);
    pen_outline(pen, "M-14-24 L-14 24");
    pen_stroke(pen, INK, 6);
}

static void draw_state(cairo_t *pen, const char *state)
{
    bool routing = str_eq(state, "routing");
    if (!routing && !str_eq(state, "disordered"))
        return;
    pen_outline(pen, routing ? "M0-26 L26 20 L-26 20 Z" : "O0 0 21");
    pen_fill_edged(pen, GOLD, INK, 4);
    pen_outline(pen, routing ? "M0-9 L0 3 M0 13 L0 13" : "M-13 5 L-5-7 L4 7 L13-5");
    pen_stroke(pen, INK, 6);
}

/* Strength is black on a white disc, and hits are white on a black diamond. */
static void draw_number(const Sheet *sheet, int64_t number, bool hits)
{
    pen_outline(sheet->pen, hits ? "M0-27 L27 0 L0 27 L-27 0 Z" : "O0 0 21");
    pen_fill_edged(sheet->pen, hits ? INK : WHITE, hits ? WHITE : INK, 3);
    lettering_write(sheet->lettering, sheet->pen,
                    (Type){FACE_LABEL, 36, hits ? WHITE : INK, ALIGN_CENTRE, 34}, (Point){0, 0},
                    str_printf(sheet->arena, "%d", number > 99 ? 99 : (int)number));
}

void sample_badge(const Sheet *sheet, const char *name)
{
    pen_enter(sheet->pen, (Point){0, 0}, 190);
    if (str_eq(name, "leader"))
        draw_flag(sheet->pen);
    else if (str_among(name, "strength hits"))
        draw_number(sheet, str_eq(name, "hits") ? 1 : 4, str_eq(name, "hits"));
    else
        draw_state(sheet->pen, name);
    cairo_restore(sheet->pen);
}

static void draw_badges(const Sheet *sheet, const Json *piece)
{
    cairo_t *pen = sheet->pen;
    int64_t strength = json_get_number(piece, "strength", 0),
            hits = json_get_number(piece, "hits", 0);
    if (json_get_bool(piece, "leader")) {
        pen_enter(pen, (Point){-38, -46}, 90);
        draw_flag(pen);
        cairo_restore(pen);
    }
    pen_enter(pen, (Point){-50, -8}, 85);
    draw_state(pen, json_get_string(piece, "state"));
    cairo_restore(pen);
    if (strength > 0) {
        pen_enter(pen, (Point){46, -44}, 100);
        draw_number(sheet, strength, false);
        cairo_restore(pen);
    }
    if (hits > 0) {
        pen_enter(pen, strength > 0 ? (Point){52, -4} : (Point){44, -44}, strength > 0 ? 80 : 100);
        draw_number(sheet, hits, true);
        cairo_restore(pen);
    }
}

static bool is_crowded(const Sheet *sheet)
{
    return sheet->cell < CROWDED_DOTS * sheet->dot;
}

static void draw_counter(const Sheet *sheet, const Json *piece)
{
    cairo_t *pen = sheet->pen;
    const Livery *livery = livery_of(sheet, json_get_number(piece, "side", -1));
    const char *symbol = json_get_string(piece, "symbol"), *id = json_get_string(piece, "id");
    bool crowded = is_crowded(sheet);
    double bearing;
    if (sheet_bearing(sheet, json_get_string(piece, "facing"), &bearing))
        draw_facing(sheet, bearing);
    livery_draw(pen, livery);
    pen_enter(pen, (Point){0, crowded ? -28 : -19}, crowded ? 52 : 74);
    bool has_symbol =
        symbols_draw(pen, str_words(sheet->arena, symbol ? symbol : "", " "), livery->charge);
    cairo_restore(pen);
    Type type = {FACE_LABEL, crowded ? 60 : 44, livery->charge, ALIGN_CENTRE, crowded ? 96 : 86};
    double below = crowded ? 17 : 27;
    lettering_write(sheet->lettering, pen, type, (Point){0, has_symbol ? below : 0}, id ? id : "");
}

void draw_counters(const Sheet *sheet)
{
    double share = (is_crowded(sheet) ? 0.88 : 0.78) - (sheet->grid.hexes ? 0.08 : 0);
    const Json **pieces = NEW_ARRAY(sheet->arena, const Json *, scene_area(sheet->grid));
    JSON_EACH (piece, json_get(sheet->scene, "pieces")) {
        SceneCell cell;
        if (scene_cell(sheet->grid, json_get_string(piece, "at"), &cell))
            pieces[scene_index(sheet->grid, cell)] = piece;
    }
    /* Badges overhang, so they come after every counter. */
    void (*const passes[])(const Sheet *, const Json *) = {draw_counter, draw_badges};
    for (size_t pass = 0; pass < COUNT_OF(passes); pass++) {
        SHEET_EACH (cell, sheet) {
            const Json *piece = pieces[scene_index(sheet->grid, cell)];
            if (!piece)
                continue;
            pen_enter(sheet->pen, sheet_centre(sheet, cell), 2 * round(sheet->cell * share / 2));
            passes[pass](sheet, piece);
            cairo_restore(sheet->pen);
        }
    }
}
