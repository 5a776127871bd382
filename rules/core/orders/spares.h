/* An order may count its stands, as in "2 pikes", and leave the reader to say which. */
#ifndef HERALD_CORE_ORDERS_SPARES_H
#define HERALD_CORE_ORDERS_SPARES_H

#include "rules/core/orders/grammar/orders.h"

/* Does any of them have a word that was `counted`? */
bool spares_are_wanted(Orders orders);
/* Where a counted stand is in another of the orders, or in one of `kept`, it is exchanged for the
 * last spare stand of its type and army. With none to spare it stays, for the rules to refuse. */
void spares_share_out(Arena *arena, Names names, Orders kept, Orders orders);

#endif
