#include "rules/ritter/grammar.h"

#include "rules/ritter/ritter.h"

typedef enum { GO, MARCH, PIVOT, WHEEL, FORM, RALLY, HOLD, ATTACK, SHOOT, BEATEN } Verb;

#define FACING "compass|LEFT|RIGHT|ABOUT|BACK"
#define THEN_FACE " [FACE " FACING "]"
#define WAY "FORWARD|BACK|LEFT|RIGHT|compass"

/* Some forms fit orders that the rules refuse, such as several stands sent to one square: the
 * refusal can then name the rule. */
static const OrderForm forms[] = {
    {GO, "MOVE unit+ cell" THEN_FACE, "MOVE stand square [FACE direction]", TOPIC_MOVE, true,
     false},
    {GO, "MOVE unit [FROM] cell cell" THEN_FACE, NULL, TOPIC_MOVE, true, false},
    {GO, "MOVE unit cell compass", NULL, TOPIC_MOVE, true, false},
    {GO, "MOVE unit FORWARD|BACK cell" THEN_FACE, NULL, TOPIC_MOVE, false, false},
    {MARCH, "MOVE unit+ " WAY " [number]" THEN_FACE,
     "MOVE stands FORWARD|BACK|LEFT|RIGHT [squares]", TOPIC_MOVE, true, false},
    {MARCH, "MOVE unit+ FORWARD|OBLIQUE LEFT|RIGHT [number]", NULL, TOPIC_MOVE, true, false},
    {MARCH, "MOVE unit+ number " WAY THEN_FACE, NULL, TOPIC_MOVE, false, false},
    {GO, "ADVANCE unit+ cell" THEN_FACE, NULL, TOPIC_MOVE, false, false},
    {MARCH, "ADVANCE unit+ [FORWARD|LEFT|RIGHT] [number]" THEN_FACE, NULL, TOPIC_MOVE, false,
     false},
    {GO, "RETREAT unit+ cell" THEN_FACE, NULL, TOPIC_MOVE, false, false},
    {MARCH, "RETREAT unit+ [BACK] [number]" THEN_FACE, NULL, TOPIC_MOVE, false, false},
    {MARCH, "OBLIQUE unit+ LEFT|RIGHT [number]", NULL, TOPIC_MOVE, false, false},
    {PIVOT, "FACE unit+ " FACING, "FACE stand direction", TOPIC_MOVE, false, false},
    {WHEEL, "WHEEL unit+ LEFT|RIGHT|compass", "WHEEL stands LEFT|RIGHT", TOPIC_MOVE, false, false},
    {FORM, "FORM [LINE] unit+", "FORM stands", TOPIC_MOVE, false, false},
    {RALLY, "RALLY unit" THEN_FACE, "RALLY stand [FACE direction]", TOPIC_MOVE, false, false},
    {RALLY, "RALLY unit compass", NULL, TOPIC_MOVE, false, false},
    {HOLD, "HOLD unit+", "HOLD stands", TOPIC_MOVE, false, false},
    {ATTACK, "ATTACK unit [enemy|cell] [PURSUE|ADVANCE]", "ATTACK stand enemy [PURSUE]",
     TOPIC_ATTACK, false, false},
    {SHOOT, "SHOOT unit enemy|cell", "SHOOT stand enemy", TOPIC_ATTACK, false, false},
    {BEATEN, "IF BEATEN unit+ DIE|ROUT", "IF BEATEN stands|ALL DIE|ROUT", TOPIC_BEATEN, false,
     true},
    {BEATEN, "IF BEATEN ALL DIE|ROUT", NULL, TOPIC_BEATEN, false, true},
    {BEATEN, "IF unit+ [IS] BEATEN DIE|ROUT", NULL, TOPIC_BEATEN, false, true},
    {BEATEN, "IF ALL [IS] BEATEN DIE|ROUT", NULL, TOPIC_BEATEN, false, true},
    {0},
};

static const Definition synonyms[] = {
    {"GO", "MOVE"},       {"MARCH", "MOVE"},  {"RIDE", "MOVE"},     {"RETIRE", "RETREAT"},
    {"AHEAD", "FORWARD"}, {"FWD", "FORWARD"}, {"BACKWARD", "BACK"}, {"TURN", "FACE"},
    {"PIVOT", "FACE"},    {"FACING", "FACE"}, {"AROUND", "ABOUT"},  {"ROUND", "ABOUT"},
    {"JOIN", "FORM"},     {"STAY", "HOLD"},   {"CHARGE", "ATTACK"}, {"FIGHT", "ATTACK"},
    {"STRIKE", "ATTACK"}, {"FIRE", "SHOOT"},  {"CHASE", "PURSUE"},  {"PURSUIT", "PURSUE"},
    {"FLEE", "ROUT"},     {"RUN", "ROUT"},    {"ROUTE", "ROUT"},    {"DEFEATED", "BEATEN"},
    {"ARE", "IS"},        {NULL, NULL},
};

const Grammar ritter_grammar = {.forms = forms, .synonyms = synonyms};

static Group stands_named(const Order *order)
{
    Group group = {0};
    LIST_EACH (const Word, word, order->words)
        if (word->kind == WORD_NAME && word->name->own)
            ritter_group_add(&group, word->name->index);
    return group;
}

/* The way that a word points for a stand with that facing, if it is such a word. Left and right
 * are `aside` from the facing. */
static void read_way(const Word *word, Compass facing, Turning aside, Compass *way)
{
    if (word->kind == WORD_COMPASS)
        *way = word->compass;
    else if (str_eq(word->text, "LEFT"))
        *way = square_turn(facing, (Turning)-aside);
    else if (str_eq(word->text, "RIGHT"))
        *way = square_turn(facing, aside);
    else if (str_among(word->text, "BACK ABOUT RETREAT"))
        *way = square_turn(facing, TURN_ABOUT);
}

Move ritter_read_move(const Battle *battle, const Order *order)
{
    static const MoveKind kinds[] = {
        [GO] = MOVE_TO,     [MARCH] = MOVE_MARCH, [PIVOT] = MOVE_TO, [WHEEL] = MOVE_WHEEL,
        [FORM] = MOVE_FORM, [RALLY] = MOVE_RALLY, [HOLD] = MOVE_HOLD};
    Move move = {.kind = kinds[order->form->id], .group = stands_named(order), .squares = 1};
    const Stand *first = group_stand(battle, &move.group, 0);
    move.to = first->unit.at;
    move.way = first->facing;
    move.facing = square_turn(first->facing, move.kind == MOVE_RALLY ? TURN_ABOUT : TURN_NONE);

    /* A direction is the way to go until a square or FACE has been said, and then the facing. */
    bool going = order->form->id == GO || order->form->id == MARCH;
    LIST_EACH (const Word, word, order->words) {
        if (word->kind == WORD_CELL)
            move.to = word->cell;
        if (word->kind == WORD_NUMBER)
            move.squares = word->number;
        if (word->kind == WORD_CELL || str_eq(word->text, "FACE"))
            going = false;
        read_way(word, first->facing, going ? TURN_HALF_RIGHT : TURN_RIGHT,
                 going ? &move.way : &move.facing);
    }
    return move;
}

const Cell *ritter_read_start(const Order *order)
{
    const Word *first = order_word(order, WORD_CELL);
    bool another =
        first && first + 1 < order->words.items + order->words.count && first[1].kind == WORD_CELL;
    return another ? &first->cell : NULL;
}

Attack ritter_read_attack(const Battle *battle, const Order *order)
{
    Attack attack = {.stand = order_word(order, WORD_NAME)->name->index,
                     .target = NO_STAND,
                     .shot = order->form->id == SHOOT,
                     .pursue = order_has(order, "PURSUE") || order_has(order, "ADVANCE")};
    const Stand *stand = &battle->stands[attack.stand];
    const Word *square = order_word(order, WORD_CELL);
    Cell cell = square ? square->cell : stand_beside(stand, TURN_NONE);
    if (ritter_enemy_at(battle, stand->unit.side, cell))
        attack.target = stand_index(battle, ritter_stand_at(battle, cell));
    LIST_EACH (const Word, word, order->words)
        if (word->kind == WORD_NAME && !word->name->own)
            attack.target = word->name->index;
    return attack;
}

Group ritter_read_beaten(const Battle *battle, Seat side, const Order *order, IfBeaten *choice)
{
    Group group = stands_named(order);
    if (order_has(order, "ALL"))
        STAND_EACH(stand, battle)
    if (stand->unit.side == side && unit_on_field(&stand->unit))
        ritter_group_add(&group, stand_index(battle, stand));
    *choice = order_has(order, "DIE") ? BEATEN_DIE : BEATEN_ROUT;
    return group;
}

static Text begin_text(Arena *arena, const char *verb, const Battle *battle, const Group *group)
{
    Text text = {.arena = arena};
    text_add(&text, verb);
    for (int i = 0; i < group->count; i++)
        text_printf(&text, " %s", group_stand(battle, group, i)->unit.id);
    return text;
}

static const char *compass_text(Arena *arena, Compass way)
{
    return str_upper(arena, compass_word(way));
}

static const char *way_text(Arena *arena, Compass facing, Compass way)
{
    static const char *const words[COMPASS_POINTS] = {
        [NORTH] = "FORWARD", [NORTH_EAST] = "RIGHT", [SOUTH] = "BACK", [NORTH_WEST] = "LEFT"};
    const char *word = words[(way + COMPASS_POINTS - facing) % COMPASS_POINTS];
    return word ? word : compass_text(arena, way);
}

const char *ritter_move_text(Arena *arena, const Battle *battle, const Move *move)
{
    static const char *const verbs[] = {"HOLD", "MOVE", "MOVE", "WHEEL", "FORM", "RALLY"};
    const Stand *first = group_stand(battle, &move->group, 0);
    bool pivots = move->kind == MOVE_TO && cell_equal(move->to, first->unit.at);
    Text text = begin_text(arena, pivots ? "FACE" : verbs[move->kind], battle, &move->group);
    if (move->kind == MOVE_TO && !pivots)
        text_printf(&text, " %s", cell_name(arena, move->to));
    if (move->kind == MOVE_MARCH)
        text_printf(&text, " %s", way_text(arena, first->facing, move->way));
    if (move->kind == MOVE_MARCH && move->squares > 1)
        text_printf(&text, " %d", move->squares);

    if (move->kind == MOVE_WHEEL)
        text_add(&text, move->facing == square_turn(first->facing, TURN_LEFT) ? " LEFT" : " RIGHT");
    else if (pivots || move->kind == MOVE_RALLY || move->facing != first->facing)
        text_printf(&text, "%s %s", pivots ? "" : " FACE", compass_text(arena, move->facing));
    return text_string(&text);
}

const char *ritter_attack_text(Arena *arena, const Battle *battle, Attack attack)
{
    return str_printf(arena, "%s %s %s%s", attack.shot ? "SHOOT" : "ATTACK",
                      battle->stands[attack.stand].unit.id, battle->stands[attack.target].unit.id,
                      attack.pursue ? " PURSUE" : "");
}

const char *ritter_die_text(Arena *arena, const Battle *battle, const Group *group)
{
    Text text = begin_text(arena, "IF BEATEN", battle, group);
    text_add(&text, " DIE");
    return text_string(&text);
}
