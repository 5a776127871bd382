/* An umpire's ADD in a campaign. */
#include "rules/campaign/edits/books.h"
#include "rules/campaign/edits/leaders.h"
#include "rules/campaign/edits/lists.h"
#include "rules/core/board/troop_types.h"

/* "Miles moves 4" and "Miles led by Robert" are no names. */
static void check_army_name(const Editor *editor, const char *name)
{
    Strings words = str_words(editor->arena, name, " ,");
    for (size_t at = 1; at + 1 < words.count; at++) {
        const char *word = words.items[at], *next = words.items[at + 1];
        if ((str_among(word, "moves attacks break with") &&
             (is_digit(*next) || editor_is_signed(editor, next))) ||
            (str_among(word, "led commanded") && str_among(next, "by")) || str_eq(word, "leader") ||
            (is_digit(*word) && troop_named(editor->arena, json_get(editor->root, "tables"), next)))
            edit_refuse(editor->refusal, "army_word", "word:s name:s",
                        editor_join(editor, words, at, words.count),
                        editor_join(editor, words, 0, at));
    }
}

static void add_army(EditLine *line, const Thing *seat)
{
    Arena *arena = line->editor->arena;
    EditLine rest = *line;
    const char *name = line_quoted(&rest);
    bool quoted = name != NULL;
    name = quoted ? name : line_until(&rest, "at");
    if (!rest.words.count) {
        /* With no AT, the name ends where an area's begins. */
        Strings words = {0};
        rest = *line;
        for (EditLine ahead;
             rest.words.count && (ahead = rest, !words.count || !line_maybe(&ahead, THING_AREA));)
            LIST_PUSH(arena, words, line_word(&rest));
        name = str_join(arena, words, " ");
    }
    if (!rest.words.count) {
        edit_refuse(line->editor->refusal, "add_army_form", "");
        return;
    }
    const Thing *area = line_thing(&rest, THING_AREA);
    if (!area)
        return;
    if (!quoted)
        check_army_name(line->editor, name);
    name = editor_name(line->editor, name);
    Json *army = json_push(json_list(arena, seat->json, "armies"),
                           json_pack(arena, "name:s at:s", name, area->name));
    json_set(arena, army, "stands", editor_army(line->editor, army, rest.words));
    /* The loader would give it this leader, but other lines may want him first. */
    JSON_EACH (stand, line->editor->drafting ? json_get(army, "stands") : NULL)
        if (troop_counts_as(arena, json_get(line->editor->root, "tables"),
                            cJSON_IsString(stand) ? stand->valuestring
                                                  : json_get_string(stand, "type"),
                            "general"))
            json_add(arena, army, "leader:s", name);
}

static void add_stand(EditLine *line, const Thing *seat)
{
    static const char form[] = "add_stand_form";
    Arena *arena = line->editor->arena;
    const char *id = line->words.count && is_unit_id(line->words.items[0]) ? line_word(line) : NULL;
    const char *type = line_word(line);
    if (!type || !line->words.count) {
        edit_refuse(line->editor->refusal, form, "");
        return;
    }
    type = editor_troop(line->editor, type);
    const Thing *host = line_thing(line, THING_ARMY | THING_AREA);
    if (!host || !line_is_done(line, form))
        return;
    if (!str_eq(host->owner ? host->owner->name : json_get_string(host->json, "holder"),
                seat->name))
        edit_refuse(line->editor->refusal, "not_his", "name:s seat:s", host->name, seat->name);
    json_push(thing_stands(arena, host),
              id ? json_pack(arena, "id:s type:s", id, type) : json_string(arena, type));
}

/* WATER or RIVER [name] AT x y, x y... */
static void add_shape(EditLine *line, bool river)
{
    const Editor *editor = line->editor;
    Arena *arena = editor->arena;
    const char *name = editor_name(editor, line_until(line, "at"));
    line_word(line);
    Strings numbers = str_words(arena, line_until(line, ""), " ,;()");
    Json *points = json_array(arena), *point = NULL;
    bool formed = numbers.count % 2 == 0 && numbers.count >= (river ? 4 : 6);
    for (size_t i = 0; i < numbers.count; i++) {
        int number = 0;
        formed &= str_to_int(numbers.items[i], &number);
        point = i % 2 ? point : json_push(points, json_array(arena));
        json_push(point, json_number(arena, number));
    }
    if (formed)
        json_push(json_list(arena, editor->root, river ? "rivers" : "waters"),
                  json_pack(arena, river ? "name:s course:j" : "name:s outline:j",
                            *name ? name : NULL, points));
    else
        edit_refuse(editor->refusal, "shape_form", "");
}

void campaign_edit_add(const Editor *editor, Strings words)
{
    EditLine line = line_new(editor, words);
    EditLine as_seat = line;
    /* A seat may be called Sea, or have the name of an area. */
    bool of_a_seat = line_maybe(&as_seat, THING_SEAT) && !line_skip(&as_seat, "link links sea");
    if (!of_a_seat && lists_edit_link(&line, true))
        return;
    bool army = line_skip(&line, "army");
    const Thing *seat = line_maybe(&line, THING_SEAT);
    if (!seat && !army && line_skip(&line, "area areas"))
        campaign_add_area(&line);
    else if (!seat && !army && line_skip(&line, "track"))
        books_add_track(&line);
    else if (!seat && !army && line_skip(&line, "water river"))
        add_shape(&line, str_among(line.words.items[-1], "river"));
    else if (!seat)
        line_thing(&line, THING_SEAT);
    else if (army || line_skip(&line, "army"))
        add_army(&line, seat);
    else if (line_skip(&line, "leader"))
        leaders_edit_fate(&line, seat);
    else
        add_stand(&line, seat);
}
