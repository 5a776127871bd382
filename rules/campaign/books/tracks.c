#include "rules/campaign/books/tracks.h"

#include <string.h>

enum { LONGEST_NAME = 20 };

const char *const track_scope_names[TRACK_OF_GAME + 1] = {"seat", "army", "area", "game"};
const char *const track_base_names[PER_STAND + 1] = {"turn", "value", "area", "army", "stand"};

static void load_name(Slot slot, Field field)
{
    const char *name = str_lower(slot.arena, field_string(field, NULL));
    if (strlen(name) < 2 || strlen(name) > LONGEST_NAME ||
        name[strspn(name, "abcdefghijklmnopqrstuvwxyz")])
        field_fail(field, "should be one word of 2 to %d letters", LONGEST_NAME);
    else if (track_named(slot.whole, name) >= 0)
        field_fail(field, "is the name of another track too");
    *(const char **)slot.member = name;
}

static const FieldSpec track_fields[] = {
    {"name", AT(Track, name), .load = load_name},
    {"of", AT(Track, scope), ONE_OF(track_scope_names)},
    {"start", AT(Track, start), -TRACK_MOST, TRACK_MOST},
    {"least", AT(Track, least), -TRACK_MOST, TRACK_MOST, .sparse = true},
    {"most", AT(Track, most), -TRACK_MOST, TRACK_MOST, TRACK_MOST, .sparse = true},
    {"income", AT(Track, income), -TRACK_MOST, TRACK_MOST, .sparse = true},
    {"per", AT(Track, per), ONE_OF(track_base_names), .sparse = true},
    {"secret", AT(Track, secret), .sparse = true},
    {"cost", AT(Track, cost), 0, TRACK_MOST, .sparse = true},
    {"victory", AT(Track, victory), 0, TRACK_MOST, .sparse = true},
    {NULL},
};

static bool can_be_paid_per(const Track *track)
{
    return track->per == PER_TURN || track->scope == TRACK_OF_SEAT ||
           (track->scope == TRACK_OF_ARMY && track->per == PER_STAND) ||
           (track->scope == TRACK_OF_AREA && track->per == PER_VALUE);
}

void tracks_load_books(Campaign *campaign, Field field)
{
    LIST_EACH (Field, item, field_items(field)) {
        Track track = {0};
        record_load(*item, track_fields, &track, campaign);
        if (track.start < track.least || track.start > track.most)
            field_fail(*item, "should start between its least, %d, and its most, %d", track.least,
                       track.most);
        else if (!can_be_paid_per(&track))
            field_fail(field_get(*item, "per"), "is nothing that each %s has",
                       track_scope_names[track.scope]);
        else if ((track.cost || track.victory) && track.scope != TRACK_OF_SEAT)
            field_fail(field_get(*item, track.cost ? "cost" : "victory"),
                       "is only for a track that each seat has");
        if (campaign->books.count == MOST_TRACKS)
            failure_set(field.failure, FAILURE_DATA, "%s: a campaign has at most %d tracks",
                        field.path, MOST_TRACKS);
        else
            LIST_PUSH(campaign->arena, campaign->books, track);
    }
}

Json *tracks_save_books(Slot slot)
{
    Json *books = json_array(slot.arena);
    LIST_EACH (Track, track, campaign_of(slot.whole)->books)
        if (!track->hidden)
            record_save(slot.arena, json_push(books, json_object(slot.arena)), track_fields, track,
                        slot.whole);
    return json_first(books) ? books : NULL;
}

void tracks_load_values(Slot slot, Field field)
{
    TrackScope scope = (TrackScope)slot.variant;
    const Campaign *campaign = slot.whole;
    int *values = slot.member;
    Strings names = {0};
    LIST_EACH (Track, track, campaign->books)
        if (track->scope == scope)
            LIST_PUSH(slot.arena, names, track->name);
    if (field.value)
        field_allow(field, str_join(slot.arena, names, " "));
    LIST_EACH (Track, track, campaign->books) {
        Field given = field_get(field, track->name);
        *values++ = given.value         ? field_int(given, track->least, track->most, 0)
                    : campaign->is_view ? TRACK_UNKNOWN
                                        : track->start;
    }
}

Json *tracks_save_values(Slot slot)
{
    TrackScope scope = (TrackScope)slot.variant;
    const int *value = slot.member;
    Json *saved = json_object(slot.arena);
    LIST_EACH (Track, track, campaign_of(slot.whole)->books) {
        if (track->scope == scope && *value != TRACK_UNKNOWN)
            json_set(slot.arena, saved, track->name, json_number(slot.arena, *value));
        value++;
    }
    return json_first(saved) ? saved : NULL;
}

int track_named(const Campaign *campaign, const char *name)
{
    for (size_t i = 0; i < campaign->books.count; i++)
        if (!campaign->books.items[i].hidden &&
            str_eq_any_case(campaign->books.items[i].name, name))
            return (int)i;
    return -1;
}

void track_add(const Campaign *campaign, int track, int *values, int64_t amount)
{
    const Track *book = &campaign->books.items[track];
    int64_t sum = values[track] + amount;
    if (values[track] != TRACK_UNKNOWN)
        values[track] = sum < book->least ? book->least : sum > book->most ? book->most : (int)sum;
}

/* An area in revolt pays nothing. */
static int base_of_seat(const Campaign *campaign, Seat seat, TrackBase per)
{
    if (per == PER_ARMY || per == PER_STAND)
        return (per == PER_ARMY ? campaign_armies_of : campaign_stands_of)(campaign, seat);
    int base = per == PER_TURN && !campaign_is_out(campaign, seat);
    for (int i = 0; per != PER_TURN && i < campaign->area_count; i++)
        if (campaign->areas[i].holder == seat && !campaign->areas[i].revolt)
            base += per == PER_VALUE ? campaign->areas[i].value : 1;
    return base;
}

void tracks_pay_income(Campaign *campaign)
{
    for (int i = 0; i < (int)campaign->books.count; i++) {
        const Track *track = &campaign->books.items[i];
        int64_t income = track->income;
        if (track->scope == TRACK_OF_GAME)
            track_add(campaign, i, campaign->tracks, income);
        SEAT_EACH (seat, campaign)
            if (track->scope == TRACK_OF_SEAT)
                track_add(campaign, i, campaign->realms[seat].tracks,
                          income * base_of_seat(campaign, seat, track->per));
        ARMY_EACH (army, campaign)
            if (track->scope == TRACK_OF_ARMY && !army->garrison)
                track_add(campaign, i, army->tracks,
                          income * (track->per ? (int)army->stands.count : 1));
        AREA_EACH (area, campaign)
            if (track->scope == TRACK_OF_AREA)
                track_add(campaign, i, campaign->areas[area].tracks,
                          income * (track->per ? campaign->areas[area].value : 1));
    }
}

static int affordable_by(const Campaign *campaign, Seat seat, const Track *track)
{
    int value = campaign->realms[seat].tracks[track - campaign->books.items];
    return !track->cost ? INT_MAX : value < track->least ? 0 : (value - track->least) / track->cost;
}

int tracks_affordable(const Campaign *campaign, Seat seat)
{
    int most = INT_MAX;
    LIST_EACH (Track, track, campaign->books)
        if (affordable_by(campaign, seat, track) < most)
            most = affordable_by(campaign, seat, track);
    return most;
}

const Track *tracks_short_of(const Campaign *campaign, Seat seat, int stands)
{
    LIST_EACH (Track, track, campaign->books)
        if (affordable_by(campaign, seat, track) < stands)
            return track;
    return NULL;
}

void tracks_pay_for(Campaign *campaign, Seat seat, int stands)
{
    for (int i = 0; i < (int)campaign->books.count; i++)
        track_add(campaign, i, campaign->realms[seat].tracks,
                  -(int64_t)stands * campaign->books.items[i].cost);
}

int tracks_worth(const Campaign *campaign, Seat seat, bool with_secrets)
{
    const int *value = campaign->realms[seat].tracks;
    int worth = 0;
    LIST_EACH (Track, track, campaign->books) {
        if (track->victory && (with_secrets || !track->secret) && *value != TRACK_UNKNOWN)
            worth += *value / track->victory;
        value++;
    }
    return worth;
}

void tracks_merge(int *into, const int *from)
{
    for (int i = 0; i < MOST_TRACKS; i++)
        into[i] = from[i] < into[i] ? from[i] : into[i];
}

void tracks_conceal(Campaign *campaign, Seat seat)
{
    for (size_t i = 0; i < campaign->books.count; i++) {
        Track *track = &campaign->books.items[i];
        bool secret = track->secret && campaign->common.winner == SEAT_NOBODY;
        ARMY_EACH (army, campaign)
            if (army->seat != seat && (secret || army->rough))
                army->tracks[i] = TRACK_UNKNOWN;
        if (!secret)
            continue;
        SEAT_EACH (other, campaign)
            if (other != seat)
                campaign->realms[other].tracks[i] = TRACK_UNKNOWN;
        AREA_EACH (area, campaign)
            if (seat < 0 || campaign->areas[area].holder != seat)
                campaign->areas[area].tracks[i] = TRACK_UNKNOWN;
        campaign->tracks[i] = TRACK_UNKNOWN;
        track->hidden = track->scope == TRACK_OF_GAME;
    }
}
