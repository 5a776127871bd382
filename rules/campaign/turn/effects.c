#include "rules/campaign/turn/effects.h"

#include "rules/campaign/books/leaders.h"
#include "rules/campaign/books/tracks.h"
#include "rules/campaign/fog.h"
#include "rules/campaign/orders/grammar.h"
#include "rules/core/orders/grammar/tokens.h"

Effect campaign_effect(const Campaign *campaign, const Order *argument)
{
    static const struct {
        const char *keyword;
        int axis, step;
    } kinds[] = {
        {"MOVES", NUMBER_MOVES, 1},  {"ATTACKS", NUMBER_ATTACKS, 1}, {"BREAK", NUMBER_BREAK, 1},
        {"HASTENED", AXIS_HASTE, 1}, {"DELAYED", AXIS_HASTE, -1},    {"GAINS", AXIS_STANDS, 1},
        {"LOSES", AXIS_STANDS, -1},  {"REVOLT", AXIS_REVOLT, 1},     {"CALMED", AXIS_REVOLT, -1},
        {"SCOUTED", AXIS_SCOUTS, 1},
    };
    Effect effect = {AXIS_NONE, 1, campaign_name_in(argument, 0), -1,
                     campaign_name_in(argument, 1)};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (order_has(argument, kinds[i].keyword)) {
            effect.axis = kinds[i].axis;
            effect.step = order_has(argument, "DOWN") ? -1 : kinds[i].step;
        }
    }
    LIST_EACH (Word, word, argument->words)
        if (campaign_troop_of(campaign, word) >= 0)
            effect.troop = campaign_troop_of(campaign, word);
    LIST_EACH (Word, word, argument->words) {
        if (word->kind != WORD_NAME || !str_among("track", word->name->slots))
            continue;
        const Word *amount = order_word(argument, WORD_NUMBER);
        return (Effect){AXIS_TRACK, order_has(argument, "DOWN") ? -1 : effect.step,
                        effect.stand ? effect.subject : NULL, .track = word->text,
                        .amount = amount ? amount->number : 1};
    }
    return effect;
}

Effect campaign_effect_named(Arena *arena, const Campaign *campaign, const char *words)
{
    if (!words)
        return (Effect){AXIS_NONE};
    Lexicon lexicon = lexicon_new(arena, campaign_grammar.free_text->tails,
                                  campaign_names(arena, &(View){&campaign->common, SEAT_UMPIRE}));
    Order order = {
        .words = tokens_words(arena, tokens_of(&lexicon, str_printf(arena, "EFFECT %s", words)))};
    return patterns_form(&lexicon.patterns, order.words) ? campaign_effect(campaign, &order)
                                                         : (Effect){AXIS_NONE};
}

/* The values of the thing whose track the effect changes, and who owns that. */
typedef struct {
    const int *values; /* NULL if it has no such track */
    Seat owner;
} Account;

static Account account_of(Arena *arena, const Campaign *campaign, const Effect *effect)
{
    int track = track_named(campaign, effect->track);
    if (track < 0 || !effect->subject != (campaign->books.items[track].scope == TRACK_OF_GAME))
        return (Account){0};
    TrackScope scope = campaign->books.items[track].scope;
    if (scope == TRACK_OF_GAME)
        return (Account){campaign->tracks, SEAT_NOBODY};
    Seat seat = campaign_seat_named(arena, campaign, effect->subject);
    int area = campaign_area_named(arena, campaign, effect->subject);
    const Army *army = campaign_army_named(arena, campaign, SEAT_NOBODY, effect->subject);
    if (scope == TRACK_OF_SEAT && seat >= 0)
        return (Account){campaign->realms[seat].tracks, seat};
    if (scope == TRACK_OF_AREA && area != NOWHERE)
        return (Account){campaign->areas[area].tracks, campaign->areas[area].holder};
    return scope == TRACK_OF_ARMY && army && !army->garrison ? (Account){army->tracks, army->seat}
                                                             : (Account){0};
}

bool effects_contradict(const Effect *one, const Effect *other)
{
    return one->axis == other->axis && one->step != other->step &&
           str_eq(one->subject, other->subject) && str_eq(one->track, other->track);
}

static bool can_step(const Army *army, const Effect *effect)
{
    int number = army->numbers[effect->axis] + effect->step;
    return number >= 1 && number <= campaign_most_numbers[effect->axis];
}

/* The key of a fault, or NULL. It goes by the view, so an effect on what is hidden may be in vain.
 */
static const char *flaw_of(Arena *arena, const Campaign *campaign, const Effect *effect)
{
    if (effect->axis == AXIS_TRACK)
        return account_of(arena, campaign, effect).values ? NULL : "effect_wrong_track";
    int area = campaign_area_named(arena, campaign, effect->subject);
    if (effect->axis == AXIS_SCOUTS)
        return NULL;
    if (effect->axis == AXIS_REVOLT)
        return campaign->areas[area].holder < 0 ? "nobody_to_rise_against" : NULL;
    const Army *army = campaign_army_named(arena, campaign, SEAT_NOBODY, effect->subject);
    if (!army)
        return area == NOWHERE ? "effect_on_new_army" : "no_garrison_seen";
    if (effect->stand && campaign_stand_in(army, effect->stand) < 0)
        return "effect_stand_elsewhere";
    if (effect->axis != AXIS_STANDS || effect->step < 0)
        return NULL;
    LIST_EACH (int, type, campaign->realms[army->seat].troops)
        if (effect->troop < 0 || *type == effect->troop)
            return NULL;
    return "effect_foreign_troop";
}

void campaign_check_effect(const Campaign *campaign, const Order *argument, Verdict *verdict)
{
    Arena *arena = verdict->arena;
    Effect effect = campaign_effect(campaign, argument);
    if (effect.axis == AXIS_NONE)
        return;
    const char *flaw = flaw_of(arena, campaign, &effect);
    if (effect.axis == AXIS_TRACK) {
        if (flaw)
            verdict_fault(
                verdict, argument, flaw, "track:s scope:s", effect.track,
                track_scope_names[campaign->books.items[track_named(campaign, effect.track)]
                                      .scope]);
        return;
    }
    const Army *army = campaign_army_named(arena, campaign, SEAT_NOBODY, effect.subject);
    if (!flaw) {
        if (effect.axis < NUMBERS && !army->rough && !can_step(army, &effect))
            verdict_note(verdict, argument, "at_its_limit", "who:s number:s value:i", army->name,
                         campaign_number_names[effect.axis], army->numbers[effect.axis]);
        return;
    }
    Json *fault =
        verdict_fault(verdict, argument, flaw, "who:s stand:s", effect.subject, effect.stand);
    Indexes troops = army ? campaign->realms[army->seat].troops : (Indexes){0};
    json_set(arena, fault, "troops", campaign_troop_list(arena, campaign, troops));
}

static bool gain_stand(Campaign *campaign, Army *army, const Effect *effect, Turn *turn)
{
    const Realm *realm = &campaign->realms[army->seat];
    if (realm->raised >= MOST_RAISED || !realm->troops.count ||
        campaign_stands_of(campaign, army->seat) >= campaign->tables->most_stands ||
        (army->garrison && (int)army->stands.count >= campaign->tables->most_garrison))
        return false;
    const char *id =
        campaign_raise(campaign, army, effect->troop < 0 ? realm->troops.items[0] : effect->troop);
    turn_add(turn, campaign_despatch(campaign, turn, army, "gains"), "gained", id);
    return true;
}

static bool lose_stand(Campaign *campaign, Army *army, const Effect *effect, Turn *turn)
{
    int index = effect->stand ? campaign_stand_in(army, effect->stand)
                              : (int)campaign_hindmost(campaign, army);
    if (index < 0)
        return false;
    Json *event = campaign_despatch(campaign, turn, army, "loses");
    Levy lost = campaign_take_stand(army, (size_t)index);
    turn_add(turn, event, "lost gone", lost.id, !army->stands.count);
    leaders_fall(campaign, army->seat, (Levies){&lost, 1, 0}, SEAT_NOBODY, turn);
    return true;
}

static void affect_army(Campaign *campaign, Army *army, const Effect *effect, Turn *turn)
{
    bool done = true;
    if (effect->axis == AXIS_HASTE) {
        army->haste = effect->step;
    } else if (effect->axis == AXIS_STANDS) {
        done = (effect->step > 0 ? gain_stand : lose_stand)(campaign, army, effect, turn);
    } else if ((done = can_step(army, effect))) {
        army->numbers[effect->axis] += effect->step;
        turn_add(turn, campaign_despatch(campaign, turn, army, "number_changes"), "number value up",
                 campaign_number_names[effect->axis], army->numbers[effect->axis],
                 effect->step > 0);
    }
    if (!done)
        campaign_despatch(campaign, turn, army, "unchanged");
}

static void stir(const Campaign *campaign, Area *area, int step, Turn *turn)
{
    if (area->holder < 0 || (step > 0) == (area->revolt > 0))
        return;
    area->revolt = step > 0 ? campaign->tables->revolt_turns : 0;
    area->new_rising = step > 0;
    turn_event(turn, step > 0 ? "revolt_begins" : "revolt_ends", area->name,
               campaign_seat(campaign, area->holder));
}

static void change_track(Campaign *campaign, const Effect *effect, Turn *turn)
{
    Account account = account_of(campaign->arena, campaign, effect);
    int index = track_named(campaign, effect->track);
    if (!account.values || account.values[index] == TRACK_UNKNOWN)
        return;
    int was = account.values[index];
    track_add(campaign, index, (int *)account.values, (int64_t)effect->step * effect->amount);
    const Track *track = &campaign->books.items[index];
    Json *event =
        turn_event(turn, "track_changes", effect->subject, track->name, was, account.values[index]);
    if (track->secret || track->scope == TRACK_OF_ARMY)
        campaign_tell(campaign, turn, seat_bit(account.owner), event);
}

void campaign_take_effect(Campaign *campaign, Seat arguer, const Effect *effect, Turn *turn)
{
    Arena *arena = campaign->arena;
    if (effect->axis == AXIS_TRACK)
        change_track(campaign, effect, turn);
    if (effect->axis >= AXIS_TRACK)
        return;
    int area = campaign_area_named(arena, campaign, effect->subject);
    Army *army = campaign_army_named(arena, campaign, SEAT_NOBODY, effect->subject);
    if (effect->axis == AXIS_SCOUTS)
        campaign->areas[area].scouts |= seat_bit(arguer);
    else if (effect->axis == AXIS_REVOLT)
        stir(campaign, &campaign->areas[area], effect->step, turn);
    /* A preview cannot tell what becomes of another seat's army. */
    else if (army && !campaign->realms[army->seat].fog)
        affect_army(campaign, army, effect, turn);
}

void campaign_tell_pace(const Campaign *campaign, const Effect *effect, Turn *turn)
{
    const Army *army =
        effect->axis == AXIS_HASTE
            ? campaign_army_named(campaign->arena, campaign, SEAT_NOBODY, effect->subject)
            : NULL;
    if (!army || turn_is_rehearsal(turn))
        return;
    Seats told = seat_bit(army->seat);
    SEAT_EACH (seat, campaign)
        told |= campaign_sees(campaign, seat, army) ? seat_bit(seat) : 0;
    campaign_tell(campaign, turn, told,
                  turn_event(turn, "pace_changes", campaign_seat(campaign, army->seat), army->name,
                             effect->step > 0));
}

bool campaign_decree_effect(Campaign *campaign, Seat arguer, const Effect *effect, Turn *turn,
                            EditRefusal *refusal)
{
    const char *flaw = effect->axis == AXIS_SCOUTS && arguer < 0
                           ? "no_scout"
                           : flaw_of(campaign->arena, campaign, effect);
    /* The umpire may give a seat troops that it could not levy. */
    if (flaw && !(str_eq(flaw, "effect_foreign_troop") && effect->troop >= 0))
        return edit_refuse(refusal, "effect_misfits", "flaw:s who:s stand:s track:s", flaw,
                           effect->subject, effect->stand, effect->track);
    campaign_take_effect(campaign, arguer, effect, turn);
    campaign_tell_pace(campaign, effect, turn);
    return true;
}
