#include "daemon/cli/commands.h"
#include "daemon/cli/shell_request.h"
#include "daemon/run/restoring.h"

static void run(const Call *call, const Office *office)
{
    const char *as = call_value(call, "as");
    Reader sender = {ROLE_MEMBER, SEAT_NOBODY,
                     as ? office_address(office, as, call->failure) : NULL};
    if (failed(call->failure))
        return;
    restoring_begin(office);
    db_begin(office->db);
    Request request = request_new(office, NULL, sender, PROOF_CONFIRMED);
    shell_request_run(&request, str_join(call->arena, call->words, " "));
    shell_request_settle(&request);
}

const Command club_command = {
    .name = "club",
    .summary = "Give a host's or a member's command, in the same words as by mail",
    .usage = "[--as ADDR] WORDS...",
    .help = "'herald club HELP' lists the commands. None asks for CONFIRM here. A bad one exits\n"
            "65 and changes nothing. Any mail goes with the next run.\n\n"
            "  --as   for that member, and not for the host\n\n"
            "  herald club ADMIT ann@example.org AS Ann\n"
            "  herald club OPEN campaign-scotland deadline=7d\n"
            "  herald club --as ann@example.org RESERVE\n"
            "  herald club DIGEST\n",
    .options = "as=",
    .fewest_words = 1,
    .most_words = SIZE_MAX,
    .verbatim = true,
    .run_at_home = run,
};
