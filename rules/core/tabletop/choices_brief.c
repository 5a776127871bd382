/* The values for a report. */
#include "rules/core/tabletop/choices.h"

static Json *describe_unit(Arena *arena, const Forces *forces, const Follower *unit)
{
    Json *values = tabletop_mention(arena, forces, unit);
    FOLLOWER_EACH (other, forces)
        if (tabletop_touches(forces, unit, unit->unit.at, other))
            json_push(json_list(arena, values, "touching"), json_string(arena, other->unit.id));
    return values;
}

ArmyList choices_army_list(Arena *arena, const View *view)
{
    const Forces *forces = forces_of(view->position);
    ArmyList army_list = {
        .brief = json_pack(arena, "ground:j",
                           json_get(view->position->rules->scene(arena, view), "terrain")),
        .parts = {NEW_ARRAY(arena, Json *, (size_t)forces->leader_count),
                  NEW_ARRAY(arena, Json *, (size_t)forces->count)}};
    json_list(arena, army_list.brief, "examples");
    for (int i = 0; i < TWO_SIDES; i++) {
        Seat side = view->seat == 1 ? enemy_side(i) : i;
        army_list.armies[side] = json_push(
            json_list(arena, army_list.brief, "armies"),
            json_pack(arena, "seat:s yours:b", forces_seat(forces, side), side == view->seat));
    }
    for (int i = 0; i < forces->leader_count; i++) {
        const Leader *leader = &forces->leaders[i];
        army_list.parts.leaders[i] =
            json_push(json_list(arena, army_list.armies[leader->side], "retinues"),
                      json_pack(arena, "name:s style:s strength:i", leader->name, leader->title,
                                leader_strength(forces, i)));
    }
    FOLLOWER_EACH (unit, forces) {
        Json *retinue = army_list.parts.leaders[unit->leader];
        if (unit_on_field(&unit->unit))
            army_list.parts.units[forces_index(forces, unit)] =
                json_push(json_list(arena, retinue, "units"), describe_unit(arena, forces, unit));
        else
            json_push(json_list(arena, retinue, unit_status_name(unit->unit.status)),
                      json_string(arena, unit->unit.id));
    }
    return army_list;
}

void choices_add_once(Arena *arena, Json *object, const char *list, const char *text)
{
    if (!strings_have(json_get_strings(arena, object, list), text))
        json_push(json_list(arena, object, list), json_string(arena, text));
}

static void list_fight(Arena *arena, Json *fights, const Json *odds, const Follower *unit,
                       const Follower *enemy)
{
    const char *key = json_print(arena, odds);
    Json *fight = json_find(fights, "alike", key);
    if (!fight) {
        fight = json_push(fights, json_copy(arena, odds));
        json_add(arena, fight, "alike:s", key);
    }
    choices_add_once(arena, fight, "units", unit->unit.id);
    choices_add_once(arena, fight, "targets", enemy->unit.id);
}

static bool reaches(const Forces *forces, const Follower *unit, const CellSet *reach,
                    const Follower *enemy)
{
    for (Compass way = NORTH; way <= NORTH_WEST; way++) {
        Cell cell = square_step(enemy->unit.at, way);
        if (cells_have(reach, cell) && tabletop_touches(forces, unit, cell, enemy))
            return true;
    }
    return false;
}

static bool can_fight(const Odds *odds, const Surroundings *around, const CellSet *reach,
                      const Follower *enemy, FightKind kind)
{
    const Forces *forces = around->forces;
    const Follower *unit = around->unit;
    if (kind == FIGHT_SHOT)
        return tabletop_can_shoot(forces, unit, enemy);
    if (tabletop_shoots(forces, unit))
        return tabletop_touches(forces, unit, unit->unit.at, enemy);
    return reaches(forces, unit, reach, enemy) ||
           (odds->also_reaches && odds->also_reaches(forces, unit, reach, enemy));
}

typedef struct {
    const Follower *unit, *enemy;
    FightKind kind;
    const Json *odds;
} Bout;

typedef LIST(Bout) Bouts;

static Bouts bouts_of(Arena *arena, const Forces *forces, Seat side, const Odds *odds)
{
    Bouts bouts = {0};
    FOLLOWER_EACH (unit, forces) {
        if (unit->unit.side != side || !unit_on_field(&unit->unit))
            continue;
        Surroundings around = path_survey(forces, unit);
        CellSet reach = path_reach(&around, tabletop_of(forces)->pace(forces, unit) * INCH);
        FOLLOWER_EACH (enemy, forces) {
            if (enemy->unit.side == side || !unit_on_field(&enemy->unit))
                continue;
            for (FightKind kind = FIGHT_MELEE; kind <= FIGHT_SHOT; kind++)
                if (can_fight(odds, &around, &reach, enemy, kind))
                    LIST_PUSH(
                        arena, bouts,
                        (Bout){unit, enemy, kind, odds->odds(arena, forces, unit, enemy, kind)});
        }
    }
    return bouts;
}

static int64_t edge_of(const Bout *bout)
{
    return json_get_number(bout->odds, "edge", 0);
}

/* The best few, with no unit as the attacker twice. Each has an edge of more than `least`. */
static Json *best_of(Arena *arena, Bouts bouts, int least)
{
    enum { FEW = 4 };
    Json *list = json_array(arena);
    while (json_count(list) < FEW) {
        const Bout *best = NULL;
        LIST_EACH (const Bout, bout, bouts)
            if (edge_of(bout) > (best ? edge_of(best) : least) &&
                !json_find(list, "unit", bout->unit->unit.id))
                best = bout;
        if (!best)
            break;
        json_add(arena, json_push(list, json_copy(arena, best->odds)), "unit:s target:s shot:b",
                 best->unit->unit.id, best->enemy->unit.id, best->kind == FIGHT_SHOT);
    }
    return list;
}

/* The seat's units that fought one enemy last turn while they were charging another. */
static Json *waylaid(Arena *arena, const Forces *forces, Seat side)
{
    Json *list = json_array(arena);
    FOLLOWER_EACH (unit, forces) {
        const Step *step = unit->unit.side == side ? unit->intent.step : NULL;
        if (!step || !str_eq(step->verb, "CHARGE"))
            continue;
        const Follower *met = NULL;
        JSON_EACH (event, forces->common.events)
            FOLLOWER_EACH (enemy, forces)
                if (str_eq(json_get_string(event, "event"), "melee") &&
                    str_eq(json_get_string(json_get(event, "unit"), "id"), unit->unit.id) &&
                    str_eq(json_get_string(json_get(event, "target"), "id"), enemy->unit.id))
                    met = enemy;
        bool was_meant =
            !met || step->foe.kind == FOE_NEAREST ||
            step->foe.index ==
                (step->foe.kind == FOE_LEADER ? met->leader : forces_index(forces, met));
        if (!was_meant)
            json_push(list, json_pack(arena, "unit:s met:s aim:s", unit->unit.id, met->unit.id,
                                      step->foe.name));
    }
    return list;
}

void choices_fights(Arena *arena, const View *view, const Odds *odds, Json *brief)
{
    static const char *const of_all[] = {"melees", "shots"}, *const of_one[] = {"charge", "shoot"};
    const Forces *forces = forces_of(view->position);
    Bouts own = bouts_of(arena, forces, view->seat, odds);
    LIST_EACH (const Bout, bout, own) {
        Json *lines = json_list(arena, brief, "reaches");
        Json *line = json_find(lines, "id", bout->unit->unit.id);
        line = line ? line : json_push(lines, json_pack(arena, "id:s", bout->unit->unit.id));
        list_fight(arena, json_list(arena, brief, of_all[bout->kind]), bout->odds, bout->unit,
                   bout->enemy);
        list_fight(arena, json_list(arena, line, of_one[bout->kind]), bout->odds, bout->unit,
                   bout->enemy);
    }
    const Json *threats = best_of(arena, bouts_of(arena, forces, enemy_side(view->seat), odds), 0);
    json_add(arena, brief, "best:j threats:j threatened:b waylaid:j", best_of(arena, own, -1),
             threats, json_first(threats) != NULL, waylaid(arena, forces, view->seat));
}
