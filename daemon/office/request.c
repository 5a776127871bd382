#include "office/request.h"

#include "office/delegation.h"

#include "office/publish.h"
#include "office/reports.h"
#include "office/seats.h"
#include "office/viewpoint.h"

Request request_new(const Office *office, Game *game, Reader sender, Proof proof)
{
    return (Request){.office = office,
                     .game = game,
                     .sender = sender,
                     .proof = proof,
                     .dated = office->now,
                     .verdict = verdict_new(office->arena)};
}

void request_doubt(Request *request, const char *reason)
{
    if (!request->doubt)
        request->doubt = reason;
}

void request_need(Request *request, Proof proof)
{
    request->acts |= proof > PROOF_ADDRESS;
    if (request->proof < proof)
        request_doubt(request, request->lack ? request->lack : "grave");
}

void request_answer(Request *request, const char *section, const Json *values)
{
    Arena *arena = request->office->arena;
    Teller teller = teller_for(request->office, request->game, request->sender);
    LIST_PUSH(arena, request->answers,
              tell(&teller, str_printf(arena, "office/answers:%s", section), values));
}

void request_keep(Request *request)
{
    Game *game = request->game;
    if (!game || !request->acts)
        return;
    if (game->row.newest != game->row.published && !game->row.in_review && !game->row.trouble)
        publish(game);
    seats_follow_all(game);
    delegation_follow_pause(game);
    game_wake(game);
}

/* Every order and command is shown, since CONFIRM will run them; only a long message is cut. */
static Json *shown_lines(Arena *arena, Strings understood)
{
    enum { HEAD = 40, TAIL = 3 };
    Json *shown = json_array(arena);
    LIST_EACH (const char *, item, understood) {
        Strings lines = str_words(arena, *item, "\n");
        bool orders = str_starts(*item, "ORDERS") || str_starts(*item, "AMEND");
        for (size_t i = 0; i < lines.count; i++)
            if (orders || i <= HEAD || i + TAIL >= lines.count)
                json_push(shown, json_string(arena, !orders && i == HEAD && i + TAIL < lines.count
                                                        ? "..."
                                                        : lines.items[i]));
    }
    return shown;
}

Json *request_values(const Request *request)
{
    Arena *arena = request->office->arena;
    Teller teller = teller_for(request->office, request->game, request->sender);
    Json *values =
        json_pack(arena, "understood:j answers:j left_out:j filed:b",
                  shown_lines(arena, request->understood), json_strings(arena, request->answers),
                  json_strings(arena, request->left_out), request->filed);
    teller_add_reading(&teller, &request->reading, &request->verdict, values);
    if (request->sender.role == ROLE_PLAYER)
        report_add_orders(request->game, request->sender, values);
    return values;
}
