/* Sends what is queued, over one connection: reports first, at the provider's rate.
 *
 * A refused recipient sets that mail aside. One that is put off is tried again after 1, 2, 4...
 * minutes, up to four hours. Any other failure leaves everything queued, and the next try waits a
 * quarter as long as the fault has lasted, up to an hour.
 *
 * Mail that the next worker may still change waits for it, for ten minutes at most: a report that
 * lacks its picture or chronicle, and, if this run's was cut short, all that is new. */
#ifndef HERALD_OFFICE_SENDING_H
#define HERALD_OFFICE_SENDING_H

#include "office/office.h"

typedef enum { WORK_DONE, WORK_CUT_SHORT } Work;

/* False, with a temporary failure, if mail that was due could not go. */
bool sending_run(const Office *office, Work work, Failure *failure);
/* Ends any wait, so that the next run tries at once. */
void sending_unpause(const Office *office);

#endif
