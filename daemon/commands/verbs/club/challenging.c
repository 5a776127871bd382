/* CHALLENGE who scenario [seat=me] [umpire=who] [option=value]..., and the answer to it. */
#include "daemon/campaign/battles.h"
#include "daemon/commands/verbs/club/authoring.h"
#include "daemon/commands/verbs/club/terms.h"
#include "daemon/home/members.h"
#include "daemon/letters/post.h"
#include "daemon/letters/reply_keys.h"

#include <string.h>

enum { MOST_A_DAY = 20 };

static const char fillers[] = "to at with a game of the";

static Work duel(Request *request, const Statement *statement, const char *id)
{
    Work work = authoring_work(request, statement, id);
    if (!work.position || work.position->seats.count == 2)
        return work;
    verb_fault(request, statement, "not_for_two", "word:s", id);
    return (Work){0};
}

/* A challenge is kept as {challenger, scenario, side, umpire, options, known_as}, where `side` is
 * the challenger's, and `known_as` is what he called his opponent. */
static void begin(Request *request, const Json *challenge, const Work *work, const char *opponent)
{
    const Office *office = request->office;
    Arena *arena = office->arena;
    const char *name = start_numbered_name(office, json_get_string(challenge, "scenario")),
               *umpire = json_get_string(challenge, "umpire");
    bool second = json_get_number(challenge, "side", 0);
    Strings players[2];
    players[second] = str_words(arena, json_get_string(challenge, "challenger"), " ");
    players[!second] = str_words(arena, opponent, " ");
    battles_start_game(
        office, &(NewGame){name, work->position, shares_undivided(arena, work->position, players),
                           umpire, start_options(office, json_get(challenge, "options"), umpire),
                           .map = work->row.picture});
    request->acts = true;
    request_answer(request, "accepted", json_pack(arena, "name:s", name));
}

/* Where the scenario is among the words. An opponent's name may have several before it. */
static size_t scenario_among(const Request *request, Strings words)
{
    Arena *arena = request->office->arena;
    for (size_t at = 1; at < words.count; at++)
        if (terms_scenario(request, str_without_end(arena, words.items[at], ",:")))
            return at;
    size_t at = 1;
    while (at + 1 < words.count && str_among(words.items[at], fillers))
        at++;
    return at;
}

/* The side that he has given himself, or else the first; or SEAT_NOBODY after a fault. */
static Seat own_side(Request *request, const Statement *statement, Grants grants)
{
    if (!grants.count)
        return 0;
    const Grant *grant = grants.items;
    if (grants.count == 1 && !grant->of.leader && grant->addresses.count == 1 &&
        str_eq(grant->addresses.items[0], request->sender.address))
        return grant->of.side;
    verb_fault(request, statement, "challenge_seats", "");
    return SEAT_NOBODY;
}

static void send_challenge(Request *request, const Json *challenge, const Position *scenario,
                           const char *opponent)
{
    const Office *office = request->office;
    Arena *arena = office->arena;
    Reader other = {ROLE_MEMBER, SEAT_NOBODY, opponent};
    const char *name = db_member(office->db, arena, request->sender.address).name,
               *umpire = json_get_string(challenge, "umpire");
    Json *values = json_pack(
        arena, "challenger:s who:j about:s story:s seat:s umpired_by:s terms:j",
        name ? name : request->sender.address, json_get(challenge, "known_as"), scenario->title,
        scenario->story, scenario->seats.items[!json_get_number(challenge, "side", 0)],
        umpire ? member_name(office, umpire) : NULL,
        options_unusual(arena, start_options(office, json_get(challenge, "options"), umpire)));
    json_add(arena, values, "scenario:j", json_get(challenge, "scenario"));
    post_mail(office, NULL,
              &(Post){other, "office/notices:challenge", values, PURPOSE_NOTICE,
                      key_for_draft(office, NULL, other,
                                    &(DraftRow){DRAFT_CHALLENGE, opponent,
                                                json_print(arena, challenge), office->now})});
    request_answer(request, "challenged", values);
}

void verb_challenge(Request *request, const Statement *statement)
{
    Arena *arena = request->office->arena;
    Strings words = terms_words(arena, statement->argument);
    size_t at = scenario_among(request, words);
    if (at >= words.count) {
        verb_fault(request, statement, "write_as", "form:s",
                   "CHALLENGE who scenario, with a member's name, an address or BOT");
        return;
    }
    Strings named = {words.items, at, 0};
    while (named.count > 1 && str_among(named.items[named.count - 1], fillers))
        named.count--;
    const char *typed = str_lower(arena, str_without_end(arena, words.items[at], ",:")),
               *known = terms_scenario(request, typed), *id = known ? known : typed,
               *who = str_without_end(arena, str_join(arena, named, " "), ",:");
    Work work = duel(request, statement, id);
    Failure failure = {.arena = arena};
    bool computer = str_among(who, "bot computer") || str_eq_any_case(who, "the computer");
    const char *opponent = computer ? "" : terms_person(request, who, &failure);
    if (!opponent)
        verb_refuse(request, statement, &failure);
    Terms terms;
    if (!work.position || !opponent ||
        !terms_read(request, statement, work.position, words, at + 1, "", &terms))
        return;
    Seat side = own_side(request, statement, terms.grants);
    const Json *challenge =
        json_pack(arena, "challenger:s scenario:s side:i umpire:s options:j known_as:s",
                  request->sender.address, id, side, terms.umpire, terms.options,
                  strchr(who, '@') ? opponent : who);
    if (side != SEAT_NOBODY && computer)
        begin(request, challenge, &work, opponent);
    else if (db_challenges_since(request->office->db, request->sender.address,
                                 request->office->now - DAY) >= MOST_A_DAY)
        verb_fault(request, statement, "too_many_challenges", "limit:i", MOST_A_DAY);
    else if (side != SEAT_NOBODY)
        send_challenge(request, challenge, work.position, opponent);
}

void challenge_accept(Request *request, const DraftRow *draft)
{
    const Json *challenge =
        json_parse(request->office->arena, draft->text, request->office->failure);
    const char *id = json_get_string(challenge, "scenario");
    Work work = id ? duel(request, NULL, id) : (Work){0};
    if (work.position)
        begin(request, challenge, &work, draft->sender);
}

void challenge_decline(const Office *office, const DraftRow *draft)
{
    Json *challenge = json_parse(office->arena, draft->text, office->failure);
    const char *challenger = json_get_string(challenge, "challenger"),
               *known_as = json_get_string(challenge, "known_as");
    if (challenger)
        post_to_person(office, challenger, "office/club:challenge_declined",
                       json_pack(office->arena, "who:s scenario:j",
                                 known_as ? known_as : draft->sender,
                                 json_get(challenge, "scenario")));
}
