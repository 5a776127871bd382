/* Joining the club and leaving it.
 *
 * Anyone can forge a request to join, so nothing is sent to its address until the host admits it.
 */
#ifndef HERALD_CLUB_ADMISSION_H
#define HERALD_CLUB_ADMISSION_H

#include "daemon/home/office.h"

typedef struct {
    const char *address;
    const char *name;  /* that he asks to go by, or NULL */
    const char *words; /* what he wrote, for the host; or NULL */
} Application;

/* Puts it to the host, unless it has been put already or was refused not long ago. */
void admission_ask(const Office *office, const Application *application);
/* Makes him a member, and welcomes him. */
void admission_grant(const Office *office, const char *address);
void admission_refuse(const Office *office, const char *address);
/* Takes him off the roll and out of every table, league and list of reserves. His games go on. */
void admission_end(const Office *office, const char *address);
/* After a player has moved a seat: once he plays nothing from the old address, his membership,
 * name, record and leagues go to the new, unless that has any of its own. */
void admission_follow(const Office *office, const char *from, const char *to);
/* {who, name, days} for the latest of those who wait. */
Json *admission_waiting(const Office *office);

#endif
