#include "rules/campaign/edits/schedule.h"

#include "rules/campaign/decrees/appointments.h"
#include "rules/campaign/decrees/clauses.h"
#include "rules/campaign/edits/telling/story.h"

/* The rest of the line, as an edit that can wait. NULL after a refusal. */
static const char *edit_to_come(EditLine *line, const char *form)
{
    EditLine ahead = *line;
    if (!line_maybe(&ahead, THING_AREA | THING_ARMY) &&
        line_skip(&ahead, "for and or to through in at by if unless before after while but")) {
        ahead = *line;
        edit_refuse(line->editor->refusal, "one_condition", "words:s",
                    line_until(&ahead, "add set place remove fact brief reveal"));
    }
    ahead = *line;
    if (line_skip(&ahead, "secret secretly private") && line_skip(&ahead, "fact fact:"))
        edit_refuse(line->editor->refusal, "secret_or_not", "");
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

static int turn_now(const Editor *editor)
{
    return (int)json_get_number(editor->root, "turn", 1);
}

/* Returns whether it has QUIETLY. */
static bool skip_lead_in(EditLine *line)
{
    line_skip(line, ": - then");
    return line_skip(line, "quietly");
}

static void schedule(EditLine *line, Json *item, const char *form)
{
    Arena *arena = line->editor->arena;
    if (skip_lead_in(line))
        json_add(arena, item, "quiet:b", true);
    const char *edit = edit_to_come(line, form);
    if (edit)
        json_add(arena, json_push(json_list(arena, line->editor->root, "schedule"), item), "edit:s",
                 edit);
}

/* `first` is the earliest turn that it could be made in. */
static Json *with_end(const Editor *editor, Json *item, int until, int first)
{
    if (until && until < first)
        edit_refuse(editor->refusal, "ends_too_soon", "number:i", first);
    else if (until)
        json_add(editor->arena, item, "until:i", until);
    return item;
}

void schedule_repeat(const Editor *editor, Span span, const char *edit)
{
    int first = span.from > turn_now(editor) ? span.from : turn_now(editor) + 1;
    Json *item = json_pack(editor->arena, "turn:i every:b", first, true);
    schedule(&(EditLine){editor, str_words(editor->arena, edit, " ")},
             with_end(editor, item, span_end(span, first), first), "on_turn_form");
}

void schedule_after(const Editor *editor, int turn, const char *edit)
{
    if (turn < turn_now(editor))
        edit_refuse(editor->refusal, "ends_too_soon", "number:i", turn_now(editor));
    else if (turn < json_get_number(editor->root, "last_turn", INT_MAX))
        schedule(&(EditLine){editor, str_words(editor->arena, edit, " ")},
                 json_pack(editor->arena, "turn:i", turn + 1), "on_turn_form");
}

/* What is for the turn that is open is done at once. */
static void on_turn(EditLine line, const char *number)
{
    static const char form[] = "on_turn_form";
    const Editor *editor = line.editor;
    Arena *arena = editor->arena;
    int turn = 0;
    int64_t now = json_get_number(editor->root, "turn", 1);
    if (!str_to_int(str_without_end(arena, number, ":,"), &turn)) {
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
        skip_lead_in(&line);
        const char *text = edit_to_come(&line, form);
        Edit edit = {EDIT_EFFECT, str_words(arena, text ? text : "", " ")};
        if (text) {
            edit_read(arena, text, &edit);
            edit_make(editor, edit);
        }
    }
}

/* The next of "3, 6 and 9", or NULL. */
static const char *another_turn(EditLine *line)
{
    EditLine after = *line;
    if (!line_skip(&after, "and &") && !str_ends(line->words.items[-1], ","))
        return NULL;
    line_skip(&after, "turn");
    if (!after.words.count || !is_digit(*after.words.items[0]))
        return NULL;
    *line = after;
    return line_word(line);
}

void schedule_edit_on(const Editor *editor, Strings words)
{
    enum { MOST_TURNS_LISTED = 20 };
    Arena *arena = editor->arena;
    EditLine line = {editor, words};
    if (line_skip(&(EditLine){NULL, words}, "every each")) {
        Span span = span_take(arena, &words, SPAN_ANY | SPAN_LEADING);
        schedule_repeat(editor, span, span.every ? str_join(arena, words, " ") : "");
        return;
    }
    Strings turns = {0};
    for (const char *number = line_skip(&line, "turn turns") ? line_word(&line) : NULL; number;
         number = turns.count < MOST_TURNS_LISTED ? another_turn(&line) : NULL)
        LIST_PUSH(arena, turns, number);
    if (!turns.count)
        edit_refuse(editor->refusal, "on_turn_form", "");
    LIST_EACH (const char *, number, turns)
        on_turn(line, *number);
}

/* An effect may begin with an area too, as "Perth REVOLT" does. */
static bool names_another_area(EditLine line)
{
    bool joined = line_skip(&line, "and or &");
    return line_maybe(&line, THING_AREA) &&
           (joined || str_ends(line.words.items[-1], ",") ||
            line_skip(&line, "and or & then add set place remove fact brief"));
}

static const char when_form[] = "when_form";

/* An UNTIL TURN, before the edit or after it, ends the waiting. */
static void await(EditLine *line, Json *item)
{
    const Editor *editor = line->editor;
    Span span = span_take(editor->arena, &line->words, SPAN_UNTIL | SPAN_LEADING);
    schedule(line, with_end(editor, item, span.until, turn_now(editor)), when_form);
}

/* An army may have its seat's name, but for the capital letter. */
static const Thing *army_or_seat(EditLine *line)
{
    EditLine as_seat = *line;
    const Thing *seat = line_seat(&as_seat, false);
    if (!seat || !str_starts(line->words.items[0], seat->name))
        return line_thing(line, THING_ARMY | THING_SEAT);
    *line = as_seat;
    return seat;
}

static bool skip_anyone(EditLine *line)
{
    EditLine named = *line, ahead = *line;
    line_skip(&ahead, "an any the");
    const char *word = line_word(&ahead);
    if (line_maybe(&named, THING_ARMY | THING_SEAT) || !word ||
        !str_among(str_without_end(line->editor->arena, word, ",:"), "anyone anybody enemy foe"))
        return false;
    *line = ahead;
    return true;
}

/* The edit that follows a meeting. A seat has no numbers, so its edge is that of the army that
 * meets, and for that battle. */
static Strings for_the_meeting(EditLine line, const Thing *who)
{
    Arena *arena = line.editor->arena;
    const char *quietly = skip_lead_in(&line) ? "QUIETLY " : "";
    Strings words = line.words;
    span_take(arena, &words, SPAN_UNTIL);
    const char *end = editor_join(line.editor, line.words, words.count, line.words.count);
    size_t count = words.count;
    bool brief =
        count > 3 && str_among(words.items[count - 3], "for in") &&
        str_among(words.items[count - 2], "that this the") &&
        str_among(words.items[count - 1], "battle battle.") &&
        editor_find(words, 1, CLAUSE_NUMBERS) < editor_find(words, 0, "fact fact: brief tell");
    words.count -= brief ? 3 : 0;
    EditLine ahead = line;
    const char *first = words.count > 2 ? str_replace(arena, words.items[0], "'s", "") : "";
    bool of_a_seat = who->kind == THING_SEAT && str_eq_any_case(first, who->name) &&
                     (str_eq(first, who->name) || !line_maybe(&ahead, THING_ARMY));
    bool its_own = (of_a_seat || str_among(first, "it its")) &&
                   str_among(words.items[1], CLAUSE_NUMBERS) &&
                   !json_find(json_get(line.editor->root, "books"), "name", words.items[1]);
    brief |= its_own && of_a_seat && editor_find(words, 0, "turn turns") == words.count;
    return str_words(arena,
                     str_printf(arena, "%s%s %s %s %s", quietly, its_own ? THAT_ARMY : "",
                                editor_join(line.editor, words, its_own, words.count),
                                brief ? "FOR 1 TURN" : "", end),
                     " ");
}

static void await_meeting(EditLine *line)
{
    const Thing *who = army_or_seat(line);
    bool meets = line_skip(line, "meets");
    if (who && !meets && !line_skip(line, "enters reaches"))
        edit_refuse(line->editor->refusal, when_form, "");
    bool anyone = meets && skip_anyone(line);
    const Thing *other = anyone ? NULL : meets ? army_or_seat(line) : line_thing(line, THING_AREA);
    if (!who || (!other && !anyone))
        return;
    line->words = for_the_meeting(*line, who);
    await(line, json_pack(line->editor->arena, meets ? "who:s meets:s" : "who:s enters:s",
                          who->name, other ? other->name : MEETS_ANYONE));
}

void schedule_edit_when(const Editor *editor, Strings words)
{
    Arena *arena = editor->arena;
    EditLine line = line_new(editor, words), ahead = line;
    line_word(&ahead);
    if (line_skip(&ahead, "holds hold takes take")) {
        const Thing *seat = line_seat(&line, true);
        const Thing *area = seat ? line_thing(&ahead, THING_AREA) : NULL;
        if (area && names_another_area(ahead))
            edit_refuse(editor->refusal, "when_one_area", "");
        else if (area)
            await(&ahead, json_pack(arena, "seat:s holds:s", seat->name, area->name));
        return;
    }
    if (editor_find(words, 0, "meets enters reaches") <
        editor_find(words, 0, "falls falls: falls,")) {
        await_meeting(&line);
        return;
    }
    size_t fate = editor_find(words, 1, "dies dies: dies, killed slain captured");
    if (fate < editor_find(words, 0, "falls falls: falls,")) {
        edit_refuse(editor->refusal, "when_he_falls", "name:s",
                    editor_join(editor, words, 0, fate - str_among(words.items[fate - 1], "is")));
        return;
    }
    const char *leader = line_until(&line, "falls falls: falls,");
    if (*leader && line_word(&line))
        await(&line, json_pack(arena, "falls:s", leader));
    else
        edit_refuse(editor->refusal, when_form, "");
}

void schedule_edit_remove(EditLine *line)
{
    Json *list = json_get(line->editor->root, "schedule");
    int number = 0;
    if (str_to_int(line_until(line, ""), &number) && number >= 1 &&
        (size_t)number <= json_count(list))
        json_remove(list, cJSON_GetArrayItem(list, number - 1));
    else
        edit_refuse(line->editor->refusal, "no_such_appointment", "count:z", json_count(list));
}
