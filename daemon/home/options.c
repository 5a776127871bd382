#include "daemon/home/options.h"

#include "base/unicode.h"

static const char *const defaults[][2] = {
    {"deadline", "none"}, {"zone", "UTC"},     {"grace", "1d"},  {"reminder", "1d"},
    {"settle", "0"},      {"early", "no"},     {"misses", "3"},  {"missed", "standing"},
    {"holiday", "21d"},   {"dispute", "3d"},   {"review", "no"}, {"hints", "yes"},
    {"copies", "no"},     {"patience", "3d"},  {"rating", "2d"}, {"debate", "0"},
    {"battles", "1d"},    {"allowance", "7d"}, {"rated", "yes"}, {"private", "no"},
};

bool yes_or_no(const char *text, bool *value)
{
    *value = str_among(text, "yes on true 1");
    return *value || str_among(text, "no off false 0");
}

static bool read_deadline(Arena *arena, const char *value, GameOptions *options)
{
    return str_among(value, "none off") || weekly_parse(arena, value, &options->weekly) ||
           (duration_parse(arena, value, &options->period) && options->period > 0);
}

static bool read_policy(const char *value, MissedPolicy *policy)
{
    *policy = str_among(value, "computer bot") ? MISSED_COMPUTER
              : str_among(value, "pause")      ? MISSED_PAUSE
                                               : MISSED_STANDING;
    return str_among(value, "standing computer bot pause");
}

/* NULL, or what the value should have been. */
static const char *read_one(Arena *arena, const char *name, const char *value, GameOptions *options)
{
    if (str_among(name, "deadline battles"))
        return read_deadline(arena, value, str_eq(name, "deadline") ? options : &(GameOptions){0})
                   ? NULL
                   : "a time such as 3d or 36h, days and an hour such as mon,thu 20:00, or none";
    if (str_eq(name, "zone")) {
        options->zone = value;
        return NULL;
    }
    if (str_eq(name, "missed"))
        return read_policy(value, &options->missed) ? NULL : "standing, computer or pause";
    if (str_eq(name, "misses"))
        return str_to_int(value, &options->misses) && options->misses >= 0 ? NULL : "a number";
    bool *flag = str_eq(name, "hints")     ? &options->hints
                 : str_eq(name, "copies")  ? &options->copies
                 : str_eq(name, "early")   ? &options->early
                 : str_eq(name, "review")  ? &options->review
                 : str_eq(name, "rated")   ? &options->rated
                 : str_eq(name, "private") ? &options->is_private
                                           : NULL;
    if (flag)
        return yes_or_no(value, flag) ? NULL : "yes or no";
    int64_t *span = str_eq(name, "grace")       ? &options->grace
                    : str_eq(name, "reminder")  ? &options->reminder
                    : str_eq(name, "settle")    ? &options->settle
                    : str_eq(name, "holiday")   ? &options->holiday
                    : str_eq(name, "patience")  ? &options->patience
                    : str_eq(name, "debate")    ? &options->debate
                    : str_eq(name, "rating")    ? &options->rating
                    : str_eq(name, "allowance") ? &options->allowance
                                                : &options->dispute;
    return duration_parse(arena, str_among(value, "none off") ? "0" : value, span)
               ? NULL
               : "a time such as 2d, 12h or 30m, or 0";
}

static bool refuse(const char *name, const char *value, const char *wanted, Failure *failure)
{
    return FAIL(failure, FAILURE_DATA, "%s '%s' should be %s", name,
                unicode_one_line(failure->arena, value, 60), wanted);
}

bool option_set(Json *stored, const char *name, const char *value, Failure *failure)
{
    Arena *arena = failure->arena;
    name = str_lower(arena, name);
    value = str_trim(arena, value);
    if (!str_among(name, OPTION_NAMES))
        return FAIL(failure, FAILURE_DATA, "there is no option '%s'; there are: %s",
                    unicode_one_line(arena, name, 30), str_replace(arena, OPTION_NAMES, " ", ", "));
    const char *kept = str_eq(name, "zone") ? zone_find(arena, value) : str_lower(arena, value);
    GameOptions read = {0};
    const char *wanted = kept ? read_one(arena, name, kept, &read)
                              : "a time zone such as Europe/London or America/New_York";
    if (wanted)
        return refuse(name, value, wanted, failure);
    /* The database looks for the private ones by this word. */
    if (str_eq(name, "private"))
        kept = read.is_private ? "yes" : "no";
    json_set(arena, stored, name, json_string(arena, kept));
    return true;
}

Json *options_with_defaults(Arena *arena, const Json *stored)
{
    Json *all = json_object(arena);
    for (size_t i = 0; i < COUNT_OF(defaults); i++) {
        const char *value = json_get_string(stored, defaults[i][0]);
        json_set(arena, all, defaults[i][0], json_string(arena, value ? value : defaults[i][1]));
    }
    return all;
}

Json *options_unusual(Arena *arena, const Json *stored)
{
    Json *list = json_array(arena);
    for (size_t i = 0; i < COUNT_OF(defaults); i++) {
        const char *value = json_get_string(stored, defaults[i][0]);
        if (value && !str_eq(value, defaults[i][1]))
            json_push(list, json_pack(arena, "name:s value:s", defaults[i][0], value));
    }
    return list;
}

bool options_read(const Json *stored, GameOptions *options, Failure *failure)
{
    *options = (GameOptions){0};
    JSON_EACH (option, options_with_defaults(failure->arena, stored)) {
        const char *wanted = read_one(failure->arena, option->string, option->valuestring, options);
        if (wanted)
            return refuse(option->string, option->valuestring, wanted, failure);
    }
    return true;
}
