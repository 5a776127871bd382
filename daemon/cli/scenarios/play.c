#include "daemon/cli/commands.h"
#include "daemon/cli/scenarios/sparring.h"
#include "daemon/letters/render.h"
#include "rules/core/bot/advice.h"
#include "rules/core/orders/free_text.h"
#include "rules/core/orders/manners/choice.h"
#include "rules/core/orders/replacing.h"
#include "rules/core/plain/plain.h"
#include "rules/core/referee/additions/rule_book.h"
#include "rules/core/referee/suggestions.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const Call *call;
    const Position *position;
    Seat seat; /* the player's */
    Level level;
    const char *seed;
    Orders orders;     /* typed so far this turn */
    const char *asked; /* the last line, if a number or a yes would settle it; else NULL */
} Sitting;

static Renderer renderer_of(const Sitting *sitting)
{
    const Call *call = sitting->call;
    return renderer_new(call->arena, call->home,
                        referee_view(call->arena, sitting->position, sitting->seat), call->failure);
}

static void say(const Renderer *renderer, const char *template, const Json *values)
{
    const char *text = render_filled(renderer, template, values);
    if (!str_is_blank(text))
        printf("%s\n", text);
}

static void report(const Sitting *sitting, const char *template)
{
    Renderer renderer = renderer_of(sitting);
    Json *values = renderer_battle(&renderer);
    json_set(renderer.arena, values, "book",
             rule_book_values(renderer.arena, renderer.view.position));
    say(&renderer, template, values);
}

static void say_orders(const Sitting *sitting, const char *template, Strings orders)
{
    Arena *arena = sitting->call->arena;
    Renderer renderer = renderer_of(sitting);
    say(&renderer, template, json_pack(arena, "orders:j", json_strings(arena, orders)));
}

static int choice_of(Arena *arena, const char *line)
{
    Manners manners = {arena};
    int choice = choice_in(&manners, line);
    return choice ? choice : manners_take(&manners, line) && manners.reply;
}

/* As with a mail, a line is taken whole or not at all, and replaces the orders of its units. */
static void take_line(Sitting *sitting, const char *line)
{
    Arena *arena = sitting->call->arena;
    Renderer renderer = renderer_of(sitting);
    Verdict verdict = verdict_new(arena);
    const char *earlier = str_join(arena, orders_texts(arena, sitting->orders), "\n");
    int choice = sitting->asked ? choice_of(arena, line) : 0;
    line = choice ? sitting->asked : line;
    Reading reading =
        plain_read(&renderer.view, (Author){.on_file = earlier, .choice = choice}, line, &verdict);
    sitting->asked = json_find(verdict.faults, "key", "which_reading") ? line : NULL;
    const RuleSet *rules = sitting->position->rules;
    Orders kept = reading.clear
                      ? (Orders){0}
                      : orders_surviving(arena, rules->grammar, sitting->orders, reading.orders,
                                         rules->war ? REPLACE_BY_TOPIC : REPLACE_BY_VERB);
    LIST_EACH (Order, order, kept)
        order->line = 0;
    Orders all = orders_join(arena, kept, reading.orders);
    if (referee_check(&renderer.view, all, &verdict) && !reading.unread.count)
        sitting->orders = all;
    suggestions_vet(&renderer.view, kept, reading.orders, &verdict);
    Json *values = json_object(arena);
    renderer_add_verdict(&renderer, &verdict, values);
    renderer_add_unread(&renderer, reading.unread, "doubtful", values);
    say(&renderer, "office/battle:remarks", values);
    say_orders(sitting, sitting->asked ? "office/play:which" : "office/play:so_far",
               orders_texts(arena, sitting->orders));
}

/* NULL at the end of the input. */
static const char *next_line(Arena *arena)
{
    fputs("> ", stdout);
    fflush(stdout);
    char *buffer = NULL;
    size_t size = 0;
    const char *line = getline(&buffer, &size, stdin) < 0 ? NULL : str_trim(arena, buffer);
    free(buffer);
    return line;
}

/* With the lines that follow, if it opens an order in the player's own words. */
static const char *with_free_text(const Sitting *sitting, const char *line)
{
    Arena *arena = sitting->call->arena;
    const FreeText *free_text = sitting->position->rules->grammar->free_text;
    Strings lines = {0};
    for (; line && *line; line = next_line(arena)) {
        LIST_PUSH(arena, lines, line);
        FreeTextKind kind = free_text_at(free_text, lines, 0).kind;
        if (kind != FREE_TEXT_OPEN && kind != FREE_TEXT_PERHAPS)
            break;
    }
    return str_join(arena, lines, "\n");
}

/* False if the player leaves. */
static bool ask(Sitting *sitting)
{
    Arena *arena = sitting->call->arena;
    say_orders(sitting, "office/play:how", orders_texts(sitting->call->arena, sitting->orders));
    for (;;) {
        const char *line = next_line(arena);
        if (!line || str_among(line, "QUIT EXIT RESIGN") || failed(sitting->call->failure))
            return false;
        if (!*line || line_is_end(arena, line)) {
            if (orders_end_turn(sitting->orders))
                return true;
            say_orders(sitting, "office/play:no_orders",
                       orders_texts(sitting->call->arena, sitting->orders));
        } else if (str_eq_any_case(line, "HINT")) {
            say_orders(sitting, "office/play:hint",
                       advice_texts(arena, sparring_think(arena, sitting->position, sitting->seat,
                                                          LEVEL_BOT, sitting->seed)));
        } else if (str_eq_any_case(line, "RULES")) {
            report(sitting, "office/answers:rules");
        } else if (str_among(line, "HELP STATUS BRIEF MAP REPORT ?")) {
            report(sitting, "office/battle:whole");
            say_orders(sitting, "office/play:how",
                       orders_texts(sitting->call->arena, sitting->orders));
        } else {
            take_line(sitting, with_free_text(sitting, line));
        }
    }
}

static void play_turn(Sitting *sitting)
{
    Arena *arena = sitting->call->arena;
    const Position *position = sitting->position;
    Orders *orders = NEW_ARRAY(arena, Orders, position->seats.count);
    for (Seat seat = 0; seat < (Seat)position->seats.count; seat++)
        orders[seat] = seat == sitting->seat
                           ? sitting->orders
                           : sparring_think(arena, position, seat, sitting->level, sitting->seed);
    sitting->position = sparring_play(arena, position, orders, sitting->level, sitting->seed,
                                      sitting->call->failure);
    sitting->orders = (Orders){0};
}

static void run(const Call *call)
{
    const Position *scenario = sparring_scenario(call);
    if (!scenario)
        return;
    const char *seat = call_value(call, "seat"), *level = call_value(call, "level");
    Sitting sitting = {.call = call,
                       .seat = seat ? call_seat(call, scenario, seat) : 0,
                       .level = level ? sparring_level(call, level) : LEVEL_BOT,
                       .seed = sparring_seed(call)};
    sitting.position = sparring_begin(call->arena, scenario, sitting.seed);
    while (!failed(call->failure)) {
        bool over = referee_is_over(sitting.position);
        bool owes = referee_owes_orders(sitting.position, sitting.seat);
        report(&sitting, over || owes ? "office/battle:whole" : "office/battle:story");
        if (over || (owes && !ask(&sitting)))
            return;
        play_turn(&sitting);
    }
}

const Command play_command = {
    .name = "play",
    .summary = "Play against the computer, here in the terminal",
    .usage = "ID|FILE [--seat SEAT] [--level bot|greedy|random] [--seed TEXT]",
    .help = "Type orders as you would mail them, and an empty line to play the turn. HINT, HELP,\n"
            "RULES, CLEAR and QUIT work too. Nothing is stored, and it needs no home. The\n"
            "computer fights a campaign's battles, for both sides.\n\n"
            "  --seat    yours; the first if it is not given\n"
            "  --level   the computer's; bot if it is not given\n"
            "  --seed    makes the dice and the computer repeatable\n",
    .options = "seat= level= seed=",
    .fewest_words = 1,
    .most_words = 1,
    .run = run,
};
