#include "daemon/intake/answer/questions.h"

#include "daemon/commands/dispatch.h"
#include "daemon/intake/answer/signatures.h"

const char *question_keep(const Request *request, const Sender *sender, const Question *question)
{
    const Office *office = request->office;
    if (sender->draft.text && sender->draft.kind == DRAFT_MAIL && !question->is_offer &&
        question_is_his(office, sender))
        db_drop_draft(office->db, sender->key.token);
    const char *token =
        question_store(office, request->game, request->sender, sender->from, question);
    if (sender_is_registered(sender))
        signature_propose(request, sender->from, token);
    return token;
}

/* The key reached only a registered address, so whoever sent the draft proves by it that he
 * reads that address's mail. */
bool question_is_his(const Office *office, const Sender *sender)
{
    const DraftRow *draft = &sender->draft;
    bool same = *sender->from && str_eq(draft->sender, sender->from);
    return draft->text && office->now - draft->made_at < DRAFT_LIFE &&
           (same || (draft->kind == DRAFT_MAIL && sender->proof > PROOF_ADDRESS));
}

/* What a no does in the club is kept only if it works: the seat may have gone meanwhile. */
static void pass_on_the_no(const Office *office, const DraftRow *draft)
{
    const char *command = question_in(office, draft).otherwise;
    if (draft->kind == DRAFT_CHALLENGE)
        challenge_decline(office, draft);
    if (!command)
        return;
    Request own = request_new(office, NULL, (Reader){ROLE_MEMBER, SEAT_NOBODY, draft->sender},
                              PROOF_CONFIRMED);
    Script script = script_of(&own, command);
    db_begin(office->db);
    script_run(&own, &script);
    (request_is_refused(&own) ? db_rollback : db_commit)(office->db);
}

void question_decline(const Request *request, const Sender *sender)
{
    pass_on_the_no(request->office, &sender->draft);
    const Game *game = request->game;
    Seat seat = request->sender.seat;
    bool offer = question_in(request->office, &sender->draft).is_offer;
    db_drop_draft(request->office->db, sender->key.token);
    if (offer || request->sender.role != ROLE_PLAYER || sender->proof < PROOF_CURRENT_KEY)
        return;
    db_drop_drafts_of(request->office->db, game->row.id, seat);
    OrdersRow row = game_orders(game, game->row.published, seat);
    row.unfiled = "";
    game_save_orders(game, game->row.published, seat, &row);
}
