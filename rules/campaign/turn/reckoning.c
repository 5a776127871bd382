#include "rules/campaign/turn/reckoning.h"

#include "rules/campaign/books/leaders.h"
#include "rules/campaign/books/story.h"
#include "rules/campaign/books/tracks.h"
#include "rules/campaign/decrees/appointments.h"
#include "rules/campaign/numbers.h"
#include "rules/campaign/orders/orders.h"
#include "rules/campaign/turn/marches.h"
#include "rules/campaign/victory.h"

void campaign_capture(Campaign *campaign, int area, Seat seat, Turn *turn)
{
    Area *place = &campaign->areas[area];
    turn_event(turn, "captured", place->name, campaign_seat(campaign, seat),
               campaign_seat(campaign, place->holder), place->castle);
    place->holder = seat;
    place->revolt = place->besieged = 0;
    place->new_rising = false;
}

/* The seat of the largest besieger, if they have at least as many stands as the garrison. */
static Seat besieger_of(Campaign *campaign, int area, const Army *garrison, Turn *turn)
{
    Armies besiegers = {0};
    int stands = 0;
    ARMY_EACH (army, campaign) {
        if (army->at != area || !(army->besieges &= campaign_can_storm(campaign, army)))
            continue;
        campaign_rank(campaign, &besiegers, army);
        stands += campaign_strength(campaign, army);
    }
    if (!besiegers.count || !garrison)
        return SEAT_NOBODY;
    if (garrison->rough || stands >= campaign_strength(campaign, garrison))
        return besiegers.items[0]->seat;
    LIST_EACH (Army *, army, besiegers)
        campaign_despatch(campaign, turn, *army, "too_few_to_besiege");
    return SEAT_NOBODY;
}

/* A preview cannot tell what another seat's armies do, or what its garrison has. */
static void run_siege(Campaign *campaign, int area, Turn *turn)
{
    Area *place = &campaign->areas[area];
    Army *garrison = campaign_garrison(campaign, area);
    Seat besieger = besieger_of(campaign, area, garrison, turn);
    if (besieger < 0 || !garrison) {
        if (place->besieged && garrison && !campaign->realms[garrison->seat].fog)
            turn_event(turn, "siege_lifted", place->name);
        place->besieged = 0;
        return;
    }
    int left = campaign->tables->castle_stores - place->besieged++;
    turn_event(turn, "besieged", place->name, campaign_seat(campaign, besieger), left - 1,
               left < 1);
    if (left > 0 || garrison->rough)
        return;
    Json *event = campaign_despatch(campaign, turn, garrison, "starves");
    Levy lost = campaign_take_stand(garrison, campaign_hindmost(campaign, garrison));
    turn_add(turn, event, "lost gone", lost.id, !garrison->stands.count);
    leaders_fall(campaign, garrison->seat, (Levies){&lost, 1, 0}, besieger, turn);
    if (!garrison->stands.count)
        campaign_capture(campaign, area, besieger, turn);
}

/* The largest army takes it, unless a friend of the holder stands there too. */
static void occupy(Campaign *campaign, int area, Turn *turn)
{
    const Army *largest = NULL;
    int stands = 0;
    ARMY_EACH (army, campaign) {
        if (army->at != area)
            continue;
        if (campaign_friends(campaign, army->seat, campaign->areas[area].holder))
            return;
        if (army->fled)
            continue;
        stands += campaign_strength(campaign, army);
        if (!largest || campaign_strength(campaign, army) > campaign_strength(campaign, largest))
            largest = army;
    }
    if (!largest || campaign_is_manned(campaign, area))
        return;
    int least = campaign->areas[area].holder >= 0 ? campaign->tables->fair.stands_to_take : 1;
    if (stands >= least)
        campaign_capture(campaign, area, largest->seat, turn);
    else if (largest->busy)
        turn_add(turn, campaign_despatch(campaign, turn, largest, "too_few_to_take"), "least",
                 least);
}

static void run_revolt(Campaign *campaign, int area, Turn *turn)
{
    Area *place = &campaign->areas[area];
    if (!place->revolt || place->new_rising) {
        place->new_rising = false;
        return;
    }
    bool quelled = false;
    ARMY_EACH (army, campaign)
        quelled |= army->at == area && !army->garrison &&
                   campaign_friends(campaign, army->seat, place->holder);
    place->revolt = quelled ? 0 : place->revolt - 1;
    if (place->revolt)
        return;
    bool freed = !quelled && !campaign_is_manned(campaign, area);
    turn_event(turn, freed ? "revolt_wins" : "revolt_ends", place->name,
               campaign_seat(campaign, place->holder));
    if (freed)
        place->holder = SEAT_NOBODY;
}

static void rest(Campaign *campaign, Army *army, Turn *turn)
{
    if (army->tired && !army->busy) {
        army->tired = false;
        campaign_despatch(campaign, turn, army, "rests");
    }
    if (army->from != NOWHERE && !army->march.count && campaign_can_storm(campaign, army))
        campaign_despatch(campaign, turn, army, "before_the_walls");
    army->from = NOWHERE;
    army->besieges = army->besieges && campaign_can_storm(campaign, army);
    army->busy = army->storms = army->fled = false;
    campaign_average_numbers(campaign, army, turn);
}

int campaign_yield(const Campaign *campaign, Seat seat)
{
    int value = 0, each = campaign->tables->value_per_stand;
    AREA_EACH (area, campaign)
        if (!campaign_levy_bar(campaign, seat, area))
            value += campaign->areas[area].value;
    return (value + each - 1) / each;
}

static void call_up(Campaign *campaign, Seat seat, Turn *turn)
{
    Realm *realm = &campaign->realms[seat];
    int room = campaign->tables->most_saved - realm->levies, yield = campaign_yield(campaign, seat);
    int count = yield < room ? yield : room;
    if (count <= 0 || realm->fog)
        return;
    realm->levies += count;
    campaign_tell(
        campaign, turn, seat_bit(seat),
        turn_event(turn, "levies_due", campaign_seat(campaign, seat), count, realm->levies));
}

/* A seat that has only ever had nothing is waiting to be given something, and has not fallen. */
static void note_fall(Campaign *campaign, Seat seat, Turn *turn)
{
    Realm *realm = &campaign->realms[seat];
    bool out = campaign_is_out(campaign, seat), falls = out && realm->in_the_war;
    realm->in_the_war = false;
    if (!falls)
        return;
    realm->fallen = true;
    realm->levies = 0;
    realm->allies = realm->offers = 0;
    SEAT_EACH (other, campaign) {
        campaign->realms[other].allies &= ~seat_bit(seat);
        campaign->realms[other].offers &= ~seat_bit(seat);
    }
    turn_event(turn, "seat_falls", campaign_seat(campaign, seat));
}

/* Everyone is warned of a seat that has what it needs to win, and has only to keep it. */
static void note_claim(Campaign *campaign, Seat seat, int played, Turn *turn)
{
    Realm *realm = &campaign->realms[seat];
    int hold = campaign->tables->fair.hold_turns, before = realm->claim;
    const char *cause = hold ? campaign_claim(campaign, seat) : NULL;
    realm->claim = cause ? before + 1 : 0;
    int due = played + hold - before;
    if (cause && due > played && due <= campaign->common.last_turn)
        turn_event(turn, "victory_near", campaign_seat(campaign, seat), cause, due);
    else if (!cause && before)
        turn_event(turn, "victory_slips", campaign_seat(campaign, seat));
}

static void declare(Campaign *campaign, Judgement judgement, Turn *turn)
{
    campaign->common.winner = judgement.winner;
    if (judgement.winner == SEAT_NOBODY)
        return;
    Seats allies = 0;
    SEAT_EACH (seat, campaign)
        if (seat != judgement.winner && campaign_has_won(&campaign->common, seat))
            allies |= seat_bit(seat);
    turn_event(turn, "war_ends", campaign_seat(campaign, judgement.winner),
               campaign_seat_list(campaign->arena, campaign, allies), judgement.cause);
    SEAT_EACH (seat, campaign) {
        const char *bar = campaign_share_bar(campaign, judgement.winner, seat);
        if (bar)
            turn_event(turn, "no_share", campaign_seat(campaign, seat),
                       campaign_seat(campaign, judgement.winner), bar,
                       campaign->tables->fair.alliance_turns, campaign_most_winners(campaign));
        story_reveal(campaign, seat, turn);
    }
}

void campaign_close_turn(Campaign *campaign, int played, Turn *turn)
{
    AREA_EACH (area, campaign) {
        run_siege(campaign, area, turn);
        occupy(campaign, area, turn);
        run_revolt(campaign, area, turn);
    }
    ARMY_EACH (army, campaign)
        rest(campaign, army, turn);
    tracks_pay_income(campaign);
    campaign_keep_appointments(campaign, played + 1, turn);
    campaign_review_pursuits(campaign, turn);
    SEAT_EACH (seat, campaign) {
        if (played % campaign->tables->levy_every == 0)
            call_up(campaign, seat, turn);
        note_fall(campaign, seat, turn);
    }
    SEAT_EACH (seat, campaign)
        note_claim(campaign, seat, played, turn);
    declare(campaign, campaign_judge(campaign, played >= campaign->common.last_turn), turn);
}
