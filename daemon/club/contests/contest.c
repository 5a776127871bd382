#include "daemon/club/contests/contest.h"

#include "daemon/home/members.h"
#include "daemon/letters/post.h"
#include "daemon/play/start.h"
#include "db/club/chores.h"
#include "rules/core/war/war.h"

#include <string.h>

/* It leaves room for the number in the names of a league's games. */
enum { LONGEST_NAME = 30 };

Contest contest_named(const Office *office, const char *name)
{
    return db_contest(office->db, office->arena, db_contest_named(office->db, name));
}

bool contest_store(const Office *office, Contest *contest, const Position *scenario,
                   const char *map, Failure *why)
{
    Arena *arena = office->arena;
    if (!start_check_name(office, contest->name, why) || !war_is_whole(arena, scenario, why))
        return false;
    if (contest->kind != CONTEST_TABLE && strlen(contest->name) > LONGEST_NAME)
        return FAIL(why, FAILURE_DATA, "a league's name may have at most %d letters", LONGEST_NAME);
    if (is_unit_id(contest->name) ||
        str_among(contest->name, CONTEST_FILLERS " club reserve reserves please thanks"))
        return FAIL(why, FAILURE_DATA,
                    "%s would be mistaken for part of a command: choose another name",
                    contest->name);
    if (db_contest_named(office->db, contest->name))
        return FAIL(why, FAILURE_CREATE, "there is already a table or league named %s",
                    contest->name);
    if (referee_is_over(scenario))
        return FAIL(why, FAILURE_DATA, "that position is already won, so there is nothing to play");
    contest->title = scenario->title;
    contest->closes_at = office->now + CONTEST_OPEN_FOR;
    contest->id =
        db_add_contest(office->db, contest, json_print(arena, referee_save(arena, scenario)), map);
    LIST_EACH (const char *, person, contest_people(arena, contest))
        member_enrolled(office, *person);
    db_save_contest(office->db, contest);
    db_want_chore(office->db, CHORE_CONTEST, contest->id, contest->closes_at);
    return true;
}

const Position *contest_scenario(const Office *office, const Contest *contest, const char **map)
{
    const Json *json =
        json_parse(office->arena, db_contest_scenario(office->db, office->arena, contest->id, map),
                   office->failure);
    return json ? referee_load(office->arena, json, office->failure) : NULL;
}

Json *contest_options(const Office *office, const Contest *contest)
{
    return json_parse(office->arena, contest->options, office->failure);
}

Entrant *contest_entrant(const Contest *contest, const char *address)
{
    LIST_EACH (Entrant, entrant, contest->entrants)
        if (address && str_eq(entrant->address, address))
            return entrant;
    return NULL;
}

static void add_person(Arena *arena, Strings *people, const char *address)
{
    if (address && *address && !strings_have(*people, address))
        LIST_PUSH(arena, *people, address);
}

Strings contest_people(Arena *arena, const Contest *contest)
{
    Strings people = {0};
    add_person(arena, &people, contest->owner);
    add_person(arena, &people, contest->umpire);
    LIST_EACH (Entrant, entrant, contest->entrants)
        add_person(arena, &people, entrant->address);
    return people;
}

static const char *name_of(const Office *office, const char *address)
{
    return address && *address ? member_name(office, address) : NULL;
}

Json *contest_values(const Office *office, const Contest *contest)
{
    Arena *arena = office->arena;
    Json *values = json_pack(
        arena, "contest:s kind:s stage:s about:s opener:s umpired_by:s terms:j", contest->name,
        contest_kind_name(contest->kind), contest_stage_name(contest->stage), contest->title,
        name_of(office, contest->owner), name_of(office, contest->umpire),
        options_unusual(arena, contest_options(office, contest)));
    json_add(arena, values, "places:i entered:z at_once:i open_for:s", contest->places,
             contest->entrants.count, contest->at_once, duration_text(arena, CONTEST_OPEN_FOR));
    LIST_EACH (Entrant, entrant, contest->entrants) {
        json_push(json_list(arena, values, "entrants"),
                  json_pack(arena, "chair:s who:s is_free:b", entrant->chair,
                            name_of(office, entrant->address), !entrant->address));
        if (!entrant->address)
            json_push(json_list(arena, values, "free"), json_string(arena, entrant->chair));
    }
    return values;
}

void contest_tell(const Office *office, const Contest *contest, const char *section,
                  const char *except)
{
    const Json *values = contest_values(office, contest);
    LIST_EACH (const char *, person, contest_people(office->arena, contest))
        if (!str_eq(*person, except))
            post_to_person(office, *person,
                           str_printf(office->arena, "office/contests:%s", section), values);
}
