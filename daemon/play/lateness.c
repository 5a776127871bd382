#include "daemon/play/lateness.h"

#include "daemon/letters/news.h"
#include "daemon/letters/open_question.h"
#include "daemon/letters/post.h"
#include "daemon/letters/reports.h"
#include "db/club/contests.h"
#include "db/club/members.h"

static const char *const policies[] = {"standing", "computer", "pause"};

Seats lateness_seats(const Game *game)
{
    Seats late = {0};
    GAME_SEAT_EACH (seat, game)
        if (clock_seat_is_late(game, seat))
            LIST_PUSH(game->office->arena, late, seat);
    return late;
}

MissedPolicy lateness_policy(const Game *game, Seat seat)
{
    return game->options.missed == MISSED_STANDING && game_seat(game, seat)->offered
               ? MISSED_COMPUTER
               : game->options.missed;
}

/* A player with a question open may think that his orders are in. The mail puts it again, and
 * bears its key so that a reply can answer it. */
static void call(const Game *game, Reader reader, const char *template)
{
    const Office *office = game->office;
    Json *values = report_status(game, reader);
    const char *key = question_open(game, reader);
    if (key)
        question_repeat(office, key, values);
    json_add(office->arena, values, "policy:s seasoned:b",
             policies[lateness_policy(game, reader.seat)], true);
    post_mail(office, game, &(Post){reader, template, values, PURPOSE_CALL, key});
}

void lateness_call(Game *game, DueKind kind)
{
    game->row.clock.remind_at = 0;
    if (kind == DUE_GRACE)
        game->row.clock.grace_from = game->office->now;
    LIST_EACH (Seat, seat, lateness_seats(game)) {
        if (kind == DUE_GRACE)
            game_seat(game, *seat)->overdue_turn = game->position->turn;
        LIST_EACH (Reader, reader, game_players_of(game, *seat))
            call(game, *reader,
                 kind == DUE_GRACE ? "office/report:overdue" : "office/report:reminder");
    }
}

void lateness_offer_seat(Game *game, Seat seat)
{
    const Office *office = game->office;
    SeatRow *row = game_seat(game, seat);
    row->offered = true;
    Json *values = json_pack(office->arena, "seat:s misses:i game:s title:s", row->name,
                             row->misses, game->row.name, game->published->title);
    /* A league's game is forfeited instead, and that has news of its own. */
    if (db_league_of_game(office->db, game->row.id))
        return;
    post_to_keeper(office, game, "office/notices:seat_open", values, NULL);
    news_add(game, "seat_offered", values);
}

static void count_miss(Game *game, Seat seat)
{
    SeatRow *row = game_seat(game, seat);
    row->misses++;
    if (game->options.misses && row->misses >= game->options.misses && !row->offered &&
        !referee_is_over(game->position))
        lateness_offer_seat(game, seat);
}

void lateness_pause(Game *game)
{
    clock_stop(game, STOPPED_BY_MISS, 0);
    LIST_EACH (Seat, seat, lateness_seats(game)) {
        game_seat(game, *seat)->overdue_turn = game->position->turn;
        news_add(game, "paused_for",
                 json_pack(game->office->arena, "seat:s at_turn:i", game_seat(game, *seat)->name,
                           game->position->turn));
        count_miss(game, *seat);
    }
}

void lateness_keep_records(Game *game)
{
    if (game->link.campaign ||
        !(game->options.period || game->options.weekly.days || game->row.clock.due_at))
        return;
    GAME_SEAT_EACH (seat, game) {
        SeatRow *row = game_seat(game, seat);
        bool missed = clock_seat_is_late(game, seat),
             late = row->overdue_turn == game->position->turn;
        row->overdue_turn = 0;
        if (!game_seat_is_human(game, seat) || !game_seat_owes(game, game->position, seat) ||
            (missed && game->row.process && !late))
            continue;
        LIST_EACH (const char *, address, row->addresses)
            db_count_turn(game->office->db, *address, late && !missed, missed);
    }
}

void lateness_note_played(Game *game, Seats late, bool forced)
{
    LIST_EACH (Seat, seat, late) {
        news_add_of_entry(game, "missed",
                          json_pack(game->office->arena, "seat:s at_turn:i policy:s forced:b",
                                    game_seat(game, *seat)->name, game->position->turn - 1,
                                    policies[lateness_policy(game, *seat)], forced));
        if (!forced)
            count_miss(game, *seat);
    }
}
