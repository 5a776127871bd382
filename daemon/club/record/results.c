#include "daemon/club/record/results.h"

#include "base/digest.h"
#include "db/club/chores.h"
#include "db/club/contests.h"
#include "db/club/outcomes.h"
#include "rules/core/war/war.h"

/* A side's people are one team, and those who left it in mid-game are another. */
static int team_of(Seat side, Finish finish)
{
    return 2 * side + (finish == FINISH_QUIT);
}

static void place(Arena *arena, Placings *placings, Seat side, const char *address, Finish finish)
{
    LIST_EACH (Placing, other, *placings)
        if (str_eq(other->address, address) && other->team / 2 == side)
            return;
    LIST_PUSH(arena, *placings, (Placing){0, team_of(side, finish), address, finish});
}

static Placings placings_in(const Game *game, bool drawn)
{
    Arena *arena = game->office->arena;
    Placings placings = {0};
    GAME_SEAT_EACH (seat, game) {
        Seat side = game_side(game, seat);
        Finish finish = game_seat(game, seat)->offered       ? FINISH_QUIT
                        : drawn                              ? FINISH_DREW
                        : war_has_won(game->published, side) ? FINISH_WON
                                                             : FINISH_LOST;
        LIST_EACH (const char *, address, game_seat(game, seat)->addresses)
            place(arena, &placings, side, *address, finish);
    }
    GAME_SEAT_EACH (seat, game)
        LIST_EACH (const char *, address, game_seat(game, seat)->quitters)
            place(arena, &placings, game_side(game, seat), *address, FINISH_QUIT);
    return placings;
}

/* People were on different sides, nobody was on two, and it says something of how they compare. */
static bool is_among_people(Placings placings)
{
    bool tells = false;
    LIST_EACH (Placing, one, placings) {
        LIST_EACH (Placing, other, placings) {
            if (one->team / 2 == other->team / 2)
                continue;
            if (str_eq(one->address, other->address))
                return false;
            tells |= one->finish != other->finish || one->finish == FINISH_DREW;
        }
    }
    return tells;
}

static Score save_outcome(const Game *game)
{
    const Office *office = game->office;
    Strings winners = {0};
    for (Seat side = 0; side < game_seat_count(game); side++)
        if (war_has_won(game->published, side))
            LIST_PUSH(office->arena, winners, game_seat(game, side)->name);
    Placings placings = placings_in(game, !winners.count);
    /* An umpire who plays can give himself the game. */
    bool rated = game->options.rated && !game_has_player(game, game->row.umpire) &&
                 is_among_people(placings);
    db_save_outcome(office->db, office->arena,
                    &(OutcomeRow){game->row.id, digest_number(game_entry(game, 1).seed),
                                  game->row.published, game->published->title, winners, rated,
                                  placings});
    if (winners.count)
        return winners.count > 1                 ? SCORE_DRAW
               : war_has_won(game->published, 0) ? SCORE_FIRST
                                                 : SCORE_SECOND;
    bool deserted = true;
    LIST_EACH (Placing, placing, placings)
        deserted &= placing->finish == FINISH_QUIT;
    return deserted ? SCORE_VOID : SCORE_DRAW;
}

void results_note(const Office *office, GameId id)
{
    const Game *game = game_load_bare(office, id);
    if (game->link.campaign || (game->row.finished && !(game = game_load(office, id))))
        return;
    Score score = SCORE_PLAYING;
    if (game->row.finished)
        score = save_outcome(game);
    else
        db_drop_outcome(office->db, id);
    db_want_chore(office->db, CHORE_RECORDS, 0, WAKE_AT_ONCE);
    int64_t league = db_league_of_game(office->db, id);
    if (!league)
        return;
    db_score_fixture(office->db, id, score);
    db_want_chore(office->db, CHORE_CONTEST, league, WAKE_AT_ONCE);
    /* Its players may now have room for a game of another league. */
    LIST_EACH (Reader, reader, game_readers(game))
        LIST_EACH (int64_t, other, db_contests_of(office->db, office->arena, reader->address))
            db_want_chore(office->db, CHORE_CONTEST, *other, WAKE_AT_ONCE);
}

void results_catch_up(const Office *office)
{
    db_begin(office->db);
    LIST_EACH (GameId, id, db_chore_subjects(office->db, office->arena, CHORE_RESULT)) {
        Office job = office_job(office);
        results_note(&job, *id);
        if (!failed(job.failure))
            db_drop_chore(job.db, CHORE_RESULT, *id);
        office_end_job(&job);
    }
    db_commit(office->db);
}
