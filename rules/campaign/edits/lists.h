/* The edits of an area's links, a seat's allies and the other lists of names. */
#ifndef HERALD_CAMPAIGN_EDITS_LISTS_H
#define HERALD_CAMPAIGN_EDITS_LISTS_H

#include "rules/campaign/edits/things.h"

/* The lists whose items hold at both ends, though they need be written at only one. */
#define MUTUAL_LISTS "links sea allies"

/* SET thing field [ADD|DROP] names, with the words after the field. `kind` is what they name. */
void lists_set(EditLine *line, const Thing *thing, const char *field, int kind);
/* "LINK Kent Oxford", "SEA Kent TO Rouen" or "Kent LINKS Oxford", after ADD or REMOVE. False, with
 * no word taken, if the line is about something else. */
bool lists_edit_link(EditLine *line, bool adding);

/* Takes BY SEA, if that comes next. */
bool lists_take_by_sea(EditLine *line);
/* SET of an army's stands, a garrison, or the types that a seat may raise. */
void lists_set_troops(EditLine *line, const Thing *thing, const char *field);

#endif
