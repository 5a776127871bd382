/* A plan is the orders settled so far, and what instinct adds to them. The search tries each option
 * as the next order, plays the whole plan out, and settles on the option that gains most. When none
 * gains, it settles on instinct's next order. */
#include "rules/core/computer.h"

#include "rules/core/chance.h"
#include "rules/core/phrasebook.h"
#include "rules/core/random_player.h"
#include "rules/core/referee.h"
#include "rules/core/war.h"

enum {
    PAIR = 2, /* guesses come in pairs whose dice mirror each other, so that luck cancels */
    MOST_GUESSES = 8 * PAIR,
    STILL_EVERY = 4, /* of the bot's pairs, one in this many has the enemy stand still */
    DOUBT = 10,      /* of an option's mean gain, what the bot puts down to luck */
    VICTORY = 6 * UNIT_WORTH,
};

/* One way that all which the seat cannot know might be. */
typedef struct {
    const Position *position;
    Orders *orders; /* by seat */
    uint64_t luck;
} Guess;

typedef struct {
    int of[MOST_GUESSES];
} Scores;

/* What came of an option when it was last tried. */
typedef struct {
    bool tried;
    int plan; /* that it was tried against */
    int gain;
    Scores scores;
} Trial;

typedef struct {
    Arena *arena;
    const View *view;
    const Tactics *tactics;
    Level level;
    uint64_t chance;
    Phrasebook *book;
    Guess guesses[MOST_GUESSES];
    int guess_count;
    int effort; /* positions left to play out */
    Orders settled;
    int plan; /* counts the times that the plan has changed */
    Scores scores;
    LIST(Trial) trials; /* by a phrase's index */
} Search;

const char *level_name(Level level)
{
    static const char *const names[LEVELS] = {"random", "greedy", "bot"};
    return names[level];
}

bool level_read(const char *name, Level *level)
{
    for (*level = LEVEL_RANDOM; *level < LEVELS; (*level)++)
        if (str_eq_any_case(name, level_name(*level)))
            return true;
    return false;
}

static void make_guesses(Search *search)
{
    Arena *arena = search->arena;
    const Position *known = search->view->position;
    bool bot = search->level == LEVEL_BOT;
    search->guess_count = !known->rules->rolls ? 1 : bot ? MOST_GUESSES : PAIR;
    Phrasebook **books = NEW_ARRAY(arena, Phrasebook *, known->seats.count);
    for (int i = 0; i < search->guess_count; i++) {
        Guess *guess = &search->guesses[i];
        guess->position = referee_imagine(arena, search->view, chance_next(&search->chance));
        guess->luck = i % PAIR ? guess[-1].luck ^ 1 : chance_next(&search->chance);
        bool still = !bot || (i / PAIR + 1) % STILL_EVERY == 0;
        guess->orders = NEW_ARRAY(arena, Orders, known->seats.count);
        for (Seat seat = 0; !still && seat < (Seat)known->seats.count; seat++) {
            if (seat == search->view->seat || !referee_owes_orders(known, seat))
                continue;
            View theirs = referee_view(arena, guess->position, seat);
            books[seat] = books[seat] ? books[seat] : phrasebook_new(arena, theirs);
            guess->orders[seat] =
                phrasebook_join(books[seat], arena, (Orders){0},
                                search->tactics->instinct(arena, &theirs, (Orders){0}));
        }
    }
}

static int play_out(Search *search, Orders plan, const Guess *guess)
{
    Arena *scratch = arena_new();
    Seat seat = search->view->seat;
    guess->orders[seat] = plan;
    const Position *after = referee_rehearse(scratch, guess->position, guess->orders, guess->luck);
    int score = search->tactics->score(after, seat);
    if (after->winner >= 0)
        score += after->winner == seat ? VICTORY : -VICTORY;
    else if (!referee_is_over(after) && search->level == LEVEL_BOT && search->tactics->threats)
        score += search->tactics->threats(scratch, after, seat);
    arena_free(scratch);
    search->effort--;
    return score;
}

static Orders with_instinct(const Search *search, Arena *scratch, Orders given)
{
    return phrasebook_join(search->book, scratch, given,
                           search->tactics->instinct(scratch, search->view, given));
}

static Trial *trial_of(Search *search, const Phrase *option)
{
    while (search->trials.count <= option->index)
        LIST_PUSH(search->arena, search->trials, (Trial){0});
    return &search->trials.items[option->index];
}

/* Each guess has the same dice for every option, so what differs is the option's doing. One that
 * falls behind the plan is dropped at once, which leaves the effort for those that might be good.
 */
static void try_option(Search *search, const Phrase *option)
{
    Arena *scratch = arena_new();
    const char *text = option->text;
    Orders given = phrasebook_join(search->book, scratch, search->settled, (Strings){&text, 1, 1});
    Orders plan = with_instinct(search, scratch, given);
    Trial trial = {.tried = true, .plan = search->plan};
    for (int i = 0; i < search->guess_count && (i % PAIR || !i || trial.gain > 0); i++) {
        trial.scores.of[i] = play_out(search, plan, &search->guesses[i]);
        trial.gain += trial.scores.of[i] - search->scores.of[i];
    }
    if (search->guess_count == MOST_GUESSES)
        trial.gain -= DOUBT * MOST_GUESSES;
    *trial_of(search, option) = trial;
    arena_free(scratch);
}

/* Shuffled, which breaks ties and decides what is left untried when the effort runs out. */
static Phrases next_options(Search *search, Arena *scratch)
{
    const Tactics *tactics = search->tactics;
    Strings texts = tactics->options ? tactics->options(scratch, search->view, search->settled)
                                     : referee_choices(scratch, search->view, search->settled);
    Phrases read = phrasebook_read(search->book, scratch, texts), options = {0};
    LIST_EACH (const Phrase *, option, read) {
        if (!(*option)->order.form)
            continue;
        LIST_PUSH(scratch, options, *option);
        size_t place = chance_below(&search->chance, options.count);
        options.items[options.count - 1] = options.items[place];
        options.items[place] = *option;
    }
    return options;
}

/* NULL if none gains. */
static const Phrase *best_option(Search *search, Phrases options)
{
    /* Without dice one position settles an option, so all can be tried against each new plan. */
    bool afresh = search->guess_count == 1;
    int reserve = search->tactics->effort / 4;
    LIST_EACH (const Phrase *, option, options) {
        const Trial *trial = trial_of(search, *option);
        if (search->effort > reserve && (!trial->tried || (afresh && trial->plan != search->plan)))
            try_option(search, *option);
    }
    for (;;) {
        const Phrase *best = NULL;
        int most = 0;
        LIST_EACH (const Phrase *, option, options) {
            int gain = trial_of(search, *option)->gain;
            best = gain > most ? *option : best;
            most = gain > most ? gain : most;
        }
        if (!best || trial_of(search, best)->plan == search->plan)
            return best;
        if (search->effort <= 0)
            return NULL;
        try_option(search, best);
    }
}

/* False when there is nothing more to order. */
static bool settle_one(Search *search, Arena *scratch)
{
    const Phrase *best = best_option(search, next_options(search, scratch));
    if (best) {
        search->scores = trial_of(search, best)->scores;
        *trial_of(search, best) = (Trial){.tried = true, .plan = search->plan++};
        LIST_PUSH(search->arena, search->settled, best->order);
        return true;
    }
    Orders plan = with_instinct(search, scratch, search->settled);
    if (plan.count == search->settled.count)
        return false;
    LIST_PUSH(search->arena, search->settled, plan.items[search->settled.count]);
    return true;
}

static Strings search_orders(Search *search)
{
    make_guesses(search);
    Orders plan = with_instinct(search, search->arena, (Orders){0});
    for (int i = 0; i < search->guess_count; i++)
        search->scores.of[i] = play_out(search, plan, &search->guesses[i]);
    for (bool more = true; more && search->settled.count < MOST_ORDER_LINES;) {
        Arena *scratch = arena_new();
        more = settle_one(search, scratch);
        arena_free(scratch);
    }
    return orders_texts(search->arena, search->settled);
}

Orders computer_orders(Arena *arena, const View *view, Level level, const char *seed)
{
    const Tactics *tactics = view->position->rules->tactics;
    if (level != LEVEL_RANDOM && view->position->rules->war)
        return war_counsel(arena, view, level, seed);
    if (level == LEVEL_RANDOM || !tactics || !referee_owes_orders(view->position, view->seat))
        return random_orders(arena, view, seed);
    Arena *own = arena_new();
    Search search = {own,
                     view,
                     tactics,
                     level,
                     chance_mix(0, seed),
                     phrasebook_new(own, *view),
                     .effort = tactics->effort};
    const char *text = str_join(arena, search_orders(&search), "\n");
    arena_free(own);
    Verdict verdict = verdict_new(arena);
    Orders orders = referee_recall(view, text, &verdict);
    return orders_end_turn(orders)
               ? orders
               : orders_join(arena, orders, referee_read(view, "PASS", &verdict).orders);
}
