#include "rules/core/muster.h"

#include "rules/core/referee.h"

const Position *muster_battle(Arena *arena, const Muster *muster, Failure *failure)
{
    const RuleSet *const *rules = rule_sets;
    while (*rules && !(str_eq((*rules)->id, muster->rules) && (*rules)->mustering))
        rules++;
    if (!*rules) {
        failure_set(failure, FAILURE_DATA, "a campaign's battles cannot be fought with \"%s\"",
                    muster->rules);
        return NULL;
    }
    Failure found = {.arena = arena};
    const Json *tables = referee_tables(arena, *rules, (Field){muster->tables, "tables", &found});
    Json *scenario = (*rules)->mustering->deploy(arena, muster, (Field){tables, "tables", &found});
    if (failed(&found)) {
        failure_set(failure, found.kind, "%s", found.message);
        return NULL;
    }
    json_add(arena, scenario, "rules:s title:s tables:j", muster->rules, muster->title,
             json_get(scenario, "tables") ? NULL : tables);
    return referee_load(arena, scenario, failure);
}
