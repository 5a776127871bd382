#include "daemon/play/sparing.h"

#include "db/mail/mail_out.h"
#include "rules/core/referee/edit.h"

static int64_t last_reported(const Game *game, Reader reader)
{
    return db_last_reported(game->office->db, game->row.id, reader.seat, reader.address);
}

bool sparing_was_reviewed(const Game *game, Reader reader, const Publication *publication)
{
    if (reader.role != ROLE_UMPIRE || game->row.finished)
        return false;
    int64_t reviewed = last_reported(game, reader);
    bool has_seen = false;
    LIST_EACH (EntryRow, entry, publication->entries)
        has_seen = entry->number == reviewed || (has_seen && entry->kind == ENTRY_EDIT);
    return has_seen;
}

bool sparing_was_answered(const Game *game, Reader reader, const Publication *publication)
{
    if (reader.role != ROLE_UMPIRE || game->row.finished)
        return false;
    size_t edits = 0;
    LIST_EACH (LogRow, item, publication->news) {
        const Json *news = game_json(game, item->news);
        if (!str_eq(json_get_string(news, "by"), reader.address))
            return false;
        edits += str_eq(json_get_string(news, "news"), "edited");
    }
    return edits && edits == publication->entries.count;
}

static bool is_only_edits(const Game *game, const Publication *publication)
{
    size_t edits = 0;
    LIST_EACH (LogRow, item, publication->news)
        edits += str_eq(json_get_string(game_json(game, item->news), "news"), "edited");
    LIST_EACH (EntryRow, entry, publication->entries)
        if (entry->kind != ENTRY_EDIT)
            return false;
    return edits && edits == publication->entries.count && edits == publication->news.count;
}

bool sparing_is_unseen(const Game *game, Reader reader, const Publication *publication)
{
    if (game->row.finished || !is_only_edits(game, publication))
        return false;
    Arena *arena = game->office->arena;
    EntryRow entry = game_entry(game, publication->before);
    const Position *before = game_position(game, &entry);
    if (!before)
        return false;
    View was = referee_view(arena, before, game_viewer(game, reader));
    View is = referee_view(arena, game->position, game_viewer(game, reader));
    bool hushed = true;
    LIST_EACH (LogRow, item, publication->news)
        hushed &= json_get_bool(game_json(game, item->news), "unsigned");
    return !json_first((hushed ? edit_quiet_changes : edit_changes)(arena, &was, &is)) &&
           (reader.role != ROLE_PLAYER ||
            (!*game_orders(game, game->row.newest, reader.seat).dropped &&
             game_seat_owes(game, before, reader.seat) ==
                 game_seat_owes(game, game->position, reader.seat)));
}

bool sparing_can_wait(const Game *game, Reader reader, const Publication *publication)
{
    if (!game->link.campaign || reader.role != ROLE_PLAYER || game->row.finished ||
        publication->news.count || publication->entries.count != 1 ||
        publication->entries.items[0].kind != ENTRY_TURN ||
        referee_owes_orders(game->position, game_side(game, reader.seat)))
        return false;
    const Json *receipt =
        game_json(game, game_orders(game, publication->before, reader.seat).receipt);
    const char *remarks = json_get_string(receipt, "remarks");
    return !remarks || str_is_blank(remarks);
}

Entries sparing_untold(const Game *game, Reader reader, const Publication *publication)
{
    if (!game->link.campaign || reader.role != ROLE_PLAYER || !publication->before ||
        !publication->entries.count)
        return publication->entries;
    EntryRow before = game_entry(game, publication->before);
    if (before.kind != ENTRY_TURN || last_reported(game, reader) != before.parent ||
        publication->entries.items[0].parent != before.number)
        return publication->entries;
    Entries all = {0};
    LIST_PUSH(game->office->arena, all, before);
    LIST_EACH (EntryRow, entry, publication->entries)
        LIST_PUSH(game->office->arena, all, *entry);
    return all;
}
