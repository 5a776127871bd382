#include "daemon/campaign/argument_rating.h"

#include "daemon/game/clock.h"
#include "daemon/letters/post.h"

static Reader umpire_of(const Game *game)
{
    return (Reader){ROLE_UMPIRE, SEAT_NOBODY, game->row.umpire};
}

static Json *arguments_to_rate(const Game *game)
{
    return rulings_values(game, game_viewer(game, umpire_of(game)));
}

static bool any_unrated(const Game *game)
{
    JSON_EACH (argument, arguments_to_rate(game))
        if (!json_get_bool(argument, "ruled"))
            return true;
    return false;
}

/* A list of {seat, words}, for each ASK UMPIRE on file. */
static Json *questions_of(const Game *game)
{
    Arena *arena = game->office->arena;
    const OrderForm *form = game->position->rules->grammar->remark;
    Json *questions = json_array(arena);
    GAME_SEAT_EACH (seat, game)
        LIST_EACH (Order, order, form ? game_recall_orders(game, seat) : (Orders){0})
            if (order->form == form)
                json_push(questions, json_pack(arena, "seat:s words:s", game_seat(game, seat)->name,
                                               order_word(order, WORD_TEXT)->text));
    return questions;
}

/* A list of {seat, orders}, without the arguments and questions. An umpire who plays gets none.
 */
static Json *orders_given(const Game *game, Seat viewer)
{
    Arena *arena = game->office->arena;
    Json *all = json_array(arena);
    GAME_SEAT_EACH (seat, game) {
        if (viewer != SEAT_UMPIRE)
            continue;
        Strings texts = {0};
        LIST_EACH (Order, order, game_recall_orders(game, seat))
            if (!order_word(order, WORD_TEXT))
                LIST_PUSH(arena, texts, order_text(arena, order));
        json_push(all, json_pack(arena, "seat:s given:s", game_seat(game, seat)->name,
                                 str_join(arena, texts, "; ")));
    }
    return all;
}

/* A list of {holder, places}, from a brief's areas. Those of a large map are left to AREAS. */
static Json *holdings_among(Arena *arena, const Json *areas)
{
    enum { MOST_LISTED = 80 };
    Json *holdings = json_array(arena);
    JSON_EACH (area, json_count(areas) <= MOST_LISTED ? areas : NULL) {
        const char *holder = json_get_string(area, "holder");
        Json *holding = json_find(holdings, "holder", holder);
        holding = holding ? holding : json_push(holdings, json_pack(arena, "holder:s", holder));
        json_push(json_list(arena, holding, "places"), json_copy(arena, area));
    }
    return holdings;
}

/* PROCESS plays a paused game, and nothing would end a hearing there. */
bool hearing_is_due(const Game *game)
{
    return game->row.umpire && game->options.rating && game->row.hearing < HEARING_OPEN &&
           game->row.clock.stopped != STOPPED_BY_UMPIRE &&
           (any_unrated(game) || json_first(questions_of(game)));
}

bool hearing_open(Game *game)
{
    Arena *arena = game->office->arena;
    if (!hearing_is_due(game))
        return false;
    game->row.hearing = HEARING_OPEN;
    clock_open(game);
    View view = game_view(game, umpire_of(game));
    Json *values = referee_brief(arena, &view);
    json_add(arena, values, "arguments:j questions:j", arguments_to_rate(game), questions_of(game));
    json_add(arena, values, "all_orders:j holdings:j", orders_given(game, view.seat),
             holdings_among(arena, json_get(values, "areas")));
    if (!post_mail(game->office, game,
                   &(Post){umpire_of(game), "office/campaign:hearing", values, PURPOSE_NOTICE}))
        game->row.hearing = HEARING_DONE;
    return true;
}

void hearing_rate(Game *game, const Argument *argument, Rating rating, const char *because)
{
    rulings_amend(game, argument,
                  json_pack(game->office->arena, "rating:s because:s", rating_name(rating),
                            because ? because : ""));
    if (game->row.hearing == HEARING_OPEN && !any_unrated(game))
        game->row.hearing = HEARING_DONE;
}

void hearing_compete(Game *game, Arguments rivals)
{
    Arena *arena = game->office->arena;
    Strings named = {0};
    LIST_EACH (Argument, rival, rivals)
        LIST_PUSH(arena, named, argument_key(arena, game->position, rival));
    LIST_EACH (Argument, argument, rulings_arguments(game)) {
        const char *own = argument_key(arena, game->position, argument);
        bool among = strings_have(named, own);
        Strings had = json_get_strings(arena, ruling_on(game, argument), "rivals");
        Strings from = among ? named : had, now = {0};
        LIST_EACH (const char *, seat, from)
            if (among ? !str_eq(*seat, own) : !strings_have(named, *seat))
                LIST_PUSH(arena, now, *seat);
        if (among || now.count != had.count)
            rulings_amend(game, argument, json_pack(arena, "rivals:j", json_strings(arena, now)));
    }
}
