/* Puts a saved campaign as its changes are best told. */
#include "rules/campaign/books/story.h"
#include "rules/campaign/edits/things.h"

/* Without a campaign's bookkeeping, and with an empty list as none. */
static void drop_noise(Json *thing)
{
    for (Json *field = json_first(thing), *next; field; field = next) {
        next = field->next;
        if (str_among(field->string,
                      "fog raised fighting fallen rising from busy fled battles winners interlude "
                      "battles_opened") ||
            (cJSON_IsArray(field) && !field->child))
            json_remove(thing, field);
    }
}

/* Each stand is a field of its army: "stand Pk1". An army that only one of the views has is told
 * of in brief. */
static void flatten_stands(Arena *arena, Json *army, const char *list, bool brief)
{
    Json *stands = json_get(army, list);
    Strings ids = {0};
    JSON_EACH (stand, stands) {
        LIST_PUSH(arena, ids, json_get_string(stand, "id"));
        if (json_get(stand, "leader"))
            json_add(arena, army, "leader:s",
                     json_get(army, "leader")
                         ? str_printf(arena, "%s and %s", json_get_string(army, "leader"),
                                      json_get_string(stand, "leader"))
                         : json_get_string(stand, "leader"));
        if (!brief)
            json_set(arena, army, str_printf(arena, "stand %s", json_get_string(stand, "id")),
                     json_copy(arena, json_get(stand, "type")));
    }
    json_remove(army, stands);
    if (!brief)
        return;
    static const char *const details[] = {"moves", "attacks", "break", "if_met", "march", "forced"};
    for (size_t i = 0; i < COUNT_OF(details); i++)
        json_remove(army, json_get(army, details[i]));
    json_add(arena, army, str_printf(arena, "%s:s", list),
             ids.count ? str_join(arena, ids, " ") : NULL);
}

/* Each value is a field of its own. Those that only one view has go without saying. */
static void flatten_tracks(Arena *arena, Json *thing, const Json *other)
{
    Json *tracks = json_get(thing, "tracks");
    JSON_EACH (value, tracks)
        if (json_get(json_get(other, "tracks"), value->string))
            json_set(arena, thing, value->string, json_copy(arena, value));
    json_remove(thing, tracks);
}

/* Is it seen in full in one view, and only roughly in the other? `list` has its stands. */
static bool is_seen_otherwise(const Json *force, const Json *other, const char *list)
{
    return (json_get(force, "size") && json_get(other, list)) ||
           (json_get(force, list) && json_get(other, "size"));
}

/* What has only come into sight, or gone out of it, has not been changed. */
static void drop_particulars(Arena *arena, Json *force)
{
    LIST_EACH (const char *, field,
               str_words(arena,
                         "stands garrison size moves attacks break tired if_met march forced sails "
                         "besieges follows haste",
                         " "))
        edit_drop(force, *field);
}

/* Has the seat made or lost an ally, of which the reader may be one? */
static bool is_realigned(const Json *view, const Json *other, const char *seat)
{
    const Json *side = seat ? json_find(json_get(view, "sides"), "seat", seat) : NULL;
    return json_get(side, "fog") &&
           !json_equal(json_get(side, "allies"),
                       json_get(json_find(json_get(other, "sides"), "seat", seat), "allies"));
}

/* `veiled` if the other view might not show it, though it were there. */
static void flatten_army(Arena *arena, Json *army, const Json *other_side, bool veiled)
{
    const Json *other =
        json_find(json_get(other_side, "armies"), "name", json_get_string(army, "name"));
    bool unsure = !other && (veiled || json_get(army, "size"));
    if (is_seen_otherwise(army, other, "stands"))
        drop_particulars(arena, army);
    flatten_stands(arena, army, "stands", !json_get(other, "stands"));
    /* One that is no longer seen may well be on the map. */
    if (unsure) {
        json_set(arena, army, "seen at", json_copy(arena, json_get(army, "at")));
        json_remove(army, json_get(army, "at"));
    }
    flatten_tracks(arena, army, other);
    drop_noise(army);
}

/* The roads to an area that is new, or gone, are told with that area. */
static void flatten_map(Arena *arena, Json *area, const Json *other_areas)
{
    json_add(arena, area, "point:s",
             str_printf(arena, "%d %d", (int)json_get_number(area, "x", 0),
                        (int)json_get_number(area, "y", 0)));
    json_remove(area, json_get(area, "x"));
    json_remove(area, json_get(area, "y"));
    JSON_EACH (links, area) {
        Json *next = str_among(links->string, "links sea") ? json_first(links) : NULL;
        for (Json *link; (link = next);) {
            next = link->next;
            if (!json_find(other_areas, "name", link->valuestring))
                json_remove(links, link);
        }
    }
}

/* A change of this field is told as one of that kind. */
static void set_labelled(Arena *arena, Json *thing, const char *kind, const char *label,
                         const char *value)
{
    json_set(arena, thing, str_printf(arena, "%s: %s", kind, label), json_string(arena, value));
}

static void flatten_story(Arena *arena, Json *root)
{
    JSON_EACH (fact, json_get(root, "facts")) {
        int until = (int)json_get_number(fact, "until", 0);
        json_set(arena, root,
                 str_printf(arena, "\"%s%s\"", json_get_string(fact, "claim"),
                            until ? str_printf(arena, " (until turn %d)", until) : ""),
                 json_string(arena, json_get(fact, "for") ? "secret" : "public"));
    }
    JSON_EACH (secret, json_get(root, "secret_arguments"))
        if (json_get_bool(secret, "revealed") && !json_get_bool(secret, "success"))
            set_labelled(arena, root, "secret", json_get_string(secret, "claim"),
                         json_get_string(secret, "by"));
    JSON_EACH (pending, json_get(root, "pending"))
        set_labelled(arena, root, "project", json_get_string(pending, "claim"),
                     json_get_string(pending, "by"));
    JSON_EACH (item, json_get(root, "schedule"))
        set_labelled(arena, root, "plan", story_item_shown(arena, item), "planned");
    JSON_EACH (leader, json_get(root, "fallen_leaders")) {
        const char *name = json_get_string(leader, "name"),
                   *captor = json_get_string(leader, "captor");
        set_labelled(arena, root, "leader", name, captor ? captor : "killed");
        if (json_get(leader, "ransom"))
            json_set(arena, root, str_printf(arena, "the ransom of %s", name),
                     json_string(arena, str_printf(arena, "%d %s",
                                                   (int)json_get_number(leader, "ransom", 0),
                                                   json_get_string(leader, "track"))));
    }
    JSON_EACH (track, json_get(root, "books"))
        json_add(arena, track, "name:s",
                 str_printf(arena, "track %s", json_get_string(track, "name")));
    Strings seasons = {0};
    JSON_EACH (season, json_get(root, "seasons")) {
        const char *name = json_get_string(season, "name");
        LIST_PUSH(arena, seasons, name);
        if (json_get(season, "slow"))
            json_set(arena, root, str_printf(arena, "the slowness of %s", name),
                     json_copy(arena, json_get(season, "slow")));
    }
    json_set(arena, root, "seasons", json_strings(arena, seasons));
    LIST_EACH (const char *, list,
               str_words(arena, "facts secret_arguments pending schedule fallen_leaders", " "))
        edit_drop(root, *list);
}

static void flatten_side(Arena *arena, Json *side, const Json *view, const Json *other_view)
{
    const char *seat = json_get_string(side, "seat");
    const Json *other = json_find(json_get(other_view, "sides"), "seat", seat);
    JSON_EACH (army, json_get(side, "armies")) {
        const char *at = json_get_string(army, "at");
        bool fog_lifts = json_get(side, "fog") &&
                         !json_get(json_find(json_get(view, "areas"), "name", at), "fog") &&
                         json_get(json_find(json_get(other_view, "areas"), "name", at), "fog");
        bool scouting = json_get(side, "fog") &&
                        json_get(json_find(json_get(view, "areas"), "name", at), "scouted");
        flatten_army(arena, army, other,
                     fog_lifts || scouting || is_realigned(view, other_view, seat));
    }
    JSON_EACH (briefing, json_get(side, "briefings"))
        set_labelled(arena, side, "briefing", briefing->valuestring, "given");
    edit_drop(side, "briefings");
    flatten_tracks(arena, side, other);
    drop_noise(side);
}

const Json *campaign_flatten(Arena *arena, const Json *saved, const Json *other)
{
    Json *root = json_copy(arena, saved);
    JSON_EACH (side, json_get(root, "sides"))
        flatten_side(arena, side, saved, other);
    JSON_EACH (area, json_get(root, "areas")) {
        const Json *was =
            json_find(json_get(other, "areas"), "name", json_get_string(area, "name"));
        if (was && (json_get_bool(area, "fog") != json_get_bool(was, "fog") ||
                    is_seen_otherwise(area, was, "garrison") ||
                    is_realigned(saved, other, json_get_string(area, "holder"))))
            drop_particulars(arena, area);
        flatten_stands(arena, area, "garrison", !json_get(was, "garrison"));
        json_add(arena, area, "garrison:s", json_get_string(area, "size"));
        json_remove(area, json_get(area, "size"));
        flatten_map(arena, area, json_get(other, "areas"));
        flatten_tracks(arena, area, was);
        drop_noise(area);
    }
    flatten_story(arena, root);
    flatten_tracks(arena, root, other);
    drop_noise(root);
    return root;
}
