#include "daemon/commands/dispatch.h"

#include "daemon/commands/statement.h"
#include "daemon/commands/verbs/fog.h"
#include "daemon/game/asked.h"
#include "daemon/game/rulings.h"
#include "db/club/scenarios.h"
#include "db/mail/mail_out.h"

#include <string.h>

enum { MOST_QUESTIONS = 12 };

/* With QUIETLY before it, or before the edit that it holds. */
static bool asks_for_quiet(const Request *request, const Statement *statement)
{
    Strings words = str_words(request->office->arena, statement->argument, " ,:;");
    return statement->quiet ||
           (statement->verb->shape == SHAPE_NESTED &&
            editor_find(words, 0, "quietly") < editor_find(words, 0, "fact brief tell"));
}

static bool is_allowed(Request *request, const Statement *statement)
{
    const Verb *verb = statement->verb;
    Reader sender = request->sender;
    if (!statement_is_for(request, statement))
        verb_fault(
            request, statement, "not_for_you",
            "umpires:b members:b hosts:b no_game:b has_scenario:b also_umpire:b",
            verb->who == FOR_UMPIRE, (verb->who & FOR_MEMBER) != 0, verb->who == FOR_HOST,
            !request->game,
            request->proof < PROOF_RECENT_KEY &&
                db_submission(request->office->db, request->office->arena, sender.address).text,
            request->game && sender.address && str_eq(request->game->row.umpire, sender.address));
    else if (verb->takes == TAKES_NOTHING && verb->run && *statement->argument &&
             !str_eq_any_case(statement->argument, verb->openers))
        verb_fault(request, statement, "takes_nothing", "");
    else if (request->previewing && verb->proof > PROOF_ADDRESS)
        verb_fault(request, statement, "not_with_preview", "");
    else if (!sender.address && verb->who & (FOR_ANYONE | FOR_CLUB) && verb->run != verb_help &&
             !(verb->who & FOR_HOST && request_is_hosts(request)))
        verb_fault(request, statement, "by_mail_only", "");
    else if (statement->quiet && verb->run != verb_edit && verb->run != verb_add &&
             verb->run != verb_load && verb->run != verb_effect && verb->run != verb_if)
        verb_quietly(request, statement);
    else if (asks_for_quiet(request, statement) &&
             game_viewer(request->game, sender) != SEAT_UMPIRE)
        verb_fault(request, statement, "quiet_but_playing", "");
    else if (verb->of_campaign && !request->game->position->rules->war)
        verb_fault(request, statement, "no_campaign", "");
    else if (verb->in_play && request->game->row.finished &&
             request->game->row.newest == request->game->row.published)
        verb_fault(request, statement, "finished", "");
    else
        return true;
    return false;
}

/* Nobody but a player gives orders, so all else that another writes is manners or unread. An
 * umpire's line that begins like a command, and is short, has a number in it or shouts, may be a
 * slip. */
static void leave_unread(Request *request, const char *text)
{
    Arena *arena = request->office->arena;
    Manners manners = request_manners(request);
    Strings lines = str_split(arena, text, '\n');
    for (size_t i = 0; i < lines.count; i++) {
        const char *line = str_trim(arena, lines.items[i]);
        manners.past_orders = request->last_line_read && (int)i >= request->last_line_read;
        if (line_needs_no_reading(&manners, line))
            continue;
        Strings words = str_words(arena, line_without_bullet(line), " :,");
        Unread unread = unread_line(&manners, line, (int)i + 1);
        unread.of_game = request->sender.role == ROLE_UMPIRE && verb_nearest(arena, line) &&
                         (words.count <= 4 || strpbrk(line, "0123456789") ||
                          str_eq(words.items[0], str_upper(arena, words.items[0])));
        request_leave_unread(request, unread);
    }
}

/* Has a turn been played whose reports had not gone when the umpire's mail came? */
static bool has_crossed_a_turn(const Request *request)
{
    const Game *game = request->game;
    if (request->sender.role != ROLE_UMPIRE || request->proof == PROOF_CONFIRMED ||
        (game->newest.kind != ENTRY_TURN && game->newest.kind != ENTRY_RESULT))
        return false;
    MailOutRows unsent =
        db_unsent_for_game(request->office->db, request->office->arena, game->row.id);
    LIST_EACH (MailOutRow, mail, unsent)
        if (mail->purpose == PURPOSE_REPORT && mail->entry == game->row.newest && !mail->attempts)
            return true;
    return request->mail && db_report_crossed(request->office->db,
                                              &(MailOutRow){.game = game->row.id,
                                                            .entry = game->row.newest,
                                                            .recipient = request->sender.address,
                                                            .queued_at = game->newest.made_at},
                                              request->mail);
}

/* For a request that is guessing: "RATE 1 STRNG". */
static void mend_keywords(Request *request, Statement *statement)
{
    Arena *arena = request->office->arena;
    VerbAction *run = statement->verb->run;
    Strings keywords = str_words(arena,
                                 run == verb_rule     ? "VERY STRONG AVERAGE WEAK VETO COMPETE"
                                 : run == verb_result ? "WINNER DRAW LOST"
                                                      : "",
                                 " ");
    LIST_EACH (const char *, word, statement->words) {
        const char *bare = str_without_end(arena, *word, ",;"),
                   *meant = str_nearest(bare, keywords);
        if (!meant || str_eq_any_case(bare, meant) ||
            referee_seat(arena, request->game->position, bare) != SEAT_NOBODY)
            continue;
        *word = str_printf(arena, "%s%s", meant, *word + strlen(bare));
        statement->argument = str_join(arena, statement->words, " ");
        request->guessed = true;
    }
}

/* For a mail that came during the hearing. The seats are noted even if it does not end that, since
 * the mail that Herald guesses was meant may. */
static void mind_questions(Request *request)
{
    const Game *game = request->game;
    if (request->sender.role != ROLE_UMPIRE || request->proof == PROOF_CONFIRMED)
        return;
    GAME_SEAT_EACH (seat, game)
        if (asked_in_vain(game, game->row.newest, seat))
            LIST_PUSH(request->office->arena, request->askers, game_seat(game, seat)->name);
    if (request->askers.count && (game->row.hearing == HEARING_DONE || game->row.process))
        request_doubt(request, "unanswered");
}

void script_run(Request *request, const Script *script)
{
    Arena *arena = request->office->arena;
    bool crossed = has_crossed_a_turn(request);
    bool hearing = request->game && request->game->row.hearing == HEARING_OPEN;
    int questions = 0;
    request->previewing = script_find(script, "PREVIEW");
    if (request->sender.role == ROLE_PLAYER)
        filing_take(request, script->rest);
    else
        leave_unread(request, script->rest);
    for (size_t i = 1; i < script->statements.count; i++)
        script->statements.items[i - 1].next = &script->statements.items[i];
    LIST_EACH (Statement, statement, script->statements) {
        const Verb *verb = statement->verb;
        if (failed(request->office->failure) || !is_allowed(request, statement) || !verb->run)
            continue;
        if (verb->proof == PROOF_ADDRESS && ++questions > MOST_QUESTIONS) {
            verb_fault(request, statement, "too_many_questions", "limit:i", MOST_QUESTIONS);
            return;
        }
        if (request->guessing)
            mend_keywords(request, statement);
        request_need(request, verb->proof);
        if (crossed && verb->of_turn)
            request_doubt(request, "crossed");
        LIST_PUSH(arena, request->commands, statement_text(arena, statement));
        if (request->edits_ahead)
            request->edits_ahead--;
        else
            (fog_covers(request, statement) ? fog_run : verb->run)(request, statement);
    }
    overriding_finish(request);
    if (hearing)
        mind_questions(request);
    if (request->debated)
        debating_finish(request);
    if (request->ruled && !script->is_draft)
        request_answer(
            request, "ruled",
            json_pack(arena, "arguments:j",
                      rulings_values(request->game, game_viewer(request->game, request->sender))));
}
