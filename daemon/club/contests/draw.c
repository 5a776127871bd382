#include "daemon/club/contests/draw.h"

#include <stdlib.h>

enum { WIN = 2, DRAW = 1 };
/* In a knock-out's place. */
enum { NOBODY = -1, UNDECIDED = -2 };

static const Fixture *stored(const Contest *league, int round, int slot, int leg)
{
    LIST_EACH (Fixture, fixture, league->fixtures)
        if (fixture->round == round && fixture->slot == slot && fixture->leg == leg)
            return fixture;
    return NULL;
}

/* As it was started, or else as it is planned. */
static Fixture add_pairing(Arena *arena, const Contest *league, Draw *draw, Fixture planned)
{
    const Fixture *started = stored(league, planned.round, planned.slot, planned.leg);
    bool first_gone = league->entrants.items[planned.first].withdrawn,
         second_gone = league->entrants.items[planned.second].withdrawn;
    planned.score = first_gone    ? (second_gone ? SCORE_VOID : SCORE_SECOND)
                    : second_gone ? SCORE_FIRST
                                  : SCORE_PLAYING;
    LIST_PUSH(arena, draw->pairings, (Pairing){started ? *started : planned, started != NULL});
    return started ? *started : planned;
}

/* By the circle method: the last place stays, and the others turn round it. The second half repeats
 * the first with the sides changed. */
static void pair_all(Arena *arena, const Contest *league, Draw *draw)
{
    int count = (int)league->entrants.count, turning = count - 1 + count % 2;
    draw->rounds = 2 * turning;
    for (int round = 0; round < draw->rounds; round++) {
        for (int slot = 0; slot <= turning / 2; slot++) {
            int one = (round + slot) % turning,
                other = slot ? (round + turning - slot) % turning : turning;
            bool swapped = (slot ? slot : round % turning) % 2 != round / turning;
            if (other < count)
                add_pairing(
                    arena, league, draw,
                    (Fixture){round + 1, slot, 0, swapped ? other : one, swapped ? one : other});
        }
    }
}

/* A drawn game is played again from the other sides, and a second draw goes to the higher seed. */
static int play_tie(Arena *arena, const Contest *league, Draw *draw, Fixture tie)
{
    const Fixture *started = stored(league, tie.round, tie.slot, 0);
    if (started)
        tie = *started;
    else if (tie.first == UNDECIDED || tie.second == UNDECIDED)
        return UNDECIDED;
    else if (tie.first == NOBODY || tie.second == NOBODY)
        return tie.first == NOBODY ? tie.second : tie.first;
    Fixture game = add_pairing(arena, league, draw, tie);
    if (game.score == SCORE_DRAW || stored(league, tie.round, tie.slot, 1))
        game = add_pairing(arena, league, draw,
                           (Fixture){tie.round, tie.slot, 1, tie.second, tie.first});
    switch (game.score) {
    case SCORE_FIRST:
        return game.first;
    case SCORE_SECOND:
        return game.second;
    case SCORE_DRAW:
        return game.first < game.second ? game.first : game.second;
    case SCORE_VOID:
        return NOBODY;
    default:
        return UNDECIDED;
    }
}

/* The first seed meets the last, and the first two can meet only in the final. */
static int *seeded(Arena *arena, int count, int size)
{
    int *places = NEW_ARRAY(arena, int, (size_t)size);
    for (int filled = 1; filled < size; filled *= 2) {
        for (size_t i = (size_t)filled; i-- > 0;) {
            places[2 * i] = places[i];
            places[2 * i + 1] = 2 * filled - 1 - places[2 * i];
        }
    }
    for (int i = 0; i < size; i++)
        places[i] = places[i] < count ? places[i] : NOBODY;
    return places;
}

static void knock_out(Arena *arena, const Contest *league, Draw *draw)
{
    int count = (int)league->entrants.count;
    while (1 << draw->rounds < count)
        draw->rounds++;
    int *places = seeded(arena, count, 1 << draw->rounds);
    for (int round = 1; round <= draw->rounds; round++) {
        for (size_t slot = 0; slot < 1U << (draw->rounds - round); slot++) {
            places[slot] =
                play_tie(arena, league, draw,
                         (Fixture){round, (int)slot, 0, places[2 * slot], places[2 * slot + 1]});
            if (places[slot] >= 0)
                draw->table.items[places[slot]].reached = round;
        }
    }
}

static int points_for(Score score, Score own_win)
{
    return score == own_win ? WIN : score == SCORE_DRAW ? DRAW : 0;
}

static void credit(Placement *placement, int points)
{
    placement->points += points;
    placement->won += points == WIN;
    placement->drawn += points == DRAW;
    placement->lost += !points;
}

/* Sonneborn-Berger: the points of each opponent beaten, and half those of each drawn with. */
static void count_points(Draw *draw)
{
    Placement *table = draw->table.items;
    draw->is_over = true;
    LIST_EACH (Pairing, pairing, draw->pairings) {
        const Fixture *game = &pairing->fixture;
        draw->is_over &= game->score != SCORE_PLAYING;
        if (game->score == SCORE_PLAYING)
            continue;
        credit(&table[game->first], points_for(game->score, SCORE_FIRST));
        credit(&table[game->second], points_for(game->score, SCORE_SECOND));
    }
    LIST_EACH (Pairing, pairing, draw->pairings) {
        Placement *first = &table[pairing->fixture.first],
                  *second = &table[pairing->fixture.second];
        first->tie_break += points_for(pairing->fixture.score, SCORE_FIRST) * second->points;
        second->tie_break += points_for(pairing->fixture.score, SCORE_SECOND) * first->points;
    }
}

static int compare_merit(const Placement *a, const Placement *b)
{
    return a->reached != b->reached ? b->reached - a->reached
           : a->points != b->points ? b->points - a->points
                                    : b->tie_break - a->tie_break;
}

static int compare_placements(const void *one, const void *other)
{
    const Placement *a = one, *b = other;
    return compare_merit(a, b) ? compare_merit(a, b) : a->entrant - b->entrant;
}

Draw draw_of(Arena *arena, const Contest *league)
{
    Draw draw = {0};
    for (size_t i = 0; i < league->entrants.count; i++)
        LIST_PUSH(arena, draw.table, (Placement){(int)i, 1});
    if (league->stage == CONTEST_OPEN || draw.table.count < 2)
        return draw;
    (league->kind == CONTEST_KNOCKOUT ? knock_out : pair_all)(arena, league, &draw);
    count_points(&draw);
    qsort(draw.table.items, draw.table.count, sizeof *draw.table.items, compare_placements);
    for (size_t i = 1; i < draw.table.count; i++) {
        Placement *own = &draw.table.items[i];
        bool level = league->kind == CONTEST_KNOCKOUT ? own->reached == own[-1].reached
                                                      : !compare_merit(own, own - 1);
        own->place = level ? own[-1].place : (int)i + 1;
    }
    return draw;
}
