/* An umpire's edits of a campaign. A name may take several words, and its open battles never
 * change.
 *
 *   PLACE ARMY AREA, or STAND ARMY|CASTLE
 *   REMOVE ARMY, STAND, or the word AREA and one
 *   ADD SEAT [ID] TYPE ARMY|CASTLE
 *   ADD SEAT ARMY NAME AT AREA [NUMBER] TYPE..., where ARMY may come first and AT be left out
 *   ADD AREA NAME AT X Y [FIELDS] [LINKS AREAS] [SEA AREAS]
 *   SET ARMY|STAND|AREA|SEAT FIELD VALUE, where a list's value may begin with ADD or DROP
 *   SET SEAT|ARMY|AREA TRACK INCOME +N, and any SET with a span (books/spans.h)
 *   EFFECT, and what decrees/wider_effects.h allows
 *
 * books.h, leaders.h, schedule.h and story.h have the rest. */
#ifndef HERALD_CAMPAIGN_EDITS_EDITS_H
#define HERALD_CAMPAIGN_EDITS_EDITS_H

#include "rules/core/referee/editor.h"

extern const Editing campaign_editing;

#endif
