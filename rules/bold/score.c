/* Charles the Bold for the computer player. */
#include "rules/bold/bold.h"
#include "rules/bold/fire.h"
#include "rules/core/instinct.h"

enum { STAND_WORTH = 500, SP_WORTH = 130, DISORDER_COST = 60, STEP_TO_ENEMY = 12 };

static int score(const Position *position, Seat seat)
{
    const Battle *battle = battle_of(position);
    int sum = 0;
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
        sum += worth - STEP_TO_ENEMY * (beyond > 0 ? beyond : 0);
    }
    return sum;
}

static const char *reflex(Arena *arena, const Forces *forces, const Follower *unit)
{
    const Stand *stand = (const Stand *)unit;
    if (stand_in_melee(stand))
        return NULL;
    return stand_troop(battle_of(&forces->common), stand)->combat
               ? instinct_order(arena, "CHARGE", unit, "NEAREST")
               : instinct_order(arena, "HOLD", unit, NULL);
}

static Strings instinct(Arena *arena, const View *view, Orders given)
{
    return instinct_orders(arena, view, given, reflex);
}

const Tactics bold_tactics = {score, NULL, instinct, NULL, .effort = 600};
