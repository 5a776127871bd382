#include "rules/core/language/battle_armies.h"

#include "rules/core/board/square.h"
#include "rules/core/board/troop_types.h"
#include "rules/core/board/unit.h"
#include "rules/core/war/muster/line.h"

#include <stdlib.h>

enum { USUAL_WIDTH = 12, USUAL_HEIGHT = 10, ROWS_BEHIND = 2 };

/* While the draft is made, a side has a list of these: {at, facing, ids}. */
#define WAITING "armies"

static Json *unit_numbered(const Editor *editor, const char *id)
{
    JSON_EACH (side, json_get(editor->root, "sides"))
        if (json_find(json_get(side, "units"), "id", id))
            return json_find(json_get(side, "units"), "id", id);
    return NULL;
}

static const char *free_id(const Editor *editor, const char *type)
{
    const char *letters = troop_letters(editor->arena, json_get(editor->root, "tables"), type), *id;
    for (int number = 1;
         unit_numbered(editor, id = str_printf(editor->arena, "%s%d", letters, number));)
        number++;
    return id;
}

static bool begins_troops(const Editor *editor, Strings words, size_t at)
{
    const char *word = words.items[at], *next = at + 1 < words.count ? words.items[at + 1] : "";
    Cell cell;
    return is_digit(*word) || is_unit_id(word) ||
           (str_among(word, "on in") && cell_parse(editor_name(editor, next), &cell)) ||
           (str_among(word, "moves attacks break") &&
            is_digit(next[*next == '+' || *next == '-'])) ||
           str_among(word, "at face facing with of a one two three four five six") ||
           troop_named(editor->arena, json_get(editor->root, "tables"), editor_name(editor, word));
}

/* Otherwise the army would be put in the nearest room, as one that is merely crowded is. */
static void check_station(const Editor *editor, const char *word, Cell cell)
{
    const Json *board = json_get(editor->root, "board");
    int width = (int)json_get_number(board, "width", USUAL_WIDTH),
        height = (int)json_get_number(board, "height", USUAL_HEIGHT);
    if (!cell_lies_within(cell, width, height))
        edit_refuse(editor->refusal, "off_the_board", "word:s width:i height:i", word, width,
                    height);
    JSON_EACH (side, json_get(editor->root, "sides"))
        if (json_find(json_get(side, WAITING), "at", word))
            edit_refuse(editor->refusal, "station_taken", "word:s", word);
}

/* Returns where the troops begin. */
static size_t read_station(const Editor *editor, Strings words, size_t at, Json *army)
{
    Cell cell;
    Compass point;
    for (; at + 1 < words.count && str_among(words.items[at], "at on in face facing"); at += 2) {
        const char *word = editor_name(editor, words.items[at + 1]);
        bool place = str_among(words.items[at], "at on in");
        if (place && cell_parse(word, &cell))
            check_station(editor, word, cell);
        if (place ? cell_parse(word, &cell) : compass_parse(word, &point))
            json_add(editor->arena, army, place ? "at:s" : "facing:s", word);
        else
            edit_refuse(editor->refusal, place ? "no_cell" : "no_compass_point", "word:s", word);
    }
    return at;
}

static void name_army(const Editor *editor, Json *side, const char *name, const Json *ids)
{
    Arena *arena = editor->arena;
    if (!editor->position->rules->mustering->form->leaders) {
        json_set(arena, editor_object(editor, editor->root, "nicknames"), name,
                 json_copy(arena, ids));
        return;
    }
    if (!json_find(json_get(side, "leaders"), "name", name))
        json_push(json_list(arena, side, "leaders"), json_pack(arena, "name:s", name));
    JSON_EACH (id, ids)
        json_add(arena, unit_numbered(editor, id->valuestring), "leader:s", name);
}

void battle_army_add(const Editor *editor, Strings words)
{
    Arena *arena = editor->arena;
    Json *side = json_find(json_get(editor->root, "sides"), "seat", words.items[0]);
    size_t end = 2;
    while (end < words.count && !begins_troops(editor, words, end))
        end++;
    Json *army = json_object(arena), *ids = json_list(arena, army, "ids");
    size_t from = read_station(editor, words, end, army);
    const Json *troops =
        editor_army(editor, side, (Strings){words.items + from, words.count - from, 0});
    if (!side || !json_first(troops) || !editor->position->rules->mustering) {
        edit_refuse(editor->refusal, "battle_army_form", "choices:j",
                    json_strings(arena, editor->position->seats));
        return;
    }
    JSON_EACH (troop, troops) {
        if (json_count(json_get(side, "units")) > MOST_UNITS)
            break;
        Json *unit = cJSON_IsString(troop)
                         ? json_pack(arena, "id:s type:s", free_id(editor, troop->valuestring),
                                     troop->valuestring)
                         : json_copy(arena, troop);
        json_push(json_list(arena, side, "units"), unit);
        json_push(ids, json_string(arena, editor_label(unit)));
    }
    const char *name = editor_name(editor, editor_join(editor, words, 2, end));
    if (*name)
        name_army(editor, side, name, ids);
    json_push(json_list(arena, side, WAITING), army);
}

/* Horse are on the wings, and those who shoot are between them and the rest. */
static Conversion post_of(Arena *arena, const Json *tables, const char *type)
{
    const Json *entry = troop_entry(arena, tables, type);
    const char *model = troop_model(arena, tables, type),
               *symbol = troop_symbol(arena, tables, model);
    const Json *usual = json_find(json_get(json_get(tables, "muster"), "troops"), "type", model);
    Post post = symbol && str_starts(symbol, "horse") ? POST_WING
                : json_get(entry, "range") || json_get(entry, "shooting") ||
                        str_eq(json_get_string(usual, "post"), "flank")
                    ? POST_FLANK
                    : POST_CENTRE;
    return (Conversion){type, post, json_get_bool(usual, "deep")};
}

typedef struct {
    const Editor *editor;
    Cell size;
    CellSet taken; /* by units, or by ground that none can stand on */
} Lineup;

static void take_cell(Lineup *lineup, const Json *name)
{
    Cell cell;
    if (cJSON_IsString(name) && cell_parse(name->valuestring, &cell) &&
        cell_lies_within(cell, lineup->size.x, lineup->size.y))
        cells_add(&lineup->taken, cell);
}

/* The free cell that is nearest, and of those one in the same row. False if the board is full. */
static bool find_room(Lineup *lineup, Cell *wanted)
{
    Cell best = {0};
    int least = INT_MAX;
    for (Cell cell = {0, 0}; cell.y < lineup->size.y; cell.y++) {
        for (cell.x = 0; cell.x < lineup->size.x; cell.x++) {
            int cost = 2 * abs(cell.x - wanted->x) + 3 * abs(cell.y - wanted->y);
            if (cost < least && !cells_have(&lineup->taken, cell)) {
                best = cell;
                least = cost;
            }
        }
    }
    if (least < INT_MAX)
        cells_add(&lineup->taken, *wanted = best);
    return least < INT_MAX;
}

static Postings line_of(const Editor *editor, const Json *army, int frontage)
{
    Arena *arena = editor->arena;
    const Json *tables = json_get(editor->root, "tables");
    MusterTables form = {.frontage = frontage, .reserve = 1};
    LIST_EACH (const char *, type, troop_names(arena, tables))
        LIST_PUSH(arena, form.troops, post_of(arena, tables, *type));
    Force force = {0};
    JSON_EACH (id, json_get(army, "ids")) {
        const Json *unit = unit_numbered(editor, cJSON_IsString(id) ? id->valuestring : "");
        const char *type = json_get_string(unit, "type");
        if (type && strings_have(troop_names(arena, tables), type) && !json_get(unit, "at") &&
            !json_get(unit, "status"))
            LIST_PUSH(arena, force.stands, (Recruit){editor_label(unit), type});
    }
    return muster_line(arena, &form, &force);
}

static void draw_up(Lineup *lineup, const Json *army, Cell front, Compass facing, int frontage)
{
    const Editor *editor = lineup->editor;
    Arena *arena = editor->arena;
    if (json_get_string(army, "at"))
        cell_parse(json_get_string(army, "at"), &front);
    if (json_get_string(army, "facing"))
        compass_parse(json_get_string(army, "facing"), &facing);
    Compass way = square_is_diagonal(facing)
                      ? facing == NORTH_EAST || facing == NORTH_WEST ? NORTH : SOUTH
                      : facing;
    Cell ahead = square_step((Cell){0, 0}, way);
    LIST_EACH (Posting, stand, line_of(editor, army, frontage)) {
        Cell cell = {front.x + stand->at.x * ahead.y - stand->at.y * ahead.x,
                     front.y - stand->at.x * ahead.x - stand->at.y * ahead.y};
        Json *unit = unit_numbered(editor, stand->id);
        if (!find_room(lineup, &cell)) {
            edit_refuse(editor->refusal, "board_full", "");
            return;
        }
        json_add(arena, unit, "at:s", cell_name(arena, cell));
        if (editor->position->rules->mustering->form->facings && !json_get(unit, "facing"))
            json_add(arena, unit, "facing:s", compass_letters(facing));
    }
}

/* The first side is in the south. Those of its armies that have no AT stand side by side, from the
 * west. It draws up either those, or the others. */
static void draw_up_side(Lineup *lineup, const Json *armies, bool first, bool stationed)
{
    int count = 0, nth = 0, width = lineup->size.x;
    int row = ROWS_BEHIND < (lineup->size.y - 1) / 3 ? ROWS_BEHIND : (lineup->size.y - 1) / 3;
    JSON_EACH (army, armies)
        count += stationed || !json_get(army, "at");
    if (!count)
        return;
    JSON_EACH (army, armies) {
        if (stationed != (json_get(army, "at") != NULL))
            continue;
        int frontage = count > 1 ? width / count : width - 2;
        Cell front = {(width * (2 * nth++ + 1) / count - !first) / 2,
                      first ? row : lineup->size.y - 1 - row};
        draw_up(lineup, army, front, first ? NORTH : SOUTH, frontage > 1 ? frontage : 1);
    }
}

static Lineup lineup_of(const Editor *editor)
{
    Json *root = editor->root;
    if (!json_get(root, "board"))
        json_set(editor->arena, root, "board",
                 json_pack(editor->arena, "width:i height:i", USUAL_WIDTH, USUAL_HEIGHT));
    Field board = {json_get(root, "board"), "", &(Failure){.arena = editor->arena}};
    Lineup lineup = {editor,
                     {field_number(board, "width", 1, BOARD_MOST_WIDTH),
                      field_number(board, "height", 1, BOARD_MOST_HEIGHT)}};
    if (failed(board.failure))
        lineup.size = (Cell){BOARD_MOST_WIDTH, BOARD_MOST_HEIGHT};
    const Mustering *mustering = editor->position->rules->mustering;
    const char *barred = !mustering ? "" : mustering->storms ? "gate" : mustering->form->barred;
    JSON_EACH (kind, json_get(root, "terrain"))
        JSON_EACH (cell, kind->string && str_among(kind->string, barred) ? kind : NULL)
            take_cell(&lineup, cell);
    JSON_EACH (side, json_get(root, "sides"))
        JSON_EACH (unit, json_get(side, "units"))
            take_cell(&lineup, json_get(unit, "at"));
    return lineup;
}

void battle_sides_begin(Arena *arena, const RuleSet *rules, Json *sides)
{
    JSON_EACH (side, rules->mustering && rules->mustering->complete ? sides : NULL) {
        rules->mustering->complete(arena, side);
        json_remove(side, json_get(side, "break"));
    }
}

void battle_armies_draw_up(const Editor *editor)
{
    Arena *arena = editor->arena;
    const Mustering *mustering = editor->position->rules->mustering;
    const Json *captains =
        json_get(json_get(json_get(editor->root, "tables"), "muster"), "captains");
    Lineup lineup = lineup_of(editor);
    Json *sides = mustering ? json_get(editor->root, "sides") : NULL;
    JSON_EACH (side, sides)
        draw_up_side(&lineup, json_get(side, WAITING), side == json_first(sides), true);
    int nth = 0;
    JSON_EACH (side, sides) {
        if (!cJSON_IsObject(side))
            continue;
        draw_up_side(&lineup, json_get(side, WAITING), !nth, false);
        json_remove(side, json_get(side, WAITING));
        if (mustering->form->leaders && !json_get(side, "leaders"))
            json_push(json_list(arena, side, "leaders"),
                      json_pack(arena, "name:j", cJSON_GetArrayItem(captains, nth)));
        if (mustering->complete)
            mustering->complete(arena, side);
        nth++;
    }
}
