#include "daemon/cli/commands.h"
#include "daemon/club/record/ratings.h"

#include <stdio.h>

static Json *row_of(const Office *office, const MemberRow *member)
{
    Arena *arena = office->arena;
    Json *row = json_pack(arena, "address:s standing:s", member->address,
                          members_have(office, member->address) ? "member"
                                                                : standing_name(member->standing));
    json_merge(arena, row, record_punctuality(arena, member));
    json_remove(row, json_get(row, "percent"));
    return row;
}

static void run(const Call *call, const Office *office)
{
    Json *rows = json_array(call->arena);
    db_begin(office->db);
    LIST_EACH (const char *, listed, office->config->members)
        member_enrolled(office, *listed);
    LIST_EACH (MemberRow, member, db_members(office->db, call->arena))
        json_push(rows, row_of(office, member));
    db_commit(office->db);
    if (call_flag(call, "json"))
        print_json(call, rows);
    JSON_EACH (row, call_flag(call, "json") ? NULL : rows)
        printf("%-32s %-8s %s, on time in %lld of %lld turns\n", json_get_string(row, "address"),
               json_get_string(row, "standing"), json_get_string(row, "name"),
               (long long)json_get_number(row, "on_time", 0),
               (long long)json_get_number(row, "turns", 0));
}

const Command members_command = {
    .name = "members",
    .summary = "List the members, and everyone else who has played or asked to join",
    .usage = "[--json]",
    .help = "  --json   an array of {address, standing, name, turns, on_time, late, missed}; the\n"
            "           standing is member, guest, asking, refused or left\n\n"
            "'herald club' admits and expels members.\n",
    .options = "json",
    .run_at_home = run,
};
