#include "daemon/report/text_map/area_sketch.h"

#include "base/unicode.h"
#include "daemon/report/scene/scene.h"

#include <math.h>

enum { MOST_COLUMNS = 200, USUAL_ROWS = 26, MOST_ROWS = 60, MOST_LISTED = 3 };
/* How far a label may lie from its area's place. */
enum { ROWS_OFF = 2, COLUMNS_OFF = 7 };

typedef struct {
    size_t letters; /* of a name; with none, an area is one character */
    bool lists_armies;
} Detail;

/* The first at which every area finds room is used. */
static const Detail details[] = {{16, true}, {9, true}, {9, false}, {5, false}, {3, false}, {0}};

typedef struct {
    const char *text; /* a whole label in its first cell, "" in its others; NULL for a space */
    bool taken;       /* by a label, or the space beside one */
} Cell;

typedef struct {
    Arena *arena;
    const AreaScene *map;
    Detail detail;
    int width, height;
    Point scale;
    Cell *cells;
    Point *places; /* of the areas, as column and row */
    char initials[AREA_MOST_SIDES];
    Strings marks; /* the key's entries for those that were used */
} Sketch;

static Cell *cell_at(const Sketch *sketch, int x, int y)
{
    return &sketch->cells[y * sketch->width + x];
}

static int width_of(const char *text)
{
    return (int)unicode_width(str_bytes(text));
}

static const char *cut(const Sketch *sketch, const char *name, size_t columns)
{
    return str_trim(sketch->arena,
                    str_slice(sketch->arena, name, unicode_fit(str_bytes(name), columns)));
}

static void explain(Sketch *sketch, const char *entry)
{
    if (!strings_have(sketch->marks, entry))
        LIST_PUSH(sketch->arena, sketch->marks, entry);
}

/* The mark is the first character of its entry in the key. */
static void add_mark(Sketch *sketch, Text *label, bool wanted, const char *entry)
{
    if (!wanted)
        return;
    text_add_char(label, entry[0]);
    explain(sketch, entry);
}

/* "*#Stirling(E)!" */
static const char *area_label(Sketch *sketch, const SceneArea *area)
{
    Text label = {.arena = sketch->arena};
    add_mark(sketch, &label, area->capital, "* capital");
    add_mark(sketch, &label, area->castle, "# castle");
    text_add(&label, cut(sketch, area->name, sketch->detail.letters));
    if (area->side != NO_SIDE)
        text_printf(&label, "(%c)", sketch->initials[area->side]);
    add_mark(sketch, &label, area->pieces.count && !sketch->detail.lists_armies, "@ army");
    add_mark(sketch, &label, area->battle, "% battle");
    add_mark(sketch, &label, area->storm, "& storm");
    add_mark(sketch, &label, area->revolt, "! revolt");
    add_mark(sketch, &label, area->fog, "? unseen");
    return text_string(&label);
}

static const char *one_character(Sketch *sketch, const SceneArea *area)
{
    Text label = {.arena = sketch->arena};
    add_mark(sketch, &label, area->pieces.count, "@ army");
    add_mark(sketch, &label, !label.size && area->side == NO_SIDE, "o not held");
    if (!label.size)
        text_add_char(&label, sketch->initials[area->side]);
    return text_string(&label);
}

/* "[S:Douglas 7]" */
static const char *army_label(Sketch *sketch, const AreaPiece *piece)
{
    static const char *const sizes[SIZES] = {"", " +", " ++", " +++"};
    Text label = {.arena = sketch->arena};
    text_add_char(&label, '[');
    if (piece->side != NO_SIDE)
        text_printf(&label, "%c:", sketch->initials[piece->side]);
    text_printf(&label, "%s%s", cut(sketch, piece->name, sketch->detail.letters),
                sizes[piece->size]);
    if (piece->strength)
        text_printf(&label, " %d", piece->strength);
    explain(sketch, "[ ] army");
    if (piece->size)
        explain(sketch, "+ ++ +++ small to large");
    add_mark(sketch, &label, piece->tired, "z tired");
    text_add_char(&label, ']');
    return text_string(&label);
}

static Strings label_lines(Sketch *sketch, const SceneArea *area)
{
    Strings lines = {0};
    LIST_PUSH(sketch->arena, lines,
              (sketch->detail.letters ? area_label : one_character)(sketch, area));
    size_t count = sketch->detail.lists_armies ? area->pieces.count : 0;
    size_t listed = count > MOST_LISTED ? MOST_LISTED - 1 : count;
    for (size_t i = 0; i < listed; i++)
        LIST_PUSH(sketch->arena, lines, army_label(sketch, &area->pieces.items[i]));
    if (listed < count)
        LIST_PUSH(sketch->arena, lines, str_printf(sketch->arena, "[%zu more]", count - listed));
    return lines;
}

static bool has_room(const Sketch *sketch, Strings lines, int middle, int top)
{
    if (top < 0 || top + (int)lines.count > sketch->height)
        return false;
    for (size_t i = 0; i < lines.count; i++) {
        int width = width_of(lines.items[i]), left = middle - width / 2;
        if (left < 0 || left + width > sketch->width)
            return false;
        for (int x = left; x < left + width; x++)
            if (cell_at(sketch, x, top + (int)i)->taken)
                return false;
    }
    return true;
}

static void write_label(const Sketch *sketch, const char *text, int middle, int y)
{
    int width = width_of(text), left = middle - width / 2, gap = sketch->detail.letters > 0;
    for (int x = left - gap; x < left + width + gap; x++)
        if (x >= 0 && x < sketch->width)
            cell_at(sketch, x, y)->taken = true;
    for (int x = left; x < left + width; x++)
        cell_at(sketch, x, y)->text = x == left ? text : "";
}

/* As near to its true place as there is room. False if there is none. */
static bool place(Sketch *sketch, size_t index)
{
    const SceneArea *area = &sketch->map->areas.items[index];
    Strings lines = label_lines(sketch, area);
    Point from = point_between(sketch->map->least, sketch->map->most, 0.5);
    int column = (int)floor(sketch->width / 2.0 + (area->at.x - from.x) * sketch->scale.x),
        row = (int)lround((area->at.y - sketch->map->least.y) * sketch->scale.y);
    int nearest = -1;
    for (int down = -ROWS_OFF; down <= ROWS_OFF; down++) {
        for (int across = -COLUMNS_OFF; across <= COLUMNS_OFF; across++) {
            int distance = across * across + 6 * down * down;
            if ((nearest < 0 || distance < nearest) &&
                has_room(sketch, lines, column + across, row + down)) {
                nearest = distance;
                sketch->places[index] = (Point){column + across, row + down};
            }
        }
    }
    Point at = sketch->places[index];
    for (size_t i = 0; i < lines.count && nearest >= 0; i++)
        write_label(sketch, lines.items[i], (int)at.x, (int)at.y + (int)i);
    return nearest >= 0;
}

/* Those with armies go first, as they take most room and matter most. Returns how many areas found
 * none. */
static size_t place_all(Sketch *sketch, Detail detail)
{
    const AreaScene *map = sketch->map;
    sketch->detail = detail;
    sketch->marks = (Strings){0};
    sketch->cells = NEW_ARRAY(sketch->arena, Cell, (size_t)sketch->width * (size_t)sketch->height);
    size_t left_out = 0;
    for (int armed = 1; armed >= 0; armed--)
        for (size_t i = 0; i < map->areas.count; i++)
            if ((map->areas.items[i].pieces.count > 0) == armed)
                left_out += !place(sketch, i);
    return left_out;
}

/* A character is twice as high as it is wide. A tall map is squashed, and a small one kept small.
 */
static void choose_scale(Sketch *sketch)
{
    const AreaScene *map = sketch->map;
    double count = (double)map->areas.count;
    Point size = {map->most.x - map->least.x, map->most.y - map->least.y};
    double columns = fmin(sketch->width * 0.82, 16 * count),
           rows = fmin(fmin(fmax(count / 3, USUAL_ROWS), MOST_ROWS), 4 * count);
    double across = columns / fmax(size.x, 0.01), down = rows / fmax(size.y, 0.01);
    sketch->scale = (Point){fmin(across, down * 4), fmin(down, across / 2)};
    sketch->height = (int)(size.y * sketch->scale.y) + MOST_LISTED + ROWS_OFF + 1;
}

/* False if names and other roads leave none of it to be seen. It is drawn with `mark`, or if that
 * is NULL with strokes that follow its slope. */
static bool draw_link(const Sketch *sketch, const AreaWay *link, const char *mark)
{
    Point from = sketch->places[link->from], to = sketch->places[link->to];
    double across = fabs(to.x - from.x), down = fabs(to.y - from.y);
    bool flat = across > 2 * down;
    const char *slant = (to.x > from.x) == (to.y > from.y) ? "\\" : "/";
    int steps = (int)(flat ? across : down);
    bool seen = false;
    for (int step = 1; step < steps; step++) {
        Point at = point_between(from, to, (double)step / steps);
        Cell *cell = cell_at(sketch, (int)lround(at.x), (int)lround(at.y));
        double low = at.y - round(at.y);
        const char *level = low < -0.2 ? "'" : low > 0.2 ? "." : "-";
        if (cell->taken || cell->text)
            continue;
        cell->text = mark ? mark : flat ? level : across * 2 < down ? "|" : slant;
        seen = true;
    }
    return seen;
}

/* Without the blank ones, which would end the block in a mail. */
static Strings rows_of(const Sketch *sketch)
{
    Strings lines = {0};

    for (int y = 0; y < sketch->height; y++) {
        Text line = {.arena = sketch->arena};
        for (int x = 0; x < sketch->width; x++)
            text_add(&line, cell_at(sketch, x, y)->text ? cell_at(sketch, x, y)->text : " ");
        const char *row = str_without_end(sketch->arena, text_string(&line), " ");
        if (*row)
            LIST_PUSH(sketch->arena, lines, row);
    }

    return lines;
}

static void add_key(const Sketch *sketch, Strings entries, Strings *lines)
{
    const char *line = NULL;
    LIST_EACH (const char *, whole, entries) {
        const char *entry = cut(sketch, *whole, (size_t)sketch->width);
        const char *longer = line ? str_printf(sketch->arena, "%s   %s", line, entry) : entry;
        bool full = line && width_of(longer) > sketch->width;
        if (full)
            LIST_PUSH(sketch->arena, *lines, line);
        line = full ? entry : longer;
    }
    if (line)
        LIST_PUSH(sketch->arena, *lines, line);
}

/* Gives each side its letter, and returns their entries for the key. */
static Strings letter_sides(Sketch *sketch)
{
    Strings entries = {0};
    Text taken = {.arena = sketch->arena};
    LIST_EACH (AreaSide, side, sketch->map->sides) {
        int index = (int)entries.count;
        sketch->initials[index] = scene_take_initial(&taken, side->name);
        LIST_PUSH(sketch->arena, entries,
                  str_printf(sketch->arena, "(%c) %s%s", sketch->initials[index], side->name,
                             index == sketch->map->viewer ? ", you" : ""));
    }
    return entries;
}

Strings area_sketch(Arena *arena, const AreaScene *map, size_t columns)
{
    Sketch sketch = {arena, map, .width = (int)fmin(fmax((double)columns, 1), MOST_COLUMNS),
                     .places = NEW_ARRAY(arena, Point, map->areas.count)};
    Strings sides = letter_sides(&sketch);
    choose_scale(&sketch);
    size_t left_out = 1;
    for (size_t i = 0; i < COUNT_OF(details) && left_out; i++)
        left_out = place_all(&sketch, details[i]);
    LIST_EACH (AreaWay, link, map->links)
        if (!sketch.detail.letters || !draw_link(&sketch, link, NULL))
            explain(&sketch, "Not all roads are shown: see AREAS");
    LIST_EACH (AreaWay, link, map->crossings)
        explain(&sketch, sketch.detail.letters && draw_link(&sketch, link, "~")
                             ? "~ by sea"
                             : "Not all sea links are shown: see AREAS");
    if (left_out)
        explain(&sketch, str_printf(arena, "%zu areas not shown", left_out));
    Strings lines = rows_of(&sketch);
    if (sides.count || sketch.marks.count)
        LIST_PUSH(arena, lines, "");
    add_key(&sketch, sides, &lines);
    add_key(&sketch, sketch.marks, &lines);
    return lines;
}
