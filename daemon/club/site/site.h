/* The club's public record, as a folder of static pages: written whole, or kept fresh by chores. */
#ifndef HERALD_CLUB_SITE_SITE_H
#define HERALD_CLUB_SITE_SITE_H

#include "daemon/home/office.h"
#include "db/club/chores.h"

/* The folder that `run` keeps, or NULL. */
const char *site_kept_folder(Arena *arena, const Config *config);
/* Writes all of it. A game that will not load costs only its own page, and is the failure. */
void site_write(const Office *office, const char *path);
/* For the start of a run: asks for all of the site afresh if its folder, its templates or anything
 * else that every page depends on has changed. */
void site_note_settings(const Office *office);
/* One of the site's chores, outside any transaction. */
void site_do_chore(const Office *office, Chore chore);

#endif
