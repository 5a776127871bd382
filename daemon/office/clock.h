/* A game's clock: when things fall due. It changes the game's row, and stores nothing.
 *
 * 1. The deadline slips by as long as a report that asks for orders was delayed.
 * 2. Grace runs from when Herald noticed the deadline, and again from the end of an outage.
 * 3. Nothing falls due while a late seat's mail is stuck in the outbox.
 * 4. Time for which the clock was stopped is given back.
 * 5. While a campaign waits for its umpire's ratings or for its battles, the deadline is theirs. */
#ifndef HERALD_OFFICE_CLOCK_H
#define HERALD_OFFICE_CLOCK_H

#include "db/mail_out.h"
#include "office/game.h"

typedef enum {
    DUE_NOTHING,
    DUE_PLAY,
    DUE_REMINDER,
    DUE_GRACE, /* the deadline passes with orders missing */
    DUE_MISS,  /* grace ends */
    DUE_RESTART,
    DUE_ALLOWANCE, /* a campaign's battles have had their time */
} DueKind;

typedef struct {
    DueKind kind;
    int64_t at; /* WAKE_AT_ONCE if it waits for no clock, and 0 for DUE_NOTHING */
} Due;

typedef enum { STAGE_ORDERS, STAGE_HEARING, STAGE_BATTLES } Stage;

Stage clock_stage(const Game *game);
Due clock_next(const Game *game);
/* Is a seat that is late still waiting for mail that Herald has not got out? */
bool clock_waits_for_mail(const Game *game);
/* A human seat that owes orders and has not given them. */
bool clock_seat_is_late(const Game *game, Seat seat);
/* As players are told it: 0 if there is none, or the clock is not running. */
int64_t clock_deadline(const Game *game);

/* Starts the clock for the newest position. */
void clock_open(Game *game);
/* Moves this turn's deadline, or takes it away with 0, and sets a new reminder. */
void clock_set(Game *game, int64_t due_at);
/* Puts the deadline after the holiday of any seat that owes orders. */
void clock_allow_for_holidays(Game *game);
/* `until` is 0 for no end. */
void clock_stop(Game *game, Stoppage why, int64_t until);
void clock_restart(Game *game);
/* Starts grace again if there was an outage during it. Returns whether it did. */
bool clock_allow_for_outage(Game *game);
/* Was the mail sent so late that a clock may have to allow for it? */
bool clock_minds_delay(const MailOutRow *mail, int64_t now);
void clock_allow_for_delay(Game *game, const MailOutRow *mail);

/* Notes that all waiting mail has just been fetched, and whether that ends an outage. */
void clock_note_fetch(const Office *office, int64_t failing_since);

#endif
