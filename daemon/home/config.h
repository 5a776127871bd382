/* herald.conf. docs/hosts/configuration.md says what each key means. */
#ifndef HERALD_HOME_CONFIG_H
#define HERALD_HOME_CONFIG_H

#include "base/json.h"
#include "daemon/mail/transport.h"

typedef struct {
    const char *home;
    const char *address, *name;
    const char *host; /* or NULL, as are the next two */
    const char *alert_command;
    const char *authserv_id;
    Strings members;
    const char *club;            /* its name, or NULL */
    const char *site, *site_url; /* or NULL */
    bool pictures, plus_addressing, digest;
    int answers_per_sender, answers_per_day;
    int job_timeout, poll; /* seconds */
    Transport inbox, outbox;
    int per_minute, per_day; /* 0 for no limit */
    Json *games;             /* the options of a new game */
} Config;

/* A failure names the file, the line, the key and the value. */
bool config_load(Arena *arena, const char *home, Config *config, Failure *failure);
/* What `herald init` writes. */
const char *config_first_text(Arena *arena, const char *address);

#endif
