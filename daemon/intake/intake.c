#include "daemon/intake/intake.h"

#include "base/unicode.h"
#include "daemon/commands/dispatch.h"
#include "daemon/commands/verbs/fog.h"
#include "daemon/intake/answer/answer.h"
#include "daemon/intake/answer/questions.h"
#include "daemon/intake/answer/signatures.h"
#include "daemon/intake/bounces.h"
#include "daemon/intake/keeping.h"
#include "daemon/intake/newcomers.h"
#include "daemon/intake/own_words.h"
#include "daemon/intake/sender/answered.h"
#include "daemon/intake/sender/lost_days.h"
#include "daemon/intake/submission.h"
#include "daemon/intake/which_game.h"
#include "db/mail/mail_in.h"
#include "db/mail/mail_out.h"
#include "rules/core/plain/plain.h"

typedef struct {
    const Office *office;
    const Mail *mail;
    Sender sender;
    Request request;
    MailOutRow answered;
    OwnWords own;
    Reply reply; /* to the question behind the mail's key */
    int choice;  /* among those that it gave, from 1; or 0 */
    const MailInRow *stored;
    Hint *hint;
    Enclosures enclosures;
} Intake;

static bool begin_request(const Intake *intake, Request *request)
{
    const Office *office = intake->office;
    const Sender *sender = &intake->sender;
    Game *game = sender->game ? game_load(office, sender->game) : NULL;
    *request = request_new(office, game, sender->answer_to.items[0], sender->proof);
    request->lack = sender->lack;
    request->asked = question_in(office, &sender->draft);
    request->hint = intake->hint;
    request->enclosures = intake->enclosures;
    request->sender_name = intake->mail->headers.from_name;
    if (game && game->position->rules->war && intake->answered.game == game->row.id)
        request->answers_entry = intake->answered.entry;
    int64_t date = intake->mail->headers.date;
    request->dated =
        date && date < intake->stored->received_at ? date : intake->stored->received_at;
    request->mail = intake->stored->id;
    return !failed(office->failure);
}

static Script script_for(const Intake *intake, Request *request)
{
    return script_of_mail(request,
                          (Typing){intake->own.text, intake->mail->may_be_wrapped,
                                   question_is_his(intake->office, &intake->sender),
                                   question_in(intake->office, &intake->sender.draft).choices.count,
                                   .is_mail = true});
}

/* Has it orders or rulings of its own? Then an "OK" only leads in to those. */
static bool starts_afresh(Request *probe, const Script *script)
{
    LIST_EACH (Statement, statement, script->statements)
        if (statement->verb->who == FOR_UMPIRE)
            return true;
    if (probe->sender.role != ROLE_PLAYER)
        return false;
    View view = game_view(probe->game, probe->sender);
    Reading reading = plain_read(&view, (Author){.choice = 1}, script->rest, &probe->verdict);
    return reading.orders.count || reading.clear || request_is_refused(probe);
}

/* With the lines that were found outside it. */
static const char *own_text(const Intake *intake)
{
    Text text = {.arena = intake->office->arena};
    text_add(&text, intake->own.text);
    LIST_EACH (Unread, unread, intake->own.unread)
        text_printf(&text, "\n%s", unread->text);
    return text_string(&text);
}

/* It stays REPLY_OK where it may or may not add his orders to those that he was offered. To a
 * reminder it may be no more than thanks, which must not do what is hard to undo. */
static Reply meaning_of_ok(const Intake *intake, Request *probe, const Script *script)
{
    Question question = question_in(intake->office, &intake->sender.draft);
    if (starts_afresh(probe, script))
        return question.is_offer ? REPLY_OK : REPLY_NONE;
    return question.is_grave && intake->answered.purpose == PURPOSE_CALL ? REPLY_NONE : REPLY_YES;
}

/* A no holds whatever becomes of the rest of the mail, and so does what a yes teaches. */
static void hear_reply(Intake *intake)
{
    const Sender *sender = &intake->sender;
    Request probe = intake->request;
    probe.verdict = verdict_new(intake->office->arena);
    if (!question_is_his(intake->office, sender))
        return;
    Script script = script_for(intake, &probe);
    intake->reply = script.reply == REPLY_NO          ? REPLY_NO
                    : script_find(&script, "CONFIRM") ? REPLY_YES
                    : script.reply == REPLY_OK        ? meaning_of_ok(intake, &probe, &script)
                                                      : script.reply;
    size_t choices = question_in(intake->office, &sender->draft).choices.count;
    intake->choice = (size_t)script.choice <= choices ? script.choice : 0;
    if (choices && intake->reply != REPLY_NO)
        intake->reply = intake->choice ? REPLY_YES : REPLY_NONE;
    if (intake->reply == REPLY_NO)
        question_decline(&intake->request, sender);
    else if (intake->reply == REPLY_YES)
        signature_confirm(intake->office, sender->from, sender->key.token, own_text(intake));
}

static void run_draft(const Intake *intake, Request *request)
{
    Question question = question_in(intake->office, &intake->sender.draft);
    int64_t entry = intake->sender.key.entry;
    bool stale = entry && entry != game_entry_for(request->game, request->sender);
    Proof proof = request->proof;
    if (stale)
        request_doubt(request, "moved_on");
    /* One that waited for its game has not yet been shown as Herald reads it. */
    if (request->confirms && !stale && question.shown)
        request->proof = PROOF_CONFIRMED;
    const char *text = intake->choice ? question.choices.items[intake->choice - 1] : question.text;
    Script script = script_of(request, text ? text : "");
    script.is_draft = true;
    int last_line = request->last_line_read;
    script_run(request, &script);
    request->last_line_read = last_line;
    request->proof = proof;
}

static bool has_more(const Request *request, const Script *script)
{
    Request probe = *request;
    probe.verdict = verdict_new(request->office->arena);
    return script->statements.count || starts_afresh(&probe, script);
}

static void explain_idle_yes(const Intake *intake, Request *request)
{
    const Sender *sender = &intake->sender;
    if (sender->draft.text && sender->proof == PROOF_ADDRESS && sender->lack)
        request_doubt(request, sender->lack);
    else if (!request->game || !question_open(request->game, request->sender))
        request_answer(request, "nothing_to_confirm", NULL);
}

/* "Yes, and JOIN roses york" says how he takes up the offer. */
static bool answers_for_itself(const Request *request, const Script *script)
{
    LIST_EACH (Statement, statement, script->statements)
        if (request->asked.contest && statement->verb->run == verb_enter)
            return true;
    return false;
}

static void take_up_draft(const Intake *intake, Request *request, const Script *script)
{
    const Sender *sender = &intake->sender;
    const DraftRow *draft = &sender->draft;
    request->confirms = intake->reply == REPLY_YES || intake->reply == REPLY_OK;
    if (intake->reply == REPLY_OK)
        request_doubt(request, "ok_and_more");
    bool chosen = script_find(script, "GAME") && draft->kind == DRAFT_MAIL && !sender->key.game &&
                  intake->reply != REPLY_NO && question_is_his(intake->office, sender);
    if (intake->reply == REPLY_NO) {
        request_answer(
            request,
            request->asked.is_invitation || draft->kind == DRAFT_CHALLENGE ? "declined" : "dropped",
            json_pack(request->office->arena, "of_challenge:b", draft->kind == DRAFT_CHALLENGE));
    } else if (!request->confirms && !chosen) {
        if (script_find(script, "CONFIRM") ||
            (script->reply == REPLY_YES && !has_more(request, script)))
            explain_idle_yes(intake, request);
    } else {
        db_drop_draft(intake->office->db, sender->key.token);
        if (answers_for_itself(request, script))
            return;
        if (draft->kind == DRAFT_MAIL)
            run_draft(intake, request);
        else if (draft->kind == DRAFT_CHALLENGE)
            challenge_accept(request, draft);
        else
            seating_confirm_address(request, sender->key.seat, draft);
    }
}

/* A mail that only asks is answered whatever else it says. One that does nothing, and may have
 * been meant to, is told how orders are written. */
static void raise_doubts(const Intake *intake, Request *request)
{
    LIST_EACH (Unread, unread, request->unread) {
        if (request->acts || (unread->of_game && !request->answers.count))
            request_doubt(request, "doubtful");
        if (!unread->line && !unread->below_name)
            request_suspect(request, "in_quote");
    }
    LIST_EACH (const char *, doubt, intake->own.doubts)
        if (!request->confirms || !str_eq(*doubt, "unsure"))
            request_suspect(request, *doubt);
    if (intake->mail->relayed && !request->confirms)
        request_suspect(request, "relayed");
    if (request->sender.role == ROLE_UMPIRE && lost_days_hold(intake->office, request->mail))
        request_suspect(request, "before_restore");
    LIST_EACH (const char *, doubt, request->suspicions)
        if (request->acts)
            request_doubt(request, *doubt);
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

static void check_game_named(Request *request, const Statement *named)
{
    const Game *game = request->game;
    Strings words = verb_words(request, named, "as seat");
    if (!words.count || !str_eq_any_case(words.items[0], game->row.name))
        verb_fault(request, named, "other_game", "");
    else if (words.count > 2 ||
             (words.count == 2 && game_seat_named(game, words.items[1]) == SEAT_NOBODY))
        verb_fault(request, named, "write_as", "form:s", "GAME name, or GAME name seat");
}

/* His signature; and beside a yes, what he was asked about, unless that sounds like a condition. */
static Strings lines_of_no_account(const Intake *intake, const Request *request)
{
    const Office *office = intake->office;
    Strings known = signature_known(office, intake->sender.from);
    Strings asked = question_in(office, &intake->sender.draft).unread;
    Manners manners = request_manners(request);
    LIST_EACH (const char *, line, asked)
        if (intake->reply == REPLY_YES && !unread_line(&manners, *line, 0).hedged)
            LIST_PUSH(office->arena, known, signature_words(office->arena, *line));
    return known;
}

static void carry_out(const Intake *intake, Request *request)
{
    if (intake->mail->obstacle != MAIL_READABLE) {
        refuse_obstacle(request, intake->mail->obstacle);
        return;
    }
    request->signature = lines_of_no_account(intake, request);
    Script script = script_for(intake, request);
    const Statement *named = script_find(&script, "GAME");
    if (named && request->game)
        check_game_named(request, named);
    take_up_draft(intake, request, &script);
    LIST_EACH (Unread, unread, intake->own.unread)
        request_leave_unread(request, *unread);
    script_run(request, &script);
    maps_follow(request);
    raise_doubts(intake, request);
    request->asks |= intake->reply == REPLY_NO && !request->acts;
}

static bool may_have_slipped(const Intake *intake)
{
    const Request *request = &intake->request;
    JSON_EACH (fault, request->verdict.faults)
        if (json_get(fault, "suggestion") ||
            str_among(json_get_string(fault, "key"), "ruling_form write_as which_reading"))
            return true;
    LIST_EACH (Unread, unread, request->unread)
        if (unread->of_game && request->sender.role == ROLE_UMPIRE && !request_is_refused(request))
            return true;
    return false;
}

static bool is_slip(const Json *fault)
{
    return json_get(fault, "suggestion") || json_get(fault, "readings");
}

/* Once a slip is mended the mail works, so its other faults only followed from that. */
static void keep_only_slips(Json *faults)
{
    bool any = false;
    JSON_EACH (fault, faults)
        any |= is_slip(fault);
    for (Json *fault = any ? json_first(faults) : NULL, *next; fault; fault = next) {
        next = fault->next;
        if (!is_slip(fault))
            json_remove(faults, fault);
    }
}

/* The mail as it would go with its slips mended, if it would then work; or NULL. */
static const Request *guess_at(const Intake *intake, int choice)
{
    const Office *office = intake->office;
    Request *guess = NEW(office->arena, Request);
    if (!sender_is_registered(&intake->sender) || !may_have_slipped(intake) ||
        !begin_request(intake, guess))
        return NULL;
    guess->guessing = true;
    guess->choice = choice;
    db_begin(office->db);
    carry_out(intake, guess);
    db_rollback(office->db);
    guess->game = intake->request.game;
    return guess->guessed && guess->acts && !request_is_refused(guess) ? guess : NULL;
}

/* None unless every reading would work, so that each keeps its number. */
static Guesses guesses_at(const Intake *intake)
{
    Json *faults = intake->request.verdict.faults;
    int readings = (int)json_count(json_get(json_find(faults, "key", "which_reading"), "readings"));
    Guesses guesses = {0};
    for (int choice = 1; choice == 1 || choice <= readings; choice++) {
        const Request *guess = guess_at(intake, choice);
        if (!guess)
            return (Guesses){0};
        LIST_PUSH(intake->office->arena, guesses, guess);
    }
    keep_only_slips(faults);
    return guesses;
}

/* Nothing is kept of it but its good orders, for the next mail to be compared with. */
static void keep_unfiled(const Request *request)
{
    const Game *game = request->game;
    if (!game || !request->unfiled)
        return;
    OrdersRow row = game_orders(game, game->row.published, request->sender.seat);
    row.unfiled = request->unfiled;
    game_save_orders(game, game->row.published, request->sender.seat, &row);
}

static void undo(Intake *intake)
{
    const Office *office = intake->office;
    Request *request = &intake->request;
    db_rollback(office->db);
    request->sender = intake->sender.answer_to.items[0];
    request->filed = request->stops = request->leaves = false;
    request->game = request->game ? game_load(office, request->game->row.id) : NULL;
}

/* A new address is answered itself, and until it has the seat it is shown nothing of the game. */
static void answer_new_address(Intake *intake, bool taken)
{
    Request *request = &intake->request;
    if (!request->confirms || intake->sender.draft.kind != DRAFT_ADDRESS)
        return;
    if (!taken) {
        request->game = NULL;
        request->sender = (Reader){ROLE_MEMBER, SEAT_NOBODY, intake->sender.from};
    }
    intake->sender.answer_to = (Readers){&request->sender, 1, 0};
}

/* A list's or a forwarder's marks are on absence notes too, and those may say "Away until Monday".
 */
static bool is_from_a_person(const Intake *intake)
{
    Request probe = intake->request;
    probe.verdict = verdict_new(intake->office->arena);
    Script script = script_for(intake, &probe);
    LIST_EACH (Statement, statement, script.statements)
        if (statement->verb->run != verb_away && statement->verb->run != verb_stop &&
            statement_is_for(&probe, statement))
            return true;
    probe.verdict = verdict_new(intake->office->arena);
    return (script.reply && question_is_his(intake->office, &intake->sender)) ||
           starts_afresh(&probe, &script);
}

static const char *pass_over_robot(const Intake *intake)
{
    Arena *arena = intake->office->arena;
    if (intake->sender.proof == PROOF_ADDRESS)
        return str_printf(arena, "from a robot (%s)", intake->mail->sign);
    return str_printf(arena, OUTCOME_KEYED_ROBOT "%s (%s)", intake->sender.from,
                      intake->mail->sign);
}

/* NULL after a failure, or if the mail must wait for its game. */
static const char *take_from_person(Intake *intake, volatile GameId *game)
{
    const Office *office = intake->office;
    Sender *sender = &intake->sender;
    Request *request = &intake->request;
    const char *unplaced =
        sender->parts.count ? which_game(office, sender, intake->mail->typed) : NULL;
    *game = sender->game;
    if (db_game_is_awake(office->db, sender->game))
        return NULL;
    intake->answered =
        mail_answered(office, &intake->mail->headers, sender->answer_to.items[0].address);
    if (!begin_request(intake, request))
        return NULL;
    if (unplaced)
        return answer_ask_which(request, sender, intake->mail, unplaced);
    if (request->game && request->game->row.moved_to)
        return answer_moved(request, sender, intake->mail);
    intake->own = own_words_of(request, intake->mail, &intake->answered);
    if (intake->mail->relayed && !is_from_a_person(intake))
        return pass_over_robot(intake);
    hear_reply(intake);
    db_begin(office->db);
    carry_out(intake, request);
    bool taken = !request_is_refused(request) && !request->doubts.count;
    Guesses guesses = {0};
    if (failed(office->failure)) {
        db_rollback(office->db);
    } else if (taken) {
        request_keep(request);
        db_commit(office->db);
    } else {
        undo(intake);
        guesses = guesses_at(intake);
        fog_log_attempts(request);
    }
    if (failed(office->failure))
        return NULL;
    if (!request->filed)
        keep_unfiled(request);
    answer_new_address(intake, taken);
    return answer_mail(request, sender, intake->mail, guesses);
}

/* A key from the lost days may be of a game or a seat that the backup does not have. */
static const char *pass_over_stranger(Intake *intake)
{
    const Office *office = intake->office;
    Arena *arena = office->arena;
    const MailHeaders *headers = &intake->mail->headers;
    if (newcomer_asks(office, intake->sender.from, intake->mail))
        return str_printf(arena, "from a stranger, %s, who asks to join", intake->sender.from);
    if (intake->sender.key_was_lost)
        lost_days_tell_stranger(office, intake->sender.from);
    return str_printf(arena, "from a stranger, %s: %s", unicode_one_line(arena, headers->from, 80),
                      unicode_one_line(arena, headers->subject, 80));
}

static const char *take(const Office *office, const MailInRow *stored, Hint *hint,
                        volatile GameId *game, Keeping *keeping)
{
    const Config *config = office->config;
    Mail mail =
        mail_read(office->arena, stored->raw, (MailIdentity){config->address, config->name});
    if (stored->oversized)
        mail.obstacle = MAIL_TOO_LARGE;
    *keeping = KEEP_A_WHILE;
    if (mail.kind == MAIL_BOUNCE)
        return bounces_take(office, &mail);
    Intake intake = {office, &mail, sender_of(office, &mail, stored->raw), .stored = stored,
                     .hint = hint};
    bool robot =
        mail.kind != MAIL_HUMAN && (!mail.relayed || intake.sender.proof < PROOF_CURRENT_KEY);
    *keeping = !intake.sender.answer_to.count ? KEEP_A_LINE : robot ? KEEP_A_WHILE : KEEP_FOR_GOOD;
    if (!robot && intake.sender.answer_to.count)
        intake.enclosures = submission_take(office, &intake.sender, &mail, stored->raw);
    return robot                           ? pass_over_robot(&intake)
           : intake.sender.answer_to.count ? take_from_person(&intake, game)
                                           : pass_over_stranger(&intake);
}

bool intake_mail(const Office *office, int64_t id, volatile GameId *game)
{
    Hint hint = {0};
    Keeping keeping;
    bool thought = false;
    db_begin(office->db);
    MailInRow stored = db_mail(office->db, office->arena, id);
    const char *outcome = take(office, &stored, &hint, game, &keeping);
    while (hint.wanted && !failed(office->failure)) {
        db_rollback(office->db);
        hint_think(&hint, office->arena);
        thought = true;
        db_begin(office->db);
        outcome = take(office, &stored, &hint, game, &keeping);
    }
    if (!outcome || failed(office->failure)) {
        db_rollback(office->db);
        return thought;
    }
    db_finish_mail(office->db, id, *game, outcome);
    keeping_apply(office, &stored, keeping);
    db_commit(office->db);
    return thought;
}
