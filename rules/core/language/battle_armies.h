/* A battle's army that is given as a list of troops:
 *
 *   ADD SEAT ARMY [NAME] [AT CELL] [FACE DIRECTION] TROOPS */
#ifndef HERALD_CORE_LANGUAGE_BATTLE_ARMIES_H
#define HERALD_CORE_LANGUAGE_BATTLE_ARMIES_H

#include "rules/core/referee/editor.h"

/* Adds its units, which have ids but no cells yet. The name is its leader's, or a nickname in a
 * game that has no leaders. */
void battle_army_add(const Editor *editor, Strings words);
/* Puts each army in line of battle, as a campaign's would be, and fills in whatever else a battle
 * must have: a board, a leader for each side, and the side's numbers. */
void battle_armies_draw_up(const Editor *editor);
/* Gives each side its usual numbers, for a sign to change. Its break point must wait for its
 * troops. */
void battle_sides_begin(Arena *arena, const RuleSet *rules, Json *sides);

#endif
