/* Where one field's value ends in a SET that gives several. */
#ifndef HERALD_CAMPAIGN_EDITS_NEXT_FIELD_H
#define HERALD_CAMPAIGN_EDITS_NEXT_FIELD_H

#include "rules/campaign/edits/things.h"

/* The line is past the field. It is cut short at any other field that has a value after it, and the
 * words from there are returned. Within a title or a name that is refused, unless it is quoted. */
Strings next_field_split(EditLine *line, const char *field);

#endif
