#include "daemon/letters/telling/chronicle.h"

#include "base/base64.h"
#include "daemon/game/battle_links.h"
#include "daemon/letters/news.h"
#include "daemon/letters/reports.h"
#include "daemon/letters/viewpoint.h"
#include "daemon/report/picture/picture.h"
#include "daemon/report/templates/marks.h"
#include "daemon/report/templates/page.h"

#include <string.h>

/* A long game has pictures at intervals, with text maps between. */
enum { MOST_PICTURES = 70, FEWER_PICTURES = 35, SMALL_PICTURE_BYTES = 45 * 1000 };

typedef struct {
    bool brief;         /* fewer and smaller pictures, and no text maps */
    size_t skipped;     /* entries, from the start */
    const Json *site;   /* the values that the site adds, or NULL */
    const Game *opened; /* the campaign as it is, if it is being told as if its secrets held */
} Edition;

typedef struct {
    Reader reader;
    LogRows log;
    Json *steps;
    BattleRows battles;
    bool brief, lifts_fog;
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
             (viewer >= 0 &&
              battles_viewer_for(game_load_bare(office, link->game), game, viewer) >= 0)))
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
    Renderer renderer = renderer_at(game, chronicle->reader, position);
    Json *values = renderer_battle(&renderer);
    json_add(arena, values, "kind:s opening:b news:j", entry_kind_name(entry->kind),
             entry->kind == ENTRY_START,
             news_worded(game, chronicle->reader, news_of(game, chronicle->log, entry->number)));
    report_add_turns(game, chronicle->reader, entries, values);
    View seen = chronicle->lifts_fog ? referee_view(arena, position, SEAT_UMPIRE) : renderer.view;
    Json *scene = referee_scene(arena, &seen);
    const char *caption =
        str_trim(arena, render_text(&renderer, "office/chronicle:caption", values));
    Bytes picture = !pictured ? (Bytes){0}
                    : chronicle->brief
                        ? picture_png_within(arena, scene, position->title, SMALL_PICTURE_BYTES)
                        : picture_png(arena, scene, position->title);
    json_add(arena, values, "pictured:b brief:b only_standings:b", picture.size > 0,
             chronicle->brief, chronicle->lifts_fog);
    const char *text = marks_select(arena, render_text(&renderer, "office/chronicle:step", values),
                                    MARKS_OF_PAGES);
    return json_pack(arena, "caption:s battles:j image:s blocks:j", caption,
                     links_of(game, chronicle->battles, entries), base64_encode(arena, picture),
                     page_blocks(arena, text, &(PageStyle){0}));
}

Seat chronicle_viewer(const Game *game, Seat viewer)
{
    /* When a war is over the fog lifts, or its chronicle would show an empty map. */
    return game->position->rules->war && game->row.finished ? SEAT_UMPIRE : viewer;
}

static Reader reader_of(Seat viewer)
{
    Role role = viewer >= 0 ? ROLE_PLAYER : viewer == SEAT_UMPIRE ? ROLE_UMPIRE : ROLE_OBSERVER;
    return (Reader){role, viewer >= 0 ? viewer : SEAT_NOBODY, NULL};
}

bool chronicle_keeps_quiet(const Game *game, LogRows log, const EntryRow *entry, Seat viewer)
{
    LogRows items = entry->kind == ENTRY_EDIT ? news_of(game, log, entry->number) : (LogRows){0};
    const Game *aside = game_aside(game);
    bool quiet = items.count && !json_first(news_worded(aside, reader_of(viewer), items));
    game_end_aside(aside);
    return quiet;
}

static const char *page_of(const Game *game, Entries line, Seat viewer, Edition edition)
{
    const Office *office = game->office;
    Chronicle chronicle = {reader_of(viewer),
                           db_log(office->db, office->arena, game->row.id, LOG_TOLD),
                           json_array(office->arena),
                           chronicle_battles(edition.opened ? edition.opened : game, viewer),
                           edition.brief,
                           edition.opened != NULL};
    size_t interval =
        1 + (line.count - edition.skipped) / (edition.brief ? FEWER_PICTURES : MOST_PICTURES);
    Entries step = {0};
    for (size_t at = edition.skipped; at < line.count; at += step.count) {
        step = (Entries){line.items + at, 1, 0};
        while (at + step.count < line.count && step.items[0].kind == ENTRY_RESULT &&
               step.items[step.count].kind == ENTRY_RESULT)
            step.count++;
        bool pictured = office->config->pictures && (json_count(chronicle.steps) % interval == 0 ||
                                                     at + step.count == line.count);
        const Game *aside = game_aside(game);
        json_push(chronicle.steps,
                  json_copy(office->arena, step_of(aside, &chronicle, step, pictured)));
        game_end_aside(aside);
    }
    Renderer renderer = renderer_for(office, game, chronicle.reader);
    Json *values = json_pack(office->arena, "abridged:b site:j", edition.brief, edition.site);
    json_set(office->arena, values, "steps", chronicle.steps);
    return render_text(&renderer, "html/chronicle", values);
}

static Entries line_for(const Game *game, int64_t entry, Seat viewer)
{
    Entries line = game_lineage(game, entry);
    LogRows log = db_log(game->office->db, game->office->arena, game->row.id, LOG_TOLD);
    LIST_REMOVE_IF(EntryRow, each, line, chronicle_keeps_quiet(game, log, each, viewer));
    return line;
}

const char *chronicle_for_site(const Game *game, const Json *more)
{
    /* The end of a war opens its briefings and orders to its own people, but not to the world. */
    Game told = *game;
    const Game *opened = game->position->rules->war ? game : NULL;
    told.row.finished = !opened;
    return page_of(&told, line_for(&told, game->row.published, SEAT_NOBODY), SEAT_NOBODY,
                   (Edition){.site = more, .opened = opened});
}

const char *chronicle_page(const Game *game, int64_t entry, Seat viewer, size_t most_bytes)
{
    Entries line = line_for(game, entry, chronicle_viewer(game, viewer));
    Edition edition = {0};
    for (const char *page = NULL;;) {
        const Game *aside = game_aside(game);
        const char *draft = page_of(aside, line, chronicle_viewer(game, viewer), edition);
        size_t left = line.count - edition.skipped;
        if (strlen(draft) <= most_bytes || (edition.brief && left <= 1))
            page = str_copy(game->office->arena, draft);
        game_end_aside(aside);
        if (page)
            return page;
        edition.skipped += edition.brief ? (left + 2) / 3 : 0;
        edition.brief = true;
    }
}
