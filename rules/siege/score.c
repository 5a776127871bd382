/* Siege for the computer player. */
#include "rules/core/instinct.h"
#include "rules/siege/assault.h"
#include "rules/siege/castle.h"
#include "rules/siege/siege.h"

enum {
    MARKER_COST = 130,
    /* To the attacker. */
    STEP_TO_KEEP = 15,
    LADDER_WORTH = 60,
    WITHIN_WORTH = 150,
    GATE_WORTH = 500,
    OPEN_KEEP_WORTH = 500,
};

/* The square of the keep that is nearest; `from` if there is no keep. */
static Cell keep_near(const Siege *siege, Cell from)
{
    const Board *board = siege->forces.board;
    Cell keep = from;
    int least = INT_MAX;
    for (Cell cell = {0, 0}; cell.y < board->height; cell.y++) {
        for (cell.x = 0; board->terrain[KEEP].rows[cell.y] >> cell.x; cell.x++) {
            if (board_is(board, cell, KEEP) && length_between(from, cell) < least) {
                least = length_between(from, cell);
                keep = cell;
            }
        }
    }
    return keep;
}

static bool in_keep(const Siege *siege, const Follower *unit)
{
    return board_is(siege->forces.board, unit->unit.at, KEEP);
}

static bool is_within(const Siege *siege, const Follower *unit)
{
    return siege_zone(siege, unit->unit.at) != OUTSIDE;
}

static int progress(const Siege *siege, const Follower *unit)
{
    Cell at = unit->unit.at;
    return (is_within(siege, unit) ? WITHIN_WORTH : siege_is_up(unit) * LADDER_WORTH) -
           STEP_TO_KEEP * square_distance(at, keep_near(siege, at));
}

static int score(const Position *position, Seat seat)
{
    const Siege *siege = siege_of(position);
    int attackers = GATE_WORTH * siege->gate_damage / siege->tables->gate_strength;
    bool guarded = false;
    FOLLOWER_EACH (unit, &siege->forces) {
        if (!unit_on_field(&unit->unit))
            continue;
        int worth = UNIT_WORTH - MARKER_COST * company_of(unit)->markers;
        bool attacks = unit->unit.side == siege->attacker;
        attackers += attacks ? worth + progress(siege, unit) : -worth;
        guarded |= !attacks && in_keep(siege, unit);
    }
    attackers += guarded ? 0 : OPEN_KEEP_WORTH;
    return seat == siege->attacker ? attackers : -attackers;
}

static const char *attacker_reflex(Arena *arena, const Siege *siege, const Follower *unit)
{
    const Forces *forces = &siege->forces;
    Cell keep = keep_near(siege, unit->unit.at), head;
    const Follower *keeper = tabletop_unit_at(forces, keep);
    bool way_in = is_within(siege, unit) || (siege->castle->has_gate && !siege_gate_stands(siege));
    if (in_keep(siege, unit))
        return instinct_order(arena, "HOLD", unit, NULL);
    if (way_in && !keeper)
        return instinct_order(arena, "MOVE", unit, cell_name(arena, keep));
    if (tabletop_shoots(forces, unit))
        return instinct_bows(arena, forces, unit, tabletop_target(forces, unit));
    if (is_within(siege, unit) && keeper->unit.side != unit->unit.side &&
        !tabletop_opponent(forces, unit))
        return instinct_order(arena, "CHARGE", unit, keeper->unit.id);
    if (is_within(siege, unit) || !siege_can_climb(siege, unit) ||
        !siege_choose_head(siege, unit, unit->unit.at, &head))
        return instinct_order(arena, "CHARGE", unit, "NEAREST");
    return instinct_order(arena, "ASSAULT", unit,
                          str_printf(arena, "%s THEN CHARGE NEAREST", cell_name(arena, head)));
}

/* The nearest enemy that is on the wall or past it, or NULL. */
static const Follower *intruder(const Siege *siege, const Follower *unit)
{
    const Follower *nearest = NULL;
    int least = INT_MAX;
    FOLLOWER_EACH (enemy, &siege->forces) {
        int length = length_between(unit->unit.at, enemy->unit.at);
        if (enemy->unit.side != unit->unit.side && unit_on_field(&enemy->unit) &&
            is_within(siege, enemy) && length < least) {
            least = length;
            nearest = enemy;
        }
    }
    return nearest;
}

static const char *reflex(Arena *arena, const Forces *forces, const Follower *unit)
{
    const Siege *siege = siege_of(forces);
    if (unit->unit.side == siege->attacker)
        return attacker_reflex(arena, siege, unit);
    const Follower *enemy = intruder(siege, unit);
    return !enemy || in_keep(siege, unit) || tabletop_shoots(forces, unit) ||
                   tabletop_opponent(forces, unit)
               ? instinct_order(arena, "HOLD", unit, NULL)
               : instinct_order(arena, "CHARGE", unit, enemy->unit.id);
}

static Strings instinct(Arena *arena, const View *view, Orders given)
{
    return instinct_orders(arena, view, given, reflex);
}

static Strings options(Arena *arena, const View *view, Orders given)
{
    Strings found = instinct_tabletop_options(arena, view, given);
    Strings choices = siege_choices(arena, view, given);
    LIST_EACH (const char *, choice, choices)
        if (str_starts(*choice, "BID ") || str_starts(*choice, "BONUS ") ||
            str_starts(*choice, "BATTER "))
            LIST_PUSH(arena, found, *choice);
    return found;
}

const Tactics siege_tactics = {score, NULL, instinct, options, .effort = 360};
