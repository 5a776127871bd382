/* Weng and Lin's Bayesian rating update, with the Plackett-Luce model, as OpenSkill has it.
 * docs/players/club.md gives its constants. */
#ifndef HERALD_CLUB_RECORD_WENG_LIN_H
#define HERALD_CLUB_RECORD_WENG_LIN_H

#include "base/arena.h"

typedef struct {
    double mu, sigma;
} Skill;

typedef struct {
    LIST(Skill *) players;
    int rank; /* lower is better, and equal ranks are a tie */
} Team;

typedef LIST(Team) Teams;

extern const Skill NEWCOMERS_SKILL;

/* Changes each player's skill by the result of one game. */
void weng_lin_update(Arena *arena, Teams teams);
/* The skill that he very likely has at least. */
double skill_at_least(Skill skill);

#endif
