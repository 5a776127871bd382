/* The umpire's edits of his schedule.
 *
 *   ON TURN N EDIT
 *   ON EVERY TURN [FROM TURN N] EDIT [UNTIL TURN N]
 *   WHEN SEAT HOLDS AREA, LEADER FALLS, ARMY|SEAT MEETS ARMY|SEAT|ANYONE, or ARMY|SEAT ENTERS
 *     AREA, and then EDIT [UNTIL TURN N]
 *   REMOVE SCHEDULE N */
#ifndef HERALD_CAMPAIGN_EDITS_SCHEDULE_H
#define HERALD_CAMPAIGN_EDITS_SCHEDULE_H

#include "rules/campaign/books/spans.h"
#include "rules/campaign/edits/things.h"

void schedule_edit_on(const Editor *editor, Strings words);
void schedule_edit_when(const Editor *editor, Strings words);
/* The line is past REMOVE SCHEDULE. */
void schedule_edit_remove(EditLine *line);
/* Has the edit made as each turn of the span opens, from the next. */
void schedule_repeat(const Editor *editor, Span span, const char *edit);
/* Has the edit made once that turn is over, unless the war is too. */
void schedule_after(const Editor *editor, int turn, const char *edit);

#endif
