#include "rules/campaign/campaign.h"

#include "rules/campaign/decrees/appointments.h"
#include "rules/campaign/decrees/decrees.h"
#include "rules/campaign/edits/edits.h"
#include "rules/campaign/fog.h"
#include "rules/campaign/orders/arguing.h"
#include "rules/campaign/orders/grammar.h"
#include "rules/campaign/orders/orders.h"
#include "rules/campaign/plain/dialect.h"
#include "rules/campaign/report/book.h"
#include "rules/campaign/tables.h"
#include "rules/campaign/turn/arguments.h"
#include "rules/campaign/turn/battles.h"
#include "rules/campaign/turn/interludes.h"
#include "rules/campaign/turn/marches.h"
#include "rules/campaign/turn/reckoning.h"
#include "rules/campaign/turn/retreats.h"
#include "rules/campaign/victory.h"

static Position *copy(Arena *arena, const Position *position)
{
    return &campaign_copy(arena, campaign_of(position))->common;
}

/* The loader refuses all that is impossible, since it can name the field. */
static const char *flaw(Arena *arena, const Position *position)
{
    (void)arena;
    (void)position;
    return NULL;
}

static bool owes_orders(const Position *position, Seat seat)
{
    const Campaign *campaign = campaign_of(position);
    return !campaign->battles.count && !campaign_is_out(campaign, seat);
}

static void fight_or_close(Campaign *campaign, int played, Turn *turn)
{
    campaign_open_battles(campaign, turn);
    if (campaign->battles.count)
        return;
    if (campaign->interlude)
        campaign_end_interlude(campaign);
    else
        campaign_close_turn(campaign, played, turn);
}

static void begin(Position *position, Turn *turn)
{
    Campaign *campaign = (Campaign *)position;
    if (!campaign->battles.count && position->winner == SEAT_NOBODY)
        campaign_keep_appointments(campaign, position->turn, turn);
}

static void play(Position *position, const Orders *orders, Turn *turn)
{
    Campaign *campaign = (Campaign *)position;
    AREA_EACH (area, campaign)
        campaign->areas[area].scouts = 0;
    SEAT_EACH (seat, campaign)
        campaign->realms[seat].in_the_war = !campaign_is_out(campaign, seat);
    campaign_age_alliances(campaign);
    campaign_argue(campaign, orders, turn);
    campaign->rulings = (Rulings){0};
    campaign_obey(campaign, orders, turn);
    campaign_march(campaign, turn);
    campaign_withdraw(campaign, turn);
    campaign_keep_meetings(campaign, turn);
    fight_or_close(campaign, position->turn, turn);
}

static void conclude(Position *position, const Outcome *outcome, Turn *turn)
{
    Campaign *campaign = (Campaign *)position;
    Clash battle = {0};
    LIST_EACH (Clash, open, campaign->battles)
        if (open->number == outcome->number)
            battle = *open;
    const Army *garrison = campaign_garrison(campaign, battle.area);
    campaign_end_battle(campaign, outcome, turn);
    /* One that has left the map with stands still in it was taken with its castle. */
    if (garrison && garrison->at == NOWHERE && garrison->stands.count)
        campaign_tell(campaign, turn, battle.hosts[ATTACKER].seats,
                      turn_event(turn, "captives", campaign_place(campaign, battle.area),
                                 garrison->stands.count));
    fight_or_close(campaign, position->turn - 1, turn);
}

static void rate(Position *position, Rulings rulings)
{
    ((Campaign *)position)->rulings = rulings;
}

static Owner owner(const Position *position, const char *stand)
{
    ARMY_EACH (army, campaign_of(position))
        if (campaign_stand_in(army, stand) >= 0)
            return (Owner){army->seat, army->name, army->if_met == MET_DELEGATE};
    return (Owner){SEAT_NOBODY};
}

static const War war = {
    .engagements = campaign_engagements,
    .muster = campaign_muster,
    .owner = owner,
    .remuster = campaign_remuster,
    .conclude = conclude,
    .engage = campaign_engage,
    .arguments = campaign_arguments,
    .foresee = campaign_foresee,
    .rate = rate,
    .has_won = campaign_has_won,
};

#define ARMY "seat:s army:s garrison:b place:s "
#define CHANGE "kind:s | what:s owner:s place:s troops:s links:[s] field:s from:s to:s stop:b"
#define CAUSE " arguer:s argued:i in_vain:b taker:s taken:s mourned:s planned:b"
#define BATTLE "number:i place:s siege:b attacker:s defender:s attackers:[s] defenders:[s]"

static const EventType events[] = {
    {"argument",
     "seat:s claim:s reasons:[s] effect:s rating:s | need:i rolled:[i] rivals:[s] success:b "
     "secret:b saving:b against:s replaced:b put_off:b votes:i voices:[{seat:s supports:b "
     "reason:s}]"},
    {"vetoed", "seat:s counter:b"},
    {"secret_argument", "seat:s"},
    {"revealed", "seat:s when:i claim:s reasons:[s] success:b"},
    {"project_advances threatens averted takes_hold",
     "seat:s claim:s done:i needs:i victim:s | due:i"},
    {"decreed", CHANGE},
    {"comes_about", CHANGE CAUSE " rough:b"},
    {"no_sailing", "seat:s |" CAUSE},
    {"stands_decreed", "gained:[s] lost:[s]"},
    {"decree_lapses", "edit:s"},
    {"pace_changes", "seat:s army:s up:b |" CAUSE},
    {"track_changes", "who:s track:s from:i to:i |" CAUSE},
    {"leader_falls", "seat:s leader:s captor:s"},
    {"ransom_named leader_freed", "seat:s leader:s captor:s ransom:i track:s"},
    {"leader_returns", ARMY "| leader:s gained:[s]"},
    {"not_marched", ARMY "| goal:s cause:s"},
    {"loses_track", ARMY "| quarry:s"},
    {"besieged", "place:s seat:s stores:i starving:b"},
    {"siege_lifted", "place:s"},
    {"ceded", "place:s seat:s other:s"},
    {"unchanged", ARMY "| unargued:b"},
    {"storm_put_off before_the_walls rests too_few_to_besiege", ARMY},
    {"number_changes", ARMY "| number:s value:i up:b" CAUSE},
    {"numbers_averaged", ARMY "| moves:i attacks:i break:i"},
    {"effect_withheld", "seat:s who:s bar:s turns:i reach:i"},
    {"storm_called_off", ARMY "| spent:b"},
    {"too_few_to_take", ARMY "| least:i"},
    {"gains levies", ARMY "| gained:[s] unargued:b" CAUSE},
    {"loses starves", ARMY "| lost:[s] gone:b unargued:b" CAUSE},
    {"revolt_begins revolt_ends revolt_wins", "place:s seat:s |" CAUSE},
    {"alliance_made alliance_broken alliance_offered offer_declined offer_withdrawn",
     "seat:s other:s"},
    {"splits merges garrisons", ARMY "| to:s stands:[s]"},
    {"renamed", ARMY "| name:s"},
    {"order_overtaken", "seat:s order:s"},
    {"marches barred delayed", ARMY "| from:s path:[s] goal:s tires:b hastened:b met:b sailed:b"},
    {"invades", "seat:s army:s place:s holder:s passes:b"},
    {"withdraws retreats", ARMY "| to:s"},
    {"cannot_withdraw", ARMY "| tired:b"},
    {"slips_away breaks_out surrenders", "seat:s army:s place:s"},
    {"brushed_aside castle_yields", "place:s victor:s loser:s odds:i"},
    {"battle_opens", BATTLE},
    {"musters", ARMY "with:[s] stands:i reserve:i moves:i attacks:i break:i tired:b"},
    {"battle_ends", BATTLE " | victor:s held:b"},
    {"losses", ARMY "lost:[s] gone:b"},
    {"cut_off hemmed_in garrison_taken", ARMY "| lost:[s]"},
    {"captives", "place:s count:i"},
    {"captured", "place:s seat:s loser:s castle:b"},
    {"levies_due", "seat:s count:i total:i"},
    {"seat_falls victory_slips", "seat:s"},
    {"victory_near", "seat:s cause:s due:i"},
    {"no_share", "seat:s victor:s bar:s turns:i most:i"},
    {"war_ends", "victor:s allies:[s] cause:s"},
    {0},
};

static const Beat beats[] = {
    {"argument", "", "argued", WEIGHT_SCRATCH, "claim", "success"},
    {"leader_falls", "", "leader_fell", WEIGHT_BLOW, "leader"},
    {"ceded", "", "ceded", WEIGHT_REVERSE, "place"},
    {"revolt_begins", "", "revolt", WEIGHT_REVERSE, "place"},
    {"captured", "", "captured", WEIGHT_REVERSE + 1, "place"},
    {"alliance_made", "", "allied", WEIGHT_BLOW, "other"},
    {"alliance_broken", "", "parted", WEIGHT_BLOW, "other"},
    {"battle_ends", "", "battle", WEIGHT_BLOW + 1, "place"},
    {"seat_falls", "", "fell", WEIGHT_DISASTER, "seat"},
    {"victory_near", "", "victory_near", WEIGHT_END, "seat"},
    {0},
};

const RuleSet campaign_rules = {
    .id = "campaign",
    .name = "Campaign",
    .version = 1,
    .fewest_seats = 2,
    .most_seats = MOST_SEATS,
    .last_turn = 20,
    .fields = campaign_fields,
    .rolls = "argument counter saving",
    .events = events,
    .beats = beats,
    .grammar = &campaign_grammar,
    .dialect = &campaign_dialect,
    .tactics = &(const Tactics){.plan = campaign_bot_orders},
    .editing = &campaign_editing,
    .book = &campaign_book,
    .war = &war,
    .read_tables = campaign_read_tables,
    .load = campaign_load,
    .save = campaign_save,
    .copy = copy,
    .flaw = flaw,
    .owes_orders = owes_orders,
    .begin = begin,
    .play = play,
    .conceal = campaign_conceal,
    .names = campaign_names,
    .check = campaign_check,
    .standing = campaign_standing,
    .choices = campaign_choices,
    .scene = campaign_scene,
    .brief = campaign_brief,
};
