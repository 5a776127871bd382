/* Who is told of an edit that is made within a turn, and what they are told of its cause. */
#ifndef HERALD_CAMPAIGN_DECREES_TELLING_H
#define HERALD_CAMPAIGN_DECREES_TELLING_H

#include "rules/campaign/state.h"

/* How an edit comes to be made. */
typedef struct {
    Seat arguer;             /* SEAT_NOBODY if it follows from no argument of this turn */
    bool quiet;              /* nobody is to learn its cause, so none of it is in the gazette */
    const Appointment *item; /* that has fallen due, or NULL */
    bool failed;             /* it follows from the argument's failure */
} Decree;

/* Tells each seat how its view has changed. */
void decree_tell_changes(const Campaign *before, const Campaign *after, Decree decree, Turn *turn);
/* Where the turn's events have got to. */
size_t decree_mark(Turn *turn);
/* Gives the events since that mark their cause, or for a quiet decree keeps it from them. */
void decree_explain(const Campaign *campaign, Decree decree, size_t mark, Turn *turn);

#endif
