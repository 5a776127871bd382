/* Sends what is queued, over one connection: reports first, at the provider's rate.
 *
 * A refused recipient sets that mail aside. One that is put off is tried again after 1, 2, 4...
 * minutes, up to four hours. Any other failure leaves everything queued, and the next try waits a
 * quarter as long as the fault has lasted, up to an hour. */
#ifndef HERALD_OFFICE_SENDING_H
#define HERALD_OFFICE_SENDING_H

#include "office/office.h"

/* False, with a temporary failure, if mail that was due could not go. */
bool sending_run(const Office *office, Failure *failure);
/* Ends any wait, so that the next run tries at once. */
void sending_unpause(const Office *office);

#endif
