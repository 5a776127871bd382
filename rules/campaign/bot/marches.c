/* Where the computer sends its armies: each, the largest first, to the best prize that it is strong
 * enough for and no other has claimed. The greedy level looks no further than the next area. */
#include "rules/campaign/books/seasons.h"
#include "rules/campaign/bot/planner.h"
#include "rules/campaign/map.h"
#include "rules/campaign/orders/orders.h"
#include "rules/core/basics/chance.h"
#include "rules/core/orders/grammar/tokens.h"

#include <string.h>

enum { POINT = 100, CAPITAL = 3, AIM = 3, STORMING_ODDS = 2, URGENT = 4 };

typedef struct {
    Planner *planner;
    bool claimed[MOST_AREAS], aimed_at[MOST_AREAS];
    int gathered[MOST_AREAS]; /* the seat's stands that will end the turn there */
} Plan;

static int garrison_of(const Campaign *draft, int area)
{
    const Army *garrison = campaign_garrison(draft, area);
    if (garrison)
        return campaign_strength(draft, garrison);
    return campaign_is_manned(draft, area) ? (int)draft->tables->garrison.count : 0;
}

static int prize_of(const Plan *plan, int strength, int area)
{
    const Campaign *draft = plan->planner->draft;
    const Area *place = &draft->areas[area];
    Seat seat = plan->planner->seat;
    int foes = campaign_foes_at(draft, seat, area), worth = 1 + place->value;
    worth += plan->aimed_at[area] ? AIM : 0;
    SEAT_EACH (other, draft)
        worth += draft->capital_wins && draft->realms[other].capital == area ? CAPITAL : 0;
    strength += plan->gathered[area];
    if (foes > strength || (plan->claimed[area] && !foes))
        return 0;
    if (campaign_friends(draft, seat, place->holder)) {
        bool threatened = place->holder == seat && !campaign_is_manned(draft, area) &&
                          planner_danger(plan->planner, area);
        return foes || (place->revolt && place->holder == seat) ? 2 * worth * POINT
               : threatened                                     ? worth * POINT / 3
                                                                : 0;
    }
    int garrison = garrison_of(draft, area);
    if (strength < STORMING_ODDS * garrison ||
        (place->holder >= 0 && strength < draft->tables->fair.stands_to_take))
        return 0;
    /* Its holder will win unless he loses something. */
    if (place->holder >= 0 && draft->realms[place->holder].claim)
        worth *= URGENT;
    return worth * POINT * (place->holder >= 0 ? 3 : 2) / (garrison ? 3 : 2);
}

/* For each area, the steps to it by roads that no stronger enemy holds, and the first of them. */
static void survey(const Plan *plan, const Army *army, int *steps, int *first)
{
    const Campaign *draft = plan->planner->draft;
    int queue[MOST_AREAS] = {army->at}, queued = 1;
    AREA_EACH (area, draft)
        steps[area] = area == army->at ? 0 : -1;
    first[army->at] = army->at;
    for (int i = 0; i < queued; i++) {
        int link;
        for (size_t nth = 0; (link = campaign_neighbour(draft, queue[i], nth)) != NOWHERE; nth++) {
            if (steps[link] >= 0 || campaign_foes_at(draft, army->seat, link) >
                                        (int)army->stands.count + plan->gathered[link])
                continue;
            steps[link] = steps[queue[i]] + 1;
            first[link] = i ? first[queue[i]] : link;
            queue[queued++] = link;
        }
    }
}

/* With no prize in reach, it goes to join the main army. */
static int next_area(Plan *plan, const Army *army)
{
    Planner *planner = plan->planner;
    int steps[MOST_AREAS], first[MOST_AREAS], strength = (int)army->stands.count;
    int best = NOWHERE, most = 0;
    survey(plan, army, steps, first);
    AREA_EACH (area, planner->draft) {
        if (steps[area] < 0 || (planner->level != LEVEL_BOT && steps[area] > 1 && most))
            continue;
        int merit =
            prize_of(plan, strength, area) / (steps[area] > 1 ? steps[area] * steps[area] : 1);
        if (planner->level == LEVEL_BOT &&
            planner_danger(planner, first[area]) > strength + plan->gathered[first[area]] + 1)
            merit /= 4;
        merit += merit ? (int)chance_below(&planner->luck, (size_t)merit / 4 + 1) : 0;
        if (merit > most) {
            most = merit;
            best = area;
        }
    }
    if (best != NOWHERE) {
        plan->claimed[best] = true;
        return first[best];
    }
    int main = planner_main_army(planner)->at;
    return steps[main] > 0 ? first[main] : army->at;
}

static void direct(Plan *plan, const Army *army)
{
    Planner *planner = plan->planner;
    const Campaign *draft = planner->draft;
    int strength = (int)army->stands.count, to = army->at;
    if (campaign_can_storm(draft, army) &&
        strength + plan->gathered[to] >= STORMING_ODDS * garrison_of(draft, to)) {
        planner_order(planner, "STORM %s", army->name);
        plan->claimed[to] = true;
    } else if (season_pace(draft, false) && (to = next_area(plan, army)) != army->at) {
        planner_order(planner, "%s %s TO %s",
                      indexes_have(draft->areas[army->at].links, to) ? "MARCH" : "SAIL", army->name,
                      campaign_place(draft, to));
    } else if (!season_pace(draft, false) && campaign_can_storm(draft, army)) {
        planner_order(planner, "BESIEGE %s", army->name);
    } else if (army->march.count || army->follows) {
        planner_order(planner, "HALT %s", army->name);
    }
    plan->gathered[to] += strength;
    /* It leaves alone a choice that a player has made for the seat. */
    bool outmatched = 2 * planner_danger(planner, to) > 3 * plan->gathered[to];
    if (planner->level == LEVEL_BOT && army->if_met != MET_DELEGATE &&
        outmatched != (army->if_met == MET_WITHDRAW))
        planner_order(planner, "IF MET %s %s", army->name, outmatched ? "WITHDRAW" : "FIGHT");
}

/* No seat sees the schedule that rewards an aim, so it takes any area in its briefings for one. */
static void find_aims(Plan *plan)
{
    Arena *arena = plan->planner->arena;
    const Campaign *draft = plan->planner->draft;
    Strings briefings = draft->realms[plan->planner->seat].briefings;
    if (plan->planner->level != LEVEL_BOT || !briefings.count)
        return;
    const char *told = str_printf(arena, " %s ", name_key(arena, str_join(arena, briefings, " ")));
    AREA_EACH (area, draft)
        plan->aimed_at[area] =
            strstr(told, str_printf(arena, " %s ", draft->areas[area].key)) != NULL;
}

void planner_march(Planner *planner)
{
    Plan plan = {planner};
    find_aims(&plan);
    Armies armies = {0};
    ARMY_EACH (army, planner->draft)
        if (army->seat == planner->seat && !army->garrison)
            campaign_rank(planner->draft, &armies, army);
    LIST_EACH (Army *, army, armies)
        direct(&plan, *army);
}
