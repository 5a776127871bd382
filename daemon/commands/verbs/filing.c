/* Putting a seat's orders on file, holding them and releasing them. */
#include "daemon/commands/verbs/verbs.h"
#include "daemon/game/clock.h"
#include "daemon/game/dice_commitment.h"
#include "daemon/game/partners.h"
#include "daemon/letters/news.h"
#include "daemon/letters/post.h"
#include "db/mail/people.h"
#include "rules/core/orders/replacing.h"
#include "rules/core/plain/plain.h"
#include "rules/core/referee/suggestions.h"

#include <string.h>

/* Heads the good orders of a mail that also had words that Herald could not read. Those may have
 * taken some of them back, so they are never put with a later mail's. */
#define IN_DOUBT "# in doubt\n"

typedef struct {
    Request *request;
    Arena *arena;
    View view;
    Orders on_file;
} Filing;

static bool is_legal(const Filing *filing, Orders orders)
{
    Verdict verdict = verdict_new(filing->arena);
    return referee_check(&filing->view, orders, &verdict);
}

static Orders surviving(const Filing *filing, Orders earlier, Orders later, Replacing replacing)
{
    return orders_surviving(filing->arena, filing->view.position->rules->grammar, earlier, later,
                            replacing);
}

/* The earlier first, unless only the other way round is legal: a new order may clear the way for
 * an old one. */
static Orders in_working_order(const Filing *filing, Orders earlier, Orders later)
{
    Orders usual = orders_join(filing->arena, earlier, later);
    Orders other = orders_join(filing->arena, later, earlier);
    return earlier.count && !is_legal(filing, usual) && is_legal(filing, other) ? other : usual;
}

static Orders with_file(const Filing *filing, Orders orders)
{
    return in_working_order(filing, surviving(filing, filing->on_file, orders, REPLACE_BY_TOPIC),
                            orders);
}

/* A player who was refused may send only the lines that were wrong, or a whole new set. Herald
 * cannot know which, so it puts the two together where it can, and asks. */
static Orders with_unfiled(const Filing *filing, Orders unfiled, Orders orders)
{
    Request *request = filing->request;
    Orders other_units = surviving(filing, unfiled, orders, REPLACE_BY_TOPIC);
    bool stands_alone = is_legal(filing, with_file(filing, orders));
    if (stands_alone && !other_units.count)
        return orders;
    const Orders left_out[] = {surviving(filing, unfiled, orders, REPLACE_BY_VERB), other_units};
    for (size_t i = stands_alone; i < COUNT_OF(left_out); i++) {
        Orders both = in_working_order(filing, left_out[i], orders);
        if (left_out[i].count && is_legal(filing, with_file(filing, both))) {
            request->left_out = orders_texts(filing->arena, left_out[i]);
            request_doubt(request, "left_out");
            return both;
        }
    }
    if (stands_alone) {
        request->left_out = orders_texts(filing->arena, other_units);
        request_doubt(request, "left_out_clash");
    }
    return orders;
}

/* One that repeats an order of the earlier mail, or is only PASS, is a whole new set. */
static void mention_unfiled(const Filing *filing, Orders unfiled, Orders orders)
{
    Strings earlier = orders_texts(filing->arena, unfiled);
    LIST_EACH (Order, order, orders)
        if (order->form->id == ORDER_PASS ||
            strings_have(earlier, order_text(filing->arena, order)))
            return;
    filing->request->left_out =
        orders_texts(filing->arena, surviving(filing, unfiled, orders, REPLACE_BY_TOPIC));
    if (filing->request->left_out.count)
        request_doubt(filing->request, "left_out_in_doubt");
}

static const char *lines_of(Arena *arena, Orders orders)
{
    return str_join(arena, orders_texts(arena, orders), "\n");
}

/* Its good orders, and those of earlier refused mails that it did not replace. */
static const char *unfiled_after(const Filing *filing, Orders unfiled, Orders orders,
                                 const Verdict *verdict)
{
    Orders good = {0};
    LIST_EACH (Order, order, orders) {
        bool faulty = order->form->id == ORDER_PASS;
        JSON_EACH (fault, verdict->faults)
            faulty |= str_eq(json_get_string(fault, "order"), order_text(filing->arena, order));
        if (!faulty)
            LIST_PUSH(filing->arena, good, *order);
    }
    return lines_of(
        filing->arena,
        orders_join(filing->arena, surviving(filing, unfiled, orders, REPLACE_BY_VERB), good));
}

static void add_unread(Request *request, const Reading *reading)
{
    LIST_EACH (Unread, unread, reading->unread)
        request_leave_unread(request, *unread);
    LIST_EACH (Order, order, reading->orders)
        if (order->line > request->last_line_read)
            request->last_line_read = order->line;
}

static void add_verdict(Request *request, const Reading *reading, const Verdict *verdict)
{
    JSON_EACH (fault, verdict->faults)
        json_push(request->verdict.faults, json_copy(request->office->arena, fault));
    if (reading->orders.count)
        request->verdict.notes = verdict->notes;
}

static Reading read_plainly(Request *request, const View *view, Author author, const char *text,
                            Verdict *verdict)
{
    author.name = request->sender_name;
    author.choice = request->guessing ? request->choice : 0;
    Reading reading = plain_read(view, author, text, verdict);
    request->guessed |= reading.was_chosen;
    return reading;
}

/* For a request that is guessing, puts each suggestion in the place of its fault. */
static void guess(Request *request, const View *view, Orders on_file, Reading *reading,
                  Verdict *verdict)
{
    if (!request->guessing)
        return;
    reading->orders = suggestions_vet(view, on_file, reading->orders, verdict);
    request->guessed |= suggestions_accept(verdict) > 0;
}

static void store(Request *request, Seat seat, OrdersRow row, Orders orders)
{
    Game *game = request->game;
    row.text = lines_of(request->office->arena, orders);
    row.complete = orders_end_turn(orders);
    row.dated = request->dated;
    row.filed_at = request->office->now;
    row.unfiled = row.dropped = "";
    row.receipt = NULL;
    row.salt = game_new_secret(request->office->arena);
    game_save_orders(game, game->row.newest, seat, &row);
    db_drop_drafts_of(request->office->db, game->row.id, seat);
}

static bool is_open(Request *request, const Statement *statement)
{
    const Game *game = request->game;
    bool open = request->sender.role == ROLE_UMPIRE
                    ? !game->row.in_review
                    : game->row.newest == game->row.published && !game->row.hearing;
    if (!open)
        verb_fault(request, statement, "in_review", "");
    return open;
}

static void file_own(const Filing *filing, OrdersRow row, const Reading *reading, Orders all)
{
    Request *request = filing->request;
    request_need(request, PROOF_CURRENT_KEY);
    if (request->proof < PROOF_CONFIRMED && request->dated < row.dated)
        request_doubt(request, "dated");
    if (reading->clear) {
        request->clears = true;
        request->given = (Orders){0};
        row.held = false;
    }
    request->given = in_working_order(
        filing, surviving(filing, request->given, reading->orders, REPLACE_BY_TOPIC),
        reading->orders);
    store(request, request->sender.seat, row, all);
    request->filed = true;
    SeatRow *seat = game_seat(request->game, request->sender.seat);
    if (orders_end_turn(all)) {
        seat->misses = 0;
        seat->offered = false;
    }
}

/* What the next mail is to be compared with, if this one is not taken. Once the two have been shown
 * together, the same mail again is meant as it stands. */
static void note_unfiled(const Filing *filing, Orders unfiled, Orders orders, bool in_doubt,
                         const Verdict *verdict)
{
    Request *request = filing->request;
    if (request->proof < PROOF_CURRENT_KEY)
        return;
    unfiled = orders_join(filing->arena, unfiled, request->given);
    const char *lines =
        request->left_out.count ? "" : unfiled_after(filing, unfiled, orders, verdict);
    request->unfiled = str_printf(filing->arena, "%s%s", in_doubt && *lines ? IN_DOUBT : "", lines);
}

static bool plays_the_computer(const Request *request)
{
    GAME_SEAT_EACH (seat, request->game)
        if (seat != request->sender.seat && game_seat_is_human(request->game, seat))
            return false;
    return true;
}

/* Against the computer a warning would come only with its answer, so one of an order that can do
 * no good becomes a question. A program is not asked. */
static void ask_if_futile(Request *request, const Verdict *verdict)
{
    Arena *arena = request->office->arena;
    Strings futile = {0}, good = {0};
    JSON_EACH (note, verdict->notes)
        if (json_get_bool(note, "futile"))
            LIST_PUSH(arena, futile, json_get(note, "order") ? json_get_string(note, "order") : "");
    if (!futile.count || request->proof != PROOF_CURRENT_KEY || request->guessing ||
        !plays_the_computer(request) ||
        db_person(request->office->db, arena, request->sender.address).format == FORMAT_JSON)
        return;
    Due due = clock_next(request->game);
    if (due.kind != DUE_PLAY || due.at != WAKE_AT_ONCE)
        return;
    request_doubt(request, "futile");
    LIST_EACH (const char *, line, str_words(arena, request->unfiled, "\n"))
        if (!strings_have(futile, *line))
            LIST_PUSH(arena, good, *line);
    request->unfiled = str_join(arena, good, "\n");
}

static void ask_if_warned(Request *request, const Verdict *verdict, Orders given)
{
    Strings texts = orders_texts(request->office->arena, given);
    JSON_EACH (note, request->proof < PROOF_CONFIRMED ? verdict->notes : NULL)
        if (json_get_bool(note, "asks") && strings_have(texts, json_get_string(note, "order")))
            request_doubt(request, "warned");
}

static void offer_previewed(Request *request, const Reading *reading)
{
    Arena *arena = request->office->arena;
    if (reading->clear && reading->orders.count)
        LIST_PUSH(arena, request->offer, "CLEAR");
    LIST_EACH (Order, order, reading->orders)
        LIST_PUSH(arena, request->offer, order_text(arena, order));
}

void filing_take(Request *request, const char *text)
{
    Arena *arena = request->office->arena;
    const Game *game = request->game;
    Filing filing = {request, arena, game_view(game, request->sender), {0}};
    if (game->row.newest == game->row.published)
        filing.view.beside = partners_orders(game, request->sender.seat);
    Verdict verdict = verdict_new(arena), unheard = verdict_new(arena);
    OrdersRow row = game_orders(game, game->row.published, request->sender.seat);
    Reading reading =
        read_plainly(request, &filing.view, (Author){.on_file = row.text, .earlier = row.unfiled},
                     text, &verdict);
    add_unread(request, &reading);
    Orders unfiled =
        referee_read_after(&filing.view, row.text, reading.clear ? "" : row.unfiled, &unheard)
            .orders;
    filing.on_file = referee_recall(&filing.view, reading.clear ? "" : row.text, &unheard);
    bool in_doubt = request->unread.count || (unfiled.count && str_starts(row.unfiled, IN_DOUBT));
    guess(request, &filing.view, filing.on_file, &reading, &verdict);
    if (game->row.hearing == HEARING_DEBATE && reading.orders.count == 1 &&
        reading.orders.items[0].form->id == ORDER_PASS && !request->previewing) {
        request_need(request, PROOF_CURRENT_KEY);
        request->debated = true;
        LIST_PUSH(arena, request->commands, "PASS");
        reading.orders.count = 0;
    }
    LIST_EACH (Order, order, reading.orders)
        if (order->form == game->position->rules->grammar->remark && !game->row.umpire)
            verdict_fault(&verdict, order, "no_umpire", "");
    bool given = reading.orders.count || reading.clear;
    if ((!given && !request->previewing) || !is_open(request, NULL)) {
        suggestions_vet(&filing.view, filing.on_file, reading.orders, &verdict);
        add_verdict(request, &reading, &verdict);
        if (in_doubt && (unfiled.count || request->given.count))
            note_unfiled(&filing, unfiled, (Orders){0}, true, &verdict);
        return;
    }
    if (unfiled.count && request->proof == PROOF_CURRENT_KEY && !request->previewing &&
        !json_first(verdict.faults)) {
        if (in_doubt)
            mention_unfiled(&filing, unfiled, reading.orders);
        else
            reading.orders = with_unfiled(&filing, unfiled, reading.orders);
    }
    Orders all = with_file(&filing, reading.orders);
    referee_check(&filing.view, all, &verdict);
    suggestions_vet(&filing.view, filing.on_file, reading.orders, &verdict);
    add_verdict(request, &reading, &verdict);
    if (request->previewing) {
        request->previewed = all;
        offer_previewed(request, &reading);
        return;
    }
    note_unfiled(&filing, unfiled, reading.orders, in_doubt, &verdict);
    if (json_first(verdict.faults))
        return;
    file_own(&filing, row, &reading, all);
    ask_if_warned(request, &verdict, reading.orders);
    ask_if_futile(request, &verdict);
}

static void set_held(Request *request, const Statement *statement, bool held)
{
    const Game *game = request->game;
    Seat seat = request->sender.seat;
    if (!is_open(request, statement))
        return;
    OrdersRow row = game_orders(game, game->row.published, seat);
    if (!game_seat_owes(game, game->published, seat))
        verb_fault(request, statement, "out_of_turn", "");
    else if (!held && !row.complete && !request_is_refused(request))
        verb_fault(request, statement, "nothing_to_release", "");
    row.held = held;
    row.filed_at = request->office->now;
    game_save_orders(game, game->row.published, seat, &row);
    request->filed = true;
}

/* It leaves time to read any warning. */
void verb_wait(Request *request, const Statement *statement)
{
    set_held(request, statement, true);
    Strings doubts = {0};
    LIST_EACH (const char *, doubt, request->doubts)
        if (!str_eq(*doubt, "futile"))
            LIST_PUSH(request->office->arena, doubts, *doubt);
    request->doubts = doubts;
}

void verb_ready(Request *request, const Statement *statement)
{
    set_held(request, statement, false);
}

Orders filing_read_for(Request *request, const Statement *statement, const View *view,
                       const char *first_line)
{
    Arena *arena = request->office->arena;
    Text text = {.arena = arena};
    for (int line = 1; line < statement->place.line; line++)
        text_add_char(&text, '\n');
    text_printf(&text, "%s\n%s", first_line, str_join(arena, statement->body, "\n"));
    Verdict verdict = verdict_new(arena);
    Reading reading = read_plainly(request, view, (Author){0}, text_string(&text), &verdict);
    add_unread(request, &reading);
    guess(request, view, (Orders){0}, &reading, &verdict);
    bool legal = referee_check(view, reading.orders, &verdict);
    suggestions_vet(view, (Orders){0}, reading.orders, &verdict);
    add_verdict(request, &reading, &verdict);
    if (legal && !reading.orders.count)
        verb_fault(request, statement, "no_orders_given", "");
    Orders orders = legal ? orders_join(arena, reading.orders, (Orders){0}) : (Orders){0};
    Statement read = *statement;
    read.argument = str_without_end(
        arena, str_slice(arena, read.argument, strlen(read.argument) - strlen(first_line)), " :,;");
    read.body = orders_texts(arena, orders);
    verb_restate(request, &read);
    return orders;
}

/* They replace all that the seat has on file, so that the answer need show none of that. */
void verb_orders_for(Request *request, const Statement *statement)
{
    Arena *arena = request->office->arena;
    Game *game = request->game;
    const char *rest = statement->argument;
    const char *name = verb_next_word(arena, &rest, "for");
    Seat seat = verb_seat_or_share(request, statement, name);
    if (seat == SEAT_NOBODY || !is_open(request, statement))
        return;
    View view = game_seat_view(game, game->position, seat);
    view.beside = partners_orders(game, seat);
    Orders orders = filing_read_for(request, statement, &view, rest);
    if (!orders.count)
        return;
    store(request, seat, (OrdersRow){0}, orders);
    Json *values = verb_news(request, statement, "seat:s", game_seat(game, seat)->name);
    news_add(game, "orders_for", values);
    json_add(arena, values, "lines:j", json_strings(arena, orders_texts(arena, orders)));
    post_to_all(game, game_players_of(game, seat), "office/notices:orders_for", values);
    request_answer(request, "orders_for", values);
}
