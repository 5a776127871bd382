#include "daemon/letters/reports.h"

#include "daemon/game/battle_links.h"
#include "daemon/game/clock.h"
#include "daemon/game/dice_commitment.h"
#include "daemon/game/partners.h"
#include "daemon/game/rulings.h"
#include "daemon/letters/news.h"
#include "daemon/letters/telling/story.h"
#include "daemon/letters/viewpoint.h"

#include <string.h>

enum { HEADLINES = 3, TURNING_POINTS = 4, TURNS_OF_A_BRIEF = 12 };

/* So that a page can run them together in a few lines. */
static bool are_few(Arena *arena, Strings orders)
{
    enum { FEW_BYTES = 200 };
    return strlen(str_join(arena, orders, "; ")) <= FEW_BYTES;
}

Json *report_of_turn(const Game *game, Reader reader, const EntryRow *entry)
{
    Arena *arena = game->office->arena;
    const Position *position =
        entry->number == game->row.newest ? game->position : game_position(game, entry);
    if (!position)
        return json_object(arena);
    Renderer renderer = renderer_at(game, reader, position);
    const Json *played = commitment_opened(game, entry, renderer.view.seat);
    if (entry->kind == ENTRY_RESULT)
        renderer.after_battle = json_get_number(played, "battle", 0);
    Json *turn = json_pack(arena, "played_turn:i told:s worked:s amended:b", entry->turn - 1,
                           renderer_events(&renderer, "events"),
                           renderer_events(&renderer, "working"), json_get_bool(played, "amended"));
    json_add(arena, turn, "afresh:b setting_up:b dice:j", json_get_bool(played, "afresh"),
             entry->kind == ENTRY_START, commitment_values(game, entry, &renderer.view));
    story_add(&renderer, turn);
    const char *place = json_get_string(played, "entered");
    const Json *rulings = json_get(json_get(played, "dice"), "rulings");
    if (position->rules->war)
        json_add(arena, turn, "gazette:s despatches:s result:b entered:j rulings:j",
                 renderer_events_for(&renderer, false), renderer_events_for(&renderer, true),
                 entry->kind == ENTRY_RESULT,
                 json_strings(arena, str_words(arena, place ? place : "", "\n")),
                 rulings_remarks(arena, rulings));
    json_add(arena, turn, "interlude:b", json_get_bool(played, "interlude"));
    Json *orders = json_list(arena, turn, "orders");
    GAME_SEAT_EACH (seat, game) {
        const char *name = game_seat(game, seat)->name;
        Json *lines = json_get(json_get(played, "orders"), name);
        if (game_is_open_book(game) && seat != reader.seat)
            rulings_strike_vetoed(arena, rulings, game_seat(game, game_side(game, seat))->name,
                                  lines);
        if (json_first(lines))
            json_push(
                orders,
                json_pack(
                    arena, "seat:s own:b lines:j few:b", name, seat == reader.seat, lines,
                    are_few(arena, json_get_strings(arena, json_get(played, "orders"), name))));
    }
    return turn;
}

/* Results in a row are told as one. */
void report_add_turns(const Game *game, Reader reader, Entries entries, Json *values)
{
    Arena *arena = game->office->arena;
    Json *turns = json_list(arena, values, "turns"), *last = NULL;
    LIST_EACH (EntryRow, entry, entries) {
        if (entry->kind == ENTRY_EDIT || entry->kind == ENTRY_RETURN)
            continue;
        const Game *aside = game_aside(game);
        Json *turn = json_copy(arena, report_of_turn(aside, reader, entry));
        game_end_aside(aside);
        if (entry->kind != ENTRY_RESULT || !json_get_bool(last, "result")) {
            last = json_push(turns, turn);
            continue;
        }
        static const char *const parts[] = {"told", "gazette", "despatches"};
        for (size_t i = 0; i < COUNT_OF(parts) && json_get(turn, parts[i]); i++)
            json_set(arena, last, parts[i],
                     json_string(arena, str_printf(arena, "%s%s", json_get_string(last, parts[i]),
                                                   json_get_string(turn, parts[i]))));
        static const char *const lists[] = {"entered", "moments"};
        for (size_t i = 0; i < COUNT_OF(lists); i++)
            JSON_EACH (item, json_get(turn, lists[i]))
                json_push(json_list(arena, last, lists[i]), json_copy(arena, item));
    }
}

static Json *lines_of(Arena *arena, const char *text)
{
    return json_strings(arena, str_words(arena, text, "\n"));
}

void report_add_orders(const Game *game, Reader reader, Json *values)
{
    Arena *arena = game->office->arena;
    View view = game_view(game, reader);
    OrdersRow row = game_orders(game, game->row.published, reader.seat);
    Verdict verdict = verdict_new(arena);
    Strings standing =
        referee_is_over(view.position)
            ? (Strings){0}
            : referee_standing(arena, &view, referee_recall(&view, row.text, &verdict));
    if (row.salt && view.position->rules->rolls)
        json_add(arena, values, "orders_hash:s", commitment_orders_hash(arena, row.salt, row.text));
    json_add(arena, values, "team:j few_standing:b", partners_values(game, reader.seat),
             are_few(arena, standing));
    Due due = game->row.in_review || game->row.hearing ? (Due){0} : clock_next(game);
    json_add(arena, values, "on_file:j dropped:j standing:j complete:b held:b all_in:b plays_at:s",
             lines_of(arena, row.text), lines_of(arena, row.dropped), json_strings(arena, standing),
             row.complete, row.held, due.kind == DUE_PLAY,
             due.kind == DUE_PLAY && due.at != WAKE_AT_ONCE
                 ? time_for(game->office, game, reader, due.at)
                 : NULL);
}

/* Who has written is no secret. What they wrote, and the addresses, are for the umpire. */
static Json *seats_for(const Game *game, Reader reader)
{
    Arena *arena = game->office->arena;
    Json *seats = json_array(arena);
    int64_t entry = game_entry_for(game, reader);
    const Position *position = entry == game->row.newest ? game->position : game->published;
    GAME_SEAT_EACH (seat, game) {
        const SeatRow *row = game_seat(game, seat);
        OrdersRow orders = game_orders(game, entry, seat);
        bool human = game_seat_is_human(game, seat), away = row->away_until > game->office->now;
        Json *values = json_push(
            seats, json_pack(arena, "seat:s computer:b orders_in:b owing:b away:s offered:b",
                             row->name, !human, orders.complete,
                             human && !orders.complete && game_seat_owes(game, position, seat),
                             time_for(game->office, game, reader, away ? row->away_until : 0),
                             row->offered));
        if (reader.role == ROLE_UMPIRE)
            json_add(arena, values, "players:j misses:i", json_strings(arena, row->addresses),
                     row->misses);
        if (game_viewer(game, reader) == SEAT_UMPIRE)
            json_add(arena, values, "lines:j", lines_of(arena, orders.text));
    }
    return seats;
}

static Json *battles_for(const Game *game, const View *view)
{
    Arena *arena = game->office->arena;
    Json *list = json_array(arena);
    Engagements engagements = war_engagements(arena, view->position);
    BattleRows links = battles_open(game);
    LIST_EACH (Engagement, engagement, engagements) {
        LIST_EACH (BattleRow, link, links) {
            if (link->number != engagement->number)
                continue;
            const Game *battle = game_load_bare(game->office, link->game);
            Seat own =
                view->seat < 0
                    ? SEAT_NOBODY
                    : battles_seat_for(battle, view->share ? view->share->name
                                                           : game_seat(game, view->seat)->name);
            json_push(
                list,
                json_pack(
                    arena,
                    "name:s place:s attacker:s defender:s yours:b handed_over:b paused:b broken:b",
                    battle->row.name, engagement->place,
                    game_seat(game, engagement->seats[ATTACKER])->name,
                    game_seat(game, engagement->seats[DEFENDER])->name,
                    own >= 0 && game_seat_is_human(battle, own),
                    own >= 0 && !game_seat_is_human(battle, own),
                    battle->row.clock.stopped == STOPPED_BY_UMPIRE, battle->row.trouble != NULL));
        }
    }
    return list;
}

/* The game's weightiest turns, in their order, each with its `played_turn` and `headlines`. */
static Json *turning_points(const Game *game, Reader reader, const Renderer *renderer, size_t most,
                            int least_weight)
{
    Arena *arena = renderer->arena;
    Json *story = json_object(arena), *points = json_array(arena);
    report_add_turns(game, reader, game_lineage(game, game_entry_for(game, reader)), story);
    const Json *turns = json_get(story, "turns");
    JSON_EACH (turn, turns) {
        size_t weightier = 0;
        bool is_later = false;
        JSON_EACH (other, turns) {
            weightier += story_weight(other) + is_later > story_weight(turn);
            is_later |= other == turn;
        }
        if (weightier >= most || story_weight(turn) < least_weight)
            continue;
        Json *alone = json_array(arena);
        json_push(alone, json_copy(arena, turn));
        json_push(points,
                  json_pack(arena, "played_turn:j headlines:j", json_get(turn, "played_turn"),
                            story_headlines(renderer, alone, 2)));
    }
    return points;
}

Json *report_values(const Game *game, Reader reader, Entries entries)
{
    Arena *arena = game->office->arena;
    Renderer renderer = renderer_for(game->office, game, reader);
    Json *values = renderer_battle(&renderer);
    json_set(arena, values, "turns", json_array(arena));
    report_add_turns(game, reader, entries, values);
    json_set(arena, values, "headlines",
             story_headlines(&renderer, json_get(values, "turns"), HEADLINES));
    if (referee_is_over(renderer.view.position) && !renderer.view.position->rules->war)
        json_set(arena, values, "turning_points",
                 turning_points(game, reader, &renderer, TURNING_POINTS, WEIGHT_REVERSE));
    if (renderer.view.position->rules->war)
        json_add(arena, values, "battle_games:j arguments:j", battles_for(game, &renderer.view),
                 reader.role == ROLE_UMPIRE &&
                         (game->row.hearing >= HEARING_OPEN || renderer.view.seat == SEAT_UMPIRE)
                     ? rulings_values(game, renderer.view.seat)
                     : NULL);
    json_add(arena, values, "table:j", seats_for(game, reader));
    EntryRow current = game_entry(game, game_entry_for(game, reader));
    if (renderer.view.position->rules->rolls && !referee_is_over(renderer.view.position))
        json_add(arena, values, "promise:j",
                 json_pack(arena, "seed_hash:s secret_hash:s",
                           commitment_seed_hash(arena, current.seed),
                           commitment_seed_hash(arena, current.secret_seed)));
    if (reader.role == ROLE_PLAYER)
        report_add_orders(game, reader, values);
    return values;
}

Json *report_status(const Game *game, Reader reader)
{
    int64_t at = game_entry_for(game, reader);
    int turn = (at == game->row.newest ? game->position : game->published)->turn;
    Entries last = game_story_of_turn(game, at, turn - 1);
    if (!last.count)
        LIST_PUSH(game->office->arena, last, game_entry(game, 1));
    return report_values(game, reader, last);
}

Json *report_catching_up(const Game *game, Reader reader)
{
    Renderer renderer = renderer_for(game->office, game, reader);
    if (game->published->turn <= game_entry(game, 1).turn)
        return NULL;
    return json_pack(renderer.arena, "so_far:j",
                     turning_points(game, reader, &renderer, TURNS_OF_A_BRIEF, 1));
}

/* Is it one of those, or an edit that was made to one under review? */
static bool has_entry(const Game *game, Entries story, int64_t number)
{
    EntryRow entry = game_entry(game, number);
    while (entry.kind == ENTRY_EDIT && entry.parent)
        entry = game_entry(game, entry.parent);
    LIST_EACH (EntryRow, told, story)
        if (told->number == entry.number)
            return true;
    return false;
}

Json *report_accounts(const Game *game, Entries story)
{
    Arena *arena = game->office->arena;
    LogRows accounts = {0};
    LIST_EACH (LogRow, item, db_log(game->office->db, arena, game->row.id, LOG_TOLD))
        if (str_eq(json_get_string(game_json(game, item->news), "news"), "narrated") &&
            has_entry(game, story, item->entry))
            LIST_PUSH(arena, accounts, *item);
    return news_worded(game, (Reader){ROLE_OBSERVER, SEAT_NOBODY, NULL}, accounts);
}

const char *report_gazette(const Game *game, int turn)
{
    Reader public = {ROLE_OBSERVER, SEAT_NOBODY, NULL};
    Entries story = turn > 0 && turn < game->published->turn
                        ? game_story_of_turn(game, game->row.published, turn)
                        : (Entries){0};
    const Position *position =
        story.count ? game_position(game, &story.items[story.count - 1]) : NULL;
    if (!position)
        return NULL;
    Renderer renderer = renderer_at(game, public, position);
    Json *values = referee_brief(renderer.arena, &renderer.view);
    report_add_turns(game, public, story, values);
    json_add(renderer.arena, values, "news:j", report_accounts(game, story));
    return render_text(&renderer, "office/campaign:gazette", values);
}
