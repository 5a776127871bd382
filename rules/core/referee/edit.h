/* An umpire's changes to a position. They work on its JSON, so any rule set has them, and the
 * result is loaded like a scenario, so none can leave an illegal position. Each returns the new
 * position, or NULL with a refusal. The rules, seats and turn never change. */
#ifndef HERALD_CORE_REFEREE_EDIT_H
#define HERALD_CORE_REFEREE_EDIT_H

#include "rules/core/referee/editor.h"
#include "rules/core/referee/referee.h"

typedef struct {
    EditVerb verb;
    Strings words; /* after the verb */
} Edit;

typedef LIST(Edit) Edits;

/* False if the line does not begin with an edit's verb. */
bool edit_read(Arena *arena, const char *line, Edit *edit);
/* Refuses if another edit begins among the words after an edit's verb, and says whether one does.
 * Words in double quotes are never an edit. */
bool edit_refuse_second(const Editor *editor, Strings words);
/* Changes the editor's saved position, and does not check the result. */
void edit_make(const Editor *editor, Edit edit);

/* The words are those after the verb: battle_edits.h has a battle's. Any game has SET GAME, SET
 * TABLE and the edits of additions.h. A value is a word, a number, a list, NONE or any JSON. */
const Position *edit_apply(Arena *arena, const Position *position, EditVerb verb, Strings words,
                           EditRefusal *refusal);
/* Makes the first, and as many more as it takes to reach a lawful position, and says how many. A
 * refusal is the first one's. */
const Position *edit_apply_together(Arena *arena, const Position *position, Edits edits,
                                    size_t *taken, EditRefusal *refusal);
/* A whole position, as text. */
const Position *edit_load(Arena *arena, const Position *position, const char *text,
                          EditRefusal *refusal);

/* Ends the game. The winner is a seat or SEAT_DRAW. */
const Position *edit_finish(Arena *arena, const Position *position, Seat winner);

/* How two views differ, as a list for office/news:edited. What neither view shows is not in it.
 * Each has a `kind`, and `what` has changed unless that is the game itself:
 *
 *   added, removed, sighted, unsighted       a whole thing, with its owner, place, troops or links
 *   place, holder, out, stand, fact, field   its `field`, with `from` and `to` where there is one
 *   briefing, plan, leader, project, secret  the same, where the `field` is its words or its name
 */
Json *edit_changes(Arena *arena, const View *before, const View *after);
/* Those that are told of a quiet edit, which are all but the numbers of other seats. */
Json *edit_quiet_changes(Arena *arena, const View *before, const View *after);

#endif
