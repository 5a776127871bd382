/* For a mail that has no key of a game, from someone who is in one or more. */
#ifndef HERALD_INTAKE_WHICH_GAME_H
#define HERALD_INTAKE_WHICH_GAME_H

#include "daemon/intake/sender/sender.h"

/* Settles the sender on his only game, or on the one that his GAME line names, unless the mail is
 * the club's business. Returns the text that waits to be told its game, or NULL if the game is now
 * clear or is not needed. */
const char *which_game(const Office *office, Sender *sender, const char *typed);

#endif
