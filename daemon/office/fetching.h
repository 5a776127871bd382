/* Brings mail into the database, unread. */
#ifndef HERALD_OFFICE_FETCHING_H
#define HERALD_OFFICE_FETCHING_H

#include "office/office.h"

/* True if all that was waiting is now stored. The failure may be set even then. */
bool fetching_run(const Office *office, Failure *failure);
/* Stores one mail durably, unless it is stored already. Of one that is over the size limit, only
 * the beginning is kept, which is enough to tell its sender so. */
void fetching_store(const Office *office, Bytes raw, bool oversized);

#endif
