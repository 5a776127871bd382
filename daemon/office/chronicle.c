#include "office/chronicle.h"

#include "base/base64.h"
#include "office/news.h"
#include "office/post.h"
#include "office/reports.h"
#include "report/layout.h"
#include "report/picture.h"

typedef struct {
    Reader reader;
    LogRows log;
    Json *steps;
} Chronicle;

static LogRows news_of(const Game *game, LogRows log, int64_t entry)
{
    LogRows items = {0};
    LIST_EACH (LogRow, item, log)
        if (item->entry == entry)
            LIST_PUSH(game->office->arena, items, *item);
    return items;
}

static Json *step_of(const Game *game, const Chronicle *chronicle, const EntryRow *entry)
{
    Arena *arena = game->office->arena;
    const Position *position = game_position(game, entry);
    if (!position)
        return json_object(arena);
    Teller teller = teller_at(game, chronicle->reader, position);
    Json *values = teller_battle(&teller);
    json_add(arena, values, "kind:s opening:b news:j", entry_kind_name(entry->kind),
             entry->kind == ENTRY_START,
             news_worded(game, chronicle->reader, news_of(game, chronicle->log, entry->number)));
    if (entry->played)
        json_push(json_list(arena, values, "turns"),
                  report_of_turn(game, chronicle->reader, entry));
    Json *scene = referee_scene(arena, &teller.view);
    const char *caption = str_trim(arena, tell(&teller, "office/chronicle:caption", values));
    Bytes picture =
        game->office->config->pictures ? picture_png(arena, scene, position->title) : (Bytes){0};
    json_add(arena, values, "pictured:b", picture.size > 0);
    return json_pack(arena, "caption:s image:s blocks:j", caption, base64_encode(arena, picture),
                     layout_blocks(arena, tell(&teller, "office/chronicle:step", values)));
}

const char *chronicle_page(const Game *game, int64_t entry, Seat viewer)
{
    const Office *office = game->office;
    Role role = viewer >= 0 ? ROLE_PLAYER : viewer == SEAT_UMPIRE ? ROLE_UMPIRE : ROLE_OBSERVER;
    Chronicle chronicle = {{role, viewer >= 0 ? viewer : SEAT_NOBODY, NULL},
                           db_log(office->db, office->arena, game->row.id, LOG_TOLD),
                           json_array(office->arena)};
    Entries line = game_lineage(game, entry);
    LIST_EACH (EntryRow, step, line) {
        /* Each step has an arena of its own, or a long game would fill the memory. */
        Office brief = *office;
        Game copy = *game;
        copy.office = &brief;
        brief.arena = arena_new();
        json_push(chronicle.steps, json_copy(office->arena, step_of(&copy, &chronicle, step)));
        arena_free(brief.arena);
    }
    Teller teller = teller_for(office, game, chronicle.reader);
    Json *values = json_object(office->arena);
    json_set(office->arena, values, "steps", chronicle.steps);
    return tell(&teller, "html/chronicle", values);
}
