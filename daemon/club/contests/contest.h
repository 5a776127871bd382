/* What open tables, leagues and knock-outs share: a name, a scenario and terms for their games. */
#ifndef HERALD_CLUB_CONTESTS_CONTEST_H
#define HERALD_CLUB_CONTESTS_CONTEST_H

#include "daemon/game/game.h"
#include "db/club/contests.h"

enum { CONTEST_OPEN_FOR = 14 * DAY, MOST_ENTRANTS = 64, USUAL_GAMES_AT_ONCE = 2 };

/* Words that may stand beside its name in a command, and so cannot be that. */
#define CONTEST_FILLERS "the at as from table league knockout knock-out with computer bot bots"

/* With no id if there is none of that name. */
Contest contest_named(const Office *office, const char *name);
/* Stores it as open, with its own copy of the scenario. False, with a reason, if it cannot be. */
bool contest_store(const Office *office, Contest *contest, const Position *scenario,
                   const char *map, Failure *why);
/* NULL after a failure. `map` is given its picture, or NULL. */
const Position *contest_scenario(const Office *office, const Contest *contest, const char **map);
Json *contest_options(const Office *office, const Contest *contest);

/* NULL if he is not in it. */
Entrant *contest_entrant(const Contest *contest, const char *address);
/* The people in it, and whoever opened it or is to umpire it. */
Strings contest_people(Arena *arena, const Contest *contest);
/* The values for office/contests, which hold no address. */
Json *contest_values(const Office *office, const Contest *contest);
/* Sends that section of office/contests to all its people but one, who may be NULL. */
void contest_tell(const Office *office, const Contest *contest, const char *section,
                  const char *except);

#endif
