#include "daemon/letters/news.h"

#include "daemon/letters/post.h"
#include "daemon/letters/viewpoint.h"
#include "rules/core/referee/edit.h"

enum { MOST_CHANGES_SHOWN = 40 };

static void add(const Game *game, const char *key, Json *values, int64_t entry)
{
    const Office *office = game->office;
    json_add(office->arena, values, "news:s", key);
    db_add_log(
        office->db, game->row.id,
        &(LogRow){.at = office->now, .entry = entry, .news = json_print(office->arena, values)});
}

void news_add(const Game *game, const char *key, Json *values)
{
    add(game, key, values, 0);
}

void news_add_of_entry(const Game *game, const char *key, Json *values)
{
    add(game, key, values, game->row.newest);
}

static void add_changes(const Game *game, Reader reader, int64_t number, Json *values)
{
    Arena *arena = game->office->arena;
    EntryRow entry = game_entry(game, number), parent = game_entry(game, entry.parent);
    const Position *before = game_position(game, &parent), *after = game_position(game, &entry);
    if (!before || !after)
        return;
    bool disclosed = json_get_bool(values, "quiet") && game_is_open_book(game);
    Seat viewer = disclosed ? SEAT_UMPIRE : game_viewer(game, reader);
    View was = referee_view(arena, before, viewer), is = referee_view(arena, after, viewer);
    bool hushed = json_get_bool(values, "unsigned") && viewer != SEAT_UMPIRE;
    json_add(arena, values, "hushed:b", hushed);
    Json *changes = json_set(arena, values, "changes",
                             (hushed ? edit_quiet_changes : edit_changes)(arena, &was, &is));
    size_t count = json_count(changes);
    /* The umpire's reason may tell of any of it. */
    if (json_get(values, "because") && !game_is_open_book(game) &&
        (hushed || !json_equal(changes, edit_changes(arena, &(View){before, SEAT_UMPIRE},
                                                     &(View){after, SEAT_UMPIRE}))))
        json_remove(values, json_get(values, "because"));
    for (size_t i = count; i > MOST_CHANGES_SHOWN; i--)
        json_remove(changes, changes->child->prev);
    json_add(arena, values, "more_changes:z", count - json_count(changes));
}

Json *news_worded(const Game *game, Reader reader, LogRows items)
{
    const Office *office = game->office;
    Json *list = json_array(office->arena);
    Renderer renderer = items.count ? renderer_for(office, game, reader) : (Renderer){0};
    LIST_EACH (LogRow, item, items) {
        Json *values = game_json(game, item->news);
        const char *key = json_get_string(values, "news");
        if (!key)
            continue;
        if (str_eq(key, "edited"))
            add_changes(game, reader, item->entry, values);
        if (json_get_bool(values, "quiet") && !json_first(json_get(values, "changes")))
            continue;
        json_add(office->arena, values, "when:s",
                 time_for(office, game, reader, json_get_number(values, "time", 0)));
        const char *words =
            render_text(&renderer, str_printf(office->arena, "office/news:%s", key), values);
        json_push(list,
                  json_pack(office->arena, "at:s words:s", time_for(office, game, reader, item->at),
                            str_printf(office->arena, "%s%s", words,
                                       render_text(&renderer, "office/news:because", values))));
    }
    return list;
}

LogRows news_take(const Game *game, const int64_t *entries, size_t count)
{
    const Office *office = game->office;
    LogRows fresh = db_log(office->db, office->arena, game->row.id, LOG_NEW), taken = {0};
    LIST_EACH (LogRow, item, fresh) {
        bool due = !item->entry;
        for (size_t i = 0; i < count; i++)
            due |= entries[i] == item->entry;
        if (due || count)
            db_mark_log(office->db, game->row.id, item->number, due ? LOG_TOLD : LOG_VOID);
        if (due)
            LIST_PUSH(office->arena, taken, *item);
    }
    return taken;
}

static bool is_news_to(const Game *game, Reader reader, LogRows items)
{
    /* An umpire who plays hears it as a player, and a campaign's is spared its battles' news. */
    if (reader.role == ROLE_UMPIRE &&
        (game_has_player(game, reader.address) || game->link.campaign))
        return false;
    if (reader.role == ROLE_PLAYER && game_seat(game, reader.seat)->delegated)
        return false;
    LIST_EACH (LogRow, item, items) {
        const Json *values = game_json(game, item->news);
        if (!str_eq(json_get_string(values, "by"), reader.address) &&
            !str_eq(json_get_string(values, "newcomer"), reader.address))
            return true;
    }
    return false;
}

void news_send(const Game *game, Reader reader, LogRows items)
{
    Json *news = is_news_to(game, reader, items) ? news_worded(game, reader, items) : NULL;
    if (json_first(news))
        post_mail(game->office, game,
                  &(Post){reader, "office/notices:news",
                          json_pack(game->office->arena, "news:j", news), PURPOSE_NOTICE});
}

void news_flush(const Game *game)
{
    LogRows items = news_take(game, NULL, 0);
    Readers readers = items.count ? game_readers(game) : (Readers){0};
    LIST_EACH (Reader, reader, readers)
        news_send(game, *reader, items);
}
