/* HINT: the orders that the computer would give in the sender's place. */
#include "base/digest.h"
#include "office/verbs/verbs.h"
#include "rules/core/computer.h"

void verb_hint(Request *request, const Statement *statement)
{
    const Game *game = request->game;
    View view = game_view(game, request->sender);
    if (!game->options.hints)
        verb_fault(request, statement, "no_hints", "");
    else if (game->row.in_review || referee_is_over(view.position))
        verb_fault(request, statement, "in_review", "");
    else if (!referee_owes_orders(view.position, view.seat))
        verb_fault(request, statement, "hint_out_of_turn", "");
    if (request_is_refused(request))
        return;
    /* A secret seed, or the enemy could work out what was suggested. */
    Arena *arena = request->office->arena;
    Digest seed = digest_keyed(str_bytes(game->newest.secret_seed),
                               str_bytes(str_printf(arena, "hint %d", view.seat)));
    Orders orders = computer_orders(arena, &view, LEVEL_BOT, digest_hex(arena, seed));
    request->asks = true;
    request_answer(request, "hint",
                   json_pack(arena, "hinted:j", json_strings(arena, orders_texts(arena, orders))));
}
