/* The edits that add to a game's own words and rules, whatever its rule set.
 *
 *   ADD TROOP NAME LIKE TYPE [FIELDS]     SET TROOP TYPE FIELDS
 *   ADD RULE ...                          as the battle game's RuleBook reads it
 *   ADD TERRAIN KIND CELLS
 *   ADD PLACE NAME AT CELLS
 *   ADD NICKNAME NAME FOR NAMES */
#ifndef HERALD_CORE_REFEREE_ADDITIONS_ADDITIONS_H
#define HERALD_CORE_REFEREE_ADDITIONS_ADDITIONS_H

#include "rules/core/referee/editor.h"

/* After ADD TERRAIN, these take away water, and any terrain. */
#define TERRAIN_CROSSINGS "ford fords bridge bridges"
#define TERRAIN_CLEARINGS "open clear plain"

#define ADDITIONS "troop troops rule rules terrain place nickname"

/* False if the words, which are those after the verb, are none of these. */
bool additions_edit(const Editor *editor, EditVerb verb, Strings words);

#endif
