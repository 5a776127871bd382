#include "rules/core/bot/advice.h"

#include <string.h>

/* The computer looks ahead with "MOVE H12 THEN HOLD THEN MOVE H12", so that troops who are driven
 * out come back. A person will see that they were, and can send them again. */
static const char *without_return(Arena *arena, const char *order)
{
    const char *last = strrchr(order, ' ');
    if (!last || !str_ends(order, str_printf(arena, "%s THEN HOLD THEN MOVE%s", last, last)))
        return order;
    return str_slice(arena, order, strlen(order) - strlen(" THEN HOLD THEN MOVE") - strlen(last));
}

Strings advice_texts(Arena *arena, Orders orders)
{
    Strings texts = {0};
    LIST_EACH (const Order, order, orders)
        LIST_PUSH(arena, texts, without_return(arena, order_text(arena, order)));
    return texts;
}
