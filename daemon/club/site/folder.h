/* The folder that holds the site. All that goes into it passes through here.
 *
 * 1. No page holds a player's address or a reply key, even where someone has typed one.
 * 2. A file that would not change is not touched.
 * 3. Herald writes over nothing, and removes nothing, in a folder that it has not marked as its
 * own. */
#ifndef HERALD_CLUB_SITE_FOLDER_H
#define HERALD_CLUB_SITE_FOLDER_H

#include "daemon/home/office.h"

typedef struct {
    const Office *office;
    const char *path;
} Site;

/* Could a site be kept there? */
bool site_check_folder(Arena *arena, const char *path, Failure *failure);
/* Makes and marks the folder. */
bool site_open(Site *site, const Office *office, const char *path);

/* Each `name` is a path within the site. A failure is the office's. */
bool site_has(const Site *site, const char *name);
void site_put_page(const Site *site, const char *name, const char *html);
void site_put_picture(const Site *site, const char *name, Bytes png);
/* A page from that section of html/site. */
void site_put_rendered(const Site *site, const char *name, const char *section, const Json *values);
void site_remove(const Site *site, const char *name);
/* The pages and pictures in one of its folders, without that folder's name. */
Strings site_files(const Site *site, const char *folder);

#endif
