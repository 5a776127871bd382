#include "daemon/game/rulings.h"

#include <string.h>

static const char *const ratings[] = {
    [RATING_VERY_STRONG] = "very strong", [RATING_STRONG] = "strong",
    [RATING_AVERAGE] = "average",         [RATING_WEAK] = "weak",
    [RATING_VERY_WEAK] = "very weak",     [RATING_VETOED] = "vetoed",
};

const char *rating_name(Rating rating)
{
    return ratings[rating];
}

Rating rating_named(const char *name)
{
    for (Rating rating = RATING_VERY_STRONG; rating <= RATING_VETOED; rating++)
        if (str_eq_any_case(name, ratings[rating]))
            return rating;
    return RATING_NONE;
}

static const char *side_of(Arena *arena, const char *key)
{
    return key ? str_slice(arena, key, strcspn(key, ":")) : "";
}

static Argument counter_of(Arena *arena, const Position *position, const Json *ruling)
{
    const Json *stored = json_get(ruling, "counter");
    Argument counter = {
        referee_seat(arena, position, side_of(arena, json_get_string(ruling, "seat"))),
        json_get_string(stored, "claim"),
        json_get_strings(arena, stored, "reasons"),
        json_get_string(stored, "effect"),
        rating_named(json_get_string(stored, "rating")),
        ARGUMENT_COUNTER,
        json_get_string(stored, "against")};
    return counter.seat >= 0 && counter.rating && counter.against ? counter : (Argument){0};
}

static const char *words_of(Arena *arena, const Argument *argument)
{
    return str_printf(arena, "%s\n%s\n%s", argument->claim,
                      str_join(arena, argument->reasons, "\n"),
                      argument->effect ? argument->effect : "");
}

static Json *ruling_among(Arena *arena, const Json *rulings, const Position *position,
                          const Argument *argument)
{
    Json *ruling = json_find(rulings, "seat", argument_key(arena, position, argument));
    bool same = str_eq(json_get_string(ruling, "argument"), words_of(arena, argument)) &&
                json_get_bool(ruling, "secret") == (argument->kind == ARGUMENT_SECRET);
    return same ? ruling : NULL;
}

static Arguments arguments_among(Arena *arena, const Json *rulings, const Position *position,
                                 const Orders *orders)
{
    Arguments made = {0}, all = {0};
    for (size_t seat = 0; position->rules->war && seat < position->seats.count; seat++) {
        View view = referee_view(arena, position, (Seat)seat);
        LIST_EACH (Argument, argument, war_arguments(arena, &view, orders[seat]))
            LIST_PUSH(arena, made, *argument);
    }
    for (int secret = 0; secret <= 1; secret++)
        LIST_EACH (Argument, argument, made)
            if ((argument->kind == ARGUMENT_SECRET) == secret)
                LIST_PUSH(arena, all, *argument);
    /* A counter lapses with the ruling of the argument that it answers. */
    JSON_EACH (ruling, rulings) {
        Argument counter = counter_of(arena, position, ruling);
        LIST_EACH (Argument, target, made)
            if (counter.claim && str_eq(counter.against, argument_key(arena, position, target)) &&
                ruling_among(arena, rulings, position, target))
                LIST_PUSH(arena, all, counter);
    }
    return all;
}

Arguments rulings_arguments(const Game *game)
{
    if (!game->position->rules->war)
        return (Arguments){0};
    return arguments_among(game->office->arena, game_json(game, game->row.rulings), game->position,
                           game_orders_on_file(game));
}

Json *ruling_on(const Game *game, const Argument *argument)
{
    return ruling_among(game->office->arena, game_json(game, game->row.rulings), game->position,
                        argument);
}

Json *rulings_that_hold(Arena *arena, const Json *rulings, const Position *position,
                        const Orders *orders)
{
    if (!json_first(rulings))
        return NULL;
    Json *kept = json_array(arena);
    LIST_EACH (Argument, argument, arguments_among(arena, rulings, position, orders)) {
        const Json *ruling = ruling_among(arena, rulings, position, argument);
        if (ruling)
            json_push(kept, json_copy(arena, ruling));
    }
    return kept;
}

static Ruling ruling_read(Arena *arena, const Position *position, const Json *stored)
{
    int64_t project = json_get_number(stored, "project", 0);
    Ruling ruling = {json_get_string(stored, "seat"),
                     rating_named(json_get_string(stored, "rating")),
                     json_get_strings(arena, stored, "rivals"),
                     json_get_string(stored, "effect"),
                     json_get_strings(arena, stored, "if_success"),
                     json_get_strings(arena, stored, "if_failure"),
                     project >= PROJECT_GOES_ON && project <= MOST_SUCCESSES ? (int)project : 0,
                     json_get_string(stored, "victim"),
                     .counter = counter_of(arena, position, stored)};
    JSON_EACH (voice, json_get(stored, "voices"))
        LIST_PUSH(arena, ruling.voices,
                  (Voice){json_get_string(voice, "seat"), json_get_bool(voice, "supports"),
                          json_get_string(voice, "reason")});
    JSON_EACH (vote, json_get(stored, "votes"))
        LIST_PUSH(arena, ruling.votes, rating_named(cJSON_GetStringValue(vote)));
    return ruling;
}

const Position *rulings_apply(Arena *arena, const Json *stored, const Position *position)
{
    Rulings rulings = {0};
    JSON_EACH (ruling, stored)
        LIST_PUSH(arena, rulings, ruling_read(arena, position, ruling));
    return war_rated(arena, position, rulings);
}

/* Will any of what follows be made with no word of its cause? */
static bool has_quiet_edits(const Argument *argument, const Ruling *ruling)
{
    bool secret = argument->kind == ARGUMENT_SECRET,
         any = secret && (argument->effect || ruling->effect);
    LIST_EACH (const char *, edit, ruling->if_success)
        any |= secret || str_find_any_case(*edit, "quietly ");
    LIST_EACH (const char *, edit, ruling->if_failure)
        any |= secret || str_find_any_case(*edit, "quietly ");
    return any;
}

static Json *values_of(const Game *game, const Argument *argument)
{
    Arena *arena = game->office->arena;
    const Json *stored = ruling_on(game, argument);
    Ruling ruling = ruling_read(arena, game->position, stored);
    Json *values = json_pack(
        arena, "seat:s claim:s reasons:j effect:s rating:s ruled:b secret:b saving:b against:s",
        game_seat(game, argument->seat)->name, argument->claim,
        json_strings(arena, argument->reasons), argument->effect,
        rating_name(ruling.rating ? ruling.rating : argument_debated_rating(argument, &ruling)),
        ruling.rating != RATING_NONE, argument->kind == ARGUMENT_SECRET,
        argument->kind == ARGUMENT_SAVING, side_of(arena, argument->against));
    json_add(arena, values, "replaced:b new_effect:s project:i goes_on:b victim:s votes:z",
             ruling.effect != NULL, ruling.effect, ruling.project > 0 ? ruling.project : 0,
             ruling.project == PROJECT_GOES_ON, ruling.victim, ruling.votes.count);
    json_add(arena, values, "if_success:j if_failure:j voices:j", json_get(stored, "if_success"),
             json_get(stored, "if_failure"), json_get(stored, "voices"));
    json_add(arena, values, "quietly:b", has_quiet_edits(argument, &ruling));
    LIST_EACH (const char *, rival, ruling.rivals)
        json_push(json_list(arena, values, "rivals"), json_string(arena, side_of(arena, *rival)));
    return values;
}

Json *rulings_values(const Game *game, Seat viewer)
{
    Arena *arena = game->office->arena;
    Json *list = json_array(arena);
    Arguments all = rulings_arguments(game);
    LIST_EACH (Argument, argument, all)
        if (viewer == SEAT_UMPIRE || argument->kind != ARGUMENT_SECRET)
            json_add(arena, json_push(list, values_of(game, argument)), "number:z",
                     (size_t)(argument - all.items) + 1);
    return list;
}

void rulings_amend(Game *game, const Argument *argument, const Json *changes)
{
    Arena *arena = game->office->arena;
    Json *rulings = rulings_that_hold(arena, game_json(game, game->row.rulings), game->position,
                                      game_orders_on_file(game));
    rulings = rulings ? rulings : json_array(arena);
    Json *ruling = ruling_among(arena, rulings, game->position, argument);
    if (!ruling) {
        const char *key = argument_key(arena, game->position, argument);
        json_remove(rulings, json_find(rulings, "seat", key));
        ruling = json_push(rulings,
                           json_pack(arena, "seat:s argument:s", key, words_of(arena, argument)));
    }
    if (argument->kind == ARGUMENT_SECRET)
        json_add(arena, ruling, "secret:b", true);
    json_merge(arena, ruling, changes);
    JSON_EACH (change, changes)
        if (cJSON_IsNull(change))
            json_remove(ruling, json_get(ruling, change->string));
    game->row.rulings = json_print(arena, rulings);
}

void rulings_add_counter(Game *game, const Argument *counter)
{
    Arena *arena = game->office->arena;
    LIST_EACH (Argument, target, rulings_arguments(game))
        if (str_eq(argument_key(arena, game->position, target), counter->against))
            rulings_amend(game, target, json_object(arena));
    rulings_amend(
        game, counter,
        json_pack(arena, "counter:j",
                  json_pack(arena, "claim:s reasons:j effect:s rating:s against:s", counter->claim,
                            json_strings(arena, counter->reasons), counter->effect,
                            rating_name(counter->rating), counter->against)));
}

void rulings_conceal(Json *rulings, const char *side)
{
    for (Json *ruling = json_first(rulings), *next; ruling; ruling = next) {
        next = ruling->next;
        if (json_get_bool(ruling, "secret") && !str_eq(json_get_string(ruling, "seat"), side))
            json_remove(rulings, ruling);
        for (Json *field = json_first(ruling), *after; field; field = after) {
            after = field->next;
            if (!str_among(field->string, "seat rating because rivals"))
                json_remove(ruling, field);
        }
    }
}

Json *rulings_remarks(Arena *arena, const Json *rulings)
{
    Json *remarks = json_array(arena);
    JSON_EACH (ruling, rulings)
        json_push(remarks,
                  json_pack(arena, "seat:s because:s vetoed:b",
                            side_of(arena, json_get_string(ruling, "seat")),
                            json_get_string(ruling, "because"),
                            rating_named(json_get_string(ruling, "rating")) == RATING_VETOED));
    return remarks;
}

void rulings_strike_vetoed(Arena *arena, const Json *rulings, const char *side, Json *orders)
{
    JSON_EACH (ruling, rulings) {
        const char *words = json_get_string(ruling, "argument");
        if (!words || rating_named(json_get_string(ruling, "rating")) != RATING_VETOED ||
            !str_eq(side_of(arena, json_get_string(ruling, "seat")), side))
            continue;
        const char *claim = str_slice(arena, words, strcspn(words, "\n"));
        for (Json *order = json_first(orders), *next; order; order = next) {
            next = order->next;
            if (cJSON_IsString(order) && str_starts(order->valuestring, "ARGUE ") &&
                strstr(order->valuestring, claim))
                json_remove(orders, order);
        }
    }
}
