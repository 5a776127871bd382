#include "daemon/club/contests/league.h"

#include "base/digest.h"
#include "daemon/campaign/battles.h"
#include "daemon/club/contests/standings.h"
#include "daemon/club/record/ratings.h"
#include "daemon/club/record/results.h"
#include "daemon/game/turns.h"
#include "daemon/letters/news.h"
#include "daemon/letters/post.h"
#include "db/club/chores.h"
#include "rules/core/referee/edit.h"

/* Each option that a league needs, and what it is unless it is given. */
static const char *const safeguards[][2] = {
    {"deadline", "3d"}, {"misses", "3"}, {"missed", "standing"}, {"patience", "3d"}};

static bool lets_one_stall(Arena *arena, const char *name, const Json *options)
{
    GameOptions read;
    options_read(options, &read, &(Failure){.arena = arena});
    return str_eq(name, "deadline") ? !read.period && !read.weekly.days
           : str_eq(name, "misses") ? !read.misses
           : str_eq(name, "missed") ? read.missed == MISSED_PAUSE
                                    : !read.patience;
}

Json *league_options(const Office *office, const Position *scenario, const Json *given,
                     const char *umpire, Failure *why)
{
    Json *options = start_options(office, given, umpire);
    if (scenario->seats.count != 2)
        failure_set(why, FAILURE_DATA, "a league needs a scenario for two players, and %s has %zu",
                    scenario->title, scenario->seats.count);
    for (size_t i = 0; i < COUNT_OF(safeguards); i++) {
        const char *name = safeguards[i][0];
        if (!lets_one_stall(office->arena, name, options))
            continue;
        if (json_get(given, name))
            failure_set(why, FAILURE_DATA,
                        "with %s %s, one person who vanished would stall the league; leave it out",
                        name, json_get_string(given, name));
        option_set(options, name, safeguards[i][1], why);
    }
    return failed(why) ? NULL : options;
}

/* The best rated first, and those who are level in the order in which they entered. */
static void seed(const Office *office, Entrants entrants)
{
    results_catch_up(office);
    PlayerRatings ratings = ratings_all(office);
    double *skills = NEW_ARRAY(office->arena, double, entrants.count);
    for (size_t i = 0; i < entrants.count; i++) {
        Entrant entrant = entrants.items[i];
        double skill = ratings_of(office, ratings, entrant.address).skill.mu;
        size_t at = i;
        for (; at && skills[at - 1] < skill; at--) {
            entrants.items[at] = entrants.items[at - 1];
            skills[at] = skills[at - 1];
        }
        entrants.items[at] = entrant;
        skills[at] = skill;
    }
}

void league_begin(const Office *office, Contest *league)
{
    if (league->kind == CONTEST_KNOCKOUT)
        seed(office, league->entrants);
    league->stage = CONTEST_PLAYING;
    db_save_contest(office->db, league);
    league_advance(office, league);
}

static void start_fixture(const Office *office, Contest *league, Fixture fixture)
{
    Office aside = *office;
    Arena *arena = aside.arena = arena_within(office->arena);
    Strings players[] = {str_words(arena, league->entrants.items[fixture.first].address, " "),
                         str_words(arena, league->entrants.items[fixture.second].address, " ")};
    NewGame plan = {start_numbered_name(&aside, league->name), .umpire = league->umpire,
                    .options = contest_options(&aside, league)};
    if ((plan.scenario = contest_scenario(&aside, league, &plan.map))) {
        plan.seats = shares_undivided(arena, plan.scenario, players);
        const Game *game = battles_start_game(&aside, &plan);
        fixture.game = game ? game->row.id : 0;
    }
    arena_free(arena);
    if (!fixture.game)
        return;
    db_add_fixture(office->db, league->id, &fixture);
    LIST_PUSH(office->arena, league->fixtures, fixture);
}

/* In the order of the rounds, but no round waits for the last game of another. */
static void start_fixtures(const Office *office, Contest *league)
{
    int *playing = NEW_ARRAY(office->arena, int, league->entrants.count);
    for (size_t i = 0; i < league->entrants.count; i++)
        playing[i] = db_league_games_of(office->db, league->entrants.items[i].address);
    LIST_EACH (Pairing, pairing, draw_of(office->arena, league).pairings) {
        Fixture game = pairing->fixture;
        if (pairing->started || game.score != SCORE_PLAYING || failed(office->failure) ||
            playing[game.first] >= league->at_once || playing[game.second] >= league->at_once)
            continue;
        start_fixture(office, league, game);
        playing[game.first]++;
        playing[game.second]++;
    }
}

/* A player has it at once if his own line or the league's stage has changed, and otherwise at most
 * daily. What he was told is kept as those, and then a digest of the whole table. */
static void send_table(const Office *office, const Contest *league, const Draw *draw)
{
    Arena *arena = office->arena;
    Text scores = {.arena = arena};
    LIST_EACH (Pairing, pairing, draw->pairings)
        text_add_char(&scores, (char)('0' + pairing->fixture.score));
    long long whole = digest_number(text_string(&scores));
    LIST_EACH (Placement, own, draw->table) {
        Entrant *entrant = &league->entrants.items[own->entrant];
        const char *line = str_printf(arena, "%d %d-%d-%d %d ", league->stage, own->won, own->drawn,
                                      own->lost, entrant->withdrawn),
                   *told = entrant->told ? entrant->told : "",
                   *now = str_printf(arena, "%s%lld", line, whole);
        if (str_eq(told, now) || (str_starts(told, line) && entrant->withdrawn) ||
            db_member(office->db, arena, entrant->address).has_left)
            continue;
        if (str_starts(told, line) && office->now < entrant->told_at + DAY) {
            db_want_chore(office->db, CHORE_CONTEST, league->id, entrant->told_at + DAY);
            continue;
        }
        Json *values = standings_values(office, league, draw, entrant->address);
        json_add(arena, values, "begins:b withdrawn:b", !*told, entrant->withdrawn);
        post_to_person(office, entrant->address, "office/contests:table", values);
        entrant->told_at = *told ? office->now : 0;
        entrant->told = now;
    }
}

void league_advance(const Office *office, Contest *league)
{
    start_fixtures(office, league);
    Draw draw = draw_of(office->arena, league);
    bool ends = draw.is_over && league->stage != CONTEST_OVER;
    league->stage = draw.is_over ? CONTEST_OVER : CONTEST_PLAYING;
    send_table(office, league, &draw);
    if (ends && league->owner && !contest_entrant(league, league->owner))
        post_to_person(office, league->owner, "office/contests:table",
                       standings_values(office, league, &draw, league->owner));
    db_save_contest(office->db, league);
}

bool league_forfeit(Game *game)
{
    const Office *office = game->office;
    Arena *arena = office->arena;
    bool gone[] = {game_seat(game, 0)->offered,
                   game_seat_count(game) > 1 && game_seat(game, 1)->offered};
    int64_t id = gone[0] || gone[1] ? db_league_of_game(office->db, game->row.id) : 0;
    if (!id || referee_is_over(game->position))
        return false;
    Contest league = db_contest(office->db, arena, id);
    Strings sides = {0};
    LIST_EACH (Fixture, fixture, league.fixtures) {
        for (Seat side = 0; side < 2; side++) {
            if (fixture->game != game->row.id || !gone[side])
                continue;
            Entrant *entrant = &league.entrants.items[side ? fixture->second : fixture->first];
            entrant->forfeited = entrant->withdrawn ? entrant->forfeited : game->row.id;
            entrant->withdrawn = true;
            LIST_PUSH(arena, sides, game_seat(game, side)->name);
        }
    }
    db_save_contest(office->db, &league);
    game->row.in_review = false;
    game->row.hearing = HEARING_NONE;
    turn_edit(game, edit_finish(arena, game->position, gone[0] && gone[1] ? SEAT_DRAW : gone[0]));
    news_add_of_entry(game, "forfeited", json_pack(arena, "sides:j", json_strings(arena, sides)));
    return true;
}
