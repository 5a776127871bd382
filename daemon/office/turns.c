#include "office/turns.h"

#include "office/clock.h"
#include "os/entropy.h"

static void open_turn(Game *game)
{
    game->row.process = false;
    game->row.fixed_rolls = "";
    clock_open(game);
}

/* What a turn's entry keeps of its dice: all that is needed to roll them again. */
static Dice dice_of(const Game *game, const Json *played)
{
    const Office *office = game->office;
    const Json *stored = json_get(played, "dice");
    const char *seed = json_get_string(stored, "seed"),
               *secret = json_get_string(stored, "secret_seed");
    Dice dice = {.seed = seed ? seed : "",
                 .secret_seed = secret ? secret : "",
                 .mix = json_get_string(stored, "mix")};
    Strings fixed = json_get_strings(office->arena, stored, "fixed");
    LIST_EACH (const char *, rolls, fixed)
        dice_fix(office->arena, &dice, *rolls, office->failure);
    return dice;
}

static Json *played_with(Arena *arena, const char *seed, const char *secret_seed, const char *fixed)
{
    Json *dice = json_pack(arena, "seed:s secret_seed:s fixed:j", seed, secret_seed,
                           json_strings(arena, str_words(arena, fixed, "\n")));
    return json_pack(arena, "dice:j", dice);
}

void turn_begin_game(Game *game, const Position *scenario)
{
    Arena *arena = game->office->arena;
    Json *played = played_with(arena, entropy_token(arena, 26), entropy_token(arena, 26), "");
    Dice dice = dice_of(game, played);
    game_append(game, (EntryRow){.kind = ENTRY_START, .played = json_print(arena, played)},
                referee_begin(arena, scenario, &dice));
    open_turn(game);
}

static void play(Game *game, int64_t parent, const Position *position, const Orders *orders,
                 Json *played)
{
    Arena *arena = game->office->arena;
    Json *given = json_set(arena, played, "orders", json_object(arena));
    for (Seat seat = 0; seat < game_seat_count(game); seat++)
        json_set(arena, given, game_seat(game, seat)->name,
                 json_strings(arena, orders_texts(arena, orders[seat])));
    Dice dice = dice_of(game, played);
    game_append(
        game, (EntryRow){.kind = ENTRY_TURN, .parent = parent, .played = json_print(arena, played)},
        referee_play(arena, position, orders, &dice));
    game->row.in_review = game->options.review;
    open_turn(game);
}

void turn_play(Game *game, const Orders *orders)
{
    const EntryRow *from = &game->newest;
    game->row.undone = 0;
    play(game, from->number, game->position, orders,
         played_with(game->office->arena, from->seed, from->secret_seed, game->row.fixed_rolls));
}

void turn_amend(Game *game, const EntryRow *entry, Seat seat, Orders orders)
{
    Arena *arena = game->office->arena;
    EntryRow parent = game_entry(game, entry->parent);
    const Position *position = game_position(game, &parent);
    Json *played = game_json(game, entry->played);
    if (!position || !played)
        return;
    Orders *all = NEW_ARRAY(arena, Orders, game->row.seats.count);
    for (Seat other = 0; other < game_seat_count(game); other++) {
        View view = referee_view(arena, position, other);
        Verdict verdict = verdict_new(arena);
        Strings lines =
            json_get_strings(arena, json_get(played, "orders"), game_seat(game, other)->name);
        all[other] =
            other == seat ? orders : referee_recall(&view, str_join(arena, lines, "\n"), &verdict);
    }
    json_add(arena, played, "amended:b", true);
    game->row.undone = game->row.newest;
    play(game, parent.number, position, all, played);
}

void turn_edit(Game *game, const Position *position)
{
    EntryRow from = game->newest;
    game_append(game,
                (EntryRow){.kind = ENTRY_EDIT,
                           .parent = from.number,
                           .seed = from.seed,
                           .secret_seed = from.secret_seed},
                position);
    game_carry_orders(game, from.number);
    /* The deadline stands, unless it leaves too little time to think again. */
    ClockRow *clock = &game->row.clock;
    int64_t due_at = clock->due_at;
    if (due_at && !clock->stopped && due_at < game->office->now + DAY) {
        clock_open(game);
        if (clock->due_at < due_at && !referee_is_over(position))
            clock_set(game, due_at);
    }
}

static void go_to(Game *game, const EntryRow *entry, EntryRow made)
{
    const Position *position = game_position(game, entry);
    if (!position)
        return;
    made.kind = ENTRY_RETURN;
    made.parent = entry->number;
    game_append(game, made, position);
    game->row.in_review = false;
    open_turn(game);
}

void turn_go_back(Game *game, const EntryRow *entry)
{
    game->row.undone = game->row.newest;
    go_to(game, entry, (EntryRow){0});
}

void turn_restore(Game *game, const EntryRow *entry)
{
    game->row.undone = 0;
    go_to(game, entry, (EntryRow){.seed = entry->seed, .secret_seed = entry->secret_seed});
    game_carry_orders(game, entry->number);
    game->row.in_review =
        game->options.review && !db_was_published(game->office->db, game->row.id, entry->number);
}
