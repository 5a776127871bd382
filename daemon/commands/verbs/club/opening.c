/* Tables, leagues and knock-outs: opening one, entering and leaving it, and beginning it. */
#include "daemon/club/contests/entering.h"
#include "daemon/club/contests/league.h"
#include "daemon/club/contests/table.h"
#include "daemon/commands/verbs/club/authoring.h"
#include "daemon/commands/verbs/club/terms.h"
#include "daemon/home/members.h"
#include "daemon/play/start.h"

enum { MOST_OPEN_EACH = 3 };

/* The words before its terms. */
typedef struct {
    ContestKind kind;
    const char *name, *scenario; /* either may be NULL */
    size_t end;
} Opening;

static Opening opening_in(const Request *request, Strings words)
{
    Arena *arena = request->office->arena;
    Opening opening = {CONTEST_TABLE};
    for (; opening.end < words.count && !opening.scenario; opening.end++) {
        const char *word = str_without_end(arena, words.items[opening.end], ",:");
        const char *known = terms_scenario(request, word);
        bool is_last = opening.end + 1 == words.count;
        if (str_among(word, "league"))
            opening.kind = CONTEST_LEAGUE;
        else if (str_among(word, "knockout knock-out"))
            opening.kind = CONTEST_KNOCKOUT;
        else if (str_among(word, "a the new table game of for on from with called named"))
            continue;
        else if (opening.kind == CONTEST_TABLE || opening.name || is_last ||
                 (known &&
                  !terms_scenario(request,
                                  str_without_end(arena, words.items[opening.end + 1], ",:"))))
            opening.scenario = known ? known : str_lower(arena, word);
        else
            opening.name = word;
    }
    return opening;
}

static bool has_room(Request *request, const Statement *statement)
{
    const Office *office = request->office;
    Strings open = {0};
    LIST_EACH (int64_t, id, db_contests_of(office->db, office->arena, request->sender.address)) {
        Contest contest = db_contest(office->db, office->arena, *id);
        if (contest.stage == CONTEST_OPEN && str_eq(contest.owner, request->sender.address))
            LIST_PUSH(office->arena, open, contest.name);
    }
    if (open.count >= MOST_OPEN_EACH)
        verb_fault(request, statement, "too_many_open", "known:j",
                   json_strings(office->arena, open));
    return open.count < MOST_OPEN_EACH;
}

/* Its opener plays unless he umpires. "AS red" chooses his seat, and any other AS names it. */
static void lay_table(const Request *request, const Terms *terms, const Position *scenario,
                      Contest *table, Failure *why)
{
    Arena *arena = request->office->arena;
    const char *opener = request->sender.address, *as = json_get_string(terms->extras, "as");
    table->entrants = table_chairs(arena, terms->grants, scenario);
    LIST_EACH (Grant, grant, terms->grants)
        if (grant->addresses.count > 1)
            failure_set(
                why, FAILURE_DATA, "a table has one person to a seat; to share %s, write %s=SHARED",
                scenario->seats.items[grant->of.side], scenario->seats.items[grant->of.side]);
    LIST_EACH (Entrant, chair, table->entrants)
        if (chair->address && *chair->address && !str_eq(chair->address, opener) &&
            !request_is_hosts(request))
            failure_set(
                why, FAILURE_DATA,
                "others choose their own seats at a table; to invite one person, use CHALLENGE");
    Entrant *chosen = as ? table_free_chair(arena, table, as) : NULL;
    if (as && !chosen)
        table->name = as;
    if (!chosen && !contest_entrant(table, opener) && !str_eq(opener, table->umpire))
        chosen = table_free_chair(arena, table, NULL);
    if (chosen && opener)
        chosen->address = opener;
    table->options =
        json_print(arena, start_options(request->office, terms->options, table->umpire));
}

static int count_in(const Terms *terms, const char *heading, int least, int usual, Failure *why)
{
    const char *text = json_get_string(terms->extras, heading);
    int count = usual;
    if (text && (!str_to_int(text, &count) || count < least || count > MOST_ENTRANTS))
        failure_set(why, FAILURE_DATA, "%s should be a number from %d to %d", heading, least,
                    MOST_ENTRANTS);
    return count;
}

static void plan_league(const Request *request, const Terms *terms, const Position *scenario,
                        Contest *league, Failure *why)
{
    const Office *office = request->office;
    const char *opener = request->sender.address;
    if (terms->grants.count)
        failure_set(why, FAILURE_DATA, "a league seats its players itself, so name no seats");
    league->places = count_in(terms, "players", 2, MOST_ENTRANTS, why);
    league->at_once = count_in(terms, "at-once", 1, USUAL_GAMES_AT_ONCE, why);
    if (json_get(terms->extras, "as"))
        league->name = json_get_string(terms->extras, "as");
    if (opener && !str_eq(opener, league->umpire))
        LIST_PUSH(office->arena, league->entrants, (Entrant){.address = opener});
    const Json *options = league_options(office, scenario, terms->options, league->umpire, why);
    league->options = options ? json_print(office->arena, options) : NULL;
}

/* `fault` is what the step gave. */
static void conclude(Request *request, const Statement *statement, const Contest *contest,
                     const char *fault, const char *section, const Progression *result)
{
    Json *values = contest_values(request->office, contest);
    json_add(request->office->arena, values, "offers:i own_chair:s started:s begun:b seated:b",
             result->offers, result->chair, result->game, result->begun,
             contest_entrant(contest, request->sender.address) != NULL);
    if (fault)
        verb_fault(request, statement, fault, "of:j", values);
    else
        request_answer(request, section, values);
}

void verb_open(Request *request, const Statement *statement)
{
    const Office *office = request->office;
    Strings words = terms_words(office->arena, statement->argument);
    Opening opening = opening_in(request, words);
    bool is_table = opening.kind == CONTEST_TABLE;
    if (!opening.scenario) {
        verb_fault(request, statement, "write_as", "form:s",
                   "OPEN scenario, or OPEN LEAGUE name scenario");
        return;
    }
    Work work = authoring_work(request, statement, opening.scenario);
    Terms terms;
    if (!work.position || !has_room(request, statement) ||
        !terms_read(request, statement, work.position, words, opening.end,
                    is_table ? "as" : "as players at-once", &terms))
        return;
    Contest contest = {
        .name = opening.name
                    ? opening.name
                    : start_numbered_name(office, is_table ? opening.scenario
                                                           : contest_kind_name(opening.kind)),
        .kind = opening.kind,
        .owner = request->sender.address,
        .umpire = terms.umpire};
    Failure failure = {.arena = office->arena};
    (is_table ? lay_table : plan_league)(request, &terms, work.position, &contest, &failure);
    if (failed(&failure) ||
        !contest_store(office, &contest, work.position, work.row.picture, &failure)) {
        verb_refuse(request, statement, &failure);
        return;
    }
    Progression result = {0};
    const char *fault = entering_open(office, &contest, &result);
    conclude(request, statement, &contest, fault, "opened", &result);
}

static Strings words_naming(const Request *request, const Statement *statement)
{
    return verb_words(request, statement, CONTEST_FILLERS);
}

void verb_enter(Request *request, const Statement *statement)
{
    const Office *office = request->office;
    const char *address = request->sender.address;
    Strings words = words_naming(request, statement);
    Contest contest = verb_contest(request, statement, words);
    if (!contest.id)
        return;
    if (request->asked.contest && request->asked.contest != contest.id &&
        str_eq_any_case(request->asked.text, str_printf(office->arena, "JOIN %s", contest.name))) {
        verb_fault(request, statement, "another_contest", "word:s", contest.name);
    } else if (!contest_entrant(&contest, address) && !members_have(office, address) &&
               !request_is_hosts(request)) {
        verb_fault(request, statement, "not_for_you", "members:b", true);
    } else if (words.count > (contest.kind == CONTEST_TABLE ? 2 : 1)) {
        verb_fault(request, statement, "write_as", "form:s", "JOIN name, or JOIN name seat");
    } else {
        Progression result = {0};
        const char *fault = entering_join(office, &contest, address,
                                          words.count > 1 ? words.items[1] : NULL, &result);
        conclude(request, statement, &contest, fault, "entered", &result);
    }
}

/* The one that he is in, if there is just one; or else none, after a fault. */
static Contest only_contest(Request *request, const Statement *statement)
{
    const Office *office = request->office;
    Ids own = db_contests_of(office->db, office->arena, request->sender.address);
    if (own.count != 1) {
        verb_fault(request, statement, "write_as", "form:s",
                   "LEAVE CLUB, or LEAVE and the name of a table or league");
        return (Contest){0};
    }
    Contest contest = db_contest(office->db, office->arena, own.items[0]);
    verb_restate(request, &(Statement){statement->verb, contest.name});
    request_need(request, PROOF_CONFIRMED);
    return contest;
}

void verb_withdraw(Request *request, const Statement *statement)
{
    Strings words = words_naming(request, statement);
    Contest contest =
        words.count ? verb_contest(request, statement, words) : only_contest(request, statement);
    if (!contest.id)
        return;
    if (contest.kind == CONTEST_KNOCKOUT && contest.stage == CONTEST_PLAYING)
        request_need(request, PROOF_CONFIRMED);
    const char *fault = entering_leave(request->office, &contest, request->sender.address);
    conclude(request, statement, &contest, fault, "stood_down", &(Progression){0});
}

static bool is_opener(const Request *request, const Contest *contest)
{
    return request_is_hosts(request) || str_eq(contest->owner, request->sender.address);
}

void verb_begin(Request *request, const Statement *statement)
{
    Contest contest = verb_contest(request, statement, words_naming(request, statement));
    if (!contest.id)
        return;
    Progression result = {0};
    const char *fault = is_opener(request, &contest)
                            ? entering_begin(request->office, &contest, &result)
                            : "not_the_opener";
    conclude(request, statement, &contest, fault, "begun", &result);
}

void verb_close(Request *request, const Statement *statement)
{
    Contest contest = verb_contest(request, statement, words_naming(request, statement));
    if (!contest.id)
        return;
    const char *fault = !is_opener(request, &contest) ? "not_the_opener"
                        : contest.stage != CONTEST_OPEN && !request_is_hosts(request) ? "has_begun"
                                                                                      : NULL;
    if (contest.stage != CONTEST_OPEN)
        request_need(request, PROOF_CONFIRMED);
    if (!fault)
        entering_close(request->office, &contest, request->sender.address);
    conclude(request, statement, &contest, fault, "closed", &(Progression){0});
}
