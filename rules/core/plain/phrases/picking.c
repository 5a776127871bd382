#include "rules/core/plain/phrases/picking.h"

#include "rules/core/board/square.h"
#include "rules/core/plain/phrases/place_names.h"

enum { MOST_READINGS = 4 };

static const char *const sayings[] = {
    [PICK_NEAREST] = "nearest/closest/nearer/closer|nearest/closest of them|most near/close",
    [PICK_LEFT] = "[far] left [hand/most/flank]|leftmost/lefthand",
    [PICK_RIGHT] = "[far] right [hand/most/flank]|rightmost/righthand",
    [PICK_MIDDLE] = "middle/centre/central",
    [PICK_FRONT] = "front/leading/foremost [rank/row] [of]",
    [PICK_REAR] = "rear/rearmost [rank/row] [of]|back/second rank/row [of]",
};

static bool take_saying(Cursor *cursor, Picking *picking)
{
    for (PickKind kind = PICK_NEAREST; kind < PICK_COMPASS && !picking->kind; kind++)
        if (cursor_take(cursor, sayings[kind]))
            return (picking->kind = kind);
    cursor_take(cursor, cursor_sees(cursor, "far north/south/east/west") ? "far" : "");
    if (picking->kind || !cursor_word(cursor, 0)[0] || !cursor_word(cursor, 0)[1] ||
        !cursor_take_compass(cursor, &picking->point))
        return false;
    return (picking->kind = PICK_COMPASS);
}

bool picking_take_before(Cursor *cursor, Picking *picking)
{
    /* "All left" is a way to go. */
    return !cursor->field->areas &&
           !(cursor_follows(cursor, "all everyone everybody else") &&
             !cursor_sees(cursor, sayings[PICK_NEAREST])) &&
           take_saying(cursor, picking);
}

bool picking_take_after(Cursor *cursor, Picking *picking)
{
    size_t start = cursor->at;
    if (cursor_take(cursor, "[that/who/which] is/are nearest/closest [to] "
                            "[them/him/it]|nearest/closest to them/him/it/us"))
        return (picking->kind = PICK_NEAREST);
    if (cursor_take(cursor, "at/in the back"))
        return (picking->kind = PICK_REAR);
    /* "In the east tower" is a place. */
    Cursor ahead = *cursor;
    Spot spot;
    ahead.at++;
    if (!cursor->field->areas && !places_take(&ahead, (Pieces){0}, &spot).count &&
        cursor_take(cursor, "on/in/at/of the/my/our") && take_saying(cursor, picking)) {
        cursor_take(cursor, "wing|side|flank|end");
        cursor_take(cursor, "of my/our/the line");
        return true;
    }
    cursor->at = start;
    return false;
}

size_t picking_count_leaders(Pieces pieces)
{
    size_t count = 0;
    LIST_EACH (const Piece *, piece, pieces) {
        const Piece **first = pieces.items;
        while (first < piece && !str_eq((*first)->leader, (*piece)->leader))
            first++;
        count += (*piece)->leader && first == piece;
    }
    return count;
}

typedef LIST(Pieces) Bodies;

/* Each piece alone, or else those that touch each other. */
static Bodies bodies_of(const Cursor *cursor, Pieces pieces, bool touching)
{
    Bodies bodies = {0};
    Pieces seen = {0};
    LIST_EACH (const Piece *, piece, pieces) {
        if (pieces_have(seen, *piece))
            continue;
        size_t first = seen.count;
        LIST_PUSH(cursor->arena, seen, *piece);
        for (size_t at = first; touching && at < seen.count; at++)
            LIST_EACH (const Piece *, other, pieces)
                if (gazetteer_distance(cursor->field, seen.items[at]->at, (*other)->at) == 1 &&
                    !pieces_have(seen, *other))
                    LIST_PUSH(cursor->arena, seen, *other);
        Pieces body = {0};
        LIST_EACH (const Piece *, member, pieces)
            if (pieces_have((Pieces){seen.items + first, seen.count - first, 0}, *member))
                LIST_PUSH(cursor->arena, body, *member);
        LIST_PUSH(cursor->arena, bodies, body);
    }
    return bodies;
}

/* How far that way its middle lies, in hundredths. */
static int reach_of(Pieces body, Cell step)
{
    int sum = 0;
    LIST_EACH (const Piece *, piece, body)
        sum += 100 * ((*piece)->at.x * step.x + (*piece)->at.y * step.y);
    return body.count ? sum / (int)body.count : 0;
}

/* Left is west on the map, and east to troops who face south. */
static Cell step_of(const Cursor *cursor, Picking picking, Side side)
{
    Compass ahead =
        square_turn(cursor->field->forward, side == SIDE_ENEMY ? TURN_ABOUT : TURN_NONE);
    if (picking.kind == PICK_FRONT || picking.kind == PICK_REAR || picking.kind == PICK_COMPASS)
        return square_step(
            (Cell){0, 0},
            picking.kind == PICK_COMPASS
                ? picking.point
                : square_turn(ahead, picking.kind == PICK_REAR ? TURN_ABOUT : TURN_NONE));
    bool mirrored = picking.kind != PICK_MIDDLE && ahead == SOUTH &&
                    !readings_choose(cursor->readings, 2, DOUBT_ASK);
    return (Cell){(picking.kind == PICK_LEFT) != mirrored ? -1 : 1, 0};
}

static Pieces by_position(const Cursor *cursor, Picking picking, Pieces pieces, Side side)
{
    Cell step = step_of(cursor, picking, side);
    bool ranks = picking.kind == PICK_FRONT || picking.kind == PICK_REAR;
    Bodies bodies = bodies_of(cursor, pieces,
                              !ranks && !picking.count &&
                                  ((picking.by_bodies && !cursor->field->hexes) || !picking.one));
    /* "The four pikes on the left" may be a block. */
    Pieces block = picking.count > 1 && !ranks
                       ? by_position(cursor, (Picking){picking.kind, picking.point}, pieces, side)
                       : (Pieces){0};
    if (block.count && block.count == (size_t)picking.count)
        return block;
    if (bodies.count == 1 && (picking.one || (!ranks && !picking.count)))
        bodies = bodies_of(cursor, pieces, false);
    for (size_t i = 1; i < bodies.count; i++) {
        for (size_t at = i;
             at && reach_of(bodies.items[at], step) > reach_of(bodies.items[at - 1], step); at--) {
            Pieces swapped = bodies.items[at];
            bodies.items[at] = bodies.items[at - 1];
            bodies.items[at - 1] = swapped;
        }
    }
    size_t count = picking.count ? (size_t)picking.count : 1;
    while (ranks && !picking.count && !picking.one && count < bodies.count &&
           reach_of(bodies.items[count], step) == reach_of(bodies.items[0], step))
        count++;
    if (!bodies.items || count > bodies.count ||
        (picking.kind == PICK_MIDDLE && (bodies.count - count) % 2))
        return (Pieces){0};
    size_t first = picking.kind == PICK_MIDDLE ? (bodies.count - count) / 2 : 0,
           end = first + count;
    if (end < bodies.count &&
        reach_of(bodies.items[end], step) == reach_of(bodies.items[end - 1], step))
        return (Pieces){0};
    /* Where a wing ends, if its troops are not named, is a guess. */
    bool mixed = false;
    LIST_EACH (const Piece *, piece, pieces)
        mixed |= !str_eq((*piece)->type, pieces.items[0]->type);
    if (mixed)
        readings_guess(cursor->readings);
    Pieces picked = {0};
    for (size_t i = first; i < end; i++)
        LIST_EACH (const Piece *, piece, bodies.items[i])
            LIST_PUSH(cursor->arena, picked, *piece);
    return picked;
}

static bool are_alike(const Piece *stand, const Piece *other)
{
    return str_eq(stand->type, other->type) && str_eq(stand->leader, other->leader);
}

/* Any stands of one army and type will do, so the last are taken. */
static Pieces last_stands(const Cursor *cursor, Pieces stands, size_t count)
{
    if (count > stands.count)
        return (Pieces){0};
    LIST_EACH (const Piece *, stand, stands)
        if (!are_alike(*stand, stands.items[0]))
            return (Pieces){0};
    size_t alike = 0;
    LIST_EACH (const Piece *, piece, cursor->field->pieces)
        alike += are_alike(*piece, stands.items[0]);
    Pieces last = {0};
    for (size_t i = stands.count - count; i < stands.count; i++) {
        Piece *copy = arena_copy(cursor->arena, stands.items[i], sizeof *copy);
        copy->counted = true;
        LIST_PUSH(cursor->arena, last, alike == stands.count ? copy : stands.items[i]);
    }
    return last;
}

Pieces picking_apply(const Cursor *cursor, Picking picking, Pieces pieces, Side side)
{
    size_t count = picking.count ? (size_t)picking.count : picking.one ? 1 : pieces.count;
    if (count == pieces.count && (picking.kind <= PICK_NEAREST || picking.count || picking.one))
        return pieces;
    if (picking.kind > PICK_NEAREST)
        return by_position(cursor, picking, pieces, side);
    if (side == SIDE_STANDS)
        return last_stands(cursor, pieces, count);
    if (side == SIDE_ENEMY)
        return picking.count ? (Pieces){0} : pieces;
    Bodies bodies = bodies_of(cursor, pieces, picking.by_bodies);
    if (picking.count || picking.kind || !bodies.count || bodies.count > MOST_READINGS)
        return (Pieces){0};
    return bodies.count == 1 ? pieces
                             : bodies.items[readings_choose(
                                   cursor->readings, (int)bodies.count,
                                   picking.by_bodies ? DOUBT_ASK : DOUBT_LET_RULES_SETTLE)];
}
