#include "rules/campaign/orders/arguing.h"

#include "rules/campaign/books/story.h"
#include "rules/campaign/orders/grammar.h"
#include "rules/campaign/turn/unrated.h"

/* The one that counts, or NULL. The id is ORDER_ARGUE or ORDER_SAVE. */
static const Order *argument_in(Orders orders, int id)
{
    const Order *last = NULL;
    LIST_EACH (Order, order, orders)
        if (order->form->id == id || (id == ORDER_ARGUE && order->form->id == ORDER_UNARGUE))
            last = order->form->id == id ? order : NULL;
    return last;
}

static Argument argument_of(Arena *arena, const Campaign *campaign, Seat seat, const Order *order)
{
    Word *word = order->words.items + 1, *end = order->words.items + order->words.count - 1;
    Argument argument = {seat};
    if (word->kind != WORD_TEXT) {
        argument.kind = order->form->id == ORDER_SAVE ? ARGUMENT_SAVING : ARGUMENT_SECRET;
        word++;
    }
    argument.claim = word++->text;
    for (; word < end && word[1].kind == WORD_TEXT; word += 2)
        LIST_PUSH(arena, argument.reasons, word[1].text);
    if (word < end)
        argument.effect =
            order_text(arena, &(Order){.words = {word + 1, (size_t)(end - word - 1), 0}});
    argument.rating = campaign->tables->unrated[unrated_reasons(arena, campaign, &argument)];
    return argument;
}

Arguments campaign_arguments(Arena *arena, const View *view, Orders orders)
{
    const Order *made[] = {argument_in(orders, ORDER_ARGUE), argument_in(orders, ORDER_SAVE)};
    Arguments arguments = {0};
    for (size_t i = 0; i < COUNT_OF(made); i++)
        if (made[i])
            LIST_PUSH(arena, arguments,
                      argument_of(arena, campaign_of(view->position), view->seat, made[i]));
    return arguments;
}

/* What will count against the argument if no umpire rates it. */
static void note_limits(const Campaign *campaign, const Order *order, const Argument *argument,
                        Verdict *verdict)
{
    Arena *arena = verdict->arena;
    const FairPlay *fair = &campaign->tables->fair;
    size_t counted = unrated_reasons(arena, campaign, argument);
    if (counted < argument->reasons.count)
        verdict_note(verdict, order, "reasons_uncounted", "counted:z letters:i", counted,
                     fair->reason_letters);
    Effect effect = campaign_effect(campaign, order);
    const char *bar = unrated_open_bar(arena, campaign, &effect);
    bar = bar ? bar : unrated_hidden_bar(arena, campaign, &effect);
    if (bar)
        verdict_note(verdict, order, "effect_withheld", "who:s bar:s turns:i reach:i",
                     effect.subject ? effect.subject : effect.track, bar, fair->closing_turns,
                     fair->unrated_reach);
}

/* "Keep this secret" is for Herald, where "the secret tunnel is found" is part of the story. */
static bool asks_for_secrecy(Arena *arena, const Argument *argument)
{
    Strings words = str_words(
        arena, str_printf(arena, "%s %s", argument->claim, str_join(arena, argument->reasons, " ")),
        " .,;:!()");
    for (size_t at = 0; at + 1 < words.count; at++) {
        const char *next = words.items[at + 1];
        if ((str_among(words.items[at], "don't not") && str_among(next, "tell publish reveal")) ||
            (str_among(words.items[at], "secret") && str_among(next, "argument please")))
            return true;
        if (!str_among(words.items[at], "this it that"))
            continue;
        for (size_t after = at + 1; after < words.count; after++) {
            if (str_among(words.items[after], "secret quiet private hidden confidential"))
                return !str_among(words.items[at], "that") ||
                       (at && str_among(words.items[at - 1], "keep"));
            if (!str_among(words.items[after],
                           "is a one argument stays should must be stay remain to kept"))
                break;
        }
    }
    return false;
}

static void check_argument(const View *view, const Order *order, Verdict *verdict)
{
    const Campaign *campaign = campaign_of(view->position);
    Argument argument = argument_of(verdict->arena, campaign, view->seat, order);
    bool saving = argument.kind == ARGUMENT_SAVING, secret = argument.kind == ARGUMENT_SECRET;
    int left = story_secrets_left(campaign, view->seat);
    if (saving && !story_threatens(campaign, view->seat))
        verdict_fault(verdict, order, "nothing_to_save", "");
    else if (saving && argument.effect)
        verdict_fault(verdict, order, "saving_with_effect", "");
    else if (secret && !left)
        verdict_fault(verdict, order, "no_secrets_left", "most:i",
                      campaign->tables->secret_arguments);
    if (!secret && !saving && asks_for_secrecy(verdict->arena, &argument))
        verdict_note(verdict, order, "sounds_secret", "asks:b left:i", true, left);
    campaign_check_effect(campaign, order, verdict);
    verdict_note(verdict, order, "argument",
                 "reasons:z effect:s rating:s need:i secret:b saving:b left:i vetoes_unpublished:b",
                 argument.reasons.count, argument.effect, campaign_rating_name(argument.rating),
                 (int)argument.rating, secret, saving, left - 1,
                 campaign->tables->fair.vetoes_unpublished);
    note_limits(campaign, order, &argument, verdict);
}

void campaign_check_arguments(const View *view, Orders orders, Verdict *verdict)
{
    bool argued = false, saved = false;
    LIST_EACH (Order, order, orders) {
        int id = order->form->id;
        bool *made = id == ORDER_SAVE ? &saved : &argued;
        argued &= id != ORDER_UNARGUE;
        if ((id == ORDER_MARCH || id == ORDER_SAIL) && order_has(order, "ARGUMENT") &&
            !argument_in(orders, ORDER_ARGUE))
            verdict_fault(verdict, order, "no_argument_to_wait_on", "");
        if (id != ORDER_ARGUE && id != ORDER_SAVE)
            continue;
        if (*made)
            verdict_fault(verdict, order, "second_argument", "");
        else
            check_argument(view, order, verdict);
        *made = true;
    }
}
