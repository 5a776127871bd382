#include "tests/support/muster.h"

Muster muster_of(Arena *memory, const char *rules, const char *types, int attackers, int defenders)
{
    Muster muster = {rules, "The battle of Stirling", "Stirling", "plain"};
    muster.forces[ATTACKER] =
        (Force){"england", "Douglas", USUAL_MOVES, USUAL_ATTACKS, USUAL_BREAK};
    muster.forces[DEFENDER] =
        (Force){"low-countries", "Egmont", USUAL_MOVES, USUAL_ATTACKS, USUAL_BREAK};
    Strings list = str_words(memory, types, " ");
    for (int side = 0; side < FORCES; side++)
        for (int i = 0; i < (side == ATTACKER ? attackers : defenders); i++)
            LIST_PUSH(memory, muster.forces[side].stands,
                      (Recruit){str_printf(memory, "St%d", (side == ATTACKER ? 201 : 2101) + i),
                                list.items[(size_t)i % list.count]});
    return muster;
}
