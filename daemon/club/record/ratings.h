/* People's ratings and records. No rating is stored: each is worked out from all the outcomes, in
 * their order, so a result that is taken back leaves no trace. */
#ifndef HERALD_CLUB_RECORD_RATINGS_H
#define HERALD_CLUB_RECORD_RATINGS_H

#include "daemon/club/record/weng_lin.h"
#include "daemon/home/members.h"

typedef struct {
    MemberRow member;
    Skill skill;
    int games;
} PlayerRating;

typedef LIST(PlayerRating) PlayerRatings;

/* Of everyone who has finished a rated game, the best first. */
PlayerRatings ratings_all(const Office *office);
/* One with no games if he is not among them. */
PlayerRating ratings_of(const Office *office, PlayerRatings ratings, const char *address);
/* For a mail or a page: {place, name, rating, mu, sigma, games, yours} for each who has not left,
 * down to that place, and then for the reader. `reader` may be NULL. */
Json *ratings_values(const Office *office, PlayerRatings ratings, size_t most, const char *reader);
/* {name, turns, on_time, percent, late, missed} */
Json *record_punctuality(Arena *arena, const MemberRow *member);
/* The same, with {won, drew, lost, quit}, and his `rated` row if he has one. */
Json *record_values(const Office *office, const char *address);

#endif
