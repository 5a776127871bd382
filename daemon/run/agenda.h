/* The jobs of one run, in the order in which people wait for them.
 *
 * 1. Mail is read first, and each mail meets its game as the last one left it.
 * 2. Before a game's job, and after any job that was slow, pictures are drawn and all mail goes
 *    that no further job can change. Among quick jobs, answers go after every few.
 * 3. Then come the games that wait for no clock, then those that are due, then the club's
 *    chores and the chronicles.
 * 4. The site comes last, once all mail has gone, and a run draws only so many of its pages.
 */
#ifndef HERALD_RUN_AGENDA_H
#define HERALD_RUN_AGENDA_H

#include "daemon/home/office.h"
#include "db/club/chores.h"
#include "db/mail/mail_out.h"

/* One of: an incoming mail, with its game once that is known; a game; an outgoing mail to finish;
 * a sitting of a trial; one of the club's chores. */
typedef struct {
    int64_t mail;
    GameId game;
    int64_t outgoing, trial;
    Chore chore;
} Job;

/* The job in hand, where another process can see it. It is all 0 between jobs. */
typedef volatile Job Progress;

/* Has the mail of that kind sent, and returns whether it is worth asking again. */
typedef bool Dispatch(void *context, Readiness readiness);

bool agenda_is_empty(const Office *office, int64_t read_until);
/* Does every job, each within job_timeout or else SIGALRM. `read_until` is as for advance_game. */
void agenda_work(const Office *office, int64_t read_until, Progress *progress, Dispatch *dispatch,
                 void *context);
/* Sets aside what a job was at, so that the others can go on. */
void agenda_give_up(const Office *office, Job job, const char *why);

#endif
