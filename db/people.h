/* What Herald knows of an address, across all of its games. */
#ifndef HERALD_DB_PEOPLE_H
#define HERALD_DB_PEOPLE_H

#include "db/db.h"

typedef enum { FORMAT_HTML, FORMAT_TEXT, FORMAT_JSON } MailFormat;

typedef struct {
    const char *address;
    const char *zone; /* or NULL */
    bool stopped;
    const char *bounce; /* or NULL */
    int fruitless;
    MailFormat format;
} PersonRow;

/* All defaults if nothing is known. */
PersonRow db_person(Db *db, Arena *arena, const char *address);
void db_save_person(Db *db, const PersonRow *person);

#endif
