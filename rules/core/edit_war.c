#include "rules/core/edit_war.h"

#include "rules/core/edit_things.h"
#include "rules/core/war.h"

enum { MOST_ADDED = 99, FURTHEST_POINT = 9999 };

static void drop(Json *thing, const char *field)
{
    json_remove(thing, json_get(thing, field));
}

static void drop_item(Json *list, const char *name)
{
    for (Json *item = json_first(list), *next; item; item = next) {
        next = item->next;
        if (str_eq(cJSON_GetStringValue(item), name))
            json_remove(list, item);
    }
}

static bool is_done(Line *line, const char *form)
{
    if (line->words.count)
        editor_misuse(line->editor, form);
    return !failed(line->editor->failure);
}

/* An army goes with its last stand. */
static void take_out(const Thing *thing)
{
    json_remove(thing->list, thing->json);
    if (thing->kind == THING_STAND && thing->owner->kind == THING_ARMY && !json_first(thing->list))
        take_out(thing->owner);
}

static Json *stands_of(Arena *arena, const Thing *host)
{
    return json_list(arena, host->json, host->kind == THING_AREA ? "garrison" : "stands");
}

void edit_war_place(const Editor *editor, Strings words)
{
    Line line = line_new(editor, words);
    const Thing *thing = line_thing(&line, THING_ARMY | THING_STAND, "an army or a stand");
    bool army = thing && thing->kind == THING_ARMY;
    const Thing *to = army ? line_thing(&line, THING_AREA, "an area")
                           : line_thing(&line, THING_ARMY | THING_AREA, "an army or a castle");
    if (!thing || !to || !is_done(&line, "PLACE army area, or PLACE stand army"))
        return;
    if (army) {
        json_add(editor->arena, thing->json, "at:s", to->name);
        drop(thing->json, "from");
        drop(thing->json, "storms");
    } else if (to != thing->owner) {
        json_push(stands_of(editor->arena, to), json_copy(editor->arena, thing->json));
        take_out(thing);
    }
}

static void remove_area(Line *line, const Thing *area)
{
    LIST_EACH (const Thing *, each, line->things) {
        Json *thing = (*each)->json;
        if (str_eq(json_get_string(thing, "at"), area->name))
            failure_set(line->editor->failure, FAILURE_DATA,
                        "%s is at %s: PLACE it elsewhere first", (*each)->name, area->name);
        drop_item(json_get(thing, "links"), area->name);
        drop_item(json_get(thing, "march"), area->name);
        if (str_eq(json_get_string(thing, "from"), area->name))
            drop(thing, "from");
        if (str_eq(json_get_string(thing, "capital"), area->name))
            drop(thing, "capital");
    }
    take_out(area);
}

void edit_war_remove(const Editor *editor, Strings words)
{
    static const char form[] = "REMOVE army, REMOVE stand or REMOVE AREA area";
    Line line = line_new(editor, words);
    const Thing *thing = line_maybe(&line, THING_ARMY | THING_STAND);
    if (!thing && line_maybe(&line, THING_AREA))
        editor_misuse(editor, form);
    else if (!thing && line_skip(&line, "area"))
        thing = line_thing(&line, THING_AREA, "an area");
    else if (!thing)
        thing = line_thing(&line, THING_ARMY | THING_STAND, "an army or a stand");
    line_skip(&line, "destroyed withdrawn");
    if (!thing || !is_done(&line, form))
        return;
    if (thing->kind == THING_AREA)
        remove_area(&line, thing);
    else
        take_out(thing);
}

/* The rest of the line, as names of that kind. */
static Strings names_of(Line *line, int kind)
{
    Strings names = {0};
    if (line->words.count == 1 && line_skip(line, "none null nobody []"))
        return names;
    for (const Thing *thing;
         line->words.count &&
         (thing = line_thing(line, kind, kind == THING_AREA ? "an area" : "a seat"));)
        LIST_PUSH(line->editor->arena, names, thing->name);
    return names;
}

/* The rest of the line, as "2 pike bow". The loader gives them ids. */
static Json *troops_of(Line *line)
{
    Arena *arena = line->editor->arena;
    Json *troops = json_array(arena);
    Strings words = str_words(arena, line_until(line, ""), " ,");
    int count = 1;
    LIST_EACH (const char *, word, words) {
        if (str_among(*word, "with of and none"))
            continue;
        bool number = str_to_int(*word, &count);
        if (number && (count < 1 || count > MOST_ADDED || word + 1 == words.items + words.count))
            editor_misuse(line->editor, "a number from 1 to 99 and then a troop type: 2 PIKE");
        const char *type =
            str_among(*word, MUSTER_TYPES) ? *word : str_without_end(arena, *word, "sS");
        for (int i = 0; !number && i < count && !failed(line->editor->failure); i++)
            json_push(troops, json_string(arena, type));
        count = number ? count : 1;
    }
    return troops;
}

typedef struct {
    int64_t x, y;
} Spot;

static Spot middle_of(const Json *areas, const Json *names)
{
    Spot sum = {0};
    JSON_EACH (name, names) {
        const Json *area = json_find(areas, "name", name->valuestring);
        sum.x += json_get_number(area, "x", 0);
        sum.y += json_get_number(area, "y", 0);
    }
    int64_t count = json_first(names) ? (int64_t)json_count(names) : 1;
    return (Spot){sum.x / count, sum.y / count};
}

static bool is_vacant(const Json *areas, Spot spot)
{
    JSON_EACH (area, areas)
        if (json_get_number(area, "x", 0) == spot.x && json_get_number(area, "y", 0) == spot.y)
            return false;
    return true;
}

static int64_t on_the_map(int64_t coordinate)
{
    return coordinate < 0 ? 0 : coordinate > FURTHEST_POINT ? FURTHEST_POINT : coordinate;
}

/* Amid its links; or beyond a single one, on the side away from that one's own. */
static Spot spot_by(const Json *areas, const Json *links)
{
    Spot spot = middle_of(areas, links);
    if (json_count(links) == 1) {
        const Json *only = json_find(areas, "name", json_first(links)->valuestring);
        Spot behind = middle_of(areas, json_get(only, "links"));
        spot = (Spot){on_the_map(2 * spot.x - behind.x), on_the_map(2 * spot.y - behind.y)};
    }
    while (!is_vacant(areas, spot))
        spot.x = (spot.x + 1) % (FURTHEST_POINT + 1);
    return spot;
}

static void add_area(Line *line)
{
    const Editor *editor = line->editor;
    Arena *arena = editor->arena;
    Json *areas = json_get(editor->root, "areas");
    Line ahead = *line;
    line_until(&ahead, "at");
    bool placed = ahead.words.count > 0;
    Json *area =
        json_pack(arena, "name:s",
                  line_until(line, placed ? "at" : "links link value terrain holder castle"));
    line_skip(line, "at");
    Strings fields = str_words(arena, line_until(line, "links link"), " ,");
    if ((placed && fields.count < 2) || !line_skip(line, "links link")) {
        editor_misuse(editor, "ADD AREA name [AT x y] [field value]... LINKS areas");
        return;
    }
    Json *links = json_set(arena, area, "links", json_strings(arena, names_of(line, THING_AREA)));
    if (placed) {
        editor_set(editor, area, "x", fields.items[0]);
        editor_set(editor, area, "y", fields.items[1]);
    } else {
        Spot spot = spot_by(areas, links);
        json_add(arena, area, "x:l y:l", spot.x, spot.y);
    }
    editor_set_all(editor, area, fields, placed ? 2 : 0);
    json_push(areas, area);
}

static void add_army(Line *line, const Thing *seat)
{
    Arena *arena = line->editor->arena;
    Line rest = *line;
    const char *name = line_until(&rest, "at");
    if (!rest.words.count) {
        /* With no AT, the name ends where an area's begins. */
        Strings words = {0};
        rest = *line;
        for (Line ahead;
             rest.words.count && (ahead = rest, !words.count || !line_maybe(&ahead, THING_AREA));)
            LIST_PUSH(arena, words, line_word(&rest));
        name = str_join(arena, words, " ");
    }
    if (!rest.words.count) {
        editor_misuse(line->editor, "ADD seat ARMY name AT area 2 PIKE 1 BOW");
        return;
    }
    const Thing *area = line_thing(&rest, THING_AREA, "an area");
    if (area)
        json_push(json_list(arena, seat->json, "armies"),
                  json_pack(arena, "name:s at:s stands:j", name, area->name, troops_of(&rest)));
}

static void add_stand(Line *line, const Thing *seat)
{
    static const char form[] = "ADD seat [id] type army, ADD seat ARMY name AT area troops, or ADD "
                               "AREA name AT x y LINKS areas";
    Arena *arena = line->editor->arena;
    const char *id = line->words.count && is_unit_id(line->words.items[0]) ? line_word(line) : NULL;
    const char *type = line_word(line);
    if (!type || !line->words.count) {
        editor_misuse(line->editor, form);
        return;
    }
    const Thing *host = line_thing(line, THING_ARMY | THING_AREA, "an army or a castle");
    if (!host || !is_done(line, form))
        return;
    if (!str_eq(host->owner ? host->owner->name : json_get_string(host->json, "holder"),
                seat->name))
        failure_set(line->editor->failure, FAILURE_DATA, "%s does not belong to %s", host->name,
                    seat->name);
    json_push(stands_of(arena, host),
              id ? json_pack(arena, "id:s type:s", id, type) : json_string(arena, type));
}

void edit_war_add(const Editor *editor, Strings words)
{
    Line line = line_new(editor, words);
    bool army = line_skip(&line, "army");
    const Thing *seat = line_maybe(&line, THING_SEAT);
    if (!seat && !army && line_skip(&line, "area"))
        add_area(&line);
    else if (!seat)
        line_thing(&line, THING_SEAT, "a seat");
    else if (army || line_skip(&line, "army"))
        add_army(&line, seat);
    else
        add_stand(&line, seat);
}

/* A link or an alliance is written at both ends, and the loader adds it where one lacks it. */
static void set_list(Line *line, const Thing *thing, const char *field, int kind)
{
    Arena *arena = line->editor->arena;
    bool adding = line_skip(line, "add"), dropping = !adding && line_skip(line, "drop remove");
    Strings names = names_of(line, kind);
    Json *list = json_list(arena, thing->json, field);
    if (!adding && !dropping)
        list->child = NULL;
    LIST_EACH (const char *, name, names) {
        if (dropping)
            drop_item(list, *name);
        else
            json_push(list, json_string(arena, *name));
    }
    LIST_EACH (const Thing *, other, line->things)
        if (*other != thing && str_among(field, "links allies"))
            drop_item(json_get((*other)->json, field), thing->name);
}

static void rename_area(const Line *line, const Thing *area, const char *name)
{
    Json *spelt = json_string(line->editor->arena, name);
    LIST_EACH (const Thing *, thing, line->things) {
        JSON_EACH (field, (*thing)->json) {
            if (str_among(field->string, "at from capital") &&
                str_eq(field->valuestring, area->name))
                json_replace(field, spelt);
            JSON_EACH (item, str_among(field->string, "links march") ? field : NULL)
                if (str_eq(item->valuestring, area->name))
                    json_replace(item, spelt);
        }
    }
    json_add(line->editor->arena, area->json, "name:s", name);
}

/* A garrison does not change sides, nor outlast its castle. */
static void set_of_area(const Line *line, const Thing *area, const char *field, const char *value)
{
    const Editor *editor = line->editor;
    if (str_eq(field, "name")) {
        rename_area(line, area, value);
        return;
    }
    if (str_eq(field, "holder") && !str_eq_any_case(json_get_string(area->json, field), value)) {
        drop(area->json, "garrison");
        drop(area->json, "revolt");
    }
    if (str_eq(field, "castle") && str_among(value, "false no off none null"))
        drop(area->json, "garrison");
    editor_set(editor, area->json, field, str_among(value, "nobody") ? "none" : value);
}

/* Where a seat is named for an area, the field tells which is meant. */
static const Thing *subject_of(Line *line)
{
    Line as_seat = *line;
    const Thing *seat = line_maybe(&as_seat, THING_SEAT);
    if (!seat || !line_skip(&(Line){NULL, as_seat.words},
                            "title colour capital allies offers troops levies"))
        return line_thing(line, THING_AREA | THING_SEAT | THING_ARMY | THING_STAND,
                          "an army, a stand, an area or a seat");
    *line = as_seat;
    return seat;
}

void edit_war_set(const Editor *editor, Strings words)
{
    Arena *arena = editor->arena;
    Line line = line_new(editor, words);
    const Thing *thing = subject_of(&line), *seat;
    const char *field = line_word(&line);
    if (line.words.count > 1)
        line_skip(&line, "to =");
    if (!thing || !line.words.count) {
        editor_misuse(editor, "SET army|stand|area|seat|TABLE|GAME field value");
        return;
    }
    field = str_lower(arena, field);
    bool plain = line.words.items[0][0] != '[';
    if (str_among(field, "links march")) {
        set_list(&line, thing, field, THING_AREA);
    } else if (str_among(field, "allies offers scouted")) {
        set_list(&line, thing, field, THING_SEAT);
    } else if (plain && str_among(field, "garrison stands")) {
        json_set(arena, thing->json, field, troops_of(&line));
    } else if (thing->kind == THING_ARMY && str_eq(field, "seat")) {
        if (!(seat = line_thing(&line, THING_SEAT, "a seat")))
            return;
        take_out(thing);
        json_push(json_list(arena, seat->json, "armies"), json_copy(arena, thing->json));
    } else if (thing->kind == THING_AREA) {
        set_of_area(&line, thing, field, line_until(&line, ""));
    } else {
        editor_set(editor, thing->json, field, line_until(&line, ""));
    }
}

static void keep_counter(Arena *arena, Json *new, const Json *old, const char *field)
{
    int64_t was = json_get_number(old, field, 0);
    if (cJSON_IsObject(new) && json_get_number(new, field, -1) < was)
        json_set(arena, new, field, json_number(arena, was));
}

void edit_war_carry_over(const Editor *editor)
{
    Arena *arena = editor->arena;
    Json *root = editor->root;
    const Json *old = referee_save(arena, editor->position);
    json_add(arena, root, "battles:j facts:j",
             json_get(root, "battles") ? NULL : json_get(old, "battles"),
             json_get(root, "facts") ? NULL : json_get(old, "facts"));
    /* A map that was never saved has its castles manned, as a scenario has. */
    bool fresh = !json_get(root, "battles_opened");
    JSON_EACH (area, fresh ? json_get(root, "areas") : NULL)
        if (json_get_bool(area, "castle") && json_get_string(area, "holder") &&
            !json_get(area, "garrison"))
            json_add(arena, area, "garrison:j", json_get(json_get(old, "tables"), "garrison"));
    keep_counter(arena, root, old, "battles_opened");
    JSON_EACH (side, json_get(old, "sides"))
        keep_counter(arena,
                     json_find(json_get(root, "sides"), "seat", json_get_string(side, "seat")),
                     side, "raised");
}

bool edit_war_allows(const Editor *editor, const Position *edited)
{
    Arena *arena = editor->arena;
    const Json *new = referee_save(arena, edited);
    if (!war_is_whole(arena, edited, editor->failure))
        return false;
    if (!json_equal(json_get(new, "battles"),
                    json_get(referee_save(arena, editor->position), "battles")))
        return FAIL(editor->failure, FAILURE_DATA,
                    "the open battles must stay as they are; RESULT ends one");
    Engagements open = war_engagements(arena, edited);
    LIST_EACH (Engagement, battle, open) {
        if (!war_battle(arena, edited, battle->number, editor->failure)) {
            failure_locate(editor->failure, str_printf(arena, "the battle at %s", battle->place));
            return false;
        }
    }
    return true;
}
