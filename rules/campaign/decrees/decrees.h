/* The umpire's edits that are made within a turn: those that follow from an argument, and those on
 * his schedule. Each is a line of text, and one that begins with no verb is an effect. */
#ifndef HERALD_CAMPAIGN_DECREES_DECREES_H
#define HERALD_CAMPAIGN_DECREES_DECREES_H

#include "rules/campaign/decrees/telling.h"

/* Makes the edit, and tells each seat what it can see of the change. If the edit can no longer be
 * made, the umpire alone is told, and it returns false. No pointer into the campaign's areas,
 * armies or lists outlasts this. */
bool campaign_decree(Campaign *campaign, Decree decree, const char *line, Turn *turn);
/* The same on a copy, telling nobody; or NULL with a refusal. */
const Position *campaign_foresee(Arena *arena, const Position *position, Seat arguer,
                                 const char *line, EditRefusal *refusal);

#endif
