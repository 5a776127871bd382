/* What only a campaign, or a battle of one, can be asked or told. */
#include "base/unicode.h"
#include "daemon/campaign/delegation.h"
#include "daemon/commands/verbs/verbs.h"
#include "daemon/game/battle_links.h"
#include "daemon/letters/reports.h"
#include "rules/core/war/war.h"

void verb_mind_the_stage(Request *request)
{
    const Game *game = request->game;
    Arena *arena = request->office->arena;
    if (!request->answers_entry || request->proof == PROOF_CONFIRMED)
        return;
    EntryRow entry = game_entry(game, request->answers_entry);
    const Position *then = entry.turn == game->position->turn ? game_position(game, &entry) : NULL;
    if (!then ||
        (war_engagements(arena, then).count && !war_engagements(arena, game->position).count))
        request_doubt(request, "other_turn");
}

void verb_consult(Request *request, const Statement *statement)
{
    Arena *arena = request->office->arena;
    View view = game_view(request->game, request->sender);
    request->asks = true;
    request_answer(request, str_lower(arena, verb_name(arena, statement->verb)),
                   referee_brief(arena, &view));
}

/* A battle has no areas, and its map is in its report. */
void verb_map(Request *request, const Statement *statement)
{
    Arena *arena = request->office->arena;
    if (!request->game->position->rules->war) {
        verb_status(request, statement);
        return;
    }
    View view = game_view(request->game, request->sender);
    LIST_PUSH(arena, request->pictured, view);
    request->asks = true;
    request_answer(request, "areas", referee_brief(arena, &view));
}

void verb_gazette(Request *request, const Statement *statement)
{
    const Game *game = request->game;
    Strings words = verb_words(request, statement, "turn of for");
    int played = game->published->turn - 1, turn = played;
    bool read = !words.count || (words.count == 1 && str_to_int(words.items[0], &turn));
    const char *text = read ? report_gazette(game, turn) : NULL;
    if (!text) {
        verb_fault(request, statement, "no_such_turn", "played:i", played);
        return;
    }
    request->asks = true;
    LIST_PUSH(request->office->arena, request->answers, text);
}

bool verb_delegates_ahead(const Request *request, const char *argument)
{
    Arena *arena = request->office->arena;
    const Game *game = request->game;
    return request->sender.role == ROLE_PLAYER && game && game->position->rules->war &&
           str_among(verb_next_word(arena, &argument, ""), "all") &&
           !war_engagements(arena, game->published).count;
}

void verb_delegate(Request *request, const Statement *statement)
{
    Arena *arena = request->office->arena;
    Game *game = request->game;
    Reader sender = request->sender;
    Strings names = {0};
    if (verb_words(request, statement, "all battle battles my the this to computer bot herald")
            .count) {
        verb_fault(request, statement, "write_as", "form:s", "DELEGATE, alone on its line");
        return;
    }
    if (game->position->rules->war) {
        names = delegation_give_all(game, sender.seat, sender.address);
    } else if (game->link.campaign && game_seat_is_human(game, sender.seat)) {
        delegation_give(game, sender.seat, sender.address);
        LIST_PUSH(arena, names, game->row.name);
    }
    if (names.count)
        request_answer(request, "delegated",
                       json_pack(arena, "names:j", json_strings(arena, names)));
    else
        verb_fault(request, statement, "nothing_to_delegate", "");
}

static const char *place_of(const Game *campaign, const BattleRow *link)
{
    Engagements open = war_engagements(campaign->office->arena, campaign->position);
    LIST_EACH (Engagement, engagement, open)
        if (link->state == BATTLE_OPEN && engagement->number == link->number)
            return engagement->place;
    return "";
}

static const char *letters_of(Arena *arena, const char *name)
{
    return str_join(arena, str_words(arena, unicode_fold(arena, name), " .-'"), "");
}

BattleRow verb_battle(Request *request, const Statement *statement, const char *name,
                      BattleState state)
{
    const Office *office = request->office;
    Arena *arena = office->arena;
    const Game *campaign = request->game;
    BattleRows links = db_battles_of(office->db, arena, campaign->row.id), meant = {0};
    Strings known = {0};
    const char *folded = letters_of(arena, name);
    LIST_EACH (BattleRow, link, links) {
        if (link->state != state)
            continue;
        const char *own = db_game(office->db, arena, link->game).name;
        if (str_eq_any_case(name, own))
            return *link;
        if (*name && (str_eq(folded, letters_of(arena, place_of(campaign, link))) ||
                      str_eq(name, str_printf(arena, "%d", link->number))))
            LIST_PUSH(arena, meant, *link);
        LIST_PUSH(arena, known, own);
    }
    if (meant.count == 1)
        return meant.items[0];
    verb_fault(request, statement, "no_such_battle", "word:s open:b known:j", name,
               state == BATTLE_OPEN, json_strings(arena, known));
    return (BattleRow){0};
}
