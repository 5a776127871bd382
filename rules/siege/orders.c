#include "rules/siege/orders.h"

#include "rules/core/tabletop/choices.h"
#include "rules/siege/castle.h"
#include "rules/siege/siege.h"

static const OrderForm forms[] = {
    SEALED_FORMS("", ""),
    SEALED_FORM("ASSAULT " SEALED_WHO " <breach>", "ASSAULT who enemy|square|WALL"),
    SEALED_FORM("BATTER " SEALED_WHO " [GATE]", "BATTER who"),
    {ORDER_BID, "BID number [[THEN] [BID] number]", "BID card THEN card", ORDER_BID},
    {ORDER_BONUS, "BONUS who", "BONUS knight", ORDER_BONUS, .sole = true},
    {ORDER_RALLY, "RALLY who+", "RALLY unit", ORDER_RALLY},
    {0},
};

static const Definition synonyms[] = {
    SEALED_SYNONYMS,      {"STORM", "ASSAULT"}, {"SCALE", "ASSAULT"},
    {"CLIMB", "ASSAULT"}, {"RAM", "BATTER"},    {NULL, NULL},
};

static const Definition parts[] = {
    SEALED_PARTS,
    {"more", "IF GATE [IS] DOWN [THEN <step> [<more>]]"},
    {"breach", "<foe>"},
    {"breach", "cell [WALL]"},
    {"breach", "WALL [cell]"},
    {"step", "ASSAULT [who] <breach>"},
    {"step", "BATTER [who] [GATE]"},
    {NULL, NULL},
};

const Grammar siege_grammar = SEALED_GRAMMAR(forms, synonyms, parts);

void siege_add_card(int *hand, int count, int card)
{
    for (; count && hand[count - 1] > card; count--)
        hand[count] = hand[count - 1];
    hand[count] = card;
}

Json *siege_hand_json(Arena *arena, const Siege *siege, Seat side)
{
    Json *hand = json_array(arena);
    for (int i = 0; i < HAND_SIZE && siege->hands[side][i] != NO_CARD; i++)
        json_push(hand, json_number(arena, siege->hands[side][i]));
    return hand;
}

static bool holds(const int *hand, int card)
{
    return card != NO_CARD && (card == hand[0] || card == hand[1] || card == hand[2]);
}

static void read_bid(const Siege *siege, Seat side, const Order *order, Plan *plan,
                     Verdict *verdict)
{
    const int *hand = siege->hands[side];
    int bids[2] = {NO_CARD, NO_CARD}, count = 0;
    LIST_EACH (Word, word, order->words) {
        if (word->kind != WORD_NUMBER)
            continue;
        if (!holds(hand, word->number) || word->number == bids[0]) {
            verdict_fault(verdict, order, holds(hand, word->number) ? "same_card" : "card_not_held",
                          "card:s hand:j", word->text,
                          siege_hand_json(verdict->arena, siege, side));
            return;
        }
        bids[count++] = word->number;
    }
    plan->bids[0] = bids[0];
    plan->bids[1] = count > 1 ? bids[1] : bids[0] == hand[2] ? hand[1] : hand[2];
}

/* A unit stands for its leader. */
static int leader_named(const Forces *forces, const Name *name)
{
    return name_is_leader(name) ? name->index : forces_unit(forces, name->index)->leader;
}

/* Of two for one retinue the later counts, since they may have come in different mails. */
static void read_rally(const Siege *siege, const Order *order, Plan *plan, Verdict *verdict)
{
    const Forces *forces = &siege->forces;
    LIST_EACH (Word, word, order->words) {
        /* A knight who is told only to rally takes the worst hurt, as he would anyway. */
        if (word->kind != WORD_NAME || name_is_leader(word->name))
            continue;
        int leader = leader_named(forces, word->name), *named = &plan->rally[leader];
        if (*named != UNSAID && *named != word->name->index)
            verdict_note(verdict, order, "one_rally", "knight:s unit:s other:s",
                         forces->leaders[leader].name, word->text,
                         forces_unit(forces, *named)->unit.id);
        *named = word->name->index;
    }
}

Plan siege_take_orders(Arena *arena, Siege *siege, Seat side, Orders orders, Verdict *verdict)
{
    Verdict unheard = verdict_new(arena);
    verdict = verdict ? verdict : &unheard;
    intents_give(arena, &siege->forces, side, orders, verdict);
    Plan plan = {{siege->hands[side][1], siege->hands[side][2]}, UNSAID};
    for (int i = 0; i < MOST_LEADERS; i++)
        plan.rally[i] = UNSAID;
    const Order *given[ORDER_RALLY] = {NULL};
    LIST_EACH (Order, order, orders) {
        int id = order->form->id;
        if (id < SEALED_OWN || !order_names_the_present(order, verdict))
            continue;
        if (id == ORDER_RALLY)
            read_rally(siege, order, &plan, verdict);
        else if (given[id])
            verdict_fault(verdict, order, "given_twice", "earlier:s bid:b",
                          order_text(arena, given[id]), id == ORDER_BID);
        else if (id == ORDER_BID)
            read_bid(siege, side, order, &plan, verdict);
        else
            plan.bonus = leader_named(&siege->forces, order_word(order, WORD_NAME)->name);
        if (id != ORDER_RALLY && !given[id])
            given[id] = order;
    }
    return plan;
}

/* The key of a note on what the walls will make of the unit's first step, or NULL. */
static const char *walls_in_the_way(const Siege *siege, const Follower *unit)
{
    const Step *step = unit->intent.step;
    const Follower *foe = step ? foe_nearest(&siege->forces, &step->foe, unit) : NULL;
    bool moves = step_is(step, "MOVE");
    if (!unit->intent.new_step || !(moves || (step_is(step, "CHARGE") && foe)))
        return NULL;
    bool out = siege_zone(siege, unit->unit.at) == OUTSIDE;
    if (out == (siege_zone(siege, moves ? step->cell : foe->unit.at) == OUTSIDE))
        return NULL;
    if (unit->unit.side != siege->attacker)
        return !out && siege->castle->has_gate ? "sallies" : NULL;
    if (!out || (siege->castle->has_gate && !siege_gate_stands(siege)))
        return NULL;
    return !moves && siege_can_climb(siege, unit) ? "by_ladder" : "walled_out";
}

void siege_check(const View *view, Orders orders, Verdict *verdict)
{
    Arena *arena = verdict->arena;
    Siege *siege = (Siege *)siege_rules.copy(arena, view->position);
    siege_take_orders(arena, siege, view->seat, orders, verdict);
    choices_warn(&siege->forces, view->seat, orders, verdict);
    FOLLOWER_EACH (unit, &siege->forces) {
        const char *key = walls_in_the_way(siege, unit);
        if (!key)
            continue;
        Json *note = json_find(verdict->notes, "key", key);
        note = note ? note : verdict_note(verdict, NULL, key, "");
        json_push(json_list(arena, note, "units"), json_string(arena, unit->unit.id));
        /* Horse can only wait for the gate, but foot have better things to do. */
        if (str_eq(key, "walled_out") && siege_can_climb(siege, unit))
            json_add(arena, note, "futile:b", true);
    }
}
