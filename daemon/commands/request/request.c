#include "daemon/commands/request/request.h"

#include "base/unicode.h"
#include "daemon/campaign/battle_seats.h"
#include "daemon/campaign/battles.h"
#include "daemon/campaign/delegation.h"
#include "daemon/letters/reports.h"
#include "daemon/letters/viewpoint.h"
#include "daemon/play/publish.h"

Request request_new(const Office *office, Game *game, Reader sender, Proof proof)
{
    return (Request){.office = office,
                     .game = game,
                     .sender = sender,
                     .proof = proof,
                     .dated = office->now,
                     .verdict = verdict_new(office->arena)};
}

bool request_is_hosts(const Request *request)
{
    /* A game's key, sent from elsewhere, is answered to all who hold its seat. */
    return reader_is_host(request->office, request->sender) &&
           (!request->game || request->proof > PROOF_ADDRESS);
}

void request_doubt(Request *request, const char *reason)
{
    if (!strings_have(request->doubts, reason))
        LIST_PUSH(request->office->arena, request->doubts, reason);
}

void request_suspect(Request *request, const char *reason)
{
    if (!strings_have(request->suspicions, reason))
        LIST_PUSH(request->office->arena, request->suspicions, reason);
}

const char *signature_words(Arena *arena, const char *line)
{
    enum { LONGEST_LINE = 2000 };
    const char *start = unicode_one_line(arena, line, LONGEST_LINE);
    return str_join(arena, str_words(arena, unicode_fold(arena, start), " *_"), " ");
}

void request_leave_unread(Request *request, Unread unread)
{
    Arena *arena = request->office->arena;
    if (unread.beside_order || !request->signature.count ||
        !strings_have(request->signature, signature_words(arena, unread.text)))
        LIST_PUSH(arena, request->unread, unread);
}

Manners request_manners(const Request *request)
{
    Manners manners = {request->office->arena, {.name = request->sender_name}};
    const Game *game = request->game;
    if (game)
        manners.writer = referee_writer(
            &(View){request->sender.role == ROLE_UMPIRE ? game->position : game->published,
                    game_side(game, request->sender.seat)},
            request->sender_name);
    return manners;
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
    Renderer renderer = renderer_for(request->office, request->game, request->sender);
    LIST_PUSH(arena, request->answers,
              render_text(&renderer, str_printf(arena, "office/answers:%s", section), values));
}

/* The umpire gets no digest of his own edits, so his answer shows what they have made. */
static void show_edited_map(Request *request)
{
    const Game *game = request->game;
    Reader sender = request->sender;
    if (sender.role != ROLE_UMPIRE || !sender.address || request->pictured.count ||
        game->newest.kind != ENTRY_EDIT || game->row.finished)
        return;
    LIST_PUSH(request->office->arena, request->pictured, game_view(game, sender));
    request_answer(request, "edited_map", report_values(game, sender, (Entries){0}));
}

void request_keep(Request *request)
{
    Game *game = request->game;
    if (!game || !request->acts)
        return;
    if (game->row.newest != game->row.published && !game->row.in_review && !game->row.trouble &&
        game->row.hearing != HEARING_DONE) {
        battles_publish(game);
        show_edited_map(request);
    }
    seats_follow_all(game);
    delegation_follow_pause(game);
    game_wake(game);
}

Strings request_understood(const Request *request)
{
    Arena *arena = request->office->arena;
    Strings understood = {0};
    if (request->clears)
        LIST_PUSH(arena, understood, "CLEAR");
    LIST_EACH (Order, order, request->given)
        LIST_PUSH(arena, understood, order_text(arena, order));
    LIST_EACH (const char *, command, request->commands)
        LIST_PUSH(arena, understood, *command);
    return understood;
}

/* Every order and command is shown, since a yes will run them; only a long message is cut. */
Json *request_shown(Arena *arena, Strings understood)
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
    Renderer renderer = renderer_for(request->office, request->game, request->sender);
    Json *values = json_pack(arena, "understood:j answers:j left_out:j filed:b",
                             request_shown(arena, request_understood(request)),
                             json_strings(arena, request->answers),
                             json_strings(arena, request->left_out), request->filed);
    json_add(arena, values, "askers:j", json_strings(arena, request->askers));
    renderer_add_verdict(&renderer, &request->verdict, values);
    bool held = request->doubts.count || request_is_refused(request);
    renderer_add_unread(&renderer, request->unread, held ? "doubtful" : "chat", values);
    if (request->sender.role == ROLE_PLAYER)
        report_add_orders(request->game, request->sender, values);
    return values;
}
