/* The computer's orders, as they are shown to a person who asks for a hint. */
#ifndef HERALD_CORE_BOT_ADVICE_H
#define HERALD_CORE_BOT_ADVICE_H

#include "rules/core/orders/grammar/orders.h"

/* Their canonical forms, without any steps that only bring a unit back to where it was sent. */
Strings advice_texts(Arena *arena, Orders orders);

#endif
