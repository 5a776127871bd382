/* Finds a stranger's request to join, which is all that Herald reads of his mail. */
#ifndef HERALD_INTAKE_NEWCOMERS_H
#define HERALD_INTAKE_NEWCOMERS_H

#include "daemon/home/office.h"
#include "daemon/mail/read.h"

/* Puts it to the host if the mail is one, and returns whether it is. `from` is empty if the mail
 * may not be trusted to be from its address. */
bool newcomer_asks(const Office *office, const char *from, const Mail *mail);

#endif
