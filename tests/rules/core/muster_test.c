/* What holds for the musters of every battle game. */
#include "tests/support/muster.h"

#include "rules/core/computer.h"
#include "rules/core/referee.h"
#include "tests/support/unit.h"

#define EACH_GAME(rules)                                                                           \
    for (const RuleSet *const *rules = rule_sets; *(rules); (rules)++) /* NOLINT: a declaration */ \
        if ((*(rules))->mustering)

static const Position *battle_in(Arena *memory, const Muster *muster)
{
    Failure failure = {.arena = arena};
    const Position *battle = muster_battle(memory, muster, &failure);
    if (!battle)
        fail_msg("%s, %zu v %zu in %s: %s", muster->rules, muster->forces[ATTACKER].stands.count,
                 muster->forces[DEFENDER].stands.count, muster->ground, failure.message);
    return battle;
}

static const Position *played_out(Arena *memory, const Position *battle, const char *seed)
{

    battle = referee_begin(memory, battle, &made_up_dice);
    while (!referee_is_over(battle)) {
        Orders orders[FORCES];
        for (Seat seat = 0; seat < FORCES; seat++) {
            View view = referee_view(memory, battle, seat);
            orders[seat] = computer_orders(memory, &view, LEVEL_RANDOM, seed);
        }
        battle = referee_rehearse(memory, battle, orders, (uint64_t)battle->turn);
    }
    return battle;
}

static void assert_all_on_the_field(Arena *memory, const Muster *muster, const Position *battle)
{
    assert_false(referee_is_over(battle));
    const Force *force = muster->forces;
    JSON_EACH (side, json_get(referee_save(memory, battle), "sides")) {
        const Json *units = json_get(side, "units");
        assert_string_equal(json_get_string(side, "seat"), force->seat);
        assert_int_equal(json_count(units), force->stands.count);
        LIST_EACH (Recruit, stand, force->stands)
            assert_non_null(json_get(json_find(units, "id", stand->id), "at"));
        force++;
    }
}

/* Each size meets each ground and, as the cases go by, each type and each extreme of the numbers.
 */
static Muster nth_muster(Arena *memory, const char *rules, int nth)
{
    Strings grounds = str_words(memory, MUSTER_GROUNDS, " ");
    Strings types = str_words(memory, MUSTER_TYPES, " ");
    LIST_PUSH(memory, types, MUSTER_TYPES);
    LIST_PUSH(memory, types, MIXED_ARMY);
    int size = nth / (int)grounds.count;
    Muster muster = muster_of(memory, rules, types.items[(size_t)nth % types.count],
                              size % MUSTER_MOST_STANDS + 1,
                              (size * 7 + nth / 144 * 5) % MUSTER_MOST_STANDS + 1);
    muster.ground = grounds.items[(size_t)nth % grounds.count];
    muster.place = str_printf(memory, "Area %d", nth);
    for (int side = 0, bits = nth * 5; side < FORCES; side++, bits >>= 3) {
        muster.forces[side].moves = bits & 1 ? MUSTER_MOST_MOVES : 1;
        muster.forces[side].attacks = bits & 2 ? MUSTER_MOST_ATTACKS : 1;
        muster.forces[side].break_point = bits & 4 ? MUSTER_MOST_BREAK : 1;
    }
    return muster;
}

TEST(every_muster_fields_all_its_stands_and_plays_to_an_end)
{
    enum { CASES = 3 * 144, PLAY_EVERY = 17 };
    EACH_GAME(rules)
    {
        for (int nth = 0; nth < CASES; nth++) {
            Arena *memory = arena_new();
            Muster muster = nth_muster(memory, (*rules)->id, nth);
            const Position *battle = battle_in(memory, &muster);
            assert_all_on_the_field(memory, &muster, battle);
            if (nth % PLAY_EVERY == 0) {
                battle = played_out(memory, battle, muster.place);
                assert_in_range(battle->turn, 2, battle->last_turn + 1);
                Strings lost = (*rules)->mustering->losses(memory, battle), seen = {0};
                LIST_EACH (const char *, id, lost) {
                    assert_false(strings_have(seen, *id));
                    LIST_PUSH(memory, seen, *id);
                }
            }
            arena_free(memory);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RUN(every_muster_fields_all_its_stands_and_plays_to_an_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
