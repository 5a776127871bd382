#include "rules/core/war/muster/deployment.h"

#include "rules/core/war/muster/leaders.h"

/* Rows for an army: a beaten stand needs room behind it. */
enum { FEWEST_ROWS = 3 };

static int larger(int a, int b)
{
    return a > b ? a : b;
}

Deployment muster_in_the_field(Arena *arena, const MusterTables *tables, const Muster *muster)
{
    Deployment deployment = {tables, muster};
    Battlefield *field = &deployment.field;
    int rows[FORCES];
    for (int side = 0; side < FORCES; side++) {
        Postings line = deployment.armies[side] = muster_line(arena, tables, &muster->forces[side]);
        field->width = larger(field->width, muster_line_width(line));
        rows[side] = larger(FEWEST_ROWS, muster_line_depth(line) + 1);
    }
    field->height = rows[ATTACKER] + tables->gap + rows[DEFENDER];
    field->fronts[ATTACKER] = rows[ATTACKER] - 1;
    field->fronts[DEFENDER] = rows[ATTACKER] + tables->gap;
    field->middle = (Cell){field->width / 2, rows[ATTACKER] + tables->gap / 2};
    for (int side = 0; side < FORCES; side++)
        muster_line_place(deployment.armies[side], (Cell){field->middle.x, field->fronts[side]},
                          side == ATTACKER ? NORTH : SOUTH);
    deployment.terrain = muster_terrain(arena, tables, muster, field);
    return deployment;
}

/* An odd number of cells, which two armies cannot share evenly. */
Json *muster_objective(Arena *arena, const Deployment *deployment)
{
    Json *cells = json_array(arena);
    Cell middle = deployment->field.middle;
    for (Cell cell = {middle.x - LANE_REACH, middle.y}; cell.x <= middle.x + LANE_REACH; cell.x++)
        json_push(cells, json_string(arena, cell_name(arena, cell)));
    return cells;
}

static const char *seat_title(Arena *arena, const Force *force)
{
    char *title = str_copy(arena, force->seat);
    title[0] = to_upper(title[0]);
    return title;
}

/* Sets the fields on the side, and words them for the story. One that can be negative is a bonus,
 * and is written with its sign. */
static void apply_scales(Arena *arena, const Bounds *fields, const Scale *scales, int number,
                         Json *side, Json *blanks)
{
    for (int i = 0; i < MOST_SCALES && fields[i].name; i++) {
        int value = scales[i].steps[number - 1];
        json_set(arena, side, fields[i].name, json_number(arena, value));
        json_set(arena, blanks, fields[i].name,
                 json_string(arena, str_printf(arena, fields[i].least < 0 ? "%+d" : "%d", value)));
    }
}

/* Returns what the story says of them. */
static const char *apply_numbers(Arena *arena, const MusterTables *tables, const Force *force,
                                 int breaks, Json *side)
{
    Json *blanks =
        json_pack(arena, "commander:s seat:s army_moves:s army_attacks:s army_break:s break:s",
                  force->commander, seat_title(arena, force), str_printf(arena, "%d", force->moves),
                  str_printf(arena, "%d", force->attacks),
                  str_printf(arena, "%d", force->break_point), str_printf(arena, "%d", breaks));
    apply_scales(arena, tables->form->moves, tables->moves, force->moves, side, blanks);
    apply_scales(arena, tables->form->attacks, tables->attacks, force->attacks, side, blanks);
    return muster_words(arena, tables->army, blanks);
}

static const char *set_the_scene(Arena *arena, const MusterTables *tables, const Muster *muster)
{
    Json *blanks = json_pack(arena, "attacker:s defender:s place:s ground:s",
                             seat_title(arena, &muster->forces[ATTACKER]),
                             seat_title(arena, &muster->forces[DEFENDER]), muster->place,
                             muster_ground(tables, muster->ground)->words);
    for (int i = 0; i < MOST_SCALES && tables->form->own[i].name; i++)
        json_set(arena, blanks, tables->form->own[i].name,
                 json_string(arena, str_printf(arena, "%d", tables->own[i])));
    return muster_words(arena, tables->story, blanks);
}

/* Says which of the campaign's types, of those that are present, have another name here. */
static void add_renaming(Arena *arena, const Deployment *deployment, Text *story)
{
    const MusterTables *tables = deployment->tables;
    Strings changes = {0};
    for (int side = 0; side < FORCES && tables->renaming; side++) {
        LIST_EACH (Posting, stand, deployment->armies[side]) {
            const char *old = stand->troop->name,
                       *now = json_get_string(stand->troop->unit, "type");
            const char *change =
                muster_words(arena, tables->renamed, json_pack(arena, "old:s new:s", old, now));
            if (!str_eq(old, now) && !strings_have(changes, change))
                LIST_PUSH(arena, changes, change);
        }
    }
    if (changes.count)
        text_printf(story, " %s",
                    muster_words(arena, tables->renaming,
                                 json_pack(arena, "types:s", str_join(arena, changes, ", "))));
}

static void add_units(Arena *arena, Postings army, const char *facing, Json *side)
{
    LIST_EACH (Posting, stand, army) {
        Json *unit = json_push(
            json_list(arena, side, "units"),
            json_pack(arena, "id:s at:s facing:s", stand->id, cell_name(arena, stand->at), facing));
        json_merge(arena, unit, stand->troop->unit);
    }
}

Json *muster_scenario(Arena *arena, const Deployment *deployment, const int breaks[FORCES])
{
    static const char *const facings[FORCES] = {"N", "S"};
    const MusterTables *tables = deployment->tables;
    const Muster *muster = deployment->muster;
    Json *root = json_pack(
        arena, "last_turn:i board:j terrain:j", tables->last_turn,
        json_pack(arena, "width:i height:i", deployment->field.width, deployment->field.height),
        deployment->terrain);
    Text story = {.arena = arena};
    text_add(&story, set_the_scene(arena, tables, muster));
    for (int i = 0; i < FORCES; i++) {
        const Force *force = &muster->forces[i];
        Json *side =
            json_push(json_list(arena, root, "sides"), json_pack(arena, "seat:s", force->seat));
        text_printf(&story, " %s", apply_numbers(arena, tables, force, breaks[i], side));
        add_units(arena, deployment->armies[i], tables->form->facings ? facings[i] : NULL, side);
    }
    add_renaming(arena, deployment, &story);
    if (tables->form->leaders)
        muster_appoint_leaders(arena, deployment, root);
    json_add(arena, root, "story:s", text_string(&story));
    return root;
}

Json *muster_scenario_with_breaks(Arena *arena, const Deployment *deployment)
{
    int breaks[FORCES];
    for (int side = 0; side < FORCES; side++) {
        const Force *force = &deployment->muster->forces[side];
        int stands = (int)force->stands.count;
        int percent = deployment->tables->break_point.steps[force->break_point - 1];
        breaks[side] = larger(force->break_point, (stands * percent + 99) / 100);
        int extra = stands - (int)deployment->muster->forces[1 - side].stands.count;
        breaks[side] += larger(0, extra) * deployment->tables->extra_stands / 100;
        breaks[side] = breaks[side] < stands ? breaks[side] : stands;
    }
    Json *root = muster_scenario(arena, deployment, breaks);
    for (int side = 0; side < FORCES; side++)
        json_add(arena, muster_side(root, side), "break:i", breaks[side]);
    return root;
}
