#include "rules/core/orders/spares.h"

bool spares_are_wanted(Orders orders)
{
    LIST_EACH (Order, order, orders)
        LIST_EACH (Word, word, order->words)
            if (word->counted)
                return true;
    return false;
}

static bool is_in_order(const Order *order, const Name *name)
{
    LIST_EACH (Word, word, order->words)
        if (word->kind == WORD_NAME && str_eq(word->text, name->text))
            return true;
    return false;
}

/* `taken` has a flag for each of the names. */
static const Name *spare_for(Names names, const bool *taken, const Order *order, const Name *stand)
{
    for (size_t i = names.count; i-- > 0;) {
        const Name *name = &names.items[i];
        if (!taken[i] && str_eq(name->troop, stand->troop) && str_eq(name->within, stand->within) &&
            !is_in_order(order, name))
            return name;
    }
    return stand;
}

static size_t index_of(Names names, const Word *word)
{
    size_t at = 0;
    while (at < names.count && !str_eq(names.items[at].text, word->text))
        at++;
    return at;
}

void spares_share_out(Arena *arena, Names names, Orders kept, Orders orders)
{
    bool *taken = NEW_ARRAY(arena, bool, names.count + 1);
    Orders all = orders_join(arena, kept, orders);
    LIST_EACH (Order, order, all)
        LIST_EACH (Word, word, order->words)
            if (word->kind == WORD_NAME && word->name->troop && !word->counted)
                taken[index_of(names, word)] = true;
    LIST_EACH (Order, order, orders) {
        LIST_EACH (Word, word, order->words) {
            if (!word->counted)
                continue;
            if (taken[index_of(names, word)]) {
                word->name = spare_for(names, taken, order, word->name);
                word->text = word->name->text;
            }
            taken[index_of(names, word)] = true;
        }
    }
}
