/* A game's page of the site: what an observer may see while it is played, and then its chronicle.
 */
#ifndef HERALD_CLUB_SITE_GAME_PAGE_H
#define HERALD_CLUB_SITE_GAME_PAGE_H

#include "daemon/club/site/folder.h"
#include "daemon/game/game.h"

/* Is it neither private nor moved? A battle is shown only once its campaign is, and is over. The
 * game may be bare. */
bool game_page_is_shown(const Game *game);
/* {seat, players, is_open} for each seat, with the names that its people go by. */
Json *game_page_seats(const Game *game);
/* Writes games/NAME.html, or removes it if the game is not shown. */
void game_page_write(const Site *site, GameId id);

#endif
