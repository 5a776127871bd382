#include "daemon/run/advance.h"

#include "daemon/campaign/argument_rating.h"
#include "daemon/campaign/battles.h"
#include "daemon/campaign/debate.h"
#include "daemon/campaign/delegation.h"
#include "daemon/club/contests/league.h"
#include "daemon/game/clock.h"
#include "daemon/game/dice_commitment.h"
#include "daemon/game/turns.h"
#include "daemon/letters/news.h"
#include "daemon/play/lateness.h"
#include "daemon/play/moving.h"
#include "daemon/play/publish.h"
#include "daemon/play/review.h"
#include "daemon/run/restoring.h"
#include "rules/core/bot/computer.h"

/* The computer may have a whole game to play, and job_timeout is meant for one hung turn. */
enum { MOST_TURNS_A_JOB = 4 };

typedef struct {
    const Office *office;
    int64_t read_until;
    bool missed; /* a turn has been played without someone's orders */
    /* The computer's orders for each side that may need them, and the entry that they are for. */
    Orders *computed;
    int64_t computed_for;
    int turns;
    bool slow;
} Advance;

static bool computer_plays(const Game *game, Seat seat)
{
    return game_seat_is_human(game, seat)
               ? lateness_policy(game, seat) == MISSED_COMPUTER && clock_seat_is_late(game, seat)
               : game_seat_owes(game, game->position, seat) &&
                     !game_orders(game, game->row.newest, seat).complete;
}

static Orders computed_orders(const Advance *advance, const Game *game, Seat seat)
{
    return advance->computed && advance->computed_for == game->row.newest
               ? advance->computed[game_side(game, seat)]
               : (Orders){0};
}

static bool needs_thought(const Advance *advance, const Game *game)
{
    GAME_SEAT_EACH (seat, game)
        if (computer_plays(game, seat) && !computed_orders(advance, game, seat).count)
            return true;
    return false;
}

/* It plans for a whole side, and each share that it plays takes its part of the one plan. */
static void think(Advance *advance, const Game *game)
{
    Arena *arena = advance->office->arena;
    advance->computed = NEW_ARRAY(arena, Orders, game->position->seats.count);
    advance->computed_for = game->row.newest;
    GAME_SEAT_EACH (seat, game) {
        Seat side = game_side(game, seat);
        if (!computer_plays(game, seat) || advance->computed[side].count)
            continue;
        View view = referee_view(arena, game->position, side);
        advance->computed[side] = computer_orders(arena, &view, LEVEL_BOT,
                                                  commitment_private_seed(game, "computer", side));
    }
}

/* The computer's orders give way to those that its partners have `settled`. */
static Orders with_computed(const Advance *advance, const Game *game, Seat seat, Orders filed,
                            Orders settled)
{
    Arena *arena = advance->office->arena;
    Orders computed = computed_orders(advance, game, seat);
    View view = game_seat_view(game, game->position, seat);
    view.beside = settled;
    /* What is left of orders that an edit cut short is not mixed with the computer's. */
    return orders_join(arena, orders_end_turn(filed) ? (Orders){0} : filed,
                       view.share ? referee_take_share(arena, &view, computed) : computed);
}

static Orders *orders_to_play(const Advance *advance, const Game *game)
{
    Arena *arena = advance->office->arena;
    size_t sides = game->position->seats.count;
    const Orders *filed = game_orders_on_file(game);
    Orders *orders = NEW_ARRAY(arena, Orders, sides), *settled = NEW_ARRAY(arena, Orders, sides);
    GAME_SEAT_EACH (seat, game) {
        Seat side = game_side(game, seat);
        if (!computer_plays(game, seat))
            settled[side] =
                shares_append(arena, settled[side],
                              shares_given_by(arena, filed[side], game_seat(game, seat)->name));
    }
    GAME_SEAT_EACH (seat, game) {
        Seat side = game_side(game, seat);
        Orders own = shares_given_by(arena, filed[side], game_seat(game, seat)->name);
        if (computer_plays(game, seat)) {
            own = with_computed(advance, game, seat, own, settled[side]);
            settled[side] = shares_append(arena, settled[side], own);
        }
        orders[side] = shares_append(arena, orders[side], own);
    }
    return orders;
}

static void play(Advance *advance, Game *game)
{
    Orders *orders = orders_to_play(advance, game);
    Seats late = lateness_seats(game);
    bool forced = game->row.process;
    lateness_keep_records(game);
    turn_play(game, orders);
    lateness_note_played(game, late, forced);
    league_forfeit(game);
    advance->missed = late.count > 0;
    advance->turns++;
    if (game->row.in_review)
        publish_for_review(game);
}

static bool only_computers_owe(const Game *game)
{
    GAME_SEAT_EACH (seat, game)
        if (game_seat_is_human(game, seat) && game_seat_owes(game, game->position, seat))
            return false;
    return true;
}

static bool has_come(const Advance *advance, const Game *game, Due due)
{
    return due.at == WAKE_AT_ONCE ||
           (due.at && due.at <= advance->read_until && !clock_waits_for_mail(game));
}

typedef enum { STEP_AGAIN, STEP_THINK, STEP_YIELD, STEP_DONE } Step;

static Step take_step(Advance *advance, Game *game)
{
    clock_rewind(game);
    if (game->row.restored) {
        restoring_renew(game);
        return STEP_AGAIN;
    }
    Due due = clock_next(game);
    if (game->row.newest != game->row.published && !game->row.in_review) {
        /* The computer answers first, so that a player gets both moves in one report. So too, the
         * edits that come with the umpire's last rating are reported with the turn. */
        bool answers = due.kind == DUE_PLAY && due.at == WAKE_AT_ONCE &&
                       (only_computers_owe(game) || game->row.hearing == HEARING_DONE);
        if (!answers || advance->missed) {
            battles_publish(game);
            return STEP_DONE;
        }
    }
    if (game->row.readdressed)
        moving_announce(game);
    if (!has_come(advance, game, due))
        return STEP_DONE;
    if (due.kind == DUE_REMINDER || due.kind == DUE_GRACE) {
        lateness_call(game, due.kind);
    } else if (due.kind == DUE_RESTART) {
        clock_restart(game);
        news_add(game, "clock_restarted", json_object(advance->office->arena));
    } else if (due.kind == DUE_NUDGE) {
        review_nudge(game);
    } else if (due.kind == DUE_RELEASE) {
        review_give_up(game);
    } else if (due.kind == DUE_ALLOWANCE) {
        delegation_run_out(game);
    } else if (due.kind == DUE_MISS && clock_allow_for_outage(game)) {
        return STEP_AGAIN;
    } else if (due.kind == DUE_MISS && game->options.missed == MISSED_PAUSE) {
        lateness_pause(game);
    } else if (!debate_open(game) && !hearing_open(game)) {
        if (needs_thought(advance, game))
            return advance->turns < MOST_TURNS_A_JOB ? STEP_THINK : STEP_YIELD;
        play(advance, game);
    }
    return STEP_AGAIN;
}

bool advance_game(const Office *office, GameId id, int64_t read_until)
{
    Advance advance = {office, read_until};
    for (Step step = STEP_AGAIN; step != STEP_DONE && step != STEP_YIELD;) {
        db_begin(office->db);
        Game *game = game_load(office, id);
        step = game && !game->row.trouble && !game->row.moved_to ? take_step(&advance, game)
                                                                 : STEP_DONE;
        if (game && step == STEP_DONE) {
            /* News waits for a report that is about to follow it. */
            if (game->row.newest == game->row.published || game->row.in_review)
                news_flush(game);
            /* What is still ready after a report has gone waits for the next run. */
            int64_t at = clock_next(game).at;
            game->row.wake_at = at == WAKE_AT_ONCE || game->row.readdressed ? office->now : at;
        } else if (game) {
            game->row.wake_at = WAKE_AT_ONCE;
        }
        if (game)
            game_save(game);
        if (!office_settle(office))
            break;
        if (step == STEP_THINK)
            think(&advance, game);
        advance.slow |= step == STEP_THINK || (game && game->position->rules->war && advance.turns);
    }
    return advance.slow;
}
