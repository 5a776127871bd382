#include "daemon/club/contests/entering.h"

#include "daemon/club/contests/league.h"
#include "daemon/club/contests/table.h"
#include "daemon/club/invitations.h"
#include "daemon/home/members.h"
#include "daemon/letters/post.h"
#include "db/club/chores.h"

static bool is_full(Arena *arena, const Contest *contest)
{
    return contest->kind == CONTEST_TABLE ? !table_free_chair(arena, contest, NULL)
                                          : (int)contest->entrants.count >= contest->places;
}

const char *entering_begin(const Office *office, Contest *contest, Progression *result)
{
    size_t people = 0;
    LIST_EACH (Entrant, entrant, contest->entrants)
        people += entrant->address && *entrant->address;
    if (contest->stage != CONTEST_OPEN)
        return "has_begun";
    if (people < (contest->kind == CONTEST_TABLE ? 1 : 2))
        return "too_few_entrants";
    if (contest->kind == CONTEST_TABLE)
        result->game = table_start(office, contest);
    else
        league_begin(office, contest);
    result->begun = true;
    return NULL;
}

const char *entering_open(const Office *office, Contest *contest, Progression *result)
{
    Arena *arena = office->arena;
    if (is_full(arena, contest))
        return entering_begin(office, contest, result);
    const char *map;
    const Position *scenario = contest_scenario(office, contest, &map);
    Json *values = contest_values(office, contest);
    json_add(arena, values, "story:s", scenario ? scenario->story : NULL);
    result->offers = invitation_send_to_members(
        office, contest_people(arena, contest),
        &(Invitation){"office/contests:offer", values, str_printf(arena, "JOIN %s", contest->name),
                      .contest = contest->id});
    return NULL;
}

static const char *come_back(const Office *office, Contest *league, Entrant *own)
{
    if (!own->withdrawn)
        return "already_entered";
    if (league->kind != CONTEST_LEAGUE || league->stage != CONTEST_PLAYING)
        return "has_begun";
    own->withdrawn = false;
    own->forfeited = 0;
    db_save_contest(office->db, league);
    db_want_chore(office->db, CHORE_CONTEST, league->id, WAKE_AT_ONCE);
    return NULL;
}

const char *entering_join(const Office *office, Contest *contest, const char *address,
                          const char *chair, Progression *result)
{
    Arena *arena = office->arena;
    Entrant *own = contest_entrant(contest, address);
    if (own)
        return come_back(office, contest, own);
    if (contest->stage != CONTEST_OPEN)
        return "has_begun";
    if (contest->kind != CONTEST_TABLE) {
        LIST_PUSH(arena, contest->entrants, (Entrant){.address = address});
    } else if ((own = table_free_chair(arena, contest, chair))) {
        own->address = address;
        result->chair = own->chair;
    } else {
        return "chair_not_free";
    }
    const char *name = member_name(office, address);
    db_save_contest(office->db, contest);
    if (is_full(arena, contest))
        return entering_begin(office, contest, result);
    if (!contest->owner || str_eq(contest->owner, address))
        return NULL;
    Json *values = contest_values(office, contest);
    json_add(arena, values, "newcomer:s", name);
    post_to_person(office, contest->owner, "office/contests:joined", values);
    return NULL;
}

const char *entering_leave(const Office *office, Contest *contest, const char *address)
{
    Entrant *own = contest_entrant(contest, address);
    if (!own || own->withdrawn || contest->stage == CONTEST_OVER)
        return "not_entered";
    if (contest->stage == CONTEST_PLAYING) {
        own->withdrawn = true;
        db_want_chore(office->db, CHORE_CONTEST, contest->id, WAKE_AT_ONCE);
    } else if (contest->kind == CONTEST_TABLE) {
        LIST_EACH (Entrant, chair, contest->entrants)
            chair->address = str_eq(chair->address, address) ? NULL : chair->address;
    } else {
        LIST_REMOVE_IF(Entrant, entrant, contest->entrants, str_eq(entrant->address, address));
    }
    db_save_contest(office->db, contest);
    return NULL;
}

void entering_close(const Office *office, const Contest *contest, const char *by)
{
    contest_tell(office, contest, "closed", by);
    db_drop_contest(office->db, contest->id);
}

void entering_leave_all(const Office *office, const char *address)
{
    LIST_EACH (int64_t, id, db_contests_of(office->db, office->arena, address)) {
        Contest contest = db_contest(office->db, office->arena, *id);
        if (contest.stage == CONTEST_OPEN && str_eq(contest.owner, address))
            entering_close(office, &contest, address);
        else
            entering_leave(office, &contest, address);
    }
}

void entering_tend(const Office *office, int64_t id)
{
    Contest contest = db_contest(office->db, office->arena, id);
    if (!contest.id)
        return;
    if (contest.stage != CONTEST_OPEN) {
        league_advance(office, &contest);
    } else if (office->now < contest.closes_at) {
        db_want_chore(office->db, CHORE_CONTEST, id, contest.closes_at);
    } else if (contest.kind == CONTEST_TABLE ||
               entering_begin(office, &contest, &(Progression){0})) {
        contest_tell(office, &contest, "lapsed", NULL);
        db_drop_contest(office->db, id);
    }
}
