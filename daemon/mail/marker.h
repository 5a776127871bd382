/* Every mail that Herald writes begins and ends with a marker, so that its own words can be told
 * from a player's in any reply, in any language, however they were quoted or wrapped. */
#ifndef HERALD_MAIL_MARKER_H
#define HERALD_MAIL_MARKER_H

#include "base/text.h"

#define MARKER_OPEN "[[herald]]"   /* the first word of the first line */
#define MARKER_CLOSE "[[/herald]]" /* the last word of the last line */

/* The text with anything that a reader could take for a marker made harmless. It is no longer. */
const char *marker_neutralise(Arena *arena, const char *text);

#endif
