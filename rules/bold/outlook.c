#include "rules/bold/outlook.h"

#include "rules/bold/fire.h"
#include "rules/bold/habits.h"
#include "rules/bold/melee.h"
#include "rules/bold/options.h"
#include "rules/bold/victory.h"

/* Each is the seat's own less the enemy's, but for the last. */
enum {
    LEAD,      /* in thousandths of its SP left */
    LATE_LEAD, /* the same, over the turns left */
    STAYING_POWER,
    COMBAT_DICE, /* SP, with the front rank counted twice */
    MISSILE_DICE,
    DISORDERED,
    VOLLEYS, /* the dice that it could shoot now */
    MELEES,  /* and throw in those that stand */
    UNLED,
    OUTFLANKED,   /* stands that could be charged from outside their arc */
    GOOD_GROUND,  /* on a hill or in cover */
    CORNERED,     /* in danger, with no hex to retreat to */
    HANGING_BACK, /* hexes out of range, unless it would win at nightfall */
};

enum { SP_ODDS = 250 }; /* about what one adds to the log of the odds */

static int sp_of(const Stand *stand)
{
    return stand->sp[FRONT_RANK] + stand->sp[REAR_RANK];
}

/* Grows with the fewest SP that would break the army. */
static int staying_power(const Battle *battle, Seat side, Army army)
{
    int stands[RANKS * MOST_SP + 1] = {0}, sp = 0;
    BOLD_EACH (stand, battle)
        if (stand->unit.side == side && stand_is_ready(stand))
            stands[sp_of(stand)]++;
    for (int left = 0, needed = army.break_point - army.lost; left <= RANKS * MOST_SP && needed > 0;
         left++) {
        sp += (left + 1) * (stands[left] < needed ? stands[left] : needed);
        needed -= stands[left];
    }
    return root_of(100 * (int64_t)sp);
}

static bool can_retreat(const Battle *battle, const Stand *stand)
{
    return bold_is_open(battle, hex_beside(stand->unit.at, stand->facing, REAR_LEFT)) ||
           bold_is_open(battle, hex_beside(stand->unit.at, stand->facing, REAR_RIGHT));
}

static void add_dangers(const Battle *battle, const Stand *stand, int sign, int *of)
{
    bool in_reach = false, outflanked = false;
    BOLD_EACH (enemy, battle) {
        const Troop *troop = stand_troop(battle, enemy);
        if (!stands_are_foes(stand, enemy) || !troop->combat || stand_in_melee(enemy) ||
            hex_distance(stand->unit.at, enemy->unit.at) >
                troop->move + hex_in_arc(enemy->unit.at, enemy->facing, stand->unit.at))
            continue;
        in_reach = true;
        outflanked |= !hex_in_arc(stand->unit.at, stand->facing, enemy->unit.at);
    }
    of[OUTFLANKED] += sign * outflanked;
    of[CORNERED] += sign * ((in_reach || stand_in_melee(stand)) && !can_retreat(battle, stand));
}

static void add_stand(const Battle *battle, const Stand *stand, int sign, int *of)
{
    const Troop *troop = stand_troop(battle, stand);
    const Stand *target = troop->range ? bold_fire_target(battle, stand) : NULL;
    of[troop->combat ? COMBAT_DICE : MISSILE_DICE] += sign * (stand->sp[FRONT_RANK] + sp_of(stand));
    of[DISORDERED] += sign * stand->disordered;
    of[VOLLEYS] += target ? sign * bold_ordinary_volley(battle, stand, target).dice : 0;
    of[MELEES] -= bold_is_battle_stand(battle, stand) ? sign * bold_dice_against(battle, stand) : 0;
    of[UNLED] += sign * !bold_in_command(battle, stand);
    of[GOOD_GROUND] += sign * (bold_is_cover(battle, stand->unit.at) ||
                               board_is(battle->forces.board, stand->unit.at, HILL));
    add_dangers(battle, stand, sign, of);
}

static int thousandths_left(Army army)
{
    return army.full_sp ? 1000 * army.sp / army.full_sp : 0;
}

static Factors factors_of(const Position *position, Seat seat)
{
    const Battle *battle = battle_of(position);
    Army own = bold_army(battle, seat), other = bold_army(battle, 1 - seat);
    int lead = thousandths_left(own) - thousandths_left(other);
    Factors factors = {0};
    int *of = factors.of;
    of[LEAD] = lead;
    of[LATE_LEAD] = lead / (position->last_turn - position->turn + 1);
    of[STAYING_POWER] = staying_power(battle, seat, own) - staying_power(battle, 1 - seat, other);
    BOLD_EACH (stand, battle) {
        if (!stand_is_ready(stand))
            continue;
        add_stand(battle, stand, stand->unit.side == seat ? 1 : -1, of);
        if (stand->unit.side != seat || lead > 0)
            continue;
        int beyond =
            instinct_gap(&battle->forces, &stand->follower) - stand_troop(battle, stand)->range;
        of[HANGING_BACK] += beyond > 0 ? beyond : 0;
    }
    return factors;
}

static int fortune(const Position *position)
{
    return battle_of(position)->fortune * SP_ODDS / 100;
}

const Foresight bold_foresight = {
    .habits = {bold_shoot_first, bold_press_on, bold_hold_ground},
    .expected = {bold_shoot_first, bold_press_on, bold_hold_ground},
    .ideas = bold_ideas,
    .factors = factors_of,
    .weights.of =
        {
            [LEAD] = 15,
            [LATE_LEAD] = 200,
            [STAYING_POWER] = 330,
            [COMBAT_DICE] = 650,
            [MISSILE_DICE] = 550,
            [DISORDERED] = -650,
            [VOLLEYS] = 80,
            [MELEES] = 480,
            [UNLED] = -950,
            [OUTFLANKED] = -600,
            [GOOD_GROUND] = 500,
            [CORNERED] = -1200,
            [HANGING_BACK] = -100,
        },
    .fortune = fortune,
    .confidence = 2500,
    .effort = 1500,
};
