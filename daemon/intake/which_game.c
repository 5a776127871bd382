#include "daemon/intake/which_game.h"

#include "daemon/commands/script.h"
#include "daemon/commands/verbs/verbs.h"
#include "daemon/intake/answer/questions.h"
#include "rules/core/plain/plain.h"

enum { MOST_GAMES_TRIED = 20 };

static Request probe_of(const Office *office, const Sender *sender)
{
    Request probe = request_new(office, NULL, sender->answer_to.items[0], sender->proof);
    probe.asked = question_in(office, &sender->draft);
    return probe;
}

/* Would the text be more than chat in one of the sender's games? */
static bool needs_a_game(const Office *office, const Sender *sender, const char *text)
{
    Request probe = probe_of(office, sender);
    Script script = script_of(&probe, text);
    LIST_EACH (Statement, statement, script.statements)
        if (!(statement->verb->who & (FOR_ANYONE | FOR_CLUB)))
            return true;
    for (size_t i = 0; i < sender->parts.count && i < MOST_GAMES_TRIED; i++) {
        const Involvement *part = &sender->parts.items[i];
        Office quiet = office_quiet(office);
        const Game *game = part->reader.role == ROLE_PLAYER ? game_load(&quiet, part->game) : NULL;
        if (!game)
            continue;
        View view = game_view(game, part->reader);
        Reading reading = plain_read(&view, (Author){.choice = 1}, script.rest, &probe.verdict);
        if (reading.orders.count || reading.clear)
            return true;
        LIST_EACH (Unread, unread, reading.unread)
            if (unread->of_game)
                return true;
    }
    return request_is_refused(&probe);
}

/* Its commands are all the club's; or it has none, and replies to a mail of the club's. */
static bool is_for_the_club(const Sender *sender, const Script *script)
{
    bool any = false;
    LIST_EACH (Statement, statement, script->statements) {
        if (statement->verb->run && !(statement->verb->who & FOR_CLUB))
            return false;
        any |= statement->verb->run != NULL;
    }
    return any || sender->key.token;
}

const char *which_game(const Office *office, Sender *sender, const char *typed)
{
    Request probe = probe_of(office, sender);
    Script script = script_of(&probe, typed);
    const Statement *named = script_find(&script, "GAME");
    const char *asked = probe.asked.text;
    if (!named && is_for_the_club(sender, &script) && !needs_a_game(office, sender, typed) &&
        !(asked && !probe.asked.is_invitation && needs_a_game(office, sender, asked))) {
        sender_leave_games(sender);
        return NULL;
    }
    if (sender_choose(sender, named && sender->parts.count > 1 ? named->words : (Strings){0}))
        return NULL;
    if (needs_a_game(office, sender, typed))
        return typed;
    if (!named && !script_find(&script, "CONFIRM") && !script.reply)
        return NULL;
    return asked && needs_a_game(office, sender, asked) ? asked : NULL;
}
