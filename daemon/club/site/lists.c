#include "daemon/club/site/lists.h"

#include "daemon/club/contests/standings.h"
#include "daemon/club/record/ratings.h"
#include "daemon/club/site/game_page.h"
#include "db/club/outcomes.h"

#include <string.h>

enum { ENDINGS_IN_FRONT = 8, ENDINGS_A_PAGE = 100 };

static bool has_file(const Site *site, const char *folder, const char *name, const char *ending)
{
    return name &&
           site_has(site, str_printf(site->office->arena, "%s/%s.%s", folder, name, ending));
}

static bool is_private(const Office *office, const Contest *contest)
{
    return str_eq(json_get_string(contest_options(office, contest), "private"), "yes");
}

static void add_game_in_play(const Site *site, GameId id, Json *values)
{
    Arena *arena = site->office->arena;
    const Game *game = game_load_bare(site->office, id);
    if (!game_page_is_shown(game) || !has_file(site, "games", game->row.name, "html"))
        return;
    const Game *aside = game_aside(game);
    EntryRow entry = game_entry(aside, game->row.published);
    const Json *position =
        json_parse(aside->office->arena, entry.position, &(Failure){.arena = arena});
    json_push(json_list(arena, values, "in_play"),
              json_pack(arena, "name:s about:s at_turn:i pictured:b seating:j", game->row.name,
                        json_get_string(position, "title"), entry.turn,
                        has_file(site, "games", game->row.name, "png"), game_page_seats(game)));
    game_end_aside(aside);
}

static Json *endings_values(const Site *site, Endings endings)
{
    Arena *arena = site->office->arena;
    Json *list = json_array(arena);
    LIST_EACH (Ending, ending, endings) {
        Json *seats = game_page_seats(game_load_bare(site->office, ending->game));
        JSON_EACH (seat, seats) {
            const char *name = json_get_string(seat, "seat");
            json_add(arena, seat, "has_won:b",
                     strings_have(ending->winners, str_slice(arena, name, strcspn(name, "."))));
        }
        json_push(list,
                  json_pack(arena, "name:s about:s date:s is_drawn:b linked:b seating:j",
                            ending->name, ending->title,
                            str_slice(arena, time_iso(arena, ending->at), strlen("2027-01-07")),
                            !ending->winners.count, has_file(site, "games", ending->name, "html"),
                            seats));
    }
    return list;
}

void lists_write_front(const Site *site)
{
    const Office *office = site->office;
    Arena *arena = office->arena;
    Json *values =
        json_pack(arena, "endings:j",
                  endings_values(site, db_public_endings(office->db, arena, ENDINGS_IN_FRONT)));
    LIST_EACH (GameId, id, db_games_joinable(office->db, arena))
        add_game_in_play(site, *id, values);
    LIST_EACH (int64_t, id, db_contests(office->db, arena, false)) {
        Contest contest = db_contest(office->db, arena, *id);
        if (!is_private(office, &contest))
            json_push(json_list(arena, values, contest.stage == CONTEST_OPEN ? "open" : "leagues"),
                      contest_values(office, &contest));
    }
    site_put_rendered(site, "style.css", "style", NULL);
    site_put_rendered(site, "index.html", "front", values);
}

/* Removes from the folder whatever is not among those pages. */
static void keep_only(const Site *site, const char *folder, Strings pages)
{
    LIST_EACH (const char *, file, site_files(site, folder)) {
        const char *name = str_printf(site->office->arena, "%s/%s", folder, *file);
        if (!strings_have(pages, name))
            site_remove(site, name);
    }
}

/* Each in an arena of its own, since a club's years of them would fill the memory. */
static void write_league(const Site *site, int64_t id, Json *list, Strings *pages)
{
    Arena *outer = site->office->arena;
    Office office = *site->office;
    Arena *arena = office.arena = arena_within(outer);
    Contest league = db_contest(office.db, arena, id);
    if (league.stage != CONTEST_OPEN && !is_private(&office, &league)) {
        Draw draw = draw_of(arena, &league);
        Json *values = standings_values(&office, &league, &draw, NULL);
        Site own = {&office, site->path};
        JSON_EACH (round, json_get(values, "rounds"))
            JSON_EACH (game, json_get(round, "games"))
                json_add(arena, game, "linked:b",
                         has_file(&own, "games", json_get_string(game, "played_as"), "html"));
        LIST_PUSH(outer, *pages, str_printf(outer, "leagues/%s.html", league.name));
        site_put_rendered(&own, pages->items[pages->count - 1], "league", values);
        json_remove(values, json_get(values, "rounds"));
        json_push(list, json_copy(outer, values));
    }
    arena_free(arena);
}

static void write_leagues(const Site *site)
{
    Arena *arena = site->office->arena;
    Json *values = json_object(arena);
    Strings pages = {0};
    LIST_EACH (int64_t, id, db_contests(site->office->db, arena, true))
        write_league(site, *id, json_list(arena, values, "leagues"), &pages);
    site_put_rendered(site, "leagues.html", "leagues", values);
    keep_only(site, "leagues", pages);
}

/* They are numbered from the oldest, so that a new result changes only the last. */
static void write_finished(const Site *site)
{
    Arena *outer = site->office->arena;
    Endings all = db_public_endings(site->office->db, outer, -1);
    size_t count = all.count ? (all.count - 1) / ENDINGS_A_PAGE + 1 : 1;
    Strings pages = {0};
    for (size_t number = 1; number <= count; number++) {
        Office office = *site->office;
        office.arena = arena_within(outer);
        Site own = {&office, site->path};
        size_t end = all.count - (number - 1) * ENDINGS_A_PAGE,
               size = end < ENDINGS_A_PAGE ? end : ENDINGS_A_PAGE;
        Json *values = json_pack(
            office.arena, "endings:j older:z newer:z newer_is_last:b",
            endings_values(&own, (Endings){size ? all.items + end - size : NULL, size, 0}),
            number - 1, number < count ? number + 1 : 0, number + 1 == count);
        if (number < count)
            LIST_PUSH(outer, pages, str_printf(outer, "finished/%zu.html", number));
        site_put_rendered(&own, number < count ? pages.items[number - 1] : "finished.html",
                          "finished", values);
        arena_free(office.arena);
    }
    keep_only(site, "finished", pages);
}

void lists_write_records(const Site *site)
{
    const Office *office = site->office;
    site_put_rendered(site, "ratings.html", "ratings",
                      json_pack(office->arena, "rows:j",
                                ratings_values(office, ratings_all(office), SIZE_MAX, NULL)));
    write_leagues(site);
    write_finished(site);
}
