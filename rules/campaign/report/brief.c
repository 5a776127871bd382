/* The values for templates/campaign/report.txt. Each item has all of its own, so that none is
 * looked up in an outer scope. */
#include "base/unicode.h"
#include "rules/campaign/campaign.h"
#include "rules/campaign/map.h"
#include "rules/campaign/orders/orders.h"
#include "rules/campaign/report/books.h"
#include "rules/campaign/state.h"
#include "rules/campaign/turn/reckoning.h"
#include "rules/campaign/victory.h"

enum { LATEST_FACTS = 3, FACT_COLUMNS = 120 };

static const char *or_none(const char *text)
{
    return text ? text : "";
}

static Json *troops_of(Arena *arena, const Campaign *campaign, const Army *army)
{
    Json *troops = json_array(arena);
    for (int type = 0; type < (int)campaign->tables->troops.count; type++) {
        Levies stands = {0};
        LIST_EACH (Levy, stand, army->stands)
            if (stand->type == type)
                LIST_PUSH(arena, stands, *stand);
        if (stands.count)
            json_push(troops,
                      json_pack(arena, "troop:s ids:j", campaign->tables->troops.items[type],
                                campaign_id_list(arena, stands)));
    }
    return troops;
}

static Json *army_values(Arena *arena, const Campaign *campaign, const Army *army)
{
    Json *values =
        json_pack(arena, "name:s seat:s at:s size:s count:z troops:j ids:j", army->name,
                  campaign_seat(campaign, army->seat), campaign_place(campaign, army->at),
                  army->rough ? campaign_size_names[army->rough] : "", army->stands.count,
                  troops_of(arena, campaign, army), campaign_id_list(arena, army->stands));
    bool usual = true;
    for (int i = 0; i < NUMBERS; i++) {
        json_set(arena, values, campaign_number_names[i], json_number(arena, army->numbers[i]));
        usual &= army->numbers[i] == campaign_usual_numbers[i];
    }
    Indexes route = campaign_route(arena, campaign, army);
    json_add(arena, values, "usual:b tired:b if_met:s forced:b goal:s garrison:b", usual,
             army->tired, army->if_met ? campaign_met_names[army->if_met] : "", army->forced,
             route.count ? campaign_place(campaign, route.items[route.count - 1]) : "",
             army->garrison);
    route.count -= route.count > 0;
    json_add(arena, values, "by:j neighbours:j can_storm:b",
             campaign_area_list(arena, campaign, route),
             campaign_area_list(arena, campaign, campaign->areas[army->at].links),
             campaign_can_storm(campaign, army));
    books_add_army(arena, campaign, army, values);
    return values;
}

static void add_armies(Arena *arena, const View *view, Json *values)
{
    const Campaign *campaign = campaign_of(view->position);
    Json *own = json_list(arena, values, "own_armies"),
         *castles = json_list(arena, values, "own_castles"),
         *known = json_list(arena, values, "known"), *seen = json_list(arena, values, "seen");
    ARMY_EACH (army, campaign) {
        Json *list = army->seat == view->seat ? army->garrison ? castles : own
                     : army->rough            ? seen
                                              : known;
        /* An ally's garrisons would fill a page, and are on the list of areas. */
        if (!(army->garrison && list == known && view->seat >= 0 &&
              campaign_friends(campaign, view->seat, army->seat)))
            json_add(arena, json_push(list, army_values(arena, campaign, army)), "foreign:b",
                     army->seat != view->seat);
    }
    size_t commanded = 0;
    JSON_EACH (army, own) {
        if (share_has(view->share, json_get_string(army, "name")))
            commanded++;
        else
            json_add(arena, army, "your_move:b", false);
    }
    json_add(arena, values, "several_armies:b", commanded > 1);
}

static Json *standings(Arena *arena, const View *view)
{
    const Campaign *campaign = campaign_of(view->position);
    Json *rows = json_array(arena);
    Seats listed = 0;
    for (size_t place = 0; place < view->position->seats.count; place++) {
        Seat best = SEAT_NOBODY;
        SEAT_EACH (seat, campaign)
            if (!(listed & seat_bit(seat)) &&
                (best < 0 || estate_compare(campaign_estate(campaign, seat),
                                            campaign_estate(campaign, best)) > 0))
                best = seat;
        if (best < 0)
            break;
        listed |= seat_bit(best);
        const Realm *realm = &campaign->realms[best];
        Estate estate = campaign_estate(campaign, best);
        Seat captor = realm->capital == NOWHERE ? best : campaign->areas[realm->capital].holder;
        json_push(rows,
                  json_pack(arena,
                            "seat:s realm:s held:i value:i allies:j capital:s "
                            "capital_lost:b out:b fallen:b yours:b",
                            campaign_seat(campaign, best), realm->title, estate.areas, estate.value,
                            campaign_seat_list(arena, campaign, realm->allies),
                            or_none(campaign_place(campaign, realm->capital)), captor != best,
                            campaign_is_out(campaign, best), realm->fallen, best == view->seat));
    }
    return rows;
}

static void add_history(Arena *arena, const Campaign *campaign, Json *values)
{
    Json *all = json_list(arena, values, "facts"),
         *latest = json_list(arena, values, "latest_facts");
    size_t left = campaign->facts.count;
    LIST_EACH (Fact, fact, campaign->facts) {
        Json *item = json_push(
            all, json_pack(arena, "when:i by:s claim:s effect:s until:i secret_to:j", fact->turn,
                           or_none(fact->by), fact->claim, or_none(fact->effect), fact->until,
                           campaign_seat_list(arena, campaign, fact->secret_to)));
        if (left-- <= LATEST_FACTS)
            json_add(arena, json_push(latest, json_copy(arena, item)), "claim:s",
                     unicode_one_line(arena, fact->claim, FACT_COLUMNS));
    }
    json_add(arena, values, "older_facts:z", campaign->facts.count - json_count(latest));
}

static void caution(Arena *arena, Json *list, const char *kind, const char *one, const char *other)
{
    json_push(list, json_pack(arena, "caution:s one:s other:s", kind, one, other));
}

static const Area *earlier_at_its_point(const Campaign *campaign, const Area *area)
{
    for (const Area *other = campaign->areas; other < area; other++)
        if (other->x == area->x && other->y == area->y)
            return other;
    return NULL;
}

static const Army *later_foe_beside(const Campaign *campaign, const Army *army)
{
    for (const Army *other = army->next; other; other = other->next)
        if (other->at == army->at && !other->garrison &&
            !campaign_friends(campaign, army->seat, other->seat))
            return other;
    return NULL;
}

/* What is lawful in a scenario, but seldom what its writer meant. Each has a `caution`, which is
 * its kind, and names `one` thing and perhaps an `other`. */
static Json *cautions(Arena *arena, const Campaign *campaign)
{
    Json *list = json_array(arena);
    AREA_EACH (area, campaign) {
        const Area *other = earlier_at_its_point(campaign, &campaign->areas[area]);
        if (other)
            caution(arena, list, "one_point", other->name, campaign_place(campaign, area));
    }
    SEAT_EACH (seat, campaign)
        if (campaign->capital_wins && campaign->realms[seat].capital == NOWHERE &&
            !campaign_is_out(campaign, seat))
            caution(arena, list, "no_capital", campaign_seat(campaign, seat), NULL);
    ARMY_EACH (army, campaign) {
        const Army *foe = later_foe_beside(campaign, army);
        if (foe)
            caution(arena, list, "foes_together", army->name, foe->name);
    }
    return list;
}

static void add_places(Arena *arena, const View *view, Json *values)
{
    const Campaign *campaign = campaign_of(view->position);
    Json *areas = json_list(arena, values, "areas"), *revolts = json_list(arena, values, "revolts"),
         *empty = json_list(arena, values, "empty_castles");
    if (view->seat == SEAT_UMPIRE && campaign->common.turn == 1)
        json_set(arena, values, "cautions", cautions(arena, campaign));
    AREA_EACH (area, campaign) {
        const Area *place = &campaign->areas[area];
        const Army *garrison = campaign_garrison(campaign, area);
        Json *item = json_push(
            areas,
            json_pack(arena,
                      "name:s holder:s terrain:s value:i castle:b manned:z "
                      "revolt:b neighbours:j point:s",
                      place->name, or_none(campaign_seat(campaign, place->holder)),
                      campaign->tables->grounds.items[place->ground], place->value, place->castle,
                      garrison ? garrison->stands.count : 0, place->revolt > 0,
                      campaign_area_list(arena, campaign, place->links),
                      view->seat == SEAT_UMPIRE ? str_printf(arena, "%d %d", place->x, place->y)
                                                : NULL));
        books_add_area(arena, campaign, area, item);
        if (place->revolt)
            json_push(revolts, json_string(arena, place->name));
        if (place->castle && !garrison && view->seat >= 0 && place->holder == view->seat)
            json_push(empty, json_string(arena, place->name));
    }
    Json *battles = json_list(arena, values, "fighting");
    LIST_EACH (Clash, battle, campaign->battles)
        json_push(battles,
                  json_pack(arena, "number:i place:s siege:b attacker:s defender:s", battle->number,
                            campaign_place(campaign, battle->area), clash_is_siege(battle),
                            campaign_seat(campaign, battle->hosts[ATTACKER].commander),
                            campaign_seat(campaign, battle->hosts[DEFENDER].commander)));
}

/* The richest neighbour that is there for the taking, or else any. */
static int tempting(const Campaign *campaign, const Army *army)
{
    int best = NOWHERE, most = -1;
    LIST_EACH (int, link, campaign->areas[army->at].links) {
        const Area *area = &campaign->areas[*link];
        bool open = !campaign_friends(campaign, army->seat, area->holder) &&
                    !campaign_foes_at(campaign, army->seat, *link);
        if ((open ? 1 + area->value : 0) > most) {
            most = open ? 1 + area->value : 0;
            best = *link;
        }
    }
    return best;
}

static Strings examples(Arena *arena, const Campaign *campaign, Seat seat, const Share *share)
{
    Strings lines = {0};
    const Army *first = NULL;
    bool levied = !campaign_levy_room(campaign, seat);
    ARMY_EACH (army, campaign) {
        if (army->seat != seat || army->garrison || !share_has(share, army->name))
            continue;
        first = first ? first : army;
        if (!levied && (levied = !campaign_levy_bar(campaign, seat, army->at)))
            LIST_PUSH(
                arena, lines,
                str_printf(arena, "LEVY %s 1 %s", army->name,
                           str_upper(arena, campaign->tables->troops
                                                .items[campaign->realms[seat].troops.items[0]])));
    }
    if (!first)
        LIST_PUSH(arena, lines, "PASS");
    else if (campaign_can_storm(campaign, first))
        LIST_PUSH(arena, lines, str_printf(arena, "STORM %s", first->name));
    else if (!campaign->areas[first->at].links.count)
        LIST_PUSH(arena, lines,
                  str_printf(arena, "SAIL %s TO %s", first->name,
                             campaign_place(campaign, campaign_neighbour(campaign, first->at, 0))));
    else
        LIST_PUSH(arena, lines,
                  str_printf(arena, "MARCH %s TO %s", first->name,
                             campaign_place(campaign, tempting(campaign, first))));
    return lines;
}

/* The enemy armies in sight that are in, or one march from, an area of the seat's. */
static Json *threats(Arena *arena, const Campaign *campaign, Seat seat)
{
    Json *list = json_array(arena);
    ARMY_EACH (army, campaign) {
        if (army->garrison || campaign_friends(campaign, seat, army->seat))
            continue;
        Indexes near = {0};
        LIST_EACH (int, link, campaign->areas[army->at].links)
            if (campaign->areas[*link].holder == seat)
                LIST_PUSH(arena, near, *link);
        bool within = campaign->areas[army->at].holder == seat;
        if (near.count || within)
            json_add(arena, json_push(list, army_values(arena, campaign, army)), "within:b near:j",
                     within, campaign_area_list(arena, campaign, near));
    }
    return list;
}

static void add_own(Arena *arena, const Campaign *campaign, const View *view, Json *values)
{
    Seat seat = view->seat;
    const Realm *realm = &campaign->realms[seat];
    Seats suitors = 0;
    SEAT_EACH (other, campaign)
        suitors |= campaign->realms[other].offers & seat_bit(seat) ? seat_bit(other) : 0;
    int every = campaign->tables->levy_every;
    int next = (campaign->common.turn + every - 1) / every * every;
    json_add(
        arena, values, "levies:i yield:i next_levy:i suitors:j offered:j you_are_out:b examples:j",
        realm->levies, campaign_yield(campaign, seat), next < campaign->common.last_turn ? next : 0,
        campaign_seat_list(arena, campaign, suitors),
        campaign_seat_list(arena, campaign, realm->offers), campaign_is_out(campaign, seat),
        json_strings(arena, examples(arena, campaign, seat, view->share)));
    json_add(arena, values, "threatened:b",
             json_first(json_set(arena, values, "threats", threats(arena, campaign, seat))) !=
                 NULL);
    json_set(arena, values, "levy_troops", campaign_troop_list(arena, campaign, realm->troops));
}

Json *campaign_brief(Arena *arena, const View *view)
{
    const Campaign *campaign = campaign_of(view->position);
    Json *values = json_pack(arena, "areas_to_win:i capital_wins:b battle_rules:s standings:j",
                             campaign->areas_to_win, campaign->capital_wins, campaign->battle_rules,
                             standings(arena, view));
    json_add(arena, values, "hold_turns:i alliance_turns:i most_winners:i",
             campaign->tables->fair.hold_turns, campaign->tables->fair.alliance_turns,
             campaign_most_winners(campaign));
    add_armies(arena, view, values);
    add_places(arena, view, values);
    add_history(arena, campaign, values);
    books_add_all(arena, view, values);
    if (view->seat >= 0)
        add_own(arena, campaign, view, values);
    return values;
}
