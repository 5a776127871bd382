#include "daemon/campaign/battles.h"

#include "daemon/campaign/battle_seats.h"
#include "daemon/campaign/delegation.h"
#include "daemon/game/clock.h"
#include "daemon/game/turns.h"
#include "daemon/letters/news.h"
#include "daemon/play/publish.h"
#include "rules/core/referee/edit.h"

static Json *options_for_battles(const Game *campaign)
{
    Arena *arena = campaign->office->arena;
    const Json *own = options_with_defaults(arena, game_json(campaign, campaign->row.options));
    return json_pack(
        arena, "deadline:j zone:j hints:j dispute:j grace:s missed:s misses:s holiday:s rated:s",
        json_get(own, "battles"), json_get(own, "zone"), json_get(own, "hints"),
        json_get(own, "dispute"), "0", "computer", "0", "0", "no");
}

static void open_battle(Game *campaign, const Engagement *engagement)
{
    const Office *office = campaign->office;
    SeatRows seats = {0};
    const Position *scenario = seats_muster(campaign, engagement, &seats);
    if (!scenario)
        return;
    /* The battle's first reports give the campaign's clock. */
    game_save(campaign);
    battles_start_game(office,
                       &(NewGame){start_free_name(office, campaign->row.name, engagement->place),
                                  scenario,
                                  seats,
                                  seats_battle_umpire(campaign, seats),
                                  options_for_battles(campaign),
                                  {.campaign = campaign->row.id,
                                   .entry = campaign->row.newest,
                                   .number = engagement->number}});
}

static void set_state(Game *battle, BattleState state, int64_t head)
{
    battle->link.state = state;
    battle->link.head = head;
    db_save_battle(battle->office->db, &battle->link);
}

static void tell_and_save(Game *battle, const Game *campaign, const char *news)
{
    seats_follow(battle, campaign);
    battle->row.trouble = NULL;
    publish_cancel_unsent(battle);
    news_add_of_entry(battle, news, json_object(battle->office->arena));
    battles_publish(battle);
    game_wake(battle);
}

/* Only those who were still fighting it need a mail of their own. */
static void make_void(Game *battle)
{
    Arena *arena = battle->office->arena;
    bool fighting = !battle->row.finished;
    /* A turn that was held for review is played again if the battle is restored. */
    set_state(battle, BATTLE_VOID, battle->row.published);
    news_add(battle, "voided", json_object(arena));
    if (fighting) {
        battle->row.in_review = false;
        battle->row.trouble = NULL;
        publish_cancel_unsent(battle);
        turn_edit(battle, edit_finish(arena, battle->position, SEAT_DRAW));
        publish_quietly(battle);
        news_flush(battle);
    } else {
        news_take(battle, NULL, 0);
    }
    game_save(battle);
}

static void restore(Game *battle, const Game *campaign, BattleState state, int64_t head)
{
    set_state(battle, state, head);
    if (battle->row.newest == head) {
        news_add(battle, "restored", json_object(battle->office->arena));
        news_take(battle, NULL, 0);
        return;
    }
    EntryRow entry = game_entry(battle, head);
    turn_restore(battle, &entry);
    tell_and_save(battle, campaign, "restored");
}

static void add_fate(const Game *battle, Json *fates, const char *fate)
{
    json_push(fates, json_pack(battle->office->arena, "name:s fate:s", battle->row.name, fate));
}

/* The campaign's entries that led to its newest. */
typedef struct {
    Entries entries;
    Json *results; /* the `played` of each result, with its `entry` */
    Engagements open;
} Lineage;

static Lineage line_of(const Game *campaign)
{
    const Office *office = campaign->office;
    Lineage line = {db_line(office->db, office->arena, campaign->row.id, campaign->row.newest),
                    json_array(office->arena), war_engagements(office->arena, campaign->position)};
    LIST_EACH (EntryRow, entry, line.entries) {
        Json *played = game_json(campaign, entry->played);
        if (cJSON_IsObject(played))
            json_add(office->arena, json_push(line.results, played), "entry:l", entry->number);
    }
    return line;
}

static const Json *result_in(const Lineage *line, const BattleRow *link)
{
    JSON_EACH (played, line->results)
        if (battles_is_result(played, link))
            return played;
    return NULL;
}

static bool awaits(const Lineage *line, const BattleRow *link)
{
    bool opened = false, open = false;
    LIST_EACH (EntryRow, entry, line->entries)
        opened |= entry->number == link->entry;
    LIST_EACH (Engagement, engagement, line->open)
        open |= engagement->number == link->number;
    return opened && open;
}

static void follow_one(const Game *campaign, const Lineage *line, const BattleRow *link,
                       Json *fates)
{
    const Office *office = campaign->office;
    const Json *result = result_in(line, link);
    BattleState state = result ? BATTLE_COUNTED : awaits(line, link) ? BATTLE_OPEN : BATTLE_VOID;
    int64_t head = json_get_number(result, "head", link->head);
    Game *battle =
        state != link->state || head != link->head ? game_load(office, link->game) : NULL;
    if (!battle)
        return;
    if (state == BATTLE_VOID)
        make_void(battle);
    else
        restore(battle, campaign, state, head);
    add_fate(battle, fates, battle_state_name(state));
}

Json *battles_follow(Game *campaign)
{
    const Office *office = campaign->office;
    Json *fates = json_array(office->arena);
    if (!campaign->position->rules->war)
        return fates;
    Lineage line = line_of(campaign);
    BattleRows links = db_battles_of(office->db, office->arena, campaign->row.id);
    LIST_EACH (BattleRow, link, links)
        follow_one(campaign, &line, link, fates);
    links = battles_open(campaign);
    LIST_EACH (Engagement, engagement, line.open) {
        bool waits = campaign->row.in_review || failed(office->failure);
        LIST_EACH (BattleRow, link, links)
            waits |= link->number == engagement->number;
        if (!waits)
            open_battle(campaign, engagement);
    }
    delegation_follow_pause(campaign);
    return fates;
}

static bool count(Game *campaign, Game *battle, const Outcome *outcome, bool entered, Failure *why)
{
    Arena *arena = campaign->office->arena;
    const Position *after = war_conclude(arena, campaign->position, outcome, why);
    if (!after)
        return false;
    bool interlude = war_engagements(arena, campaign->position).items[0].interlude;
    turn_conclude(
        campaign, war_add_to_turn(arena, campaign->position, after, outcome->number),
        json_pack(arena, "battle:i opened:l head:l winner:s lost:j entered:s interlude:j",
                  battle->link.number, battle->link.entry, battle->row.newest,
                  outcome->winner >= 0 ? game_seat(campaign, outcome->winner)->name : "draw",
                  json_strings(arena, outcome->lost), entered ? battle->row.name : NULL,
                  interlude ? json_bool(arena, true) : NULL));
    set_state(battle, BATTLE_COUNTED, battle->row.newest);
    return true;
}

static void hand_back(Game *battle)
{
    const Office *office = battle->office;
    if (!battle->link.campaign || battle->link.state != BATTLE_OPEN)
        return;
    Game *campaign = game_load(office, battle->link.campaign);
    if (!campaign)
        return;
    Outcome outcome =
        war_outcome(office->arena, campaign->position, battle->link.number, battle->position);
    if (!count(campaign, battle, &outcome, false, office->failure))
        return;
    /* Its reports are a job of its own, so that a fault in them does not hold up this game. */
    game_wake(campaign);
}

void battles_publish(Game *game)
{
    const Json *fates = battles_follow(game);
    if (json_first(fates))
        news_add_of_entry(game, "battles_changed",
                          json_pack(game->office->arena, "fates:j", fates));
    if (failed(game->office->failure) || delegation_is_total(game))
        return;
    Publication publication = publish_begin(game);
    if (game->row.finished)
        hand_back(game);
    publish_reports(game, &publication);
}

Game *battles_start_game(const Office *office, const NewGame *plan)
{
    Game *game = start_game(office, plan);
    if (game) {
        battles_publish(game);
        game_wake(game);
    }
    return game;
}

bool battles_enter(Game *campaign, BattleRow link, const Outcome *outcome, Json *news, Failure *why)
{
    Arena *arena = campaign->office->arena;
    Game *battle = game_load(campaign->office, link.game);
    if (!battle || !war_conclude(arena, campaign->position, outcome, why))
        return false;
    Seat winner = outcome->winner < 0 ? SEAT_DRAW
                                      : referee_seat(arena, battle->position,
                                                     game_seat(campaign, outcome->winner)->name);
    battle->row.in_review = false;
    battle->row.trouble = NULL;
    battle->row.claim = "";
    publish_cancel_unsent(battle);
    turn_edit(battle, edit_finish(arena, battle->position, winner));
    news_add_of_entry(battle, "result_entered", news);
    count(campaign, battle, outcome, !json_get_bool(news, "agreed"), why);
    battles_publish(battle);
    game_save(battle);
    return true;
}

static void reopen(Game *battle, const Game *campaign)
{
    EntryRow entry = battle->newest;
    const Position *position = battle->position;
    while (position && referee_is_over(position) && entry.parent) {
        entry = game_entry(battle, entry.parent);
        position = game_position(battle, &entry);
    }
    battle->link.paused = false;
    set_state(battle, BATTLE_OPEN, battle->link.head);
    turn_go_back(battle, &entry);
    clock_stop(battle, STOPPED_BY_UMPIRE, 0);
    tell_and_save(battle, campaign, "reopened");
}

static void count_again(Game *campaign, const Json *played, const BattleRow *link)
{
    const Office *office = campaign->office;
    Game *battle = game_load(office, link->game);
    const char *winner = json_get_string(played, "winner");
    Seat seat = referee_seat(office->arena, campaign->position, winner ? winner : "");
    Outcome outcome = {link->number, seat >= 0 ? seat : SEAT_DRAW,
                       json_get_strings(office->arena, played, "lost")};
    if (battle)
        count(campaign, battle, &outcome, json_get(played, "entered") != NULL, office->failure);
}

/* After a move in history: battles that it finds open, but that have since ended, count again. */
static void keep_results(Game *campaign, const Json *results, const Json *except)
{
    const Office *office = campaign->office;
    Lineage line = line_of(campaign);
    BattleRows links = db_battles_of(office->db, office->arena, campaign->row.id);
    JSON_EACH (played, results)
        LIST_EACH (BattleRow, link, links)
            if (played != except && battles_is_result(played, link) && awaits(&line, link))
                count_again(campaign, played, link);
}

void battles_restore(Game *campaign, const EntryRow *entry)
{
    const Json *results = campaign->position->rules->war ? line_of(campaign).results : NULL;
    turn_restore(campaign, entry);
    if (results && !failed(campaign->office->failure))
        keep_results(campaign, results, NULL);
}

Json *battles_undo(Game *campaign, BattleRow link)
{
    const Office *office = campaign->office;
    Lineage before = line_of(campaign);
    const Json *undone = result_in(&before, &link);
    EntryRow parent =
        game_entry(campaign, game_entry(campaign, json_get_number(undone, "entry", 0)).parent);
    Json *fates = json_array(office->arena);
    Game *battle = game_load(office, link.game);
    turn_go_back_to_battles(campaign, &parent);
    if (!battle || failed(office->failure))
        return fates;
    keep_results(campaign, before.results, undone);
    game_save(campaign);
    reopen(battle, campaign);
    add_fate(battle, fates, "reopened");
    JSON_EACH (fate, battles_follow(campaign))
        json_push(fates, json_copy(office->arena, fate));
    return fates;
}
