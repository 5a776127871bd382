/* Divides a campaign's armies into commands, and names their leaders. */
#ifndef HERALD_RULES_MUSTER_LEADERS_H
#define HERALD_RULES_MUSTER_LEADERS_H

#include "rules/core/muster_scenario.h"

/* Gives each of a scenario's sides its `leaders`, and each unit its `leader`. */
void muster_appoint_leaders(Arena *arena, const Deployment *deployment, Json *scenario);

#endif
