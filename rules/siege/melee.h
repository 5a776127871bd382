/* Shots, and the melee in five phases. */
#ifndef HERALD_SIEGE_MELEE_H
#define HERALD_SIEGE_MELEE_H

#include "rules/siege/battle.h"

enum { MELEE_DIE = 10 };

typedef struct {
    int base, wall, class, markers; /* `base` has the side's bonus; `class` may be negative */
    int total;
} HitChance;

/* Does the lead unit fight from the wall, against one who does not? Its support shares that. */
bool siege_has_advantage(const Siege *siege, const Follower *lead, const Follower *enemy_lead);
HitChance siege_hit_chance(const Siege *siege, const Follower *unit, const Follower *target,
                           bool advantage, Seat mover);
int siege_shot_chance(const Siege *siege, const Follower *unit, const Follower *target);

void siege_shoot(Siege *siege, const Follower *unit, Follower *target, Turn *turn);
void siege_melee(Siege *siege, Follower *unit, Follower *enemy, Turn *turn);

#endif
