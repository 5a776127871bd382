/* The computer's seat, as it makes up a turn's orders from its view. */
#ifndef HERALD_CAMPAIGN_COUNCIL_H
#define HERALD_CAMPAIGN_COUNCIL_H

#include "rules/campaign/state.h"

typedef struct {
    Arena *arena;
    const View *view;
    Seat seat;
    Level level;
    uint64_t luck;
    Strings texts;
    const Campaign *draft; /* the view, as of the last council_review */
} Council;

void council_order(Council *council, const char *format, ...) PRINTF_LIKE(2);
/* Brings the draft up to date with the orders so far. Its armies are new ones. */
void council_review(Council *council);
/* The strongest hostile force that is seen in the area or next to it. */
int council_danger(const Council *council, int area);
/* The seat's largest army, or NULL. */
const Army *council_main_army(const Council *council);
/* A march, a halt or a storm for each army that needs one: council_marches.c. */
void council_march(Council *council);

#endif
