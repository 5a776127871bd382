/* The work that the club does by itself. Each chore is one job of a run. */
#ifndef HERALD_CLUB_CHORES_H
#define HERALD_CLUB_CHORES_H

#include "daemon/home/office.h"
#include "db/club/chores.h"

/* For the start of a run: asks for those that herald.conf calls for. */
void chores_note_settings(const Office *office);
void chore_do(const Office *office, Chore chore);
/* After it has failed or crashed. It is tried once more, and then put off with a word to the host.
 */
void chore_give_up(const Office *office, Chore chore, const char *why);

#endif
