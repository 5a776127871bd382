#include "rules/campaign/decrees/wording.h"

#include "rules/campaign/books/tracks.h"
#include "rules/campaign/decrees/clauses.h"

#include <string.h>

static bool has(Strings words, size_t at, const char *among)
{
    return at < words.count && str_among(words.items[at], among);
}

static Strings with_scout(const Campaign *campaign, Seat arguer, Strings words)
{
    Arena *arena = campaign->arena;
    Strings bare = str_words(arena, str_join(arena, words, " "), " .,:");
    size_t at = editor_find(bare, 0, "scouted set fact brief tell");
    if (arguer < 0 || !has(bare, at, "scouted") ||
        (has(bare, at + 1, "for by") && at + 2 < bare.count &&
         campaign_seat_named(arena, campaign, bare.items[at + 2]) >= 0))
        return words;
    return str_words(arena,
                     str_printf(arena, "%s FOR %s %s", decree_words(arena, bare, 0, at + 1),
                                campaign_seat(campaign, arguer),
                                decree_words(arena, bare, at + 1, bare.count)),
                     " ");
}

/* "Percy defects to scots". NULL if it is not that. */
static const char *as_defection(const Campaign *campaign, Strings words)
{
    Arena *arena = campaign->arena;
    size_t verb = editor_find(words, 1, "defects deserts goes"), to = editor_find(words, 1, "to");
    if (to >= words.count || to != verb + 1 + has(words, verb, "goes") ||
        (has(words, verb, "goes") && !has(words, verb + 1, "over")))
        return NULL;
    const char *who = decree_words(arena, words, 0, verb);
    return str_printf(arena, "SET %s %s %s", who,
                      campaign_area_named(arena, campaign, who) == NOWHERE ? "seat" : "holder",
                      decree_words(arena, words, to + 1, words.count));
}

/* "Bruce is killed", or "Bruce captured by england". NULL if it is not that. */
static const char *as_fate(Arena *arena, Strings words)
{
    size_t verb = editor_find(words, 1, "killed dies assassinated murdered captured");
    bool captured = has(words, verb, "captured");
    if (captured ? !has(words, verb + 1, "by") : verb + 1 != words.count)
        return NULL;
    return str_printf(arena, "SET LEADER %s %s",
                      decree_words(arena, words, 0, verb - has(words, verb - 1, "is")),
                      captured ? decree_words(arena, words, verb, words.count) : "KILLED");
}

/* NULL if the words are an effect, or nothing. */
static const char *as_edit(const Campaign *campaign, Strings typed)
{
    Arena *arena = campaign->arena;
    const char *line = str_join(arena, typed, " ");
    Strings words = str_words(arena, str_without_end(arena, line, ". "), " ,:");
    if (has(words, 0, "every each") && has(words, 1, "turn"))
        return str_printf(arena, "ON %s", line);
    if (has(words, 0, "tell"))
        return str_printf(arena, "BRIEF %s", decree_words(arena, typed, 1, typed.count));
    if (has(words, 0, "next") && has(words, 1, "turn"))
        return str_printf(arena, "ON TURN %d %s", campaign->common.turn + 1,
                          decree_words(arena, typed, 2, typed.count));
    const char *timed = clause_of_next_battle(arena, words);
    if (timed || (timed = clause_of_wound(campaign, words)))
        return timed;
    for (size_t at = 1; at + 1 < words.count; at++)
        if (track_named(campaign, words.items[at]) >= 0 &&
            (has(words, at + 1, "income") || strchr("+-", *words.items[at + 1])))
            return str_printf(arena, "SET %s", str_join(arena, words, " "));
    if (has(words, 1, "allies") && has(words, 2, "with"))
        return str_printf(arena, "SET %s allies ADD %s", words.items[0],
                          decree_words(arena, words, 3, words.count));
    const char *defection = as_defection(campaign, words);
    return defection ? defection : as_fate(arena, words);
}

Edit decree_read(const Campaign *campaign, Seat arguer, const char *line)
{
    Arena *arena = campaign->arena;
    Strings words = with_scout(campaign, arguer, str_words(arena, line, " "));
    Edit edit = {EDIT_EFFECT, words};
    edit_read(arena, str_join(arena, words, " "), &edit);
    if (edit.verb == EDIT_EFFECT)
        edit.words = clause_plainly(campaign, edit.words);
    const char *meant = edit.verb == EDIT_EFFECT ? as_edit(campaign, edit.words) : NULL;
    if (meant)
        edit_read(arena, meant, &edit);
    return edit;
}

/* The name that the first word is a slip for, or NULL. */
static const char *name_meant(const Campaign *campaign, const char *word)
{
    Arena *arena = campaign->arena;
    Strings names = {0};
    SEAT_EACH (seat, campaign)
        LIST_PUSH(arena, names, campaign_seat(campaign, seat));
    AREA_EACH (area, campaign)
        LIST_PUSH(arena, names, campaign_place(campaign, area));
    ARMY_EACH (army, campaign)
        LIST_PUSH(arena, names, army->name);
    const char *meant = str_nearest(word, names);
    return str_eq_any_case(meant, word) ? NULL : meant;
}

/* The army of "Percy gains 1 artillery", where that is neither a troop nor a track; or NULL. */
static const Army *gains_the_unknown(const Campaign *campaign, Strings words)
{
    Arena *arena = campaign->arena;
    size_t verb = editor_find(words, 1, "gains gain gets receives raises");
    if (verb + 1 >= words.count || track_named(campaign, words.items[words.count - 1]) >= 0 ||
        has(words, words.count - 1, "stand stands"))
        return NULL;
    return campaign_army_named(arena, campaign, SEAT_NOBODY, decree_words(arena, words, 0, verb));
}

bool decree_refuse(const Campaign *campaign, Strings words, EditRefusal *refusal)
{
    static const char *const topics[][2] = {
        {"truce", "truce peace ceasefire treaty"},
        {"scout", "scouted scout scouts spy spies sees revealed"},
        {"side", "defects defect deserts joins sides ally allies alliance betrays"},
        {"leader", "killed kill dies dead assassinated poisoned captured ransomed freed"},
        {"wound", "wounded injured ill sick action"},
        {"pace", "delayed hastened cannot can't sail move march marches storm rain snow slowed"},
        {"number", "morale moves attacks break tired edge advantage"},
        {"revolt", "revolt revolts rebels rises calmed"},
        {"stand", "stand stands troops men reinforced"},
        {"track", "pays pay gains gain loses lose gets income tax up down supply supplies"},
    };
    const char *near = NULL;
    for (size_t i = 0; i < COUNT_OF(topics) && !near; i++)
        near = editor_find(words, 1, topics[i][1]) < words.count ||
                       (has(words, 0, topics[i][1]) && !has(words, 0, "march"))
                   ? topics[i][0]
                   : NULL;
    const Army *army = str_eq(near, "number") ? NULL : gains_the_unknown(campaign, words);
    Indexes troops = army ? campaign->realms[army->seat].troops : (Indexes){0};
    return edit_refuse(refusal, "effect_form", "words:s near:s troops:j name:s",
                       str_join(campaign->arena, words, " "), army ? "troop" : near,
                       campaign_troop_list(campaign->arena, campaign, troops),
                       words.count ? name_meant(campaign, words.items[0]) : NULL);
}
