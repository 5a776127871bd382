/* Finds what an umpire names in a saved campaign, and takes it out. */
#ifndef HERALD_CAMPAIGN_EDITS_THINGS_H
#define HERALD_CAMPAIGN_EDITS_THINGS_H

#include "rules/core/referee/edit.h"

enum { THING_AREA = 1, THING_SEAT = 2, THING_ARMY = 4, THING_STAND = 8 };

typedef struct Thing {
    int kind;
    const char *name;
    Json *json, *list;         /* it, and the list that it is in */
    const struct Thing *owner; /* a stand's army or area, or an army's seat */
    const char *key;           /* of its name */
} Thing;

typedef LIST(const Thing *) Things;

/* The words that are yet to be read. */
typedef struct {
    const Editor *editor;
    Strings words;
    Things things;
} EditLine;

EditLine line_new(const Editor *editor, Strings words);
/* The next word, or NULL. */
const char *line_word(EditLine *line);
/* Takes the next word if it is one of these, which are parted by spaces. */
bool line_skip(EditLine *line, const char *words);
/* The longest name of one of those kinds that comes next, perhaps after a filler; or NULL. */
const Thing *line_maybe(EditLine *line, int kinds);
/* The same, but its absence is refused. */
const Thing *line_thing(EditLine *line, int kinds);
/* A seat, in one word, so that what follows is never taken for part of it. */
const Thing *line_seat(EditLine *line, bool required);
/* The words before the first of these, or all; joined. */
const char *line_until(EditLine *line, const char *words);
/* The rest of the line, as names of areas or of seats. */
Strings line_names(EditLine *line, int kind);
/* The rest of the line, as "2 pike bow". The loader gives them ids. */
Json *line_troops(EditLine *line);
/* A name in quotes, if one comes next; or NULL. */
const char *line_quoted(EditLine *line);
/* False after any refusal. If words are left, it refuses them with that section. */
bool line_is_done(EditLine *line, const char *form);

/* An army's stands, or an area's garrison. */
Json *thing_stands(Arena *arena, const Thing *host);
/* An army goes with its last stand. */
void thing_take_out(const Thing *thing);
/* The item of the list that has that name, however it is spelt; or NULL. */
Json *edit_find(Arena *arena, const Json *list, const char *name);
void edit_drop(Json *thing, const char *field);
void edit_drop_item(Json *list, const char *name);

/* The parts of the campaign's Editing that have files of their own. */
void campaign_edit_add(const Editor *editor, Strings words);
void campaign_add_area(EditLine *line);
/* The words after AT. */
void campaign_take_point(EditLine *line, Json *area);
void campaign_declare(const Editor *editor, Strings words);
/* The word for a kind of country that is meant, as "hills" is by "hill"; or else what was typed. */
const char *campaign_ground_meant(Arena *arena, const char *typed);
void campaign_transcribe(Transcript *transcript);
void campaign_edit_set(const Editor *editor, Strings words);
const Json *campaign_flatten(Arena *arena, const Json *saved, const Json *other);

#endif
