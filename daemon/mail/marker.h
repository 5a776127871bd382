/* Every mail that Herald writes begins and ends with a marker, so that its own words can be told
 * from a player's in any reply, in any language, however they were quoted or wrapped. */
#ifndef HERALD_MAIL_MARKER_H
#define HERALD_MAIL_MARKER_H

#include "base/text.h"

#define MARKER_OPEN "[[herald]]"   /* the first word of the first line */
#define MARKER_CLOSE "[[/herald]]" /* the last word of the last line */

enum { REPORT_MOST_COLUMNS = 70 }; /* the reader counts on it to tell a re-wrapped quote */

typedef struct {
    const char *start, *end; /* NULL if there is none */
    bool closes;
} Marker;

/* The first marker in the text, in any case, even if a wrap or a mail program broke it up. */
Marker marker_find(const char *text);

/* The text with anything that a reader could take for a marker made harmless. It is no longer.
 * A marker can span lines, so pieces that will stand together are to be joined first. */
const char *marker_neutralise(Arena *arena, const char *text);

#endif
