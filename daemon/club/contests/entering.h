/* Opening a table or a league to the members, and their coming and going until it begins.
 *
 * Those that return a string give NULL, or a section of office/faults that says why not. */
#ifndef HERALD_CLUB_CONTESTS_ENTERING_H
#define HERALD_CLUB_CONTESTS_ENTERING_H

#include "daemon/club/contests/contest.h"

/* What has come of a step. */
typedef struct {
    int offers;        /* that were sent */
    const char *chair; /* that was taken */
    const char *game;  /* that a table has started */
    bool begun;        /* the game, or the league */
} Progression;

/* For one that has just been stored: offers it to the members, or begins it if it is full. */
const char *entering_open(const Office *office, Contest *contest, Progression *result);
/* `chair` may be NULL for any. A player who has withdrawn from a league may come back. */
const char *entering_join(const Office *office, Contest *contest, const char *address,
                          const char *chair, Progression *result);
/* From a league that has begun he is withdrawn, and loses the games that have not. */
const char *entering_leave(const Office *office, Contest *contest, const char *address);
/* The same for every one that he is in, and closes any that he opened and that has not begun. */
void entering_leave_all(const Office *office, const char *address);
/* Begins it with those that it has. */
const char *entering_begin(const Office *office, Contest *contest, Progression *result);
/* Erases it, and tells all its people but `by`. Any games that it has started go on by themselves.
 */
void entering_close(const Office *office, const Contest *contest, const char *by);
/* The chore: a league goes on, and one that has been open for too long begins or lapses. */
void entering_tend(const Office *office, int64_t id);

#endif
