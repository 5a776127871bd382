#include "rules/core/orders.h"

#include "rules/core/pattern.h"

Verdict verdict_new(Arena *arena)
{
    return (Verdict){arena, json_array(arena), json_array(arena)};
}

static Json *remark(Arena *arena, const Order *order, const char *key, Json *values)
{
    json_add(arena, values, "key:s", key);
    if (order)
        json_add(arena, values, "line:i typed:s order:s", order->line, order->typed,
                 order->words.count ? order_text(arena, order) : NULL);
    return values;
}

Json *verdict_fault(Verdict *verdict, const Order *order, const char *key, const char *fields, ...)
{
    va_list arguments;
    va_start(arguments, fields);
    Json *values = json_vpack(verdict->arena, fields, arguments);
    va_end(arguments);
    return json_push(verdict->faults, remark(verdict->arena, order, key, values));
}

Json *verdict_note(Verdict *verdict, const Order *order, const char *key, const char *fields, ...)
{
    va_list arguments;
    va_start(arguments, fields);
    Json *values = json_vpack(verdict->arena, fields, arguments);
    va_end(arguments);
    return json_push(verdict->notes, remark(verdict->arena, order, key, values));
}

const char *order_text(Arena *arena, const Order *order)
{
    Text text = {.arena = arena};
    LIST_EACH (Word, word, order->words) {
        text_add(&text, text.size ? " " : "");
        text_add(&text, word->text);
    }
    return text_string(&text);
}

Strings orders_texts(Arena *arena, Orders orders)
{
    Strings texts = {0};
    LIST_EACH (Order, order, orders)
        LIST_PUSH(arena, texts, order_text(arena, order));
    return texts;
}

const Word *order_word(const Order *order, WordKind kind)
{
    LIST_EACH (Word, word, order->words)
        if (word->kind == kind)
            return word;
    return NULL;
}

bool order_has(const Order *order, const char *keyword)
{
    LIST_EACH (Word, word, order->words)
        if (word->kind == WORD_KEYWORD && str_eq(word->text, keyword))
            return true;
    return false;
}

bool orders_end_turn(Orders orders)
{
    LIST_EACH (Order, order, orders)
        if (!order->form->free)
            return true;
    return false;
}

static bool is_subject(const Word *word)
{
    return word->kind == WORD_NAME && word->name->own;
}

/* With a NULL `subject`: does the order have none? */
static bool order_is_for(const Order *order, const char *subject)
{
    LIST_EACH (Word, word, order->words)
        if (is_subject(word) && (!subject || str_eq(word->text, subject)))
            return subject != NULL;
    return !subject;
}

static bool order_covers(const Order *order, const Name *subject)
{
    if (order->form->sole || order_has(order, "ALL"))
        return true;
    if (!subject)
        return order_is_for(order, NULL);
    return order_is_for(order, subject->text) ||
           (subject->leader && order_is_for(order, subject->leader));
}

static bool is_replaced(const Order *order, const Name *subject, Orders later, Replacing replacing)
{
    LIST_EACH (Order, other, later)
        if (other->form->topic == order->form->topic && order_covers(other, subject) &&
            (replacing == REPLACE_BY_TOPIC ||
             str_eq(other->words.items[0].text, order->words.items[0].text)))
            return true;
    return false;
}

Orders orders_surviving(Arena *arena, const Grammar *grammar, Orders earlier, Orders later,
                        Replacing replacing)
{
    Patterns patterns = patterns_compile(arena, grammar);
    Orders surviving = {0};
    LIST_EACH (Order, order, earlier) {
        Order kept = *order;
        kept.words = (Words){0};
        LIST_EACH (Word, word, order->words)
            if (!is_subject(word) || !is_replaced(order, word->name, later, replacing))
                LIST_PUSH(arena, kept.words, *word);
        if (kept.words.count < order->words.count)
            kept.form = order_is_for(&kept, NULL) ? NULL : patterns_form(&patterns, kept.words);
        else if (order_is_for(order, NULL) && is_replaced(order, NULL, later, replacing))
            kept.form = NULL;
        if (kept.form)
            LIST_PUSH(arena, surviving, kept);
    }
    return surviving;
}

Orders orders_join(Arena *arena, Orders first, Orders second)
{
    Orders joined = {0};
    const Order *pass = NULL;
    const Orders both[] = {first, second};
    for (size_t i = 0; i < COUNT_OF(both); i++) {
        LIST_EACH (Order, order, both[i]) {
            if (order->form == &pass_form)
                pass = order;
            else
                LIST_PUSH(arena, joined, *order);
        }
    }
    if (pass && !orders_end_turn(joined))
        LIST_PUSH(arena, joined, *pass);
    return joined;
}
