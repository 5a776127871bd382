#include "daemon/run/checkup.h"

#include "base/os/file.h"
#include "daemon/club/site/folder.h"
#include "daemon/club/site/site.h"
#include "daemon/game/game.h"
#include "daemon/home/library.h"
#include "daemon/intake/bounces.h"
#include "daemon/intake/intake.h"
#include "daemon/letters/template_check.h"
#include "daemon/mail/inbox.h"
#include "daemon/mail/outbox.h"
#include "db/club/members.h"
#include "db/mail/mail_in.h"
#include "db/mail/mail_out.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

typedef struct {
    Arena *arena;
    Findings findings;
} Checkup;

static void add(Checkup *checkup, Grade grade, const char *topic, const char *text)
{
    LIST_PUSH(checkup->arena, checkup->findings, (Finding){grade, topic, text});
}

/* Reports the failure, or else that all is well, and clears it for the next check. */
static bool conclude(Checkup *checkup, const char *topic, Failure *failure, const char *well)
{
    bool ok = !failed(failure);
    add(checkup, ok ? FINDING_OK : FINDING_FAULT, topic, ok ? well : failure->message);
    *failure = (Failure){.arena = checkup->arena};
    return ok;
}

static void check_file(Checkup *checkup, const char *home, const char *name, int needed)
{
    Arena *arena = checkup->arena;
    const char *path = name ? path_join(arena, home, name) : NULL;
    struct stat file, folder;
    if (!path || stat(path, &file) != 0 || stat(home, &folder) != 0)
        return;
    bool sheltered = name[0] != '/' && !(folder.st_mode & (S_IXGRP | S_IXOTH));
    if (access(path, needed) != 0)
        add(checkup, FINDING_FAULT, "permissions",
            str_printf(arena, "this user cannot %s %s: run Herald as its owner, or chown it",
                       needed & W_OK ? "write" : "read", path));
    else if (file.st_mode & (S_IROTH | S_IWOTH) && !sheltered)
        add(checkup, FINDING_FAULT, "permissions",
            str_printf(arena, "other users can get at %s: chmod o-rwx it", path));
}

static void check_permissions(Checkup *checkup, const Config *config)
{
    size_t before = checkup->findings.count;
    if (access(config->home, W_OK | X_OK) != 0)
        add(checkup, FINDING_FAULT, "permissions",
            str_printf(checkup->arena,
                       "this user cannot write in %s: run Herald as its owner, or chown it",
                       config->home));
    check_file(checkup, config->home, "herald.db", R_OK | W_OK);
    check_file(checkup, config->home, config->inbox.password_file, R_OK);
    if (!str_eq(config->inbox.password_file, config->outbox.password_file))
        check_file(checkup, config->home, config->outbox.password_file, R_OK);
    if (checkup->findings.count == before)
        add(checkup, FINDING_OK, "permissions", "the database and passwords are private");
}

static void check_games(Checkup *checkup, const Office *office)
{
    Arena *arena = checkup->arena;
    GameIds ids = db_games_unfinished(office->db, arena);
    LIST_EACH (GameId, id, ids) {
        Office job = office_job(office);
        const Game *game = game_load(&job, *id);
        if (!game)
            add(checkup, FINDING_FAULT, "games",
                str_printf(arena, "%s; use 'herald restore' on a backup", job.failure->message));
        else if (game->row.trouble)
            add(checkup, FINDING_FAULT, "games",
                str_printf(arena,
                           "%s is set aside (%s): mend the cause, then 'herald queue --retry'",
                           game->row.name, game->row.trouble));
        else if (game->row.in_review)
            add(checkup, FINDING_NOTE, "games",
                str_printf(arena, "%s waits for the umpire's APPROVE", game->row.name));
        office_end_job(&job);
    }
    size_t aside = db_mail_set_aside(office->db, arena).count,
           unsent = db_unsent_mail(office->db, arena).count;
    if (aside || unsent)
        add(checkup, aside ? FINDING_FAULT : FINDING_NOTE, "queue",
            str_printf(arena, "%zu set aside and %zu unsent: 'herald queue' says why", aside,
                       unsent));
    size_t asking = db_members_asking(office->db, arena).count;
    if (asking)
        add(checkup, FINDING_NOTE, "members",
            str_printf(arena, "%zu asked to join: 'herald club MEMBERS' says who", asking));
    Failure bouncing = {.arena = arena};
    if (!bounces_check(office, &bouncing))
        add(checkup, FINDING_FAULT, "delivery", bouncing.message);
    int64_t fetched = db_home_value(office->db, "fetched_at");
    if (ids.count && office->now - fetched > DAY)
        add(checkup, FINDING_NOTE, "cron",
            "no run has read the inbox in the last day: is 'herald run' in a crontab?");
}

/* Most are absence notes, but a player whose mail is marked like one hears nothing. */
static void check_robots(Checkup *checkup, const Office *office)
{
    enum { DAYS = 30, MOST_SHOWN = 5 };
    Arena *arena = checkup->arena;
    Strings all = db_outcomes_since(office->db, arena, OUTCOME_KEYED_ROBOT,
                                    office->now - DAYS * (int64_t)DAY),
            shown = {0};
    LIST_EACH (const char *, outcome, all)
        if (shown.count < MOST_SHOWN &&
            !strings_have(shown, *outcome + strlen(OUTCOME_KEYED_ROBOT)))
            LIST_PUSH(arena, shown, *outcome + strlen(OUTCOME_KEYED_ROBOT));
    if (all.count)
        add(checkup, FINDING_NOTE, "robots",
            str_printf(arena,
                       "in %d days, %zu mail%s with a good key got no answer, being taken "
                       "for a robot's: %s",
                       DAYS, all.count, all.count == 1 ? "" : "s", str_join(arena, shown, "; ")));
}

static void check_mail(Checkup *checkup, const Config *config, Failure *failure)
{
    Arena *arena = checkup->arena;
    inbox_probe(arena, &config->inbox, failure);
    conclude(checkup, "inbox", failure, config->inbox.url);
    outbox_close(outbox_open(arena, &config->outbox, failure));
    if (conclude(checkup, "outbox", failure, config->outbox.url) &&
        transport_maildir(arena, &config->outbox))
        add(checkup, FINDING_NOTE, "outbox",
            "mail stays in a local Maildir: name a server in [outbox] url to reach players");
}

Findings checkup_run(Arena *arena, const char *home)
{
    Checkup checkup = {arena, {0}};
    Failure failure = {.arena = arena};
    Config config;
    config_load(arena, home, &config, &failure);
    bool configured = conclude(&checkup, "configuration", &failure, config.address);
    if (!file_exists(home))
        return checkup.findings;
    check_permissions(&checkup, &config);

    Office office = {arena, &config, NULL, time_now(), &failure};
    if (office_reopen(&office))
        db_check(office.db, &failure);
    if (conclude(&checkup, "database", &failure, "it is sound")) {
        check_games(&checkup, &office);
        check_robots(&checkup, &office);
    }
    office_close(&office);

    templates_check(arena, home, &failure);
    conclude(&checkup, "templates", &failure, "all parse");
    LIST_EACH (const char *, id, library_ids((Library){arena, home}))
        if (!failed(&failure))
            library_load((Library){arena, home}, *id, &(const char *){NULL}, &failure);
    conclude(&checkup, "scenarios", &failure, "all load");
    const char *site = configured ? site_kept_folder(arena, &config) : NULL;
    if (site) {
        site_check_folder(arena, site, &failure);
        conclude(&checkup, "site", &failure, site);
    }
    if (configured)
        check_mail(&checkup, &config, &failure);
    return checkup.findings;
}
