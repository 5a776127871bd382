#include "office/intake.h"

#include "db/mail_in.h"
#include "db/mail_out.h"
#include "office/answer.h"
#include "office/bounces.h"
#include "office/reply_keys.h"
#include "office/verbs/verbs.h"

enum { DRAFT_LIFE = 30 * DAY, MOST_GAMES_TRIED = 20 };

typedef struct {
    const Office *office;
    const Mail *mail;
    Sender sender;
    Request request;
    DraftRow draft; /* behind the mail's key */
    int64_t received_at;
    Hint *hint;
} Intake;

static int64_t entry_answered(const Intake *intake, const Game *game)
{
    const Office *office = intake->office;
    Strings references = intake->mail->headers.references;
    MailOutRow mail = references.count
                          ? db_mail_by_message_id(office->db, office->arena, references.items[0])
                          : (MailOutRow){0};
    return mail.game == game->row.id ? mail.entry : 0;
}

static bool begin_request(Intake *intake)
{
    const Office *office = intake->office;
    const Sender *sender = &intake->sender;
    Game *game = sender->game ? game_load(office, sender->game) : NULL;
    intake->request = request_new(office, game, sender->answer_to.items[0], sender->proof);
    intake->request.lack = sender->lack;
    intake->request.hint = intake->hint;
    if (game && game->position->rules->war)
        intake->request.answers_entry = entry_answered(intake, game);
    int64_t date = intake->mail->headers.date;
    intake->request.dated = date && date < intake->received_at ? date : intake->received_at;
    return !failed(office->failure);
}

/* The key reached only a registered address, so whoever sent the draft proves by it that he
 * reads that address's mail. */
static bool may_confirm(const Intake *intake)
{
    const DraftRow *draft = &intake->draft;
    bool same = *intake->sender.from && str_eq(draft->sender, intake->sender.from);
    return draft->text && intake->office->now - draft->made_at < DRAFT_LIFE &&
           (same || (draft->kind == DRAFT_MAIL && intake->sender.proof > PROOF_ADDRESS));
}

/* Returns the lines that were doubtful then, which are no news if they come again: a signature. */
static Strings run_draft(Intake *intake, bool confirmed)
{
    Request *request = &intake->request;
    const Office *office = intake->office;
    const Json *kept = json_parse(office->arena, intake->draft.text, office->failure);
    int64_t entry = intake->sender.key.entry;
    bool stale = entry && entry != game_entry_for(request->game, request->sender);
    Proof proof = request->proof;
    if (stale)
        request_doubt(request, "moved_on");
    /* One that waited for its game has not yet been shown as Herald reads it. */
    if (confirmed && !stale && json_get(kept, "shown"))
        request->proof = PROOF_CONFIRMED;
    Script script = script_of(request, kept ? json_get_string(kept, "text") : "");
    script_run(request, &script);
    request->proof = proof;
    return json_get_strings(office->arena, kept, "doubtful");
}

static Strings take_up_draft(Intake *intake, const Script *script)
{
    Request *request = &intake->request;
    const DraftRow *draft = &intake->draft;
    bool confirmed = script_find(script, "CONFIRM");
    bool chosen =
        script_find(script, "GAME") && draft->kind == DRAFT_MAIL && !intake->sender.key.game;
    if (!confirmed && !chosen)
        return (Strings){0};
    if (!may_confirm(intake)) {
        if (confirmed)
            request_answer(request, "nothing_to_confirm", NULL);
        return (Strings){0};
    }
    db_drop_draft(intake->office->db, intake->sender.key.token);
    if (draft->kind == DRAFT_MAIL)
        return run_draft(intake, confirmed);
    if (draft->kind == DRAFT_CHALLENGE) {
        club_accept(request, draft);
    } else {
        seating_confirm_address(request, intake->sender.key.seat, draft);
        intake->sender.answer_to = (Readers){&request->sender, 1, 0};
    }
    return (Strings){0};
}

static void raise_doubts(Intake *intake, const Script *script, Strings known)
{
    Request *request = &intake->request;
    LIST_EACH (const char *, line, request->reading.doubtful)
        if (!strings_have(known, *line) && (request->acts || !request->answers.count))
            request_doubt(request, "doubtful");
    if (intake->mail->unsure && request->acts && !script_find(script, "CONFIRM"))
        request_doubt(request, "unsure");
}

/* Would the text be more than chat in one of the sender's games? */
static bool needs_a_game(const Intake *intake, const char *text)
{
    const Office *office = intake->office;
    Request probe = request_new(office, NULL, intake->request.sender, PROOF_ADDRESS);
    Script script = script_of(&probe, text);
    LIST_EACH (Statement, statement, script.statements)
        if (!(statement->verb->who & (FOR_ANYONE | FOR_MEMBER)))
            return true;
    for (size_t i = 0; i < intake->sender.parts.count && i < MOST_GAMES_TRIED; i++) {
        const Part *part = &intake->sender.parts.items[i];
        Office quiet = office_quiet(office);
        const Game *game = part->reader.role == ROLE_PLAYER ? game_load(&quiet, part->game) : NULL;
        if (!game)
            continue;
        View view = game_view(game, part->reader);
        Reading reading = referee_read(&view, script.rest, &probe.verdict);
        if (reading.orders.count || reading.doubtful.count || reading.clear)
            return true;
    }
    return request_is_refused(&probe);
}

/* Returns the text that waits to be told its game, or NULL if the game is clear or not needed. */
static const char *choose_game(Intake *intake)
{
    Arena *arena = intake->office->arena;
    Request probe =
        request_new(intake->office, NULL, intake->sender.answer_to.items[0], PROOF_ADDRESS);
    Script script = script_of(&probe, intake->mail->typed);
    const Statement *named = script_find(&script, "GAME");
    if (named && sender_choose(&intake->sender, named->words))
        return NULL;
    intake->request = probe;
    if (needs_a_game(intake, intake->mail->typed))
        return intake->mail->typed;
    if (!intake->draft.text || intake->draft.kind != DRAFT_MAIL ||
        (!named && !script_find(&script, "CONFIRM")))
        return NULL;
    const char *text =
        json_get_string(json_parse(arena, intake->draft.text, intake->office->failure), "text");
    return text && needs_a_game(intake, text) ? text : NULL;
}

static void refuse_obstacle(Request *request, MailObstacle obstacle)
{
    if (obstacle == MAIL_TOO_LARGE)
        verb_fault(request, NULL, "mail_too_large", "limit:i", MAIL_MOST_BYTES / 1024 / 1024);
    else if (obstacle == MAIL_TOO_DEEP)
        verb_fault(request, NULL, "mail_too_deep", "limit:i", MAIL_MOST_DEPTH);
    else if (obstacle == MAIL_TOO_MANY_PARTS)
        verb_fault(request, NULL, "mail_too_many_parts", "limit:i", MAIL_MOST_PARTS);
    else
        verb_fault(request, NULL, "mail_without_text", "");
}

static void carry_out(Intake *intake)
{
    Request *request = &intake->request;
    if (intake->mail->obstacle != MAIL_READABLE) {
        refuse_obstacle(request, intake->mail->obstacle);
        return;
    }
    Script script = script_of(request, intake->mail->typed);
    const Statement *named = script_find(&script, "GAME");
    if (named && request->game && !str_eq_any_case(named->words.items[0], request->game->row.name))
        verb_fault(request, named, "other_game", "");
    Strings known = take_up_draft(intake, &script);
    script_run(request, &script);
    raise_doubts(intake, &script, known);
}

/* Nothing is kept of it but its good orders, for the next mail to be compared with. */
static void undo(Intake *intake)
{
    const Office *office = intake->office;
    Request *request = &intake->request;
    db_rollback(office->db);
    request->sender = intake->sender.answer_to.items[0];
    request->filed = request->stops = request->leaves = false;
    request->game = request->game ? game_load(office, request->game->row.id) : NULL;
    if (!request->game || !request->unfiled)
        return;
    OrdersRow row = game_orders(request->game, request->game->row.published, request->sender.seat);
    row.unfiled = request->unfiled;
    game_save_orders(request->game, request->game->row.published, request->sender.seat, &row);
}

static const char *take_from_person(Intake *intake, volatile GameId *game)
{
    const Office *office = intake->office;
    Sender *sender = &intake->sender;
    Request *request = &intake->request;
    if (sender->key.one_time)
        intake->draft = db_draft(office->db, office->arena, sender->key.token);
    const char *unplaced = sender->parts.count ? choose_game(intake) : NULL;
    *game = sender->game;
    if (!begin_request(intake))
        return NULL;
    if (unplaced)
        return answer_ask_which(request, sender, intake->mail, unplaced);
    Readers registered = sender->answer_to;
    db_begin(office->db);
    carry_out(intake);
    if (failed(office->failure)) {
        db_rollback(office->db);
        return NULL;
    }
    if (request_is_refused(request) || request->doubt) {
        sender->answer_to = registered;
        undo(intake);
    } else {
        request_keep(request);
        db_commit(office->db);
    }
    return failed(office->failure) ? NULL : answer_mail(request, sender, intake->mail);
}

static const char *take(const Office *office, const MailInRow *stored, Hint *hint,
                        volatile GameId *game)
{
    Mail mail = mail_read(office->arena, stored->raw, office->config->address);
    if (stored->oversized)
        mail.obstacle = MAIL_TOO_LARGE;
    if (mail.kind == MAIL_BOUNCE)
        return bounces_take(office, &mail);
    if (mail.kind != MAIL_HUMAN)
        return str_printf(office->arena, "from a robot (%s)", mail.sign);
    Intake intake = {office, &mail, sender_of(office, &mail, stored->raw),
                     .received_at = stored->received_at, .hint = hint};
    return intake.sender.answer_to.count ? take_from_person(&intake, game) : "from a stranger";
}

void intake_mail(const Office *office, int64_t id, volatile GameId *game)
{
    Hint hint = {0};
    db_begin(office->db);
    MailInRow stored = db_mail(office->db, office->arena, id);
    const char *outcome = take(office, &stored, &hint, game);
    while (hint.wanted && !failed(office->failure)) {
        db_rollback(office->db);
        hint_think(&hint, office->arena);
        db_begin(office->db);
        outcome = take(office, &stored, &hint, game);
    }
    db_finish_mail(office->db, id, *game, outcome);
    office_settle(office);
}
