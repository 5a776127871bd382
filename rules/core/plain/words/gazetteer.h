/* All that one seat's plain words can refer to: the pieces, what they are called, and the places.
 * Every word in it is folded, and has no hyphen. */
#ifndef HERALD_CORE_PLAIN_WORDS_GAZETTEER_H
#define HERALD_CORE_PLAIN_WORDS_GAZETTEER_H

#include "rules/core/board/board.h"
#include "rules/core/rule_set.h"

typedef enum {
    SIDE_OWN,
    SIDE_ENEMY,
    SIDE_STANDS, /* of the seat's own armies, in a campaign */
} Side;

/* A unit on the field; or in a campaign, an army or a stand. */
typedef struct {
    const char *id; /* as a canonical order names it */
    Side side;
    const char *type;   /* or NULL for an army */
    const char *leader; /* or a stand's army; or NULL */
    Cell at;
    const char *area; /* of an army */
    Compass facing;   /* of a unit that has none, its army's way forward */
    bool partners;    /* it is a partner's, and so is meant only where it is named */
    bool counted;     /* it is a copy, which stands for any stand of its type and army */
} Piece;

typedef LIST(const Piece *) Pieces;

/* A name or title, of which any telling part will do: "Sir Robert of Hurst". */
typedef struct {
    Strings words;
    Pieces pieces;
    const char *leader; /* if it is a leader's or an army's, his name in orders */
} Title;

/* A word or two for a kind of troops, in the singular: "bowman", "light horse". */
typedef struct {
    Strings words;
    const char *type;
    bool loose; /* it is a wider word, as "horse" is for knights */
} TroopWord;

/* A named place, or one connected stretch of a kind of terrain; or a campaign's area. */
typedef struct {
    Strings words;
    CellSet cells;
    const char *kind; /* of terrain, or NULL */
    const char *area;
    bool is_named; /* by the scenario */
    bool is_part;  /* "the east wall" */
} Place;

/* Another seat, or the one's own: "blue", "the Swiss". */
typedef struct {
    Strings words;
    const char *seat;
    bool own;
} SeatName;

typedef struct {
    Arena *arena;
    Pieces pieces;
    LIST(Title) titles;
    LIST(TroopWord) troop_words;
    LIST(Place) places;
    LIST(SeatName) seats;
    LIST(int) hand; /* of cards, lowest first */
    bool hexes, areas;
    bool inches; /* distances may be given in them */
    int width, height;
    Compass forward;
    bool forward_is_sure; /* the enemy still lies that way */
} Gazetteer;

/* Of any battle, from its saved view. */
Gazetteer gazetteer_of_battle(Arena *arena, const View *view, const Json *saved, bool hexes);

/* Marks the pieces of the writer's side that are not in his share. */
void gazetteer_mark_partners(Gazetteer *field, const Share *share);

/* A name as its words are matched. */
Strings gazetteer_words(Arena *arena, const char *name);
/* Each is a list of pieces' ids, or the name of a seat. `own` is the reader's. */
void gazetteer_add_nicknames(Gazetteer *field, const Json *nicknames, const char *own);
const Piece *gazetteer_add_piece(Gazetteer *field, Piece piece);
/* A piece that goes by its id as a leader does. */
void gazetteer_add_army(Gazetteer *field, Piece army);
/* From a rule set's `troops` table, with each type's `called` and `symbol`. */
void gazetteer_add_troops(Gazetteer *field, const Json *tables);

int gazetteer_distance(const Gazetteer *field, Cell a, Cell b);
/* The same, but finer, so that few cells tie. */
int gazetteer_span(const Gazetteer *field, Cell a, Cell b);
bool pieces_have(Pieces pieces, const Piece *piece);

#endif
