#include "rules/core/path.h"

enum {
    MOST_CELLS = BOARD_MOST_WIDTH * BOARD_MOST_HEIGHT,
    /* What a way is thought longer by, for each square where the unit would have to fight, and
     * for each where it would have to wait for a fight to end. */
    FIGHT_DELAY = 20 * INCH,
    BLOCK_DELAY = 60 * INCH,
};

Surroundings path_survey(const Forces *forces, const Follower *unit)
{
    Surroundings around = {forces, unit};
    FOLLOWER_EACH (other, forces) {
        if (other == unit || !unit_on_field(&other->unit))
            continue;
        bool enemy = other->unit.side != unit->unit.side;
        cells_add(enemy ? &around.enemies : &around.friends, other->unit.at);
        for (Compass way = NORTH; enemy && way <= NORTH_WEST; way++) {
            Cell beside = square_step(other->unit.at, way);
            if (board_has(forces->board, beside) && tabletop_touches(forces, unit, beside, other))
                cells_add(&around.contact, beside);
        }
    }
    return around;
}

bool path_is_free(const Surroundings *around, Cell cell)
{
    return board_has(around->forces->board, cell) && !cells_have(&around->friends, cell) &&
           !cells_have(&around->enemies, cell) &&
           around->forces->drill->can_stand(around->forces, around->unit, cell);
}

/* 0 if the ground bars it. No unit squeezes between the corners of two squares closed to it. */
static int step_cost(const Surroundings *around, Cell from, Cell to)
{
    const Forces *forces = around->forces;
    const Tabletop *table = tabletop_of(forces);
    if (!board_has(forces->board, from) || !board_has(forces->board, to))
        return 0;
    int going = table->going(forces, around->unit, from, to);
    if (!going || from.x == to.x || from.y == to.y)
        return going * STRAIGHT_STEP;
    bool open = table->drill.can_stand(forces, around->unit, (Cell){from.x, to.y}) ||
                table->drill.can_stand(forces, around->unit, (Cell){to.x, from.y});
    return open ? going * DIAGONAL_STEP : 0;
}

/* Dijkstra's search. A heap entry is a cost and a square in one number, so its order is total. */
typedef struct {
    int costs[MOST_CELLS]; /* one more than the cost; 0 for a square not reached */
    int heap[MOST_CELLS * (COMPASS_POINTS + 1)];
    int count;
} Search;

static int index_of(Cell cell)
{
    return cell.y * BOARD_MOST_WIDTH + cell.x;
}

static void search_start(Search *search)
{
    search->count = 0;
    for (int i = 0; i < MOST_CELLS; i++)
        search->costs[i] = 0;
}

static int cost_at(const Search *search, Cell cell)
{
    int cost = search->costs[index_of(cell)];
    return cost ? cost - 1 : INT_MAX;
}

static void search_offer(Search *search, Cell cell, int cost)
{
    if (cost >= cost_at(search, cell))
        return;
    search->costs[index_of(cell)] = cost + 1;
    int entry = cost * MOST_CELLS + index_of(cell), at = search->count++;
    for (; at && search->heap[(at - 1) / 2] > entry; at = (at - 1) / 2)
        search->heap[at] = search->heap[(at - 1) / 2];
    search->heap[at] = entry;
}

static bool search_next(Search *search, Cell *cell)
{
    while (search->count) {
        int *heap = search->heap, top = heap[0], last = heap[--search->count], at = 0;
        for (int child = 1; child < search->count; at = child, child = 2 * at + 1) {
            child += child + 1 < search->count && heap[child + 1] < heap[child];
            if (heap[child] >= last)
                break;
            heap[at] = heap[child];
        }
        heap[at] = last;
        *cell = (Cell){top % MOST_CELLS % BOARD_MOST_WIDTH, top % MOST_CELLS / BOARD_MOST_WIDTH};
        if (cost_at(search, *cell) == top / MOST_CELLS)
            return true;
    }
    return false;
}

typedef struct {
    Leg legs[MOST_CELLS]; /* shortest first, so the first is to stay */
    int count;
} Legs;

static void find_legs(const Surroundings *around, int allowance, Search *search, Legs *found)
{
    Cell start = around->unit->unit.at;
    found->count = 0;
    search_start(search);
    search_offer(search, start, 0);
    for (Cell at; search_next(search, &at);) {
        int spent = cost_at(search, at);
        if (!cells_have(&around->friends, at))
            found->legs[found->count++] = (Leg){at, spent, false};
        if (spent && cells_have(&around->contact, at))
            continue;
        for (Compass way = NORTH; way <= NORTH_WEST; way++) {
            Cell to = square_step(at, way);
            int cost = cells_have(&around->enemies, to) ? 0 : step_cost(around, at, to);
            if (cost && spent + cost <= allowance)
                search_offer(search, to, spent + cost);
        }
    }
}

CellSet path_reach(const Surroundings *around, int allowance)
{
    Search search;
    Legs found;
    find_legs(around, allowance, &search, &found);
    CellSet reach = {0};
    for (int i = 0; i < found.count; i++)
        cells_add(&reach, found.legs[i].to);
    return reach;
}

static int delay_at(const Surroundings *around, Cell cell)
{
    bool fight = cells_have(&around->contact, cell);
    if (cells_have(&around->enemies, cell) || (fight && cells_have(&around->friends, cell)))
        return BLOCK_DELAY;
    return fight ? FIGHT_DELAY : 0;
}

/* Works back from the goals, as far as the unit. */
static bool measure_way(const Surroundings *around, const CellSet *goals, Search *search)
{
    const Board *board = around->forces->board;
    search_start(search);
    for (Cell cell = {0, 0}; cell.y < board->height; cell.y++)
        for (cell.x = 0; goals->rows[cell.y] && cell.x < board->width; cell.x++)
            if (cells_have(goals, cell))
                search_offer(search, cell, 0);
    for (Cell at; search_next(search, &at);) {
        if (cell_equal(at, around->unit->unit.at))
            return true;
        for (Compass way = NORTH; way <= NORTH_WEST; way++) {
            Cell from = square_step(at, way);
            bool nearer = !board_has(board, from) || cost_at(search, from) <= cost_at(search, at);
            int cost = nearer ? 0 : step_cost(around, from, at);
            if (cost)
                search_offer(search, from, cost_at(search, at) + cost + delay_at(around, from));
        }
    }
    return false;
}

static int crow_flight(Cell a, Cell b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

Leg path_toward(const Surroundings *around, const CellSet *goals, Cell landmark, int allowance)
{
    Search search;
    Legs found;
    find_legs(around, allowance, &search, &found);
    bool way = measure_way(around, goals, &search);
    Leg best = {around->unit->unit.at, 0, false};
    for (int i = 1; i < found.count; i++) {
        Cell to = found.legs[i].to;
        int left = way ? cost_at(&search, to) : 0, least = way ? cost_at(&search, best.to) : 0;
        if (left < least ||
            (left == least && crow_flight(to, landmark) < crow_flight(best.to, landmark)))
            best = found.legs[i];
    }
    best.no_way = !way;
    return best;
}

Cell path_away(const Surroundings *around, Cell from, int allowance)
{
    Cell at = around->unit->unit.at, end = at;
    Compass way = bearing_of(from, at);
    while ((allowance -= length_of_step(way)) >= 0) {
        Cell to = square_step(at, way);
        if (!step_cost(around, at, to) || cells_have(&around->enemies, to))
            break;
        at = to;
        end = cells_have(&around->friends, at) ? end : at;
        if (cells_have(&around->contact, at))
            break;
    }
    return end;
}
