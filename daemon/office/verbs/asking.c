/* Commands that change nothing. */
#include "office/news.h"
#include "office/post.h"
#include "office/reports.h"
#include "office/verbs/verbs.h"

enum { MOST_TURNS_TOLD = 30 };

static void answer(Request *request, const char *section, const Json *values)
{
    request->asks = true;
    request_answer(request, section, values);
}

static void answer_with_field(Request *request, const Teller *teller, const char *template,
                              const Json *values)
{
    request->asks = true;
    LIST_PUSH(teller->arena, request->answers, tell(teller, template, values));
    LIST_PUSH(teller->arena, request->pictured, teller->view);
}

void verb_help(Request *request, const Statement *statement)
{
    (void)statement;
    Teller teller = teller_for(request->office, request->game, request->sender);
    answer(request, "help",
           teller.view.position ? referee_brief(teller.arena, &teller.view) : NULL);
}

void verb_rules(Request *request, const Statement *statement)
{
    (void)statement;
    View view = game_view(request->game, request->sender);
    answer(request, "rules", referee_brief(request->office->arena, &view));
}

void verb_status(Request *request, const Statement *statement)
{
    (void)statement;
    LIST_PUSH(request->office->arena, request->pictured, game_view(request->game, request->sender));
    answer(request, "status", report_status(request->game, request->sender));
}

void verb_log(Request *request, const Statement *statement)
{
    (void)statement;
    const Office *office = request->office;
    LogRows items = db_log(office->db, office->arena, request->game->row.id, LOG_TOLD);
    answer(request, "log",
           json_pack(office->arena, "news:j", news_worded(request->game, request->sender, items)));
}

static EntryRow entry_that_played(const Request *request, int64_t from, int turn)
{
    const Game *game = request->game;
    return game_entry(game, db_entry_that_played(request->office->db, game->row.id, from, turn));
}

static void tell_whole_story(Request *request, int played)
{
    Arena *arena = request->office->arena;
    int first = played > MOST_TURNS_TOLD ? played - MOST_TURNS_TOLD + 1 : 1;
    Json *values = json_pack(arena, "cut:b", first > 1), *turns = json_list(arena, values, "turns");
    for (int turn = first; turn <= played; turn++) {
        EntryRow entry =
            entry_that_played(request, game_entry_for(request->game, request->sender), turn);
        if (entry.number)
            json_push(turns, report_of_turn(request->game, request->sender, &entry));
    }
    answer(request, "history", values);
}

void verb_history(Request *request, const Statement *statement)
{
    const Game *game = request->game;
    int played = game_view(game, request->sender).position->turn - 1, turn = 0;
    Strings words = verb_words(request, statement, "turn of for");
    if (!words.count) {
        tell_whole_story(request, played);
        return;
    }
    EntryRow entry = {0};
    if (words.count == 1 && str_to_int(words.items[0], &turn) && turn >= 1 && turn <= played)
        entry = entry_that_played(request, game_entry_for(game, request->sender), turn);
    const Position *position = entry.number ? game_position(game, &entry) : NULL;
    if (!position) {
        verb_fault(request, statement, "no_such_turn", "played:i", played);
        return;
    }
    Teller teller = teller_at(game, request->sender, position);
    Json *values = teller_battle(&teller);
    json_push(json_list(teller.arena, values, "turns"),
              report_of_turn(game, request->sender, &entry));
    answer_with_field(request, &teller, "office/answers:past_turn", values);
}

static const Position *umpire_preview(const Game *game)
{
    Arena *arena = game->office->arena;
    Orders *orders = NEW_ARRAY(arena, Orders, game->row.seats.count);
    for (Seat seat = 0; seat < game_seat_count(game); seat++) {
        View view = referee_view(arena, game->position, seat);
        Verdict verdict = verdict_new(arena);
        orders[seat] =
            referee_recall(&view, game_orders(game, game->row.newest, seat).text, &verdict);
    }
    return referee_play(arena, game->position, orders, &made_up_dice);
}

void verb_preview(Request *request, const Statement *statement)
{
    const Game *game = request->game;
    View view = game_view(game, request->sender);
    if (game->row.in_review || referee_is_over(view.position))
        verb_fault(request, statement, "in_review", "");
    else if (view.seat == SEAT_NOBODY)
        verb_fault(request, statement, "umpire_plays", "");
    else if (view.seat >= 0 && !referee_owes_orders(view.position, view.seat))
        verb_fault(request, statement, "out_of_turn", "");
    if (request_is_refused(request))
        return;
    Arena *arena = request->office->arena;
    Teller teller = teller_at(game, request->sender,
                              view.seat == SEAT_UMPIRE
                                  ? umpire_preview(game)
                                  : referee_preview(arena, &view, request->previewed).position);
    Json *values = teller_battle(&teller);
    json_add(arena, values, "previewed:j dice:b",
             json_strings(arena, orders_texts(arena, request->previewed)),
             view.position->rules->rolls != NULL);
    answer_with_field(request, &teller, "office/answers:preview", values);
}
