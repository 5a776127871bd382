/* Small campaigns for tests, and turns played on them. JSON is written with ' for ". */
#ifndef HERALD_TESTS_SUPPORT_CAMPAIGN_H
#define HERALD_TESTS_SUPPORT_CAMPAIGN_H

#include "rules/core/referee/referee.h"
#include "rules/core/war/war.h"
#include "tests/support/unit.h"

enum { RED, BLUE, GREEN };

/* Red holds Ayr, blue Fife and green Elgin, which has a castle with no garrison.
 *
 *   Ayr - Bute - Perth - St Andrews - Fife
 *                  |
 *            Franche-Comté - Elgin
 *
 * Each argument is a side's list of armies. `changes` are merged into the position, and those under
 * an area's or a seat's name into that. */
Json *realm_json(const char *red, const char *blue, const char *green, const char *changes);
const Position *realm(const char *red, const char *blue, const char *green, const char *changes);
/* An army of so many pikes, with any more fields. Its ids begin with its first two letters. */
const char *army(const char *name, const char *at, int stands, const char *more);
/* Two lists of armies as one. */
const char *both(const char *first, const char *second);
/* Red's Douglas at Bute, blue's Percy at St Andrews and green's Gordon at Elgin, of 4, 3 and 2
 * pikes, after the edits as for war_edited. */
const Position *three_armies(const char *edits);

/* After the umpire's edits, which are parted by "|" and must be accepted. */
const Position *war_edited(const Position *position, const char *edits);
/* What he is told of an edit that must be refused. */
const char *war_refusal(const Position *position, const char *edit);

/* Saved and loaded again, as the daemon has it. */
const Position *war_reloaded(const Position *position);
/* The orders must be accepted. Each of `rolls`, parted by spaces, is as for `herald try --roll`. */
const Position *war_turn(const Position *position, const char *red, const char *blue,
                         const char *green, const char *rolls);
const Position *war_turn_with(const Position *position, const char *const orders[3],
                              const Dice *dice);
/* After a turn with no orders. */
const Position *war_passed(const Position *position);
/* Concludes the first open battle. `lost` is parted by spaces. */
const Position *war_result(const Position *position, Seat winner, const char *lost);
/* Concludes all open battles, with winners and losses that the seed picks. */
const Position *war_settled(Arena *into, const Position *position, const char *seed);

/* The canonical orders, one a line, if they are accepted; else the faults as they are worded, on
 * one line after "REFUSED: ". A doubtful line adds "DOUBT: " and itself. */
const char *war_says(const Position *position, Seat seat, const char *text);
/* The seat's whole report, on one line. */
const char *war_report(const Position *position, Seat seat);
/* The seat's view, as JSON. */
const char *war_seen_by(const Position *position, Seat seat);
/* A field of the army, area or seat in the saved position, as JSON with ' for ", and a string
 * bare. "none" if there is no such field, and "gone" if there is no such thing. */
const char *war_field(const Position *position, const char *name, const char *field);
/* Those of an army or a castle, parted by spaces. */
const char *war_stands(const Position *position, const char *name);
/* The first of that key, or NULL. */
const Json *war_event(const Position *position, const char *key);

#define assert_field(position, name, field, value)                                                 \
    assert_string_equal(war_field((position), (name), (field)), (value))

#endif
