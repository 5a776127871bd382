#include "daemon/club/site/game_page.h"

#include "daemon/home/members.h"
#include "daemon/letters/reports.h"
#include "daemon/letters/telling/chronicle.h"
#include "daemon/letters/viewpoint.h"
#include "daemon/report/picture/picture.h"
#include "daemon/report/templates/marks.h"
#include "daemon/report/templates/page.h"
#include "db/club/scenarios.h"

enum { MOST_TURNS_TOLD = 60 };

static const Reader onlooker = {ROLE_OBSERVER, SEAT_NOBODY, NULL};

bool game_page_is_shown(const Game *game)
{
    const Game *whole =
        game->link.campaign ? game_load_bare(game->office, game->link.campaign) : game;
    if (game->link.campaign && (game->link.state != BATTLE_COUNTED || !whole->row.finished))
        return false;
    return !whole->row.moved_to &&
           !str_eq(json_get_string(game_json(whole, whole->row.options), "private"), "yes");
}

Json *game_page_seats(const Game *game)
{
    Arena *arena = game->office->arena;
    Json *seats = json_array(arena);
    GAME_SEAT_EACH (seat, game) {
        const SeatRow *row = game_seat(game, seat);
        Strings names = {0};
        LIST_EACH (const char *, address, row->addresses)
            LIST_PUSH(arena, names, member_name(game->office, *address));
        json_push(seats,
                  json_pack(arena, "seat:s players:j is_open:b", row->name,
                            json_strings(arena, names), row->offered && !game->row.finished));
    }
    return seats;
}

static Json *passage(Arena *arena, const char *text)
{
    return json_pack(
        arena, "blocks:j",
        page_blocks(arena, marks_select(arena, text, MARKS_OF_PAGES), &(PageStyle){0}));
}

/* NULL if it was not played in this game. */
static const char *words_of_turn(const Game *game, int turn)
{
    Entries story = game_story_of_turn(game, game->row.published, turn);
    if (!story.count)
        return NULL;
    Renderer renderer = renderer_for(game->office, game, onlooker);
    Json *values = json_pack(renderer.arena, "news:j", report_accounts(game, story));
    report_add_turns(game, onlooker, story, values);
    return render_text(&renderer, "office/club:site_turn", values);
}

/* The latest first. */
static Json *turns_told(const Game *game)
{
    Arena *arena = game->office->arena;
    Json *turns = json_array(arena);
    int last = game->published->turn - 1;
    for (int turn = last; turn > 0 && turn > last - MOST_TURNS_TOLD; turn--) {
        const Game *aside = game_aside(game);
        const char *words = words_of_turn(aside, turn);
        if (words)
            json_add(arena, json_push(turns, passage(arena, words)), "number:i", turn);
        game_end_aside(aside);
    }
    return turns;
}

static Bytes map_of(const Game *game, const View *view)
{
    const Office *office = game->office;
    if (!office->config->pictures)
        return (Bytes){0};
    Json *scene = referee_scene(office->arena, view);
    json_add(office->arena, scene, "scan:s",
             db_game_map(office->db, office->arena, game->row.id, view->position->map));
    return picture_png(office->arena, scene, view->position->title);
}

static void write_in_play(const Site *site, const Game *game, const char *page, const char *picture)
{
    Arena *arena = site->office->arena;
    Renderer renderer = renderer_for(site->office, game, onlooker);
    Bytes map = map_of(game, &renderer.view);
    Json *status = report_status(game, onlooker);
    json_add(arena, status, "pictured:b", map.size > 0);
    Json *values =
        json_pack(arena,
                  "name:s about:s rules:s at_turn:i of_turns:i pictured:b seating:j state:j "
                  "background:j told:j",
                  game->row.name, game->published->title, game->published->rules->name,
                  game->published->turn - referee_is_suspended(game->published),
                  game->published->last_turn, map.size > 0, game_page_seats(game),
                  passage(arena, render_text(&renderer, "office/club:site_state", status)),
                  passage(arena, render_text(&renderer, "office/club:site_background", status)),
                  turns_told(game));
    json_set(arena, values, "forces",
             passage(arena, render_text(&renderer, "office/club:site_forces", status)));
    if (map.size)
        site_put_picture(site, picture, map);
    else
        site_remove(site, picture);
    site_put_rendered(site, page, "game", values);
}

void game_page_write(const Site *site, GameId id)
{
    const Office *office = site->office;
    const Game *game = game_load_bare(office, id);
    const char *page = str_printf(office->arena, "games/%s.html", game->row.name),
               *picture = str_printf(office->arena, "games/%s.png", game->row.name);
    bool shown = game_page_is_shown(game);
    if (!shown)
        site_remove(site, page);
    if (!shown || game->row.finished)
        site_remove(site, picture);
    if (!shown || !(game = game_load(office, id)))
        return;
    if (game->row.finished)
        site_put_page(
            site, page,
            chronicle_for_site(game, json_pack(office->arena, "seating:j", game_page_seats(game))));
    else
        write_in_play(site, game, page, picture);
}
