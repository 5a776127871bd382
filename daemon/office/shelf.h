/* The last few positions that a job has loaded, by their stored text, since loading one
 * is much of what a mail costs. They live in the job's arena. */
#ifndef HERALD_OFFICE_SHELF_H
#define HERALD_OFFICE_SHELF_H

#include "office/office.h"
#include "rules/core/rule_set.h"

Shelf *shelf_new(Arena *arena);
/* NULL if it is not there, or the office has no shelf. */
const Position *shelf_find(const Office *office, const char *text);
void shelf_put(const Office *office, const char *text, const Position *position);

#endif
