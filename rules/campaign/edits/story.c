#include "rules/campaign/edits/story.h"

#include "base/unicode.h"
#include "rules/campaign/books/story.h"
#include "rules/core/orders/grammar/tokens.h"

#include <string.h>

/* The rest of the line, as someone's own words. NULL, after a refusal, if there are none. */
static const char *words_said(EditLine *line, const char *form)
{
    line_skip(line, ": - that");
    const char *text = line_until(line, "");
    if (!unicode_has_letters(text))
        edit_refuse(line->editor->refusal, form, "");
    else if (!str_eq(unicode_one_line(line->editor->arena, text, LONGEST_FACT),
                     unicode_one_line(line->editor->arena, text, strlen(text))))
        edit_refuse(line->editor->refusal, "too_many_words", "most:i", LONGEST_FACT);
    return editor_has_failed(line->editor) ? NULL : text;
}

/* One word, so that what follows is never taken for part of it. */
static const Thing *seat_named(EditLine *line, bool required)
{
    EditLine one = *line;
    one.words.count = line->words.count > 0;
    const Thing *seat = (required ? line_thing : line_maybe)(&one, THING_SEAT);
    if (seat)
        line_word(line);
    return seat;
}

/* "scots and england: ...". Another seat needs a comma or "and" before it. */
static Json *seats_named(EditLine *line)
{
    Arena *arena = line->editor->arena;
    Json *seats = json_array(arena);
    for (const Thing *seat = seat_named(line, true); seat;) {
        json_push(seats, json_string(arena, seat->name));
        EditLine ahead = *line;
        const char *last = line->words.items[-1];
        bool more = !str_ends(last, ":") && (line_skip(&ahead, "and") || str_ends(last, ","));
        /* In "FOR scots, England is weak", England is not told. */
        EditLine after = ahead;
        seat = more ? seat_named(&after, false) : NULL;
        if (seat && !strchr(",:", after.words.items[-1][strlen(after.words.items[-1]) - 1]) &&
            !line_skip(&(EditLine){NULL, after.words}, "and :") &&
            ahead.words.count == line->words.count)
            seat = NULL;
        *line = seat ? after : *line;
    }
    return seats;
}

void story_edit_fact(const Editor *editor, Strings words)
{
    Arena *arena = editor->arena;
    EditLine line = line_new(editor, words);
    /* A slip in the seat's name must not publish a secret, so FOR always needs one. */
    const Json *seats = line_skip(&line, "for") ? seats_named(&line) : NULL;
    const char *claim = words_said(&line, "fact_form");
    if (claim)
        json_push(json_list(arena, editor->root, "facts"),
                  json_pack(arena, "turn:l claim:s for:j", json_get_number(editor->root, "turn", 0),
                            claim, seats));
}

void story_edit_brief(const Editor *editor, Strings words)
{
    EditLine line = line_new(editor, words);
    line_skip(&line, "for to");
    const Thing *seat = seat_named(&line, true);
    const char *text = seat ? words_said(&line, "brief_form") : NULL;
    if (text && str_among(text, "none"))
        editor_set(editor, seat->json, "briefings", text);
    else if (text)
        json_push(json_list(editor->arena, seat->json, "briefings"),
                  json_string(editor->arena, text));
}

/* The one fact that has the rest of the line in it. NULL, after a refusal, if there is not one. */
static Json *fact_named(EditLine *line)
{
    Arena *arena = line->editor->arena;
    const char *words = line_until(line, ""), *key = name_key(arena, words);
    Json *found = NULL;
    int count = 0;
    JSON_EACH (fact, *key ? json_get(line->editor->root, "facts") : NULL) {
        const char *claim = name_key(arena, json_get_string(fact, "claim"));
        if (str_eq(claim, key))
            return fact;
        if (strstr(claim, key) && !count++)
            found = fact;
    }
    if (count != 1)
        edit_refuse(line->editor->refusal, "no_such_fact", "words:s count:i", words, count);
    return count == 1 ? found : NULL;
}

void story_edit_reveal(const Editor *editor, Strings words)
{
    EditLine line = line_new(editor, words);
    if (line_skip(&line, "fact")) {
        edit_drop(fact_named(&line), "for");
        return;
    }
    const Thing *seat = seat_named(&line, true);
    if (!seat || !line_is_done(&line, "reveal_form"))
        return;
    JSON_EACH (list, editor->root) {
        JSON_EACH (item, str_among(list->string, "facts secret_arguments pending") ? list : NULL) {
            if (!str_eq(json_get_string(item, "by"), seat->name))
                continue;
            edit_drop(item, "for");
            edit_drop(item, "secret");
            if (str_eq(list->string, "secret_arguments"))
                json_add(editor->arena, item, "revealed:b", true);
        }
    }
}

/* The rest of the line, as an edit that can wait. NULL after a refusal. */
static const char *edit_to_come(EditLine *line, const char *form)
{
    line_skip(line, ": - then");
    line_skip(line, "quietly");
    const char *text = line_until(line, "");
    Edit edit = {EDIT_EFFECT};
    if (!*text || (edit_read(line->editor->arena, text, &edit) && edit.verb >= EDIT_ON))
        edit_refuse(line->editor->refusal, form, "");
    else
        edit_refuse_second(line->editor, edit.verb == EDIT_EFFECT
                                             ? str_words(line->editor->arena, text, " ")
                                             : edit.words);
    return editor_has_failed(line->editor) ? NULL : text;
}

static void schedule(EditLine *line, Json *item, const char *form)
{
    Arena *arena = line->editor->arena;
    const char *edit = edit_to_come(line, form);
    if (edit)
        json_add(arena, json_push(json_list(arena, line->editor->root, "schedule"), item), "edit:s",
                 edit);
}

/* What is for the turn that is open is done at once. */
void story_edit_on(const Editor *editor, Strings words)
{
    static const char form[] = "on_turn_form";
    Arena *arena = editor->arena;
    EditLine line = {editor, words};
    const char *number = line_skip(&line, "turn") ? line_word(&line) : NULL;
    int turn = 0;
    int64_t now = json_get_number(editor->root, "turn", 1);
    if (!number || !str_to_int(str_without_end(arena, number, ":,"), &turn)) {
        edit_refuse(editor->refusal, form, "");
    } else if (turn < now && editor->drafting && turn > 0 && line_skip(&line, "fact")) {
        /* A war that is entered part of the way through has a past. */
        size_t count = json_count(json_get(editor->root, "facts"));
        story_edit_fact(editor, line.words);
        Json *fact = cJSON_GetArrayItem(json_get(editor->root, "facts"), (int)count);
        if (fact)
            json_add(arena, fact, "turn:i", turn);
    } else if (turn < now) {
        edit_refuse(editor->refusal, "turn_has_passed", "number:i opening:l", turn,
                    editor->drafting && turn > 0 ? now : 0);
    } else if (turn > now) {
        schedule(&line, json_pack(arena, "turn:i", turn), form);
    } else {
        const char *text = edit_to_come(&line, form);
        Edit edit = {EDIT_EFFECT, str_words(arena, text ? text : "", " ")};
        if (text) {
            edit_read(arena, text, &edit);
            edit_make(editor, edit);
        }
    }
}

/* An effect may begin with an area too, as "Perth REVOLT" does. */
static bool names_another_area(EditLine line)
{
    bool joined = line_skip(&line, "and or &");
    return line_maybe(&line, THING_AREA) &&
           (joined || str_ends(line.words.items[-1], ",") ||
            line_skip(&line, "and or & then add set place remove fact brief"));
}

void story_edit_when(const Editor *editor, Strings words)
{
    static const char form[] = "when_form";
    Arena *arena = editor->arena;
    EditLine line = line_new(editor, words), ahead = line;
    line_word(&ahead);
    if (line_skip(&ahead, "holds hold takes take")) {
        const Thing *seat = seat_named(&line, true);
        const Thing *area = seat ? line_thing(&ahead, THING_AREA) : NULL;
        if (area && names_another_area(ahead))
            edit_refuse(editor->refusal, "when_one_area", "");
        else if (area)
            schedule(&ahead, json_pack(arena, "seat:s holds:s", seat->name, area->name), form);
        return;
    }
    const char *leader = line_until(&line, "falls falls: falls,");
    if (*leader && line_word(&line))
        schedule(&line, json_pack(arena, "falls:s", leader), form);
    else
        edit_refuse(editor->refusal, form, "");
}

static void remove_appointment(EditLine *line)
{
    Json *list = json_get(line->editor->root, "schedule");
    int number = 0;
    if (str_to_int(line_until(line, ""), &number) && number >= 1 &&
        (size_t)number <= json_count(list))
        json_remove(list, cJSON_GetArrayItem(list, number - 1));
    else
        edit_refuse(line->editor->refusal, "no_such_appointment", "count:z", json_count(list));
}

static void remove_pending(EditLine *line)
{
    const Thing *seat = line_thing(line, THING_SEAT);
    Json *list = json_get(line->editor->root, "pending");
    for (Json *item; seat && (item = json_find(list, "by", seat->name));)
        json_remove(list, item);
}

bool story_edit_remove(EditLine *line)
{
    if (line_skip(line, "fact"))
        json_remove(json_get(line->editor->root, "facts"), fact_named(line));
    else if (line_skip(line, "schedule"))
        remove_appointment(line);
    else if (line_skip(line, "project"))
        remove_pending(line);
    else
        return false;
    return true;
}
