#include "tests/support/unit.h"

Arena *arena;

int unit_setup(void **state)
{
    (void)state;
    arena = arena_new();
    return 0;
}

int unit_teardown(void **state)
{
    (void)state;
    arena_free(arena);
    return 0;
}

void unit_assert_contains(const char *text, const char *part, bool wanted, const char *file,
                          int line)
{
    if (text && (strstr(text, part) != NULL) == wanted)
        return;
    print_error("expected %s\"%s\" in:\n%s\n", wanted ? "" : "no ", part, text ? text : "(NULL)");
    _fail(file, line);
}

Json *unit_json(const char *text)
{
    Failure failure = {.arena = arena};
    Json *value = json_parse(arena, str_replace(arena, text, "'", "\""), &failure);
    if (!value)
        fail_msg("%s", failure.message);
    return value;
}
