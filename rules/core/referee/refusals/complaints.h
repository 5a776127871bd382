/* The loader's complaints, for someone who has written edits and has never seen the JSON. */
#ifndef HERALD_CORE_REFEREE_REFUSALS_COMPLAINTS_H
#define HERALD_CORE_REFEREE_REFUSALS_COMPLAINTS_H

#include "base/json.h"

/* A refusal's values, with names in place of a path such as sides[red].units[Kn1].at. NULL if the
 * message has no such path. */
const Json *complaint_in_words(Arena *arena, const char *message);

#endif
