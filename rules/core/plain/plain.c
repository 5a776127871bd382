#include "rules/core/plain/plain.h"

#include "base/unicode.h"
#include "rules/core/orders/free_text.h"
#include "rules/core/orders/replacing.h"
#include "rules/core/plain/rewriting.h"

#include <string.h>

enum { MOST_READINGS = 4 };

typedef struct {
    Arena *arena;
    Author author;
    Strings lines;
    RewriteSource source;
} TypedMail;

/* The mail, read in one way. */
typedef struct {
    Reading reading;
    Verdict verdict;
    const Rewrite *rewrites; /* NULL if it is read as it stands */
    bool is_legal;
} Version;

static const Json *rule_faults(const TypedMail *mail, Orders orders)
{
    const View *view = mail->source.view;
    Orders kept = orders_surviving(mail->arena, view->position->rules->grammar,
                                   mail->source.on_file, orders, REPLACE_BY_TOPIC);
    Verdict verdict = verdict_new(mail->arena);
    referee_check(view, orders_join(mail->arena, kept, orders), &verdict);
    return verdict.faults;
}

static Version version_of(const TypedMail *mail, const char *text)
{
    Author author = mail->author;
    Version version = {.verdict = verdict_new(mail->arena)};
    const char *earlier = str_printf(mail->arena, "%s\n%s", author.on_file ? author.on_file : "",
                                     author.earlier ? author.earlier : "");
    version.reading =
        referee_read_from(mail->source.view, author.name, earlier, text, &version.verdict);
    return version;
}

/* Which lines need reading as plain words. */

/* Was it typed just as the rule book has it? Then its refusal is what the player needs to see. */
static bool is_canonical(const TypedMail *mail, Orders orders, int line)
{
    Arena *arena = mail->arena;
    Strings texts = {0};
    LIST_EACH (Order, order, orders)
        if (order->line == line)
            LIST_PUSH(arena, texts, order_text(arena, order));
    const char *typed =
        line_without_comment(arena, line_without_bullet(mail->lines.items[line - 1]));
    return str_eq_any_case(str_join(arena, str_words(arena, typed, " ;."), " "),
                           str_join(arena, texts, " "));
}

/* In "Pritt scales the wall at D8, Simon at L8", Simon may be meant to do the same. */
static bool may_lack_its_verb(Orders orders, const Order *order)
{
    const char *at = str_find_any_case(order->typed, " at ");
    return order > orders.items && order[-1].line == order->line && order->form->implied &&
           order_word(&order[-1], WORD_CELL) && !order[-1].form->implied && at &&
           str_find_any_case(at + 1, " at ");
}

/* "Kn1-2 forward" is two stands, or one stand and two squares. */
static bool has_range(const char *line)
{
    for (const char *dash = strchr(line, '-'); dash; dash = strchr(dash + 1, '-'))
        if (dash - line > 2 && is_digit(dash[-1]) && is_digit(dash[1]))
            return true;
    return false;
}

typedef struct {
    LineKind *kinds;
    bool *may_mend;
    bool any;
    bool all_taken; /* the mail is good as it stands */
} Trouble;

static void mark(const TypedMail *mail, Trouble *trouble, int64_t line, bool may_mend)
{
    if (line < 1 || line > (int64_t)mail->lines.count)
        return;
    const char *hash = strchr(mail->lines.items[line - 1], '#');
    if (hash && is_digit(hash[1]))
        return;
    trouble->may_mend[line - 1] =
        may_mend && (trouble->kinds[line - 1] == LINE_OTHER || trouble->may_mend[line - 1]);
    trouble->kinds[line - 1] = LINE_TROUBLED;
    trouble->any = true;
}

static Trouble trouble_in(const TypedMail *mail, const Version *strict)
{
    Arena *arena = mail->arena;
    Strings lines = mail->lines;
    Orders orders = strict->reading.orders;
    Trouble trouble = {NEW_ARRAY(arena, LineKind, lines.count),
                       NEW_ARRAY(arena, bool, lines.count)};
    bool all_canonical = true;
    LIST_EACH (Order, order, orders) {
        trouble.kinds[order->line - 1] = LINE_ORDERS;
        all_canonical = all_canonical && is_canonical(mail, orders, order->line);
    }
    LIST_EACH (Unread, unread, strict->reading.unread)
        mark(mail, &trouble, unread->line, true);
    JSON_EACH (fault, strict->verdict.faults)
        mark(mail, &trouble, json_get_number(fault, "line", 0),
             !json_first(json_get(fault, "candidates")));
    JSON_EACH (fault, all_canonical ? NULL : rule_faults(mail, orders)) {
        int line = (int)json_get_number(fault, "line", 0);
        if (line && !is_canonical(mail, orders, line))
            mark(mail, &trouble, line, false);
    }
    trouble.all_taken = !trouble.any;
    LIST_EACH (Order, order, orders)
        if (has_range(lines.items[order->line - 1]) || may_lack_its_verb(orders, order))
            mark(mail, &trouble, order->line, false);
    const FreeText *free_text = mail->source.view->position->rules->grammar->free_text;
    for (size_t i = 0; trouble.any && i < lines.count; i++)
        for (size_t left = free_text_at(free_text, lines, i).lines; left; i += --left > 0)
            trouble.kinds[i] = LINE_OTHER;
    return trouble;
}

/* Reading it again. */

static const char *rewritten_line(const TypedMail *mail, const Rewrite *rewrites, size_t first,
                                  size_t end)
{
    Arena *arena = mail->arena;
    const Fragment *fragments = mail->source.fragments.items;
    Strings parts = {0};
    Text closing = {.arena = arena};
    bool changed = false;
    for (size_t i = first; i < end; i++) {
        changed |= rewrites[i].rewritten;
        if (*fragments[i].core)
            text_truncate(&closing, 0);
        if (rewrites[i].rewritten || !*fragments[i].core)
            text_printf(&closing, " %s", fragments[i].closing);
        else
            LIST_PUSH(arena, parts, str_without_end(arena, fragments[i].typed, ";"));
        if (!rewrites[i].cause && rewrites[i].orders.count)
            LIST_PUSH(arena, parts, str_join(arena, rewrites[i].orders, "; "));
    }
    if (!changed)
        return mail->lines.items[fragments[first].line];
    return str_printf(arena, "%s%s%s", str_join(arena, parts, "; "),
                      parts.count && closing.size > 1 ? "." : "", text_string(&closing));
}

static const char *rewritten_text(const TypedMail *mail, const Rewrite *rewrites)
{
    Fragments fragments = mail->source.fragments;
    Strings lines = {
        arena_copy(mail->arena, mail->lines.items, mail->lines.count * sizeof *lines.items),
        mail->lines.count, 0};
    for (size_t first = 0, end = 0; first < fragments.count; first = end) {
        while (end < fragments.count && fragments.items[end].line == fragments.items[first].line)
            end++;
        lines.items[fragments.items[first].line] = rewritten_line(mail, rewrites, first, end);
    }
    return str_join(mail->arena, lines, "\n");
}

static Order place_of(const TypedMail *mail, size_t line)
{
    return (Order){.line = (int)line + 1, .typed = str_trim(mail->arena, mail->lines.items[line])};
}

/* An answer quotes what was typed, and not what was made of it. */
static void restore_typed(const TypedMail *mail, Version *version)
{
    LIST_EACH (Order, order, version->reading.orders)
        order->typed = place_of(mail, (size_t)order->line - 1).typed;
    LIST_EACH (Unread, unread, version->reading.unread)
        unread->text = place_of(mail, (size_t)unread->line - 1).typed;
    JSON_EACH (fault, version->verdict.faults)
        if (json_get(fault, "typed"))
            json_add(mail->arena, fault, "typed:s",
                     place_of(mail, (size_t)json_get_number(fault, "line", 1) - 1).typed);
}

/* A short order names its unit first, so "attack Ps1 if you like" reads as one for Ps1. */
static bool blames_a_target(const char *typed, const Json *fault, const char *unfollowed)
{
    const char *name = json_get_string(fault, "word");
    return str_eq(json_get_string(fault, "key"), "not_yours") && name && unfollowed &&
           !json_get(fault, "suggestion") && !str_starts_any_case(typed, name) &&
           !str_find_any_case(unfollowed, name) && str_find_any_case(typed, name);
}

static void note_unfollowed(const TypedMail *mail, Version *version, Order place,
                            const Rewrite *rewrite)
{
    bool noted = false;
    JSON_EACH (fault, version->verdict.faults) {
        if (json_get_number(fault, "line", 0) != place.line || json_get(fault, "unfollowed"))
            continue;
        json_add(mail->arena, fault, "unfollowed:s nearest_order:s", rewrite->unfollowed,
                 rewrite->nearest);
        if (blames_a_target(place.typed, fault, rewrite->unfollowed))
            json_add(mail->arena, fault, "key:s", "partly_followed");
    }
    LIST_EACH (Unread, unread, version->reading.unread) {
        if (unread->line == place.line && !unread->unfollowed && !unread->nearest) {
            unread->unfollowed = rewrite->unfollowed;
            unread->nearest = rewrite->nearest;
            unread->of_game |= rewrite->nearest != NULL;
        }
        noted |= unread->line == place.line;
    }
    if (!rewrite->rewritten || noted)
        return;
    UnreadLines *lines = &version->reading.unread;
    Unread unread = {place.typed, place.line, .beside_order = true, .of_game = true,
                     .unfollowed = rewrite->unfollowed};
    LIST_PUSH(mail->arena, *lines, unread);
    for (size_t at = lines->count - 1; at && lines->items[at - 1].line > place.line; at--) {
        lines->items[at] = lines->items[at - 1];
        lines->items[at - 1] = unread;
    }
}

static Version plain_version(const TypedMail *mail, Readings *readings)
{
    const Rewrite *rewrites = rewrites_of(mail->arena, &mail->source, readings);
    Version version = version_of(mail, rewritten_text(mail, rewrites));
    version.rewrites = rewrites;
    restore_typed(mail, &version);
    for (size_t i = 0; i < mail->source.fragments.count; i++) {
        Order place = place_of(mail, mail->source.fragments.items[i].line);
        if (rewrites[i].unfollowed || rewrites[i].nearest)
            note_unfollowed(mail, &version, place, &rewrites[i]);
        if (rewrites[i].cause)
            verdict_fault(&version.verdict, &place, "no_such_order", "cause:s", rewrites[i].cause);
    }
    return version;
}

/* Choosing among the readings. */

typedef LIST(Version) Versions;

static bool is_doubted(const TypedMail *mail, Versions versions, int line)
{
    LIST_EACH (Version, version, versions)
        for (size_t i = 0; version->rewrites && i < mail->source.fragments.count; i++)
            if ((int)mail->source.fragments.items[i].line + 1 == line &&
                (version->rewrites[i].doubted ||
                 (version->rewrites[i].rewritten && !versions.items[versions.count - 1].rewrites)))
                return true;
    return false;
}

/* Trouble in another line is the same for every reading, and is told of whichever is chosen. */
static void add_if_legal(const TypedMail *mail, Versions *versions, Version version)
{
    Arena *arena = mail->arena;
    const Json *faults[] = {version.verdict.faults, rule_faults(mail, version.reading.orders)};
    for (size_t i = 0; i < COUNT_OF(faults); i++)
        JSON_EACH (fault, faults[i])
            if (i || is_doubted(mail, (Versions){&version, 1, 0},
                                (int)json_get_number(fault, "line", 0)))
                return;
    const char *text = str_join(arena, orders_texts(arena, version.reading.orders), "\n");
    LIST_EACH (Version, other, *versions)
        if (str_eq(text, str_join(arena, orders_texts(arena, other->reading.orders), "\n")))
            return;
    LIST_PUSH(arena, *versions, version);
}

/* The first reading, with a question in place of the orders that are in doubt. */
static Version asking_which(const TypedMail *mail, Versions versions)
{
    Arena *arena = mail->arena;
    Json *list = json_array(arena);
    Orders sure = {0};
    Strings typed = {0};
    int first_line = 0;
    LIST_EACH (Version, version, versions) {
        Strings doubted = {0};
        LIST_EACH (Order, order, version->reading.orders) {
            if (is_doubted(mail, versions, order->line)) {
                LIST_PUSH(arena, doubted, order_text(arena, order));
                first_line = first_line ? first_line : order->line;
                if (!strings_have(typed, order->typed))
                    LIST_PUSH(arena, typed, order->typed);
            } else if (version == versions.items) {
                LIST_PUSH(arena, sure, *order);
            }
        }
        json_push(list, json_pack(arena, "number:z orders:s", json_count(list) + 1,
                                  str_join(arena, doubted, "; ")));
    }
    Version asking = versions.items[0];
    if (!first_line)
        return asking;
    asking.reading.orders = sure;
    verdict_fault(&asking.verdict,
                  &(Order){.line = first_line, .typed = str_join(arena, typed, " ")},
                  "which_reading", "readings:j several:b", list, versions.count > 1);
    return asking;
}

static Version best_version(const TypedMail *mail, const Version *strict, bool all_taken)
{
    Readings readings = {0};
    Version first = plain_version(mail, &readings);
    if (!readings.count && !all_taken)
        return first;
    Versions versions = {0};
    bool ask = readings.ask;
    add_if_legal(mail, &versions, first);
    for (int choice = 1; choice < readings.count && choice < MOST_READINGS; choice++) {
        Readings other = {choice};
        add_if_legal(mail, &versions, plain_version(mail, &other));
        ask |= other.ask;
    }
    if (all_taken)
        add_if_legal(mail, &versions, *strict);
    if (!versions.count)
        return first;
    size_t choice = (size_t)mail->author.choice;
    if (versions.count == 1 && (!ask || all_taken))
        return versions.items[0];
    if (!choice)
        return asking_which(mail, versions);
    Version chosen = versions.items[choice <= versions.count ? choice - 1 : 0];
    chosen.reading.was_chosen = true;
    return chosen;
}

Reading plain_read(const View *view, Author author, const char *text, Verdict *verdict)
{
    Arena *arena = verdict->arena;
    const RuleSet *rules = view->position->rules;
    TypedMail mail = {arena, author, .source.view = view};
    Version version = version_of(&mail, text);
    bool has_words = version.reading.orders.count || version.reading.unread.count ||
                     json_get(json_first(version.verdict.faults), "line");
    if (rules->dialect && view->seat >= 0 && has_words) {
        Verdict unheard = verdict_new(arena);
        mail.lines = str_split(arena, unicode_plain(arena, text), '\n');
        if (author.on_file && !version.reading.clear)
            mail.source.on_file = referee_recall(view, author.on_file, &unheard);
        Trouble trouble = trouble_in(&mail, &version);
        Lexicon lexicon = trouble.any
                              ? lexicon_new(arena, rules->grammar, referee_names(arena, view))
                              : (Lexicon){0};
        Manners manners = {arena, referee_writer(view, author.name), &lexicon};
        mail.source.fragments =
            trouble.any ? fragments_of(&manners, mail.lines, trouble.kinds) : (Fragments){0};
        mail.source.may_mend = trouble.may_mend;
        LIST_EACH (Order, order, version.reading.orders)
            if (trouble.kinds[order->line - 1] == LINE_ORDERS)
                LIST_PUSH(arena, mail.source.typed, *order);
        if (mail.source.fragments.count)
            version = best_version(&mail, &version, trouble.all_taken);
    }
    JSON_EACH (fault, version.verdict.faults)
        json_push(verdict->faults, json_copy(arena, fault));
    JSON_EACH (note, version.verdict.notes)
        json_push(verdict->notes, json_copy(arena, note));
    return version.reading;
}
