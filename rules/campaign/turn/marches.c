#include "rules/campaign/turn/marches.h"

#include "rules/campaign/books/seasons.h"
#include "rules/campaign/fog.h"
#include "rules/campaign/map.h"

typedef struct {
    Army *army;
    int start;
    Indexes route;
    size_t pace, made;
    bool stepping;
    bool met; /* an enemy has stopped it */
} Column;

typedef LIST(Column) Columns;

static size_t pace_of(const Campaign *campaign, const Army *army, bool forced)
{
    bool stays = army->haste < 0 || (army->sails && campaign->realms[army->seat].no_sailing);
    return stays ? 0 : (size_t)(season_pace(campaign, forced) + army->haste);
}

/* The larger has the right of way. Between equals it goes round the seats, turn by turn. */
static bool goes_before(const Campaign *campaign, const Army *one, const Army *other)
{
    int lead = campaign_strength(campaign, one) - campaign_strength(campaign, other);
    bool lower_first = campaign->common.turn % 2;
    return lead ? lead > 0 : one->seat != other->seat && (one->seat < other->seat) == lower_first;
}

static Columns columns_of(Campaign *campaign, bool wary)
{
    Columns columns = {0};
    ARMY_EACH (army, campaign) {
        if (!army->march.count || (army->wary != 0) != wary)
            continue;
        Column column = {army, army->at, campaign_route(campaign->arena, campaign, army),
                         pace_of(campaign, army, army->forced)};
        LIST_PUSH(campaign->arena, columns, column);
        Column *place = &columns.items[columns.count - 1];
        for (; place > columns.items && goes_before(campaign, army, place[-1].army); place--)
            *place = place[-1];
        *place = column;
    }
    return columns;
}

static bool cross(const Campaign *campaign, const Column *one, const Column *other)
{
    return other->stepping && !campaign_friends(campaign, one->army->seat, other->army->seat) &&
           one->route.items[one->made] == other->army->at &&
           other->route.items[other->made] == one->army->at;
}

static void advance(Column *column)
{
    Army *army = column->army;
    army->from = army->at;
    army->at = column->route.items[column->made++];
    army->busy = true;
    for (; army->march.count && army->march.items[0] == army->at; army->march.count--)
        army->march.items++;
}

static void step(Campaign *campaign, Columns columns)
{
    LIST_EACH (Column, column, columns)
        column->stepping =
            !column->met && column->made < column->pace && column->made < column->route.count;
    LIST_EACH (Column, column, columns) {
        for (Column *other = column + 1; column->stepping && other < columns.items + columns.count;
             other++) {
            if (cross(campaign, column, other)) {
                other->stepping = false;
            }
        }
    }
    LIST_EACH (Column, column, columns)
        if (column->stepping)
            advance(column);
    LIST_EACH (Column, column, columns)
        column->met |= campaign_is_opposed(campaign, column->army->seat, column->army->at);
}

static void alarm_holders(const Campaign *campaign, const Column *column, Turn *turn)
{
    const Army *army = column->army;
    for (size_t i = 0; i < column->made; i++) {
        const Area *area = &campaign->areas[column->route.items[i]];
        if (area->holder >= 0 && !campaign_friends(campaign, army->seat, area->holder))
            campaign_tell(campaign, turn, seat_bit(area->holder),
                          turn_event(turn, "invades", campaign_seat(campaign, army->seat),
                                     army->name, area->name, campaign_seat(campaign, area->holder),
                                     i + 1 < column->made));
    }
}

static void end_march(Campaign *campaign, const Column *column, Turn *turn)
{
    Arena *arena = campaign->arena;
    Army *army = column->army;
    bool tires = column->made > pace_of(campaign, army, false);
    const char *goal = army->march.count
                           ? campaign_place(campaign, army->march.items[army->march.count - 1])
                           : NULL;
    const char *key = column->made ? "marches" : column->pace ? "barred" : "delayed";
    Json *event = campaign_despatch(campaign, turn, army, key);
    turn_add(turn, event, "from path goal tires hastened met",
             campaign_place(campaign, column->start),
             campaign_area_list(arena, campaign, (Indexes){column->route.items, column->made, 0}),
             goal, tires, army->haste > 0,
             column->met || campaign_foes_at(campaign, army->seat, army->at) > 0);
    if (army->sails && column->made)
        turn_add(turn, event, "sailed", true);
    alarm_holders(campaign, column, turn);
    army->tired |= tires;
    army->forced &= army->march.count > 0;
    army->sails &= army->march.count > 0;
}

/* The army that it follows, if its seat can still see that; or NULL. */
static const Army *quarry_of(const Campaign *campaign, const Army *army)
{
    const Army *quarry =
        army->follows ? campaign_army_named(campaign->arena, campaign, SEAT_NOBODY, army->follows)
                      : NULL;
    return quarry && !quarry->garrison && campaign_sees(campaign, army->seat, quarry) ? quarry
                                                                                      : NULL;
}

void campaign_review_pursuits(Campaign *campaign, Turn *turn)
{
    ARMY_EACH (army, campaign) {
        if (!army->follows || quarry_of(campaign, army))
            continue;
        turn_add(turn, campaign_despatch(campaign, turn, army, "loses_track"), "quarry",
                 army->follows);
        campaign_halt(army);
    }
}

/* The friend at the head of the line that the army is in, which may be the army itself. */
static const Army *head_of(const Campaign *campaign, const Army *army)
{
    enum { LONGEST_LINE = 40 };
    const Army *head = army;
    for (int i = 0; i < LONGEST_LINE; i++) {
        const Army *next = quarry_of(campaign, head);
        if (!next || !campaign_friends(campaign, army->seat, next->seat))
            return head;
        head = next;
    }
    return army;
}

static void make_for(const Campaign *campaign, Army *army, int goal)
{
    army->march = (Indexes){0};
    if (goal == army->at)
        return;
    LIST_PUSH(campaign->arena, army->march, goal);
    const Area *from = &campaign->areas[army->at];
    army->sails = indexes_have(from->sea, goal) && !indexes_have(from->links, goal);
}

/* An army makes for where an enemy stands, but for where a friend is going. */
static void plan_pursuits(Campaign *campaign)
{
    ARMY_EACH (army, campaign) {
        const Army *quarry = quarry_of(campaign, army);
        if (quarry && !campaign_friends(campaign, army->seat, quarry->seat))
            make_for(campaign, army, quarry->at);
    }
    ARMY_EACH (army, campaign) {
        const Army *head = head_of(campaign, army);
        if (head == army)
            continue;
        Indexes route = campaign_route(campaign->arena, campaign, head);
        size_t steps = head->wary ? 0 : pace_of(campaign, head, head->forced);
        steps = steps < route.count ? steps : route.count;
        make_for(campaign, army, steps ? route.items[steps - 1] : head->at);
        army->forced = head->forced;
    }
}

/* Those whose march depends on an enemy have watched the others move. */
static void decide_wary(Campaign *campaign, Turn *turn)
{
    ARMY_EACH (army, campaign) {
        if (!army->wary)
            continue;
        int goal = army->march.items[0];
        bool there = campaign_foes_at(campaign, army->seat, goal) > 0,
             met = campaign_is_opposed(campaign, army->seat, army->at);
        if (!met && there == (army->wary > 0))
            continue;
        turn_add(turn, campaign_despatch(campaign, turn, army, "not_marched"), "goal cause",
                 campaign_place(campaign, goal),
                 met     ? "met"
                 : there ? "enemy"
                         : "no_enemy");
        campaign_halt(army);
    }
}

static Columns march_all(Campaign *campaign, bool wary)
{
    Columns columns = columns_of(campaign, wary);
    for (int i = 0; i <= MOST_PACE; i++)
        step(campaign, columns);
    return columns;
}

void campaign_march(Campaign *campaign, Turn *turn)
{
    plan_pursuits(campaign);
    Columns columns = march_all(campaign, false);
    decide_wary(campaign, turn);
    LIST_EACH (Column, column, march_all(campaign, true))
        LIST_PUSH(campaign->arena, columns, *column);
    /* In the armies' own order: the columns' would tell of their sizes. */
    ARMY_EACH (army, campaign) {
        LIST_EACH (Column, column, columns)
            if (column->army == army)
                end_march(campaign, column, turn);
        const char *follows = army->follows;
        if (follows || army->wary)
            campaign_halt(army);
        army->follows = follows;
        army->haste = army->wary = 0;
    }
    SEAT_EACH (seat, campaign)
        campaign->realms[seat].no_sailing = false;
}
