/* Who is winning a campaign, and who has won. It goes by what is public. */
#ifndef HERALD_CAMPAIGN_VICTORY_H
#define HERALD_CAMPAIGN_VICTORY_H

#include "rules/campaign/state.h"

/* Areas in revolt count for nothing. */
typedef struct {
    int areas, value;
} Estate;

typedef struct {
    Seat winner;
    const char *cause; /* "survival", "capital", "areas" or "value" */
} Judgement;

Estate campaign_estate(const Campaign *campaign, Seat seat);
/* Above 0 if the first is ahead: by value, and then by areas. */
int estate_compare(Estate one, Estate other);
/* With `last`, the last turn has been played. */
Judgement campaign_judge(const Campaign *campaign, bool last);
bool campaign_has_won(const Position *position, Seat seat);

#endif
