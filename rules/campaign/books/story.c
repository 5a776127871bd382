#include "rules/campaign/books/story.h"

#include "rules/campaign/map.h"

#include <string.h>

enum { FACTS_MOST_BYTES = 200 * 1024, FACT_OVERHEAD = 100 };

#define A_SEAT(or_else) .among = campaign_seat_names, .fallback = (or_else)

static void load_author(Slot slot, Field field)
{
    Strings seats = campaign_seat_names(slot.whole);
    Seat seat = field_choice(field, seats.items, seats.count, SEAT_NOBODY);
    *(const char **)slot.member = campaign_seat(slot.whole, seat);
}

static const FieldSpec fact_fields[] = {
    {"turn", AT(Fact, turn), .most = INT_MAX},
    {"by", AT(Fact, by), .load = load_author},
    {"claim", AT(Fact, claim), .most = LONGEST_FACT, .fallback = REQUIRED},
    {"effect", AT(Fact, effect), .most = LONGEST_TEXT},
    {"for", AT(Fact, secret_to), SOME_SEATS, .sparse = true},
    {"until", AT(Fact, until), .most = INT_MAX, .sparse = true},
    {NULL},
};

static const FieldSpec secret_fields[] = {
    {"turn", AT(Secret, turn), .most = INT_MAX},
    {"by", AT(Secret, by), A_SEAT(REQUIRED)},
    {"claim", AT(Secret, claim), .most = LONGEST_FACT, .fallback = REQUIRED},
    {"reasons", AT(Secret, reasons), SOME_TEXTS},
    {"success", AT(Secret, success)},
    {"revealed", AT(Secret, revealed), .sparse = true},
    {NULL},
};

static const FieldSpec pending_fields[] = {
    {"by", AT(Pending, by), A_SEAT(REQUIRED)},
    {"claim", AT(Pending, claim), .most = LONGEST_FACT, .fallback = REQUIRED},
    {"effect", AT(Pending, effect), .most = LONGEST_TEXT},
    {"secret", AT(Pending, secret), .sparse = true},
    {"done", AT(Pending, done), 1, MOST_SUCCESSES, 1},
    {"needs", AT(Pending, needs), 1, MOST_SUCCESSES, 1},
    {"victim", AT(Pending, victim), A_SEAT(SEAT_NOBODY)},
    {"edits", AT(Pending, edits), SOME_TEXTS},
    {NULL},
};

static const FieldSpec appointment_fields[] = {
    {"turn", AT(Appointment, turn), .most = INT_MAX, .sparse = true},
    {"seat", AT(Appointment, seat), A_SEAT(SEAT_NOBODY)},
    {"holds", AT(Appointment, area), AN_AREA},
    {"falls", AT(Appointment, leader), .most = LONGEST_TEXT},
    {"edit", AT(Appointment, edit), .most = 2 * LONGEST_FACT, .fallback = REQUIRED},
    {"who", AT(Appointment, who), .most = LONGEST_TEXT},
    {"meets", AT(Appointment, meets), .most = LONGEST_TEXT},
    {"enters", AT(Appointment, enters), .most = LONGEST_TEXT},
    {"every", AT(Appointment, every), .sparse = true},
    {"until", AT(Appointment, until), .most = INT_MAX, .sparse = true},
    {"quiet", AT(Appointment, quiet), .sparse = true},
    {"by", AT(Appointment, by), A_SEAT(SEAT_NOBODY)},
    {"argued", AT(Appointment, argued), .most = INT_MAX, .sparse = true},
    {NULL},
};

// NOLINTBEGIN(bugprone-macro-parentheses): Type is a type
#define LOAD_ALL(Type, list, name, fields)                                                         \
    LIST_EACH (Field, item, field_items(field_get(root, name))) {                                  \
        Type record = {0};                                                                         \
        record_load(*item, fields, &record, campaign);                                             \
        LIST_PUSH(campaign->arena, campaign->list, record);                                        \
    }
#define SAVE_ALL(Type, list, name, fields)                                                         \
    LIST_EACH (Type, record, campaign->list)                                                       \
        record_save(arena, json_push(json_list(arena, root, name), json_object(arena)), fields,    \
                    record, campaign);
// NOLINTEND(bugprone-macro-parentheses)

static void check_schedule(const Campaign *campaign, Field field)
{
    Fields items = field_items(field);
    if (items.count > MOST_APPOINTMENTS)
        failure_set(field.failure, FAILURE_DATA, "schedule: it may have at most %d items",
                    MOST_APPOINTMENTS);
    for (size_t i = 0; i < items.count; i++) {
        const Appointment *item = &campaign->schedule.items[i];
        if ((item->turn > 0) + (item->seat >= 0) + (item->leader != NULL) + (item->who != NULL) !=
                1 ||
            (item->who != NULL) != (item->meets != NULL) + (item->enters != NULL) ||
            (item->every && !item->turn) || (item->seat >= 0) != (item->area != NOWHERE))
            field_fail(items.items[i], "should have a turn, or seat and holds, or falls, or who "
                                       "and either meets or enters");
    }
}

void story_load(Campaign *campaign, Field root)
{
    LOAD_ALL(Fact, facts, "facts", fact_fields)
    LOAD_ALL(Secret, secrets, "secret_arguments", secret_fields)
    LOAD_ALL(Pending, pending, "pending", pending_fields)
    LOAD_ALL(Appointment, schedule, "schedule", appointment_fields)
    check_schedule(campaign, field_get(root, "schedule"));
}

void story_save(Arena *arena, const Campaign *campaign, Json *root)
{
    json_list(arena, root, "facts");
    SAVE_ALL(Fact, facts, "facts", fact_fields)
    SAVE_ALL(Secret, secrets, "secret_arguments", secret_fields)
    SAVE_ALL(Pending, pending, "pending", pending_fields)
    SAVE_ALL(Appointment, schedule, "schedule", appointment_fields)
}

static const char *trigger_text(Arena *arena, const Json *item)
{
    const char *meets = json_get_string(item, "meets");
    if (json_get(item, "turn"))
        return str_printf(arena, "ON %sTURN %d",
                          json_get_bool(item, "every") ? "EVERY TURN FROM " : "",
                          (int)json_get_number(item, "turn", 0));
    if (json_get(item, "falls"))
        return str_printf(arena, "WHEN %s FALLS", json_get_string(item, "falls"));
    if (json_get(item, "who"))
        return str_printf(arena, "WHEN %s %s %s", json_get_string(item, "who"),
                          meets ? "MEETS" : "ENTERS",
                          meets ? meets : json_get_string(item, "enters"));
    return str_printf(arena, "WHEN %s HOLDS %s", json_get_string(item, "seat"),
                      json_get_string(item, "holds"));
}

const char *story_item_text(Arena *arena, const Json *item)
{
    int until = (int)json_get_number(item, "until", 0);
    return str_printf(arena, "%s %s%s%s", trigger_text(arena, item),
                      json_get_bool(item, "quiet") ? "QUIETLY " : "", json_get_string(item, "edit"),
                      until ? str_printf(arena, " UNTIL TURN %d", until) : "");
}

const char *story_item_shown(Arena *arena, const Json *item)
{
    return story_item_text(arena, item) + (json_get_bool(item, "every") ? strlen("ON ") : 0);
}

Strings story_schedule_texts(Arena *arena, const Campaign *campaign)
{
    Json *root = json_object(arena);
    Strings texts = {0};
    SAVE_ALL(Appointment, schedule, "schedule", appointment_fields)
    JSON_EACH (item, json_get(root, "schedule"))
        LIST_PUSH(arena, texts, story_item_shown(arena, item));
    return texts;
}

void story_conceal(Campaign *campaign, Seat seat)
{
    campaign->schedule.count = 0;
    LIST_EACH (Pending, pending, campaign->pending)
        pending->edits = (Strings){0};
    if (campaign->common.winner != SEAT_NOBODY)
        return;
    SEAT_EACH (other, campaign)
        if (other != seat)
            campaign->realms[other].briefings = (Strings){0};
    LIST_REMOVE_IF(Fact, fact, campaign->facts,
                   fact->secret_to && !(fact->secret_to & seat_bit(seat)));
    LIST_EACH (Fact, fact, campaign->facts)
        fact->secret_to &= seat_bit(seat);
    LIST_REMOVE_IF(Secret, secret, campaign->secrets, !secret->revealed && secret->by != seat);
    LIST_REMOVE_IF(Pending, pending, campaign->pending,
                   pending->secret && pending->by != seat &&
                       (seat < 0 || pending->victim != seat || pending->done < pending->needs));
}

void story_forget_oldest(Campaign *campaign)
{
    size_t bytes = 0, kept = 0;
    for (; kept < campaign->facts.count; kept++) {
        const Fact *fact = &campaign->facts.items[campaign->facts.count - 1 - kept];
        bytes += FACT_OVERHEAD + strlen(fact->claim) + (fact->effect ? strlen(fact->effect) : 0);
        if (bytes > FACTS_MOST_BYTES)
            break;
    }
    if (kept < campaign->facts.count)
        campaign->facts.items += campaign->facts.count - kept;
    campaign->facts.count = campaign->facts.capacity = kept;
}

int story_secrets_left(const Campaign *campaign, Seat seat)
{
    int left = campaign->tables->secret_arguments;
    LIST_EACH (Secret, secret, campaign->secrets)
        left -= secret->by == seat && left;
    return left;
}

bool story_has_secrets(const Campaign *campaign, Seat seat)
{
    LIST_EACH (Secret, secret, campaign->secrets)
        if (secret->by == seat && !secret->revealed)
            return true;
    return false;
}

void story_reveal(Campaign *campaign, Seat seat, Turn *turn)
{
    const char *name = campaign_seat(campaign, seat);
    LIST_EACH (Secret, secret, campaign->secrets) {
        if (secret->by != seat || secret->revealed)
            continue;
        secret->revealed = true;
        turn_event(turn, "revealed", name, secret->turn, secret->claim, secret->reasons,
                   secret->success);
    }
    LIST_EACH (Fact, fact, campaign->facts)
        if (str_eq(fact->by, name))
            fact->secret_to = 0;
    LIST_EACH (Pending, pending, campaign->pending)
        pending->secret &= pending->by != seat;
}

Pending *story_project(const Campaign *campaign, Seat seat)
{
    LIST_EACH (Pending, pending, campaign->pending)
        if (pending->by == seat && pending->done < pending->needs)
            return pending;
    return NULL;
}

bool story_threatens(const Campaign *campaign, Seat seat)
{
    LIST_EACH (Pending, pending, campaign->pending)
        if (pending->victim == seat && pending->done >= pending->needs)
            return true;
    return false;
}
