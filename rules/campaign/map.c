#include "rules/campaign/map.h"

#include "rules/campaign/books/tracks.h"
#include "rules/campaign/orders/grammar.h"
#include "rules/campaign/orders/phrasing.h"
#include "rules/core/orders/naming.h"

enum { MOST_VALUE = 99, MOST_SHAPES = 100, MOST_POINTS = 500 };

Vocabulary campaign_vocabulary(Arena *arena)
{
    return (Vocabulary){lexicon_new(arena, &campaign_grammar, (Names){0}),
                        lexicon_new(arena, campaign_grammar.free_text->tails, (Names){0})};
}

const char *campaign_read_name(const Vocabulary *vocabulary, Field field)
{
    Arena *arena = vocabulary->orders.arena;
    const char *name = str_join(arena, str_words(arena, field_string(field, NULL), " \t\n"), " ");
    const char *flaw = naming_flaw(&vocabulary->orders, name);
    flaw = flaw ? flaw : naming_flaw(&vocabulary->effects, name);
    if (flaw && !str_eq_any_case(name, CAMPAIGN_VERB_AND_NAME))
        field_fail(field, "is a name that orders could not use: it %s", flaw);
    return name;
}

int campaign_read_area(const Campaign *campaign, Field field)
{
    Arena *arena = campaign->arena;
    const char *name = field_string(field, "");
    int found = field.value ? campaign_area_named(arena, campaign, name) : NOWHERE;
    if (found != NOWHERE || !field.value || failed(field.failure))
        return found;
    Strings names = {0};
    AREA_EACH (area, campaign)
        LIST_PUSH(arena, names, campaign_place(campaign, area));
    const char *nearest = str_nearest(name, names);
    field_fail(field, "is not an area%s",
               nearest ? str_printf(arena, "; did you mean \"%s\"?", nearest) : " of this map");
    return NOWHERE;
}

void campaign_load_place(Slot slot, Field field)
{
    *(int *)slot.member = campaign_read_area(slot.whole, field);
}

Json *campaign_save_place(Slot slot)
{
    return json_string(slot.arena, campaign_place(slot.whole, *(int *)slot.member));
}

Json *campaign_save_places(Slot slot)
{
    const Indexes *areas = slot.member;
    return areas->count ? campaign_area_list(slot.arena, slot.whole, *areas) : NULL;
}

Strings campaign_seat_names(const void *campaign)
{
    return campaign_of(campaign)->common.seats;
}

void campaign_load_seats(Slot slot, Field field)
{
    Strings seats = campaign_seat_names(slot.whole);
    LIST_EACH (Field, item, field_items(field))
        *(Seats *)slot.member |=
            seat_bit(field_choice(*item, seats.items, seats.count, SEAT_NOBODY));
}

Json *campaign_save_seats(Slot slot)
{
    return campaign_seat_list(slot.arena, slot.whole, *(Seats *)slot.member);
}

Strings campaign_ground_names(const void *campaign)
{
    return campaign_of(campaign)->tables->grounds;
}

static void load_revolt(Slot slot, Field field)
{
    Area *area = slot.record;
    if (cJSON_IsNumber(field.value))
        area->revolt = field_int(field, 0, 100, 0);
    else if (field_bool(field, false))
        area->revolt = campaign_of(slot.whole)->tables->revolt_turns;
    if (area->revolt && area->holder < 0)
        field_fail(field, "cannot be, as nobody holds the area");
}

static const FieldSpec area_fields[] = {
    {"name"},
    {"x", AT(Area, x), .most = FURTHEST_POINT, .fallback = UNPLACED},
    {"y", AT(Area, y), .most = FURTHEST_POINT, .fallback = UNPLACED},
    {"terrain", AT(Area, ground), .among = campaign_ground_names},
    {"value", AT(Area, value), .most = MOST_VALUE, .fallback = 1},
    {"castle", AT(Area, castle)},
    {"holder", AT(Area, holder), .among = campaign_seat_names, .fallback = SEAT_NOBODY},
    {"links", AT(Area, links), .save = campaign_save_places},
    {"sea", AT(Area, sea), .save = campaign_save_places},
    {"besieged", AT(Area, besieged), .most = INT_MAX / 2, .sparse = true},
    {"tracks", AT(Area, tracks), SOME_TRACKS(TRACK_OF_AREA)},
    {"revolt", AT(Area, revolt), .load = load_revolt, .sparse = true},
    {"rising", AT(Area, new_rising), .sparse = true},
    {"scouted", AT(Area, scouts), SOME_SEATS, .sparse = true},
    {"fog", AT(Area, fog), .sparse = true},
    {NULL},
};

static void load_area(Campaign *campaign, const Vocabulary *vocabulary, Field field,
                      const char *allowed)
{
    field_require(field);
    field_allow(field, allowed);
    Area area = {.name = campaign_read_name(vocabulary, field_get(field, "name"))};
    area.key = name_key(campaign->arena, area.name);
    if (campaign_area_named(campaign->arena, campaign, area.name) != NOWHERE)
        field_fail(field_get(field, "name"), "is the name of another area too");
    record_read(field, area_fields, &area, campaign);
    if ((area.x == UNPLACED) != (area.y == UNPLACED))
        field_require(field_get(field, area.x == UNPLACED ? "x" : "y"));
    area.new_rising &= area.revolt > 0;
    campaign->areas[campaign->area_count++] = area;
}

static void load_links(Campaign *campaign, Fields areas, bool by_sea)
{
    size_t count = areas.count;
    bool *linked = NEW_ARRAY(campaign->arena, bool, count *count), any = false;
    for (size_t from = 0; areas.items && from < count; from++) {
        LIST_EACH (Field, link,
                   field_items(field_get(areas.items[from], by_sea ? "sea" : "links"))) {
            int to = field_require(*link) ? campaign_read_area(campaign, *link) : NOWHERE;
            if (to == (int)from)
                field_fail(*link, "links the area to itself");
            else if (to != NOWHERE)
                any = linked[from * count + (size_t)to] = linked[(size_t)to * count + from] = true;
        }
    }
    for (size_t pair = 0; any && pair < count * count; pair++) {
        Area *area = &campaign->areas[pair / count];
        if (linked[pair])
            LIST_PUSH(campaign->arena, *(by_sea ? &area->sea : &area->links), (int)(pair % count));
    }
}

int campaign_neighbour(const Campaign *campaign, int area, size_t nth)
{
    Indexes land = campaign->areas[area].links, sea = campaign->areas[area].sea;
    return nth < land.count               ? land.items[nth]
           : nth < land.count + sea.count ? sea.items[nth - land.count]
                                          : NOWHERE;
}

int *campaign_distances(Arena *arena, const Campaign *campaign, int area, bool by_sea)
{
    int *distances = NEW_ARRAY(arena, int, (size_t)campaign->area_count);
    int queue[MOST_AREAS] = {area}, queued = 1;
    AREA_EACH (other, campaign)
        distances[other] = other == area ? 0 : -1;
    for (int i = 0; i < queued; i++) {
        const Area *from = &campaign->areas[queue[i]];
        for (size_t nth = 0; nth < from->links.count + (by_sea ? from->sea.count : 0); nth++) {
            int link = campaign_neighbour(campaign, queue[i], nth);
            if (distances[link] < 0) {
                distances[link] = distances[queue[i]] + 1;
                queue[queued++] = link;
            }
        }
    }
    return distances;
}

/* It names an area of the smaller part, which is the likelier to be the one forgotten. */
static void check_reach(const Campaign *campaign, Fields areas)
{
    const int *distances = campaign_distances(campaign->arena, campaign, 0, true);
    int cut_off = 0, first = 0;
    AREA_EACH (area, campaign)
        if (distances[area] < 0 && !cut_off++)
            first = area;
    bool most = cut_off * 2 > campaign->area_count;
    if (cut_off)
        failure_set(areas.items[0].failure, FAILURE_DATA,
                    "%s: no chain of links leads to %s from %s", areas.items[most ? 0 : first].path,
                    campaign_place(campaign, most ? 0 : first),
                    campaign_place(campaign, most ? first : 0));
}

static Json *load_points(Arena *arena, Field field, size_t fewest)
{
    Json *points = json_array(arena);
    Fields items = field_items(field);
    if (items.count < fewest || items.count > MOST_POINTS)
        field_fail(field, "should have from %zu to %d points", fewest, MOST_POINTS);
    LIST_EACH (Field, item, items) {
        Fields pair = field_items(*item);
        if (pair.count != 2)
            field_fail(*item, "should be a point: [x, y]");
        Json *point = json_push(points, json_array(arena));
        LIST_EACH (Field, number, pair)
            json_push(point, json_number(arena, field_int(*number, 0, FURTHEST_POINT, REQUIRED)));
    }
    return points;
}

static const Json *load_shapes(Arena *arena, Field field, const char *line, size_t fewest)
{
    Json *shapes = json_array(arena);
    Fields items = field_items(field);
    if (items.count > MOST_SHAPES)
        field_fail(field, "should have at most %d items", MOST_SHAPES);
    LIST_EACH (Field, item, items) {
        field_allow(*item, str_printf(arena, "name %s", line));
        const char *name = field_string(field_get(*item, "name"), "");
        Json *shape = json_push(shapes, json_pack(arena, "name:s", *name ? name : NULL));
        json_set(arena, shape, line, load_points(arena, field_get(*item, line), fewest));
    }
    return items.count ? shapes : NULL;
}

void campaign_load_map(Campaign *campaign, const Vocabulary *vocabulary, Field root,
                       const FieldSpec *garrison)
{
    Field field = field_get(root, "areas");
    Fields areas = field_require(field) ? field_items(field) : (Fields){0};
    if (areas.count < 2 || areas.count > MOST_AREAS) {
        failure_set(root.failure, FAILURE_DATA, "areas: there are %zu, and a map has from 2 to %d",
                    areas.count, MOST_AREAS);
        return;
    }
    campaign->areas = NEW_ARRAY(campaign->arena, Area, areas.count);
    const char *allowed = record_names(campaign->arena, "", area_fields);
    allowed = record_names(campaign->arena, allowed, garrison);
    for (size_t i = 0; i < areas.count; i++)
        load_area(campaign, vocabulary, areas.items[i], allowed);
    load_links(campaign, areas, false);
    load_links(campaign, areas, true);
    check_reach(campaign, areas);
    campaign->waters = load_shapes(campaign->arena, field_get(root, "waters"), "outline", 3);
    campaign->rivers = load_shapes(campaign->arena, field_get(root, "rivers"), "course", 2);
}

Json *campaign_save_area(Arena *arena, const Campaign *campaign, int area)
{
    const Area *place = &campaign->areas[area];
    return record_save(arena, json_pack(arena, "name:s", place->name), area_fields, place,
                       campaign);
}

static int step_towards(const Campaign *campaign, Seat seat, int from, const int *distances)
{
    int first = NOWHERE;
    LIST_EACH (int, link, campaign->areas[from].links) {
        if (distances[*link] >= distances[from])
            continue;
        if (campaign_friends(campaign, seat, campaign->areas[*link].holder))
            return *link;
        first = first == NOWHERE ? *link : first;
    }
    return first;
}

Indexes campaign_route(Arena *arena, const Campaign *campaign, const Army *army)
{
    Indexes route = {0};
    int at = army->at;
    if (army->sails)
        return army->march;
    LIST_EACH (int, waypoint, army->march) {
        const int *distances = campaign_distances(arena, campaign, *waypoint, false);
        if (distances[at] < 0)
            return (Indexes){0};
        while (at != *waypoint) {
            at = step_towards(campaign, army->seat, at, distances);
            LIST_PUSH(arena, route, at);
        }
    }
    return route;
}
