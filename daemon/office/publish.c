#include "office/publish.h"

#include "db/people.h"
#include "office/news.h"
#include "office/post.h"
#include "office/reports.h"

static bool tells_a_turn(Entries entries)
{
    LIST_EACH (EntryRow, entry, entries)
        if (entry->kind == ENTRY_TURN)
            return true;
    return false;
}

static void fold_receipt(const Game *game, int64_t filed_at, Json *values, Post *post)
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

/* A new report is a fresh start for someone whose mails were going unanswered. */
static void forgive(const Office *office, const char *address)
{
    PersonRow person = db_person(office->db, office->arena, address);
    if (person.fruitless) {
        person.fruitless = 0;
        db_save_person(office->db, &person);
    }
}

static const char *template_for(Reader reader)
{
    return reader.role == ROLE_UMPIRE ? "office/report:digest" : "office/report:report";
}

void publish(Game *game)
{
    const Office *office = game->office;
    Entries entries = game_unpublished(game);
    int64_t *numbers = NEW_ARRAY(office->arena, int64_t, entries.count),
            before = game->row.published;
    for (size_t i = 0; i < entries.count; i++)
        numbers[i] = entries.items[i].number;
    LogRows news = news_take(game, numbers, entries.count);
    game->row.published = game->row.newest;
    game->published = game->position;
    game->row.finished = referee_is_over(game->position);
    db_mark_published(office->db, game->row.id, game->row.published, office->now);
    Readers readers = game_readers(game);
    LIST_EACH (Reader, reader, readers) {
        if (reader->role == ROLE_UMPIRE && before && game_has_player(game, reader->address))
            continue;
        Json *values = report_values(game, *reader, entries);
        json_add(office->arena, values, "opening:b first:b chronicle:b news:j", !before, !before,
                 game->row.finished, news_worded(game, *reader, news));
        Post post = {*reader, template_for(*reader), values, PURPOSE_REPORT};
        if (reader->role == ROLE_PLAYER && tells_a_turn(entries))
            fold_receipt(game, before, values, &post);
        forgive(office, reader->address);
        post_mail(office, game, &post);
    }
}

void publish_for_review(const Game *game)
{
    Reader umpire = {ROLE_UMPIRE, SEAT_NOBODY, game->row.umpire};
    if (!umpire.address ||
        !post_mail(game->office, game,
                   &(Post){umpire, "office/report:digest",
                           report_values(game, umpire, game_unpublished(game)), PURPOSE_REPORT}))
        post_to_keeper(game->office, game, "office/notices:held", NULL, NULL);
}

static void send_status(const Game *game, Reader reader, const Json *more)
{
    Json *values = report_status(game, reader);
    json_merge(game->office->arena, values, more);
    post_mail(game->office, game, &(Post){reader, template_for(reader), values, PURPOSE_REPORT});
}

void publish_to_newcomer(const Game *game, Reader reader)
{
    send_status(game, reader, json_pack(game->office->arena, "opening:b first:b", true, true));
}

void publish_after_move(const Game *game, Reader reader)
{
    send_status(game, reader, json_pack(game->office->arena, "moved:b", true));
}

void publish_cancel_unsent(const Game *game)
{
    const Office *office = game->office;
    MailOutRows unsent = db_unsent_for_game(office->db, office->arena, game->row.id);
    LIST_EACH (MailOutRow, mail, unsent)
        if (mail->purpose == PURPOSE_REPORT || mail->purpose == PURPOSE_CALL)
            db_drop_mail(office->db, mail->id);
}
