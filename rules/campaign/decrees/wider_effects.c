#include "rules/campaign/decrees/wider_effects.h"

#include "rules/campaign/books/spans.h"
#include "rules/campaign/books/story.h"
#include "rules/campaign/books/tracks.h"
#include "rules/campaign/decrees/clauses.h"
#include "rules/campaign/decrees/wording.h"
#include "rules/campaign/turn/effects.h"

enum { MOST_AT_ONCE = 20 };

#define LASTING "delayed hastened scouted cannot can't"

typedef struct {
    Campaign *campaign;
    Arena *arena;
    Decree decree;
    Turn *turn;
    EditRefusal *refusal;
    int until; /* the turn after which a change to an army's number is undone, or 0 */
} Work;

static bool apply(const Work *work, Strings words);

static bool apply_text(const Work *work, const char *text)
{
    return apply(work, str_words(work->arena, text, " "));
}

static bool could_apply(const Work *work, const char *text)
{
    Work trial = *work;
    trial.campaign = campaign_copy(work->arena, work->campaign);
    trial.turn = turn_rehearsal(work->arena, 0);
    return apply_text(&trial, text);
}

static bool has(Strings words, size_t at, const char *among)
{
    return at < words.count && str_among(words.items[at], among);
}

static const char *rest_of(const Work *work, Strings words, size_t from)
{
    return decree_words(work->arena, words, from, words.count);
}

static Seat seat_at(const Work *work, Strings words, size_t at)
{
    if (at >= words.count)
        return SEAT_NOBODY;
    return campaign_seat_named(work->arena, work->campaign,
                               str_replace(work->arena, words.items[at], "'s", ""));
}

/* Nothing is put off until after the war. */
static bool put_off(const Work *work, Appointment item)
{
    Campaign *campaign = work->campaign;
    if (item.turn > campaign->common.last_turn || (item.until && item.until < item.turn))
        return true;
    if (campaign->schedule.count >= MOST_APPOINTMENTS)
        return edit_refuse(work->refusal, "schedule_full", "most:i", MOST_APPOINTMENTS);
    item.seat = item.by = SEAT_NOBODY;
    item.area = NOWHERE;
    LIST_PUSH(campaign->arena, campaign->schedule, item);
    return true;
}

/* One that a player could have argued for. */
static bool apply_plain(const Work *work, Strings words)
{
    Campaign *campaign = work->campaign;
    const char *text = rest_of(work, words, 0);
    Effect effect = campaign_effect_named(work->arena, campaign, text);
    if (effect.axis == AXIS_NONE)
        return decree_refuse(campaign, words, work->refusal);
    if (work->until && effect.axis >= NUMBERS)
        return edit_refuse(work->refusal, "until_form", "");
    const Army *army = work->until
                           ? campaign_army_named(work->arena, campaign, SEAT_NOBODY, effect.subject)
                           : NULL;
    int was = army ? army->numbers[effect.axis] : 0;
    if (!campaign_decree_effect(campaign, work->decree.arguer, &effect, work->turn, work->refusal))
        return false;
    return !army || army->numbers[effect.axis] == was ||
           put_off(work, (Appointment){work->until + 1,
                                       .edit = str_printf(work->arena, "%s %s %s", army->name,
                                                          campaign_number_names[effect.axis],
                                                          effect.step > 0 ? "DOWN" : "UP")});
}

/* The effect must be one that an army could take, even if none is there to take it. */
static bool apply_to_armies(const Work *work, Seat seat, int area, const char *effect)
{
    Strings names = {0};
    const Army *sample = NULL;
    ARMY_EACH (army, work->campaign) {
        if (army->garrison)
            continue;
        if ((seat < 0 || army->seat == seat) && (area == NOWHERE || army->at == area))
            LIST_PUSH(work->arena, names, army->name);
        sample = !sample || (names.count == 1 && names.items[0] == army->name) ? army : sample;
    }
    if (sample && !could_apply(work, str_printf(work->arena, "%s %s", sample->name, effect)))
        return false;
    Work each = *work;
    LIST_EACH (const char *, name, names) {
        each.refusal = &(EditRefusal){.failure.arena = work->arena};
        apply_text(&each, str_printf(work->arena, "%s %s", *name, effect));
    }
    return true;
}

/* `noun` is where "army" stands. */
static bool apply_to_every(const Work *work, Strings words, size_t noun)
{
    size_t at = noun + 1, named = has(words, at, "of") ? at + 1 : noun - 1;
    bool of_a_seat = named > 0 && !has(words, named, "the");
    Seat seat = of_a_seat ? seat_at(work, words, named) : SEAT_NOBODY;
    at = named > noun ? named + 1 : at;
    int area = NOWHERE;
    bool placed = has(words, at, "in at");
    for (size_t end = words.count; placed && area == NOWHERE && end > at + 1; end--) {
        area = campaign_area_named(work->arena, work->campaign,
                                   decree_words(work->arena, words, at + 1, end));
        at = area == NOWHERE ? at : end;
    }
    if ((of_a_seat && seat < 0) || (placed && area == NOWHERE) || at >= words.count)
        return edit_refuse(work->refusal, "every_army_form", "");
    return apply_to_armies(work, seat, area, rest_of(work, words, at));
}

static bool scout(const Work *work, Strings words, size_t verb)
{
    Campaign *campaign = work->campaign;
    const char *who = decree_words(work->arena, words, 0, verb - has(words, verb - 1, "is are"));
    const Army *army = campaign_army_named(work->arena, campaign, SEAT_NOBODY, who);
    int area = army ? army->at : campaign_area_named(work->arena, campaign, who);
    Seat seat = has(words, verb + 1, "for by") ? seat_at(work, words, verb + 2) : SEAT_NOBODY;
    if (area == NOWHERE || seat < 0 || words.count != verb + 3)
        return decree_refuse(campaign, words, work->refusal);
    campaign->areas[area].scouts |= seat_bit(seat);
    return true;
}

static bool forbid(const Work *work, Strings words, size_t verb)
{
    Campaign *campaign = work->campaign;
    const char *who = decree_words(work->arena, words, 0, verb);
    Seat seat = campaign_seat_named(work->arena, campaign, who);
    /* An army may have its seat's name, but for the capital letter. */
    bool is_army = campaign_army_named(work->arena, campaign, SEAT_NOBODY, who) &&
                   campaign_area_named(work->arena, campaign, who) == NOWHERE &&
                   !str_eq(who, campaign_seat(campaign, seat));
    if (words.count == verb + 2 && has(words, verb + 1, "move march") && (is_army || seat >= 0))
        return is_army ? apply_text(work, str_printf(work->arena, "%s DELAYED", who))
                       : apply_to_armies(work, seat, NOWHERE, "DELAYED");
    if (words.count != verb + 2 || !has(words, verb + 1, "sail") || seat < 0)
        return decree_refuse(campaign, words, work->refusal);
    campaign->realms[seat].no_sailing = true;
    turn_event(work->turn, "no_sailing", campaign_seat(campaign, seat));
    return true;
}

/* A seat that has too little pays what it has. */
static bool pay(const Work *work, Strings words, size_t verb)
{
    const Campaign *campaign = work->campaign;
    const char *who = decree_words(work->arena, words, 0, verb);
    Seat payer = campaign_seat_named(work->arena, campaign, who), payee = SEAT_NOBODY;
    int amount = 0, track = -1;
    for (size_t at = verb + 1; at < words.count; at++) {
        if (track < 0 && (track = track_named(campaign, words.items[at])) >= 0)
            continue;
        if (!has(words, at, "to") && (amount || !str_to_int(words.items[at], &amount)) &&
            (payee >= 0 || (payee = seat_at(work, words, at)) < 0))
            return decree_refuse(campaign, words, work->refusal);
    }
    if (amount < 1 || track < 0 || (payee >= 0 && payer < 0))
        return decree_refuse(campaign, words, work->refusal);
    const char *name = campaign->books.items[track].name;
    const int *purse = payee >= 0 ? &campaign->realms[payer].tracks[track] : &amount;
    int64_t had = *purse;
    return apply_text(work, str_printf(work->arena, "%s %s DOWN %d", who, name, amount)) &&
           (had == *purse ||
            apply_text(work, str_printf(work->arena, "%s %s UP %d", campaign_seat(campaign, payee),
                                        name, (int)(had - *purse))));
}

/* "Percy LOSES 2 STANDS" stops when Percy is no more. */
static bool apply_counted(const Work *work, Strings words, size_t verb, int count)
{
    const char *who = decree_words(work->arena, words, 0, verb),
               *what = rest_of(work, words, verb + 2);
    bool gains = !has(words, verb, "loses lose");
    if (track_named(work->campaign, what) >= 0)
        return apply_plain(work, str_words(work->arena,
                                           str_printf(work->arena, "%s %s %s %d", who, what,
                                                      gains ? "UP" : "DOWN", count),
                                           " "));
    if (has(words, verb + 1, "1 +1") && !has(words, verb, "gets receives earns"))
        return apply_plain(work, words);
    Strings one = str_words(work->arena,
                            str_printf(work->arena, "%s %s %s", who, gains ? "GAINS" : "LOSES",
                                       str_among(what, "stands") ? "STAND" : what),
                            " ");
    if (count > MOST_AT_ONCE ||
        campaign_effect_named(work->arena, work->campaign, rest_of(work, one, 0)).axis == AXIS_NONE)
        return decree_refuse(work->campaign, words, work->refusal);
    bool done = apply_plain(work, one);
    while (done && --count && campaign_army_named(work->arena, work->campaign, SEAT_NOBODY, who))
        done = apply_plain(work, one);
    return done;
}

static bool apply(const Work *work, Strings words)
{
    size_t at = editor_find(words, 1, "army armies");
    int count = 0;
    if (has(words, 0, "every each any all") && at < words.count && at <= 2)
        return apply_to_every(work, words, at);
    if ((at = editor_find(words, 1, "scouted")) < words.count)
        return scout(work, words, at);
    if ((at = editor_find(words, 1, "cannot can't")) < words.count)
        return forbid(work, words, at);
    if ((at = editor_find(words, 1, "pays pay spends")) < words.count)
        return pay(work, words, at);
    at = editor_find(words, 1, "loses lose gains gain gets receives earns");
    if (at + 2 < words.count && !has(words, at + 1, "a") &&
        (str_to_int(words.items[at + 1], &count) ? count > 0
                                                 : (count = span_count(words.items[at + 1]))))
        return apply_counted(work, words, at, count);
    return apply_plain(work, words);
}

/* It has just been made, unless the umpire's line is only being tried. */
static bool end_own_fact(const Work *work, int until)
{
    Campaign *campaign = work->campaign;
    Fact *own = NULL;
    LIST_EACH (Fact, fact, campaign->facts)
        if (fact->by && str_eq(fact->by, campaign_seat(campaign, work->decree.arguer)) &&
            fact->turn == campaign->common.turn)
            own = fact;
    if (own)
        own->until = until;
    return work->decree.arguer >= 0 || edit_refuse(work->refusal, "until_form", "");
}

bool decree_effect(Campaign *campaign, Decree decree, Strings words, Turn *turn,
                   EditRefusal *refusal)
{
    Arena *arena = campaign->arena;
    Work work = {campaign, arena, decree, turn, refusal};
    words = str_words(arena, str_without_end(arena, rest_of(&work, words, 0), ". "), " ,");
    Span span = span_take(arena, &words, SPAN_ANY | SPAN_LEADING);
    const char *text = rest_of(&work, words, 0);
    int now = campaign->common.turn, next = span.from > now ? span.from : now + 1;
    if (span.until && span.until < now)
        return edit_refuse(refusal, "turn_has_passed", "number:i opening:i", span.until, 0);
    if (span.every)
        return could_apply(&work, text) &&
               put_off(&work, (Appointment){next, .edit = text, .every = true,
                                            .until = span_end(span, next)});
    /* What is scouted is seen in the report that opens the next turn, wherever it is by then. */
    bool scouts = editor_find(words, 0, "scouted") < words.count && !decree.item;
    int until = span_end(span, scouts ? next : now);
    if (until && (!words.count || (words.count <= 2 && has(words, words.count - 1, "lasts"))))
        return end_own_fact(&work, until);
    bool lasting = editor_find(words, 0, LASTING) < words.count;
    until = scouts && until < next ? next : until;
    work.until = lasting ? 0 : until;
    return apply(&work, words) &&
           (!lasting || !until ||
            put_off(&work, (Appointment){next, .edit = text, .every = true, .until = until}));
}
