#include "rules/campaign/victory.h"

Estate campaign_estate(const Campaign *campaign, Seat seat)
{
    Estate estate = {0};
    AREA_EACH (area, campaign) {
        if (campaign->areas[area].holder == seat && !campaign->areas[area].revolt) {
            estate.areas++;
            estate.value += campaign->areas[area].value;
        }
    }
    return estate;
}

int estate_compare(Estate one, Estate other)
{
    return one.value != other.value ? one.value - other.value : one.areas - other.areas;
}

/* The one of them that is furthest ahead; a draw if an enemy is level with it. */
static Seat foremost(const Campaign *campaign, Seats seats)
{
    Seat best = SEAT_DRAW;
    bool level = false;
    SEAT_EACH (seat, campaign) {
        if (!(seats & seat_bit(seat)))
            continue;
        int lead = best < 0 ? 1
                            : estate_compare(campaign_estate(campaign, seat),
                                             campaign_estate(campaign, best));
        level = lead > 0 ? false : level || (!lead && !campaign_friends(campaign, seat, best));
        best = lead > 0 ? seat : best;
    }
    return level ? SEAT_DRAW : best;
}

/* It holds an enemy's capital, its side holds all the others, and no enemy holds its own. */
static bool has_the_capitals(const Campaign *campaign, Seat seat, Seats living)
{
    bool took_one = false;
    SEAT_EACH (other, campaign) {
        int capital = campaign->realms[other].capital;
        if (capital == NOWHERE || !(living & seat_bit(other)))
            continue;
        Seat holder = campaign->areas[capital].holder;
        bool enemy = !campaign_friends(campaign, seat, other);
        if ((enemy || (other == seat && holder >= 0)) && !campaign_friends(campaign, seat, holder))
            return false;
        took_one |= enemy && holder == seat;
    }
    return took_one;
}

Judgement campaign_judge(const Campaign *campaign, bool last)
{
    Seats living = 0, by_capital = 0, by_areas = 0;
    bool any_fallen = false, at_peace = true;
    SEAT_EACH (seat, campaign) {
        living |= campaign_is_out(campaign, seat) ? 0 : seat_bit(seat);
        any_fallen |= campaign->realms[seat].fallen;
    }
    SEAT_EACH (seat, campaign) {
        if (!(living & seat_bit(seat)))
            continue;
        at_peace &= !(living & ~(campaign->realms[seat].allies | seat_bit(seat)));
        if (campaign->capital_wins && has_the_capitals(campaign, seat, living))
            by_capital |= seat_bit(seat);
        if (campaign->areas_to_win &&
            campaign_estate(campaign, seat).areas >= campaign->areas_to_win)
            by_areas |= seat_bit(seat);
    }
    bool alone = !(living & (living - 1));
    if (alone || (at_peace && any_fallen))
        return (Judgement){foremost(campaign, living), "survival"};
    if (by_capital || by_areas)
        return (Judgement){foremost(campaign, by_capital ? by_capital : by_areas),
                           by_capital ? "capital" : "areas"};
    return (Judgement){last ? foremost(campaign, living) : SEAT_NOBODY, "value"};
}

bool campaign_has_won(const Position *position, Seat seat)
{
    const Campaign *campaign = campaign_of(position);
    return seat == position->winner ||
           (campaign_friends(campaign, position->winner, seat) && !campaign_is_out(campaign, seat));
}
