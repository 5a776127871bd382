#include "rules/campaign/turn/consequences.h"

#include "rules/campaign/books/story.h"
#include "rules/campaign/decrees/decrees.h"
#include "rules/campaign/turn/unrated.h"
#include "rules/core/orders/grammar/tokens.h"

static void decree_all(Campaign *campaign, Decree decree, Strings edits, Turn *turn)
{
    LIST_EACH (const char *, edit, edits)
        campaign_decree(campaign, decree, *edit, turn);
}

static Decree decree_of(const Argument *argument)
{
    return (Decree){argument->seat, argument->kind == ARGUMENT_SECRET};
}

static void add_fact(Campaign *campaign, Seat seat, Fact fact)
{
    fact.turn = campaign->common.turn;
    fact.by = campaign_seat(campaign, seat);
    LIST_PUSH(campaign->arena, campaign->facts, fact);
}

/* A cause that lies in the army is told only to the army's seat. */
static void take_effect(Campaign *campaign, const Case *made, Turn *turn)
{
    Arena *arena = campaign->arena;
    const Effect *effect = &made->effect;
    Seat arguer = made->argument.seat;
    const char *hidden =
        made->limited && !made->bar ? unrated_hidden_bar(arena, campaign, effect) : NULL;
    if (!made->bar && !hidden) {
        size_t mark = decree_mark(turn);
        campaign_take_effect(campaign, arguer, effect, turn);
        if (made->ruling.effect)
            campaign_tell_pace(campaign, effect, turn);
        if (made->ruling.effect || made->argument.kind == ARGUMENT_SECRET)
            decree_explain(campaign, decree_of(&made->argument), mark, turn);
        return;
    }
    Json *event =
        turn_event(turn, "effect_withheld", campaign_seat(campaign, arguer),
                   effect->subject ? effect->subject : effect->track, hidden ? hidden : made->bar,
                   campaign->tables->fair.closing_turns, campaign->tables->fair.unrated_reach);
    Seats told = seat_bit(
        hidden ? campaign_army_named(arena, campaign, SEAT_NOBODY, effect->subject)->seat : arguer);
    bool secret = made->argument.kind == ARGUMENT_SECRET;
    if (hidden || secret)
        campaign_tell(campaign, turn, secret ? told & seat_bit(arguer) : told, event);
}

/* Who knows of it, if it is secret; else none. */
static Seats circle_of(const Pending *pending)
{
    Seat victim = pending->done >= pending->needs ? pending->victim : SEAT_NOBODY;
    return pending->secret ? seat_bit(pending->by) | seat_bit(victim) : 0;
}

static void tell_of(const Campaign *campaign, const Pending *pending, const char *key, Turn *turn)
{
    Json *event =
        turn_event(turn, key, campaign_seat(campaign, pending->by), pending->claim, pending->done,
                   pending->needs, campaign_seat(campaign, pending->victim));
    if (str_eq(key, "threatens"))
        turn_add(turn, event, "due", campaign->common.turn + 1);
    if (pending->secret)
        campaign_tell(campaign, turn, circle_of(pending), event);
}

static void take_hold(Campaign *campaign, const Pending *pending, Turn *turn)
{
    tell_of(campaign, pending, "takes_hold", turn);
    add_fact(campaign, pending->by,
             (Fact){.claim = pending->claim, .effect = pending->effect, circle_of(pending)});
    decree_all(campaign, (Decree){pending->by, pending->secret}, pending->edits, turn);
}

/* Those of the turn before, which their victims have now had the chance to answer. */
static void settle_threats(Campaign *campaign, Cases cases, Turn *turn)
{
    Seats saved = 0;
    LIST_EACH (Case, made, cases)
        if (made->success && made->argument.kind == ARGUMENT_SAVING)
            saved |= seat_bit(made->argument.seat);
    LIST(Pending) due = {0};
    LIST_EACH (Pending, pending, campaign->pending)
        if (pending->done >= pending->needs)
            LIST_PUSH(campaign->arena, due, *pending);
    LIST_REMOVE_IF(Pending, pending, campaign->pending, pending->done >= pending->needs);
    LIST_EACH (Pending, threat, due) {
        if (saved & seat_bit(threat->victim))
            tell_of(campaign, threat, "averted", turn);
        else
            take_hold(campaign, threat, turn);
    }
}

/* The project that the argument carries on, or NULL. */
static const Pending *project_of(const Campaign *campaign, const Case *made)
{
    const Argument *argument = &made->argument;
    const Pending *project = story_project(campaign, argument->seat);
    if (!project || argument->kind > ARGUMENT_SECRET || made->ruling.project > 0)
        return NULL;
    bool same = str_eq(name_key(campaign->arena, argument->claim),
                       name_key(campaign->arena, project->claim)) ||
                (argument->effect && str_eq(argument->effect, project->effect));
    return same || made->ruling.project == PROJECT_GOES_ON ? project : NULL;
}

bool campaign_puts_off(const Campaign *campaign, const Case *made)
{
    return project_of(campaign, made) || made->ruling.project > 1 || made->ruling.victim;
}

/* All that the argument will bring, with what its project has gathered so far. */
static Pending pending_of(const Campaign *campaign, const Case *made, const Pending *project)
{
    Arena *arena = campaign->arena;
    const Argument *argument = &made->argument;
    Pending pending = {argument->seat,
                       argument->claim,
                       argument->effect,
                       argument->kind == ARGUMENT_SECRET,
                       .needs = made->ruling.project > 0 ? made->ruling.project : 1,
                       .victim = SEAT_NOBODY};
    pending = project ? *project : pending;
    Strings edits = {0};
    LIST_EACH (const char *, edit, pending.edits)
        LIST_PUSH(arena, edits, *edit);
    if (made->effect_text && *made->effect_text && (!project || made->ruling.effect))
        LIST_PUSH(arena, edits, str_printf(arena, "EFFECT %s", made->effect_text));
    LIST_EACH (const char *, edit, made->ruling.if_success)
        LIST_PUSH(arena, edits, *edit);
    pending.edits = edits;
    pending.done++;
    if (made->ruling.victim)
        pending.victim = campaign_seat_named(arena, campaign, made->ruling.victim);
    return pending;
}

/* A seat has one project at a time, so a new one takes the place of the old. */
static void put_off(Campaign *campaign, const Case *made, Turn *turn)
{
    Pending pending = pending_of(campaign, made, project_of(campaign, made));
    if (pending.needs > 1)
        LIST_REMOVE_IF(Pending, old, campaign->pending,
                       old->by == pending.by && old->done < old->needs);
    bool complete = pending.done >= pending.needs;
    if (complete && (pending.victim < 0 || campaign->common.turn >= campaign->common.last_turn)) {
        take_hold(campaign, &pending, turn);
        return;
    }
    LIST_PUSH(campaign->arena, campaign->pending, pending);
    tell_of(campaign, &pending, complete ? "threatens" : "project_advances", turn);
}

void campaign_draw_consequences(Campaign *campaign, Cases cases, Turn *turn)
{
    settle_threats(campaign, cases, turn);
    LIST_EACH (Case, made, cases) {
        const Argument *argument = &made->argument;
        if (!made->success) {
            Decree decree = decree_of(argument);
            decree.failed = true;
            if (argument->rating != RATING_VETOED)
                decree_all(campaign, decree, made->ruling.if_failure, turn);
        } else if (campaign_puts_off(campaign, made)) {
            put_off(campaign, made, turn);
        } else {
            add_fact(campaign, argument->seat,
                     (Fact){.claim = str_copy(campaign->arena, argument->claim),
                            .effect = made->bar ? NULL : argument->effect,
                            argument->kind == ARGUMENT_SECRET ? seat_bit(argument->seat) : 0});
            if (made->ruling.effect && *made->ruling.effect && made->effect.axis == AXIS_NONE)
                campaign_decree(campaign, decree_of(argument), made->ruling.effect, turn);
            take_effect(campaign, made, turn);
            decree_all(campaign, decree_of(argument), made->ruling.if_success, turn);
        }
    }
}
