#include "rules/campaign/decrees/clauses.h"

#include "rules/campaign/books/leaders.h"
#include "rules/campaign/books/spans.h"
#include "rules/campaign/books/tracks.h"
#include "rules/core/referee/editor.h"

#define LASTING CLAUSE_NUMBERS " delayed hastened scouted cannot can't allies wounded"
#define PREDICATES                                                                                 \
    LASTING " is are loses lose gains gain gets receives earns pays pay spends up down revolt "    \
            "calmed defects deserts goes killed dies captured"
#define EDITS "add set place remove fact fact: brief tell reveal on when"

enum { MOST_CLAUSES = 8 };

const char *decree_words(Arena *arena, Strings words, size_t from, size_t to)
{
    return from < to ? str_join(arena, (Strings){words.items + from, to - from, 0}, " ") : "";
}

static bool has(Strings words, size_t at, const char *among)
{
    return at < words.count && str_among(words.items[at], among);
}

static Strings part_of(Strings words, size_t from, size_t to)
{
    return (Strings){words.items + from, to - from, 0};
}

static bool is_a_name(const Campaign *campaign, const char *name)
{
    Arena *arena = campaign->arena;
    return campaign_army_named(arena, campaign, SEAT_NOBODY, name) ||
           campaign_area_named(arena, campaign, name) != NOWHERE ||
           campaign_seat_named(arena, campaign, name) >= 0;
}

static const Army *army_led_by(const Campaign *campaign, const char *name)
{
    Arena *arena = campaign->arena;
    ARMY_EACH (army, campaign)
        LIST_EACH (const char *, leader, leaders_of(arena, army))
            if (str_eq(name_key(arena, *leader), name_key(arena, name)))
                return army;
    return NULL;
}

/* Where "in its next battle" begins, if the words end with it; or else their count. */
static size_t next_battle_at(Arena *arena, Strings words)
{
    size_t count = words.count;
    if (count < 4 || !has(words, count - 2, "next") ||
        !str_among(str_without_end(arena, words.items[count - 1], "."), "battle fight"))
        return count;
    size_t at = count - 2 - has(words, count - 3, "its his her their the");
    return at - has(words, at - 1, "in for during at");
}

/* The first of two clauses, with the span at the end of the second if it can last and has none. */
static const char *with_shared_span(Arena *arena, Strings first, Strings second)
{
    Strings own = first, bare = second;
    span_take(arena, &own, SPAN_ANY);
    span_take(arena, &bare, SPAN_UNTIL | SPAN_TURNS);
    const char *text = str_without_end(arena, str_join(arena, first, " "), ",");
    if (own.count < first.count || bare.count == second.count ||
        editor_find(first, 1, LASTING) >= first.count)
        return text;
    return str_printf(arena, "%s %s", text, decree_words(arena, second, bare.count, second.count));
}

/* Takes the first clause off the words, or gives NULL if they are only one. */
static const char *take_clause(const Campaign *campaign, Strings *words)
{
    Arena *arena = campaign->arena;
    Strings all = *words;
    size_t verb = editor_find(all, 1, PREDICATES), joint = editor_find(all, 1, "and");
    if (has(all, 0, EDITS) || (has(all, 0, "every each next") && has(all, 1, "turn")) ||
        verb >= all.count || next_battle_at(arena, all) < all.count)
        return NULL;
    const char *subject = decree_words(arena, all, 0, verb);
    if (joint < verb && !is_a_name(campaign, subject) &&
        is_a_name(campaign, decree_words(arena, all, 0, joint))) {
        *words = part_of(all, joint + 1, all.count);
        return str_printf(arena, "%s %s", decree_words(arena, all, 0, joint),
                          decree_words(arena, all, verb, all.count));
    }
    joint = verb;
    while (joint < all.count && !has(all, joint, "and") &&
           !(str_ends(all.items[joint - 1], ",") && joint > verb && has(all, joint, PREDICATES)))
        joint++;
    if (joint + 1 >= all.count)
        return NULL;
    size_t next = joint + has(all, joint, "and");
    next += has(all, next, "then also");
    next += has(all, next, "it he she they its his her their") && has(all, next + 1, PREDICATES);
    Strings first = part_of(all, 0, joint), second = part_of(all, next, all.count);
    if (has(second, 0, PREDICATES)) {
        subject = str_ends(subject, "'s")
                      ? str_without_end(arena, str_without_end(arena, subject, "s"), "'")
                      : subject;
        *words = str_words(arena, str_printf(arena, "%s %s", subject, str_join(arena, second, " ")),
                           " ");
        return with_shared_span(arena, first, second);
    }
    if (!has(second, 0, EDITS) && editor_find(second, 1, PREDICATES) >= second.count)
        return NULL;
    *words = second;
    return str_without_end(arena, str_join(arena, first, " "), ",");
}

static void add_clauses(const Campaign *campaign, Strings words, Strings *lines, int *room)
{
    Arena *arena = campaign->arena;
    for (const char *first; *room > 0 && (first = take_clause(campaign, &words));) {
        --*room;
        add_clauses(campaign, str_words(arena, first, " "), lines, room);
    }
    LIST_PUSH(arena, *lines, str_join(arena, words, " "));
}

Strings clauses_parted(const Campaign *campaign, const char *line)
{
    Strings words = str_words(campaign->arena, line, " "), lines = {0};
    int room = MOST_CLAUSES;
    add_clauses(campaign, has(words, 0, "effect") ? part_of(words, 1, words.count) : words, &lines,
                &room);
    if (lines.count == 1)
        lines.items[0] = line;
    return lines;
}

/* What the words before a verb name, without "'s", "army" or "garrison"; or NULL. */
static const char *subject_meant(const Campaign *campaign, Strings words, bool of_stands)
{
    Arena *arena = campaign->arena;
    if (is_a_name(campaign, str_join(arena, words, " ")))
        return str_join(arena, words, " ");
    words = part_of(words, has(words, 0, "the"), words.count);
    bool leading = has(words, 0, "garrison") && has(words, 1, "of at in");
    bool trailing = !leading && has(words, words.count - 1, "garrison garrison's");
    bool army = !leading && has(words, words.count - 1, "army army's men troops");
    const char *name =
        decree_words(arena, words, leading ? 2 : 0, words.count - (trailing || army));
    if (str_ends(name, "'s"))
        name = str_without_end(arena, str_without_end(arena, name, "s"), "'");
    if (leading || trailing)
        return of_stands && campaign_area_named(arena, campaign, name) != NOWHERE ? name : NULL;
    if (army ? campaign_army_named(arena, campaign, SEAT_NOBODY, name) &&
                   campaign_area_named(arena, campaign, name) == NOWHERE
             : is_a_name(campaign, name))
        return name;
    const Army *led = of_stands || army ? army_led_by(campaign, name) : NULL;
    return led ? led->name : NULL;
}

/* The words from the verb on, with BREAK for morale. */
static const char *predicate_meant(const Campaign *campaign, Strings words)
{
    Arena *arena = campaign->arena;
    bool first = has(words, 0, "morale");
    size_t noun = first ? 0 : 1 + has(words, 1, "1 one");
    size_t way = first ? 1 + has(words, 1, "is goes") : 0, rest = (first ? way : noun) + 1;
    rest += first && has(words, rest, "1 one");
    const char *word = way < words.count ? str_without_end(arena, words.items[way], ".,") : "";
    bool up = str_among(word, "up rises improves raised gains gain +1");
    if (track_named(campaign, "morale") >= 0 || !has(words, noun, "morale morale.") ||
        !(up || str_among(word, "down falls drops sinks lowered loses lose -1")))
        return str_join(arena, words, " ");
    return str_printf(arena, "BREAK %s %s", up ? "UP" : "DOWN",
                      decree_words(arena, words, rest, words.count));
}

Strings clause_plainly(const Campaign *campaign, Strings words)
{
    Arena *arena = campaign->arena;
    size_t verb = 1;
    while (verb < words.count && !has(words, verb, PREDICATES) &&
           track_named(campaign, words.items[verb]) < 0)
        verb++;
    const char *subject =
        verb < words.count
            ? subject_meant(campaign, part_of(words, 0, verb),
                            has(words, verb, CLAUSE_NUMBERS " loses lose gains gain"))
            : NULL;
    return subject
               ? str_words(arena,
                           str_printf(arena, "%s %s", subject,
                                      predicate_meant(campaign, part_of(words, verb, words.count))),
                           " ")
               : words;
}

const char *clause_of_next_battle(Arena *arena, Strings words)
{
    size_t end = next_battle_at(arena, words), verb = editor_find(words, 1, PREDICATES);
    if (end == words.count || verb >= end)
        return NULL;
    return str_printf(arena, "WHEN %s MEETS anyone %s%s", decree_words(arena, words, 0, verb),
                      decree_words(arena, words, 0, end),
                      has(words, verb, CLAUSE_NUMBERS) ? " FOR THAT BATTLE" : "");
}

const char *clause_of_wound(const Campaign *campaign, Strings words)
{
    Arena *arena = campaign->arena;
    int until = span_end(span_take(arena, &words, SPAN_UNTIL | SPAN_TURNS), campaign->common.turn);
    size_t at = editor_find(words, 1, "wounded injured ill sick absent out");
    bool out = has(words, at, "out") && has(words, at + 1, "of") && has(words, at + 2, "action");
    if (!until || words.count != at + (out ? 3 : 1))
        return NULL;
    const Army *army =
        army_led_by(campaign, decree_words(arena, words, 0, at - has(words, at - 1, "is falls")));
    return army && !army->garrison
               ? str_printf(arena, "SET %s leader NONE UNTIL TURN %d", army->name, until)
               : NULL;
}
