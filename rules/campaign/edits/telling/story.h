/* An umpire's edits of what is known, and of what is to come.
 *
 *   FACT [FOR SEAT, SEAT...] WORDS [UNTIL TURN N], and REMOVE FACT WORDS
 *   BRIEF SEAT WORDS, or BRIEF SEAT NONE
 *   REVEAL SEAT, for its secret arguments, or REVEAL FACT WORDS
 *   REMOVE PROJECT SEAT */
#ifndef HERALD_CAMPAIGN_EDITS_TELLING_STORY_H
#define HERALD_CAMPAIGN_EDITS_TELLING_STORY_H

#include "rules/campaign/edits/things.h"

void story_edit_fact(const Editor *editor, Strings words);
void story_edit_brief(const Editor *editor, Strings words);
void story_edit_reveal(const Editor *editor, Strings words);
/* False if the line names no fact or project. */
bool story_edit_remove(EditLine *line);

#endif
