/* Tells the rest of a wrapped line from a line of its own. In doubt it is one of its own, because
 * that is named as a fault, whereas a wrong join loses an edit or publishes a secret. */
#ifndef HERALD_CORE_LANGUAGE_WRAPPING_H
#define HERALD_CORE_LANGUAGE_WRAPPING_H

#include "rules/core/language/directive.h"

typedef struct {
    Arena *arena;
    Directives earlier;
    const char *above; /* the last line of the last of those, or NULL if that is finished */
} Wrapping;

/* Is the line the rest of the last directive? */
bool wrapping_goes_on(const Wrapping *wrapping, const Directive *next);
/* Is a line that says "end" the rest of someone's own words, and not the end of the scenario? */
bool wrapping_is_last_word(const Wrapping *wrapping, const Directive *next);
/* Does it only happen to begin with a verb, as "When spring comes they march." does? */
bool wrapping_is_narrative(const Wrapping *wrapping, const Directive *next);

#endif
