#include "rules/campaign/edits/telling/story.h"

#include "base/unicode.h"
#include "rules/campaign/books/spans.h"
#include "rules/campaign/books/story.h"
#include "rules/campaign/edits/telling/audience.h"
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

/* Takes a fact's last turn off the end of its words; or gives 0. A turn that has passed is only
 * words, and so is the "for three turns" of "has been ill for three turns". */
static int take_last_turn(EditLine *line)
{
    Arena *arena = line->editor->arena;
    int now = (int)json_get_number(line->editor->root, "turn", 1);
    Strings words = line->words;
    bool shouted = words.count && str_starts(words.items[words.count - 1], "TURN");
    bool past = editor_find(words, 0, "been") < words.count && !shouted;
    int until = span_take(arena, &words, SPAN_UNTIL).until;
    if (!until && !past)
        until = span_end(span_take(arena, &words, SPAN_TURNS), now);
    if (until < now)
        return 0;
    line->words = str_words(arena, str_without_end(arena, str_join(arena, words, " "), ", "), " ");
    return until;
}

void story_edit_fact(const Editor *editor, Strings words)
{
    Arena *arena = editor->arena;
    EditLine line = line_new(editor, words);
    Json *seats = NULL;
    Things told = audience_of_fact(&line);
    LIST_EACH (const Thing *, seat, told) {
        seats = seats ? seats : json_array(arena);
        json_push(seats, json_string(arena, (*seat)->name));
    }
    int until = take_last_turn(&line);
    const char *claim = words_said(&line, "fact_form");
    if (claim)
        json_push(json_list(arena, editor->root, "facts"),
                  json_pack(arena, "turn:l claim:s for:j until:j",
                            json_get_number(editor->root, "turn", 0), claim, seats,
                            until ? json_number(arena, until) : NULL));
}

void story_edit_brief(const Editor *editor, Strings words)
{
    EditLine line = line_new(editor, words);
    line_skip(&line, "for to");
    Things seats = audience_take(&line);
    const char *text = words_said(&line, "brief_form");
    LIST_EACH (const Thing *, seat, seats) {
        if (text && str_among(text, "none"))
            editor_set(editor, (*seat)->json, "briefings", text);
        else if (text)
            json_push(json_list(editor->arena, (*seat)->json, "briefings"),
                      json_string(editor->arena, text));
    }
}

/* The one fact that has the rest of the line in it. NULL, after a refusal, if there is not one. */
static Json *fact_named(EditLine *line)
{
    Arena *arena = line->editor->arena;
    take_last_turn(line);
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
    const Thing *seat = line_seat(&line, true);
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
    else if (line_skip(line, "project"))
        remove_pending(line);
    else
        return false;
    return true;
}
