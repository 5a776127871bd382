/* Writes a campaign's position. */
#include "rules/campaign/campaign.h"
#include "rules/campaign/map.h"
#include "rules/campaign/victory.h"

static void add_flag(Arena *arena, Json *object, const char *name, bool set)
{
    if (set)
        json_set(arena, object, name, json_bool(arena, true));
}

static void add_troops(Arena *arena, const Campaign *campaign, Json *object, const char *list,
                       const int numbers[NUMBERS], Levies stands)
{
    for (int i = 0; i < NUMBERS; i++)
        json_set(arena, object, campaign_number_names[i], json_number(arena, numbers[i]));
    LIST_EACH (Levy, stand, stands)
        json_push(json_list(arena, object, list),
                  json_pack(arena, "id:s type:s", stand->id,
                            campaign->tables->troops.items[stand->type]));
}

/* A garrison's fields go into its area. */
static void add_army(Arena *arena, const Campaign *campaign, const Army *army, Json *object)
{
    if (army->rough) {
        json_add(arena, object, "size:s", campaign_size_names[army->rough]);
        return;
    }
    add_troops(arena, campaign, object, army->garrison ? "garrison" : "stands", army->numbers,
               army->stands);
    json_add(arena, object, "if_met:s", army->if_met ? campaign_met_names[army->if_met] : NULL);
    add_flag(arena, object, "tired", army->tired);
    if (army->garrison)
        return;
    json_add(arena, object, "march:j from:s",
             army->march.count ? campaign_area_list(arena, campaign, army->march) : NULL,
             campaign_place(campaign, army->from));
    add_flag(arena, object, "forced", army->forced);
    add_flag(arena, object, "busy", army->busy);
    add_flag(arena, object, "storms", army->storms);
}

static void save_realm(Arena *arena, const Campaign *campaign, Seat seat, Json *side)
{
    const Realm *realm = &campaign->realms[seat];
    json_add(arena, side, "title:s capital:s allies:j offers:j", realm->title,
             campaign_place(campaign, realm->capital),
             campaign_seat_list(arena, campaign, realm->allies),
             realm->offers ? campaign_seat_list(arena, campaign, realm->offers) : NULL);
    if (realm->colour != seat)
        json_add(arena, side, "colour:s", campaign_colour_names[realm->colour]);
    json_set(arena, side, "troops", campaign_troop_list(arena, campaign, realm->troops));
    if (!realm->fog)
        json_add(arena, side, "levies:i raised:i", realm->levies, realm->raised);
    add_flag(arena, side, "fallen", realm->fallen);
    add_flag(arena, side, "fighting", realm->in_the_war);
    add_flag(arena, side, "fog", realm->fog);
    add_flag(arena, side, "out", realm->out);
    Json *armies = json_list(arena, side, "armies");
    ARMY_EACH (army, campaign)
        if (army->seat == seat && !army->garrison)
            add_army(arena, campaign, army,
                     json_push(armies, json_pack(arena, "name:s at:s", army->name,
                                                 campaign_place(campaign, army->at))));
}

static Json *save_host(Arena *arena, const Campaign *campaign, const Host *host)
{
    Json *saved = json_pack(arena, "commander:s seats:j", campaign_seat(campaign, host->commander),
                            campaign_seat_list(arena, campaign, host->seats));
    add_flag(arena, saved, "delegated", host->delegated);
    if (host->stands.count) {
        json_add(arena, saved, "army:s", host->army);
        add_troops(arena, campaign, saved, "stands", host->numbers, host->stands);
    }
    return saved;
}

void campaign_save(Arena *arena, const Position *position, Json *root)
{
    const Campaign *campaign = campaign_of(position);
    Json *side = json_first(json_get(root, "sides"));
    Seats winners = 0;
    SEAT_EACH (seat, campaign) {
        save_realm(arena, campaign, seat, side);
        side = side->next;
        winners |= campaign_has_won(position, seat) ? seat_bit(seat) : 0;
    }
    json_add(arena, root, "winners:j battle_rules:s", campaign_seat_list(arena, campaign, winners),
             campaign->battle_rules);
    Json *victory = json_set(arena, root, "victory", json_object(arena));
    if (campaign->areas_to_win)
        json_add(arena, victory, "areas:i", campaign->areas_to_win);
    add_flag(arena, victory, "capital", campaign->capital_wins);
    AREA_EACH (area, campaign) {
        Json *saved =
            json_push(json_list(arena, root, "areas"), campaign_save_area(arena, campaign, area));
        const Army *garrison = campaign_garrison(campaign, area);
        if (garrison)
            add_army(arena, campaign, garrison, saved);
    }
    json_add(arena, root, "waters:j rivers:j battles_opened:i", campaign->waters, campaign->rivers,
             campaign->battles_opened);
    Json *battles = json_list(arena, root, "battles"), *facts = json_list(arena, root, "facts");
    LIST_EACH (Clash, battle, campaign->battles)
        json_push(battles,
                  json_pack(arena, "number:i place:s terrain:s rules:s attacker:j defender:j",
                            battle->number, campaign_place(campaign, battle->area),
                            campaign->tables->grounds.items[battle->ground], battle->rules,
                            save_host(arena, campaign, &battle->hosts[ATTACKER]),
                            save_host(arena, campaign, &battle->hosts[DEFENDER])));
    LIST_EACH (Fact, fact, campaign->facts)
        json_push(facts, json_pack(arena, "turn:i by:s claim:s effect:s", fact->turn, fact->by,
                                   fact->claim, fact->effect));
}
