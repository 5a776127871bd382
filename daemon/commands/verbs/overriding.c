/* The umpire's changes to the position. */
#include "daemon/commands/verbs/club/authoring.h"
#include "daemon/game/turns.h"
#include "daemon/letters/news.h"
#include "daemon/letters/viewpoint.h"
#include "rules/core/referee/edit.h"
#include "rules/core/war/war.h"

static const char *reason_of(const Request *request, const EditRefusal *refusal)
{
    Renderer renderer = renderer_for(request->office, request->game, request->sender);
    return render_refusal(&renderer, refusal);
}

static Json *tell_of_edit(Request *request, Json *values)
{
    Arena *arena = request->office->arena;
    Game *game = request->game;
    news_add_of_entry(game, "edited", values);
    json_add(arena, values, "news:s", "edited");
    LogRow item = {
        .at = request->office->now, .entry = game->row.newest, .news = json_print(arena, values)};
    return news_worded(game, request->sender, (LogRows){&item, 1, 0});
}

static bool names_a_secret_track(Arena *arena, const Position *position, const Statement *statement)
{
    if (!position->rules->war)
        return false;
    const Json *books = json_get(referee_save(arena, position), "books");
    LIST_EACH (const char *, word, str_words(arena, statement->argument, " .,:="))
        if (json_get_bool(json_find(books, "name", *word), "secret"))
            return true;
    return false;
}

/* To say that there is a secret fact or track, a briefing or a plan would be to give it half away.
 */
static bool is_quiet(const Request *request, const Statement *statement, const Position *edited)
{
    Arena *arena = request->office->arena;
    const char *verb = statement->verb->words;
    bool private = str_among(verb, "fact brief on when") ||
                   (str_among(verb, "remove") && statement->words.count &&
                    str_among(statement->words.items[0], "fact schedule")) ||
                   names_a_secret_track(arena, request->game->position, statement) ||
                   names_a_secret_track(arena, edited, statement);
    return statement->quiet ||
           (private && game_viewer(request->game, request->sender) == SEAT_UMPIRE);
}

/* What a quiet edit puts on the schedule is quiet too when it is made. */
static const Position *with_quiet_plans(Arena *arena, const Position *before,
                                        const Position *edited, EditRefusal *refusal)
{
    const Json *old = json_get(referee_save(arena, before), "schedule");
    Json *root = referee_save(arena, edited);
    Json *item = cJSON_GetArrayItem(json_get(root, "schedule"), (int)json_count(old));
    if (!item)
        return edited;
    for (; item; item = item->next)
        json_add(arena, item, "quiet:b", true);
    return referee_load(arena, root, &refusal->failure);
}

static void adopt(Request *request, const Statement *statement, const Position *edited,
                  EditRefusal *refusal)
{
    Arena *arena = request->office->arena;
    Game *game = request->game;
    if (edited && statement->quiet)
        edited = with_quiet_plans(arena, game->position, edited, refusal);
    if (edited && game->row.in_review)
        edited = war_remuster(arena, edited, refusal);
    if (!edited) {
        verb_refuse(request, statement, &(Failure){.message = reason_of(request, refusal)});
        return;
    }
    if (json_equal(referee_save(arena, edited), referee_save(arena, game->position))) {
        verb_fault(request, statement, "no_change", "");
        return;
    }
    if (refusal->wiped && request->proof < PROOF_CONFIRMED)
        request_doubt(request, "wipes");
    request->unedited = request->unedited ? request->unedited : game->position;
    bool quiet = is_quiet(request, statement, edited);
    (quiet ? turn_edit_quietly : turn_edit)(game, edited);
    request_answer(
        request, "edited",
        json_pack(arena, "quietly:b news:j", statement->quiet,
                  tell_of_edit(request, verb_news(request, statement, "quiet:b unsigned:b", quiet,
                                                  statement->quiet))));
}

static bool has_orders_on_file(const Game *game)
{
    GAME_SEAT_EACH (seat, game)
        if (game_orders(game, game->row.newest, seat).complete)
            return true;
    return false;
}

void overriding_finish(Request *request)
{
    Arena *arena = request->office->arena;
    Game *game = request->game;
    const Position *engaged =
        request->unedited && game->newest.kind == ENTRY_EDIT && !request_is_refused(request)
            ? war_engage(arena, request->unedited, game->position)
            : NULL;
    request->unedited = NULL;
    if (!engaged)
        return;
    bool fights =
        war_engagements(arena, engaged).count > war_engagements(arena, game->position).count;
    if (fights && request->proof < PROOF_CONFIRMED && has_orders_on_file(game) &&
        game_viewer(game, request->sender) == SEAT_UMPIRE)
        request_doubt(request, "engages");
    turn_edit(game, engaged);
    Json *values = verb_news(request, NULL, "fights:b", fights);
    news_add_of_entry(game, "engaged", values);
    json_set(arena, values, "news",
             tell_of_edit(request, verb_news(request, NULL, "quiet:b", true)));
    request_answer(request, "engaged", values);
}

/* The statement with its slips mended, if the edit then works. Otherwise its verb is NULL. */
static Statement mended(const Request *request, Statement statement, EditVerb edit, Failure failure)
{
    enum { MOST_SLIPS = 3 };
    Arena *arena = failure.arena;
    for (int i = 0; i < MOST_SLIPS && failure.meant; i++) {
        const char *words = str_printf(arena, " %s ", str_join(arena, statement.words, " "));
        statement.argument =
            str_trim(arena, str_replace(arena, words, str_printf(arena, " %s", failure.slip),
                                        str_printf(arena, " %s", failure.meant)));
        statement.words = str_words(arena, statement.argument, " ");
        EditRefusal refusal = {.failure.arena = arena};
        if (edit_apply(arena, request->game->position, edit, statement.words, &refusal))
            return statement;
        failure = refusal.failure;
    }
    return (Statement){0};
}

/* False if it is none, or is one that does more than change the position. */
static bool edit_of(Arena *arena, const Statement *statement, Edit *edit)
{
    VerbAction *run = statement->verb->run;
    bool adds_seat = statement->words.count && str_among(statement->words.items[0], "seat");
    return (run == verb_edit || (run == verb_add && !adds_seat)) &&
           edit_read(arena, str_printf(arena, "%s %s", statement->verb->words, statement->argument),
                     edit);
}

/* An edit that leaves the position unlawful takes those after it along, to see if they mend that.
 */
void verb_edit(Request *request, const Statement *statement)
{
    Arena *arena = request->office->arena;
    Edit edit = {EDIT_EFFECT, statement->words};
    Edits edits = {0};
    edit_of(arena, statement, &edit);
    LIST_PUSH(arena, edits, edit);
    for (const Statement *next = statement->next;
         next && next->quiet == statement->quiet && edit_of(arena, next, &edit); next = next->next)
        LIST_PUSH(arena, edits, edit);
    size_t taken = 0;
    EditRefusal refusal = {.failure.arena = arena};
    const Position *edited =
        edit_apply_together(arena, request->game->position, edits, &taken, &refusal);
    Statement meant =
        edited ? (Statement){0} : mended(request, *statement, edits.items[0].verb, refusal.failure);
    if (!meant.verb) {
        request->edits_ahead = edited ? taken - 1 : 0;
        adopt(request, statement, edited, &refusal);
    } else if (request->guessing) {
        request->guessed = true;
        verb_restate(request, &meant);
        verb_edit(request, &meant);
    } else {
        meant.because = NULL;
        verb_fault(request, statement, "because", "reason:s suggestion:s",
                   reason_of(request, &refusal), statement_text(arena, &meant));
    }
}

void verb_add(Request *request, const Statement *statement)
{
    if (statement->words.count && str_among(statement->words.items[0], "seat"))
        (statement->quiet ? verb_quietly : verb_add_seat)(request, statement);
    else
        verb_edit(request, statement);
}

/* It is reached only where no edit follows the word. */
void verb_quietly(Request *request, const Statement *statement)
{
    verb_fault(request, statement, "quietly_what", "");
}

void verb_load(Request *request, const Statement *statement)
{
    Arena *arena = request->office->arena;
    EditRefusal refusal = {.failure.arena = arena};
    if (!statement->body.count) {
        verb_fault(request, statement, "nothing_to_load", "");
        return;
    }
    const char *text =
        authoring_as_json(request, statement, str_join(arena, statement->body, "\n"));
    if (!text)
        return;
    adopt(request, statement, edit_load(arena, request->game->position, text, &refusal), &refusal);
}
