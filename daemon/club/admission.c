#include "daemon/club/admission.h"

#include "base/unicode.h"
#include "daemon/club/contests/entering.h"
#include "daemon/club/invitations.h"
#include "daemon/home/members.h"
#include "daemon/letters/post.h"
#include "daemon/letters/viewpoint.h"
#include "db/club/outcomes.h"
#include "db/club/reserves.h"

enum {
    /* Of those that still wait, so that forged requests cannot fill the host's inbox. */
    MOST_PUT_A_DAY = 10,
    MOST_LISTED = 50,
    ASKS_AGAIN_AFTER = 30 * DAY,
    WAITS_FOR = 90 * DAY,
    LONGEST_NOTE = 400,
};

static void set_standing(const Office *office, MemberRow *member, Standing standing)
{
    member->standing = standing;
    member->since = office->now;
    member->has_left =
        standing == STANDING_LEFT || (member->has_left && standing != STANDING_MEMBER);
    member->name = standing == STANDING_LEFT ? NULL : member->name;
    member->wish = standing == STANDING_ASKING ? member->wish : NULL;
    db_save_member(office->db, office->arena, member);
}

void admission_ask(const Office *office, const Application *application)
{
    Arena *arena = office->arena;
    MemberRow member = db_member(office->db, arena, application->address);
    if ((member.standing == STANDING_ASKING || member.standing == STANDING_REFUSED) &&
        office->now - member.since < ASKS_AGAIN_AFTER)
        return;
    db_forget_requests(office->db, office->now - WAITS_FOR);
    MemberRow wished = {.address = member.address};
    if (application->name)
        member_rename(office, &wished, application->name);
    member.wish = member.name ? member.name : wished.name;
    set_standing(office, &member, STANDING_ASKING);
    int today = 0;
    LIST_EACH (MemberRow, other, db_members_asking(office->db, arena))
        today += office->now - other->since < DAY;
    if (today > MOST_PUT_A_DAY)
        return;
    Json *values = json_pack(
        arena, "who:s name:s wrote:s last_today:b", member.address, member.wish,
        application->words ? unicode_one_line(arena, application->words, LONGEST_NOTE) : NULL,
        today == MOST_PUT_A_DAY);
    Invitation question = {"office/club:application", values,
                           str_printf(arena, "ADMIT %s", member.address),
                           str_printf(arena, "REFUSE %s", member.address)};
    if (!office->config->host || !invitation_send(office, office->config->host, &question))
        post_to_keeper(office, NULL, "office/club:application_at_the_shell", values, NULL);
}

void admission_grant(const Office *office, const char *address)
{
    Arena *arena = office->arena;
    MemberRow member = member_enrolled(office, address);
    if (member.wish && !member.name)
        member_rename(office, &member, member.wish);
    set_standing(office, &member, STANDING_MEMBER);
    Renderer renderer = renderer_for(office, NULL, (Reader){ROLE_MEMBER, SEAT_NOBODY, address});
    invitation_send(
        office, address,
        &(Invitation){"office/club:welcome",
                      json_pack(arena, "name:s named:b", member_row_name(arena, &member),
                                member.name != NULL),
                      str_trim(arena, render_text(&renderer, "office/club:first_game", NULL))});
}

void admission_refuse(const Office *office, const char *address)
{
    MemberRow member = member_enrolled(office, address);
    set_standing(office, &member, STANDING_REFUSED);
}

void admission_end(const Office *office, const char *address)
{
    MemberRow member = member_enrolled(office, address);
    set_standing(office, &member, STANDING_LEFT);
    db_drop_reserve(office->db, address, 0);
    entering_leave_all(office, address);
}

static bool is_blank(const Office *office, const char *address)
{
    MemberRow member = db_member(office->db, office->arena, address);
    int finishes = 0;
    for (Finish finish = 0; finish < FINISH_KINDS; finish++)
        finishes += db_count_finishes(office->db, address, finish);
    return !finishes && !member.name && !members_have(office, address) &&
           !db_contests_of(office->db, office->arena, address).count;
}

void admission_follow(const Office *office, const char *from, const char *to)
{
    LIST_EACH (GameId, id, db_games_of(office->db, office->arena, from)) {
        const Game *game = game_load_bare(office, *id);
        if (!game->row.finished && !game->row.moved_to && !game->link.campaign &&
            game_has_player(game, from))
            return;
    }
    if (str_eq(from, to) || !is_blank(office, to))
        return;
    MemberRow member = member_enrolled(office, from);
    member.standing = members_have(office, from) ? STANDING_MEMBER : member.standing;
    db_save_member(office->db, office->arena, &member);
    db_move_member(office->db, from, to);
}

Json *admission_waiting(const Office *office)
{
    Json *list = json_array(office->arena);
    MemberRows asking = db_members_asking(office->db, office->arena);
    for (size_t i = asking.count; i-- > 0 && asking.count - i <= MOST_LISTED;)
        json_push(list,
                  json_pack(office->arena, "who:s name:s days:l", asking.items[i].address,
                            asking.items[i].wish, (office->now - asking.items[i].since) / DAY));
    return list;
}
