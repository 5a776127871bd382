#include "rules/retinues/outlook.h"

#include "rules/retinues/habits.h"
#include "rules/retinues/victory.h"

/* Each is the seat's own less the enemy's, but for the last. */
enum {
    LATE_LEAD,     /* in Efficiency lost, over the turns left */
    STAYING_POWER, /* see staying_power */
    POWER_TO_COME, /* the same, once the blows that now threaten have fallen */
    SHOTS,         /* the penetration of the best that its bows have */
    CHARGES,       /* the edge in the best within one move */
    LONG_CHARGES,  /* and within two */
    BOWS_PINNED,
    BOWS_NEAR, /* within a move of a shot */
    IN_WOODS,
    HANGING_BACK, /* squares from the enemy, unless it would win at nightfall */
};

enum { EFFICIENCY_ODDS = 70 }; /* about what a point adds to the log of the odds */

/* The harm that a side could do before its knights went home, weakest first, to a steady enemy. */
static int staying_power(const Battle *battle, Seat side, const int *efficiency)
{
    int64_t power = 0;
    FOLLOWER_EACH (unit, &battle->forces) {
        if (unit->unit.side != side || !unit_on_field(&unit->unit))
            continue;
        int own = efficiency[unit->leader], lasts = 0;
        for (int i = 0; i < battle->forces.leader_count; i++)
            if (battle->forces.leaders[i].side == side &&
                (efficiency[i] < own || (efficiency[i] == own && i <= unit->leader)))
                lasts += efficiency[i];
        const Troop *troop = troop_of(battle, unit);
        power += (int64_t)lasts * (troop->shooting ? 2 * troop->shooting : troop->melee);
    }
    return root_of(power);
}

/* The same margin is surer between two spent armies than between two fresh ones. */
static int margin_of_power(const Battle *battle, Seat seat, const int *efficiency)
{
    int own = staying_power(battle, seat, efficiency);
    int other = staying_power(battle, enemy_side(seat), efficiency);
    return 100 * (own - other) / root_of(own + other + 25);
}

typedef struct {
    const Battle *battle;
    Factors factors;
    int efficiency[MOST_LEADERS]; /* that would be left */
} Survey;

/* A point of penetration costs about a point of Efficiency in a turn. */
static void threaten(Survey *survey, const Follower *target, int penetration)
{
    int *left = &survey->efficiency[target->leader];
    *left = *left > penetration ? *left - penetration : 0;
}

static void survey_bows(Survey *survey, const Follower *unit, int sign)
{
    const Battle *battle = survey->battle;
    const Follower *target = retinues_aim(&battle->forces, unit);
    const Follower *near = target ? target : instinct_nearest(&battle->forces, unit);
    int reach = (pace_of(battle, unit->unit.side) + battle->tables->range) * INCH;
    survey->factors.of[BOWS_NEAR] +=
        sign * (near && length_between(unit->unit.at, near->unit.at) <= reach);
    if (!target)
        return;
    int penetration = retinues_edge(battle, unit, target, FIGHT_SHOT);
    survey->factors.of[SHOTS] += sign * penetration;
    threaten(survey, target, penetration);
}

static void survey_charges(Survey *survey, const Follower *unit, int sign)
{
    const Battle *battle = survey->battle;
    int pace = pace_of(battle, unit->unit.side) * INCH, best[2] = {0, 0};
    FOLLOWER_EACH (enemy, &battle->forces) {
        if (enemy->unit.side == unit->unit.side || !unit_on_field(&enemy->unit))
            continue;
        int length = length_between(unit->unit.at, enemy->unit.at) - DIAGONAL_STEP;
        int edge = length <= 2 * pace ? retinues_edge(battle, unit, enemy, FIGHT_MELEE) : 0;
        best[0] = length <= pace && edge > best[0] ? edge : best[0];
        best[1] = edge > best[1] ? edge : best[1];
    }
    survey->factors.of[CHARGES] += sign * best[0];
    survey->factors.of[LONG_CHARGES] += sign * best[1];
}

static void survey_unit(Survey *survey, const Follower *unit, int sign)
{
    const Battle *battle = survey->battle;
    const Follower *enemy = tabletop_opponent(&battle->forces, unit);
    bool shoots = troop_of(battle, unit)->shooting;
    survey->factors.of[IN_WOODS] += sign * board_is(battle->forces.board, unit->unit.at, WOODS);
    if (!shoots)
        survey_charges(survey, unit, sign);
    else if (!enemy)
        survey_bows(survey, unit, sign);
    if (!enemy)
        return;
    survey->factors.of[BOWS_PINNED] += sign * shoots;
    threaten(survey, enemy, retinues_penetration(battle, unit, enemy, FIGHT_MELEE).total / 2);
    threaten(survey, unit, retinues_riposte(battle, enemy, unit).total / 2);
}

static Factors factors_of(const Position *position, Seat seat)
{
    const Battle *battle = battle_of(position);
    Survey survey = {battle};
    int *of = survey.factors.of;
    int lead = retinues_losses(battle, enemy_side(seat)) - retinues_losses(battle, seat);
    for (int i = 0; i < battle->forces.leader_count; i++)
        survey.efficiency[i] = battle->knights[i].efficiency;
    of[LATE_LEAD] = lead / (position->last_turn - position->turn + 1);
    of[STAYING_POWER] = margin_of_power(battle, seat, survey.efficiency);
    FOLLOWER_EACH (unit, &battle->forces) {
        if (!unit_on_field(&unit->unit))
            continue;
        survey_unit(&survey, unit, unit->unit.side == seat ? 1 : -1);
        if (unit->unit.side == seat && lead <= 0)
            of[HANGING_BACK] += instinct_gap(&battle->forces, unit);
    }
    of[POWER_TO_COME] = margin_of_power(battle, seat, survey.efficiency);
    return survey.factors;
}

static int fortune(const Position *position)
{
    return battle_of(position)->fortune * EFFICIENCY_ODDS / 100;
}

const Foresight retinues_foresight = {
    .habits = {retinues_attack, retinues_stand_off, instinct_hold},
    .expected = {retinues_attack, retinues_attack, retinues_rush},
    .aim = retinues_aim,
    .ideas = retinues_ideas,
    .factors = factors_of,
    .weights.of =
        {
            [LATE_LEAD] = 1200,
            [STAYING_POWER] = 35,
            [POWER_TO_COME] = 14,
            [SHOTS] = 110,
            [CHARGES] = 50,
            [LONG_CHARGES] = 70,
            [BOWS_PINNED] = -3000,
            [BOWS_NEAR] = 3500,
            [IN_WOODS] = 500,
            [HANGING_BACK] = -50,
        },
    .confidence = 2500,
    .fortune = fortune,
    .effort = 1500,
};
