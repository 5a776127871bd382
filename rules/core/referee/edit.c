#include "rules/core/referee/edit.h"

#include "rules/core/referee/additions/additions.h"
#include "rules/core/referee/battle_edits.h"
#include "rules/core/referee/local_names.h"
#include "rules/core/referee/refusals/complaints.h"

#include <string.h>

static const Editing *editing_of(const Position *position)
{
    return position->rules->editing ? position->rules->editing : &battle_editing;
}

/* An edit may undo what won the game, so the rule set judges afresh where it still can. */
static const Position *finish(const Editor *editor)
{
    if (editor_has_failed(editor))
        return NULL;
    const Position *old = editor->position;
    const Editing *editing = editing_of(old);
    json_remove(editor->root, json_get(editor->root, "waiting"));
    if (json_get_number(editor->root, "last_turn", old->last_turn) >= old->turn)
        json_remove(editor->root, json_get(editor->root, "winner"));
    if (editing->carry_over)
        editing->carry_over(editor);
    const Position *new = referee_load(editor->arena, editor->root, &editor->refusal->failure);
    if (new && (new->rules != old->rules || new->turn != old->turn ||
                !json_equal(json_strings(editor->arena, new->seats),
                            json_strings(editor->arena, old->seats))))
        edit_refuse(editor->refusal, "must_stay", "id:s names:s number:i", old->rules->id,
                    str_join(editor->arena, old->seats, ", "), old->turn);
    return !editor_has_failed(editor) && (!editing->allows || editing->allows(editor, new)) ? new
                                                                                            : NULL;
}

/* Only someone who sends a whole position knows its paths. */
static const Position *finish_edits(const Editor *editor)
{
    const Position *edited = finish(editor);
    if (editor_has_failed(editor) && !editor->refusal->words)
        editor->refusal->words =
            complaint_in_words(editor->refusal->failure.arena, editor->refusal->failure.message);
    return edited;
}

bool edit_read(Arena *arena, const char *line, Edit *edit)
{
    static const char *const names[EDIT_VERBS] = {"place", "remove", "add",    "set", "fact",
                                                  "brief", "effect", "reveal", "on",  "when"};
    Strings words = str_words(arena, line, " \t\n");
    const char *first = words.count ? str_without_end(arena, words.items[0], ":") : "";
    for (EditVerb verb = 0; verb < EDIT_VERBS; verb++) {
        if (str_eq_any_case(first, names[verb])) {
            *edit = (Edit){verb, {words.items + 1, words.count - 1, 0}};
            return true;
        }
    }
    return false;
}

void edit_make(const Editor *editor, Edit edit)
{
    const Editing *editing = editing_of(editor->position);
    Strings words = edit.words;
    const char *target = edit.verb == EDIT_SET && words.count ? words.items[0] : "";
    if (edit.verb < EDIT_ON && edit_refuse_second(editor, words))
        return;
    if (str_among(target, "table tables")) {
        battle_edits_set(editor, json_get(editor->root, "tables"), words);
    } else if (str_among(target, "game")) {
        if (!editing->set_game ||
            !editing->set_game(editor, (Strings){words.items + 1, words.count - 1, 0}))
            battle_edits_set(editor, editor->root, words);
    } else if (editing->verbs[edit.verb]) {
        if (!additions_edit(editor, edit.verb, words))
            editing->verbs[edit.verb](editor, words);
    } else {
        edit_refuse(editor->refusal, "only_in_a_campaign", "");
    }
    nicknames_prune(editor->arena, editor->root);
}

const Position *edit_apply(Arena *arena, const Position *position, EditVerb verb, Strings words,
                           EditRefusal *refusal)
{
    Editor editor = {arena, position, referee_save(arena, position), refusal};
    edit_make(&editor, (Edit){verb, words});
    return finish_edits(&editor);
}

const Position *edit_apply_together(Arena *arena, const Position *position, Edits edits,
                                    size_t *taken, EditRefusal *refusal)
{
    enum { MOST_TOGETHER = 40 };
    EditRefusal latest = {.failure.arena = arena};
    Editor editor = {arena, position, referee_save(arena, position), &latest};
    for (size_t count = 1; count <= edits.count && count <= MOST_TOGETHER; count++) {
        edit_make(&editor, edits.items[count - 1]);
        bool understood = !editor_has_failed(&editor);
        const Position *edited = finish_edits(&editor);
        if (edited || count == 1) {
            *refusal = latest;
            *taken = count;
        }
        if (edited || !understood)
            return edited;
        latest = (EditRefusal){.failure.arena = arena, .wiped = latest.wiped};
    }
    return NULL;
}

const Position *edit_load(Arena *arena, const Position *position, const char *text,
                          EditRefusal *refusal)
{
    Editor editor = {arena, position, NULL, refusal};
    if (strlen(text) > (size_t)POSITION_MOST_KIB * 1024)
        edit_refuse(refusal, "too_large", "");
    else
        editor.root = json_parse_edited(arena, text, &refusal->failure);
    if (!cJSON_IsObject(editor.root)) {
        edit_refuse(refusal, "load_form", "");
        return NULL;
    }
    if (!json_get(editor.root, "turn"))
        json_add(arena, editor.root, "turn:i", position->turn);
    if (!json_get(editor.root, "tables"))
        json_add(arena, editor.root, "tables:j", position->tables);
    json_add(arena, editor.root, "events:j rolls:j", position->events, position->rolls);
    return finish(&editor);
}

const Position *edit_finish(Arena *arena, const Position *position, Seat winner)
{
    Position *ended = position->rules->copy(arena, position);
    ended->winner = winner;
    return ended;
}
