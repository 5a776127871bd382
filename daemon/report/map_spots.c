#include "report/map_spots.h"

enum { MOST_COLUMNS = 26, MOST_ROWS = 99 };

static Spot *spot_at(const Map *map, const char *cell)
{
    int row = 0;
    if (!cell || !is_letter(cell[0]) || !str_to_int(cell + 1, &row))
        return NULL;
    int column = to_upper(cell[0]) - 'A';
    bool inside = column < map->width && row >= 1 && row <= map->height;
    return inside ? &map->spots[(row - 1) * map->width + column] : NULL;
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
        spot->id =
            (json_get_number(piece, "side", -1) == side ? str_upper : str_lower)(map->arena, id);
        spot->facing = json_get_string(piece, "facing");
        spot->mark = (char)(mark ? mark[0] : 0);
    }
}

Map map_of_scene(Arena *arena, const Json *scene, int side)
{
    int64_t width = json_get_number(scene, "width", 0),
            height = json_get_number(scene, "height", 0);
    if (width < 1 || width > MOST_COLUMNS || height < 1 || height > MOST_ROWS)
        return (Map){.arena = arena};
    Map map = {arena, (int)width, (int)height, NEW_ARRAY(arena, Spot, (size_t)(width * height))};
    lay_out(&map, scene, side);
    return map;
}
