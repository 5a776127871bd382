#include "rules/core/war/muster/muster_tables.h"

#include "base/unicode.h"
#include "rules/core/sealed/leader.h"

#include <assert.h>
#include <string.h>

enum { LONGEST_BATTLE = 200, WIDEST_GAP = 9, NARROWEST = 4, WIDEST = 20, DEEPEST_RESERVE = 4 };

static_assert(MUSTER_MOST_ATTACKS <= MUSTER_MOST_MOVES, "a Scale holds either");

static const char *const posts[POSTS] = {"centre", "flank", "wing"};

static const char *and_name(Arena *arena, const char *names, const char *name)
{
    return name ? str_printf(arena, "%s %s", names, name) : names;
}

static const char *and_names(Arena *arena, const char *names, const Bounds *list)
{
    for (int i = 0; i < MOST_SCALES; i++)
        names = and_name(arena, names, list[i].name);
    return names;
}

static int read_bounded(Field object, Bounds bounds)
{
    return bounds.name ? field_number(object, bounds.name, bounds.least, bounds.most) : 0;
}

const char *muster_words(Arena *arena, const char *text, const Json *values)
{
    Text words = {.arena = arena};
    while (*text) {
        const char *end = *text == '{' ? strchr(text, '}') : NULL;
        const char *value =
            end ? json_get_string(values, str_slice(arena, text + 1, (size_t)(end - text - 1)))
                : NULL;
        if (value)
            text_add(&words, value);
        else
            text_add_char(&words, *text);
        text = value ? end + 1 : text + 1;
    }
    return text_string(&words);
}

static const char *read_words(Arena *arena, Field field, const char *blanks)
{
    const char *text = field_string(field, NULL);
    Strings names = str_words(arena, blanks, " ");
    Json *values = json_object(arena);
    LIST_EACH (const char *, name, names)
        json_set(arena, values, *name, json_string(arena, ""));
    const char *unknown = strchr(muster_words(arena, text, values), '{');
    if (unknown)
        field_fail(field, "has %.*s}, which is not one of: {%s}", (int)strcspn(unknown, "} "),
                   unknown, str_join(arena, names, "}, {"));
    return text;
}

static Conversion read_conversion(Arena *arena, const MusterForm *form, Field field, Strings types)
{
    Bounds number = form->unit_number;
    field_require(field);
    field_allow(field,
                and_name(arena, and_name(arena, "type post deep", number.name), form->unit_flag));
    int type = field_choice(field_get(field, "type"), types.items, types.count, REQUIRED);
    Json *unit = json_pack(arena, "type:s", types.count ? types.items[type] : NULL);
    if (number.name && field_get(field, number.name).value)
        json_set(arena, unit, number.name, json_number(arena, read_bounded(field, number)));
    if (form->unit_flag && field_bool(field_get(field, form->unit_flag), false))
        json_set(arena, unit, form->unit_flag, json_bool(arena, true));
    Post post = (Post)field_choice(field_get(field, "post"), posts, POSTS, REQUIRED);
    return (Conversion){NULL, post, field_bool(field_get(field, "deep"), false), unit};
}

static void read_troops(Arena *arena, MusterTables *tables, Field field, Field own_troops)
{
    Strings types = {0}, names = str_words(arena, MUSTER_TYPES, " ");
    LIST_EACH (Field, entry, field_members(own_troops))
        LIST_PUSH(arena, types, field_name(*entry));
    /* The rest are a campaign's own. */
    LIST_EACH (Field, entry, field_members(field)) {
        const char *name = field_name(*entry);
        if (!strings_have(names, name) && strings_have(types, name))
            LIST_PUSH(arena, names, name);
    }
    field_allow(field, str_join(arena, names, " "));
    LIST_EACH (const char *, name, names) {
        Conversion troop = read_conversion(arena, tables->form, field_get(field, *name), types);
        troop.name = *name;
        LIST_PUSH(arena, tables->troops, troop);
    }
}

/* NULL for "none", which is how a house rule takes one away. */
static const char *read_kind(Arena *arena, const MusterForm *form, Field field)
{
    Strings kinds = str_words(arena, and_name(arena, "none", form->terrain), " ");
    int kind = field_choice(field, kinds.items, kinds.count, 0);
    return kind ? kinds.items[kind] : NULL;
}

static Ground read_ground(Arena *arena, const MusterForm *form, Field field)
{
    field_require(field);
    field_allow(field, and_name(arena, form->terrain ? "words patches river defences" : "words",
                                form->ground_own.name));
    Ground ground = {.words = field_string(field_get(field, "words"), NULL)};
    ground.own = read_bounded(field, form->ground_own);
    if (!form->terrain)
        return ground;
    Field patches = field_get(field, "patches"), defences = field_get(field, "defences");
    field_allow(patches, form->terrain);
    LIST_EACH (const char *, kind, str_words(arena, form->terrain, " "))
        LIST_PUSH(arena, ground.patches,
                  (Patch){*kind, field_int(field_get(patches, *kind), 0, 100, 0)});
    ground.river = read_kind(arena, form, field_get(field, "river"));
    ground.defences = read_kind(arena, form, defences);
    if (ground.defences && str_among(ground.defences, form->barred))
        field_fail(defences, "is ground that the defenders could not stand on");
    return ground;
}

static void read_grounds(Arena *arena, MusterTables *tables, Field field)
{
    field_allow(field, MUSTER_GROUNDS);
    LIST_EACH (const char *, name, str_words(arena, MUSTER_GROUNDS, " ")) {
        Ground ground = read_ground(arena, tables->form, field_get(field, *name));
        ground.name = *name;
        LIST_PUSH(arena, tables->grounds, ground);
    }
}

static Scale read_scale(Field object, Bounds bounds, size_t steps)
{
    Scale scale = {{0}};
    Field field = field_get(object, bounds.name);
    Fields items = field_items(field);
    if (items.count != steps)
        field_fail(field, "should list %zu numbers, for an army's 1 to %zu", steps, steps);
    for (size_t i = 0; i < items.count && i < steps; i++)
        scale.steps[i] = field_int(items.items[i], bounds.least, bounds.most, REQUIRED);
    return scale;
}

static void read_scales(Arena *arena, Field field, const Bounds *list, size_t steps, Scale *scales)
{
    field_allow(field, and_names(arena, "", list));
    for (int i = 0; i < MOST_SCALES && list[i].name; i++)
        scales[i] = read_scale(field, list[i], steps);
}

static void read_captains(Arena *arena, MusterTables *tables, Field list, const Grammar *grammar)
{
    Lexicon lexicon = lexicon_new(arena, grammar, (Names){0});
    Fields items = field_items(list);
    Strings folded = {0};
    if (items.count < (size_t)FORCES * MOST_COMMANDS)
        field_fail(list, "should list at least %d names", FORCES * MOST_COMMANDS);
    LIST_EACH (Field, item, items) {
        const char *name = field_string(*item, NULL), *fault = leader_name_fault(&lexicon, name);
        if (fault || strings_have(folded, unicode_fold(arena, name)))
            field_fail(*item, "%s", fault ? fault : "is listed twice");
        LIST_PUSH(arena, tables->captains, name);
        LIST_PUSH(arena, folded, unicode_fold(arena, name));
    }
}

static void read_numbers(Arena *arena, MusterTables *tables, Field field)
{
    const MusterForm *form = tables->form;
    read_scales(arena, field_get(field, "moves"), form->moves, MUSTER_MOST_MOVES, tables->moves);
    read_scales(arena, field_get(field, "attacks"), form->attacks, MUSTER_MOST_ATTACKS,
                tables->attacks);
    Field breaks = field_get(field, "break");
    bool in_stands = str_eq(form->break_point.name, "percent");
    field_allow(breaks, and_name(arena, form->break_point.name, in_stands ? "extra_stands" : NULL));
    tables->break_point = read_scale(breaks, form->break_point, MUSTER_MOST_BREAK);
    tables->extra_stands = field_int(field_get(breaks, "extra_stands"), 0, 100, 0);
}

const MusterTables *muster_tables_load(Arena *arena, Field tables, const RuleSet *rules)
{
    const MusterForm *form = rules->mustering->form;
    MusterTables *muster = NEW(arena, MusterTables);
    Field field = field_get(tables, "muster");
    const char *names = "last_turn gap frontage reserve troops ground moves attacks break story "
                        "army renaming renamed";
    names = and_name(arena, names, form->leaders ? "command captains" : NULL);
    field_allow(field, and_names(arena, names, form->own));
    muster->form = form;
    muster->last_turn = field_number(field, "last_turn", 1, LONGEST_BATTLE);
    muster->gap = field_number(field, "gap", 1, WIDEST_GAP);
    muster->frontage = field_number(field, "frontage", NARROWEST, WIDEST);
    muster->reserve = field_number(field, "reserve", 1, DEEPEST_RESERVE);
    for (int i = 0; i < MOST_SCALES; i++)
        muster->own[i] = read_bounded(field, form->own[i]);
    read_troops(arena, muster, field_get(field, "troops"), field_get(tables, "troops"));
    read_grounds(arena, muster, field_get(field, "ground"));
    read_numbers(arena, muster, field);
    if (form->leaders) {
        muster->command = field_number(field, "command", 1, MUSTER_MOST_STANDS);
        read_captains(arena, muster, field_get(field, "captains"), rules->grammar);
    }
    muster->story = read_words(arena, field_get(field, "story"),
                               and_names(arena, "attacker defender place ground", form->own));
    names =
        and_names(arena, "commander seat army_moves army_attacks army_break break", form->moves);
    muster->army =
        read_words(arena, field_get(field, "army"), and_names(arena, names, form->attacks));
    if (field_get(field, "renaming").value) {
        muster->renaming = read_words(arena, field_get(field, "renaming"), "types");
        muster->renamed = read_words(arena, field_get(field, "renamed"), "old new");
    }
    return muster;
}

const Conversion *muster_conversion(const MusterTables *tables, const char *type)
{
    const Conversion *troop = tables->troops.items;
    while (!str_eq_any_case(troop->name, type))
        troop++;
    return troop;
}

const Ground *muster_ground(const MusterTables *tables, const char *ground)
{
    const Ground *found = tables->grounds.items;
    while (!str_eq_any_case(found->name, ground))
        found++;
    return found;
}
