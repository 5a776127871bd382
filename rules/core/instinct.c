#include "rules/core/instinct.h"

#include "rules/core/counsel.h"

enum { SIDESTEP = 2 };

Strings instinct_orders(Arena *arena, const View *view, Orders given, Reflex *reflex)
{
    Strings orders = {0};
    Idlers idlers = counsel_idle(arena, view, given);
    LIST_EACH (Idle, idle, idlers) {
        const char *order =
            idle->whole ? NULL : reflex(arena, forces_of(view->position), idle->unit);
        if (order)
            LIST_PUSH(arena, orders, order);
    }
    return orders;
}

const char *instinct_order(Arena *arena, const char *verb, const Follower *unit, const char *object)
{
    return str_printf(arena, "%s %s%s%s", verb, unit->unit.id, object ? " " : "",
                      object ? object : "");
}

const Follower *instinct_nearest(const Forces *forces, const Follower *unit)
{
    return foe_nearest(forces, &(Foe){FOE_NEAREST, 0, "NEAREST"}, unit);
}

int instinct_gap(const Forces *forces, const Follower *unit)
{
    const Follower *enemy = instinct_nearest(forces, unit);
    return enemy ? forces->drill->distance(unit->unit.at, enemy->unit.at) : 0;
}

/* The square nearest to it from which it could shoot there; its own if there is none. */
static Cell firing_post(const Forces *forces, const Follower *unit, Cell aim)
{
    const Tabletop *table = tabletop_of(forces);
    int range = table->range(forces, unit) * INCH, least = INT_MAX;
    Cell at = unit->unit.at, post = at;
    CELL_EACH (cell, forces->board) {
        int way = length_between(at, cell);
        if (way < least && square_distance(cell, aim) > 1 && length_between(cell, aim) <= range &&
            forces->drill->can_stand(forces, unit, cell) && !tabletop_unit_at(forces, cell) &&
            (!forces->drill->same_ground || forces->drill->same_ground(forces, at, cell)) &&
            table->sees(forces, cell, aim)) {
            least = way;
            post = cell;
        }
    }
    return post;
}

const char *instinct_bows(Arena *arena, const Forces *forces, const Follower *unit,
                          const Follower *target)
{
    if (target && !unit->intent.step)
        return instinct_order(arena, "SHOOT", unit, target->unit.id);
    const Follower *nearest = instinct_nearest(forces, unit);
    Cell post = target || !nearest || tabletop_opponent(forces, unit)
                    ? unit->unit.at
                    : firing_post(forces, unit, nearest->unit.at);
    return cell_equal(post, unit->unit.at)
               ? instinct_order(arena, "HOLD", unit, NULL)
               : instinct_order(arena, "MOVE", unit, cell_name(arena, post));
}

static void offer_fights(Arena *arena, const Forces *forces, const Follower *unit, Strings *options)
{
    int reach = tabletop_of(forces)->pace(forces, unit) * INCH + DIAGONAL_STEP;
    bool shoots = tabletop_shoots(forces, unit);
    size_t before = options->count;
    FOLLOWER_EACH (enemy, forces) {
        if (enemy->unit.side == unit->unit.side || !unit_on_field(&enemy->unit))
            continue;
        if (shoots ? tabletop_can_shoot(forces, unit, enemy)
                   : length_between(unit->unit.at, enemy->unit.at) <= reach)
            LIST_PUSH(arena, *options,
                      instinct_order(arena, shoots ? "SHOOT" : "CHARGE", unit, enemy->unit.id));
    }
    if (!shoots || options->count == before)
        LIST_PUSH(arena, *options, instinct_order(arena, "HOLD", unit, NULL));
}

/* A short move each way: to cover, out of shot, or to where it can see. */
static void offer_moves(Arena *arena, const Forces *forces, const Follower *unit, Strings *options)
{
    for (int way = NORTH; way <= NORTH_WEST; way += TURN_RIGHT) {
        Step step = {.verb = "MOVE", .has_cell = true, .cell = unit->unit.at, .tail = ""};
        for (int i = 0; i < SIDESTEP; i++)
            step.cell = square_step(step.cell, (Compass)way);
        if (!step_obstacle(forces, unit, &step))
            LIST_PUSH(arena, *options, steps_text(arena, &step, unit->unit.id));
    }
}

static void offer_retinue(Arena *arena, const Idle *idle, Strings *options)
{
    LIST_PUSH(arena, *options, str_printf(arena, "HOLD %s", idle->who));
    LIST_PUSH(arena, *options, str_printf(arena, "CHARGE %s NEAREST", idle->who));
}

Strings instinct_tabletop_options(Arena *arena, const View *view, Orders given)
{
    Strings options = {0};
    Idlers idlers = counsel_idle(arena, view, given);
    LIST_EACH (Idle, idle, idlers) {
        if (idle->whole) {
            offer_retinue(arena, idle, &options);
        } else {
            offer_fights(arena, forces_of(view->position), idle->unit, &options);
            offer_moves(arena, forces_of(view->position), idle->unit, &options);
        }
    }
    return options;
}
