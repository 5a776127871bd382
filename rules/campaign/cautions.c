#include "rules/campaign/cautions.h"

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

Json *campaign_cautions(Arena *arena, const Campaign *campaign)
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
