#include "rules/core/war.h"

#include "rules/core/referee.h"

static const Engagement *engagement_numbered(Arena *arena, const Position *position, int number,
                                             Failure *failure)
{
    Engagements open = war_engagements(arena, position);
    LIST_EACH (Engagement, engagement, open)
        if (engagement->number == number)
            return engagement;
    failure_set(failure, FAILURE_DATA, "battle %d is not being fought", number);
    return NULL;
}

Engagements war_engagements(Arena *arena, const Position *position)
{
    const War *war = position->rules->war;
    return war && !referee_is_over(position) ? war->engagements(arena, position) : (Engagements){0};
}

const Position *war_battle(Arena *arena, const Position *position, int number, Failure *failure)
{
    if (!engagement_numbered(arena, position, number, failure))
        return NULL;
    Muster muster = position->rules->war->muster(arena, position, number);
    return muster_battle(arena, &muster, failure);
}

/* The id as the muster spells it, or NULL. */
static const char *mustered(const Muster *muster, const char *id)
{
    for (int side = 0; side < FORCES; side++)
        LIST_EACH (Recruit, stand, muster->forces[side].stands)
            if (str_eq_any_case(stand->id, id))
                return stand->id;
    return NULL;
}

Outcome war_outcome(Arena *arena, const Position *position, int number, const Position *battle)
{
    Outcome outcome = {number, SEAT_DRAW};
    if (!engagement_numbered(arena, position, number, &(Failure){.arena = arena}))
        return outcome;
    if (battle->winner >= 0)
        outcome.winner = referee_seat(arena, position, referee_winner(battle));
    Muster muster = position->rules->war->muster(arena, position, number);
    const Mustering *mustering = battle->rules->mustering;
    Strings lost = mustering ? mustering->losses(arena, battle) : (Strings){0};
    LIST_EACH (const char *, id, lost)
        if (mustered(&muster, *id))
            LIST_PUSH(arena, outcome.lost, *id);
    return outcome;
}

const Position *war_conclude(Arena *arena, const Position *position, const Outcome *outcome,
                             Failure *failure)
{
    const Engagement *battle = engagement_numbered(arena, position, outcome->number, failure);
    if (!battle)
        return NULL;
    Muster muster = position->rules->war->muster(arena, position, outcome->number);
    Outcome checked = {outcome->number, outcome->winner};
    if (checked.winner != SEAT_DRAW && checked.winner != battle->seats[ATTACKER] &&
        checked.winner != battle->seats[DEFENDER]) {
        failure_set(failure, FAILURE_DATA, "the battle at %s is between %s and %s", battle->place,
                    muster.forces[ATTACKER].seat, muster.forces[DEFENDER].seat);
        return NULL;
    }
    LIST_EACH (const char *, typed, outcome->lost) {
        const char *id = mustered(&muster, *typed);
        if (!id) {
            failure_set(failure, FAILURE_DATA, "%s is no stand in the battle at %s", *typed,
                        battle->place);
            return NULL;
        }
        if (!strings_have(checked.lost, id))
            LIST_PUSH(arena, checked.lost, id);
    }
    Turn *turn = turn_new(arena, &made_up_dice);
    Position *next = position->rules->copy(arena, position);
    next->events = turn_events(turn);
    next->rolls = turn_rolls(turn);
    position->rules->war->conclude(next, &checked, turn);
    return next;
}

bool war_argument(Arena *arena, const View *view, Orders orders, Argument *argument)
{
    const War *war = view->position->rules->war;
    return war && war->argument(arena, view, orders, argument);
}

bool war_has_won(const Position *position, Seat seat)
{
    const War *war = position->rules->war;
    return seat >= 0 && position->winner >= 0 &&
           (seat == position->winner || (war && war->has_won(position, seat)));
}

const Position *war_add_seat(Arena *arena, const Position *position, const char *seat,
                             Failure *failure)
{
    Json *root = referee_save(arena, position);
    json_push(json_get(root, "sides"), json_pack(arena, "seat:s", seat));
    return referee_load(arena, root, failure);
}
