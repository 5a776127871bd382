#include "daemon/club/digest.h"

#include "daemon/club/admission.h"
#include "daemon/club/contests/contest.h"
#include "daemon/game/clock.h"
#include "daemon/home/members.h"
#include "daemon/letters/post.h"
#include "db/club/chores.h"
#include "db/mail/people.h"

/* NULL for a game that is going along. */
static const char *obstacle_of(const Game *game, int64_t idle)
{
    const GameRow *row = &game->row;
    if (row->trouble)
        return "trouble";
    if (row->clock.stopped)
        return stoppage_name(row->clock.stopped);
    if (row->in_review || row->hearing == HEARING_OPEN)
        return idle >= DAY ? "review" : NULL;
    return idle >= WEEK && !row->clock.due_at ? "idle" : NULL;
}

static void add_late_players(const Game *game, int turn, Json *values)
{
    const Office *office = game->office;
    Arena *arena = office->arena;
    GAME_SEAT_EACH (seat, game) {
        const SeatRow *row = game_seat(game, seat);
        if (row->offered)
            json_push(json_list(arena, values, "open_seats"),
                      json_pack(arena, "name:s seat:s", game->row.name, row->name));
        bool overdue =
            row->overdue_turn == turn && !game_orders(game, game->row.newest, seat).complete;
        LIST_EACH (const char *, address, overdue || row->misses ? row->addresses : (Strings){0}) {
            PersonRow person = db_person(office->db, arena, *address);
            json_push(json_list(arena, values, "late"),
                      json_pack(arena,
                                "name:s seat:s who:s called:s misses:i bounces:b has_stopped:b",
                                game->row.name, row->name, *address, member_name(office, *address),
                                row->misses, person.bounce != NULL, person.stopped));
        }
    }
}

Json *digest_values(const Office *office)
{
    Arena *arena = office->arena;
    GameIds ids = db_games_unfinished(office->db, arena);
    Json *values = json_pack(arena, "in_play:z members:z waiting_to_join:j", ids.count,
                             members_all(office).count, admission_waiting(office));
    LIST_EACH (GameId, id, ids) {
        const Game *game = game_load_bare(office, *id), *aside = game_aside(game);
        EntryRow newest = game_entry(aside, game->row.newest);
        game_end_aside(aside);
        int64_t idle = office->now - newest.made_at;
        const char *obstacle = obstacle_of(game, idle);
        if (obstacle)
            json_push(json_list(arena, values, "stalled"),
                      json_pack(arena, "name:s why:s days:l umpired_by:s", game->row.name, obstacle,
                                idle / DAY, game->row.umpire));
        if (!game->link.campaign)
            add_late_players(game, newest.turn, values);
    }
    LIST_EACH (int64_t, id, db_contests(office->db, arena, false)) {
        Contest contest = db_contest(office->db, arena, *id);
        json_push(json_list(arena, values, "contests"), contest_values(office, &contest));
    }
    return values;
}

void digest_note_time(const Office *office)
{
    if (!office->config->digest || office->now - db_home_value(office->db, "digest_at") < WEEK)
        return;
    db_begin(office->db);
    db_want_chore(office->db, CHORE_DIGEST, 0, office->now);
    db_set_home_value(office->db, "digest_at", office->now);
    db_commit(office->db);
}

void digest_send(const Office *office)
{
    if (office->config->digest)
        post_to_person(office, office->config->host, "office/club:digest", digest_values(office));
}
