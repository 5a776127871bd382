/* The `muster` table that every battle game has. docs/rules/musters.md describes it. */
#ifndef HERALD_CORE_WAR_MUSTER_MUSTER_TABLES_H
#define HERALD_CORE_WAR_MUSTER_MUSTER_TABLES_H

#include "rules/core/board/board.h"
#include "rules/core/war/muster/muster.h"

enum { MOST_SCALES = 3, MOST_COMMANDS = 4 };

/* The name of a number in the table, and its bounds. */
typedef struct {
    const char *name;
    int least, most;
} Bounds;

/* What one rule set's table may hold. A name that is NULL is not used, and ends its list. */
struct MusterForm {
    const char *terrain; /* the kinds that a ground may be made of, parted by spaces; or NULL */
    const char *barred;  /* those of them that no unit enters */
    bool facings, leaders;
    /* The fields of a side that an army's moves and its attacks set. */
    Bounds moves[MOST_SCALES], attacks[MOST_SCALES];
    Bounds break_point;
    /* Optional fields of a unit, which a conversion may give. */
    Bounds unit_number;
    const char *unit_flag;
    /* Numbers of the rule set's own, at the top of the table and in each ground. */
    Bounds own[MOST_SCALES], ground_own;
};

/* From the middle of the line outward. */
typedef enum { POST_CENTRE, POST_FLANK, POST_WING, POSTS } Post;

typedef struct {
    const char *name; /* the campaign's type */
    Post post;
    bool deep;        /* two of them share a file */
    const Json *unit; /* its `type` here, and any other fields */
} Conversion;

typedef struct {
    const char *kind;
    int chance; /* in 100, that a block of the field has one */
} Patch;

typedef struct {
    const char *name, *words;
    LIST(Patch) patches;
    const char *river, *defences; /* kinds of terrain, or NULL */
    int own;
} Ground;

/* By an army's number, less one. */
typedef struct {
    int steps[MUSTER_MOST_MOVES];
} Scale;

struct MusterTables {
    const MusterForm *form;
    int last_turn, gap, frontage, reserve, command, own[MOST_SCALES];
    int extra_stands; /* the percent of its lead in stands that an army adds to its break */
    LIST(Conversion) troops;
    LIST(Ground) grounds;
    Scale moves[MOST_SCALES], attacks[MOST_SCALES], break_point;
    Strings captains;
    const char *story, *army;
    const char *renaming, *renamed; /* NULL if the table lacks them */
};

/* `tables` is the whole table of a rule set that has a Mustering. Nothing may be relied on after a
 * failure. */
const MusterTables *muster_tables_load(Arena *arena, Field tables, const RuleSet *rules);

/* The name is one of the table's `troops`, or of MUSTER_GROUNDS. */
const Conversion *muster_conversion(const MusterTables *tables, const char *type);
const Ground *muster_ground(const MusterTables *tables, const char *ground);

/* The text with each {name} in it replaced by that member of `values`, which are strings. */
const char *muster_words(Arena *arena, const char *text, const Json *values);

#endif
