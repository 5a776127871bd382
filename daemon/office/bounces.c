#include "office/bounces.h"

#include "base/unicode.h"
#include "db/people.h"
#include "office/post.h"

enum { MOST_IDS_TRIED = 20 };

void bounces_mark(const Office *office, const char *address, const char *reason)
{
    PersonRow person = db_person(office->db, office->arena, address);
    if (person.bounce)
        return;
    person.bounce = unicode_one_line(office->arena, reason, 400);
    db_save_person(office->db, &person);
    Json *values = json_pack(office->arena, "who:s reason:s", address, person.bounce);
    GameIds games = db_games_of(office->db, office->arena, address);
    bool told = false;
    LIST_EACH (GameId, id, games) {
        const Game *game = game_load_bare(office, *id);
        if (game->row.finished)
            continue;
        Strings seats = {0};
        LIST_EACH (SeatRow, seat, game->row.seats)
            if (strings_have(seat->addresses, address))
                LIST_PUSH(office->arena, seats, seat->name);
        json_add(office->arena, values, "held_seats:j", json_strings(office->arena, seats));
        post_to_keeper(office, game, "office/notices:bounced", values, address);
        told = true;
    }
    if (!told)
        post_to_keeper(office, NULL, "office/notices:bounced", values, address);
}

/* The returned Message-ID is believed first, since forwarding changes the recipient. */
const char *bounces_take(const Office *office, const Mail *mail)
{
    if (!mail->failed.count)
        return "a warning of delay";
    const char *recipient = NULL;
    for (size_t i = 0; !recipient && i < mail->returned_ids.count && i < MOST_IDS_TRIED; i++)
        recipient =
            db_mail_by_message_id(office->db, office->arena, mail->returned_ids.items[i]).recipient;
    const char *reason = mail->failed.items[0].reason;
    LIST_EACH (FailedRecipient, failure, mail->failed) {
        if (!recipient) {
            recipient = db_last_mail_to(office->db, office->arena, failure->address).recipient;
            reason = failure->reason;
        }
    }
    if (!recipient)
        return "a bounce of mail that was not Herald's";
    bounces_mark(office, recipient, reason);
    return "a bounce";
}
