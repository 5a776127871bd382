/* The numbers that an umpire keeps for each seat, army or area, or for the game. The position's
 * `books` declare them, and each thing that has any keeps them as `tracks`. */
#ifndef HERALD_CAMPAIGN_BOOKS_TRACKS_H
#define HERALD_CAMPAIGN_BOOKS_TRACKS_H

#include "rules/campaign/state.h"

enum { TRACK_MOST = 999999 };

/* Before the map and the sides. */
void tracks_load_books(Campaign *campaign, Field field);
Json *tracks_save_books(Slot slot);
/* For the row of a FieldSpec, given a TrackScope. */
#define SOME_TRACKS(scope)                                                                         \
    .load = tracks_load_values, .save = tracks_save_values, .variant = (scope)
void tracks_load_values(Slot slot, Field field);
Json *tracks_save_values(Slot slot);

extern const char *const track_scope_names[TRACK_OF_GAME + 1],
    *const track_base_names[PER_STAND + 1];

/* Its index in the books, or -1. */
int track_named(const Campaign *campaign, const char *name);
/* Adds to a thing's value, within the track's limits. One that is unknown stays so. */
void track_add(const Campaign *campaign, int track, int *values, int64_t amount);
/* At the close of a turn. */
void tracks_pay_income(Campaign *campaign);
/* How many stands the seat can pay for. */
int tracks_affordable(const Campaign *campaign, Seat seat);
/* The first track of which the seat has too little for so many stands, or NULL. */
const Track *tracks_short_of(const Campaign *campaign, Seat seat, int stands);
void tracks_pay_for(Campaign *campaign, Seat seat, int stands);
/* What the seat's tracks add to the value of its areas. */
int tracks_worth(const Campaign *campaign, Seat seat, bool with_secrets);
/* An army that another joins has the lower of each value, so that regrouping gains nothing. */
void tracks_merge(int *into, const int *from);
/* Of a view whose armies are concealed already. */
void tracks_conceal(Campaign *campaign, Seat seat);

#endif
