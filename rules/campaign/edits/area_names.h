/* Where an area's name ends in ADD AREA, and its fields begin. */
#ifndef HERALD_CAMPAIGN_EDITS_AREA_NAMES_H
#define HERALD_CAMPAIGN_EDITS_AREA_NAMES_H

#include "rules/campaign/edits/things.h"

/* What may stand before "by" and a seat. */
#define HELD_WORDS "held owned controlled ruled"

const char *area_name_take(EditLine *line);
/* Would the name be read as it is, with no quotes? */
bool area_name_is_plain(Arena *arena, Json *root, const char *name);
/* Is the next word a field, with what it needs after it? The line has a word left. */
bool area_fields_begin(const EditLine *line);
/* Or one that needs nothing after it, as "castle" does? */
bool area_bare_field_begins(const EditLine *line);
bool area_word_is_ground(const Editor *editor, const char *word);
bool area_word_is_seat(const Editor *editor, const char *word);

#endif
