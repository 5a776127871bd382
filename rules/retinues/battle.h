/* A position in Retinues. All that changes is this struct and its units. */
#ifndef HERALD_RETINUES_BATTLE_H
#define HERALD_RETINUES_BATTLE_H

#include "rules/core/tabletop.h"
#include "rules/retinues/tables.h"

enum { UNROLLED = -1, WHOLE_DECK = 0, MOST_STANDS = 2 };

typedef enum { TOWN, WATER, WOODS } Terrain;

typedef struct {
    Follower follower;
    int stands;
} Company;

typedef struct {
    int efficiency, began_at; /* UNROLLED until the game begins */
    int cards;                /* of his that are still in the deck */
} Knight;

typedef struct {
    Forces forces;
    const Tables *tables;
    const CellSet *screens; /* what blocks sight */
    int cards_per_turn;
    int fire_cards[TWO_SIDES]; /* still in the deck */
    Knight knights[MOST_LEADERS];
} Battle;

/* A position's Forces and its Position both begin where it does. */
static inline const Battle *battle_of(const void *position)
{
    return position;
}

static inline const Troop *troop_of(const Battle *battle, const Follower *unit)
{
    return &battle->tables->troops[unit->unit.type];
}

static inline int stands_of(const Follower *unit)
{
    return ((const Company *)unit)->stands;
}

static inline bool battle_is_over(const Battle *battle)
{
    return battle->forces.common.winner != SEAT_NOBODY;
}

#endif
