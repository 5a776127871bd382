/* Mail that cannot be delivered, for good. */
#ifndef HERALD_OFFICE_BOUNCES_H
#define HERALD_OFFICE_BOUNCES_H

#include "mail/read.h"
#include "office/office.h"

/* Marks the address, and tells the umpire of each of its games. He is told once, until a mail
 * from that address clears the mark. Reports are still sent, since a full mailbox may be emptied.
 */
void bounces_mark(const Office *office, const char *address, const char *reason);
/* Does that for a bounce of Herald's own mail, and returns the outcome for the host. */
const char *bounces_take(const Office *office, const Mail *mail);

#endif
