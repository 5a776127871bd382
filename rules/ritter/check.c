/* Holds orders to the rules on a copy of the battle, and says what would work instead. No fight is
 * fought here, so that a refusal gives away no standing order. */
#include "rules/ritter/grammar.h"
#include "rules/ritter/report/choices.h"
#include "rules/ritter/ritter.h"
#include "rules/ritter/turn/events.h"
#include "rules/ritter/turn/fight.h"
#include "rules/ritter/turn/planning.h"

typedef struct {
    Arena *arena;
    Verdict *verdict;
    const Battle *start;
    Battle *battle;      /* after the orders so far */
    const Battle *moved; /* after all the moves, before the routers run */
    const Order *moved_by[MOST_UNITS];
    bool has_attacked; /* so that a later fight may not be as it looks now */
} Check;

static Json *refuse(Check *check, const Order *order, Refusal refusal)
{
    Arena *arena = check->arena;
    const Battle *battle = check->battle;
    const Stand *stand = refusal.stand, *other = refusal.other;
    const Troop *troop = stand_troop(battle, stand);
    const Army *army = &battle->armies[stand->unit.side];
    Json *fault = verdict_fault(
        check->verdict, order, refusal.key, "unit:s troop:s status:s at:s facing:s cell:s number:i",
        stand->unit.id, stand_type(battle, stand), unit_status_name(stand->unit.status),
        cell_name(arena, stand->unit.at), compass_word(stand->facing),
        cell_name(arena, refusal.cell), refusal.number);
    json_add(arena, fault, "move:i retreat:i range:i cavalry:b moves:i moves_left:i attacks:i",
             troop->move, troop->retreat > troop->move ? troop->retreat : 0, troop->range,
             troop->class == CLASS_CAVALRY, army->moves, army->moves - battle->moves_used,
             army->attacks);
    if (other)
        json_add(arena, fault, "other:s other_at:s other_facing:s friend:b", other->unit.id,
                 cell_name(arena, other->unit.at), compass_word(other->facing),
                 other->unit.side == stand->unit.side);
    return fault;
}

/* The order to form these stands, on whichever of them the others can line up with; or NULL. */
static const char *way_to_form(const Check *check, Group group)
{
    for (int i = 0; i < group.count; i++) {
        Move move = {.kind = MOVE_FORM, .group = group};
        move.group.members[0] = group.members[i];
        move.group.members[i] = group.members[0];
        move.facing = group_stand(check->battle, &move.group, 0)->facing;
        Plan plan;
        if (!ritter_plan_move(check->battle, &move, &plan).key)
            return ritter_move_text(check->arena, check->battle, &move);
    }
    return NULL;
}

/* For a stand that is told to move and, apart from that, to face: the one order that does both. */
static const char *way_to_combine(const Check *check, const Order *earlier, const Order *later)
{
    Move first = ritter_read_move(check->start, earlier);
    Move second = ritter_read_move(check->start, later);
    bool faces_first = str_eq(earlier->words.items[0].text, "FACE");
    if (faces_first == str_eq(later->words.items[0].text, "FACE"))
        return NULL;
    Move both = faces_first ? second : first;
    both.facing = faces_first ? first.facing : second.facing;
    Plan plan;
    if ((both.kind != MOVE_TO && both.kind != MOVE_MARCH) ||
        ritter_plan_move(check->start, &both, &plan).key)
        return NULL;
    return ritter_move_text(check->arena, check->start, &both);
}

static void refuse_move(Check *check, const Order *order, const Move *move, Refusal refusal)
{
    Arena *arena = check->arena;
    const Battle *battle = check->battle;
    Json *fault = refuse(check, order, refusal);
    const Order *earlier = check->moved_by[stand_index(battle, refusal.stand)];
    json_add(arena, fault, "units:j together:b widest:i",
             ritter_group_ids(arena, battle, &move->group), move->group.count > 1,
             battle->tables->widest_wheel);
    if (earlier) {
        json_add(arena, fault, "earlier:s instead:s", order_text(arena, earlier),
                 way_to_combine(check, earlier, order));
    } else if (move->group.count > 1) {
        json_add(arena, fault, "ways:j form:s",
                 json_strings(arena, ritter_unit_move_texts(arena, battle, &move->group)),
                 way_to_form(check, move->group));
    } else if (stand_is_ready(refusal.stand)) {
        CellSet reach = ritter_reach(battle, refusal.stand);
        json_set(arena, fault, "reach", cells_json(arena, &reach));
    }
}

static void check_move(Check *check, const Order *order)
{
    Move move = ritter_read_move(check->battle, order);
    Plan plan;
    Refusal refusal = ritter_plan_move(check->battle, &move, &plan);
    const Stand *first = group_stand(check->battle, &move.group, 0);
    const Cell *start = ritter_read_start(order);
    if (start && stand_is_ready(first) && !first->moved && !cell_equal(*start, first->unit.at))
        refusal = (Refusal){.key = "not_there", .stand = first, .cell = *start};
    if (refusal.key) {
        refuse_move(check, order, &move, refusal);
        return;
    }
    if (move.kind == MOVE_TO && cell_equal(move.to, first->unit.at) && move.facing == first->facing)
        verdict_note(check->verdict, order, "wasted_move", "unit:s futile:b", first->unit.id, true);
    ritter_make_move(check->battle, &move, &plan);
    for (int i = 0; i < move.group.count; i++)
        check->moved_by[move.group.members[i]] = order;
}

/* Adds the attacks that the stand could make as it is, and a move that would allow this one. */
static void advise_attack(const Check *check, Attack wanted, Json *fault)
{
    Arena *arena = check->arena;
    Attack attack;
    for (int target = 0; target < check->battle->count; target++)
        if (ritter_find_attack(check->battle, wanted.stand, target, &attack))
            json_push(json_list(arena, fault, "strikes"),
                      json_string(arena, ritter_attack_text(arena, check->battle, attack)));

    bool moved = check->moved_by[wanted.stand];
    bool spent = check->moved->moves_used == check->moved->armies[battle_mover(check->moved)].moves;
    const Battle *from = moved || spent ? check->start : check->moved;
    LIST_EACH (const Opening, opening, ritter_openings(arena, from, wanted.stand))
        if (opening->attack.target == wanted.target && opening->cost)
            json_add(arena, fault, "approach:s then:s moved:b spent:b",
                     ritter_move_text(arena, from, &opening->move),
                     ritter_attack_text(arena, from, opening->attack), moved, spent && !moved);
}

static void check_attack(Check *check, const Order *order)
{
    Attack attack = ritter_read_attack(check->battle, order);
    Refusal refusal = ritter_check_attack(check->battle, attack);
    /* A router that was not rallied may have run to its death on the copy, but has not yet. */
    if (stand_is_routing(&check->moved->stands[attack.stand]))
        refusal.key = "is_routing";
    if (refusal.key) {
        advise_attack(check, attack, refuse(check, order, refusal));
        return;
    }
    ritter_spend_attack(check->battle, attack);
    Outcome outcome = ritter_judge(check->battle, attack);
    bool futile = outcome.result == RESULT_LOSS && !check->has_attacked;
    check->has_attacked = true;
    if (outcome.result != RESULT_WIN)
        ritter_add_outcome(check->arena,
                           verdict_note(check->verdict, order, "no_win", "futile:b", futile),
                           check->battle, attack, outcome);
}

static void check_standing(Check *check, Seat side, const Order *order)
{
    IfBeaten choice;
    Group group = ritter_read_beaten(check->battle, side, order, &choice);
    for (int i = 0; i < group.count; i++) {
        const Stand *stand = group_stand(check->battle, &group, i);
        if (!unit_on_field(&stand->unit))
            refuse(check, order, (Refusal){.key = "stand_gone", .stand = stand});
    }
}

static void warn_of_routers(const Check *check)
{
    for (int i = 0; i < check->battle->count; i++) {
        const Stand *before = &check->moved->stands[i];
        if (before->unit.side == battle_mover(check->battle) && stand_is_routing(before))
            verdict_note(check->verdict, NULL, "not_rallied", "unit:s doomed:b", before->unit.id,
                         !unit_on_field(&check->battle->stands[i].unit));
    }
}

void ritter_check(const View *view, Orders orders, Verdict *verdict)
{
    Check check = {.arena = verdict->arena, .verdict = verdict, .start = battle_of(view->position)};
    check.battle = ritter_copy(check.arena, check.start);
    LIST_EACH (const Order, order, orders)
        if (order_is_about(order, TOPIC_BEATEN))
            check_standing(&check, view->seat, order);
    /* No orders at all are a pass, but standing orders alone play no turn. */
    if (view->seat != battle_mover(check.start) || (orders.count && !orders_end_turn(orders)))
        return;

    LIST_EACH (const Order, order, orders)
        if (order_is_about(order, TOPIC_MOVE))
            check_move(&check, order);
    check.moved = ritter_copy(check.arena, check.battle);
    ritter_run_routers(check.battle, NULL);
    warn_of_routers(&check);
    LIST_EACH (const Order, order, orders)
        if (order_is_about(order, TOPIC_ATTACK))
            check_attack(&check, order);
}
