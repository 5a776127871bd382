/* Dice that players can check: docs/dice.md gives the method.
 *
 * The entry that a turn makes keeps, as `played`:
 *   {"orders": {SEAT: [LINE]}, "amended": true, "afresh": true, "first_orders": {SEAT: [LINE]},
 *    "dice": {"seed", "secret_seed", "hashes": {SEAT: HASH}, "salts": {SEAT: SALT}, "fixed": []}}
 * where `first_orders` are those that were hashed, for each seat that has been amended. A
 * campaign's dice also have the umpire's `rulings`: see hearing.h. */
#ifndef HERALD_OFFICE_FAIRNESS_H
#define HERALD_OFFICE_FAIRNESS_H

#include "office/game.h"

/* A seed or a salt. */
const char *fairness_secret(Arena *arena);
const char *fairness_seed_hash(Arena *arena, const char *seed);
const char *fairness_orders_hash(Arena *arena, const char *salt, const char *orders);

/* For the computer's choices at the newest entry. Players cannot guess it, and it gives away
 * nothing of the dice. */
const char *fairness_private_seed(const Game *game, const char *purpose, Seat seat);

/* `played` for the rolls that set a game up. */
Json *fairness_for_start(Arena *arena);
/* `played` for the newest entry's turn, on these orders. */
Json *fairness_for_turn(const Game *game, const Orders *orders);
void fairness_amend(Arena *arena, Json *played, const char *seat, Orders orders);
/* The dice that `played` describes. A seed that it does not hold is NULL. */
Dice fairness_dice(Arena *arena, const Json *played, Failure *failure);

/* `played` as that viewer may know it. All is open once the game is over, and to the umpire. */
Json *fairness_opened(const Game *game, const EntryRow *entry, Seat viewer);
/* The values for office/dice: what a reader needs to check the rolls that made this entry. */
Json *fairness_values(const Game *game, const EntryRow *entry, const View *view);

#endif
