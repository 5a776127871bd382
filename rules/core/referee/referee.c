#include "rules/core/referee/referee.h"

#include "base/unicode.h"
#include "rules/core/orders/replacing.h"
#include "rules/core/orders/spares.h"
#include "rules/core/referee/sharing.h"

#include <assert.h>

const Dice made_up_dice = {.seed = "preview", .secret_seed = "preview, hidden"};

Seat referee_seat(Arena *arena, const Position *position, const char *name)
{
    for (size_t i = 0; i < position->seats.count; i++)
        if (str_eq(position->seats.items[i], unicode_fold(arena, name)))
            return (Seat)i;
    return SEAT_NOBODY;
}

bool referee_is_over(const Position *position)
{
    return position->winner != SEAT_NOBODY;
}

const char *referee_winner(const Position *position)
{
    if (position->winner >= 0)
        return position->seats.items[position->winner];
    return position->winner == SEAT_DRAW ? "draw" : NULL;
}

bool referee_owes_orders(const Position *position, Seat seat)
{
    return seat >= 0 && !referee_is_over(position) && position->rules->owes_orders(position, seat);
}

bool referee_viewer_owes(Arena *arena, const View *view)
{
    return referee_owes_orders(view->position, view->seat) && sharing_has_a_part(arena, view);
}

bool referee_is_suspended(const Position *position)
{
    for (size_t seat = 0; seat < position->seats.count; seat++)
        if (referee_owes_orders(position, (Seat)seat))
            return false;
    return !referee_is_over(position);
}

Strings referee_waiting(Arena *arena, const Position *position)
{
    Strings waiting = {0};
    for (size_t i = 0; i < position->seats.count; i++)
        if (referee_owes_orders(position, (Seat)i))
            LIST_PUSH(arena, waiting, position->seats.items[i]);
    return waiting;
}

static const Json *records_for(Arena *arena, const Json *records, const char *seat)
{
    Json *seen = json_array(arena);
    JSON_EACH (record, records) {
        bool secret = json_get(record, "audience");
        if (secret && !strings_have(json_get_strings(arena, record, "audience"), seat))
            continue;
        Json *copy = json_push(seen, json_copy(arena, record));
        /* Who else was told is a secret too. */
        if (secret)
            json_set(arena, copy, "audience", json_strings(arena, (Strings){&seat, 1, 0}));
    }
    return seen;
}

View referee_view(Arena *arena, const Position *position, Seat seat)
{
    if (seat == SEAT_UMPIRE)
        return (View){position, seat};
    Position *seen = position->rules->copy(arena, position);
    position->rules->conceal(seen, seat);
    const char *name = seat >= 0 ? position->seats.items[seat] : NULL;
    seen->events = records_for(arena, position->events, name);
    seen->rolls = records_for(arena, position->rolls, name);
    return (View){seen, seat};
}

Reading referee_read(const View *view, const char *text, Verdict *verdict)
{
    return referee_read_after(view, "", text, verdict);
}

Reading referee_read_after(const View *view, const char *earlier, const char *text,
                           Verdict *verdict)
{
    return referee_read_from(view, NULL, earlier, text, verdict);
}

Writer referee_writer(const View *view, const char *name)
{
    const Position *position = view->position;
    return (Writer){view->seat >= 0 ? position->seats.items[view->seat] : NULL, position->turn,
                    name, position->rules->grammar};
}

Reading referee_read_from(const View *view, const char *name, const char *earlier, const char *text,
                          Verdict *verdict)
{
    Arena *arena = verdict->arena;
    const RuleSet *rules = view->position->rules;
    Names names = reading_names(arena, rules->grammar, rules->names(arena, view), earlier);
    Writer writer = referee_writer(view, name);
    Reading reading = reading_of(rules->grammar, names, writer, text, verdict);
    LIST_EACH (Order, order, reading.orders)
        order->share = view->share;
    if (spares_are_wanted(reading.orders)) {
        Verdict unheard = verdict_new(arena);
        Orders kept =
            reading_of(rules->grammar, names, writer, reading.clear ? "" : earlier, &unheard)
                .orders;
        kept = orders_surviving(arena, rules->grammar, kept, reading.orders, REPLACE_BY_TOPIC);
        spares_share_out(arena, names, kept, reading.orders);
    }
    return reading;
}

/* A rule set is never shown PASS. */
static Orders without_pass(Arena *arena, Orders orders)
{
    Orders rest = {0};
    LIST_EACH (Order, order, orders)
        if (order->form->id != ORDER_PASS)
            LIST_PUSH(arena, rest, *order);
    return rest;
}

static void sort_by_line(Json *faults)
{
    Json unsorted = *faults;
    faults->child = NULL;
    while (unsorted.child) {
        Json *least = unsorted.child;
        JSON_EACH (fault, &unsorted)
            if (json_get_number(fault, "line", 0) < json_get_number(least, "line", 0))
                least = fault;
        json_remove(&unsorted, least);
        json_push(faults, least);
    }
}

bool referee_check(const View *view, Orders orders, Verdict *verdict)
{
    Arena *arena = verdict->arena;
    const Position *position = view->position;
    Orders timely = {0};
    LIST_EACH (Order, order, orders) {
        if (referee_is_over(position))
            verdict_fault(verdict, order, "game_over", "");
        else if (!order->form->free && !referee_owes_orders(position, view->seat))
            verdict_fault(verdict, order, "out_of_turn", "");
        else if (sharing_allows(view, order, verdict))
            LIST_PUSH(arena, timely, *order);
    }
    if (!referee_is_over(position))
        position->rules->check(view, without_pass(arena, timely), verdict);
    if (!referee_is_over(position) && !json_first(verdict->faults))
        sharing_check_beside(view, without_pass(arena, timely), verdict);
    sort_by_line(verdict->faults);
    return !json_first(verdict->faults);
}

Orders referee_recall(const View *view, const char *text, Verdict *verdict)
{
    Arena *arena = verdict->arena;
    Orders orders = referee_read(view, text, verdict).orders;
    /* Dropping one order can undo another that leaned on it. */
    for (size_t before = SIZE_MAX; orders.count < before;) {
        Verdict round = verdict_new(arena);
        referee_check(view, orders, &round);
        Orders kept = {0};
        LIST_EACH (Order, order, orders) {
            bool faulty = false;
            JSON_EACH (fault, round.faults)
                faulty |= json_get_number(fault, "line", order->line) == order->line;
            if (!faulty)
                LIST_PUSH(arena, kept, *order);
        }
        JSON_EACH (fault, round.faults)
            json_push(verdict->faults, json_copy(arena, fault));
        before = orders.count;
        orders = kept;
    }
    LIST_EACH (Order, order, orders)
        order->line = 0;
    return orders;
}

Orders referee_take_share(Arena *arena, const View *view, Orders orders)
{
    Verdict unheard = verdict_new(arena);
    Orders his = referee_recall(view, str_join(arena, orders_texts(arena, orders), "\n"), &unheard);
    return orders_join(arena, his, referee_read(view, "PASS", &unheard).orders);
}

Strings referee_standing(Arena *arena, const View *view, Orders orders)
{
    return sharing_select(
        arena, view, view->position->rules->standing(arena, view, without_pass(arena, orders)));
}

Strings referee_choices(Arena *arena, const View *view, Orders given)
{
    if (!referee_owes_orders(view->position, view->seat))
        return (Strings){0};
    return view->position->rules->choices(arena, view, without_pass(arena, given));
}

Names referee_names(Arena *arena, const View *view)
{
    return view->position->rules->names(arena, view);
}

Json *referee_scene(Arena *arena, const View *view)
{
    Json *scene = view->position->rules->scene(arena, view);
    JSON_EACH (place, view->position->places) {
        /* A second name for the same cells is only for orders. */
        const Json *first = view->position->places->child;
        while (!json_equal(first, place))
            first = first->next;
        if (first == place)
            json_push(json_list(arena, scene, "places"),
                      json_pack(arena, "name:s cells:j", place->string, place));
    }
    return scene;
}

/* The side's examples may all be for his partners' troops. */
static Strings examples_for_partner(Arena *arena, const View *view, Strings examples)
{
    Strings his = sharing_select(arena, view, examples);
    if (his.count)
        return his;
    his = sharing_select(arena, view, referee_choices(arena, view, (Orders){0}));
    return his.count ? (Strings){his.items, 1, 0} : str_words(arena, "PASS", " ");
}

Json *referee_brief(Arena *arena, const View *view)
{
    Json *brief = view->position->rules->brief(arena, view);
    Strings examples = view->share ? json_get_strings(arena, brief, "examples") : (Strings){0};
    if (examples.count)
        json_set(arena, brief, "examples",
                 json_strings(arena, examples_for_partner(arena, view, examples)));
    return brief;
}

static Position *start_turn(Arena *arena, const Position *position, const Turn *turn)
{
    Position *next = position->rules->copy(arena, position);
    next->events = turn_events(turn);
    next->rolls = turn_rolls(turn);
    return next;
}

static const Position *begin(const Position *position, Turn *turn)
{
    Position *begun = start_turn(turn_arena(turn), position, turn);
    if (position->rules->begin)
        position->rules->begin(begun, turn);
    return begun;
}

static const Position *play(const Position *position, const Orders *orders, Turn *turn)
{
    assert(!referee_is_over(position));
    Arena *arena = turn_arena(turn);
    if (referee_is_suspended(position))
        return position;
    Orders *given = NEW_ARRAY(arena, Orders, position->seats.count);
    for (size_t i = 0; i < position->seats.count; i++)
        given[i] = without_pass(arena, orders[i]);
    Position *next = start_turn(arena, position, turn);
    position->rules->play(next, given, turn);
    next->turn++;
    return next;
}

const Position *referee_begin(Arena *arena, const Position *position, const Dice *dice)
{
    return begin(position, turn_new(arena, dice, position->rules->events));
}

const Position *referee_deal_again(Arena *arena, const Position *position, const Dice *dice)
{
    if (!position->rules->gather || referee_is_over(position))
        return NULL;
    Position *gathered = position->rules->copy(arena, position);
    position->rules->gather(gathered);
    return referee_begin(arena, gathered, dice);
}

const Position *referee_play(Arena *arena, const Position *position, const Orders *orders,
                             const Dice *dice)
{
    return play(position, orders, turn_new(arena, dice, position->rules->events));
}

const Position *referee_imagine(Arena *arena, const View *view, uint64_t luck)
{
    return begin(view->position, turn_rehearsal(arena, luck));
}

const Position *referee_rehearse(Arena *arena, const Position *position, const Orders *orders,
                                 uint64_t luck)
{
    return play(position, orders, turn_rehearsal(arena, luck));
}

View referee_preview(Arena *arena, const View *view, Orders orders)
{
    Orders *all = NEW_ARRAY(arena, Orders, view->position->seats.count);
    all[view->seat] = orders;
    const Position *guessed = referee_begin(arena, view->position, &made_up_dice);
    return referee_view(arena, referee_play(arena, guessed, all, &made_up_dice), view->seat);
}
