/* The umpire's hand on the clock. */
#include "daemon/campaign/argument_rating.h"
#include "daemon/campaign/debate.h"
#include "daemon/campaign/delegation.h"
#include "daemon/commands/verbs/verbs.h"
#include "daemon/game/clock.h"
#include "daemon/letters/news.h"
#include "daemon/letters/viewpoint.h"
#include "daemon/play/review.h"
#include "db/mail/mail_in.h"

static void done(Request *request, const char *key, Json *values)
{
    news_add(request->game, key, values);
    request_answer(request, key, values);
}

void verb_process(Request *request, const Statement *statement)
{
    Game *game = request->game;
    if (game->row.in_review || referee_is_over(game->position)) {
        verb_fault(request, statement, "in_review", "");
        return;
    }
    verb_mind_the_stage(request);
    game->row.process = true;
    if (game->row.hearing)
        game->row.hearing = game->row.hearing == HEARING_DEBATE ? HEARING_DEBATED : HEARING_DONE;
    game->row.trouble = NULL;
    done(request, clock_stage(game) == STAGE_BATTLES ? "battles_processed" : "processed",
         verb_news(request, statement, "at_turn:i to_be_rated:b to_be_debated:b",
                   game->position->turn, hearing_is_due(game) || debate_is_due(game),
                   debate_is_due(game)));
}

void verb_pause(Request *request, const Statement *statement)
{
    if (request->game->row.clock.stopped == STOPPED_BY_UMPIRE) {
        verb_fault(request, statement, "already_paused", "");
        return;
    }
    clock_stop(request->game, STOPPED_BY_UMPIRE, 0);
    done(request, "paused", verb_news(request, statement, ""));
}

/* It also tries again a game, and its mail, that were set aside. */
void verb_resume(Request *request, const Statement *statement)
{
    Game *game = request->game;
    bool retried = db_retry_mail(request->office->db, game->row.id) || game->row.trouble;
    if (!game->row.clock.stopped && !retried) {
        verb_fault(request, statement, "not_paused", "");
        return;
    }
    game->row.trouble = NULL;
    if (game->row.clock.stopped)
        clock_restart(game);
    delegation_renew(game);
    done(request, "resumed", verb_news(request, statement, "time:l", game->row.clock.due_at));
}

/* "+2d" or a date moves this turn's deadline. Anything else is the game's new schedule. */
static bool move_deadline(Request *request, const char *text, Failure *failure)
{
    const Office *office = request->office;
    Game *game = request->game;
    int64_t time = 0, due_at = game->row.clock.due_at;
    if (*text == '+') {
        if (!duration_parse(office->arena, text + 1, &time) || !time)
            return FAIL(failure, FAILURE_DATA, "write an extension as +2d or +12h");
        clock_set(game, (due_at > office->now ? due_at : office->now) + time);
        return true;
    }
    Failure as_schedule = {.arena = office->arena};
    if (game_set_option(game, "deadline", text, &as_schedule)) {
        if (clock_stage(game) == STAGE_ORDERS)
            clock_open(game);
        return true;
    }
    if (!date_parse(text, zone_for(office, game, request->sender), office->now, &time, failure)) {
        failure->message = str_printf(office->arena, "%s, and as a schedule, %s", failure->message,
                                      as_schedule.message);
        return false;
    }
    if (time <= office->now)
        return FAIL(failure, FAILURE_DATA, "that time has passed; PROCESS plays the turn now");
    clock_set(game, time);
    return true;
}

void verb_deadline(Request *request, const Statement *statement)
{
    Failure failure = {.arena = request->office->arena};
    const char *text = str_join(failure.arena, verb_words(request, statement, "to is in"), " ");
    if (move_deadline(request, text, &failure))
        done(request, "deadline",
             verb_news(request, statement, "time:l", request->game->row.clock.due_at));
    else
        verb_refuse(request, statement, &failure);
}

static const char *clock_option(const Game *game)
{
    static const char *const names[] = {
        [STAGE_ORDERS] = "deadline", [STAGE_HEARING] = "rating", [STAGE_BATTLES] = "allowance"};
    return game->row.hearing == HEARING_DEBATE ? "debate" : names[clock_stage(game)];
}

static void set_option(Request *request, const Statement *statement, const char *name,
                       const char *value)
{
    Game *game = request->game;
    Failure failure = {.arena = request->office->arena};
    if (!game_set_option(game, name, value, &failure)) {
        verb_refuse(request, statement, &failure);
        return;
    }
    if (game->row.in_review && !game->options.review)
        review_release(game);
    else if (str_among(name, clock_option(game)) ||
             (str_among(name, "zone") && game->options.weekly.days))
        clock_open(game);
    else if (str_among(name, "reminder") && game->row.clock.due_at > request->office->now)
        clock_set(game, game->row.clock.due_at);
    name = str_lower(failure.arena, name);
    done(request, "option",
         verb_news(request, statement, "name:s value:s", name,
                   json_get_string(game_json(game, game->row.options), name)));
}

void verb_option(Request *request, const Statement *statement)
{
    Arena *arena = request->office->arena;
    Strings words = verb_words(request, statement, "to =");
    if (words.count) {
        set_option(request, statement, words.items[0],
                   str_join(arena, (Strings){words.items + 1, words.count - 1, 0}, " "));
        return;
    }
    Json *values = json_object(arena);
    JSON_EACH (option,
               options_with_defaults(arena, game_json(request->game, request->game->row.options)))
        if ((request->game->position->rules->war ||
             !str_among(option->string, "rating debate battles allowance")) &&
            (!request->game->link.campaign || !str_among(option->string, "rated private")))
            json_push(json_list(arena, values, "options"),
                      json_pack(arena, "name:s value:s", option->string, option->valuestring));
    request_answer(request, "options", values);
}

void verb_review(Request *request, const Statement *statement)
{
    set_option(request, statement, "review", statement->argument);
}

void verb_approve(Request *request, const Statement *statement)
{
    if (request->game->row.hearing) {
        verb_mind_the_stage(request);
        request->game->row.hearing = HEARING_DONE;
        request->ruled = true;
        return;
    }
    if (!request->game->row.in_review) {
        verb_fault(request, statement, "nothing_held", "");
        return;
    }
    review_release(request->game);
    if (statement->because)
        news_add_of_entry(request->game, "approved", verb_news(request, statement, ""));
    request_answer(request, "approved", NULL);
}
