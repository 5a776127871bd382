#include "daemon/home/config.h"

#include "base/os/file.h"
#include "base/unicode.h"
#include "daemon/home/options.h"
#include "daemon/mail/address.h"
#include "daemon/mail/read.h"

#include <ini.h>
#include <string.h>

enum { CONFIG_MOST_KIB = 256 };

typedef enum {
    KEY_TEXT,
    KEY_COMMAND,
    KEY_ADDRESS,
    KEY_ADDRESSES,
    KEY_FLAG,
    KEY_NOT,
    KEY_COUNT,
    KEY_SECONDS
} KeyKind;

typedef struct {
    const char *section, *name;
    KeyKind kind;
    void *place;
} Key;

typedef struct {
    Arena *arena;
    Config *config;
    LIST(Key) keys;
    Strings lines, seen;
    size_t line;       /* the one that inih is at, from 1 */
    const char *value; /* of that line, if it has one */
    Failure *failure;
} Loader;

static void add_transport_keys(Loader *loader, const char *section, Transport *transport)
{
    const Key keys[] = {
        {section, "url", KEY_TEXT, &transport->url},
        {section, "user", KEY_TEXT, &transport->user},
        {section, "password_file", KEY_TEXT, &transport->password_file},
        {section, "password_command", KEY_COMMAND, &transport->password_command},
        {section, "token_command", KEY_COMMAND, &transport->token_command},
        {section, "ca_file", KEY_TEXT, &transport->ca_file},
        {section, "tls", KEY_NOT, &transport->cleartext},
        {section, "timeout", KEY_SECONDS, &transport->timeout},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        LIST_PUSH(loader->arena, loader->keys, keys[i]);
}

static void add_keys(Loader *loader)
{
    Config *config = loader->config;
    const Key keys[] = {
        {"herald", "address", KEY_ADDRESS, &config->address},
        {"herald", "name", KEY_TEXT, &config->name},
        {"herald", "host", KEY_ADDRESS, &config->host},
        {"herald", "members", KEY_ADDRESSES, &config->members},
        {"herald", "club", KEY_TEXT, &config->club},
        {"herald", "site", KEY_TEXT, &config->site},
        {"herald", "site_url", KEY_TEXT, &config->site_url},
        {"herald", "digest", KEY_FLAG, &config->digest},
        {"herald", "pictures", KEY_FLAG, &config->pictures},
        {"herald", "plus_addressing", KEY_FLAG, &config->plus_addressing},
        {"herald", "alert_command", KEY_COMMAND, &config->alert_command},
        {"herald", "answers_per_sender", KEY_COUNT, &config->answers_per_sender},
        {"herald", "answers_per_day", KEY_COUNT, &config->answers_per_day},
        {"herald", "job_timeout", KEY_SECONDS, &config->job_timeout},
        {"herald", "poll", KEY_SECONDS, &config->poll},
        {"inbox", "handled_folder", KEY_TEXT, &config->inbox.handled_folder},
        {"inbox", "junk_folder", KEY_TEXT, &config->inbox.junk_folder},
        {"inbox", "authserv_id", KEY_TEXT, &config->authserv_id},
        {"outbox", "per_minute", KEY_COUNT, &config->per_minute},
        {"outbox", "per_day", KEY_COUNT, &config->per_day},
    };
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        LIST_PUSH(loader->arena, loader->keys, keys[i]);
    add_transport_keys(loader, "inbox", &config->inbox);
    add_transport_keys(loader, "outbox", &config->outbox);
}

/* Without a comment after it or quotes round it. A command keeps both, for the shell. */
static const char *bare_value(Arena *arena, const char *value)
{
    const char *close = *value == '"' || *value == '\'' ? strchr(value + 1, *value) : NULL;
    if (close && strchr(";#", *str_skip_space(close + 1)))
        return str_slice(arena, value + 1, (size_t)(close - value - 1));
    size_t size = 0;
    while (value[size] && !(strchr(";#", value[size]) && (!size || value[size - 1] == ' ')))
        size++;
    return str_trim(arena, str_slice(arena, value, size));
}

static bool read_addresses(Arena *arena, const char *value, Strings *addresses)
{
    Strings pieces = str_words(arena, value, strchr(value, '<') ? ",;" : ",; ");
    LIST_EACH (const char *, piece, pieces) {
        const char *address = address_parse(arena, *piece);
        if (!address)
            return false;
        LIST_PUSH(arena, *addresses, address);
    }
    return true;
}

static bool read_seconds(Arena *arena, const char *value, int *seconds)
{
    int64_t span = 0;
    if (duration_parse(arena, value, &span))
        *seconds = (int)span;
    else if (!str_to_int(str_ends(value, "s") ? str_trim(arena, str_replace(arena, value, "s", ""))
                                              : value,
                         seconds))
        return false;
    return *seconds > 0 && *seconds <= DAY;
}

/* NULL, or what the value should have been. */
static const char *store(Arena *arena, const Key *key, const char *value)
{
    const char **text = key->place;
    switch (key->kind) {
    case KEY_ADDRESS:
        return (*text = address_parse(arena, value)) || !*value ? NULL : "one mail address";
    case KEY_ADDRESSES:
        return read_addresses(arena, value, key->place) ? NULL : "mail addresses, parted by commas";
    case KEY_FLAG:
    case KEY_NOT: {
        bool *flag = key->place, known = yes_or_no(value, flag);
        *flag = *flag != (key->kind == KEY_NOT);
        return known ? NULL : "yes or no";
    }
    case KEY_COUNT:
        return str_to_int(value, key->place) && *(int *)key->place >= 0 ? NULL : "a whole number";
    case KEY_SECONDS:
        return read_seconds(arena, value, key->place) ? NULL : "a number of seconds, up to a day";
    default:
        /* An empty junk_folder means to look in none; any other empty value is as good as none. */
        *text = *value || str_eq(key->name, "junk_folder") ? str_copy(arena, value) : NULL;
        return NULL;
    }
}

static const Key *find_key(const Loader *loader, const char *section, const char *name)
{
    Strings names = {0};
    const char *elsewhere = NULL;
    LIST_EACH (Key, key, loader->keys) {
        if (str_eq(key->section, section) && str_eq(key->name, name))
            return key;
        if (str_eq(key->section, section))
            LIST_PUSH(loader->arena, names, key->name);
        else if (str_eq(key->name, name) && !elsewhere)
            elsewhere = key->section;
    }
    const char *nearest = str_nearest(name, names);
    if (*section && !names.count)
        failure_set(loader->failure, FAILURE_CONFIG,
                    "there is no section [%s]; there are [herald], [inbox], [outbox] and [games]",
                    section);
    else if (elsewhere)
        failure_set(loader->failure, FAILURE_CONFIG, "%s belongs under [%s]", name, elsewhere);
    else if (str_eq(name, "password"))
        failure_set(loader->failure, FAILURE_CONFIG,
                    "put the password in a file of its own, and name that in password_file");
    else
        failure_set(loader->failure, FAILURE_CONFIG, "[%s] has no key '%s'%s", section, name,
                    nearest ? str_printf(loader->arena, "; did you mean %s?", nearest) : "");
    return NULL;
}

static void take_pair(Loader *loader, const char *section, const char *name, const char *value)
{
    Arena *arena = loader->arena;
    const char *label = str_printf(arena, "[%s] %s", section, name);
    if (strings_have(loader->seen, label) && !str_eq(name, "members")) {
        failure_set(loader->failure, FAILURE_CONFIG, "%s is set twice", label);
        return;
    }
    LIST_PUSH(arena, loader->seen, label);
    if (str_eq(section, "games")) {
        option_set(loader->config->games, name, bare_value(arena, value), loader->failure);
        return;
    }
    const Key *key = find_key(loader, section, name);
    const char *wanted =
        key ? store(arena, key, key->kind == KEY_COMMAND ? value : bare_value(arena, value)) : NULL;
    if (wanted)
        failure_set(loader->failure, FAILURE_CONFIG, "%s = '%s' should be %s", label,
                    unicode_one_line(arena, value, 80), wanted);
}

static int on_pair(void *context, const char *section, const char *name, const char *empty)
{
    (void)empty;
    Loader *loader = context;
    Arena *arena = loader->arena;
    name = str_replace(arena, str_replace(arena, str_lower(arena, name), "-", "_"), " ", "_");
    take_pair(loader, str_lower(arena, str_trim(arena, section)), name, loader->value);
    return !failed(loader->failure);
}

/* inih is given each line without its value, which it would cut at 200 bytes or at a semicolon.
 * The line is trimmed, since inih takes an indented one for more of the value above it. */
static char *next_line(char *buffer, int room, void *context)
{
    Loader *loader = context;
    if (loader->line == loader->lines.count || failed(loader->failure))
        return NULL;
    const char *line = str_trim(loader->arena, loader->lines.items[loader->line++]);
    const char *sign = *line == '[' ? NULL : strpbrk(line, "=:");
    loader->value = sign ? str_skip_space(sign + 1) : "";
    /* A full buffer would make it ask for the rest of the line. */
    size_t size = strnlen(line, (size_t)room - 2);
    if (sign && sign < line + size)
        size = (size_t)(sign - line) + 1;
    memcpy(buffer, line, size);
    buffer[size] = '\0';
    return buffer;
}

static void parse(Loader *loader, const char *text)
{
    loader->lines = str_split(loader->arena, unicode_plain(loader->arena, text), '\n');
    int first_bad = ini_parse_stream(next_line, loader, on_pair, loader);
    if (first_bad == 0)
        return;
    /* inih reads on past a line that it cannot parse, so a failure may belong to a later one. */
    if ((size_t)first_bad != loader->line)
        *loader->failure = (Failure){.arena = loader->arena};
    failure_set(loader->failure, FAILURE_CONFIG, "this is neither 'key = value' nor a [section]");
    failure_locate(loader->failure, str_printf(loader->arena, "line %d", first_bad));
}

static void check_whole(Arena *arena, const Config *config, Failure *failure)
{
    if (!config->address)
        failure_set(failure, FAILURE_CONFIG, "[herald] address is missing");
    else if (str_eq(config->host, config->address))
        failure_set(failure, FAILURE_CONFIG, "[herald] host = %s is Herald's own address",
                    config->host);
    else if (config->digest && !config->host)
        failure_set(failure, FAILURE_CONFIG, "[herald] digest needs a host to send it to");
    else if (!config->inbox.url || !config->outbox.url)
        failure_set(failure, FAILURE_CONFIG, "[%s] url is empty",
                    config->inbox.url ? "outbox" : "inbox");
    else if (!transport_check(arena, &config->inbox, TRANSPORT_INBOX, &(Url){0}, failure))
        failure_locate(failure, "[inbox]");
    else if (!transport_check(arena, &config->outbox, TRANSPORT_OUTBOX, &(Url){0}, failure))
        failure_locate(failure, "[outbox]");
}

bool config_load(Arena *arena, const char *home, Config *config, Failure *failure)
{
    *config = (Config){.home = home,
                       .name = MAIL_DEFAULT_NAME,
                       .pictures = true,
                       .answers_per_sender = 40,
                       .answers_per_day = 300,
                       .job_timeout = 120,
                       .poll = 60,
                       .inbox = {.home = home, .url = "maildir:inbox", .timeout = 60},
                       .outbox = {.home = home, .url = "maildir:outbox", .timeout = 60},
                       .games = json_object(arena)};
    const char *path = path_join(arena, home, "herald.conf");
    if (!file_exists(path))
        return FAIL(failure, FAILURE_CONFIG,
                    "%s is not there, or cannot be reached: run 'herald init --address ADDR', or "
                    "name another home with --home",
                    path);
    Failure own = {.arena = arena};
    const char *text = file_read_text(arena, path, CONFIG_MOST_KIB, &own);
    if (text) {
        Loader loader = {.arena = arena, .config = config, .failure = &own};
        add_keys(&loader);
        parse(&loader, text);
        if (!failed(&own))
            check_whole(arena, config, &own);
        failure_locate(&own, path);
    }
    return !failed(&own) || FAIL(failure, FAILURE_CONFIG, "%s", own.message);
}

const char *config_first_text(Arena *arena, const char *address)
{
    return str_printf(
        arena,
        "; Relative paths start at this folder. 'herald doctor' checks this file.\n"
        "\n"
        "[herald]\n"
        "address = %s\n"
        "; admits members, and is told of trouble in a game that has no umpire\n"
        ";host = you@example.org\n"
        "\n"
        "[inbox]\n"
        "; maildir:PATH, imaps://HOST[:PORT][/FOLDER] or pop3s://HOST[:PORT];\n"
        "; imap:// and pop3:// use STARTTLS\n"
        "url = maildir:inbox\n"
        ";user = %s\n"
        ";password_file = mail.password\n"
        "\n"
        "[outbox]\n"
        "; maildir:PATH, sendmail:PATH or smtps://HOST[:PORT]; smtp:// uses STARTTLS\n"
        "url = maildir:outbox\n"
        ";user = %s\n"
        ";password_file = mail.password\n",
        address, address, address);
}
