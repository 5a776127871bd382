#include "rules/bold/bold.h"
#include "rules/bold/options.h"

Strings bold_choices(Arena *arena, const View *view, Orders given)
{
    return bold_options(arena, view, given);
}
