#include "daemon/club/contests/standings.h"

#include "daemon/home/members.h"

Json *standings_rows(const Office *office, const Contest *league, const Draw *draw)
{
    Arena *arena = office->arena;
    Json *rows = json_array(arena);
    LIST_EACH (Placement, own, draw->table) {
        const Entrant *entrant = &league->entrants.items[own->entrant];
        json_push(rows,
                  json_pack(arena,
                            "place:i address:s name:s played:i won:i drawn:i lost:i points:i "
                            "sonneborn_berger:j withdrawn:b",
                            own->place, entrant->address, member_name(office, entrant->address),
                            own->won + own->drawn + own->lost, own->won, own->drawn, own->lost,
                            own->points, json_real(arena, own->tie_break / 2.0),
                            entrant->withdrawn));
    }
    return rows;
}

static Json *game_values(const Office *office, const Contest *league, const Pairing *pairing)
{
    const Fixture *game = &pairing->fixture;
    const char *first = league->entrants.items[game->first].address,
               *second = league->entrants.items[game->second].address;
    return json_pack(office->arena, "first:s second:s score:s started:b replay:b played_as:s",
                     member_name(office, first), member_name(office, second),
                     score_name(game->score), pairing->started, game->leg > 0,
                     game->game ? db_game_name(office->db, office->arena, game->game) : NULL);
}

Json *standings_values(const Office *office, const Contest *league, const Draw *draw,
                       const char *reader)
{
    Arena *arena = office->arena;
    Json *values = contest_values(office, league), *round = NULL;
    JSON_EACH (row, json_set(arena, values, "rows", standings_rows(office, league, draw))) {
        json_add(arena, row, "yours:b", str_eq(json_get_string(row, "address"), reader));
        json_remove(row, json_get(row, "address"));
        if (draw->is_over && json_get_number(row, "place", 0) == 1 &&
            json_get_number(row, "points", 0))
            json_push(json_list(arena, values, "champions"),
                      json_copy(arena, json_get(row, "name")));
    }
    json_add(arena, values, "stage:s has_entered:b",
             contest_stage_name(league->stage == CONTEST_OPEN ? CONTEST_OPEN
                                : draw->is_over               ? CONTEST_OVER
                                                              : CONTEST_PLAYING),
             contest_entrant(league, reader) != NULL);
    bool knockout = league->kind == CONTEST_KNOCKOUT;
    for (size_t seed = 0;
         knockout && draw->rounds && seed + league->entrants.count < 1U << draw->rounds; seed++)
        json_push(json_list(arena, values, "byes"),
                  json_string(arena, member_name(office, league->entrants.items[seed].address)));
    LIST_EACH (Pairing, pairing, draw->pairings) {
        int number = pairing->fixture.round;
        if (json_get_number(round, "round", 0) != number)
            round = json_push(
                json_list(arena, values, "rounds"),
                json_pack(arena, "round:i is_final:b", number, knockout && number == draw->rounds));
        if (knockout || !reader ||
            str_eq(league->entrants.items[pairing->fixture.first].address, reader) ||
            str_eq(league->entrants.items[pairing->fixture.second].address, reader))
            json_push(json_list(arena, round, "games"), game_values(office, league, pairing));
    }
    return values;
}
