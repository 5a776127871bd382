/* What members can look up: the games, each other, the ratings and the leagues. */
#include "daemon/club/admission.h"
#include "daemon/club/contests/standings.h"
#include "daemon/club/digest.h"
#include "daemon/club/record/ratings.h"
#include "daemon/club/record/results.h"
#include "daemon/commands/verbs/club/terms.h"
#include "daemon/home/library.h"
#include "db/club/reserves.h"

enum {
    MOST_GAMES_LISTED = 200,
    MOST_MEMBERS_LISTED = 200,
    MOST_RATINGS_LISTED = 50,
    MOST_LEAGUES_SHOWN = 5
};

static Json *listed_game(const Request *request, GameId id)
{
    const Office *office = request->office;
    GameRow row = db_game(office->db, office->arena, id);
    EntryRow entry = db_entry(office->db, office->arena, id, row.published);
    const Json *position =
        json_parse(office->arena, entry.position, &(Failure){.arena = office->arena});
    Strings open = {0};
    LIST_EACH (SeatRow, seat, row.seats)
        if (seat->offered)
            LIST_PUSH(office->arena, open, seat->name);
    return json_pack(office->arena, "name:s about:s at_turn:i open:j", row.name,
                     json_get_string(position, "title"), entry.turn,
                     json_strings(office->arena, open));
}

static void answer(Request *request, const char *section, const Json *values)
{
    request->asks = true;
    request_answer(request, section, values);
}

void verb_list(Request *request, const Statement *statement)
{
    (void)statement;
    const Office *office = request->office;
    Arena *arena = office->arena;
    GameIds ids = db_games_joinable(office->db, arena);
    Json *values = json_pack(arena, "more:z",
                             ids.count > MOST_GAMES_LISTED ? ids.count - MOST_GAMES_LISTED : 0);
    for (size_t i = 0; i < ids.count && i < MOST_GAMES_LISTED; i++)
        json_push(json_list(arena, values, "games"), listed_game(request, ids.items[i]));
    Strings scenarios = library_ids(library_of(office));
    LIST_EACH (const char *, id, scenarios) {
        const Position *position =
            library_load(library_of(office), *id, NULL, &(Failure){.arena = arena});
        if (position)
            json_push(json_list(arena, values, "scenarios"),
                      json_pack(arena, "id:s about:s", *id, position->title));
    }
    LIST_EACH (int64_t, id, db_contests(office->db, arena, false)) {
        Contest contest = db_contest(office->db, arena, *id);
        json_push(json_list(arena, values, "contests"), contest_values(office, &contest));
    }
    answer(request, "list", values);
}

void verb_members(Request *request, const Statement *statement)
{
    (void)statement;
    const Office *office = request->office;
    Arena *arena = office->arena;
    bool to_host = request_is_hosts(request);
    Strings all = members_all(office);
    size_t shown = to_host || all.count < MOST_MEMBERS_LISTED ? all.count : MOST_MEMBERS_LISTED;
    Json *values = json_pack(arena, "count:z more:z waiting_to_join:j", all.count,
                             all.count - shown, to_host ? admission_waiting(office) : NULL);
    for (size_t i = 0; i < shown; i++) {
        MemberRow member = member_enrolled(office, all.items[i]);
        json_add(arena,
                 json_push(json_list(arena, values, "members"), record_punctuality(arena, &member)),
                 "who:s", to_host ? member.address : NULL);
    }
    answer(request, "members", values);
}

void verb_ratings(Request *request, const Statement *statement)
{
    (void)statement;
    const Office *office = request->office;
    results_catch_up(office);
    answer(request, "ratings",
           json_pack(office->arena, "rows:j",
                     ratings_values(office, ratings_all(office), MOST_RATINGS_LISTED,
                                    request->sender.address)));
}

void verb_record(Request *request, const Statement *statement)
{
    const Office *office = request->office;
    Arena *arena = office->arena;
    Failure failure = {.arena = arena};
    const char *name = str_join(arena, verb_words(request, statement, "of for"), " ");
    /* An address would let anyone learn who is behind a name. */
    const char *address = !*name || request_is_hosts(request)
                              ? terms_person(request, *name ? name : "me", &failure)
                              : member_named(office, name);
    if (!address) {
        verb_fault(request, statement, "no_such_member", "word:s", name);
        return;
    }
    results_catch_up(office);
    Json *values = record_values(office, address);
    bool own = str_eq(address, request->sender.address);
    Strings reserved = own ? db_reserved_games(office->db, arena, address) : (Strings){0};
    json_add(arena, values, "own:b reserve_for_any:b reserve_for:j", own,
             strings_have(reserved, ""), json_strings(arena, strings_without(arena, reserved, "")));
    answer(request, "record", values);
}

/* With no name, his own; and if he has none, the latest. */
void verb_league(Request *request, const Statement *statement)
{
    const Office *office = request->office;
    Arena *arena = office->arena;
    Ids ids = {0};
    if (statement->words.count)
        LIST_PUSH(arena, ids, verb_contest(request, statement, statement->words).id);
    else if (!(ids = db_contests_of(office->db, arena, request->sender.address)).count)
        ids = db_contests(office->db, arena, true);
    results_catch_up(office);
    Json *values = json_object(arena), *shown = json_list(arena, values, "shown");
    for (size_t i = 0; i < ids.count && json_count(shown) < MOST_LEAGUES_SHOWN; i++) {
        Contest league = db_contest(office->db, arena, ids.items[i]);
        if (!league.id || (league.kind == CONTEST_TABLE && !statement->words.count))
            continue;
        Draw draw = draw_of(arena, &league);
        json_push(shown, league.stage == CONTEST_OPEN
                             ? contest_values(office, &league)
                             : standings_values(office, &league, &draw, request->sender.address));
    }
    answer(request, "league", values);
}

void verb_digest(Request *request, const Statement *statement)
{
    (void)statement;
    answer(request, "digest", digest_values(request->office));
}
