/* The club's arithmetic: ratings, pairings and tables. */
#include "daemon/club/contests/draw.h"
#include "daemon/club/record/weng_lin.h"
#include "tests/support/unit.h"

#include <math.h>

static void rate(Skill *skills, const int *ranks, size_t count)
{
    Teams teams = {0};
    for (size_t i = 0; i < count; i++) {
        skills[i] = NEWCOMERS_SKILL;
        LIST_PUSH(arena, teams, (Team){.rank = ranks[i]});
        LIST_PUSH(arena, teams.items[i].players, &skills[i]);
    }
    weng_lin_update(arena, teams);
}

static void assert_skill(Skill skill, int mu_thousandths, int sigma_thousandths)
{
    assert_int_equal(lround(skill.mu * 1000), mu_thousandths);
    assert_int_equal(lround(skill.sigma * 1000), sigma_thousandths);
}

TEST(four_newcomers_in_order_get_the_published_ratings)
{
    Skill skills[4];
    rate(skills, (int[]){1, 2, 3, 4}, 4);
    assert_skill(skills[0], 27795, 8263);
    assert_skill(skills[1], 26553, 8179);
    assert_skill(skills[2], 24689, 8084);
    assert_skill(skills[3], 20963, 8084);
}

TEST(a_draw_between_equals_only_makes_their_skill_surer)
{
    Skill skills[2];
    rate(skills, (int[]){1, 1}, 2);
    assert_skill(skills[0], 25000, 8066);
    assert_skill(skills[1], 25000, 8066);
}

static Contest league_of(ContestKind kind, int count)
{
    Contest league = {.kind = kind, .stage = CONTEST_PLAYING};
    for (int i = 0; i < count; i++)
        LIST_PUSH(arena, league.entrants, (Entrant){0});
    return league;
}

TEST(in_a_league_of_any_size_each_pair_meets_once_from_each_side_and_nobody_twice_in_a_round)
{
    enum { MOST = 13 };
    for (int count = 2; count <= MOST; count++) {
        Contest league = league_of(CONTEST_LEAGUE, count);
        int met[MOST][MOST] = {0}, last_round[MOST] = {0};
        Draw draw = draw_of(arena, &league);
        assert_int_equal(draw.pairings.count, count * (count - 1));
        LIST_EACH (Pairing, pairing, draw.pairings) {
            Fixture game = pairing->fixture;
            assert_int_not_equal(game.first, game.second);
            assert_int_equal(++met[game.first][game.second], 1);
            assert_true(last_round[game.first] < game.round &&
                        last_round[game.second] < game.round);
            last_round[game.first] = last_round[game.second] = game.round;
        }
    }
}

/* Plays each game as it comes due, with that result for the higher seed. */
static Draw play_out(Contest *league, bool drawn)
{
    for (;;) {
        Draw draw = draw_of(arena, league);
        if (draw.is_over)
            return draw;
        LIST_EACH (Pairing, pairing, draw.pairings) {
            Fixture game = pairing->fixture;
            if (game.score != SCORE_PLAYING)
                continue;
            game.score = drawn ? SCORE_DRAW : game.first < game.second ? SCORE_FIRST : SCORE_SECOND;
            LIST_PUSH(arena, league->fixtures, game);
        }
    }
}

TEST(a_knock_out_of_any_size_ends_with_the_first_two_seeds_if_form_holds_or_all_is_drawn)
{
    for (int count = 2; count <= 17; count++) {
        for (int drawn = 0; drawn < 2; drawn++) {
            Contest cup = league_of(CONTEST_KNOCKOUT, count);
            Draw draw = play_out(&cup, drawn);
            assert_int_equal(cup.fixtures.count, (count - 1) * (1 + drawn));
            for (int place = 0; place < 2; place++) {
                assert_int_equal(draw.table.items[place].entrant, place);
                assert_int_equal(draw.table.items[place].place, place + 1);
            }
        }
    }
}

TEST(a_knock_out_goes_on_when_both_players_of_a_tie_have_gone)
{
    Contest cup = league_of(CONTEST_KNOCKOUT, 4);
    cup.entrants.items[0].withdrawn = cup.entrants.items[3].withdrawn = true;
    Draw draw = play_out(&cup, false);
    assert_int_equal(cup.fixtures.count, 1);
    assert_int_equal(draw.table.items[0].entrant, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(four_newcomers_in_order_get_the_published_ratings),
        RUN(a_draw_between_equals_only_makes_their_skill_surer),
        RUN(in_a_league_of_any_size_each_pair_meets_once_from_each_side_and_nobody_twice_in_a_round),
        RUN(a_knock_out_of_any_size_ends_with_the_first_two_seeds_if_form_holds_or_all_is_drawn),
        RUN(a_knock_out_goes_on_when_both_players_of_a_tie_have_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
