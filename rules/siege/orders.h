/* The orders that are Siege's own, and last for one bound. */
#ifndef HERALD_SIEGE_ORDERS_H
#define HERALD_SIEGE_ORDERS_H

#include "rules/siege/battle.h"

typedef enum { ORDER_BID = SEALED_OWN, ORDER_BONUS, ORDER_RALLY } OwnOrder;

enum { UNSAID = -1 };

typedef struct {
    int bids[2];
    int bonus;               /* a leader, or UNSAID */
    int rally[MOST_LEADERS]; /* by leader: a unit, or UNSAID */
} Plan;

/* Gives the side's units their intents too. The verdict is NULL in play. */
Plan siege_take_orders(Arena *arena, Siege *siege, Seat side, Orders orders, Verdict *verdict);
/* Puts a card in its place among the `count` that the hand has so far. */
void siege_add_card(int *hand, int count, int card);
/* The cards of a hand; none if it is not known. */
Json *siege_hand_json(Arena *arena, const Siege *siege, Seat side);

#endif
