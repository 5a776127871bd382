#include "office/chronicle.h"

#include "base/base64.h"
#include "office/battles.h"
#include "office/news.h"
#include "office/reports.h"
#include "office/viewpoint.h"
#include "report/layout.h"
#include "report/picture.h"

/* More would make too large a mail, so a long game has them at intervals, with text maps between.
 */
enum { MOST_PICTURES = 70 };

typedef struct {
    Reader reader;
    LogRows log;
    Json *steps;
    BattleRows battles;
} Chronicle;

static LogRows news_of(const Game *game, LogRows log, int64_t entry)
{
    LogRows items = {0};
    LIST_EACH (LogRow, item, log)
        if (item->entry == entry)
            LIST_PUSH(game->office->arena, items, *item);
    return items;
}

BattleRows chronicle_battles(const Game *game, Seat viewer)
{
    const Office *office = game->office;
    BattleRows links = db_battles_of(office->db, office->arena, game->row.id), known = {0};
    LIST_EACH (BattleRow, link, links)
        if (link->state == BATTLE_COUNTED &&
            (viewer == SEAT_UMPIRE || game->row.finished ||
             (viewer >= 0 && game_seat_named(game_load_bare(office, link->game),
                                             game_seat(game, viewer)->name) >= 0)))
            LIST_PUSH(office->arena, known, *link);
    return known;
}

static Json *links_of(const Game *game, BattleRows battles, Entries results)
{
    Arena *arena = game->office->arena;
    Json *links = json_array(arena);
    LIST_EACH (EntryRow, result, results) {
        LIST_EACH (BattleRow, link, battles) {
            if (!battles_is_result(game_json(game, result->played), link))
                continue;
            const Game *battle = game_load_bare(game->office, link->game);
            const Json *first = game_json(battle, game_entry(battle, 1).position);
            json_push(links, json_pack(arena, "name:s about:j", battle->row.name,
                                       json_get(first, "title")));
        }
    }
    return links;
}

/* One entry, or the results of several battles. */
static Json *step_of(const Game *game, const Chronicle *chronicle, Entries entries, bool pictured)
{
    Arena *arena = game->office->arena;
    const EntryRow *entry = &entries.items[entries.count - 1];
    const Position *position = game_position(game, entry);
    if (!position)
        return json_object(arena);
    Teller teller = teller_at(game, chronicle->reader, position);
    Json *values = teller_battle(&teller);
    json_add(arena, values, "kind:s opening:b news:j", entry_kind_name(entry->kind),
             entry->kind == ENTRY_START,
             news_worded(game, chronicle->reader, news_of(game, chronicle->log, entry->number)));
    report_add_turns(game, chronicle->reader, entries, values);
    Json *scene = referee_scene(arena, &teller.view);
    const char *caption = str_trim(arena, tell(&teller, "office/chronicle:caption", values));
    Bytes picture = pictured ? picture_png(arena, scene, position->title) : (Bytes){0};
    json_add(arena, values, "pictured:b", picture.size > 0);
    return json_pack(arena, "caption:s battles:j image:s blocks:j", caption,
                     links_of(game, chronicle->battles, entries), base64_encode(arena, picture),
                     layout_blocks(arena, tell(&teller, "office/chronicle:step", values)));
}

const char *chronicle_page(const Game *game, int64_t entry, Seat viewer)
{
    const Office *office = game->office;
    /* When a war is over the fog lifts, or its chronicle would show an empty map. */
    if (game->position->rules->war && game->row.finished)
        viewer = SEAT_UMPIRE;
    Role role = viewer >= 0 ? ROLE_PLAYER : viewer == SEAT_UMPIRE ? ROLE_UMPIRE : ROLE_OBSERVER;
    Chronicle chronicle = {{role, viewer >= 0 ? viewer : SEAT_NOBODY, NULL},
                           db_log(office->db, office->arena, game->row.id, LOG_TOLD),
                           json_array(office->arena),
                           chronicle_battles(game, viewer)};
    Entries line = game_lineage(game, entry);
    Entries step = {0};
    for (size_t at = 0; at < line.count; at += step.count) {
        step = (Entries){line.items + at, 1, 0};
        while (at + step.count < line.count && step.items[0].kind == ENTRY_RESULT &&
               step.items[step.count].kind == ENTRY_RESULT)
            step.count++;
        bool pictured = office->config->pictures &&
                        (json_count(chronicle.steps) % (1 + line.count / MOST_PICTURES) == 0 ||
                         at + step.count == line.count);
        const Game *aside = game_aside(game);
        json_push(chronicle.steps,
                  json_copy(office->arena, step_of(aside, &chronicle, step, pictured)));
        game_end_aside(aside);
    }
    Teller teller = teller_for(office, game, chronicle.reader);
    Json *values = json_object(office->arena);
    json_set(office->arena, values, "steps", chronicle.steps);
    return tell(&teller, "html/chronicle", values);
}
