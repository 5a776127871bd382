/* The host's digest: what is stalled, who is late, and who waits to be let in. */
#ifndef HERALD_CLUB_DIGEST_H
#define HERALD_CLUB_DIGEST_H

#include "daemon/home/office.h"

/* The values for office/club:digest_body. */
Json *digest_values(const Office *office);
/* Asks for the chore, if the host wants a digest and has had none for a week. */
void digest_note_time(const Office *office);
/* The chore: mails it, if the host still wants it. */
void digest_send(const Office *office);

#endif
