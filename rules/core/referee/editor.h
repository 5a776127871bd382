/* What the edits of all rule sets share. An edit changes a saved position, which is then loaded
 * again. */
#ifndef HERALD_CORE_REFEREE_EDITOR_H
#define HERALD_CORE_REFEREE_EDITOR_H

#include "rules/core/rule_set.h"

/* Why an edit cannot be made. Start one as `{.failure.arena = arena}`. */
typedef struct {
    Failure failure;
    /* Its `key` is a section of office/edits. If it is NULL, the loader's message is the reason. */
    const Json *words;
    Json *further; /* the like, for each other word that names nothing; or NULL */
    /* No refusal, but a reason to ask first: a list that the edit has replaced, or NULL. */
    const char *wiped;
} EditRefusal;

/* Refuses, unless something has already. The values are as for json_pack. Returns false. */
bool edit_refuse(EditRefusal *refusal, const char *key, const char *fields, ...);
/* Its words, or else the loader's `message`. */
const Json *edit_refusal_values(const EditRefusal *refusal);

typedef struct {
    Arena *arena;
    const Position *position;
    Json *root; /* as it is saved; this is what changes */
    EditRefusal *refusal;
    /* A scenario is being read. `root` is then as someone might write it, with defaults left out,
     * and `position` has only its rules, seats and turn. */
    bool drafting;
} Editor;

/* Where a game keeps the tables that its battles are fought by. */
typedef struct {
    const RuleSet *rules;
    Json *tables; /* whole, or only the changes to them */
} BattleTables;

typedef struct Transcript Transcript;

/* Only a campaign has those after SET. */
typedef enum {
    EDIT_PLACE,
    EDIT_REMOVE,
    EDIT_ADD,
    EDIT_SET,
    EDIT_FACT,
    EDIT_BRIEF,
    EDIT_EFFECT,
    EDIT_REVEAL,
    EDIT_ON,
    EDIT_WHEN,
    EDIT_VERBS
} EditVerb;

/* For a rule set whose sides are not simply lists of units on cells. */
struct Editing {
    /* The words are those after the verb. SET GAME and SET TABLE do not come here. */
    void (*verbs[EDIT_VERBS])(const Editor *editor, Strings words);
    /* The rest may be NULL. Before loading: keeps what a whole new position leaves out. */
    void (*carry_over)(const Editor *editor);
    /* After loading: refuses what loads, but no edit may do. */
    bool (*allows)(const Editor *editor, const Position *edited);
    /* A saved view, put as its changes are best told against the other. */
    const Json *(*flatten)(Arena *arena, const Json *saved, const Json *other);
    /* SET GAME, with the words after GAME. False if it is a field like any other. */
    bool (*set_game)(const Editor *editor, Strings words);
    /* If its battles are fought by another rule set. */
    BattleTables (*battle_tables)(const Editor *editor);
    /* For a scenario's ADD: makes known what it adds, so that other lines can name that first. */
    void (*declare)(const Editor *editor, Strings words);
    /* For a scenario that loads: what `allows` would refuse in it. Each item has the `path` of a
     * part of the JSON, and the `refusal`'s values. */
    Json *(*objections)(Arena *arena, const Position *position);
    /* transcript.h: writes the seats, the map and the forces as edits. */
    void (*transcribe)(Transcript *transcript);
    /* What a number of an army, an area or a seat is while it is left out; or NULL. */
    const Json *(*usual_number)(const Editor *editor, const char *field);
};

static inline bool editor_has_failed(const Editor *editor)
{
    return failed(&editor->refusal->failure);
}

/* A word that stands for an empty list. */
#define EDITOR_NOTHING "none - -- ---"

/* Its id, or else its name. */
const char *editor_label(const Json *thing);
/* The member, made as an empty object if it is not one. */
Json *editor_object(const Editor *editor, Json *thing, const char *name);
/* Some of the words, from one index up to another, with spaces between them. */
const char *editor_join(const Editor *editor, Strings words, size_t from, size_t to);
/* The index of the first word from that one on that is among these, or else their count. */
size_t editor_find(Strings words, size_t from, const char *among);
/* A name without any quotes round it, or a comma or colon after it. */
const char *editor_name(const Editor *editor, const char *text);
/* Cells and ranges of cells, such as "C3, B8-K9", as a list of cells. */
Json *editor_cells(const Editor *editor, const char *text);
/* The game's troop type that is meant; or some other, after a refusal. */
const char *editor_troop(const Editor *editor, const char *typed);
/* "1 general, 2 pikes and Bw7 bow", with an item for each stand: its type, or its id and type. */
Json *editor_troops(const Editor *editor, const char *text);
/* The same, but "moves 4", "attacks 3" or "break 2" among them is set as a field of `owner`. */
Json *editor_army(const Editor *editor, Json *owner, Strings words);
/* The Editing's `usual_number`, if it has one. */
const Json *editor_usual_number(const Editor *editor, const char *field);
/* `path` may have several parts, as troops.knight.move has. */
void editor_set(const Editor *editor, Json *thing, const char *path, const char *text);
/* Is it a number with a sign before it, such as "+2" or "- 1"? */
bool editor_is_signed(const Editor *editor, const char *text);
/* As editor_set, but a sign adds to a number that cannot be negative, or takes from it. `usual` is
 * what the field holds while it is left out, or NULL if that is not known. */
void editor_adjust(const Editor *editor, Json *thing, const char *path, const char *text,
                   const Json *usual);
/* Refuses a field that the line has `given` already. */
void editor_once(const Editor *editor, Strings *given, const char *field);
/* Notes in the refusal that a list is being replaced, if it would lose several items, or all. */
void editor_mind_list(const Editor *editor, const char *name, const Json *old, const Json *new);
/* The words from that one on are pairs of a field and its value. */
void editor_set_all(const Editor *editor, Json *unit, Strings words, size_t from);

#endif
