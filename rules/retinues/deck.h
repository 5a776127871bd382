/* The deck. It is kept as the number of each card still in it, and each draw is a roll, so there
 * is no order of cards to keep secret. */
#ifndef HERALD_RETINUES_DECK_H
#define HERALD_RETINUES_DECK_H

#include "rules/retinues/battle.h"

enum { FIRE_CARD = ANY_LEADER };

typedef struct {
    Seat side;
    int leader; /* or FIRE_CARD */
    Roll roll;
} Card;

/* The cards of a knight who has left the field do not count. */
int retinues_deck_size(const Battle *battle);
void retinues_shuffle(Battle *battle);
/* The deck is not empty. The roll counts through it side by side: each knight's cards as he is
 * listed, and then that side's fire cards. */
Card retinues_draw(Battle *battle, Turn *turn);

#endif
