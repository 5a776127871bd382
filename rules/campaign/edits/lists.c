#include "rules/campaign/edits/lists.h"

#include "rules/campaign/edits/schedule.h"

#define BY_LAND "link links road roads"
#define BY_SEA "sea crossing crossings"

static bool lists(const EditLine *line, const Thing *thing, const char *field, const char *name)
{
    return strings_have(json_get_strings(line->editor->arena, thing->json, field), name);
}

/* With those that are written only at the other end. */
static Strings members_of(const EditLine *line, const Thing *thing, const char *field)
{
    Arena *arena = line->editor->arena;
    Strings names = json_get_strings(arena, thing->json, field);
    LIST_EACH (const Thing *, other, line->things)
        if (str_among(field, MUTUAL_LISTS) && lists(line, *other, field, thing->name) &&
            !strings_have(names, (*other)->name))
            LIST_PUSH(arena, names, (*other)->name);
    return names;
}

static void join(const EditLine *line, const Thing *thing, const char *field, const char *name)
{
    Arena *arena = line->editor->arena;
    json_push(json_list(arena, thing->json, field), json_string(arena, name));
}

static void part(const EditLine *line, const Thing *thing, const char *field, const char *name)
{
    edit_drop_item(json_get(thing->json, field), name);
    LIST_EACH (const Thing *, other, line->things)
        if (str_among(field, MUTUAL_LISTS) && str_eq((*other)->name, name))
            edit_drop_item(json_get((*other)->json, field), thing->name);
}

/* A scenario's author cannot be asked whether he means to lose the rest. */
static void replace(EditLine *line, const Thing *thing, const char *field, int kind)
{
    const Editor *editor = line->editor;
    Arena *arena = editor->arena;
    Strings names = line_names(line, kind), old = members_of(line, thing, field), lost = old;
    LIST_EACH (const char *, name, names)
        lost = strings_without(arena, lost, *name);
    if (editor->drafting && names.count && lost.count && str_among(field, MUTUAL_LISTS)) {
        edit_refuse(editor->refusal, "list_replaced", "name:s field:s lost:j", thing->name, field,
                    json_strings(arena, lost));
        return;
    }
    if (!str_eq(field, "march"))
        editor_mind_list(editor, field, json_strings(arena, old), json_strings(arena, names));
    LIST_EACH (const char *, name, old)
        part(line, thing, field, *name);
    json_set(arena, thing->json, field, json_strings(arena, names));
}

/* 1 for ADD or a plus, -1 for DROP or a minus that is joined to a name, or else 0. */
static int take_sign(EditLine *line)
{
    if (line_skip(line, "add +"))
        return 1;
    if (line_skip(line, "drop remove"))
        return -1;
    const char *word = line->words.count ? line->words.items[0] : "";
    return *word == '+' ? 1 : *word == '-' && !str_among(word, EDITOR_NOTHING) ? -1 : 0;
}

static void change(EditLine *line, const Thing *thing, const char *field, int kind, int sign)
{
    if (line->words.count == 1)
        line_skip(line, "null nobody [] " EDITOR_NOTHING);
    while (line->words.count) {
        line_skip(line, "and");
        int next = take_sign(line);
        sign = next ? next : sign;
        const Thing *other = line_thing(line, kind);
        if (!other)
            return;
        if (sign < 0 && line->editor->drafting &&
            !strings_have(members_of(line, thing, field), other->name))
            edit_refuse(line->editor->refusal, "not_in_list", "name:s field:s other:s", thing->name,
                        field, other->name);
        (sign < 0 ? part : join)(line, thing, field, other->name);
    }
}

void lists_set(EditLine *line, const Thing *thing, const char *field, int kind)
{
    int sign = take_sign(line);
    if (sign)
        change(line, thing, field, kind, sign);
    else
        replace(line, thing, field, kind);
}

void lists_set_troops(EditLine *line, const Thing *thing, const char *field)
{
    const Editor *editor = line->editor;
    Json *old = json_get(thing->json, field);
    int sign = take_sign(line);
    if (sign < 0 || (sign && !old && (editor->drafting || thing->kind == THING_SEAT))) {
        edit_refuse(editor->refusal, "troops_in_full", "name:s field:s", thing->name, field);
    } else if (sign) {
        const Json *more = line_troops(line);
        JSON_EACH (stand, more)
            json_push(json_list(editor->arena, thing->json, field),
                      json_copy(editor->arena, stand));
    } else {
        if (str_eq(field, "stands"))
            editor_mind_list(editor, field, old, NULL);
        json_set(editor->arena, thing->json, field, line_troops(line));
    }
}

bool lists_take_by_sea(EditLine *line)
{
    EditLine after = *line;
    if (!line_skip(&after, "by") || !line_skip(&after, "sea sea, sea. ship boat"))
        return false;
    *line = after;
    return true;
}

static const char *take_way(EditLine *line)
{
    bool by_sea = line_skip(line, BY_SEA);
    bool by_land = line_skip(line, by_sea ? BY_LAND " " BY_SEA : BY_LAND);
    return by_sea ? "sea" : by_land ? "links" : NULL;
}

bool lists_edit_link(EditLine *line, bool adding)
{
    EditLine rest = *line;
    const Thing *from = line_maybe(&rest, THING_AREA);
    const char *field = take_way(&rest);
    if (!field)
        return false;
    Arena *arena = line->editor->arena;
    size_t count = rest.words.count;
    int until = span_end(span_take(arena, &rest.words, SPAN_UNTIL | SPAN_TURNS),
                         (int)json_get_number(line->editor->root, "turn", 1));
    if (until)
        schedule_after(line->editor, until,
                       str_printf(arena, "%s %s", adding ? "REMOVE" : "ADD",
                                  editor_join(line->editor, line->words, 0,
                                              line->words.count - (count - rest.words.count))));
    if (rest.words.count > 2 &&
        lists_take_by_sea(&(EditLine){NULL, {rest.words.items + rest.words.count - 2, 2, 0}})) {
        rest.words.count -= 2;
        field = "sea";
    }
    *line = rest;
    /* Three areas with no TO might be a chain, or a fork. */
    bool forks = from != NULL;
    if (!from) {
        line_skip(line, "from between");
        from = line_thing(line, THING_AREA);
        forks = line_skip(line, "to");
    }
    rest = *line;
    if (from && (!rest.words.count || (!forks && line_names(&rest, THING_AREA).count > 1)))
        edit_refuse(line->editor->refusal, "link_form", "");
    if (from && !editor_has_failed(line->editor))
        change(line, from, field, THING_AREA, adding ? 1 : -1);
    return true;
}
