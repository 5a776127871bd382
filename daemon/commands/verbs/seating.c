/* Changing who holds a game's seats, and who umpires it. */
#include "daemon/club/admission.h"
#include "daemon/commands/verbs/verbs.h"
#include "daemon/game/partners.h"
#include "daemon/game/turns.h"
#include "daemon/letters/news.h"
#include "daemon/letters/post.h"
#include "daemon/letters/reply_keys.h"
#include "daemon/play/seats.h"
#include "rules/core/referee/sharing.h"
#include "rules/core/war/war.h"

static const char *read_address(Request *request, const Statement *statement, const char *text)
{
    Failure failure = {.arena = request->office->arena};
    const char *address = office_address(request->office, text, &failure);
    if (!address)
        verb_refuse(request, statement, &failure);
    return address;
}

/* A battle takes its people from its campaign. */
static bool is_for_the_campaign(Request *request, const Statement *statement)
{
    if (request->game->link.campaign)
        verb_fault(request, statement, "for_the_campaign", "");
    return request->game->link.campaign != 0;
}

static void replace_umpire(Request *request, const Statement *statement, const char *text)
{
    Game *game = request->game;
    Reader umpire = {ROLE_UMPIRE, SEAT_NOBODY, read_address(request, statement, text)};
    if (!umpire.address || is_for_the_campaign(request, statement))
        return;
    request_need(request, PROOF_CONFIRMED);
    seats_appoint(game, umpire.address);
    news_add(game, "umpire_replaced", verb_news(request, statement, ""));
    request_answer(request, "replaced",
                   json_pack(request->office->arena, "seat:s who:s", "umpire", umpire.address));
    /* The answer must not bring the old umpire the new one's key. */
    if (request->sender.address && !str_eq(request->sender.address, umpire.address))
        request->leaves = true;
}

/* The leader in "red.Pritt", if he can leave that seat and the seat go on without him; or NULL. */
static const char *leader_to_part_with(const Game *game, Seat seat, const char *name)
{
    Arena *arena = game->office->arena;
    const char *leader = share_name_read(arena, game->position, name).leader;
    Strings given = game_seat(game, seat)->leaders;
    View view = game_seat_view(game, game->position, seat);
    bool names_the_share = given.count && str_eq(given.items[0], leader);
    return leader && !names_the_share && sharing_leaders(arena, &view).count > 1 ? leader : NULL;
}

/* False if the address is no partner's of that seat. */
static bool give_to_partner(Request *request, const Statement *statement, Seat seat,
                            const char *leader, const char *address)
{
    Game *game = request->game;
    Seats partners = partners_of(game, seat);
    LIST_PUSH(request->office->arena, partners, seat);
    LIST_EACH (Seat, partner, partners) {
        const SeatRow *row = game_seat(game, *partner);
        if (!strings_have(row->addresses, address))
            continue;
        if (*partner == seat) {
            verb_fault(request, statement, "no_change", "");
            return true;
        }
        seats_reassign(game, *partner, leader);
        Json *values = verb_news(request, statement, "seat:s newcomer:s", row->name, address);
        news_add(game, "reinforced", values);
        json_add(request->office->arena, values, "leader:s", leader);
        request_answer(request, "reinforced", values);
        return true;
    }
    return false;
}

void verb_replace(Request *request, const Statement *statement)
{
    Arena *arena = request->office->arena;
    const char *rest = statement->argument, *name = verb_next_word(arena, &rest, "the");
    const char *after = rest, *first = verb_next_word(arena, &after, "");
    rest = str_among(first, "with by =") ? after : rest;
    if (!*rest) {
        verb_fault(request, statement, "write_as", "form:s",
                   "REPLACE seat address, or REPLACE seat BOT");
        return;
    }
    if (str_among(name, "umpire")) {
        replace_umpire(request, statement, rest);
        return;
    }
    Seat seat = verb_seat_or_share(request, statement, name);
    bool computer = str_among(rest, "bot computer");
    const char *address = computer ? NULL : read_address(request, statement, rest);
    if (seat == SEAT_NOBODY || (!computer && !address))
        return;
    const char *leader = leader_to_part_with(request->game, seat, name);
    if (leader && give_to_partner(request, statement, seat, leader, address))
        return;
    if (leader)
        seat = seats_share_out(request->game, game_side(request->game, seat), leader);
    seats_hand_over(request->game, seat, str_words(arena, address ? address : "", " "));
    Json *values = verb_news(request, statement, "seat:s computer:b",
                             game_seat(request->game, seat)->name, computer);
    json_add(arena, values, "newcomer:s", address);
    news_add(request->game, "replaced", values);
    json_add(arena, values, "who:s", address);
    request_answer(request, "replaced", values);
}

/* ADD SEAT name address|BOT. */
void verb_add_seat(Request *request, const Statement *statement)
{
    Arena *arena = request->office->arena;
    Game *game = request->game;
    const char *rest = statement->argument, *name = verb_next_word(arena, &rest, "seat"),
               *after = rest;
    rest = str_among(verb_next_word(arena, &after, ""), "for to =") ? after : rest;
    if (!game->position->rules->war || !*rest) {
        verb_fault(request, statement, *rest ? "no_campaign" : "write_as", "form:s",
                   "ADD SEAT name address, or ADD SEAT name BOT");
        return;
    }
    bool computer = str_among(rest, "bot computer");
    const char *address = computer ? NULL : read_address(request, statement, rest);
    Failure failure = {.arena = arena};
    const Position *wider = war_add_seat(arena, game->position, name, &failure);
    if (!wider)
        verb_refuse(request, statement, &failure);
    if (!wider || (!computer && !address))
        return;
    name = wider->seats.items[wider->seats.count - 1];
    shares_add_side(arena, &game->row.seats,
                    (SeatRow){name, str_words(arena, address ? address : "", " ")});
    if (address)
        seats_stop_observing(game, address);
    game_save(game);
    EntryRow published = game_entry(game, game->row.published);
    game->published = game_position(game, &published);
    turn_edit(game, wider);
    Json *values =
        verb_news(request, statement, "seat:s computer:b newcomer:s", name, computer, address);
    news_add_of_entry(game, "seat_added", values);
    request_answer(request, "seat_added", values);
}

void verb_address(Request *request, const Statement *statement)
{
    const Office *office = request->office;
    Reader reader = request->sender;
    const char *text = str_join(office->arena, verb_words(request, statement, "to is"), " ");
    if (is_for_the_campaign(request, statement) ||
        !(reader.address = read_address(request, statement, text)))
        return;
    DraftRow draft = {DRAFT_ADDRESS, reader.address, request->sender.address, office->now};
    const char *seat = game_seat(request->game, reader.seat)->name;
    Json *values = json_pack(office->arena, "game:s seat:s old:s new:s", request->game->row.name,
                             seat, request->sender.address, reader.address);
    /* Written as about no game, since the new address may see nothing of it yet. */
    post_mail(office, NULL,
              &(Post){{ROLE_MEMBER, SEAT_NOBODY, reader.address},
                      "office/notices:confirm_address",
                      values,
                      PURPOSE_NOTICE,
                      key_for_draft(office, request->game, reader, &draft)});
    request_answer(request, "address", values);
}

void seating_confirm_address(Request *request, Seat seat, const DraftRow *draft)
{
    Arena *arena = request->office->arena;
    Game *game = request->game;
    Strings addresses = strings_without(
        arena, strings_without(arena, game_seat(game, seat)->addresses, draft->text),
        draft->sender);
    LIST_PUSH(arena, addresses, draft->sender);
    seats_readdress(game, seat, addresses);
    game_save(game);
    admission_follow(request->office, draft->text, draft->sender);
    request->sender.address = draft->sender;
    request->acts = true;
    request_answer(request, "address_changed", NULL);
}
