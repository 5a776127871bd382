/* What has been said to happen, and what is yet to: facts, secret arguments, arguments that have
 * not yet taken hold, and the umpire's schedule. */
#ifndef HERALD_CAMPAIGN_BOOKS_STORY_H
#define HERALD_CAMPAIGN_BOOKS_STORY_H

#include "rules/campaign/state.h"

enum { LONGEST_FACT = 2 * LONGEST_TEXT, MOST_APPOINTMENTS = 200 };

/* After the map. */
void story_load(Campaign *campaign, Field root);
void story_save(Arena *arena, const Campaign *campaign, Json *root);
/* It leaves all but the schedule once the war is over. */
void story_conceal(Campaign *campaign, Seat seat);

/* A saved item of the schedule, as the umpire would write it. */
const char *story_item_text(Arena *arena, const Json *item);
/* The same as he is shown it, with no ON before EVERY TURN. */
const char *story_item_shown(Arena *arena, const Json *item);
/* That for each item of the campaign's. */
Strings story_schedule_texts(Arena *arena, const Campaign *campaign);

/* The oldest facts make way, so that a long war's position stays within its limit. */
void story_forget_oldest(Campaign *campaign);
/* How many more secret arguments the seat may make. */
int story_secrets_left(const Campaign *campaign, Seat seat);
bool story_has_secrets(const Campaign *campaign, Seat seat);
/* Publishes the seat's secret arguments, and the facts that they made. */
void story_reveal(Campaign *campaign, Seat seat, Turn *turn);
/* The seat's unfinished project, or NULL. */
Pending *story_project(const Campaign *campaign, Seat seat);
/* Is there an argument that the seat may answer with a saving argument? */
bool story_threatens(const Campaign *campaign, Seat seat);

#endif
