/* Who is a member, and what people are called.
 *
 * A member is anyone whom the host has admitted or has listed in herald.conf, unless he has since
 * left. Members know each other by name, and a name is never made from an address. */
#ifndef HERALD_HOME_MEMBERS_H
#define HERALD_HOME_MEMBERS_H

#include "daemon/home/office.h"
#include "db/club/members.h"

enum { LONGEST_MEMBER_NAME = 24 };

/* The address may be NULL. */
bool members_have(const Office *office, const char *address);
Strings members_all(const Office *office);
/* Does he take offers of tables and seats? */
bool member_takes_offers(const Office *office, const char *address);

/* His row, which is made if there is none. */
MemberRow member_enrolled(const Office *office, const char *address);
/* The one that he has chosen, or else one such as "Player 7". */
const char *member_row_name(Arena *arena, const MemberRow *member);
const char *member_name(const Office *office, const char *address);
/* The address of whoever goes by that name, or NULL. */
const char *member_named(const Office *office, const char *name);
/* Gives the row that name, tidied. Returns NULL, or a section of office/faults that says why he
 * cannot have it. */
const char *member_rename(const Office *office, MemberRow *member, const char *name);

#endif
