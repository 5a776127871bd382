/* Retinues for the computer player. */
#include "rules/core/instinct.h"
#include "rules/retinues/retinues.h"
#include "rules/retinues/strike.h"
#include "rules/retinues/victory.h"

enum {
    EFFICIENCY_WORTH = 40,
    FIELD_WORTH = 250, /* of a unit that has not gone home */
    STEP_TO_ENEMY = 5,
    EDGE_IN_INCHES = 2, /* how far it is worth going for a point of penetration */
    /* For a point of penetration next turn. */
    MELEE_THREAT = 30,
    SHOT_THREAT = 40,
    /* To each of a knight's units, for each point of his Efficiency up to STOUT_HEART. */
    HEART_WORTH = 10,
    STOUT_HEART = 25,
};

static int score(const Position *position, Seat seat)
{
    const Battle *battle = battle_of(position);
    int sum = EFFICIENCY_WORTH *
              (retinues_losses(battle, enemy_side(seat)) - retinues_losses(battle, seat));
    FOLLOWER_EACH (unit, &battle->forces) {
        if (unit_on_field(&unit->unit))
            sum += unit->unit.side == seat
                       ? FIELD_WORTH - STEP_TO_ENEMY * instinct_gap(&battle->forces, unit)
                       : -FIELD_WORTH;
    }
    return sum;
}

/* By how much it would have the better of that fight. */
static int edge(const Battle *battle, const Follower *unit, const Follower *enemy, FightKind kind)
{
    return retinues_penetration(battle, unit, enemy, kind).total -
           (kind == FIGHT_MELEE ? retinues_penetration(battle, enemy, unit, kind).total : 0);
}

/* The softest target in shot, or the best fight for the way that it is. */
static const Follower *best_enemy(const Battle *battle, const Follower *unit, FightKind kind)
{
    const Forces *forces = &battle->forces;
    const Follower *best = NULL;
    int most = INT_MIN;
    FOLLOWER_EACH (enemy, forces) {
        if (enemy->unit.side == unit->unit.side || !unit_on_field(&enemy->unit) ||
            (kind == FIGHT_SHOT && !tabletop_can_shoot(forces, unit, enemy)))
            continue;
        int worth =
            EDGE_IN_INCHES * edge(battle, unit, enemy, kind) -
            (kind == FIGHT_MELEE ? length_between(unit->unit.at, enemy->unit.at) / INCH : 0);
        if (worth > most) {
            most = worth;
            best = enemy;
        }
    }
    return best;
}

/* The blows that each side will strike next turn if nobody moves. A knight near the end of his
 * Efficiency will not stay to strike many. */
static int threats(Arena *arena, const Position *position, Seat seat)
{
    (void)arena;
    const Battle *battle = battle_of(position);
    int sum = 0;
    FOLLOWER_EACH (unit, &battle->forces) {
        if (!unit_on_field(&unit->unit))
            continue;
        const Follower *enemy = tabletop_opponent(&battle->forces, unit);
        const Follower *target = enemy ? NULL : tabletop_target(&battle->forces, unit);
        int worth = enemy    ? MELEE_THREAT * edge(battle, unit, enemy, FIGHT_MELEE)
                    : target ? SHOT_THREAT * edge(battle, unit, target, FIGHT_SHOT)
                             : 0;
        int heart = battle->knights[unit->leader].efficiency;
        worth += HEART_WORTH * (heart < STOUT_HEART ? heart : STOUT_HEART);
        sum += unit->unit.side == seat ? worth : -worth;
    }
    return sum;
}

static const char *reflex(Arena *arena, const Forces *forces, const Follower *unit)
{
    const Battle *battle = battle_of(forces);
    if (tabletop_shoots(forces, unit))
        return instinct_bows(arena, forces, unit, best_enemy(battle, unit, FIGHT_SHOT));
    const Follower *enemy = best_enemy(battle, unit, FIGHT_MELEE);
    return enemy ? instinct_order(arena, "CHARGE", unit, enemy->unit.id) : NULL;
}

static Strings instinct(Arena *arena, const View *view, Orders given)
{
    return instinct_orders(arena, view, given, reflex);
}

const Tactics retinues_tactics = {score, threats, instinct, instinct_tabletop_options,
                                  .effort = 480};
