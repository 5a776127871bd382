#include "daemon/letters/open_question.h"

#include "daemon/letters/reply_keys.h"

Question question_in(const Office *office, const DraftRow *draft)
{
    if (!draft->text || draft->kind != DRAFT_MAIL)
        return (Question){0};
    const Json *kept = json_parse(office->arena, draft->text, office->failure);
    return (Question){json_get_string(kept, "text"),
                      json_get(kept, "shown"),
                      json_get_strings(office->arena, kept, "doubtful"),
                      json_get_string(kept, "reason"),
                      json_get_bool(kept, "offer"),
                      json_get_bool(kept, "grave"),
                      json_get_strings(office->arena, kept, "choices"),
                      json_get_bool(kept, "invitation"),
                      json_get_string(kept, "otherwise"),
                      json_get_number(kept, "contest", 0)};
}

const char *question_store(const Office *office, const Game *game, Reader reader,
                           const char *sender, const Question *question)
{
    Arena *arena = office->arena;
    const Json *kept = json_pack(
        arena,
        "text:s shown:j doubtful:j reason:s offer:b grave:b choices:j invitation:b otherwise:s "
        "contest:l",
        question->text, question->shown, json_strings(arena, question->unread), question->reason,
        question->is_offer, question->is_grave, json_strings(arena, question->choices),
        question->is_invitation, question->otherwise, question->contest);
    return key_for_draft(office, game, reader,
                         &(DraftRow){DRAFT_MAIL, sender, json_print(arena, kept), office->now});
}

const char *question_open(const Game *game, Reader reader)
{
    const Office *office = game->office;
    KeyRow like = {.role = reader.role,
                   .game = game->row.id,
                   .entry = game_entry_for(game, reader),
                   .seat = reader.seat};
    return db_waiting_draft(office->db, office->arena, &like, reader.address,
                            office->now - DRAFT_LIFE);
}

void question_repeat(const Office *office, const char *token, Json *values)
{
    Arena *arena = office->arena;
    DraftRow draft = db_draft(office->db, arena, token);
    Question question = question_in(office, &draft);
    json_add(arena, values, "draft_invites:b", question.is_invitation);
    json_add(arena, values, "draft_choices:b draft_waits:b draft:j draft_unread:j draft_reason:s",
             question.choices.count > 0, true, question.shown, json_strings(arena, question.unread),
             question.reason);
}
