/* Coming into the club, going from it, and what a member is called and is sent. */
#include "daemon/club/admission.h"
#include "daemon/commands/verbs/club/terms.h"
#include "daemon/home/members.h"
#include "daemon/letters/post.h"

#include <string.h>

void verb_join(Request *request, const Statement *statement)
{
    const Office *office = request->office;
    Arena *arena = office->arena;
    const char *address = request->sender.address,
               *name =
                   str_join(arena, verb_words(request, statement, "the club as please pls"), " ");
    bool is_member = members_have(office, address) || request_is_hosts(request);
    if (!is_member)
        admission_ask(office, &(Application){address, *name ? name : request->sender_name});
    request->acts = true;
    request_answer(request, "asked_to_join", json_pack(arena, "already:b", is_member));
}

void verb_leave_club(Request *request, const Statement *statement)
{
    (void)statement;
    admission_end(request->office, request->sender.address);
    request_answer(request, "left_club", NULL);
}

static bool give_name(Request *request, const Statement *statement, const char *address,
                      const char *name)
{
    const Office *office = request->office;
    MemberRow member = db_member(office->db, office->arena, address);
    const char *fault = member_rename(office, &member, name);
    if (fault)
        verb_fault(request, statement, fault, "word:s most:i", name, LONGEST_MEMBER_NAME);
    else
        db_save_member(office->db, office->arena, &member);
    return !fault;
}

void verb_own_name(Request *request, const Statement *statement)
{
    const Office *office = request->office;
    const char *rest = statement->argument, *after = rest;
    rest = str_among(verb_next_word(office->arena, &after, ""), "is me") && *after ? after : rest;
    if ((request->game || statement->next || request->commands.count > 1) &&
        !strstr(statement->place.typed, "NAME") && request->proof < PROOF_CONFIRMED)
        request_doubt(request, "name_or_signature");
    if (give_name(request, statement, request->sender.address, rest))
        request_answer(
            request, "named",
            json_pack(office->arena, "name:s", member_name(office, request->sender.address)));
}

void verb_offers(Request *request, const Statement *statement)
{
    const Office *office = request->office;
    MemberRow member = db_member(office->db, office->arena, request->sender.address);
    bool wanted;
    if (!statement->words.count || !yes_or_no(statement->words.items[0], &wanted)) {
        verb_fault(request, statement, "write_as", "form:s", "OFFERS ON, or OFFERS OFF");
        return;
    }
    member.quiet = !wanted;
    db_save_member(office->db, office->arena, &member);
    request_answer(request, "offers", json_pack(office->arena, "wanted:b", wanted));
}

/* Of whom the host speaks, or NULL after a fault. `name` is given what follows an AS. */
static const char *subject_of(Request *request, const Statement *statement, const char **name)
{
    Arena *arena = request->office->arena;
    const char *text = statement->argument, *as = str_find_any_case(text, " as ");
    *name = as ? as + strlen(" as ") : NULL;
    Failure failure = {.arena = arena};
    const char *address =
        *text ? terms_person(request, as ? str_slice(arena, text, (size_t)(as - text)) : text,
                             &failure)
              : NULL;
    if (!*text)
        verb_fault(request, statement, "write_as", "form:s",
                   str_printf(arena, "%s address", verb_name(arena, statement->verb)));
    else if (!address)
        verb_refuse(request, statement, &failure);
    return address;
}

static void tell_host(Request *request, const char *section, const char *address)
{
    request_answer(request, section, json_pack(request->office->arena, "who:s", address));
}

void verb_admit(Request *request, const Statement *statement)
{
    const char *name, *address = subject_of(request, statement, &name);
    if (address && members_have(request->office, address)) {
        verb_fault(request, statement, "is_a_member", "word:s", address);
    } else if (address && (!name || give_name(request, statement, address, name))) {
        admission_grant(request->office, address);
        tell_host(request, "admitted", address);
    }
}

void verb_refuse_entry(Request *request, const Statement *statement)
{
    const Office *office = request->office;
    const char *name, *address = subject_of(request, statement, &name);
    if (address && db_member(office->db, office->arena, address).standing != STANDING_ASKING) {
        verb_fault(request, statement, "has_not_asked", "word:s", address);
    } else if (address) {
        admission_refuse(office, address);
        tell_host(request, "entry_refused", address);
    }
}

void verb_expel(Request *request, const Statement *statement)
{
    const char *name, *address = subject_of(request, statement, &name);
    if (address && !members_have(request->office, address)) {
        verb_fault(request, statement, "no_such_member", "word:s", address);
    } else if (address) {
        admission_end(request->office, address);
        post_to_person(request->office, address, "office/club:expelled", NULL);
        tell_host(request, "expelled", address);
    }
}
