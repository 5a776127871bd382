/* Charles the Bold for the computer player. */
#include "rules/bold/bold.h"
#include "rules/bold/fire.h"
#include "rules/bold/melee.h"
#include "rules/bold/victory.h"
#include "rules/core/instinct.h"

enum {
    STAND_WORTH = 500,
    SP_WORTH = 130,
    DISORDER_COST = 60,
    STEP_TO_ENEMY = 8,
    FIRE_DIE_WORTH = 40,
    MELEE_DIE_WORTH = 60,
};

/* One who would win at nightfall can wait for the enemy. */
static bool is_ahead(const Battle *battle, Seat side)
{
    return army_percent(bold_army(battle, side)) > army_percent(bold_army(battle, 1 - side));
}

static int score(const Position *position, Seat seat)
{
    const Battle *battle = battle_of(position);
    int sum = 0, eagerness = is_ahead(battle, seat) ? 0 : STEP_TO_ENEMY;
    BOLD_EACH (stand, battle) {
        if (!stand_is_ready(stand))
            continue;
        int worth = STAND_WORTH + SP_WORTH * (stand->sp[FRONT_RANK] + stand->sp[REAR_RANK]) -
                    DISORDER_COST * stand->disordered;
        if (stand->unit.side != seat) {
            sum -= worth;
            continue;
        }
        int beyond =
            instinct_gap(&battle->forces, &stand->follower) - stand_troop(battle, stand)->range;
        sum += worth - eagerness * (beyond > 0 ? beyond : 0);
    }
    return sum;
}

/* The dice that each side will throw next turn if nobody moves. */
static int threats(Arena *arena, const Position *position, Seat seat)
{
    (void)arena;
    const Battle *battle = battle_of(position);
    int sum = 0;
    BOLD_EACH (stand, battle) {
        if (!stand_is_ready(stand))
            continue;
        const Stand *target = bold_fire_target(battle, stand);
        int worth = target ? FIRE_DIE_WORTH * bold_ordinary_volley(battle, stand, target).dice : 0;
        if (bold_is_battle_stand(battle, stand))
            worth -= MELEE_DIE_WORTH * bold_dice_against(battle, stand);
        sum += stand->unit.side == seat ? worth : -worth;
    }
    return sum;
}

/* Combat stands charge whoever is in reach. Any other move is left to the search. */
static const char *reflex(Arena *arena, const Forces *forces, const Follower *unit)
{
    const Battle *battle = battle_of(&forces->common);
    const Stand *stand = (const Stand *)unit;
    if (stand_in_melee(stand))
        return NULL;
    return stand_troop(battle, stand)->combat &&
                   instinct_gap(forces, unit) <= stand_troop(battle, stand)->move + 1
               ? instinct_order(arena, "CHARGE", unit, "NEAREST")
               : instinct_order(arena, "HOLD", unit, NULL);
}

static Strings instinct(Arena *arena, const View *view, Orders given)
{
    return instinct_orders(arena, view, given, reflex);
}

const Tactics bold_tactics = {score, threats, instinct, NULL, .effort = 1400};
