#include "daemon/club/site/site.h"
#include "daemon/cli/commands.h"
#include "daemon/club/record/results.h"

#include <stdio.h>

static void run(const Call *call, const Office *office)
{
    const char *folder = call->words.items[0];
    results_catch_up(office);
    site_write(office, folder);
    if (!failed(call->failure))
        printf("The site is in %s, from index.html down.\n", folder);
}

const Command site_command = {
    .name = "site",
    .summary = "Write the club's public record as a static site",
    .usage = "DIR",
    .help = "It has the games that are not private, the ratings and the leagues, and no address,\n"
            "key or secret. Only files that would change are written. With `site = DIR` under\n"
            "[herald] in herald.conf, each run keeps it fresh.\n",
    .fewest_words = 1,
    .most_words = 1,
    .run_at_home = run,
};
