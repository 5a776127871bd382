/* The one way to drive a rule set. Nothing here changes a position that it is given. */
#ifndef HERALD_CORE_REFEREE_REFEREE_H
#define HERALD_CORE_REFEREE_REFEREE_H

#include "rules/core/orders/reading.h"
#include "rules/core/rule_set.h"

enum { POSITION_MOST_KIB = 1024 };

/* A checked position, or NULL. */
const Position *referee_load(Arena *arena, const Json *json, Failure *failure);
/* The same from text that a person may have edited. */
const Position *referee_parse(Arena *arena, const char *text, Failure *failure);
Json *referee_save(Arena *arena, const Position *position);

/* SEAT_NOBODY if there is none of that name, in any case. */
Seat referee_seat(Arena *arena, const Position *position, const char *name);
bool referee_is_over(const Position *position);
/* A seat's name, "draw", or NULL while the game goes on. */
const char *referee_winner(const Position *position);
bool referee_owes_orders(const Position *position, Seat seat);
/* The same for a partner, who owes none once he has nothing left to command. */
bool referee_viewer_owes(Arena *arena, const View *view);
/* Does it wait for something other than orders, as a campaign does for its battles? */
bool referee_is_suspended(const Position *position);
/* The names of the seats that owe orders. */
Strings referee_waiting(Arena *arena, const Position *position);

/* What a seat, SEAT_UMPIRE or SEAT_NOBODY may know, events and rolls included. */
View referee_view(Arena *arena, const Position *position, Seat seat);

/* Parses what the viewer typed. */
Reading referee_read(const View *view, const char *text, Verdict *verdict);
/* The same, knowing the names that earlier orders, in canonical form, have coined, and the stands
 * that they have taken. */
Reading referee_read_after(const View *view, const char *earlier, const char *text,
                           Verdict *verdict);
/* The same, knowing too the name that the writer goes by, which may be NULL. */
Reading referee_read_from(const View *view, const char *name, const char *earlier, const char *text,
                          Verdict *verdict);
Writer referee_writer(const View *view, const char *name);
/* Holds the orders to the rules. True if the verdict has no fault, from before or from now. */
bool referee_check(const View *view, Orders orders, Verdict *verdict);
/* Canonical orders that were stored, as far as they still hold in this view. Each of the others
 * gives a fault. */
Orders referee_recall(const View *view, const char *text, Verdict *verdict);
/* A partner's part of a turn's orders for his whole side, or PASS if he has none in them. */
Orders referee_take_share(Arena *arena, const View *view, Orders orders);
/* Orders from earlier turns that will still stand beside these. */
Strings referee_standing(Arena *arena, const View *view, Orders orders);
Strings referee_choices(Arena *arena, const View *view, Orders given);
Names referee_names(Arena *arena, const View *view);
Json *referee_scene(Arena *arena, const View *view);
Json *referee_brief(Arena *arena, const View *view);

/* For previews, which must never touch a real seed. */
extern const Dice made_up_dice;

/* A scenario made ready for its first turn. */
const Position *referee_begin(Arena *arena, const Position *position, const Dice *dice);
/* With its secret cards dealt again; or NULL if it has none. */
const Position *referee_deal_again(Arena *arena, const Position *position, const Dice *dice);
/* The position after a turn. There is a list for each seat, checked against that seat's view.
 * While a campaign waits for battles, it is the position as it was. */
const Position *referee_play(Arena *arena, const Position *position, const Orders *orders,
                             const Dice *dice);
/* What the viewer's orders would give if all others passed, from the view and made-up dice. */
View referee_preview(Arena *arena, const View *view, Orders orders);

/* For the computer player: a position that the view might be of, with what is hidden dealt from
 * `luck`. */
const Position *referee_imagine(Arena *arena, const View *view, uint64_t luck);
/* As referee_play, but quick: the dice come from `luck`, and nothing is told. */
const Position *referee_rehearse(Arena *arena, const Position *position, const Orders *orders,
                                 uint64_t luck);

#endif
