/* Who a mail is from, in which game, and how well it proves that. */
#ifndef HERALD_INTAKE_SENDER_SENDER_H
#define HERALD_INTAKE_SENDER_SENDER_H

#include "daemon/commands/request/request.h"
#include "daemon/mail/read.h"

/* A part that someone has in a game. */
typedef struct {
    GameId game;
    const char *name;      /* the game's */
    const char *seat_name; /* NULL for all but a player */
    Reader reader;
} Involvement;

typedef LIST(Involvement) Involvements;

typedef struct {
    const char *from;  /* empty if it failed the authentication that the host asks for */
    KeyRow key;        /* with a NULL token if there is none */
    DraftRow draft;    /* behind that key; with a NULL text if there is none */
    Readers answer_to; /* registered addresses; none for a stranger, who gets silence */
    GameId game;       /* or 0 */
    Proof proof;
    const char *lack;
    bool key_was_lost;  /* it was made after the backup that has been restored */
    Involvements parts; /* to choose from, if no key has shown the game */
} Sender;

Sender sender_of(const Office *office, const Mail *mail, Bytes raw);
/* Did the mail come from the address that its answer goes to? */
static inline bool sender_is_registered(const Sender *sender)
{
    return str_eq(sender->from, sender->answer_to.items[0].address);
}
/* For a mail that is about none of his games. A member's key is then all that it needs. */
void sender_leave_games(Sender *sender);
/* Narrows an unclear game by "name [seat]", or by no words at all. False if that leaves other than
 * one. */
bool sender_choose(Sender *sender, Strings words);

#endif
