#include "rules/campaign/decrees/telling.h"

#include "rules/core/referee/edit.h"

typedef struct {
    const Json *change;
    Seats seen_by;
    bool is_public, is_exact;
} Sighting;

typedef LIST(Sighting) Sightings;

static Seat author_of(Decree decree)
{
    return decree.item ? decree.item->by : decree.arguer;
}

/* Other than the umpire's own will. */
static bool has_a_cause(Decree decree)
{
    return decree.quiet || decree.item || decree.arguer >= 0;
}

static void add_sightings(Sightings *all, const Campaign *before, const Campaign *after,
                          Decree decree, Seat viewer)
{
    Arena *arena = after->arena;
    View was = referee_view(arena, &before->common, viewer),
         is = referee_view(arena, &after->common, viewer);
    bool hushed = decree.quiet && (viewer < 0 || viewer != author_of(decree));
    JSON_EACH (change, (hushed ? edit_quiet_changes : edit_changes)(arena, &was, &is)) {
        size_t at = 0;
        while (at < all->count && !json_equal(all->items[at].change, change))
            at++;
        if (at == all->count)
            LIST_PUSH(arena, *all, (Sighting){change});
        all->items[at].seen_by |= seat_bit(viewer);
        all->items[at].is_public |= viewer == SEAT_NOBODY && !decree.quiet;
        all->items[at].is_exact |= viewer == SEAT_UMPIRE;
    }
}

/* The ids of the stands that one has and the other lacks. */
static Json *stands_beyond(const Campaign *one, const Campaign *other)
{
    Json *ids = json_array(other->arena);
    ARMY_EACH (army, one) {
        LIST_EACH (Levy, stand, army->stands) {
            bool shared = false;
            ARMY_EACH (another, other)
                shared |= campaign_stand_in(another, stand->id) >= 0;
            if (!shared)
                json_push(ids, json_string(other->arena, stand->id));
        }
    }
    return ids;
}

void decree_tell_changes(const Campaign *before, const Campaign *after, Decree decree, Turn *turn)
{
    if (turn_is_rehearsal(turn))
        return;
    const Json *gained = stands_beyond(after, before), *lost = stands_beyond(before, after);
    if (json_first(gained) || json_first(lost))
        campaign_tell(after, turn, 0, turn_event(turn, "stands_decreed", gained, lost));
    Sightings all = {0};
    /* Their order would tell of what is hidden if the umpire's came first. */
    for (Seat viewer = SEAT_NOBODY; viewer < (Seat)after->common.seats.count; viewer++)
        add_sightings(&all, before, after, decree, viewer);
    add_sightings(&all, before, after, decree, SEAT_UMPIRE);
    LIST_EACH (Sighting, sighting, all) {
        const Json *change = sighting->change;
        Json *event = turn_event(turn, has_a_cause(decree) ? "comes_about" : "decreed",
                                 json_get_string(change, "kind"));
        const char *field = json_get_string(change, "field");
        if (has_a_cause(decree) && !sighting->is_exact && field &&
            str_among(field, "garrison size"))
            turn_add(turn, event, "rough", true);
        JSON_EACH (value, change)
            turn_add(turn, event, value->string, (const Json *)value);
        if (!sighting->is_public)
            campaign_tell(after, turn, sighting->seen_by, event);
    }
}

/* Of a seat's track, only that seat and the one that brought the change about are told. */
static void hush(const Campaign *campaign, Decree decree, Json *event, Turn *turn)
{
    bool counts = str_eq(json_get_string(event, "event"), "track_changes");
    const char *who = counts ? json_get_string(event, "who") : NULL;
    Seat owner = who ? campaign_seat_named(campaign->arena, campaign, who) : SEAT_NOBODY;
    if (!json_get(event, "audience"))
        campaign_tell(campaign, turn,
                      owner < 0 ? ~(Seats)0 : seat_bit(owner) | seat_bit(author_of(decree)), event);
}

static void give_cause(const Campaign *campaign, Decree decree, Json *event, Turn *turn)
{
    const Appointment *item = decree.item;
    /* A briefing may be a rumour, which its source would spoil. */
    if (str_eq(json_get_string(event, "kind"), "briefing"))
        return;
    if (!item)
        turn_add(turn, event, "arguer argued in_vain", campaign_seat(campaign, decree.arguer),
                 campaign->common.turn, decree.failed);
    else if (item->by >= 0)
        turn_add(turn, event, "arguer argued", campaign_seat(campaign, item->by), item->argued);
    else if (item->seat >= 0)
        turn_add(turn, event, "taker taken", campaign_seat(campaign, item->seat),
                 campaign_place(campaign, item->area));
    else if (item->leader)
        turn_add(turn, event, "mourned", item->leader);
    else if (item->turn)
        turn_add(turn, event, "planned", true);
}

size_t decree_mark(Turn *turn)
{
    return turn_is_rehearsal(turn) ? 0 : json_count(turn_events(turn));
}

void decree_explain(const Campaign *campaign, Decree decree, size_t mark, Turn *turn)
{
    if (turn_is_rehearsal(turn) || !has_a_cause(decree))
        return;
    for (Json *event = cJSON_GetArrayItem(turn_events(turn), (int)mark); event;
         event = event->next) {
        const char *key = json_get_string(event, "event");
        if (str_among(key, "gains loses unchanged"))
            turn_add(turn, event, "unargued", true);
        if (decree.quiet)
            hush(campaign, decree, event, turn);
        else if (str_among(key, "comes_about track_changes gains loses number_changes pace_changes "
                                "no_sailing revolt_begins revolt_ends"))
            give_cause(campaign, decree, event, turn);
    }
}
