#include "daemon/commands/request/hint.h"

#include "daemon/game/dice_commitment.h"
#include "rules/core/bot/advice.h"
#include "rules/core/bot/computer.h"

Strings hint_ask(Hint *hint, const Game *game, View view)
{
    if (hint->game != game->row.id || hint->entry != game->row.published ||
        hint->view.seat != view.seat)
        *hint = (Hint){game->row.id, game->row.published, view,
                       commitment_private_seed(game, "hint", view.seat), .wanted = true};
    return hint->orders;
}

void hint_think(Hint *hint, Arena *arena)
{
    View side = {hint->view.position, hint->view.seat};
    Orders orders = computer_orders(arena, &side, LEVEL_BOT, hint->seed);
    hint->orders = advice_texts(
        arena, hint->view.share ? referee_take_share(arena, &hint->view, orders) : orders);
    hint->wanted = false;
}
