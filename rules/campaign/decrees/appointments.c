#include "rules/campaign/decrees/appointments.h"

#include "rules/campaign/books/leaders.h"
#include "rules/campaign/decrees/decrees.h"

#include <string.h>

static bool answers_to(const Campaign *campaign, const Army *army, const char *name)
{
    return !army->garrison &&
           (str_eq(army->name, name) || str_eq(campaign_seat(campaign, army->seat), name));
}

static bool has_met(const Campaign *campaign, const Army *army, const Appointment *item)
{
    ARMY_EACH (other, campaign) {
        if (other->at != army->at || other->seat == army->seat)
            continue;
        bool fights = !campaign_friends(campaign, army->seat, other->seat) &&
                      (!other->garrison || army->storms);
        if (answers_to(campaign, other, item->meets) ||
            (fights && str_eq(item->meets, MEETS_ANYONE)))
            return true;
    }
    return str_eq(campaign_place(campaign, army->at), item->enters);
}

/* The largest, if several do; or NULL. */
static const Army *army_that_meets(const Campaign *campaign, const Appointment *item)
{
    const Army *found = NULL;
    ARMY_EACH (army, campaign)
        if (answers_to(campaign, army, item->who) && has_met(campaign, army, item) &&
            (!found || army->stands.count > found->stands.count))
            found = army;
    return found;
}

const char *appointment_edit(const Campaign *campaign, const Appointment *item)
{
    if (!item->who || !str_starts_any_case(item->edit, THAT_ARMY " "))
        return item->edit;
    const Army *meant = army_that_meets(campaign, item);
    ARMY_EACH (army, campaign)
        meant = !meant && answers_to(campaign, army, item->who) ? army : meant;
    return meant ? str_printf(campaign->arena, "%s%s", meant->name, item->edit + strlen(THAT_ARMY))
                 : item->edit;
}

static bool is_due(const Campaign *campaign, const Appointment *item, int opening)
{
    if (item->who)
        return false;
    if (item->leader)
        return leaders_fallen(campaign, item->leader) != NULL;
    return item->turn ? item->turn <= opening && opening <= campaign->common.last_turn
                      : campaign->areas[item->area].holder == item->seat;
}

/* One that repeats keeps its place, unless it has lapsed. */
static void keep(Campaign *campaign, size_t at, int opening, Turn *turn)
{
    Appointment *kept = &campaign->schedule.items[at], item = *kept;
    bool again = item.every && (!item.until || opening < item.until);
    kept->turn = opening + 1;
    LIST_REMOVE_IF(Appointment, each, campaign->schedule, !again && each == kept);
    size_t count = campaign->schedule.count;
    if (!campaign_decree(campaign, (Decree){SEAT_NOBODY, item.quiet, &item},
                         appointment_edit(campaign, &item), turn))
        LIST_REMOVE_IF(Appointment, each, campaign->schedule,
                       again && each == campaign->schedule.items + at);
    /* What it has begun has been made once for this turn already. */
    for (size_t i = count; i < campaign->schedule.count; i++)
        if (campaign->schedule.items[i].every && campaign->schedule.items[i].turn <= opening)
            campaign->schedule.items[i].turn = opening + 1;
}

static bool has_ended(int until, int opening)
{
    return until && until < opening;
}

static void end_facts(Campaign *campaign, int opening, Turn *turn)
{
    bool any = false;
    LIST_EACH (Fact, fact, campaign->facts)
        any |= has_ended(fact->until, opening);
    if (!any)
        return;
    const Campaign *before = campaign_copy(campaign->arena, campaign);
    LIST_REMOVE_IF(Fact, fact, campaign->facts, has_ended(fact->until, opening));
    decree_tell_changes(before, campaign, (Decree){SEAT_NOBODY}, turn);
}

/* One may bring another due, so the schedule is gone over afresh after each. */
void campaign_keep_appointments(Campaign *campaign, int opening, Turn *turn)
{
    int was = campaign->common.turn;
    for (size_t at = 0; at < campaign->schedule.count;) {
        const Appointment *item = &campaign->schedule.items[at++];
        if (!is_due(campaign, item, opening) || (item->every && has_ended(item->until, opening)))
            continue;
        campaign->common.turn = item->turn || opening == 1 ? opening : opening - 1;
        keep(campaign, at - 1, opening, turn);
        at = 0;
    }
    campaign->common.turn = was;
    LIST_REMOVE_IF(Appointment, item, campaign->schedule, has_ended(item->until, opening));
    end_facts(campaign, opening, turn);
}

void campaign_keep_meetings(Campaign *campaign, Turn *turn)
{
    for (size_t at = 0; at < campaign->schedule.count;) {
        const Appointment *item = &campaign->schedule.items[at++];
        if (!item->who || !army_that_meets(campaign, item))
            continue;
        keep(campaign, at - 1, campaign->common.turn, turn);
        at = 0;
    }
}
