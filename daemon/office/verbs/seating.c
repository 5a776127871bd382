/* Who sits at a game, and who looks on. */
#include "office/battles.h"
#include "office/clock.h"
#include "office/news.h"
#include "office/post.h"
#include "office/publish.h"
#include "office/reply_keys.h"
#include "office/turns.h"
#include "office/verbs/verbs.h"

static Strings without(Arena *arena, Strings addresses, const char *address)
{
    Strings rest = {0};
    LIST_EACH (const char *, other, addresses)
        if (!str_eq(*other, address))
            LIST_PUSH(arena, rest, *other);
    return rest;
}

static void stop_observing(Game *game, const char *address)
{
    game->row.observers = without(game->office->arena, game->row.observers, address);
    keys_revoke(game->office, game, (Reader){ROLE_OBSERVER, SEAT_NOBODY, address});
}

static void reseat(Game *game, Seat seat, Strings addresses);

/* A battle that the umpire has given to someone else stays his. */
static void reseat_in_battles(const Game *campaign, Seat seat, Strings before)
{
    Arena *arena = campaign->office->arena;
    const SeatRow *row = game_seat(campaign, seat);
    BattleRows open = battles_open(campaign);
    LIST_EACH (BattleRow, link, open) {
        Game *battle = game_load(campaign->office, link->game);
        Seat own = battle ? game_seat_named(battle, row->name) : SEAT_NOBODY;
        if (own < 0 || !json_equal(json_strings(arena, game_seat(battle, own)->addresses),
                                   json_strings(arena, before)))
            continue;
        reseat(battle, own, row->addresses);
        battle->row.wake_at = WAKE_AT_ONCE;
        game_save(battle);
    }
}

/* Mail still queued for those who leave would give away the seat's view, and is cancelled. */
static void reseat(Game *game, Seat seat, Strings addresses)
{
    const Office *office = game->office;
    MailOutRows unsent = db_unsent_for_game(office->db, office->arena, game->row.id);
    LIST_EACH (MailOutRow, mail, unsent)
        if (mail->seat == seat && !strings_have(addresses, mail->recipient))
            db_drop_mail(office->db, mail->id);
    keys_revoke(office, game, (Reader){ROLE_PLAYER, seat, NULL});
    Strings before = game_seat(game, seat)->addresses;
    game_seat(game, seat)->addresses = addresses;
    reseat_in_battles(game, seat, before);
    LIST_EACH (const char *, address, addresses) {
        stop_observing(game, *address);
        publish_to_newcomer(game, (Reader){ROLE_PLAYER, seat, *address});
    }
}

/* The newcomer starts with a clean record and, if he owes orders, a full turn's time. */
static void hand_over(Game *game, Seat seat, Strings addresses)
{
    const Office *office = game->office;
    SeatRow *row = game_seat(game, seat);
    Strings before = row->addresses;
    *row = (SeatRow){.name = row->name, .addresses = addresses};
    OrdersRow orders = game_orders(game, game->row.newest, seat);
    orders.held = false;
    orders.dated = 0;
    orders.unfiled = "";
    game_save_orders(game, game->row.newest, seat, &orders);
    if (clock_seat_is_late(game, seat) && !game->row.hearing)
        clock_open(game);
    row->addresses = before;
    reseat(game, seat, addresses);
    Json *values = json_pack(office->arena, "game:s seat:s", game->row.name, row->name);
    LIST_EACH (const char *, address, before)
        if (!strings_have(addresses, *address))
            post_mail(office, NULL,
                      &(Post){{ROLE_MEMBER, SEAT_NOBODY, *address},
                              "office/notices:replaced",
                              values,
                              PURPOSE_NOTICE});
}

void seating_vacate(Game *game, Seat seat)
{
    Strings before = game_seat(game, seat)->addresses;
    game_seat(game, seat)->addresses = (Strings){0};
    reseat_in_battles(game, seat, before);
}

static const char *read_address(Request *request, const Statement *statement, const char *text)
{
    Failure failure = {.arena = request->office->arena};
    const char *address = office_address(request->office, text, &failure);
    if (!address)
        verb_refuse(request, statement, &failure);
    return address;
}

static void appoint(Game *game, Reader umpire)
{
    const Office *office = game->office;
    keys_revoke(office, game, umpire);
    MailOutRows unsent = db_unsent_for_game(office->db, office->arena, game->row.id);
    LIST_EACH (MailOutRow, mail, unsent)
        if (mail->seat == SEAT_NOBODY && str_eq(mail->recipient, game->row.umpire))
            db_drop_mail(office->db, mail->id);
    game->row.umpire = umpire.address;
    if (!game->link.campaign || !game->row.finished)
        publish_to_newcomer(game, umpire);
    BattleRows links = db_battles_of(office->db, office->arena, game->row.id);
    LIST_EACH (BattleRow, link, links) {
        Game *battle = link->state == BATTLE_OPEN ? game_load(office, link->game)
                                                  : game_load_bare(office, link->game);
        if (battle) {
            appoint(battle, umpire);
            game_save(battle);
        }
    }
}

static void replace_umpire(Request *request, const Statement *statement, const char *text)
{
    Game *game = request->game;
    Reader umpire = {ROLE_UMPIRE, SEAT_NOBODY, read_address(request, statement, text)};
    if (!umpire.address)
        return;
    request_need(request, PROOF_CONFIRMED);
    appoint(game, umpire);
    news_add(game, "umpire_replaced", verb_news(request, statement, ""));
    request_answer(request, "replaced",
                   json_pack(request->office->arena, "seat:s who:s", "umpire", umpire.address));
    /* The answer must not bring the old umpire the new one's key. */
    if (request->sender.address && !str_eq(request->sender.address, umpire.address))
        request->leaves = true;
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
    Seat seat = verb_seat(request, statement, name);
    bool computer = str_among(rest, "bot computer");
    const char *address = computer ? NULL : read_address(request, statement, rest);
    if (seat == SEAT_NOBODY || (!computer && !address))
        return;
    hand_over(request->game, seat, str_words(arena, address ? address : "", " "));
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
    LIST_PUSH(arena, game->row.seats,
              (SeatRow){name, str_words(arena, address ? address : "", " ")});
    if (address)
        stop_observing(game, address);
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
    if (!(reader.address = read_address(request, statement, text)))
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
    Strings addresses = without(
        arena, without(arena, game_seat(game, seat)->addresses, draft->text), draft->sender);
    LIST_PUSH(arena, addresses, draft->sender);
    reseat(game, seat, addresses);
    request->sender.address = draft->sender;
    request->acts = true;
    request_answer(request, "address_changed", NULL);
}

/* The sender's own game, if that is the one named: two copies of it must not both be saved. */
static Game *named_game(Request *request, const Statement *statement)
{
    const Office *office = request->office;
    const char *name = statement->words.count ? statement->words.items[0] : "";
    GameId id = db_game_named(office->db, name);
    Game *game = !id                                            ? NULL
                 : request->game && request->game->row.id == id ? request->game
                                                                : game_load(office, id);
    if (!game)
        verb_fault(request, statement, "no_such_game", "word:s", name);
    else if (game->row.finished)
        verb_fault(request, statement, "finished", "");
    else if (game->link.campaign)
        verb_fault(request, statement, "battle_is_private", "word:s", game->row.name);
    else if (game_has_player(game, request->sender.address) ||
             str_eq(game->row.umpire, request->sender.address))
        verb_fault(request, statement, "already_in", "word:s", game->row.name);
    else
        return game;
    return NULL;
}

void verb_observe(Request *request, const Statement *statement)
{
    Arena *arena = request->office->arena;
    Game *game = named_game(request, statement);
    if (!game)
        return;
    game->row.observers = without(arena, game->row.observers, request->sender.address);
    LIST_PUSH(arena, game->row.observers, request->sender.address);
    publish_to_newcomer(game, (Reader){ROLE_OBSERVER, SEAT_NOBODY, request->sender.address});
    game_save(game);
    request_answer(request, "observing", json_pack(arena, "name:s", game->row.name));
}

void verb_leave(Request *request, const Statement *statement)
{
    (void)statement;
    stop_observing(request->game, request->sender.address);
    request_answer(request, "left", NULL);
    request->leaves = true;
}

void verb_takeover(Request *request, const Statement *statement)
{
    Arena *arena = request->office->arena;
    Game *game = named_game(request, statement);
    if (!game)
        return;
    Strings words = verb_words(request, statement, "as seat"), open = {0};
    LIST_EACH (SeatRow, seat, game->row.seats)
        if (seat->offered && (words.count < 2 || str_eq_any_case(seat->name, words.items[1])))
            LIST_PUSH(arena, open, seat->name);
    if (open.count != 1) {
        verb_fault(request, statement, "seat_not_open", "name:s open:j", game->row.name,
                   json_strings(arena, open));
        return;
    }
    hand_over(game, referee_seat(arena, game->position, open.items[0]),
              str_words(arena, request->sender.address, " "));
    Json *values = verb_news(request, statement, "seat:s name:s", open.items[0], game->row.name);
    news_add(game, "taken_over", values);
    game->row.wake_at = WAKE_AT_ONCE;
    game_save(game);
    request->leaves = game == request->game;
    request_answer(request, "taken_over", values);
}
