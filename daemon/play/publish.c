#include "daemon/play/publish.h"

#include "daemon/game/asked.h"
#include "daemon/game/clock.h"
#include "daemon/letters/news.h"
#include "daemon/letters/post.h"
#include "daemon/letters/reports.h"
#include "daemon/letters/telling/teaching.h"
#include "daemon/play/sparing.h"
#include "db/mail/people.h"

static bool tells_a_turn(Entries entries)
{
    LIST_EACH (EntryRow, entry, entries)
        if (entry->kind == ENTRY_TURN)
            return true;
    return false;
}

void publish_fold_receipt(const Game *game, int64_t filed_at, Json *values, Post *post)
{
    const Office *office = game->office;
    const Json *receipt = game_json(game, game_orders(game, filed_at, post->to.seat).receipt);
    int64_t mail = json_get_number(receipt, "mail", 0);
    if (!str_eq(json_get_string(receipt, "address"), post->to.address) ||
        (mail && !db_cancel_mail(office->db, mail)))
        return;
    json_add(office->arena, values, "receipt:s", json_get_string(receipt, "remarks"));
    post->thread = json_get_strings(office->arena, receipt, "thread");
}

static const char *template_for(Reader reader)
{
    return reader.role == ROLE_UMPIRE ? "office/report:digest" : "office/report:report";
}

void publish_quietly(Game *game)
{
    const Office *office = game->office;
    game->row.published = game->row.newest;
    game->published = game->position;
    game->row.finished = referee_is_over(game->position);
    db_mark_published(office->db, game->row.id, game->row.published, office->now);
}

static size_t count_results(Entries entries)
{
    size_t count = 0;
    LIST_EACH (EntryRow, entry, entries)
        count += entry->kind == ENTRY_RESULT;
    return count;
}

static bool is_interlude(const Game *game, const EntryRow *entry)
{
    return json_get_bool(game_json(game, entry->played), "interlude");
}

/* With the turn's earlier results, which were published quietly. An edit may come before the turn
 * itself, so it is the first result that says which turn that is. */
static Entries with_all_results(const Game *game, Entries entries)
{
    const EntryRow *first = entries.items;
    while (first->kind != ENTRY_RESULT)
        first++;
    Entries story = game_story_of_turn(game, game->row.newest, first->turn - 1), all = {0};
    LIST_EACH (EntryRow, entry, story)
        if (entry->kind == ENTRY_RESULT && entry->number < entries.items[0].number &&
            is_interlude(game, entry) == is_interlude(game, first))
            LIST_PUSH(game->office->arena, all, *entry);
    LIST_EACH (EntryRow, entry, entries)
        LIST_PUSH(game->office->arena, all, *entry);
    return all;
}

static bool gets_report(const Game *game, Reader reader, bool first)
{
    if (reader.role == ROLE_PLAYER)
        return game->row.finished || !game_seat(game, reader.seat)->delegated;
    /* A campaign's digest tells its umpire how the battles end. */
    if (reader.role == ROLE_UMPIRE && game->link.campaign)
        return first && game_has_humans(game);
    return reader.role != ROLE_UMPIRE || first || !game_has_player(game, reader.address);
}

/* Takes back a first report that has not gone, because the computer has since moved. */
static bool recall_opening(const Game *game, Reader reader)
{
    const Office *office = game->office;
    LIST_EACH (MailOutRow, mail, db_unsent_for_game(office->db, office->arena, game->row.id))
        if (mail->purpose == PURPOSE_REPORT && mail->entry == 1 && !mail->attempts &&
            mail->seat == reader.seat && str_eq(mail->recipient, reader.address))
            return db_cancel_mail(office->db, mail->id);
    return false;
}

static bool is_newcomer(const Game *game, Reader reader, LogRows news)
{
    LIST_EACH (LogRow, item, news)
        if (item->entry &&
            str_eq(json_get_string(game_json(game, item->news), "newcomer"), reader.address))
            return true;
    return false;
}

static void send_report(const Game *game, Reader reader, Entries entries, LogRows news,
                        int64_t before)
{
    const Office *office = game->office;
    bool to_player = reader.role == ROLE_PLAYER && tells_a_turn(entries);
    bool recalled = to_player && before == 1 && recall_opening(game, reader);
    Json *values =
        report_values(game, reader, recalled ? game_lineage(game, game->row.newest) : entries);
    json_add(office->arena, values, "opening:b first:b chronicle:b news:j",
             !before || recalled || is_newcomer(game, reader, news), !before, game->row.finished,
             news_worded(game, reader, news));
    /* What the computer has played out for him is in the chronicle, and would fill many screens. */
    if (reader.role == ROLE_PLAYER && game_seat(game, reader.seat)->delegated)
        json_add(office->arena, values, "turns:j", json_array(office->arena));
    LIST_EACH (EntryRow, entry, entries)
        if (to_player && entry->kind == ENTRY_TURN)
            json_add(office->arena, values, "asked_in_vain:s",
                     asked_in_vain(game, entry->parent, reader.seat));
    Post post = {reader, template_for(reader), values, PURPOSE_REPORT};
    if (to_player)
        publish_fold_receipt(game, before, values, &post);
    json_add(office->arena, values, "unanswered:i", db_renew_tallies(office->db, reader.address));
    teaching_add(game, reader, values);
    post_mail(office, game, &post);
}

static void send_or_spare(const Game *game, Reader reader, const Publication *publication)
{
    const Office *office = game->office;
    if (sparing_is_unseen(game, reader, publication)) {
        /* His last report still stands, and so does its key. */
        db_carry_keys(office->db, game->row.id, reader.seat, publication->before,
                      game->row.published);
        news_send(game, reader, publication->news);
    } else if (sparing_can_wait(game, reader, publication)) {
        publish_fold_receipt(game, publication->before, json_object(office->arena),
                             &(Post){reader});
    } else if (!sparing_was_reviewed(game, reader, publication) &&
               !sparing_was_answered(game, reader, publication)) {
        send_report(game, reader, sparing_untold(game, reader, publication), publication->news,
                    publication->before);
    }
}

Publication publish_begin(Game *game)
{
    const Office *office = game->office;
    Entries entries = game_unpublished(game);
    int64_t *numbers = NEW_ARRAY(office->arena, int64_t, entries.count),
            before = game->row.published;
    for (size_t i = 0; i < entries.count; i++)
        numbers[i] = entries.items[i].number;
    publish_quietly(game);
    if (count_results(entries) == entries.count && clock_stage(game) == STAGE_BATTLES)
        return (Publication){0};
    LogRows news = news_take(game, numbers, entries.count);
    return (Publication){count_results(entries) ? with_all_results(game, entries) : entries, news,
                         before, true};
}

void publish_reports(const Game *game, const Publication *publication)
{
    Readers readers = publication->is_mailed ? game_readers(game) : (Readers){0};
    LIST_EACH (Reader, reader, readers) {
        const Game *aside = game_aside(game);
        if (gets_report(game, *reader, !publication->before))
            send_or_spare(aside, *reader, publication);
        game_end_aside(aside);
    }
}

void publish_for_review(const Game *game)
{
    Reader umpire = {ROLE_UMPIRE, SEAT_NOBODY, game->row.umpire};
    Json *values = report_values(game, umpire, game_unpublished(game));
    json_add(game->office->arena, values, "seasoned:b", true);
    if (!umpire.address ||
        !post_mail(game->office, game,
                   &(Post){umpire, "office/report:digest", values, PURPOSE_REPORT}))
        post_to_keeper(game->office, game, "office/notices:held", NULL, NULL);
}

static void send_status(const Game *game, Reader reader, const Json *more)
{
    const Game *aside = game_aside(game);
    Json *values = report_status(aside, reader);
    json_merge(aside->office->arena, values, more);
    teaching_add(aside, reader, values);
    post_mail(aside->office, aside, &(Post){reader, template_for(reader), values, PURPOSE_REPORT});
    game_end_aside(aside);
}

void publish_to_newcomer(const Game *game, Reader reader)
{
    const Game *aside = game_aside(game);
    send_status(aside, reader,
                json_pack(aside->office->arena, "opening:b first:b catching_up:j", true, true,
                          reader.role == ROLE_PLAYER ? report_catching_up(aside, reader) : NULL));
    game_end_aside(aside);
}

void publish_after_move(const Game *game)
{
    LIST_EACH (Reader, reader, game_readers(game))
        send_status(game, *reader, json_pack(game->office->arena, "moved:b", true));
}

void publish_cancel_unsent(const Game *game)
{
    const Office *office = game->office;
    LIST_EACH (MailOutRow, mail, db_unsent_for_game(office->db, office->arena, game->row.id))
        if (mail->purpose == PURPOSE_REPORT || mail->purpose == PURPOSE_CALL)
            db_drop_mail(office->db, mail->id);
}
