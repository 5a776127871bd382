#include "daemon/club/site/site.h"

#include "base/digest.h"
#include "base/os/file.h"
#include "daemon/club/site/game_page.h"
#include "daemon/club/site/lists.h"
#include "daemon/home/version.h"
#include "daemon/report/templates/templates.h"
#include "db/club/contests.h"

#include <string.h>

const char *site_kept_folder(Arena *arena, const Config *config)
{
    return config->site ? path_join(arena, config->home, config->site) : NULL;
}

/* Removes the pages of games that are gone, or are no longer shown. */
static void sweep(const Site *site)
{
    LIST_EACH (const char *, file, site_files(site, "games")) {
        Office job = office_job(site->office);
        const char *name = str_slice(job.arena, *file, strcspn(*file, "."));
        GameId id = db_game_named(job.db, name);
        if (!id || !str_eq(db_game_name(job.db, job.arena, id), name) ||
            !game_page_is_shown(game_load_bare(&job, id)))
            site_remove(site, str_printf(job.arena, "games/%s", *file));
        office_end_job(&job);
    }
}

void site_write(const Office *office, const char *path)
{
    Site site;
    if (!site_open(&site, office, path))
        return;
    Failure broken = {.arena = office->arena};
    db_begin_reading(office->db);
    sweep(&site);
    LIST_EACH (GameId, id, db_games(office->db, office->arena)) {
        Office job = office_job(office);
        game_page_write(&(Site){&job, path}, *id);
        if (failed(job.failure))
            failure_set(&broken, job.failure->kind, "%s", job.failure->message);
        office_end_job(&job);
    }
    lists_write_records(&site);
    lists_write_front(&site);
    db_commit(office->db);
    if (failed(&broken))
        failure_set(office->failure, broken.kind, "%s", broken.message);
}

static int64_t mark_of_settings(const Office *office)
{
    const Config *config = office->config;
    Text all = {.arena = office->arena};
    text_printf(&all, "%s\n%s\n%s\n%d\n%lld\n", HERALD_VERSION, config->site,
                config->club ? config->club : "", config->pictures,
                (long long)db_home_value(office->db, "restored_at"));
    LIST_EACH (Override, file,
               templates_overrides(office->arena, config->home, &(Failure){.arena = office->arena}))
        text_add(&all, file->text);
    return digest_number(text_string(&all));
}

void site_note_settings(const Office *office)
{
    Db *db = office->db;
    const char *path = site_kept_folder(office->arena, office->config);
    int64_t mark = path ? mark_of_settings(office) : 0;
    bool lost = path && !site_has(&(Site){office, path}, "index.html") &&
                !db_next_chore(db, CHORE_SWEEP, CHORE_FRONT, INT64_MAX).asked;
    if (mark == db_home_value(db, "site") && !lost)
        return;
    db_begin(db);
    db_renew_site(db, mark);
    db_commit(db);
}

void site_do_chore(const Office *office, Chore chore)
{
    Db *db = office->db;
    Site site;
    /* Like a mail, a page must show nothing that a power cut could undo. */
    db_sync(db);
    if (!site_open(&site, office, site_kept_folder(office->arena, office->config)))
        return;
    db_begin_reading(db);
    bool changes_records = chore.kind == CHORE_SWEEP;
    if (chore.kind == CHORE_SWEEP) {
        sweep(&site);
    } else if (chore.kind == CHORE_PAGE && db_game_name(db, office->arena, chore.subject)) {
        const Game *game = game_load_bare(office, chore.subject);
        const char *page = str_printf(office->arena, "games/%s.html", game->row.name);
        bool had_page = site_has(&site, page);
        game_page_write(&site, chore.subject);
        changes_records = (game->row.finished || db_league_of_game(db, chore.subject)) &&
                          had_page != site_has(&site, page);
    } else if (chore.kind == CHORE_RECORDS) {
        lists_write_records(&site);
    } else if (chore.kind == CHORE_FRONT) {
        lists_write_front(&site);
    }
    db_commit(db);
    db_begin(db);
    db_finish_chore(db, chore);
    if (changes_records)
        db_want_chore(db, CHORE_RECORDS, 0, WAKE_AT_ONCE);
    if (chore.kind != CHORE_FRONT)
        db_want_chore(db, CHORE_FRONT, 0, WAKE_AT_ONCE);
    office_settle(office);
}
