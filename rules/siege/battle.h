/* A position in Siege. All that changes is this struct and its units. */
#ifndef HERALD_SIEGE_BATTLE_H
#define HERALD_SIEGE_BATTLE_H

#include "rules/siege/tables.h"

enum { STANDS_IN_A_UNIT = 2, NO_CARD = 0 };

typedef enum { GATE, WALL, KEEP } Terrain;

typedef struct {
    Follower follower;
    int markers;
    /* It has climbed a ladder, and found an enemy at the `head`. It keeps its square at the `foot`
     * until it wins the place. */
    bool up;
    Cell foot, head;
} Company;

/* What follows from the terrain. */
typedef struct {
    CellSet inside;      /* the keep's side of the walls */
    CellSet faces;       /* wall that a ladder can be set against */
    CellSet ramparts;    /* the wall without its gates */
    const CellSet *shut; /* with them */
    bool has_gate, has_faces;
} Castle;

/* What sets one side apart. All zeroes is an ordinary one, which breaks at half its units. */
typedef struct {
    int bid_bonus, hit_bonus;
    int charge_bonus; /* more to hit, in a melee on its own move */
    int break_point;
} Army;

typedef struct {
    Forces forces;
    const Tables *tables;
    const Castle *castle;
    Seat attacker;
    Army armies[TWO_SIDES];
    int hands[TWO_SIDES][HAND_SIZE]; /* lowest first; all NO_CARD if not dealt, or concealed */
    CellSet ladders;                 /* by their heads */
    int gate_damage;
    /* For the computer player, and never saved: roughly the hundredths of a marker that the dice
     * have been worth to the first side. */
    int fortune;
} Siege;

/* A position's Forces and its Position both begin where it does. */
static inline const Siege *siege_of(const void *position)
{
    return position;
}

static inline Company *company_of(const Follower *unit)
{
    return (Company *)unit;
}

static inline const Troop *troop_of(const Siege *siege, const Follower *unit)
{
    return &siege->tables->troops[unit->unit.type];
}

static inline bool siege_is_over(const Siege *siege)
{
    return siege->forces.common.winner != SEAT_NOBODY;
}

static inline void siege_favour(Siege *siege, const Follower *unit, int fortune)
{
    siege->fortune += unit->unit.side ? -fortune : fortune;
}

static inline int as_chance(int percent)
{
    return percent < 0 ? 0 : percent > PERCENT ? PERCENT : percent;
}

#endif
