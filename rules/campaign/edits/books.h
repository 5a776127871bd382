/* An umpire's edits of his tracks and seasons.
 *
 *   ADD TRACK NAME [FOR EACH SEAT|ARMY|AREA, or FOR THE GAME] [SECRET] [FIELD VALUE]...
 *   SET TRACK NAME [FIELD VALUE]..., and REMOVE TRACK NAME
 *   SET SEAT|ARMY|AREA|GAME TRACK VALUE, where a sign before the value adds or takes away
 *   SET GAME seasons NAME, NAME..., and SET SEASON NAME slow NUMBER */
#ifndef HERALD_CAMPAIGN_EDITS_BOOKS_H
#define HERALD_CAMPAIGN_EDITS_BOOKS_H

#include "rules/campaign/edits/things.h"

/* These four take the words after TRACK or SEASON. */
void books_add_track(EditLine *line);
void books_set_track(EditLine *line);
void books_remove_track(EditLine *line);
void books_set_season(EditLine *line);
/* The line has the value. False if the field is no track of that kind of thing. */
bool books_set_value(EditLine *line, Json *thing, const char *scope, const char *field);
bool books_set_game(const Editor *editor, Strings words);
/* The line has a number left, for something that is neither a field nor a track. If so it is
 * refused, and this is true. */
bool books_refuse_unknown(const EditLine *line, const char *field);

#endif
