#include "rules/campaign/plain/own_orders.h"

#include "base/unicode.h"
#include "rules/core/plain/phrases/place_names.h"
#include "rules/core/plain/phrases/who.h"

#include <string.h>

/* Alliances. */

static const char *take_seat(Cursor *cursor)
{
    const SeatName *best = NULL;
    size_t start = cursor->at, longest = 0;
    cursor_take(cursor, "the");
    LIST_EACH (const SeatName, seat, cursor->field->seats) {
        size_t size = seat->own ? 0 : cursor_match_name(cursor, seat->words);
        best = size > longest ? seat : best;
        longest = size > longest ? size : longest;
    }
    cursor->at = best ? cursor->at + longest : start;
    return best ? best->seat : NULL;
}

#define ALLIANCE                                                                                   \
    "[an/the/a/our/my/his/their] [offer/proposal] [of] [an] alliance/pact [offer/proposal]"

static const char *take_diplomacy(Cursor *cursor)
{
    bool alone = cursor_take(cursor, "ally~ [ourselves/myself/himself] with/to|be allied "
                                     "with/to|team~ up with|side~ with|join~ forces with");
    bool breaks =
        !alone && cursor_take(cursor, "break~ "
                                      "[off]|end~/renounce~/cancel~/dissolve~/decline~/reject~/"
                                      "refuse~/terminate~/quit~|tear~ up|turn~ down");
    bool has_verb =
        alone || breaks ||
        cursor_take(
            cursor,
            "offer~/send~/convey~/extend~/propose~/accept~/seek~/make~/form~/sign~/request~/"
            "want~|agree~ to|ask~ for|enter~ [into]");
    const char *seat = alone ? NULL : take_seat(cursor);
    cursor_take(cursor, seat ? "'s" : "");
    if (!alone && !cursor_take(cursor, ALLIANCE) &&
        !(breaks && !seat && cursor_follows(cursor, "break breaks") && cursor_sees(cursor, "with")))
        return NULL;
    if (!seat && (alone || cursor_take(cursor, "with/to/from")))
        seat = take_seat(cursor);
    if (!has_verb &&
        !(breaks = cursor_take(
              cursor, "is [hereby] off/over/ended/finished/cancelled/renounced/dissolved")))
        return NULL;
    return seat ? str_printf(cursor->arena, breaks ? "BREAK WITH %s" : "ALLY %s", seat) : NULL;
}

/* Stands. */

static const Piece *army_named(const Cursor *cursor, const char *name)
{
    LIST_EACH (const Piece *, piece, cursor->field->pieces)
        if ((*piece)->side == SIDE_OWN && str_eq((*piece)->id, name))
            return *piece;
    return NULL;
}

static Party party_of_army(Arena *arena, const Piece *army)
{
    Party party = {.by_name = true};
    LIST_PUSH(arena, party.pieces, army);
    return party;
}

/* Some stands, all of one army, which becomes the subject. */
static bool take_stands(Cursor *cursor, Party *subject, Party *stands)
{
    Cursor ahead = *cursor;
    Party army = *subject;
    /* "Two pikes from Bruce": which two depends on whose. */
    while (!cursor_is_done(&ahead) && !cursor_take(&ahead, "from/of"))
        ahead.at++;
    who_take_one(&ahead, SIDE_OWN, (Pieces){0}, &army);
    Pieces his = {0};
    LIST_EACH (const Piece *, piece, cursor->field->pieces)
        if ((*piece)->side == SIDE_STANDS && army.pieces.count == 1 &&
            str_eq((*piece)->leader, army.pieces.items[0]->id))
            LIST_PUSH(cursor->arena, his, *piece);
    if (!who_take(cursor, SIDE_STANDS, his, stands) || stands->whole)
        return false;
    cursor_take(cursor, "off/out/away/behind");
    if (cursor_take(cursor, "from/of") && !who_take_one(cursor, SIDE_OWN, (Pieces){0}, &army))
        return false;
    const char *owner = stands->pieces.items[0]->leader;
    LIST_EACH (const Piece *, stand, stands->pieces)
        if (!str_eq((*stand)->leader, owner) || (his.count && !str_eq(owner, his.items[0]->leader)))
            return false;
    *subject = party_of_army(cursor->arena, army_named(cursor, owner));
    return true;
}

/* Those that were counted stay so, for the order reader to pick when it has the whole mail. */
static const char *stands_text(Arena *arena, Pieces stands)
{
    Strings words = {0};
    for (size_t at = 0, count; at < stands.count; at += count) {
        const Piece *stand = stands.items[at];
        for (count = 1; stand->counted && at + count < stands.count; count++)
            if (!stands.items[at + count]->counted ||
                !str_eq(stands.items[at + count]->type, stand->type))
                break;
        LIST_PUSH(arena, words,
                  stand->counted ? str_printf(arena, "%zu %s", count, stand->type) : stand->id);
    }
    return str_join(arena, words, " ");
}

#define NEW_ARMY                                                                                   \
    "as/into/forming [a] [new/separate/second] [army/force/command/detachment/column]|to "         \
    "form/make/become [a] [new/separate/second] [army/force/command]"

/* The rest of the sentence may give it orders at once. */
static const char *take_new_name(Cursor *cursor, const char *area)
{
    bool led_in = cursor_take(cursor, NEW_ARMY);
    if (!cursor_take(cursor, "[,] [to] [be] called/named|[,] [and] call/name them/it|[,] under the "
                             "name [of]|[,] under|[,] led/commanded by") &&
        !led_in)
        return NULL;
    size_t first = cursor->at;
    while (!cursor_is_done(cursor) && unicode_has_letters(cursor_word(cursor, 0)) &&
           (cursor->at == first ||
            (*cursor_typed(cursor, cursor->at, cursor->at + 1) < 'a' &&
             !plain_verb_is_next(cursor) && !cursor_sees(cursor, "and/to/then"))))
        cursor->at++;
    if (cursor->at == first)
        return NULL;
    char *name = str_copy(cursor->arena, cursor_typed(cursor, first, cursor->at));
    *name = to_upper(*name);
    if (cursor->is_for_good && !army_named(cursor, name))
        gazetteer_add_army(cursor->field, (Piece){name, SIDE_OWN, NULL, name, .area = area});
    return name;
}

static const char *take_split(Cursor *cursor, Party *subject)
{
    Party stands;
    if (!cursor_take(cursor,
                     "split~/detach~/separate~/form~/take~/make~ [off]|hive~/peel~/break~ off") ||
        !take_stands(cursor, subject, &stands))
        return NULL;
    const Piece *army = subject->pieces.items[0];
    const char *name = take_new_name(cursor, army->area);
    /* What follows could be for either army. */
    *subject = (Party){0};
    return name ? str_printf(cursor->arena, "SPLIT %s %s AS %s", army->id,
                             stands_text(cursor->arena, stands.pieces), name)
                : NULL;
}

/* Returns whether it spoke of a castle or a garrison. `area` gets any that it named. */
static bool take_castle(Cursor *cursor, const char **area)
{
    Spot spot;
    bool garrison = false;
    for (bool more = true; more;) {
        size_t start = cursor->at;
        cursor_take(cursor, "in/into/at/as/to/for/of");
        Places places = places_take(cursor, (Pieces){0}, &spot);
        bool said = (places.count && places.items[0]->kind) ||
                    cursor_take(cursor, "[the/a/its] garrison|hold/guard/man it");
        *area = places.count && places.items[0]->area ? places.items[0]->area : *area;
        garrison |= said;
        more = said || places.count;
        cursor->at = more ? cursor->at : start;
    }
    return garrison;
}

static const char *take_garrison(Cursor *cursor, Party *subject)
{
    Party stands;
    const char *area = NULL;
    bool says_so = cursor_sees(cursor, "garrison~");
    if (says_so) {
        cursor_skip(cursor, 1);
        take_castle(cursor, &area);
        cursor_take(cursor, "with");
    } else if (!cursor_take(cursor,
                            "leave~/put~/station~/place~/post~/drop~/detach~ [off/behind]")) {
        return NULL;
    }
    if (!take_stands(cursor, subject, &stands) || !(take_castle(cursor, &area) || says_so) ||
        (area && !str_eq(area, subject->pieces.items[0]->area)))
        return NULL;
    return str_printf(cursor->arena, "GARRISON %s %s", subject->pieces.items[0]->id,
                      stands_text(cursor->arena, stands.pieces));
}

static bool take_amounts(Cursor *cursor, Text *amounts)
{
    for (size_t start = cursor->at;; start = cursor->at) {
        int count = 1;
        if (amounts->size)
            cursor_take(cursor, "[,] and|,");
        bool counted = cursor_take_number(cursor, &count) || cursor_take(cursor, "a/an/another");
        cursor_take(cursor, "more/new/fresh");
        cursor_take(cursor, "stand/stands/unit/units of");
        const char *type = counted ? who_take_type(cursor) : NULL;
        if (!type) {
            cursor->at = start;
            return amounts->size;
        }
        cursor_take(cursor, "stands/units/unit");
        text_printf(amounts, " %d %s", count, str_upper(cursor->arena, type));
    }
}

/* One of the writer's armies in the area; NULL unless several stand there. */
static const char *choose_levier(Cursor *cursor, const char *area)
{
    Strings hosts = {0};
    LIST_EACH (const Piece *, piece, cursor->field->pieces)
        if ((*piece)->side == SIDE_OWN && !(*piece)->partners && str_eq((*piece)->area, area))
            LIST_PUSH(cursor->arena, hosts, (*piece)->id);
    return hosts.count > 1
               ? hosts.items[readings_choose(cursor->readings, (int)hosts.count, DOUBT_ASK)]
               : NULL;
}

static const char *take_levy(Cursor *cursor, Party *subject)
{
    Text amounts = {.arena = cursor->arena};
    Spot spot;
    if (!cursor_take(cursor, "levy~/raise~/recruit~/muster~/enlist~/build~") ||
        !take_amounts(cursor, &amounts))
        return NULL;
    Places places =
        cursor_take(cursor, "at/in") ? places_take(cursor, (Pieces){0}, &spot) : (Places){0};
    const char *area = places.count ? places.items[0]->area : NULL;
    if (cursor_take(cursor, "for/into|to join/reinforce") &&
        !who_take_one(cursor, SIDE_OWN, (Pieces){0}, subject))
        return NULL;
    const char *name = area && !subject->pieces.count ? take_new_name(cursor, area) : NULL;
    if (name || (area && places.items[0]->kind))
        return str_printf(cursor->arena, "LEVY %s%s%s%s", area, text_string(&amounts),
                          name ? " AS " : "", name ? name : "");
    const char *host = area && !subject->pieces.count ? choose_levier(cursor, area) : NULL;
    if (host)
        return str_printf(cursor->arena, "LEVY %s%s", host, text_string(&amounts));
    if (subject->pieces.count != 1 || (area && !str_eq(area, subject->pieces.items[0]->area)))
        return NULL;
    return str_printf(cursor->arena, "LEVY %s%s", subject->pieces.items[0]->id,
                      text_string(&amounts));
}

/* As Diplomacy is written: "A Par - Rei", "A Dij H". */

static const char *take_short_area(Cursor *cursor)
{
    enum { SHORTEST = 3 };
    Spot spot;
    Places places = places_take(cursor, (Pieces){0}, &spot);
    const char *word = cursor_word(cursor, 0), *area = places.count ? places.items[0]->area : NULL;
    if (places.count || strlen(word) < SHORTEST)
        return area;
    LIST_EACH (const Place, place, cursor->field->places) {
        if (place->kind || !str_starts(place->words.items[0], word))
            continue;
        if (area && !str_eq(area, place->area))
            return NULL;
        area = place->area;
    }
    cursor_skip(cursor, 1);
    return area;
}

static const char *take_by_areas(Cursor *cursor, Party *subject)
{
    const char *from = cursor_take(cursor, "a") ? take_short_area(cursor) : NULL;
    Pieces there = {0};
    LIST_EACH (const Piece *, piece, cursor->field->pieces)
        if (from && (*piece)->side == SIDE_OWN && str_eq((*piece)->area, from))
            LIST_PUSH(cursor->arena, there, *piece);
    if (there.count != 1)
        return NULL;
    *subject = (Party){there};
    if (cursor_take(cursor, "[:] h/hold/holds/stands"))
        return str_printf(cursor->arena, "HALT %s", there.items[0]->id);
    cursor_take(cursor, ":|to");
    const char *to = take_short_area(cursor);
    return to ? str_printf(cursor->arena, "MARCH %s TO %s", there.items[0]->id, to) : NULL;
}

const char *campaign_take_order(Cursor *cursor, Party *subject)
{
    static OrderTaker *const takers[] = {take_garrison, take_split, take_levy, take_by_areas};
    size_t start = cursor->at;
    for (size_t i = 0; i < COUNT_OF(takers); i++, cursor->at = start) {
        Party named = *subject;
        const char *order = takers[i](cursor, &named);
        if (order) {
            *subject = named;
            return order;
        }
    }
    *subject = (Party){0};
    return take_diplomacy(cursor);
}
