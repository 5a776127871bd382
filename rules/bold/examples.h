/* Sensible orders for a report to suggest. */
#ifndef HERALD_BOLD_EXAMPLES_H
#define HERALD_BOLD_EXAMPLES_H

#include "rules/bold/prospects.h"

/* At least one, if the side has a stand on the field. They can be sent together. */
Strings bold_examples(Arena *arena, const Battle *battle, Seat side, Prospects prospects);

#endif
