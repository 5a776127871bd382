/* The effects that an umpire may give: a player's, and also
 *
 *   EVERY [SEAT] ARMY [OF SEAT] [IN AREA] EFFECT
 *   ARMY LOSES|GAINS NUMBER STANDS|TROOP
 *   SEAT PAYS NUMBER TRACK [TO SEAT]
 *   AREA|ARMY SCOUTED FOR SEAT
 *   ARMY|SEAT CANNOT MOVE, and SEAT CANNOT SAIL
 *
 * Any may have a span (books/spans.h). A span alone is that of the arguer's own fact. */
#ifndef HERALD_CAMPAIGN_DECREES_WIDER_EFFECTS_H
#define HERALD_CAMPAIGN_DECREES_WIDER_EFFECTS_H

#include "rules/campaign/decrees/telling.h"
#include "rules/core/referee/edit.h"

bool decree_effect(Campaign *campaign, Decree decree, Strings words, Turn *turn,
                   EditRefusal *refusal);

#endif
