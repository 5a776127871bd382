/* The names of places, written on empty cells so that no counter hides them, and over any arrows.
 */
#include "daemon/report/picture/board/layers.h"

#include <math.h>

typedef enum { CELL_FREE, CELL_OF_PLACE, CELL_TAKEN } CellUse;

/* Some cells side by side. */
typedef struct {
    SceneCell first;
    int length, of_place;
} Span;

static bool is_free(const Sheet *sheet, const CellUse *uses, SceneCell cell)
{
    return scene_has(sheet->grid, cell) && !sheet->pieces[scene_index(sheet->grid, cell)] &&
           uses[scene_index(sheet->grid, cell)] != CELL_TAKEN;
}

/* Of the spans that are long enough, the nearest to the middle of the place, and most within it. */
static Span best_span(const Sheet *sheet, const CellUse *uses, int length, Point middle)
{
    Span best = {0};
    double least = INFINITY;
    SHEET_EACH (first, sheet) {
        Span span = {first};
        for (SceneCell cell = first; span.length < length && is_free(sheet, uses, cell);
             cell.x++, span.length++)
            span.of_place += uses[scene_index(sheet->grid, cell)] == CELL_OF_PLACE;
        Point start = sheet_centre(sheet, first);
        double off =
            hypot(start.x + (length - 1) * sheet->cell / 2 - middle.x, start.y - middle.y) /
            sheet->cell;
        if (span.length == length && off - span.of_place < least && (span.of_place || off < 1.7)) {
            least = off - span.of_place;
            best = span;
        }
    }
    return best;
}

/* Marks its cells, and returns their middle. */
static Point mark_place(const Sheet *sheet, const Json *place, CellUse *uses)
{
    Point sum = {0, 0};
    int count = 0;
    SceneCell cell;
    for (size_t i = 0; i < scene_area(sheet->grid); i++)
        uses[i] = uses[i] == CELL_TAKEN ? CELL_TAKEN : CELL_FREE;
    JSON_EACH (name, json_get(place, "cells")) {
        if (!scene_cell(sheet->grid, cJSON_GetStringValue(name), &cell))
            continue;
        if (uses[scene_index(sheet->grid, cell)] == CELL_FREE)
            uses[scene_index(sheet->grid, cell)] = CELL_OF_PLACE;
        sum = (Point){sum.x + sheet_centre(sheet, cell).x, sum.y + sheet_centre(sheet, cell).y};
        count++;
    }
    return count ? (Point){sum.x / count, sum.y / count} : (Point){INFINITY, INFINITY};
}

/* A gate, a tower or a grave is one small drawing, which a name would hide. */
static void take_drawings(const Sheet *sheet, CellUse *uses)
{
    SceneCell spot;
    JSON_EACH (terrain, json_get(sheet->scene, "terrain")) {
        const char *texture = json_get_string(terrain, "texture");
        JSON_EACH (name, json_get(terrain, "cells"))
            if (texture && str_among(texture, "gate rubble tower") &&
                scene_cell(sheet->grid, cJSON_GetStringValue(name), &spot))
                uses[scene_index(sheet->grid, spot)] = CELL_TAKEN;
    }
    JSON_EACH (trace, json_get(sheet->scene, "traces"))
        if (str_eq(json_get_string(trace, "kind"), "kill") &&
            scene_cell(sheet->grid, json_get_string(trace, "to"), &spot))
            uses[scene_index(sheet->grid, spot)] = CELL_TAKEN;
}

void draw_place_labels(const Sheet *sheet)
{
    CellUse *uses = NEW_ARRAY(sheet->arena, CellUse, scene_area(sheet->grid));
    take_drawings(sheet, uses);
    JSON_EACH (place, json_get(sheet->scene, "places")) {
        const char *name = json_get_string(place, "name");
        Type type = {FACE_LABEL,   fmin(10.5 * sheet->dot, sheet->pitch * 0.5),
                     INK,          ALIGN_CENTRE,
                     sheet->width, 3 * sheet->dot};
        Point middle = mark_place(sheet, place, uses);
        int wanted =
            name ? (int)ceil(lettering_width(sheet->lettering, type, name) / sheet->cell - 0.1) : 0;
        Span span = {0};
        for (int length = wanted; length > 0 && 2 * length >= wanted && !span.length; length--)
            span = best_span(sheet, uses, length, middle);
        if (!span.length)
            continue;
        for (SceneCell cell = span.first; cell.x < span.first.x + span.length; cell.x++)
            uses[scene_index(sheet->grid, cell)] = CELL_TAKEN;
        Point at = sheet_centre(sheet, span.first);
        at.x += (span.length - 1) * sheet->cell / 2;
        /* Beside its place, it leans toward it. */
        at.y += span.of_place
                    ? 0
                    : fmax(-0.25, fmin(0.25, (middle.y - at.y) / sheet->pitch)) * sheet->pitch;
        type.room = (span.length + 0.1) * sheet->cell;
        lettering_write(sheet->lettering, sheet->pen, type, at, name);
    }
}
