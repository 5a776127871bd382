/* The club's questions to people, which a plain yes or no answers. */
#ifndef HERALD_CLUB_INVITATIONS_H
#define HERALD_CLUB_INVITATIONS_H

#include "daemon/home/office.h"

typedef struct {
    const char *template;
    const Json *values;
    const char *yes, *no; /* the commands that each answer carries out; `no` may be NULL */
    int64_t contest;      /* that it is to, or 0 */
} Invitation;

/* False if he has asked for no mail. */
bool invitation_send(const Office *office, const char *address, const Invitation *invitation);
/* To each member who takes offers, and is not among those. Returns to how many it went. */
int invitation_send_to_members(const Office *office, Strings except, const Invitation *invitation);

#endif
