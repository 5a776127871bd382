#include "report/text_map.h"

#include <string.h>

enum { MOST_COLUMNS = 26, MOST_ROWS = 99, MARGIN = 3 };

typedef struct {
    const char *piece; /* with its facing, or NULL */
    char ground, mark;
} Spot;

typedef struct {
    Arena *arena;
    int width, height;
    int cell_size; /* in characters */
    Spot *spots;
} Map;

static Spot *spot_at(const Map *map, const char *cell)
{
    int row = 0;
    if (!cell || !is_letter(cell[0]) || !str_to_int(cell + 1, &row))
        return NULL;
    int column = to_upper(cell[0]) - 'A';
    bool inside = column < map->width && row >= 1 && row <= map->height;
    return inside ? &map->spots[(row - 1) * map->width + column] : NULL;
}

static const char *arrow(const char *facing)
{
    static const char *const arrows[][2] = {{"N", "^"}, {"E", ">"}, {"S", "v"}, {"W", "<"}};
    for (size_t i = 0; i < COUNT_OF(arrows); i++)
        if (str_eq(facing, arrows[i][0]))
            return arrows[i][1];
    return "";
}

static void lay_out(Map *map, const Json *scene, int side)
{
    JSON_EACH (terrain, json_get(scene, "terrain")) {
        const char *glyph = json_get_string(terrain, "glyph");
        JSON_EACH (cell, json_get(terrain, "cells")) {
            Spot *spot = spot_at(map, cell->valuestring);
            if (spot && glyph && !spot->ground)
                spot->ground = glyph[0];
        }
    }
    JSON_EACH (piece, json_get(scene, "pieces")) {
        Spot *spot = spot_at(map, json_get_string(piece, "at"));
        const char *id = json_get_string(piece, "id"), *mark = json_get_string(piece, "mark");
        if (!spot || !id)
            continue;
        id = (json_get_number(piece, "side", -1) == side ? str_upper : str_lower)(map->arena, id);
        spot->piece = str_printf(map->arena, "%s%s", id, arrow(json_get_string(piece, "facing")));
        spot->mark = (char)(mark ? mark[0] : 0);
        if ((int)strlen(spot->piece) + 1 > map->cell_size)
            map->cell_size = (int)strlen(spot->piece) + 1;
    }
}

static void draw_spot(Text *line, const Map *map, const Spot *spot)
{
    char ground = spot->ground;
    const char after[] = {(char)(spot->mark ? spot->mark : ground), '\0'};
    const char bare[] = {ground, ground, ground, '\0'};
    const char *text = spot->piece ? str_printf(map->arena, "%s%s", spot->piece, after)
                       : ground    ? bare
                                   : " .";
    text_printf(line, "%-*s", map->cell_size, text);
}

static const char *letters(const Map *map, int from, int to)
{
    Text line = {.arena = map->arena};
    text_printf(&line, "%*s", MARGIN, "");
    for (int x = from; x < to; x++)
        text_printf(&line, " %-*c", x + 1 < to ? map->cell_size - 1 : 1, 'A' + x);
    return text_string(&line);
}

static void draw_part(const Map *map, int from, int to, Strings *lines)
{
    LIST_PUSH(map->arena, *lines, letters(map, from, to));
    for (int y = map->height - 1; y >= 0; y--) {
        Text line = {.arena = map->arena};
        text_printf(&line, "%2d ", y + 1);
        for (int x = from; x < to; x++)
            draw_spot(&line, map, &map->spots[y * map->width + x]);
        text_printf(&line, "%2d", y + 1);
        LIST_PUSH(map->arena, *lines, text_string(&line));
    }
    LIST_PUSH(map->arena, *lines, letters(map, from, to));
}

Strings text_map(Arena *arena, const Json *scene, int side, size_t columns)
{
    Strings lines = {0};
    int64_t width = json_get_number(scene, "width", 0),
            height = json_get_number(scene, "height", 0);
    if (width < 1 || width > MOST_COLUMNS || height < 1 || height > MOST_ROWS)
        return lines;
    Map map = {arena, (int)width, (int)height, 4, NEW_ARRAY(arena, Spot, (size_t)(width * height))};
    lay_out(&map, scene, side);
    int across = ((int)columns - MARGIN - 2) / map.cell_size;
    across = across < 1 ? 1 : across;
    int parts = (map.width + across - 1) / across;
    for (int part = 0; part < parts; part++) {
        if (part)
            LIST_PUSH(arena, lines, "");
        draw_part(&map, map.width * part / parts, map.width * (part + 1) / parts, &lines);
    }
    return lines;
}
