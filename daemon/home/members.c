#include "daemon/home/members.h"

#include "base/unicode.h"
#include "db/mail/people.h"

#include <string.h>

static const char unnamed[] = "Player ";

static bool row_is_member(const Office *office, const MemberRow *member)
{
    return member->standing == STANDING_MEMBER ||
           (!member->has_left && strings_have(office->config->members, member->address));
}

bool members_have(const Office *office, const char *address)
{
    if (!address)
        return false;
    MemberRow member = db_member(office->db, office->arena, address);
    return row_is_member(office, &member);
}

Strings members_all(const Office *office)
{
    Strings all = {0};
    LIST_EACH (MemberRow, member, db_members(office->db, office->arena))
        if (member->standing == STANDING_MEMBER)
            LIST_PUSH(office->arena, all, member->address);
    LIST_EACH (const char *, listed, office->config->members)
        if (!strings_have(all, *listed) && members_have(office, *listed))
            LIST_PUSH(office->arena, all, *listed);
    return all;
}

bool member_takes_offers(const Office *office, const char *address)
{
    return !db_member(office->db, office->arena, address).quiet &&
           !db_person(office->db, office->arena, address).bounce;
}

MemberRow member_enrolled(const Office *office, const char *address)
{
    MemberRow member = db_member(office->db, office->arena, address);
    if (member.id)
        return member;
    db_save_member(office->db, office->arena, &member);
    return db_member(office->db, office->arena, address);
}

const char *member_row_name(Arena *arena, const MemberRow *member)
{
    return member->name ? member->name
                        : str_printf(arena, "%s%lld", unnamed, (long long)member->id);
}

const char *member_name(const Office *office, const char *address)
{
    MemberRow member = member_enrolled(office, address);
    return member_row_name(office->arena, &member);
}

/* 7 for "Player 7", and otherwise 0. */
static int number_in(const char *name)
{
    int number = 0;
    return str_starts_any_case(name, unnamed) && str_to_int(name + strlen(unnamed), &number)
               ? number
               : 0;
}

const char *member_named(const Office *office, const char *name)
{
    MemberRow member = db_member_named(office->db, office->arena, name, number_in(name));
    return member.has_left ? NULL : member.address;
}

/* Greek and Cyrillic have letters that look like Latin ones, so a name could pass for another. */
static bool mixes_alphabets(const char *name)
{
    bool latin = false, other = false;
    for (Bytes rest = str_bytes(name); rest.size;) {
        int32_t point = unicode_take(&rest);
        latin |= point < 0x80 && is_letter((char)point);
        other |= point >= 0x370 && point < 0x530;
    }
    return latin && other;
}

const char *member_rename(const Office *office, MemberRow *member, const char *name)
{
    Arena *arena = office->arena;
    name = str_join(arena, str_words(arena, unicode_plain(arena, name), " \t\n\""), " ");
    if (!unicode_has_letters(name) || unicode_width(str_bytes(name)) > LONGEST_MEMBER_NAME ||
        strlen(name) > (size_t)4 * LONGEST_MEMBER_NAME || strpbrk(name, "@=;") ||
        mixes_alphabets(name))
        return "name_form";
    const char *holder = db_member_named(office->db, arena, name, 0).address;
    if ((holder && !str_eq(holder, member->address)) || number_in(name) ||
        str_among(name, "me bot computer open shared umpire host herald none nobody"))
        return "name_taken";
    member->name = name;
    return NULL;
}
