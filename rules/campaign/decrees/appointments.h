/* Makes the items of the umpire's schedule as they fall due. */
#ifndef HERALD_CAMPAIGN_DECREES_APPOINTMENTS_H
#define HERALD_CAMPAIGN_DECREES_APPOINTMENTS_H

#include "rules/campaign/state.h"

/* Those that are due as that turn opens, or whose condition holds. What has had its last turn is
 * struck out, whether an item or a fact. */
void campaign_keep_appointments(Campaign *campaign, int opening, Turn *turn);
/* After the marches and before the battles: those that wait for an army to meet or arrive. */
void campaign_keep_meetings(Campaign *campaign, Turn *turn);

#endif
