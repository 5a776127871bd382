/* What an argument's EFFECT line does. */
#ifndef HERALD_CAMPAIGN_TURN_EFFECTS_H
#define HERALD_CAMPAIGN_TURN_EFFECTS_H

#include "rules/campaign/state.h"

/* The first three are the army's numbers. */
typedef enum {
    AXIS_HASTE = NUMBERS,
    AXIS_STANDS,
    AXIS_REVOLT,
    AXIS_SCOUTS,
    AXIS_TRACK,
    AXIS_NONE
} Axis;

typedef struct {
    int axis;            /* a Number or an Axis */
    int step;            /* 1 or -1 */
    const char *subject; /* NULL for a track that the game has */
    int troop;           /* that is gained, or -1 for the seat's first */
    const char *stand;   /* that is lost, or NULL for the newest */
    const char *track;
    int amount; /* by which that changes */
} Effect;

Effect campaign_effect(const Campaign *campaign, const Order *argument);
/* From the words after EFFECT. Its axis is AXIS_NONE if they are NULL, or are no effect. */
Effect campaign_effect_named(Arena *arena, const Campaign *campaign, const char *words);
bool effects_contradict(const Effect *one, const Effect *other);
void campaign_check_effect(const Campaign *campaign, const Order *argument, Verdict *verdict);
void campaign_take_effect(Campaign *campaign, Seat arguer, const Effect *effect, Turn *turn);
/* Checks and takes an effect of the umpire's. `arguer` may be SEAT_NOBODY. */
bool campaign_decree_effect(Campaign *campaign, Seat arguer, const Effect *effect, Turn *turn,
                            EditRefusal *refusal);
/* Tells those who see an army that it is delayed or hastened. That is for an effect of the
 * umpire's, which no argument shows. */
void campaign_tell_pace(const Campaign *campaign, const Effect *effect, Turn *turn);

#endif
