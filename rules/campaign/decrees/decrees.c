#include "rules/campaign/decrees/decrees.h"

#include "rules/campaign/decrees/clauses.h"
#include "rules/campaign/decrees/wider_effects.h"
#include "rules/campaign/decrees/wording.h"

/* The turn's orders have been read already, and may name any area. */
static bool keeps_areas(const Campaign *before, const Campaign *after, EditRefusal *refusal)
{
    AREA_EACH (area, before)
        if (area >= after->area_count || !str_eq(before->areas[area].key, after->areas[area].key))
            return edit_refuse(refusal, "area_must_stay", "place:s", before->areas[area].name);
    return true;
}

/* Who has won is judged when the turn closes. */
static bool make_edit(Campaign *campaign, Seat arguer, Edit edit, EditRefusal *refusal)
{
    Arena *arena = campaign->arena;
    Position was = campaign->common;
    Campaign bare = *campaign;
    bare.common.events = bare.common.rolls = json_array(arena);
    bare.common.turn = was.turn < was.last_turn ? was.turn : was.last_turn;
    const Position *edited = edit_apply(arena, &bare.common, edit.verb, edit.words, refusal);
    if (!edited || (arguer >= 0 && !keeps_areas(campaign, campaign_of(edited), refusal)))
        return false;
    *campaign = *campaign_of(edited);
    campaign->common.events = was.events;
    campaign->common.rolls = was.rolls;
    campaign->common.turn = was.turn;
    campaign->common.winner = was.winner;
    return true;
}

/* What it has put on the schedule has the same cause. */
static void hand_on(Campaign *campaign, Decree decree, size_t from)
{
    for (size_t i = from; i < campaign->schedule.count; i++) {
        Appointment *item = &campaign->schedule.items[i];
        item->quiet |= decree.quiet;
        item->by = decree.item ? decree.item->by : decree.arguer;
        item->argued = decree.item     ? decree.item->argued
                       : item->by >= 0 ? campaign->common.turn
                                       : 0;
    }
}

static bool carry_out(Campaign *campaign, Decree decree, Edit edit, Turn *turn,
                      EditRefusal *refusal)
{
    size_t planned = campaign->schedule.count;
    bool done = edit.verb == EDIT_EFFECT
                    ? decree_effect(campaign, decree, edit.words, turn, refusal)
                    : make_edit(campaign, decree.arguer, edit, refusal);
    hand_on(campaign, decree, planned);
    return done;
}

static Strings clauses_in(const Campaign *campaign, Decree *decree, const char *line)
{
    bool quietly = str_starts_any_case(line, "quietly ");
    decree->quiet |= quietly;
    return clauses_parted(campaign, line + (quietly ? sizeof "quietly" : 0));
}

const Position *campaign_foresee(Arena *arena, const Position *position, Seat arguer,
                                 const char *line, EditRefusal *refusal)
{
    Campaign *copy = campaign_copy(arena, campaign_of(position));
    Decree decree = {arguer};
    Strings clauses = clauses_in(copy, &decree, line);
    LIST_EACH (const char *, clause, clauses)
        if (!carry_out(copy, decree, decree_read(copy, arguer, *clause), turn_rehearsal(arena, 0),
                       refusal))
            return NULL;
    return &copy->common;
}

static bool decree_clause(Campaign *campaign, Decree decree, const char *line, Turn *turn)
{
    Arena *arena = campaign->arena;
    Edit edit = decree_read(campaign, decree.arguer, line);
    const Campaign *before = campaign_copy(arena, campaign);
    size_t mark = decree_mark(turn);
    bool done = carry_out(campaign, decree, edit, turn, &(EditRefusal){.failure.arena = arena});
    if (!done)
        campaign_tell(campaign, turn, 0, turn_event(turn, "decree_lapses", line));
    else if (edit.verb != EDIT_EFFECT)
        decree_tell_changes(before, campaign, decree, turn);
    decree_explain(campaign, decree, mark, turn);
    return done;
}

bool campaign_decree(Campaign *campaign, Decree decree, const char *line, Turn *turn)
{
    Strings clauses = clauses_in(campaign, &decree, line);
    bool done = false;
    LIST_EACH (const char *, clause, clauses)
        done |= decree_clause(campaign, decree, *clause, turn);
    return done;
}
