#include "daemon/letters/template_check.h"

#include "base/assets.h"
#include "daemon/letters/render.h"

#include <string.h>

typedef struct {
    Arena *arena;
    const char *home;
    Failure *failure;
    const char *folder; /* of the file that is being read */
    Strings partials;   /* that the host's files name, with each folder that "~" may be */
} Check;

static const char *did_you_mean(Arena *arena, const char *slip, Strings known)
{
    const char *nearest = str_nearest(slip, known);
    return nearest ? str_printf(arena, "; did you mean %s?", nearest) : "";
}

/* A file that is no rule set's may be used with any. */
static const char *note_partial(void *context, const char *name)
{
    Check *check = context;
    Arena *arena = check->arena;
    const char *found = NULL;
    for (const RuleSet *const *rules = rule_sets; *rules; rules++) {
        if (rule_set_named(check->folder) && !str_eq(check->folder, (*rules)->id))
            continue;
        Templates *templates = templates_new(arena, check->home, (*rules)->id, check->failure);
        const char *full = templates_resolve(templates, name);
        if (full)
            LIST_PUSH(arena, check->partials, found = full);
    }
    return found;
}

static void add_sections(Arena *arena, Strings *names, const char *folder, const char *file)
{
    const char *text = asset_text(str_printf(arena, "templates/%s/%s.%s", folder, file,
                                             str_eq(folder, "html") ? "html" : "txt"));
    Strings sections = templates_sections(arena, text);
    LIST_EACH (const char *, section, sections)
        LIST_PUSH(arena, *names, *section);
}

/* A rule set may word what it otherwise takes from core/, and its faults and notes from office/. */
static void check_sections(const Check *check, const Override *file)
{
    Arena *arena = check->arena;
    const RuleSet *rules = rule_set_named(file->folder);
    bool of_events = rules && str_among(file->name, "events working");
    Strings known = of_events ? event_keys(arena, rules->events) : (Strings){0};
    add_sections(arena, &known, file->folder, file->name);
    if (rules && !of_events)
        add_sections(arena, &known, "core", file->name);
    if (str_among(file->name, "faults notes"))
        add_sections(arena, &known, "office", file->name);
    Strings sections = templates_sections(arena, file->text);
    LIST_EACH (const char *, section, sections) {
        const char *name = str_printf(arena, "%s/%s:%s", file->folder, file->name, *section);
        if (!strings_have(known, *section) && !strings_have(check->partials, name) &&
            !strings_have(check->partials, str_printf(arena, "%s/%s", file->folder, file->name)))
            failure_set(check->failure, FAILURE_CONFIG,
                        "%s: section %s: Herald has no %s of this name, and no template uses it%s",
                        file->path, *section, of_events ? "event" : "section",
                        did_you_mean(arena, *section, known));
    }
}

/* The blame goes to the innermost of the host's own sections on the way to the slip. */
static void check_event(const Check *check, Templates *templates, const char *name, const char *key,
                        const Scope *scope)
{
    Arena *arena = check->arena;
    Slip slip = templates_find_slip(templates, name, scope);
    if (!slip.name)
        return;
    size_t own = slip.way.count - 1;
    while (own && !templates_host_path(templates, slip.way.items[own]))
        own--;
    const char *path = templates_host_path(templates, slip.way.items[own]),
               *section = strchr(slip.way.items[own], ':');
    failure_set(check->failure, FAILURE_CONFIG, "%s%s%s: the event %s has no value \"%s\"%s%s",
                path ? path : slip.way.items[own], section ? ": section " : "",
                section ? section + 1 : "", key, slip.name,
                own + 1 < slip.way.count
                    ? str_printf(arena, ", which %s needs", slip.way.items[slip.way.count - 1])
                    : "",
                did_you_mean(arena, slip.name, slip.known));
}

static void check_events(const Check *check, const RuleSet *rules)
{
    Arena *arena = check->arena;
    Templates *templates = templates_new(arena, check->home, rules->id, check->failure);
    Scope common = {shape_read(arena, RENDERER_VALUES), NULL};
    Strings keys = event_keys(arena, rules->events);
    LIST_EACH (const char *, key, keys) {
        Scope scope = {shape_of_event(arena, rules->events, *key), &common};
        check_event(check, templates, str_printf(arena, "~/events:%s", *key), *key, &scope);
        check_event(check, templates, str_printf(arena, "~/working:%s", *key), *key, &scope);
    }
}

bool templates_check(Arena *arena, const char *home, Failure *failure)
{
    Check check = {arena, home, failure};
    Overrides files = templates_overrides(arena, home, failure);
    LIST_EACH (Override, file, files) {
        if (failed(failure))
            return false;
        check.folder = file->folder;
        mustache_check(&(Mustache){arena, note_partial, &check, failure}, file->text);
        failure_locate(failure, file->path);
    }
    LIST_EACH (Override, file, files)
        check_sections(&check, file);
    for (const RuleSet *const *rules = rule_sets; *rules; rules++)
        check_events(&check, *rules);
    return !failed(failure);
}
