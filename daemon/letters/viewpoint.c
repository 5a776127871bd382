#include "daemon/letters/viewpoint.h"

#include "daemon/game/clock.h"
#include "daemon/home/members.h"
#include "db/mail/people.h"

const char *zone_for(const Office *office, const Game *game, Reader reader)
{
    const char *zone =
        reader.address ? db_person(office->db, office->arena, reader.address).zone : NULL;
    return zone ? zone : game ? game->options.zone : "UTC";
}

const char *time_for(const Office *office, const Game *game, Reader reader, int64_t time)
{
    return time ? time_text(office->arena, time, zone_for(office, game, reader)) : NULL;
}

bool reader_is_host(const Office *office, Reader reader)
{
    return reader.address ? str_eq(reader.address, office->config->host)
                          : reader.role == ROLE_MEMBER;
}

static Renderer renderer_of(const Office *office, const Game *game, Reader reader, View view)
{
    Arena *arena = office->arena;
    Renderer renderer = renderer_new(arena, office->config->home, view, office->failure);
    json_add(arena, renderer.values, "herald:s address:s is_umpire:b is_observer:b is_member:b",
             office->config->address, reader.address, reader.role == ROLE_UMPIRE,
             reader.role == ROLE_OBSERVER, members_have(office, reader.address));
    json_add(arena, renderer.values, "is_host:b club:s site_url:s has_site:b",
             reader_is_host(office, reader), office->config->club, office->config->site_url,
             office->config->site || office->config->site_url);
    if (!game)
        return renderer;
    const ClockRow *clock = &game->row.clock;
    json_add(arena, renderer.values, "game:s has_umpire:b in_review:b stopped:s set_aside:b",
             game->row.name, game->row.umpire != NULL, game->row.in_review,
             stoppage_name(clock->stopped), game->row.trouble != NULL);
    json_add(arena, renderer.values, "deadline:s grace_until:s stopped_until:s",
             time_for(office, game, reader, clock_deadline(game)),
             time_for(office, game, reader,
                      clock->grace_from ? clock->grace_from + game->options.grace : 0),
             time_for(office, game, reader, clock->stopped_until));
    json_add(arena, renderer.values, "hearing:s hints:b", hearing_name(game->row.hearing),
             game->options.hints);
    json_add(arena, renderer.values, "has_debate:b press_copied:b is_private:b",
             game->options.debate > 0, game_copies_press(game), game->options.is_private);
    if (game->link.campaign) {
        const Game *campaign = game_load_bare(office, game->link.campaign);
        json_add(arena, renderer.values, "campaign:s void:b allowed_until:s", campaign->row.name,
                 game->link.state == BATTLE_VOID,
                 time_for(office, game, reader, clock_deadline(campaign)));
    }
    return renderer;
}

Renderer renderer_for(const Office *office, const Game *game, Reader reader)
{
    return renderer_of(office, game, reader,
                       game && game->position ? game_view(game, reader) : (View){0});
}

Renderer renderer_at(const Game *game, Reader reader, const Position *position)
{
    View view = game_seat_view(
        game, position, reader.role == ROLE_PLAYER ? reader.seat : game_viewer(game, reader));
    return renderer_of(game->office, game, reader, view);
}
