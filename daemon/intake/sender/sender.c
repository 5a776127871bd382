#include "daemon/intake/sender/sender.h"

#include "daemon/home/members.h"
#include "daemon/intake/sender/lost_days.h"
#include "daemon/letters/reply_keys.h"

enum { RECENT_TURNS = 5 };

/* Someone who plays and umpires is the umpire only with the umpire's key. */
static void add_parts(const Office *office, const Game *game, const char *address,
                      Involvements *parts)
{
    Readers readers = game_readers(game);
    size_t before = parts->count;
    LIST_EACH (Reader, reader, readers)
        if (str_eq(reader->address, address) &&
            (reader->role == ROLE_PLAYER || parts->count == before))
            LIST_PUSH(office->arena, *parts,
                      (Involvement){game->row.id, game->row.name,
                                    reader->seat >= 0 ? game_seat(game, reader->seat)->name : NULL,
                                    *reader});
}

static bool mentions(Arena *arena, const char *subject, const char *name)
{
    Strings words = str_words(arena, subject, " \t:;,.!?[]()\"'");
    LIST_EACH (const char *, word, words)
        if (str_eq_any_case(*word, name))
            return true;
    return false;
}

/* Those that the subject names; or else those in play; or else those that are over. */
static Involvements parts_of(const Office *office, const char *address, const char *subject)
{
    Involvements named = {0}, in_play = {0}, over = {0};
    GameIds ids = db_games_of(office->db, office->arena, address);
    LIST_EACH (GameId, id, ids) {
        const Game *game = game_load_bare(office, *id);
        add_parts(office, game, address,
                  mentions(office->arena, subject, game->row.name) ? &named
                  : game->row.finished || game->row.moved_to       ? &over
                                                                   : &in_play);
    }
    return named.count ? named : in_play.count ? in_play : over;
}

static void settle_on(Sender *sender, Involvement part)
{
    sender->game = part.game;
    sender->answer_to.items[0] = part.reader;
    sender->parts.count = 0;
}

void sender_leave_games(Sender *sender)
{
    sender->parts.count = 0;
    sender->lack = sender->key.token ? NULL : sender->lack;
}

bool sender_choose(Sender *sender, Strings words)
{
    const Involvement *chosen = NULL;
    LIST_EACH (Involvement, part, sender->parts) {
        if ((words.count && !str_eq_any_case(part->name, words.items[0])) ||
            (words.count > 1 && !str_eq_any_case(part->seat_name, words.items[words.count - 1])))
            continue;
        if (chosen)
            return false;
        chosen = part;
    }
    if (chosen)
        settle_on(sender, *chosen);
    return chosen != NULL;
}

static void by_address(const Office *office, Sender *sender, Involvements parts)
{
    sender->lack = sender->key_was_lost ? "lost_key" : "no_key";
    sender->parts = parts;
    if (!parts.count)
        sender_leave_games(sender);
    if (parts.count || sender->proof > PROOF_ADDRESS || members_have(office, sender->from) ||
        (*sender->from && str_eq(sender->from, office->config->host)))
        LIST_PUSH(office->arena, sender->answer_to,
                  (Reader){ROLE_MEMBER, SEAT_NOBODY, sender->from});
}

static void forget_key(Sender *sender)
{
    sender->key = (KeyRow){0};
    sender->draft = (DraftRow){0};
}

static Proof proof_of_key(const Game *game, const KeyRow *key)
{
    if (key->role != ROLE_PLAYER || key->entry == game->row.published)
        return PROOF_CURRENT_KEY;
    int age = game_entry(game, game->row.published).turn - game_entry(game, key->entry).turn;
    return age <= RECENT_TURNS ? PROOF_RECENT_KEY : PROOF_OLD_KEY;
}

static void by_key(const Office *office, Sender *sender, bool authentic)
{
    const KeyRow *key = &sender->key;
    const Game *game = game_load_bare(office, key->game);
    Readers readers = game_readers(game), holders = {0};
    LIST_EACH (Reader, reader, readers) {
        if (reader->role != key->role || reader->seat != key->seat ||
            (*key->address && !str_eq(reader->address, key->address)))
            continue;
        LIST_PUSH(office->arena, holders, *reader);
        if (str_eq(reader->address, sender->from)) {
            LIST_PUSH(office->arena, sender->answer_to, *reader);
            sender->game = key->game;
            sender->proof = proof_of_key(game, key);
            sender->lack = sender->proof < PROOF_CURRENT_KEY ? "old_key" : NULL;
            return;
        }
    }
    /* Someone else at the same table, answering a mail that was passed on to him, is himself. */
    Involvements own = {0};
    add_parts(office, game, sender->from, &own);
    if (own.count && !str_eq(sender->draft.sender, sender->from)) {
        forget_key(sender);
        by_address(office, sender, own);
        return;
    }
    sender->game = key->game;
    sender->answer_to = holders;
    sender->lack = authentic ? "unknown_address" : "not_authentic";
}

Sender sender_of(const Office *office, const Mail *mail, Bytes raw)
{
    const char *server = office->config->authserv_id;
    bool authentic = !server || mail_is_authenticated(office->arena, raw, server);
    Sender sender = {.from = authentic ? mail->headers.from : "",
                     .key_was_lost = lost_days_made_key(office, &mail->headers)};
    /* An older key further down the thread would make his orders seem to be for this turn. */
    if (!sender.key_was_lost)
        sender.key = key_find(office, &mail->headers, mail->whole);
    if (sender.key.one_time)
        sender.draft = db_draft(office->db, office->arena, sender.key.token);
    if (sender.key.token && sender.key.game) {
        by_key(office, &sender, authentic);
        return sender;
    }
    if (sender.key.token && str_eq(sender.key.address, sender.from))
        sender.proof = PROOF_OLD_KEY;
    else
        forget_key(&sender);
    by_address(office, &sender, parts_of(office, sender.from, mail->headers.subject));
    return sender;
}
