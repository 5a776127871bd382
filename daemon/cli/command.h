/* What each command of the program is, and what it is given. */
#ifndef HERALD_CLI_COMMAND_H
#define HERALD_CLI_COMMAND_H

#include "daemon/game/game.h"
#include "daemon/home/office.h"
#include "rules/core/referee/referee.h"

typedef struct {
    const char *name, *value;
} Option;

typedef struct {
    Arena *arena;
    const char *home;
    Strings words; /* the arguments that are not options */
    LIST(Option) options;
    Failure *failure; /* main prints it, and exits with its code */
} Call;

typedef struct {
    const char *name;
    const char *summary;
    /* After "herald NAME". Completion reads it: NAME is a game, ID a scenario, and SEAT, LEVEL,
     * FILE and words in lower case are what they say. */
    const char *usage;
    const char *help;
    /* Parted by spaces. "json" is a flag, "turn=" takes a value, and "seat=+" may be repeated. */
    const char *options;
    size_t fewest_words, most_words;
    bool verbatim; /* after the first word, nothing is an option */
    /* One of these. For the second, the home is opened first. */
    void (*run)(const Call *call);
    void (*run_at_home)(const Call *call, const Office *office);
} Command;

/* Each as it is declared. */
Strings command_options(Arena *arena, const Command *command);

/* Takes a leading --home, and returns how many arguments that needs, even if one is missing. */
int call_take_home(Call *call, int count, char **arguments);
/* Fills in the words and options. With --help it sets that flag and checks nothing. */
bool call_parse(Call *call, const Command *command, int count, char **arguments);

bool call_flag(const Call *call, const char *name);
/* NULL if it was not given. */
const char *call_value(const Call *call, const char *name);
/* The same, but its absence is a failure. */
const char *call_required(const Call *call, const char *name);
/* The values of `--name SEAT=VALUE`, each with its seat's name. */
typedef struct {
    Seat seat;
    const char *value;
} SeatValue;
typedef LIST(SeatValue) SeatValues;
SeatValues call_seat_values(const Call *call, const char *name, const Position *position);
/* Fails with the names of the seats if there is no such one. */
Seat call_seat(const Call *call, const Position *position, const char *name);
/* The same in a stored game, where it may be a share. */
Seat call_game_seat(const Call *call, const Game *game, const char *name);

/* For a Command's `options`: those of a game, which call_game_options reads. */
#define GAME_OPTION_FLAGS                                                                          \
    "deadline= zone= reminder= grace= missed= misses= settle= early= holiday= dispute= review= "   \
    "hints= copies= patience= rating= debate= battles= allowance= rated= private="
Json *call_game_options(const Call *call);
/* One or more, parted by commas. */
Strings call_addresses(const Office *office, const char *text);

/* A file of JSON that Herald exported, or NULL. */
const Json *call_read_export(const Call *call, const char *path);

void print_json(const Call *call, const Json *value);

#endif
