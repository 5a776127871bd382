#include "rules/ritter/battle.h"

#include <string.h>

static size_t area(const Battle *battle)
{
    return (size_t)battle->board->width * (size_t)battle->board->height;
}

static int16_t *square(const Battle *battle, Cell cell)
{
    return &battle->squares[cell.y * battle->board->width + cell.x];
}

Battle *ritter_copy(Arena *arena, const Battle *battle)
{
    Battle *copy = NEW(arena, Battle);
    copy->stands = NEW_ARRAY(arena, Stand, (size_t)battle->count);
    copy->squares = NEW_ARRAY(arena, int16_t, area(battle));
    ritter_restore(copy, battle);
    return copy;
}

void ritter_restore(Battle *copy, const Battle *battle)
{
    Stand *stands = memcpy(copy->stands, battle->stands, (size_t)battle->count * sizeof(Stand));
    int16_t *squares = memcpy(copy->squares, battle->squares, area(battle) * sizeof(int16_t));
    *copy = *battle;
    copy->stands = stands;
    copy->squares = squares;
}

void ritter_refresh(Battle *battle)
{
    battle->moves_used = battle->attacks_used = 0;
    STAND_EACH(stand, battle)
    {
        stand->began = stand->unit.at;
        stand->moved = stand->attacked = false;
    }
}

Stand *ritter_stand_at(const Battle *battle, Cell cell)
{
    int index = board_has(battle->board, cell) ? *square(battle, cell) : NO_STAND;
    return index == NO_STAND ? NULL : &battle->stands[index];
}

bool ritter_enemy_at(const Battle *battle, Seat side, Cell cell)
{
    const Stand *stand = ritter_stand_at(battle, cell);
    return stand && stand->unit.side != side;
}

int ritter_enemy_distance(const Battle *battle, Seat side, Cell cell)
{
    int nearest = INT_MAX;
    STAND_EACH(enemy, battle)
    {
        if (enemy->unit.side == side || !unit_on_field(&enemy->unit))
            continue;
        int distance = square_distance(cell, enemy->unit.at);
        nearest = distance < nearest ? distance : nearest;
    }
    return nearest;
}

int ritter_count(const Battle *battle, Seat side, UnitStatus status)
{
    int count = 0;
    STAND_EACH(stand, battle)
    count += stand->unit.side == side && stand->unit.status == status;
    return count;
}

void ritter_lift(Battle *battle, const Stand *stand)
{
    *square(battle, stand->unit.at) = NO_STAND;
}

void ritter_put(Battle *battle, Stand *stand, Cell cell)
{
    stand->unit.at = cell;
    *square(battle, cell) = (int16_t)stand_index(battle, stand);
}
