#include "daemon/letters/reply_keys.h"

#include "base/os/entropy.h"
#include "db/mail/mail_out.h"

#include <string.h>

enum { RANDOM_SIZE = 13, MOST_TRIED = 50 };

static const char prefix[] = "hk";

static KeyRow key_of(const Game *game, Reader reader)
{
    bool by_address = reader.role == ROLE_OBSERVER || reader.role == ROLE_MEMBER;
    return (KeyRow){.role = reader.role,
                    .game = game && reader.role != ROLE_MEMBER ? game->row.id : 0,
                    .entry = game && reader.role == ROLE_PLAYER ? game->row.published : 0,
                    .seat = reader.seat,
                    .address = by_address ? reader.address : ""};
}

static const char *issue(const Office *office, KeyRow key)
{
    key.token =
        str_printf(office->arena, "%s%s", prefix, entropy_token(office->arena, RANDOM_SIZE));
    db_add_key(office->db, &key);
    return key.token;
}

const char *key_current(const Office *office, const Game *game, Reader reader)
{
    KeyRow key = key_of(game, reader);
    const char *token = db_key_like(office->db, office->arena, &key);
    return token ? token : issue(office, key);
}

const char *key_for_draft(const Office *office, const Game *game, Reader reader,
                          const DraftRow *draft)
{
    KeyRow key = key_of(game, reader);
    key.entry = game && key.game ? game_entry_for(game, reader) : 0;
    key.one_time = true;
    const char *token = issue(office, key);
    db_add_draft(office->db, token, draft);
    return token;
}

void keys_revoke(const Office *office, const Game *game, Reader reader)
{
    KeyRow key = key_of(game, reader);
    db_revoke_keys(office->db, &key);
}

/* The next word of a key's form, in lower case, or NULL. It moves the text on. */
static const char *next_token(Arena *arena, const char **text)
{
    size_t size = strlen(prefix) + RANDOM_SIZE;
    for (const char *at = *text; (at = str_find_any_case(at, prefix)); at++) {
        size_t length = 0;
        while (length < size && at[length] && strchr(ENTROPY_ALPHABET, to_lower(at[length])))
            length++;
        *text = at + 1;
        if (length == size)
            return str_lower(arena, str_slice(arena, at, size));
    }
    return NULL;
}

static KeyRow find_in(const Office *office, const char *text)
{
    KeyRow key = {0};
    const char *token;
    for (int tried = 0;
         !key.token && tried < MOST_TRIED && (token = next_token(office->arena, &text)); tried++)
        key = db_key(office->db, office->arena, token);
    return key;
}

const char *keys_blanked(const Office *office, const char *text)
{
    Text kept = {.arena = office->arena};
    const char *rest = text;
    for (const char *token; (token = next_token(office->arena, &rest));) {
        if (!db_key_was_issued(office->db, token))
            continue;
        text_add_bytes(&kept, text, (size_t)(rest - 1 - text));
        text = rest += strlen(token) - 1;
    }
    text_add(&kept, text);
    return text_string(&kept);
}

bool key_is_unknown(const Office *office, const char *text)
{
    const char *token = next_token(office->arena, &text);
    return token && !db_key_was_issued(office->db, token);
}

KeyRow key_find(const Office *office, const MailHeaders *headers, const char *text)
{
    KeyRow key = find_in(office, headers->subject);
    if (!key.token)
        key = find_in(office, str_join(office->arena, headers->recipients, " "));
    for (size_t i = 0; !key.token && i < headers->references.count && i < MOST_TRIED; i++) {
        const char *token =
            db_mail_by_message_id(office->db, office->arena, headers->references.items[i]).token;
        if (token)
            key = db_key(office->db, office->arena, token);
    }
    return key.token || !text ? key : find_in(office, text);
}
