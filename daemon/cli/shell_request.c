#include "daemon/cli/shell_request.h"

#include "daemon/commands/dispatch.h"
#include "daemon/letters/viewpoint.h"

#include <stdio.h>

void shell_request_run(Request *request, const char *text)
{
    Script script = script_of(request, text);
    script_run(request, &script);
    LIST_EACH (Unread, unread, request->unread)
        verb_fault(request, &(Statement){.place.typed = unread->text}, "no_such_command",
                   "nearest:s",
                   request->game ? verb_nearest(request->office->arena, unread->text) : NULL);
    if (!request->answers.count && !request_is_refused(request))
        verb_fault(request, NULL, "no_such_command", "");
    request->unread = (UnreadLines){0};
}

bool shell_request_settle(Request *request)
{
    const Office *office = request->office;
    if (!request_is_refused(request) && !failed(office->failure))
        request_keep(request);
    Renderer renderer = renderer_for(office, request->game, request->sender);
    const char *answer = render_filled(&renderer, "office/answer:shell", request_values(request));
    if (request_is_refused(request)) {
        fputs(answer, stderr);
        failure_set(office->failure, FAILURE_DATA, "refused: nothing was changed");
    }
    if (!office_settle(office))
        return false;
    fputs(answer, stdout);
    return true;
}
