/* IF, EFFECT, PROJECT and SAVING: what the umpire says is to follow from an argument. */
#include "daemon/commands/verbs/arguments/docket.h"
#include "daemon/commands/verbs/arguments/foresight.h"
#include "daemon/commands/verbs/rewording.h"
#include "daemon/letters/news.h"

#include <string.h>

/* An umpire who plays could otherwise help himself where nobody sees. */
static void rule(Request *request, const Statement *statement, const Argument *argument,
                 const char *field, Json *value)
{
    Arena *arena = request->office->arena;
    Game *game = request->game;
    Json *changes = json_object(arena);
    json_set(arena, changes, field, value);
    rulings_amend(game, argument, changes);
    request->ruled = true;
    if (game_viewer(game, request->sender) != SEAT_UMPIRE)
        news_add(game, "consequence",
                 verb_news(request, NULL, "seat:s words:s", game_seat(game, argument->seat)->name,
                           verb_name(arena, statement->verb)));
}

/* Semicolons part several edits, up to one that ends in the umpire's own words. */
static void add_edits(const Request *request, Strings *edits, const char *text, bool quiet)
{
    Arena *arena = request->office->arena;
    while (*(text += strspn(text, " ;"))) {
        const char *piece = str_slice(arena, text, strcspn(text, ";"));
        Statement part = {&(Verb){.shape = SHAPE_NESTED}, .words = str_words(arena, piece, " ")};
        piece = statement_has_text(&part) ? text : piece;
        const char *edit = str_trim(arena, reworded_consequence(request, piece));
        LIST_PUSH(arena, *edits,
                  quiet && !str_starts_any_case(edit, "quietly ")
                      ? str_printf(arena, "QUIETLY %s", edit)
                      : edit);
        text += strlen(piece);
    }
}

void verb_if(Request *request, const Statement *statement)
{
    Arena *arena = request->office->arena;
    const char *rest = statement->argument;
    const Argument *argument = docket_take(request, statement, &rest);
    if (!argument)
        return;
    const char *outcome = verb_next_word(arena, &rest, ""), *ahead = rest;
    if (str_among(verb_next_word(arena, &ahead, ""), "then -"))
        rest = ahead;
    bool success = str_among(outcome, "succeeds succeed happens works");
    if (!*rest || (!success && !str_among(outcome, "fails fail"))) {
        verb_fault(request, statement, "if_form", "");
        return;
    }
    const char *field = success ? "if_success" : "if_failure";
    Strings edits = {0}, added = {0};
    if (!str_among(rest, "nothing none") && !str_eq_any_case(rest, "nothing happens")) {
        edits = json_get_strings(arena, ruling_on(request->game, argument), field);
        add_edits(request, &added, rest, statement->quiet);
    }
    LIST_EACH (const char *, edit, added) {
        if (str_starts_any_case(*edit, "dice ")) {
            verb_fault(request, statement, "if_dice", "");
            return;
        }
    }
    Foresight foresight = foresight_new(request, statement, argument, success);
    const char *lead = str_trim(
        arena, str_slice(arena, statement->argument, (size_t)(rest - statement->argument)));
    if (foresight_add(&foresight, lead, &edits, added))
        rule(request, statement, argument, field, json_strings(arena, edits));
}

/* With no argument's number, it is an edit like any other. */
void verb_effect(Request *request, const Statement *statement)
{
    Arena *arena = request->office->arena;
    const char *rest = statement->argument;
    if (!is_digit(rest[*rest == '#'])) {
        verb_edit(request, statement);
        return;
    }
    const Argument *argument = docket_take(request, statement, &rest);
    bool none = str_among(rest, "none nothing");
    const char *edit = str_printf(arena, "EFFECT %s", rest);
    if (!argument)
        return;
    Foresight foresight = foresight_new(request, statement, argument, true);
    if (none || foresight_allows(&foresight, edit))
        rule(request, statement, argument, "effect", json_string(arena, none ? "" : rest));
}

static bool has_project(const Request *request, Seat seat)
{
    const Game *game = request->game;
    View seen = game_view(game, request->sender);
    JSON_EACH (pending, json_get(referee_brief(game->office->arena, &seen), "pending"))
        if (!json_get_bool(pending, "threat") &&
            str_eq(json_get_string(pending, "seat"), game_seat(game, seat)->name))
            return true;
    return false;
}

void verb_project(Request *request, const Statement *statement)
{
    static const char fillers[] = "needs need takes success successes goes on continues";
    Arena *arena = request->office->arena;
    const char *rest = statement->argument;
    const Argument *argument = docket_take(request, statement, &rest);
    if (!argument)
        return;
    const char *word = verb_next_word(arena, &rest, fillers);
    int needs = *word ? 1 : PROJECT_GOES_ON;
    if (*verb_next_word(arena, &rest, fillers) || argument->kind > ARGUMENT_SECRET ||
        (*word && !str_among(word, "none") &&
         (!str_to_int(word, &needs) || needs < 1 || needs > MOST_SUCCESSES)))
        verb_fault(request, statement, "project_form", "most:i", MOST_SUCCESSES);
    else if (needs == PROJECT_GOES_ON && !has_project(request, argument->seat))
        verb_fault(request, statement, "no_project", "seat:s",
                   game_seat(request->game, argument->seat)->name);
    else
        rule(request, statement, argument, "project", json_number(arena, needs));
}

void verb_saving(Request *request, const Statement *statement)
{
    Arena *arena = request->office->arena;
    const Game *game = request->game;
    const char *rest = statement->argument;
    const Argument *argument = docket_take(request, statement, &rest);
    if (!argument)
        return;
    const char *name = verb_next_word(arena, &rest, "for by to");
    Seat victim = referee_seat(arena, game->position, name);
    bool none = str_among(name, "none");
    if (*rest || (!none && (victim < 0 || victim == argument->seat)) ||
        argument->kind == ARGUMENT_SAVING)
        verb_fault(request, statement, "saving_form", "");
    else if (game->position->turn >= game->position->last_turn)
        verb_fault(request, statement, "no_time_to_save", "");
    else
        rule(request, statement, argument, "victim",
             json_string(arena, none ? NULL : game_seat(game, victim)->name));
}
