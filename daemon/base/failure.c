#include "base/failure.h"

void failure_set(Failure *failure, FailureKind kind, const char *format, ...)
{
    if (failed(failure))
        return;
    va_list arguments;
    va_start(arguments, format);
    failure->message = str_vprintf(failure->arena, format, arguments);
    va_end(arguments);
    failure->kind = kind;
}

void failure_locate(Failure *failure, const char *where)
{
    if (failed(failure))
        failure->message = str_printf(failure->arena, "%s: %s", where, failure->message);
}
