/* A campaign's sides, armies and open battles as JSON, and back. */
#include "rules/campaign/books/leaders.h"
#include "rules/campaign/books/seasons.h"
#include "rules/campaign/books/story.h"
#include "rules/campaign/books/tracks.h"
#include "rules/campaign/campaign.h"
#include "rules/campaign/layout.h"
#include "rules/campaign/map.h"
#include "rules/campaign/victory.h"
#include "rules/core/referee/rule_tables.h"
#include "rules/core/war/muster/battle.h"

enum { MOST_BATTLES = 1000000, LONGEST_WAR = 1000000, LAST_YEAR = 9999 };

typedef struct {
    Campaign *campaign;
    Arena *arena;
    Vocabulary vocabulary;
    Strings ids;
    Seats counted; /* those whose `raised` is given, as it is in all but a scenario */
} Loader;

static const char *read_id(Arena *arena, Field field)
{
    char *id = str_lower(arena, field_string(field, NULL));
    if (!is_unit_id(id)) {
        field_fail(field, "should be two letters and a number, as Pk1 is");
        return "Xx0";
    }
    int number = 0;
    str_to_int(id + 2, &number);
    return str_printf(arena, "%c%c%d", to_upper(id[0]), id[1], number);
}

static const FieldSpec edge_fields[] = {
    {"moves", AT(Levy, edge[NUMBER_MOVES]), -MUSTER_MOST_MOVES, MUSTER_MOST_MOVES, .sparse = true},
    {"attacks", AT(Levy, edge[NUMBER_ATTACKS]), -MUSTER_MOST_ATTACKS, MUSTER_MOST_ATTACKS,
     .sparse = true},
    {"break", AT(Levy, edge[NUMBER_BREAK]), -MUSTER_MOST_BREAK, MUSTER_MOST_BREAK, .sparse = true},
    {NULL},
};

/* A stand that is only a troop type has no id yet. */
static Levy read_stand(const Loader *loader, Field field)
{
    Strings troops = loader->campaign->tables->troops;
    if (!cJSON_IsObject(field.value))
        return (Levy){NULL, field_choice(field, troops.items, troops.count, REQUIRED)};
    field_allow(field, "id type edge leader");
    Levy stand = {read_id(loader->arena, field_get(field, "id"))};
    stand.type = field_choice(field_get(field, "type"), troops.items, troops.count, REQUIRED);
    if (field_get(field, "edge").value)
        record_load(field_get(field, "edge"), edge_fields, &stand, NULL);
    if (field_get(field, "leader").value)
        stand.leader = campaign_read_name(&loader->vocabulary, field_get(field, "leader"));
    return stand;
}

/* If a seat's next ids had to step round another's stand, they would give that stand away. */
static void claim_id(Loader *loader, Seat owner, const char *id, Field field)
{
    if (strings_have(loader->ids, id))
        field_fail(field, "is the id of another stand too");
    LIST_PUSH(loader->arena, loader->ids, id);
    int nth = 0;
    Seat seat = campaign_id_range(id, &nth);
    if (seat < 0 || seat >= (Seat)loader->campaign->common.seats.count)
        return;
    Realm *realm = &loader->campaign->realms[seat];
    if (realm->fog || nth <= realm->raised)
        return;
    if (seat != owner && loader->counted & seat_bit(seat))
        field_fail(field, "has a number that is kept for the levies of %s; choose one below 100",
                   campaign_seat(loader->campaign, seat));
    realm->raised = nth;
}

static Json *save_stands(Slot slot)
{
    Strings types = campaign_of(slot.whole)->tables->troops;
    Json *list = json_array(slot.arena);
    LIST_EACH (Levy, stand, *(Levies *)slot.member) {
        const Json *edge =
            record_save(slot.arena, json_object(slot.arena), edge_fields, stand, NULL);
        json_push(list, json_pack(slot.arena, "id:s type:s edge:j leader:s", stand->id,
                                  types.items[stand->type], json_first(edge) ? edge : NULL,
                                  stand->leader));
    }
    return list;
}

static void load_march(Slot slot, Field field)
{
    Army *army = slot.record;
    Fields waypoints = field_items(field);
    if (waypoints.count > MOST_WAYPOINTS)
        field_fail(field, "should name at most %d areas", MOST_WAYPOINTS);
    LIST_EACH (Field, waypoint, waypoints) {
        int area = campaign_read_area(slot.whole, *waypoint);
        if (area != NOWHERE && (army->march.count || area != army->at))
            LIST_PUSH(slot.arena, army->march, area);
    }
}

// clang-format off
#define NUMBER_FIELDS(Type)                                                                        \
    {"moves", AT(Type, numbers[NUMBER_MOVES]), 1, MUSTER_MOST_MOVES, USUAL_MOVES},                 \
    {"attacks", AT(Type, numbers[NUMBER_ATTACKS]), 1, MUSTER_MOST_ATTACKS, USUAL_ATTACKS},         \
    {"break", AT(Type, numbers[NUMBER_BREAK]), 1, MUSTER_MOST_BREAK, USUAL_BREAK}
// clang-format on

static const FieldSpec army_fields[] = {
    {"name at"},
    NUMBER_FIELDS(Army),
    {"stands", AT(Army, stands), .save = save_stands},
    {"size tired"},
    {"if_met", AT(Army, if_met), ONE_OF(campaign_met_names), .sparse = true},
    {"tired", AT(Army, tired), .sparse = true},
    {"march", AT(Army, march), .load = load_march, .save = campaign_save_places},
    {"forced"},
    {"from", AT(Army, from), AN_AREA},
    {"forced", AT(Army, forced), .sparse = true},
    {"busy", AT(Army, busy), .sparse = true},
    {"storms", AT(Army, storms), .sparse = true},
    {"fled", AT(Army, fled), .sparse = true},
    {"sails", AT(Army, sails), .sparse = true},
    {"besieges", AT(Army, besieges), .sparse = true},
    {"follows", AT(Army, follows), .most = LONGEST_TEXT},
    {"haste", AT(Army, haste), -1, 1, .sparse = true},
    {"tracks", AT(Army, tracks), SOME_TRACKS(TRACK_OF_ARMY)},
    {"leader"},
    {NULL},
};

/* These are in its area. */
static const FieldSpec garrison_fields[] = {
    {"garrison size"},
    NUMBER_FIELDS(Army),
    {"garrison", AT(Army, stands), .save = save_stands},
    {"if_met", AT(Army, if_met), ONE_OF(campaign_met_names), .sparse = true},
    {"tired", AT(Army, tired), .sparse = true},
    {NULL},
};

static void load_troops(Loader *loader, Army *army, Field field, Field stands)
{
    Fields items = field_items(stands);
    Field size = field_get(field, "size");
    army->rough = (Size)(field_choice(size, campaign_size_names + 1, SIZES - 1, -1) + 1);
    if (army->rough && (items.count || !loader->campaign->realms[army->seat].fog))
        field_fail(size, "is only for an army that a seat's view does not show in full");
    else if (!army->rough && !items.count)
        field_fail(stands, "should list at least one stand");
    LIST_EACH (Field, item, items) {
        Levy stand = read_stand(loader, *item);
        if (stand.id)
            claim_id(loader, army->seat, stand.id, field_get(*item, "id"));
        LIST_PUSH(loader->arena, army->stands, stand);
    }
    record_read(field, army->garrison ? garrison_fields : army_fields, army, loader->campaign);
    army->forced &= army->march.count > 0;
    army->sails &= army->march.count == 1 &&
                   indexes_have(loader->campaign->areas[army->at].sea, army->march.items[0]);
}

/* In a scenario, an army with a general is led by the man whose name it has, unless it names
 * another or gives "" for none. */
static void load_leader(const Loader *loader, Army *army, Field field)
{
    bool has_general = false;
    LIST_EACH (Levy, stand, army->stands)
        has_general |= campaign_is_general(loader->campaign, stand);
    if (*field_string(field, ""))
        leaders_appoint(loader->campaign, army, campaign_read_name(&loader->vocabulary, field));
    else if (!field.value && has_general && !loader->campaign->is_view &&
             !(loader->counted & seat_bit(army->seat)) && !leaders_of(loader->arena, army).count &&
             !leaders_fallen(loader->campaign, army->name))
        leaders_appoint(loader->campaign, army, army->name);
}

static void save_troops(Arena *arena, const Campaign *campaign, const Army *army, Json *saved)
{
    if (army->rough)
        json_add(arena, saved, "size:s", campaign_size_names[army->rough]);
    else
        record_save(arena, saved, army->garrison ? garrison_fields : army_fields, army, campaign);
}

static void load_army(Loader *loader, Seat seat, Field field)
{
    Campaign *campaign = loader->campaign;
    field_allow(field, record_names(loader->arena, "", army_fields));
    Field named = field_get(field, "name"), at = field_get(field, "at");
    const char *name = campaign_read_name(&loader->vocabulary, named);
    if (campaign_area_named(loader->arena, campaign, name) != NOWHERE)
        field_fail(named, "is the name of an area too");
    else if (campaign_army_named(loader->arena, campaign, SEAT_NOBODY, name))
        field_fail(named, "is the name of another army too");
    int area = field_require(at) ? campaign_read_area(campaign, at) : NOWHERE;
    if (failed(field.failure))
        return;
    Army *army = campaign_add_army(campaign, seat, area, name);
    load_troops(loader, army, field, field_get(field, "stands"));
    load_leader(loader, army, field_get(field, "leader"));
}

static void load_garrison(Loader *loader, int area, Field field)
{
    Campaign *campaign = loader->campaign;
    const Area *place = &campaign->areas[area];
    Field stands = field_get(field, "garrison");
    bool can_be = place->castle && place->holder >= 0;
    if (field_items(stands).count || field_get(field, "size").value) {
        if (can_be)
            load_troops(loader, campaign_add_army(campaign, place->holder, area, NULL), field,
                        stands);
        else
            field_fail(stands, "needs a castle that someone holds");
    } else if (can_be && !stands.value && campaign->tables->garrison.count &&
               !campaign->realms[place->holder].fog &&
               !(loader->counted & seat_bit(place->holder))) {
        Army *garrison = campaign_add_army(campaign, place->holder, area, NULL);
        record_read(field, (const FieldSpec[]){NUMBER_FIELDS(Army), {NULL}}, garrison, campaign);
        LIST_EACH (int, type, campaign->tables->garrison)
            LIST_PUSH(loader->arena, garrison->stands, (Levy){NULL, *type});
    }
}

static void give_ids(Campaign *campaign, Failure *failure)
{
    ARMY_EACH (army, campaign) {
        Levies listed = army->stands;
        army->stands = (Levies){0};
        LIST_EACH (Levy, stand, listed) {
            if (stand->id) {
                LIST_PUSH(campaign->arena, army->stands, *stand);
            } else if (campaign->realms[army->seat].raised < MOST_RAISED) {
                campaign_raise(campaign, army, stand->type);
                army->stands.items[army->stands.count - 1].leader = stand->leader;
            } else {
                failure_set(failure, FAILURE_DATA, "%s: give each stand an id", army->name);
            }
        }
    }
}

static void load_levy_troops(Slot slot, Field field)
{
    if (!field.value)
        field.value = json_strings(slot.arena, str_words(slot.arena, "knight spear bow", " "));
    *(Indexes *)slot.member =
        campaign_read_troops(slot.arena, campaign_of(slot.whole)->tables, field);
}

static Json *save_levy_troops(Slot slot)
{
    return campaign_troop_list(slot.arena, slot.whole, *(Indexes *)slot.member);
}

static void load_sworn(Slot slot, Field field)
{
    Realm *realm = slot.record;
    Strings seats = campaign_seat_names(slot.whole);
    field_allow(field, str_join(slot.arena, seats, " "));
    for (size_t other = 0; other < seats.count; other++)
        realm->sworn[other] = field_int(field_get(field, seats.items[other]), 0, LONGEST_WAR, 0);
}

static Json *save_sworn(Slot slot)
{
    const Campaign *campaign = slot.whole;
    const Realm *realm = slot.record;
    Json *sworn = json_object(slot.arena);
    SEAT_EACH (other, campaign)
        if (realm->allies & seat_bit(other) && realm->sworn[other])
            json_set(slot.arena, sworn, campaign_seat(campaign, other),
                     json_number(slot.arena, realm->sworn[other]));
    return json_first(sworn) ? sworn : NULL;
}

static bool has_colour_of_its_place(Slot slot)
{
    const Realm *realm = slot.record;
    return realm->colour == realm - campaign_of(slot.whole)->realms;
}

static bool is_in_fog(Slot slot)
{
    return ((const Realm *)slot.record)->fog;
}

static const FieldSpec realm_fields[] = {
    {"seat"},
    {"title", AT(Realm, title), .most = 60},
    {"colour"},
    {"capital", AT(Realm, capital), AN_AREA},
    {"allies", AT(Realm, allies), SOME_SEATS},
    {"sworn", .load = load_sworn, .save = save_sworn},
    {"claim", AT(Realm, claim), .most = LONGEST_WAR, .sparse = true},
    {"offers", AT(Realm, offers), SOME_SEATS, .sparse = true},
    {"colour", AT(Realm, colour), ONE_OF(campaign_colour_names), .fallback = -1,
     .unless = has_colour_of_its_place},
    {"troops", AT(Realm, troops), .load = load_levy_troops, .save = save_levy_troops},
    {"levies", AT(Realm, levies), .most = 99, .unless = is_in_fog},
    {"raised", AT(Realm, raised), .most = MOST_RAISED, .unless = is_in_fog},
    {"no_sailing", AT(Realm, no_sailing), .sparse = true},
    {"fallen", AT(Realm, fallen), .sparse = true},
    {"fighting", AT(Realm, in_the_war), .sparse = true},
    {"fog", AT(Realm, fog), .sparse = true},
    {"out", AT(Realm, out), .sparse = true},
    {"tracks", AT(Realm, tracks), SOME_TRACKS(TRACK_OF_SEAT)},
    {"briefings", AT(Realm, briefings), SOME_TEXTS},
    {"armies"},
    {NULL},
};

static void load_realm(Loader *loader, Seat seat, Field field)
{
    Campaign *campaign = loader->campaign;
    Realm *realm = &campaign->realms[seat];
    campaign_read_name(&loader->vocabulary, field_get(field, "seat"));
    if (campaign_seat_named(loader->arena, campaign, campaign_seat(campaign, seat)) != seat)
        field_fail(field_get(field, "seat"), "cannot be told from another seat in orders");
    char *title = str_copy(loader->arena, campaign_seat(campaign, seat));
    title[0] = to_upper(title[0]);
    realm->title = title;
    record_load(field, realm_fields, realm, campaign);
    if (realm->allies & seat_bit(seat))
        field_fail(field_get(field, "allies"), "names the seat itself");
    SEAT_EACH (other, campaign)
        campaign->realms[other].allies |= realm->allies & seat_bit(other) ? seat_bit(seat) : 0;
    realm->offers &= ~seat_bit(seat);
    realm->out &= realm->fog;
    loader->counted |= field_get(field, "raised").value ? seat_bit(seat) : 0;
}

/* Only an open battle can be a siege: the campaign's own rules are for the field. */
static void load_rules(Slot slot, Field field)
{
    Strings ids = muster_rule_sets(slot.arena, false), storms = muster_rule_sets(slot.arena, true);
    if (slot.record != slot.whole)
        LIST_PUSH(slot.arena, ids, storms.items[0]);
    *(const char **)slot.member = ids.items[field_choice(field, ids.items, ids.count, 0)];
}

static const FieldSpec host_fields[] = {
    {"commander", AT(Host, commander), .among = campaign_seat_names, .fallback = REQUIRED},
    {"seats", AT(Host, seats), SOME_SEATS},
    {"delegated", AT(Host, delegated), .sparse = true},
    {NULL},
};

/* Of a host whose stands are shown. */
static const FieldSpec host_army_fields[] = {
    {"army", AT(Host, army), .most = LONGEST_TEXT},
    NUMBER_FIELDS(Host),
    {"stands", AT(Host, stands), .save = save_stands},
    {NULL},
};

static Host load_host(const Loader *loader, Field field, Strings *ids)
{
    Arena *arena = loader->arena;
    Host host = {0};
    field_require(field);
    field_allow(field, record_names(arena, record_names(arena, "", host_fields), host_army_fields));
    record_read(field, host_fields, &host, loader->campaign);
    host.seats |= seat_bit(host.commander);
    Fields stands = field_items(field_get(field, "stands"));
    if (stands.count > MUSTER_MOST_STANDS)
        field_fail(field_get(field, "stands"), "should list at most %d", MUSTER_MOST_STANDS);
    if (!stands.count)
        return host;
    record_read(field, host_army_fields, &host, loader->campaign);
    host.army = campaign_read_name(&loader->vocabulary, field_get(field, "army"));
    LIST_EACH (Field, item, stands) {
        Levy stand = read_stand(loader, *item);
        if (!stand.id || strings_have(*ids, stand.id))
            field_fail(*item, "needs an id of its own");
        LIST_PUSH(arena, *ids, stand.id);
        LIST_PUSH(arena, host.stands, stand);
    }
    return host;
}

static Json *save_host(Slot slot)
{
    const Host *host = slot.member;
    Json *saved = record_save(slot.arena, json_object(slot.arena), host_fields, host, slot.whole);
    return host->stands.count ? record_save(slot.arena, saved, host_army_fields, host, slot.whole)
                              : saved;
}

static void load_number(Slot slot, Field field)
{
    *(int *)slot.member = field_int(field, 1, campaign_of(slot.whole)->battles_opened, REQUIRED);
}

static const FieldSpec battle_fields[] = {
    {"number", AT(Clash, number), .load = load_number},
    {"place", AT(Clash, area), AN_AREA, .fallback = REQUIRED},
    {"terrain", AT(Clash, ground), .among = campaign_ground_names},
    {"rules", AT(Clash, rules), .load = load_rules},
    {"attacker", AT(Clash, hosts[ATTACKER]), .save = save_host},
    {"defender", AT(Clash, hosts[DEFENDER]), .save = save_host},
    {NULL},
};

static void load_battle(const Loader *loader, Field field)
{
    Campaign *campaign = loader->campaign;
    Strings ids = {0};
    Clash battle = {0};
    record_load(field, battle_fields, &battle, campaign);
    battle.hosts[ATTACKER] = load_host(loader, field_get(field, "attacker"), &ids);
    battle.hosts[DEFENDER] = load_host(loader, field_get(field, "defender"), &ids);
    if (battle.hosts[ATTACKER].seats & battle.hosts[DEFENDER].seats)
        field_fail(field, "has one seat on both sides");
    LIST_EACH (Clash, other, campaign->battles)
        if (other->number == battle.number || other->area == battle.area)
            field_fail(field, "has the number or the place of another battle");
    LIST_PUSH(loader->arena, campaign->battles, battle);
}

/* A side that chooses none has that of its place, or if that is taken the next that is free. */
static void load_colours(Campaign *campaign, Fields sides)
{
    bool taken[MOST_SEATS] = {0};
    SEAT_EACH (seat, campaign) {
        int colour = campaign->realms[seat].colour;
        if (colour < 0)
            continue;
        if (taken[colour])
            field_fail(field_get(sides.items[seat], "colour"), "is the colour of another side too");
        taken[colour] = true;
    }
    SEAT_EACH (seat, campaign) {
        int *colour = &campaign->realms[seat].colour;
        for (int next = seat; *colour < 0; next = (next + 1) % MOST_SEATS)
            *colour = taken[next] ? -1 : next;
        taken[*colour] = true;
    }
}

static void load_sides(Loader *loader, Field root)
{
    Campaign *campaign = loader->campaign;
    Fields sides = field_items(field_get(root, "sides")),
           areas = field_items(field_get(root, "areas"));
    SEAT_EACH (seat, campaign)
        load_realm(loader, seat, sides.items[seat]);
    load_colours(campaign, sides);
    SEAT_EACH (seat, campaign) {
        LIST_EACH (Field, army, field_items(field_get(sides.items[seat], "armies")))
            if (!failed(root.failure))
                load_army(loader, seat, *army);
    }
    AREA_EACH (area, campaign)
        load_garrison(loader, area, areas.items[area]);
    give_ids(campaign, root.failure);
    SEAT_EACH (seat, campaign) {
        Realm *realm = &campaign->realms[seat];
        realm->offers &= ~realm->allies;
        /* An umpire who clears it at either end has blessed the alliance. */
        SEAT_EACH (other, campaign)
            if (campaign->realms[other].sworn[seat] < realm->sworn[other])
                realm->sworn[other] = campaign->realms[other].sworn[seat];
        realm->fallen &= campaign_is_out(campaign, seat);
    }
}

static void load_areas_to_win(Slot slot, Field field)
{
    *(int *)slot.member = field_int(field, 1, campaign_of(slot.whole)->area_count, 0);
}

static const FieldSpec victory_fields[] = {
    {"areas", AT(Campaign, areas_to_win), .load = load_areas_to_win, .sparse = true},
    {"capital", AT(Campaign, capital_wins), .sparse = true},
    {NULL},
};

static Json *save_areas(Slot slot)
{
    const Campaign *campaign = slot.whole;
    Json *areas = json_array(slot.arena);
    AREA_EACH (area, campaign) {
        Json *saved = json_push(areas, campaign_save_area(slot.arena, campaign, area));
        const Army *garrison = campaign_garrison(campaign, area);
        if (garrison)
            save_troops(slot.arena, campaign, garrison, saved);
    }
    return areas;
}

static Json *save_shapes(Slot slot)
{
    return json_copy(slot.arena, *(const Json **)slot.member);
}

const FieldSpec campaign_fields[] = {
    {"battle_rules", AT(Campaign, battle_rules), .load = load_rules},
    {"victory", .fields = victory_fields},
    {"areas", .save = save_areas},
    {"waters", AT(Campaign, waters), .save = save_shapes},
    {"rivers", AT(Campaign, rivers), .save = save_shapes},
    {"battles"},
    {"battles_opened", AT(Campaign, battles_opened), .most = MOST_BATTLES},
    {"interlude", AT(Campaign, interlude), .sparse = true},
    {"seasons", .load = seasons_load, .save = seasons_save},
    {"year", AT(Campaign, year), .most = LAST_YEAR, .sparse = true},
    {"books", .save = tracks_save_books},
    {"tracks", AT(Campaign, tracks), SOME_TRACKS(TRACK_OF_GAME)},
    {"fallen_leaders", .save = leaders_save},
    {"facts secret_arguments pending schedule winners"},
    {NULL},
};

Position *campaign_load(Arena *arena, const Position *common, Field root, const void *tables)
{
    Campaign *campaign = NEW(arena, Campaign);
    *campaign = (Campaign){*common, arena, tables};
    const Json *older = campaign_tables_without_fair_play(arena, field_get(root, "tables").value);
    if (older) {
        RuleTables kept =
            rule_tables_load(arena, common->rules, (Field){older, "tables", root.failure});
        campaign->common.tables = kept.json;
        campaign->tables = kept.own;
    }
    Loader loader = {campaign, arena, campaign_vocabulary(arena)};
    LIST_EACH (Field, side, field_items(field_get(root, "sides")))
        campaign->is_view |= field_bool(field_get(*side, "fog"), false);
    tracks_load_books(campaign, field_get(root, "books"));
    campaign_load_map(campaign, &loader.vocabulary, root, garrison_fields);
    if (failed(root.failure))
        return NULL;
    record_read(root, campaign_fields, campaign, campaign);
    leaders_load(campaign, &loader.vocabulary, field_get(root, "fallen_leaders"));
    load_sides(&loader, root);
    LIST_EACH (Field, battle, field_items(field_get(root, "battles")))
        if (!failed(root.failure))
            load_battle(&loader, *battle);
    campaign->interlude &= campaign->battles.count > 0;
    story_load(campaign, root);
    if (!failed(root.failure))
        campaign_lay_out(campaign);
    if (!failed(root.failure) && campaign->common.winner == SEAT_NOBODY && !campaign->battles.count)
        campaign->common.winner = campaign_judge(campaign, false).winner;
    return &campaign->common;
}

void campaign_save(Arena *arena, const Position *position, Json *root)
{
    const Campaign *campaign = campaign_of(position);
    Seats winners = 0;
    SEAT_EACH (seat, campaign) {
        Json *side = cJSON_GetArrayItem(json_get(root, "sides"), seat);
        record_save(arena, side, realm_fields, &campaign->realms[seat], campaign);
        Json *armies = json_list(arena, side, "armies");
        ARMY_EACH (army, campaign)
            if (army->seat == seat && !army->garrison)
                save_troops(arena, campaign, army,
                            json_push(armies, json_pack(arena, "name:s at:s", army->name,
                                                        campaign_place(campaign, army->at))));
        winners |= campaign_has_won(position, seat) ? seat_bit(seat) : 0;
    }
    json_set(arena, root, "winners", campaign_seat_list(arena, campaign, winners));
    record_save(arena, root, campaign_fields, campaign, campaign);
    Json *battles = json_list(arena, root, "battles");
    LIST_EACH (Clash, battle, campaign->battles)
        record_save(arena, json_push(battles, json_object(arena)), battle_fields, battle, campaign);
    story_save(arena, campaign, root);
}
