/* The key below the board: the sides, then the marks, then the ground. Lengths are in dots. */
#include "report/picture/layers.h"
#include "report/picture/livery.h"
#include "report/picture/textures.h"

enum { SAMPLE = 15, SPACE = 4, GAP = 11, LINE = 21, MOST_SIDES = 4, MOST_ENTRIES = 32 };

static void add(const Sheet *sheet, Key *key, Sample *sample, const char *name, const char *label)
{
    if (label && key->entries.count < MOST_ENTRIES)
        LIST_PUSH(sheet->arena, key->entries, (KeyEntry){sample, name, label});
}

static void add_sides(const Sheet *sheet, Key *key)
{
    int64_t index = 0;
    JSON_EACH (side, json_get(sheet->scene, "sides")) {
        const char *name = json_get_string(side, "name");
        long long lost = json_get_number(side, "lost", 0);
        if (name && index < MOST_SIDES) {
            char *label = str_printf(sheet->arena, lost > 0 ? "%s: %lld lost" : "%s", name, lost);
            label[0] = to_upper(label[0]);
            LIST_PUSH(sheet->arena, key->entries, (KeyEntry){.label = label, .side = index});
        }
        index++;
    }
}

static bool any_piece_has(const Sheet *sheet, const char *badge)
{
    JSON_EACH (piece, json_get(sheet->scene, "pieces"))
        if (json_get_bool(piece, badge) || json_get_number(piece, badge, 0) > 0 ||
            str_eq(json_get_string(piece, "state"), badge))
            return true;
    return false;
}

static void add_marks(const Sheet *sheet, Key *key)
{
    static const char *const traces[] = {"move", "flight", "shot", "melee", "kill"};
    static const char *const badges[] = {"leader", "strength", "hits", "routing", "disordered"};
    for (size_t i = 0; i < COUNT_OF(traces); i++)
        if (json_find(json_get(sheet->scene, "traces"), "kind", traces[i]))
            add(sheet, key, sample_trace, traces[i], traces[i]);
    for (size_t i = 0; i < COUNT_OF(badges); i++)
        if (any_piece_has(sheet, badges[i]))
            add(sheet, key, sample_badge, badges[i], badges[i]);
    if (json_first(json_get(sheet->scene, "ladders")))
        add(sheet, key, sample_ladder, "ladder", "ladder");
    JSON_EACH (terrain, json_get(sheet->scene, "terrain")) {
        const char *texture = json_get_string(terrain, "texture");
        if (texture_named(texture))
            add(sheet, key, sample_texture, texture, json_get_string(terrain, "kind"));
    }
}

static Type type_of(const Sheet *sheet, const KeyEntry *entry)
{
    return (Type){FACE_LABEL, (entry->sample ? 10 : 12) * sheet->dot,
                  entry->sample ? FAINT_INK : INK, ALIGN_LEFT, 150 * sheet->dot};
}

static double width_of(const Sheet *sheet, const KeyEntry *entry)
{
    return (SAMPLE + SPACE) * sheet->dot +
           lettering_width(sheet->lettering, type_of(sheet, entry), entry->label);
}

Key key_lay_out(const Sheet *sheet)
{
    Key key = {0};
    add_sides(sheet, &key);
    add_marks(sheet, &key);
    KeyEntry *entries = key.entries.items;
    double top = sheet->bottom + sheet->margin, gap = GAP * sheet->dot;
    for (size_t first = 0, next = 0; first < key.entries.count; first = next) {
        double used = 0;
        do {
            entries[next].at = (Point){used, top + LINE * sheet->dot / 2};
            used += width_of(sheet, &entries[next++]) + gap;
        } while (next < key.entries.count && !entries[next].sample == !entries[first].sample &&
                 used + width_of(sheet, &entries[next]) < sheet->width - sheet->margin);
        for (size_t i = first; i < next; i++)
            entries[i].at.x += (sheet->width - used + gap) / 2;
        top += LINE * sheet->dot;
    }
    key.bottom = (int)(top + SPACE * sheet->dot);
    return key;
}

void draw_key(const Sheet *sheet, const Key *key)
{
    double size = SAMPLE * sheet->dot;
    LIST_EACH (KeyEntry, entry, key->entries) {
        pen_enter(sheet->pen, (Point){entry->at.x + size / 2, entry->at.y}, size);
        if (entry->sample)
            entry->sample(sheet, entry->name);
        else
            livery_draw(sheet->pen, livery_of(sheet, entry->side));
        cairo_restore(sheet->pen);
        lettering_write(sheet->lettering, sheet->pen, type_of(sheet, entry),
                        (Point){entry->at.x + size + SPACE * sheet->dot, entry->at.y},
                        entry->label);
    }
}
