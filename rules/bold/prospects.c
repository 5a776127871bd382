#include "rules/bold/prospects.h"

#include "rules/bold/charge.h"
#include "rules/bold/fire.h"
#include "rules/bold/impetuous.h"
#include "rules/bold/melee.h"

static Prospect try_charge(Arena *arena, const Battle *now, const Stand *charger, Leg leg,
                           const Stand *charged)
{
    Battle *battle = bold_copy(arena, now);
    Stand *stand = battle_stand(battle, stand_index(now, charger));
    Stand *enemy = battle_stand(battle, stand_index(now, charged));
    stand->now.impetus = !cell_equal(leg.to, stand->unit.at);
    bold_place(battle, stand, leg.to, leg.facing);
    Prospect prospect = {charger, charged, leg.to, !stand_faces(enemy, stand),
                         bold_is_battle_stand(battle, enemy)};
    BOLD_EACH (shooter, battle)
        prospect.fire += bold_volley_at_charger(battle, shooter, enemy, stand).dice;
    bold_meet_hedgehog(battle, NULL, stand);
    bold_engage(battle, stand, enemy);
    prospect.dice = bold_dice_against(battle, enemy);
    prospect.dice_against = bold_dice_against(battle, stand_opponent(battle, enemy));
    return prospect;
}

static bool is_better_way(const Prospect *way, const Prospect *other)
{
    return way->dice != other->dice ? way->dice > other->dice : way->fire < other->fire;
}

static void keep_best(Arena *arena, Prospects *prospects, Prospect way)
{
    LIST_EACH (Prospect, known, *prospects) {
        if (known->stand != way.stand || known->enemy != way.enemy)
            continue;
        if (is_better_way(&way, known))
            *known = way;
        return;
    }
    LIST_PUSH(arena, *prospects, way);
}

static void add_prospects(Arena *arena, const Battle *battle, const Stand *stand,
                          Prospects *prospects)
{
    Legs legs = bold_reach(arena, battle, stand);
    LIST_EACH (Leg, leg, legs) {
        Stand there = *stand;
        there.unit.at = leg->to;
        there.facing = leg->facing;
        Touched touched = bold_touched(battle, &there);
        for (int i = 0; i < touched.count; i++) {
            const Stand *enemy = touched.stands[i];
            Goal wish = {.has_cell = true, .cell = leg->to, .target = enemy};
            Leg taken = bold_must_advance(battle, stand)
                            ? bold_advance(battle, stand, bold_quarry(battle, stand, enemy), &wish)
                            : bold_route(battle, stand, &wish);
            if (cell_equal(taken.to, leg->to) && taken.facing == leg->facing &&
                bold_lone_opponent(battle, (Contender){&there, enemy}) == enemy)
                keep_best(arena, prospects, try_charge(arena, battle, stand, *leg, enemy));
        }
    }
}

static int margin(const Prospect *prospect)
{
    return prospect->odds.win - prospect->odds.lose;
}

Prospects bold_prospects(Arena *arena, const Battle *battle, Seat side)
{
    Prospects prospects = {0};
    BOLD_EACH (stand, battle)
        if (stand->unit.side == side && stand_is_ready(stand) && !stand_in_melee(stand) &&
            bold_enemy_distance(battle, side, stand->unit.at) <=
                stand_troop(battle, stand)->move + 2)
            add_prospects(arena, battle, stand, &prospects);
    for (size_t i = 0; i < prospects.count; i++) {
        Prospect next = prospects.items[i];
        next.odds = bold_odds(battle->tables, next.dice, next.dice_against);
        size_t at = i;
        for (; at && margin(&prospects.items[at - 1]) < margin(&next); at--)
            prospects.items[at] = prospects.items[at - 1];
        prospects.items[at] = next;
    }
    return prospects;
}

const char *bold_prospect_order(Arena *arena, const Prospect *prospect)
{
    return str_printf(arena, "CHARGE %s %s FROM %s", prospect->stand->unit.id,
                      prospect->enemy->unit.id, cell_name(arena, prospect->from));
}
