#include "os/zone.h"

#include "os/calendar.h"
#include "os/file.h"

#include <stdlib.h>
#include <string.h>

int64_t time_now(void)
{
    return time(NULL);
}

/* A name's last part will do, as "London" for Europe/London. */
static bool zone_is(const char *zone, const char *name, bool whole)
{
    const char *slash = strrchr(zone, '/');
    return str_eq_any_case(whole || !slash ? zone : slash + 1, name);
}

static const char *look_up(Arena *arena, const char *name)
{
    enum { LIST_MOST_BYTES = 1024 * 1024 };
    name = str_replace(arena, str_trim(arena, name), " ", "_");
    if (str_among(name, "UTC GMT Z"))
        return "UTC";
    Bytes list;
    if (!file_read(arena, "/usr/share/zoneinfo/tzdata.zi", LIST_MOST_BYTES, &list,
                   &(Failure){.arena = arena}))
        return NULL;
    const char *found = NULL;
    for (const char *line = list.data; (line = strchr(line, '\n')) && *++line;) {
        /* "Z NAME ..." is a zone, and "L TARGET NAME" another name for one. */
        if (*line != 'Z' && *line != 'L')
            continue;
        Strings words = str_words(arena, str_slice(arena, line, strcspn(line, "\n")), " ");
        size_t at = *line == 'Z' ? 1 : 2;
        const char *zone = at < words.count ? words.items[at] : "";
        if (*zone && zone_is(zone, name, true))
            return zone;
        /* Etc/GMT+1 is an hour behind Greenwich, which nobody who types "GMT+1" means. */
        if (*zone && !found && !str_starts(zone, "Etc/") && zone_is(zone, name, false))
            found = zone;
    }
    return found;
}

const char *zone_find(Arena *arena, const char *name)
{
    Arena *scratch = arena_new();
    const char *zone = look_up(scratch, name);
    zone = zone ? str_copy(arena, zone) : NULL;
    arena_free(scratch);
    return zone;
}

static void enter(const char *zone)
{
    if (!str_eq(getenv("TZ"), zone)) {
        setenv("TZ", zone, 1);
        tzset();
    }
}

struct tm zone_local(const char *zone, int64_t time)
{
    enter(zone);
    struct tm local = {0};
    localtime_r(&(time_t){time}, &local);
    return local;
}

/* Not mktime, whose choice at a change of the clocks depends on what it was asked before. */
int64_t zone_time(const char *zone, struct tm date, int minute)
{
    struct tm plain = {
        .tm_year = date.tm_year, .tm_mon = date.tm_mon, .tm_mday = date.tm_mday, .tm_min = minute};
    int64_t wall = timegm(&plain);
    int64_t before = zone_local(zone, wall - DAY).tm_gmtoff;
    int64_t after = zone_local(zone, wall + DAY).tm_gmtoff;
    bool old_holds = zone_local(zone, wall - before).tm_gmtoff == before;
    bool new_holds = zone_local(zone, wall - after).tm_gmtoff == after;
    return wall - (new_holds && !old_holds ? after : before);
}

int64_t weekly_next(WeeklyHour weekly, const char *zone, int64_t after)
{
    struct tm date = zone_local(zone, after);
    for (int ahead = 0; ahead <= 7; ahead++, date.tm_mday++) {
        int64_t time = zone_time(zone, date, weekly.minute);
        if (weekly.days & 1U << (date.tm_wday + ahead) % 7 && time > after)
            return time;
    }
    return after + WEEK;
}

const char *time_text(Arena *arena, int64_t time, const char *zone)
{
    struct tm local = zone_local(zone, time);
    char day[16], rest[64];
    strftime(day, sizeof day, "%a", &local);
    strftime(rest, sizeof rest, "%b %Y, %H:%M %Z", &local);
    return str_printf(arena, "%s %d %s", day, local.tm_mday, rest);
}

const char *time_iso(Arena *arena, int64_t time)
{
    struct tm utc = {0};
    gmtime_r(&(time_t){time}, &utc);
    char text[64];
    strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &utc);
    return str_copy(arena, text);
}
