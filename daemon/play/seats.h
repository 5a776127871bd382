/* Changing who plays and umpires a game. The caller saves it. */
#ifndef HERALD_PLAY_SEATS_H
#define HERALD_PLAY_SEATS_H

#include "daemon/game/game.h"

/* Gives the seat these addresses, with new keys and a report for each. */
void seats_readdress(Game *game, Seat seat, Strings addresses);
/* The same for a newcomer, who starts with a clean record and, if he owes orders, a full turn's
 * time. With no address it goes to the computer. */
void seats_welcome(Game *game, Seat seat, Strings addresses, bool delegated);
/* The same, and those who lose it are told. */
void seats_hand_over(Game *game, Seat seat, Strings addresses);
/* Those who have it are about to leave it in mid-game, which counts against them. */
void seats_note_quitters(Game *game, Seat seat);
/* Makes a new share, as yet the computer's, of that leader's troops. Whoever had them keeps the
 * rest of his orders. */
Seat seats_share_out(Game *game, Seat side, const char *leader);
/* Gives the seat one of its partners' leaders, but not one for whom a share is named. */
void seats_reassign(Game *game, Seat seat, const char *leader);
/* `address` may be NULL. */
void seats_appoint(Game *game, const char *address);
void seats_stop_observing(Game *game, const char *address);

/* Revokes the reader's keys, and sends a new one to any who share them. */
void seats_replace_keys(const Game *game, Reader reader);

#endif
