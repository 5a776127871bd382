#include "rules/campaign/report/books.h"

#include "rules/campaign/books/leaders.h"
#include "rules/campaign/books/seasons.h"
#include "rules/campaign/books/story.h"
#include "rules/campaign/books/tracks.h"
#include "rules/campaign/orders/orders.h"

static const char *or_none(const char *text)
{
    return text ? text : "";
}

/* "gold 12", for each that is known. */
static Json *tracks_of(Arena *arena, const Campaign *campaign, TrackScope scope, const int *value)
{
    Json *list = json_array(arena);
    LIST_EACH (Track, track, campaign->books) {
        if (track->scope == scope && *value != TRACK_UNKNOWN)
            json_push(list, json_string(arena, str_printf(arena, "%s %d", track->name, *value)));
        value++;
    }
    return list;
}

void books_add_army(Arena *arena, const Campaign *campaign, const Army *army, Json *values)
{
    json_add(arena, values, "leaders:j tracks:j ports:j sails:b besieges:b follows:s",
             json_strings(arena, leaders_of(arena, army)),
             army->garrison ? json_array(arena)
                            : tracks_of(arena, campaign, TRACK_OF_ARMY, army->tracks),
             campaign_area_list(arena, campaign, campaign->areas[army->at].sea), army->sails,
             army->besieges && campaign_can_storm(campaign, army), or_none(army->follows));
}

void books_add_area(Arena *arena, const Campaign *campaign, int area, Json *values)
{
    const Area *place = &campaign->areas[area];
    json_add(arena, values, "tracks:j ports:j besieged:i",
             tracks_of(arena, campaign, TRACK_OF_AREA, place->tracks),
             campaign_area_list(arena, campaign, place->sea), place->besieged);
}

static void add_tracks(Arena *arena, const View *view, Json *values)
{
    const Campaign *campaign = campaign_of(view->position);
    Json *books = json_list(arena, values, "books"), *purses = json_list(arena, values, "purses");
    LIST_EACH (Track, track, campaign->books)
        if (!track->hidden)
            json_push(books,
                      json_pack(arena, "track:s scope:s secret:b income:i per:s cost:i victory:i",
                                track->name, track_scope_names[track->scope], track->secret,
                                track->income, track->per ? track_base_names[track->per] : "",
                                track->cost, track->victory));
    SEAT_EACH (seat, campaign) {
        const Json *tracks =
            tracks_of(arena, campaign, TRACK_OF_SEAT, campaign->realms[seat].tracks);
        if (json_first(tracks))
            json_push(purses, json_pack(arena, "seat:s yours:b tracks:j",
                                        campaign_seat(campaign, seat), seat == view->seat, tracks));
    }
    json_set(arena, values, "game_tracks",
             tracks_of(arena, campaign, TRACK_OF_GAME, campaign->tracks));
}

static void add_arguments(Arena *arena, const View *view, Json *values)
{
    const Campaign *campaign = campaign_of(view->position);
    Json *pending = json_list(arena, values, "pending"),
         *secrets = json_list(arena, values, "secrets");
    LIST_EACH (Pending, item, campaign->pending)
        json_push(pending,
                  json_pack(arena,
                            "seat:s claim:s done:i needs:i threat:b victim:s yours:b "
                            "against_you:b secret:b edits:j",
                            campaign_seat(campaign, item->by), item->claim, item->done, item->needs,
                            item->done >= item->needs,
                            or_none(campaign_seat(campaign, item->victim)), item->by == view->seat,
                            view->seat >= 0 && item->victim == view->seat, item->secret,
                            json_strings(arena, item->edits)));
    LIST_EACH (Secret, secret, campaign->secrets)
        json_push(secrets, json_pack(arena, "seat:s when:i claim:s success:b revealed:b",
                                     campaign_seat(campaign, secret->by), secret->turn,
                                     secret->claim, secret->success, secret->revealed));
    json_add(arena, values, "secrets_left:i",
             view->seat >= 0 ? story_secrets_left(campaign, view->seat) : 0);
}

static void add_people(Arena *arena, const View *view, Json *values)
{
    const Campaign *campaign = campaign_of(view->position);
    Json *fallen = json_list(arena, values, "fallen_leaders"),
         *briefings = json_list(arena, values, "briefings");
    LIST_EACH (FallenLeader, leader, campaign->fallen_leaders)
        json_push(fallen,
                  json_pack(arena,
                            "leader:s seat:s captor:s ransom:i track:s yours:b "
                            "your_captive:b",
                            leader->name, campaign_seat(campaign, leader->seat),
                            or_none(campaign_seat(campaign, leader->captor)), leader->ransom,
                            or_none(leader->track), leader->seat == view->seat,
                            view->seat >= 0 && leader->captor == view->seat));
    SEAT_EACH (seat, campaign)
        LIST_EACH (const char *, words, campaign->realms[seat].briefings)
            json_push(briefings,
                      json_pack(arena, "seat:s yours:b words:s", campaign_seat(campaign, seat),
                                seat == view->seat, *words));
}

void books_add_all(Arena *arena, const View *view, Json *values)
{
    const Campaign *campaign = campaign_of(view->position);
    int turn = campaign->common.turn;
    json_add(arena, values, "date:s slow:i no_marching:b castle_stores:i",
             or_none(season_date(arena, campaign, turn)), season_of(campaign, turn).slow,
             !season_pace(campaign, false), campaign->tables->castle_stores);
    add_tracks(arena, view, values);
    add_arguments(arena, view, values);
    add_people(arena, view, values);
    Json *schedule = json_list(arena, values, "schedule");
    Strings texts = story_schedule_texts(arena, campaign);
    LIST_EACH (Appointment, item, campaign->schedule)
        json_push(schedule,
                  json_pack(arena, "number:z when:i seat:s place:s leader:s edit:s line:s",
                            json_count(schedule) + 1, item->turn,
                            or_none(campaign_seat(campaign, item->seat)),
                            or_none(campaign_place(campaign, item->area)), or_none(item->leader),
                            item->edit, texts.items[item - campaign->schedule.items]));
}
