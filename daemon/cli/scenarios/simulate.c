#include "daemon/cli/commands.h"
#include "daemon/cli/scenarios/sparring.h"
#include "rules/core/war/war.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

enum { MOST_GAMES = 1000000 };

typedef struct {
    bool plays;
    int wins, turns;
    int64_t microseconds, slowest; /* of the processor */
} Record;

typedef struct {
    const Position *scenario;
    const char *seed;
    Level *levels; /* by seat, before any swap */
    Level battles; /* of a campaign */
    bool swap;
    int games, draws, shared;
    int *wins;          /* by seat */
    int *turns, *mails; /* by game; the mails are those of the seat that owed most */
    Record records[LEVELS];
} Series;

static Level level_at(const Series *series, int game, Seat seat)
{
    return series
        ->levels[(size_t)(seat + (series->swap ? game : 0)) % series->scenario->seats.count];
}

static Orders think(Arena *arena, Record *record, const Position *position, Seat seat, Level level,
                    const char *seed)
{
    clock_t start = clock();
    Orders orders = sparring_think(arena, position, seat, level, seed);
    int64_t spent = (int64_t)(clock() - start) * 1000000 / CLOCKS_PER_SEC;
    record->turns++;
    record->microseconds += spent;
    record->slowest = spent > record->slowest ? spent : record->slowest;
    return orders;
}

static void play_game(Series *series, int game, Failure *failure)
{
    Arena *arena = arena_within(failure->arena);
    const char *seed = str_printf(arena, "%d %s", game, series->seed);
    const Position *position = sparring_begin(arena, series->scenario, seed);
    size_t seats = position->seats.count;
    int *mails = NEW_ARRAY(arena, int, seats);
    for (; position && !referee_is_over(position); series->turns[game]++) {
        Orders *orders = NEW_ARRAY(arena, Orders, seats);
        for (Seat seat = 0; seat < (Seat)seats; seat++) {
            if (!referee_owes_orders(position, seat))
                continue;
            Level level = level_at(series, game, seat);
            orders[seat] = think(arena, &series->records[level], position, seat, level, seed);
            if (++mails[seat] > series->mails[game])
                series->mails[game] = mails[seat];
        }
        position = sparring_play(arena, position, orders, series->battles, seed, failure);
    }
    if (position && position->winner == SEAT_DRAW) {
        series->draws++;
    } else if (position) {
        int winners = 0;
        for (Seat seat = 0; seat < (Seat)seats; seat++) {
            series->wins[seat] += war_has_won(position, seat);
            winners += war_has_won(position, seat);
        }
        series->shared += winners > 1;
        series->records[level_at(series, game, position->winner)].wins++;
    }
    arena_free(arena);
}

static int compare(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

/* Of two in the middle, the greater. */
static int median(const Series *series, const int *sorted)
{
    return sorted[series->games / 2];
}

static Json *as_json(Arena *arena, const Series *series)
{
    Json *wins = json_object(arena), *levels = json_object(arena);
    for (size_t seat = 0; seat < series->scenario->seats.count; seat++)
        json_set(arena, wins, series->scenario->seats.items[seat],
                 json_number(arena, series->wins[seat]));
    for (Level level = 0; level < LEVELS; level++)
        if (series->records[level].plays)
            json_set(arena, levels, level_name(level),
                     json_number(arena, series->records[level].wins));
    return json_pack(
        arena, "games:i wins:j draws:i shared:i median_turns:i median_mails:i level_wins:j seed:s",
        series->games, wins, series->draws, series->shared, median(series, series->turns),
        median(series, series->mails), levels, series->seed);
}

/* With Wilson's 95% interval, which holds for few games and for rates near 0 or 100%. */
static void print_rate(const char *name, int count, int of)
{
    const double z = 1.96, rate = (double)count / of, share = z * z / of;
    double middle = (rate + share / 2) / (1 + share);
    double margin = z * sqrt((rate * (1 - rate) + share / 4) / of) / (1 + share);
    printf("  %-10s %6d  %5.1f%%  (%.0f-%.0f%%)\n", name, count, 100 * rate,
           100 * fabs(middle - margin), 100 * (middle + margin));
}

static void print_table(const Call *call, const Series *series)
{
    const Strings seats = series->scenario->seats;
    printf("%s: %d game%s, seed %s\n\nWins, with 95%% intervals:\n", series->scenario->title,
           series->games, series->games == 1 ? "" : "s", series->seed);
    bool mixed = false;
    for (size_t seat = 0; seat < seats.count; seat++) {
        print_rate(seats.items[seat], series->wins[seat], series->games);
        mixed |= series->levels[seat] != series->levels[0];
    }
    print_rate("draws", series->draws, series->games);
    if (series->shared)
        printf("Allies shared the victory in %d game%s, which counts as a win for each.\n",
               series->shared, series->shared == 1 ? "" : "s");
    int decided = series->games - series->draws;
    if (mixed && decided)
        puts("\nOf the decided games:");
    for (Level level = 0; mixed && decided && level < LEVELS; level++)
        if (series->records[level].plays)
            print_rate(level_name(level), series->records[level].wins, decided);
    printf("\nTurns: median %d, from %d to %d. Mails from a player: median %d.\n",
           median(series, series->turns), series->turns[0], series->turns[series->games - 1],
           median(series, series->mails));
    for (Level level = 0; call_flag(call, "time") && level < LEVELS; level++) {
        const Record *record = &series->records[level];
        if (record->turns)
            printf("A turn takes %s %.1f ms, and at most %.1f ms.\n", level_name(level),
                   (double)record->microseconds / record->turns / 1000,
                   (double)record->slowest / 1000);
    }
}

static bool read_series(const Call *call, Series *series)
{
    Arena *arena = call->arena;
    const char *games = call_required(call, "games");
    if (games &&
        (!str_to_int(games, &series->games) || series->games < 1 || series->games > MOST_GAMES))
        return FAIL(call->failure, FAILURE_USAGE, "--games takes a number from 1 to %d, not '%s'",
                    MOST_GAMES, games);
    series->scenario = games ? sparring_scenario(call) : NULL;
    if (!series->scenario)
        return false;
    size_t seats = series->scenario->seats.count;
    series->levels = NEW_ARRAY(arena, Level, seats);
    for (size_t seat = 0; seat < seats; seat++)
        series->levels[seat] = LEVEL_BOT;
    SeatValues named = call_seat_values(call, "seat", series->scenario);
    LIST_EACH (SeatValue, each, named)
        series->levels[each->seat] = sparring_level(call, str_trim(arena, each->value));
    for (size_t seat = 0; seat < seats; seat++)
        series->records[series->levels[seat]].plays = true;
    const char *battles = call_value(call, "battles");
    series->battles = battles ? sparring_level(call, battles) : LEVEL_GREEDY;
    series->wins = NEW_ARRAY(arena, int, seats);
    series->turns = NEW_ARRAY(arena, int, (size_t)series->games);
    series->mails = NEW_ARRAY(arena, int, (size_t)series->games);
    return !failed(call->failure);
}

static void run(const Call *call)
{
    Series series = {.seed = sparring_seed(call), .swap = call_flag(call, "swap")};
    if (!read_series(call, &series))
        return;
    bool watched = isatty(STDERR_FILENO);
    for (int game = 0; game < series.games && !failed(call->failure); game++) {
        if (watched)
            fprintf(stderr, "\rGame %d of %d", game + 1, series.games);
        play_game(&series, game, call->failure);
    }
    if (watched)
        fputs("\r\033[K", stderr);
    if (failed(call->failure))
        return;
    qsort(series.turns, (size_t)series.games, sizeof(int), compare);
    qsort(series.mails, (size_t)series.games, sizeof(int), compare);
    if (call_flag(call, "json"))
        print_json(call, as_json(call->arena, &series));
    else
        print_table(call, &series);
}

const Command simulate_command = {
    .name = "simulate",
    .summary = "Have the computer play a scenario many times",
    .usage = "ID|FILE --games N [--seat SEAT=bot|greedy|random]... [--swap]\n"
             "                       [--battles LEVEL] [--seed TEXT] [--time] [--json]",
    .help = "It prints win rates with their margins, and game lengths. It needs no home.\n\n"
            "  --seat     a seat's level; bot if it is not given\n"
            "  --swap     the levels change seats after each game\n"
            "  --battles  the level at which a campaign's battles are fought; greedy if not given\n"
            "  --seed     makes the games repeatable\n"
            "  --time     adds to the table the processor time that a turn takes\n"
            "  --json     {games, wins, draws, shared, median_turns, median_mails, level_wins,\n"
            "             seed}; shared counts the games that allies won together\n",
    .options = "games= seat=+ swap battles= seed= time json",
    .fewest_words = 1,
    .most_words = 1,
    .run = run,
};
