/* Makes the items of the umpire's schedule as they fall due. */
#ifndef HERALD_CAMPAIGN_DECREES_APPOINTMENTS_H
#define HERALD_CAMPAIGN_DECREES_APPOINTMENTS_H

#include "rules/campaign/state.h"

#define MEETS_ANYONE "anyone"
#define THAT_ARMY "THAT ARMY"

/* Its edit, in which THAT ARMY is named: the one that meets, or until then one that might. */
const char *appointment_edit(const Campaign *campaign, const Appointment *item);
/* Those that are due as that turn opens, or whose condition holds. What has had its last turn is
 * struck out, whether an item or a fact. */
void campaign_keep_appointments(Campaign *campaign, int opening, Turn *turn);
/* After the marches and before the battles: those that wait for an army to meet or arrive. */
void campaign_keep_meetings(Campaign *campaign, Turn *turn);

#endif
