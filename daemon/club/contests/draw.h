/* Who plays whom in a league or a knock-out, and where each entrant stands.
 *
 * Only the games that have started are stored. All else follows from them and from the order of the
 * entrants, so a result that changes is allowed for with no bookkeeping. */
#ifndef HERALD_CLUB_CONTESTS_DRAW_H
#define HERALD_CLUB_CONTESTS_DRAW_H

#include "db/club/contests.h"

typedef struct {
    Fixture fixture; /* its score is SCORE_PLAYING until it has a result */
    bool started;    /* if not, any result is a walkover */
} Pairing;

typedef struct {
    int entrant;
    int place; /* from 1, and shared by those who are level */
    int won, drawn, lost, points;
    int tie_break; /* twice the Sonneborn-Berger score, which may have a half */
    int reached;   /* in a knock-out, the rounds that he has come through */
} Placement;

typedef struct {
    LIST(Pairing) pairings; /* round by round; in a knock-out, those whose players are known */
    LIST(Placement) table;  /* the leader first */
    int rounds;
    bool is_over;
} Draw;

Draw draw_of(Arena *arena, const Contest *league);

#endif
