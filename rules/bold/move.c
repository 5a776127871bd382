/* An A* search over hex and facing. Time is counted in movement points, running on from one
 * move into the next, so that what does not fit in a move waits for the next to begin. */
#include "rules/bold/move.h"

#include <assert.h>
#include <limits.h>

enum { LARGE_TURN = 2, STATES_A_HEX = 2 * HEX_CORNERS, START = -1 };

typedef struct {
    Cell at;
    Corner facing;
    bool turned; /* its last act was a turn: horse must not make a large one out of two small */
    int time, effort;
    int soonest;  /* the time by which it might arrive */
    int since;    /* the time and effort of the node before, which settle ties */
    int previous; /* an index into the settled nodes, or START */
} Node;

/* The hexes in which a route may end. */
typedef struct {
    Cell middle;
    int radius;
} Area;

typedef struct {
    Arena *arena;
    const Battle *battle;
    const Stand *stand;
    const Troop *troop;
    CellSet watched; /* the enemy's front hexes */
    int horizon;     /* the latest time of interest */
    Area ends;
    int64_t *best; /* by state: the least rank queued, plus 1; or 0 */
    LIST(Node) heap, settled;
} Search;

bool bold_goal_is_met(const Goal *goal, Cell at, Corner facing)
{
    return (!goal->has_cell || cell_equal(at, goal->cell)) &&
           (!goal->has_facing || facing == goal->facing) &&
           (!goal->target || hex_in_front(at, facing, goal->target->unit.at));
}

int bold_step_cost(const Battle *battle, Cell into)
{
    return bold_is_cover(battle, into) ? battle->tables->woods_cost : 1;
}

int bold_turn_cost(const Troop *troop, Corner from, Corner to)
{
    int turn = corner_turn(from, to);
    return troop->horse && turn >= LARGE_TURN ? troop->move : turn > 0;
}

bool bold_lets_through(const Battle *battle, const Stand *stand, Cell cell)
{
    const Stand *other = bold_stand_at(battle, cell);
    return other && other->unit.side == stand->unit.side && !cell_equal(cell, stand->unit.at) &&
           !stand_troop(battle, other)->combat && !stand_in_melee(other);
}

static int64_t rank(const Node *node)
{
    return (int64_t)node->soonest << 46 | (int64_t)node->effort << 31 | node->since;
}

static int since(const Node *node)
{
    return node->time << 15 | node->effort;
}

static int64_t *best_of(const Search *search, const Node *node)
{
    int hex = node->at.y * search->battle->forces.board->width + node->at.x;
    return &search->best[hex * STATES_A_HEX + (int)node->facing * 2 + node->turned];
}

static void push(Search *search, Node node)
{
    int64_t *best = best_of(search, &node);
    if (node.soonest > search->horizon || (*best && *best <= rank(&node) + 1))
        return;
    *best = rank(&node) + 1;
    LIST_PUSH(search->arena, search->heap, node);
    Node *heap = search->heap.items;
    size_t at = search->heap.count - 1;
    for (; at && rank(&heap[(at - 1) / 2]) > rank(&node); at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = node;
}

static Node pop(Search *search)
{
    Node *heap = search->heap.items;
    size_t count = --search->heap.count, at = 0;
    Node first = heap[0], last = heap[count];
    for (size_t child = 1; child < count; at = child, child = 2 * at + 1) {
        child += child + 1 < count && rank(&heap[child + 1]) < rank(&heap[child]);
        if (rank(&heap[child]) >= rank(&last))
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

static int end_of_move(const Search *search, int time)
{
    int move = search->troop->move;
    assert(move > 0);
    return (time + move - 1) / move * move;
}

/* When something that costs so many points is done, if it may begin at `time`. */
static int time_after(const Search *search, int time, int cost)
{
    int move = search->troop->move, end = end_of_move(search, time);
    cost = cost < move ? cost : move;
    return time + cost <= end ? time + cost : end + cost;
}

/* A hex costs a point at least, but the slowest stand too passes through a friend in one move. */
static int least_time_from(const Search *search, Cell cell)
{
    int hexes = hex_distance(cell, search->ends.middle) - search->ends.radius;
    return hexes <= 0 ? 0 : search->troop->move > 1 ? hexes : (hexes + 1) / 2;
}

static void enter(Search *search, const Node *from, Cell cell, int time)
{
    if (time > search->horizon || !bold_is_open(search->battle, cell))
        return;
    if (cells_have(&search->watched, cell))
        time = end_of_move(search, time);
    push(search,
         (Node){cell, from->facing, false, time, from->effort + 2,
                time + least_time_from(search, cell), since(from), (int)search->settled.count - 1});
}

static void try_steps(Search *search, const Node *node)
{
    const Battle *battle = search->battle;
    int move = search->troop->move, whole = time_after(search, node->time, move);
    bool only_turned = node->turned && node->time % move == 1;
    for (HexSide side = FRONT_LEFT; side <= LEFT_FLANK; side++) {
        Cell next = hex_beside(node->at, node->facing, side);
        if (side > FRONT_RIGHT) {
            enter(search, node, next, whole);
        } else if (bold_lets_through(battle, search->stand, next)) {
            enter(search, node, hex_beside(next, node->facing, FRONT_LEFT), whole);
            enter(search, node, hex_beside(next, node->facing, FRONT_RIGHT), whole);
        } else {
            int time = time_after(search, node->time, bold_step_cost(battle, next));
            int end = end_of_move(search, node->time);
            enter(search, node, next, only_turned && time > end ? end : time);
        }
    }
}

static void try_turns(Search *search, const Node *node)
{
    int begin = node->turned ? end_of_move(search, node->time) : node->time;
    for (Corner facing = CORNER_N; facing <= CORNER_NW; facing++) {
        int cost = bold_turn_cost(search->troop, node->facing, facing);
        int time = time_after(search, begin, cost);
        if (cost)
            push(search, (Node){node->at, facing, true, time, node->effort + 3,
                                time + node->soonest - node->time, since(node),
                                (int)search->settled.count - 1});
    }
}

static Search search_new(Arena *arena, const Battle *battle, const Stand *stand, int horizon,
                         Area ends)
{
    size_t area = (size_t)battle->forces.board->width * (size_t)battle->forces.board->height;
    Search search = {arena,
                     battle,
                     stand,
                     stand_troop(battle, stand),
                     bold_watched(battle, stand->unit.side),
                     horizon,
                     ends,
                     NEW_ARRAY(arena, int64_t, area * STATES_A_HEX)};
    push(&search, (Node){stand->unit.at, stand->facing, false, 0, 0,
                         least_time_from(&search, stand->unit.at), 0, START});
    return search;
}

/* The next node in order of rank, or NULL. It lasts until the next call. */
static const Node *settle(Search *search)
{
    while (search->heap.count && search->heap.items[0].soonest <= search->horizon) {
        Node node = pop(search);
        if (*best_of(search, &node) != rank(&node) + 1)
            continue;
        LIST_PUSH(search->arena, search->settled, node);
        if (node.time < search->horizon) {
            try_steps(search, &node);
            try_turns(search, &node);
        }
        return &search->settled.items[search->settled.count - 1];
    }
    return NULL;
}

Legs bold_reach(Arena *arena, const Battle *battle, const Stand *stand)
{
    Legs legs = {0};
    Search search = search_new(arena_new(), battle, stand, stand_troop(battle, stand)->move,
                               (Area){stand->unit.at, INT_MAX});
    for (const Node *node; (node = settle(&search));)
        LIST_PUSH(arena, legs, (Leg){node->at, node->facing, node->effort});
    arena_free(search.arena);
    return legs;
}

/* Less is better. Of equal charges, it takes one on a flank, and then one that touches no other
 * enemy. */
static int64_t shortfall(const Search *search, const Goal *goal, const Node *node)
{
    const Stand *target = goal->target;
    int64_t miss = 0, taste = 0;
    if (!bold_goal_is_met(goal, node->at, node->facing)) {
        miss = 1 + hex_distance(node->at, goal->has_cell ? goal->cell : target->unit.at);
    } else if (target) {
        Stand there = *search->stand;
        there.unit.at = node->at;
        there.facing = node->facing;
        taste = 2 * stand_faces(target, &there) + bold_touched(search->battle, &there).count;
    }
    return miss << 48 | (int64_t)end_of_move(search, node->time) << 28 | node->effort << 3 | taste;
}

/* The hexes that are as near to the goal as any that the stand could be in. */
static Area area_round(const Battle *battle, const Stand *stand, const Goal *goal)
{
    Cell middle = goal->has_cell ? goal->cell : goal->target->unit.at;
    if (bold_is_open(battle, middle))
        return (Area){middle, 0};
    Area area = {middle, hex_distance(stand->unit.at, middle)};
    for (HexSide side = FRONT_LEFT; area.radius > 1 && side <= LEFT_FLANK; side++)
        if (bold_is_open(battle, hex_beside(middle, CORNER_N, side)))
            area.radius = 1;
    if (area.radius <= 1)
        return area;
    CELL_EACH (cell, battle->forces.board)
        if (hex_distance(cell, middle) < area.radius && bold_is_open(battle, cell))
            area.radius = hex_distance(cell, middle);
    return area;
}

Leg bold_route(const Battle *battle, const Stand *stand, const Goal *goal)
{
    Area ends = area_round(battle, stand, goal);
    bool blocked = ends.radius > (goal->has_cell ? 0 : 1);
    Search search = search_new(arena_new(), battle, stand, INT_MAX, ends);
    Node end = {stand->unit.at, stand->facing};
    int64_t least = INT64_MAX;
    for (const Node *node; (node = settle(&search));) {
        int64_t score = shortfall(&search, goal, node);
        if (score < least) {
            least = score;
            end = *node;
        }
        if (blocked ? node->soonest == node->time : bold_goal_is_met(goal, node->at, node->facing))
            search.horizon = end_of_move(&search, node->time);
    }
    assert(search.settled.items);
    while (end.time > search.troop->move)
        end = search.settled.items[end.previous];
    arena_free(search.arena);
    return (Leg){end.at, end.facing, end.effort};
}
