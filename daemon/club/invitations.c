#include "daemon/club/invitations.h"

#include "daemon/home/members.h"
#include "daemon/letters/open_question.h"
#include "daemon/letters/post.h"

bool invitation_send(const Office *office, const char *address, const Invitation *invitation)
{
    Reader reader = {ROLE_MEMBER, SEAT_NOBODY, address};
    Question question = {
        invitation->yes,
        json_strings(office->arena, str_words(office->arena, invitation->yes, "\n")),
        .is_invitation = true, .otherwise = invitation->no, .contest = invitation->contest};
    return post_mail(office, NULL,
                     &(Post){reader, invitation->template, invitation->values, PURPOSE_NOTICE,
                             question_store(office, NULL, reader, address, &question)}) != 0;
}

int invitation_send_to_members(const Office *office, Strings except, const Invitation *invitation)
{
    int sent = 0;
    LIST_EACH (const char *, member, members_all(office)) {
        Office aside = *office;
        aside.arena = arena_within(office->arena);
        sent += !strings_have(except, *member) && member_takes_offers(&aside, *member) &&
                invitation_send(&aside, *member, invitation);
        arena_free(aside.arena);
    }
    return sent;
}
