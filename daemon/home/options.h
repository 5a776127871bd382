/* How one game is run. The same names serve as flags of `herald new`, keys of the
 * configuration's [games] section and the umpire's OPTION. */
#ifndef HERALD_HOME_OPTIONS_H
#define HERALD_HOME_OPTIONS_H

#include "base/json.h"
#include "base/os/calendar.h"

#define OPTION_NAMES                                                                               \
    "deadline zone grace reminder settle early missed misses holiday dispute review hints "        \
    "copies patience rating debate battles allowance rated private"

typedef enum { MISSED_STANDING, MISSED_COMPUTER, MISSED_PAUSE } MissedPolicy;

typedef struct {
    int64_t period;    /* of a relative deadline, or 0 */
    WeeklyHour weekly; /* of a fixed one, or with no days */
    const char *zone;
    int64_t grace, reminder, settle, holiday, dispute, patience;
    int64_t rating, debate, allowance; /* of a campaign; `battles` is read by each of its battles */
    bool early, review, hints, copies, rated, is_private;
    MissedPolicy missed;
    int misses;
} GameOptions;

/* Options are stored as an object of strings. This checks one and sets it there.
 * A failure begins with the name and the value. */
bool option_set(Json *stored, const char *name, const char *value, Failure *failure);
/* Every option, with the default of each that is not stored. */
Json *options_with_defaults(Arena *arena, const Json *stored);
/* A list of {name, value} for those that are not at their defaults. */
Json *options_unusual(Arena *arena, const Json *stored);
bool options_read(const Json *stored, GameOptions *options, Failure *failure);

/* "yes", "on", "no" and the like. */
bool yes_or_no(const char *text, bool *value);

#endif
