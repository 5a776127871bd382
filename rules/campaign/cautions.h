/* What is lawful in a scenario, but seldom what its writer meant. */
#ifndef HERALD_CAMPAIGN_CAUTIONS_H
#define HERALD_CAMPAIGN_CAUTIONS_H

#include "rules/campaign/state.h"

/* Each has a `caution`, which is its kind, and names `one` thing and perhaps an `other`. */
Json *campaign_cautions(Arena *arena, const Campaign *campaign);

#endif
