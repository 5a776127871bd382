/* The computer's treaties, levies and arguments. */
#include "rules/campaign/council.h"

#include "rules/campaign/campaign.h"
#include "rules/campaign/grammar.h"
#include "rules/campaign/orders.h"
#include "rules/campaign/victory.h"
#include "rules/core/chance.h"
#include "rules/core/referee.h"

enum { FEWEST_TO_MARCH = 3, LARGE_ENOUGH_TO_SPLIT = 12, LARGE_ENOUGH_TO_GARRISON = 6 };

void council_order(Council *council, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = str_vprintf(council->arena, format, arguments);
    va_end(arguments);
    LIST_PUSH(council->arena, council->texts, text);
}

void council_review(Council *council)
{
    Verdict verdict = verdict_new(council->arena);
    const char *text = str_join(council->arena, council->texts, "\n");
    Orders orders = referee_read(council->view, text, &verdict).orders;
    council->draft = campaign_draft(council->arena, council->view, orders, &verdict);
}

int council_danger(const Council *council, int area)
{
    int most = campaign_foes_at(council->draft, council->seat, area);
    LIST_EACH (int, link, council->draft->areas[area].links) {
        int foes = campaign_foes_at(council->draft, council->seat, *link);
        most = foes > most ? foes : most;
    }
    return most;
}

static bool is_own(const Council *council, const Army *army)
{
    return army->seat == council->seat && !army->garrison;
}

const Army *council_main_army(const Council *council)
{
    const Army *largest = NULL;
    ARMY_EACH (army, council->draft)
        if (is_own(council, army) && (!largest || army->stands.count > largest->stands.count))
            largest = army;
    return largest;
}

/* It makes common cause against whoever leads, with fewer than half of the others. */
static void treat(Council *council)
{
    const Campaign *draft = council->draft;
    Seat seat = council->seat, leader = seat;
    int living = 0, allies = 0;
    SEAT_EACH (other, draft) {
        living += !campaign_is_out(draft, other);
        allies += other != seat && campaign_friends(draft, seat, other);
        if (campaign_estate(draft, other).value > campaign_estate(draft, leader).value)
            leader = other;
    }
    bool behind = 2 * campaign_estate(draft, leader).value > 3 * campaign_estate(draft, seat).value;
    bool asking = behind && !draft->realms[seat].offers && !chance_below(&council->luck, 3);
    size_t first = chance_below(&council->luck, draft->common.seats.count);
    for (size_t i = 0; i < draft->common.seats.count; i++) {
        Seat other = (Seat)((first + i) % draft->common.seats.count);
        if (campaign_friends(draft, seat, other) || campaign_is_out(draft, other))
            continue;
        bool asked = draft->realms[other].offers & seat_bit(seat);
        bool welcome = leader != seat && !campaign_friends(draft, leader, other) &&
                       !campaign_friends(draft, seat, leader) && 2 * (allies + 1) < living;
        if (welcome && (asked || asking)) {
            council_order(council, "ALLY %s", campaign_seat(draft, other));
            allies++;
            asking = false;
        } else if (asked) {
            council_order(council, "BREAK WITH %s", campaign_seat(draft, other));
        }
    }
}

static const char *troops_text(Council *council, int count)
{
    const CampaignTables *tables = council->draft->tables;
    Indexes troops = council->draft->realms[council->seat].troops;
    int counts[TROOP_TYPES] = {0};
    while (count--)
        counts[troops.items[chance_below(&council->luck, troops.count)]]++;
    Text text = {.arena = council->arena};
    for (int type = 0; type < TROOP_TYPES; type++)
        if (counts[type])
            text_printf(&text, " %d %s", counts[type],
                        str_upper(council->arena, tables->troops.items[type]));
    return text_string(&text);
}

static const char *spare_name(const Council *council)
{
    Strings taken = {0};
    ARMY_EACH (army, council->draft)
        if (army->coined)
            LIST_PUSH(council->arena, taken, army->name);
    return campaign_armies_of(council->draft, council->seat) < council->draft->tables->most_armies
               ? campaign_spare_name(council->arena, council->view, taken)
               : NULL;
}

/* Into the army that is most outmatched; or as a new army, where it is safest. */
static void levy(Council *council)
{
    const Campaign *draft = council->draft;
    int room = campaign_levy_room(draft, council->seat), most = INT_MIN, muster = NOWHERE;
    const Army *neediest = NULL;
    if (!room)
        return;
    ARMY_EACH (army, draft) {
        int need = council_danger(council, army->at) * 2 - (int)army->stands.count;
        if (is_own(council, army) && !campaign_levy_bar(draft, army->seat, army->at) &&
            need > most) {
            most = need;
            neediest = army;
        }
    }
    if (neediest) {
        council_order(council, "LEVY %s%s", neediest->name, troops_text(council, room));
        return;
    }
    AREA_EACH (area, draft) {
        int merit = draft->areas[area].value - 10 * (council_danger(council, area) > room);
        if (!campaign_levy_bar(draft, council->seat, area) && merit > most) {
            most = merit;
            muster = area;
        }
    }
    const char *name = spare_name(council);
    if (name && muster != NOWHERE && (room >= FEWEST_TO_MARCH || !council_main_army(council)))
        council_order(council, "LEVY %s%s AS %s", campaign_place(draft, muster),
                      troops_text(council, room), name);
}

/* Two armies in one area become one if either is weak alone. */
static bool merge_one(Council *council)
{
    ARMY_EACH (small, council->draft) {
        ARMY_EACH (large, council->draft) {
            size_t count = small->stands.count, total = count + large->stands.count;
            if (small == large || small->at != large->at || !is_own(council, small) ||
                !is_own(council, large) || count > large->stands.count ||
                total > MUSTER_MOST_STANDS)
                continue;
            if (count <= FEWEST_TO_MARCH || council_danger(council, small->at) >= (int)count) {
                council_order(council, "MERGE %s INTO %s", small->name, large->name);
                return true;
            }
        }
    }
    return false;
}

/* An army with no enemy near mans an empty castle, or parts in two to cover more ground. */
static void detach(Council *council)
{
    const Campaign *seen = campaign_of(council->view->position);
    const char *name = spare_name(council);
    Indexes manned = {0};
    ARMY_EACH (army, seen) {
        const Army *now =
            campaign_army_named(council->arena, council->draft, army->seat, army->name);
        size_t count = army->stands.count;
        if (!is_own(council, army) || !now || council_danger(council, army->at) * 2 > (int)count)
            continue;
        bool empty = campaign_castle_room(council->draft, army->seat, army->at) &&
                     !campaign_garrison(council->draft, army->at);
        LIST_EACH (int, area, manned)
            empty &= *area != army->at;
        if (empty && count >= LARGE_ENOUGH_TO_GARRISON) {
            council_order(council, "GARRISON %s %s", army->name, army->stands.items[count - 1].id);
            LIST_PUSH(council->arena, manned, army->at);
        } else if (name && count >= LARGE_ENOUGH_TO_SPLIT && !campaign_can_storm(seen, army)) {
            Text ids = {.arena = council->arena};
            for (size_t i = 1; i < count && i < 2UL * MUSTER_MOST_STANDS; i += 2)
                text_printf(&ids, " %s", army->stands.items[i].id);
            council_order(council, "SPLIT %s%s AS %s", army->name, text_string(&ids), name);
            name = NULL;
        }
    }
}

/* What the plea would be about, or NULL. */
static const char *subject_of(const Council *council, Plea plea)
{
    const Campaign *draft = council->draft;
    const Army *main = council_main_army(council), *foe = NULL;
    int richest = NOWHERE;
    ARMY_EACH (army, draft)
        if (!army->garrison && !campaign_friends(draft, council->seat, army->seat) &&
            (!foe || campaign_strength(draft, army) > campaign_strength(draft, foe)))
            foe = army;
    AREA_EACH (area, draft) {
        const Area *place = &draft->areas[area];
        if (place->holder >= 0 && !campaign_friends(draft, council->seat, place->holder) &&
            !place->revolt && !place->castle &&
            (richest == NOWHERE || place->value > draft->areas[richest].value))
            richest = area;
    }
    if (plea == PLEA_LOSES || plea == PLEA_REVOLT)
        return plea == PLEA_REVOLT ? campaign_place(draft, richest) : foe ? foe->name : NULL;
    if (!main || main->coined)
        return NULL;
    bool room = plea == PLEA_GAINS ? draft->realms[council->seat].troops.count > 0
                                   : main->numbers[plea] < campaign_most_numbers[plea];
    return room ? main->name : NULL;
}

/* On about half of its turns. Words that the umpire has changed may not read as an argument. */
static void argue(Council *council)
{
    static const char *const effects[PLEAS] = {"MOVES UP",    "ATTACKS UP",  "BREAK UP",
                                               "GAINS STAND", "LOSES STAND", "REVOLT"};
    size_t plea = chance_below(&council->luck, 2UL * PLEAS);
    Strings words = plea < PLEAS ? council->draft->tables->pleas[plea] : (Strings){0};
    const char *subject = words.count ? subject_of(council, (Plea)plea) : NULL;
    if (!subject)
        return;
    Arena *arena = council->arena;
    const char *text = str_replace(arena, str_join(arena, words, "\nBECAUSE "), "@", subject);
    Verdict verdict = verdict_new(arena);
    text = str_printf(arena, "ARGUE %s\nEFFECT %s %s\nENDARGUE", text, subject, effects[plea]);
    Orders orders = referee_read(council->view, text, &verdict).orders;
    if (orders.count == 1 && referee_check(council->view, orders, &verdict))
        council_order(council, "%s", order_text(arena, orders.items));
}

Strings campaign_counsel(Arena *arena, const View *view, Level level, uint64_t luck)
{
    Council council = {arena, view, view->seat, level, luck, {0}, campaign_of(view->position)};
    treat(&council);
    levy(&council);
    council_review(&council);
    if (level == LEVEL_BOT) {
        for (int i = campaign_armies_of(council.draft, council.seat); i && merge_one(&council); i--)
            council_review(&council);
        detach(&council);
        council_review(&council);
        argue(&council);
    }
    council_march(&council);
    return council.texts;
}
