/* A campaign's seats, map and armies, written as edits. */
#include "rules/campaign/books/leaders.h"
#include "rules/campaign/books/story.h"
#include "rules/campaign/edits/area_names.h"
#include "rules/campaign/edits/telling/audience.h"
#include "rules/campaign/state.h"
#include "rules/core/language/blame.h"
#include "rules/core/language/transcript.h"

#include <string.h>

#define NAME_LISTS "allies offers scouted march troops"

static const char *quoted_if_need_be(Arena *arena, const char *name)
{
    Strings words = str_words(arena, name, " ");
    bool plain = editor_find(words, 0,
                             "at x y sea link links terrain value castle holder garrison "
                             "revolt held owned owner capital") == words.count;
    /* A word that is not written as a name's are might be read as a field. */
    for (size_t i = 1; i < words.count; i++)
        plain &= str_among(words.items[i], "of the on upon") ||
                 (*words.items[i] != to_lower(*words.items[i]) &&
                  !str_eq(words.items[i], str_upper(arena, words.items[i])));
    return plain && !str_ends(name, ".") ? name : str_printf(arena, "\"%s\"", name);
}

/* To ask how some words would be read. */
static EditLine line_of(const Transcript *transcript, const char *words)
{
    Arena *arena = transcript->arena;
    Editor *editor = NEW_ARRAY(arena, Editor, 1);
    *editor = (Editor){arena, transcript->position, transcript->saved};
    return (EditLine){editor, str_words(arena, words, " ")};
}

/* Is its leader, if it has one, where SET would put him? */
static bool has_usual_leader(const Campaign *campaign, const Army *army)
{
    size_t mount = 0;
    while (mount < army->stands.count && !campaign_is_general(campaign, &army->stands.items[mount]))
        mount++;
    for (size_t i = 0; i < army->stands.count; i++)
        if (army->stands.items[i].leader && (army->garrison || i != mount % army->stands.count))
            return false;
    return true;
}

/* Would the loader give the seat's stands the ids that they have, and need no more be said? */
static bool has_usual_ids(const Campaign *campaign, Seat seat)
{
    int count = 0, nth = 0;
    ARMY_EACH (army, campaign) {
        LIST_EACH (Levy, stand, army->seat == seat ? army->stands : (Levies){0}) {
            const char *type = campaign->tables->troops.items[stand->type];
            if (campaign_id_range(stand->id, &nth) != seat || nth != ++count ||
                !has_usual_leader(campaign, army) || stand->edge[NUMBER_MOVES] ||
                stand->edge[NUMBER_ATTACKS] || stand->edge[NUMBER_BREAK] ||
                !str_starts(stand->id,
                            troop_letters(campaign->arena, campaign->common.tables, type)))
                return false;
        }
    }
    return true;
}

static const char *troops_of(const Transcript *transcript, const char *seat, const Json *stands)
{
    Arena *arena = transcript->arena;
    const Campaign *campaign = campaign_of(transcript->position);
    bool counted = has_usual_ids(campaign, campaign_seat_named(arena, campaign, seat));
    Strings parts = {0};
    int count = 0;
    JSON_EACH (stand, stands) {
        const char *type = json_get_string(stand, "type");
        count++;
        if (counted && count < 99 && str_eq(type, json_get_string(stand->next, "type")))
            continue;
        LIST_PUSH(arena, parts,
                  counted ? str_printf(arena, "%d %s", count, type)
                          : str_printf(arena, "%s %s", editor_label(stand), type));
        count = 0;
    }
    return parts.count ? str_join(arena, parts, ", ") : "none";
}

static void write_values(Transcript *transcript, const char *name, const Json *thing,
                         const Json *plain)
{
    JSON_EACH (value, plain ? json_get(thing, "tracks") : NULL)
        if (!json_equal(value, json_get(json_get(plain, "tracks"), value->string)))
            transcript_line(transcript, "SET %s %s %s%d", name, value->string,
                            value->valueint < 0 ? "= " : "", value->valueint);
}

static void write_fields(Transcript *transcript, const char *name, const Json *thing,
                         const Json *plain, const char *except)
{
    Arena *arena = transcript->arena;
    transcript_fields(transcript, name, thing, plain,
                      str_printf(arena, NAME_LISTS " tracks briefings %s", except));
    write_values(transcript, name, thing, plain);
    JSON_EACH (list, plain ? thing : NULL)
        if (str_among(list->string, NAME_LISTS) && !json_equal(list, json_get(plain, list->string)))
            transcript_line(transcript, "SET %s %s %s", name, list->string,
                            transcript_list(arena, list));
}

static void write_stands(Transcript *transcript, const Json *host, const Json *plain,
                         const char *list)
{
    JSON_EACH (stand, json_get(host, list))
        transcript_fields(transcript, editor_label(stand), stand,
                          transcript_twin(host, plain, list, stand), "");
}

/* Each link is written at its earlier end. */
static void add_links(Text *line, const char *word, const Json *area, const char *field)
{
    Strings later = {0};
    JSON_EACH (link, json_get(area, field))
        for (const Json *other = area->next; other; other = other->next)
            if (str_eq(editor_label(other), link->valuestring))
                LIST_PUSH(line->arena, later, link->valuestring);
    if (later.count)
        text_printf(line, " %s %s", word, str_join(line->arena, later, ", "));
}

static void write_area(Transcript *transcript, const Json *area, const Json *plain)
{
    Arena *arena = transcript->arena;
    const char *name = editor_label(area), *holder = json_get_string(area, "holder"),
               *terrain = json_get_string(area, "terrain");
    Text line = {.arena = arena};
    text_printf(&line, "ADD AREA %s AT %d %d",
                area_name_is_plain(arena, transcript->saved, name)
                    ? quoted_if_need_be(arena, name)
                    : str_printf(arena, "\"%s\"", name),
                (int)json_get_number(area, "x", 0), (int)json_get_number(area, "y", 0));
    if (!str_eq(terrain, "plain"))
        text_printf(&line, " terrain %s", terrain);
    if (json_get_number(area, "value", 1) != 1)
        text_printf(&line, " value %d", (int)json_get_number(area, "value", 1));
    if (json_get_bool(area, "castle"))
        text_add(&line, " castle yes");
    if (holder)
        text_printf(&line, " holder %s", holder);
    add_links(&line, "LINKS", area, "links");
    add_links(&line, "SEA", area, "sea");
    transcript_line(transcript, "%s", text_string(&line));
    if (holder && json_get_bool(area, "castle"))
        transcript_line(transcript, "SET %s garrison %s", name,
                        troops_of(transcript, holder, json_get(area, "garrison")));
    write_fields(transcript, name, area, plain, "garrison");
    write_stands(transcript, area, plain, "garrison");
}

/* In a scenario, an army that has a general is led by a man of its own name. */
static void write_leader(Transcript *transcript, const char *name)
{
    const Campaign *campaign = campaign_of(transcript->position);
    const Army *army = campaign_army_named(transcript->arena, campaign, SEAT_NOBODY, name);
    Strings leaders = leaders_of(transcript->arena, army);
    bool has_general = false;
    LIST_EACH (Levy, stand, army->stands)
        has_general |= campaign_is_general(campaign, stand);
    if (leaders.count || has_general)
        transcript_line(transcript, "SET %s leader %s", name,
                        leaders.count ? leaders.items[0] : "none");
}

static void write_side(Transcript *transcript, const Json *side, const Json *plain)
{
    const char *seat = json_get_string(side, "seat");
    transcript_line(transcript, "ADD SEAT %s", seat);
    write_fields(transcript, seat, side, plain, "armies");
    JSON_EACH (words, json_get(side, "briefings"))
        transcript_line(transcript, "BRIEF %s%s %s", seat,
                        audience_may_go_on(line_of(transcript, words->valuestring)) ? ":" : "",
                        words->valuestring);
    JSON_EACH (army, json_get(side, "armies")) {
        const Json *usual = transcript_twin(side, plain, "armies", army);
        const char *name = editor_label(army);
        transcript_line(transcript, "ADD %s ARMY %s AT %s %s", seat,
                        quoted_if_need_be(transcript->arena, name), json_get_string(army, "at"),
                        troops_of(transcript, seat, json_get(army, "stands")));
        write_leader(transcript, name);
        write_fields(transcript, name, army, usual, "stands");
        write_stands(transcript, army, usual, "stands");
    }
    transcript_gap(transcript);
}

static void write_books(Transcript *transcript)
{
    Arena *arena = transcript->arena;
    JSON_EACH (track, json_get(transcript->saved, "books")) {
        const char *scope = json_get_string(track, "of");
        Text line = {.arena = arena};
        if (!str_eq(scope, "seat"))
            text_printf(&line, " FOR %s %s", str_eq(scope, "game") ? "THE" : "EACH",
                        str_upper(arena, scope));
        JSON_EACH (term, track) {
            if (str_eq(term->string, "per") && !json_get(track, "income"))
                text_add(&line, " INCOME 0");
            if (!str_among(term->string, "name of"))
                text_printf(&line, " %s %s", str_upper(arena, term->string),
                            transcript_value(arena, term->string, term));
        }
        transcript_line(transcript, "ADD TRACK %s%s", editor_label(track), text_string(&line));
    }
    Strings names = {0};
    JSON_EACH (season, json_get(transcript->saved, "seasons"))
        LIST_PUSH(arena, names, editor_label(season));
    if (names.count)
        transcript_line(transcript, "SET GAME seasons %s", str_join(arena, names, ", "));
    JSON_EACH (season, json_get(transcript->saved, "seasons"))
        if (json_get(season, "slow"))
            transcript_line(transcript, "SET SEASON %s slow %d", editor_label(season),
                            json_get(season, "slow")->valueint);
}

static void write_story(Transcript *transcript)
{
    Arena *arena = transcript->arena;
    JSON_EACH (leader, json_get(transcript->saved, "fallen_leaders")) {
        const char *captor = json_get_string(leader, "captor");
        transcript_line(transcript, "ADD %s LEADER %s %s%s", json_get_string(leader, "seat"),
                        editor_label(leader), captor ? "CAPTURED BY " : "KILLED",
                        captor ? captor : "");
    }
    JSON_EACH (fact, json_get(transcript->saved, "facts")) {
        const char *claim = json_get_string(fact, "claim");
        const Json *told = json_get(fact, "for");
        int turn = (int)json_get_number(fact, "turn", 0),
            until = (int)json_get_number(fact, "until", 0);
        transcript_line(
            transcript, "%sFACT %s%s%s%s",
            turn && turn < transcript->position->turn ? str_printf(arena, "ON TURN %d ", turn) : "",
            told ? str_printf(arena, "FOR %s: ", transcript_list(arena, told))
            : audience_is_hinted(line_of(transcript, claim)) ? "FOR ALL: "
                                                             : "",
            str_starts_any_case(claim, "for ") || str_starts_any_case(claim, "that ") ? ": " : "",
            claim, until ? str_printf(arena, " UNTIL TURN %d", until) : "");
    }
}

/* One with an item that could not now be kept, that an argument brought, or that is due once the
 * open battles end, is left to be set whole. */
static void write_schedule(Transcript *transcript)
{
    bool sound = !json_first(blame_objections(transcript->arena, transcript->position));
    JSON_EACH (item, json_get(transcript->saved, "schedule"))
        sound &= json_get_number(item, "turn", INT_MAX) > transcript->position->turn &&
                 !json_get(item, "by");
    JSON_EACH (item, sound ? json_get(transcript->saved, "schedule") : NULL)
        transcript_line(transcript, "%s", story_item_text(transcript->arena, item));
}

void campaign_transcribe(Transcript *transcript)
{
    Json *saved = transcript->saved;
    write_books(transcript);
    write_values(transcript, "GAME", saved, transcript->plain);
    transcript_gap(transcript);
    JSON_EACH (side, json_get(saved, "sides"))
        write_side(transcript, side, transcript_twin(saved, transcript->plain, "sides", side));
    JSON_EACH (area, json_get(saved, "areas"))
        write_area(transcript, area, transcript_twin(saved, transcript->plain, "areas", area));
    transcript_gap(transcript);
    write_story(transcript);
    write_schedule(transcript);
    edit_drop(saved, "tracks");
    edit_drop(saved, "sides");
    edit_drop(saved, "areas");
}
