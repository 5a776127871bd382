/* Starting a game. */
#ifndef HERALD_PLAY_START_H
#define HERALD_PLAY_START_H

#include "daemon/game/game.h"

typedef struct {
    const char *name;
    const Position *scenario;
    SeatRows seats;     /* see shares_undivided */
    const char *umpire; /* or NULL */
    const Json *options;
    BattleRow link;  /* for a campaign's battle */
    const char *map; /* the picture that the scenario names, as scan.h keeps it */
} NewGame;

/* Is it a name that a game can have, and that none has? */
bool start_check_name(const Office *office, const char *name, Failure *failure);
/* One such, made from a game's name and any text. */
const char *start_free_name(const Office *office, const char *stem, const char *text);
/* The first free one of stem-1, stem-2 and so on, which no table or league has either. */
const char *start_numbered_name(const Office *office, const char *stem);
/* The home's options for a new game, with those given in their place. `umpire` may be NULL. */
Json *start_options(const Office *office, const Json *given, const char *umpire);
/* Stores its first entry. The caller then publishes and saves it, as battles_start_game does. */
Game *start_game(const Office *office, const NewGame *plan);

#endif
