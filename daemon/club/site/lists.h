/* The pages of the site that are about no one game. They link only to pages that are there. */
#ifndef HERALD_CLUB_SITE_LISTS_H
#define HERALD_CLUB_SITE_LISTS_H

#include "daemon/club/site/folder.h"

/* index.html and its style sheet: the games in play, the open tables and the leagues. */
void lists_write_front(const Site *site);
/* The ratings, each league, and the finished games. */
void lists_write_records(const Site *site);

#endif
