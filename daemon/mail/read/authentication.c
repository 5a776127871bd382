/* Authentication-Results, RFC 8601. */
#include "mail/read/headers.h"
#include "mail/read/scan.h"

#include <string.h>

enum { MOST_RESULTS_FIELDS = 50 };

/* The clauses between semicolons, with no spaces around "=". A sender chooses some of the quoted
 * strings, so nothing in one may part clauses or words. */
static Strings clauses_of(Arena *arena, const char *value)
{
    Text tight = {.arena = arena};
    bool quoted = false;
    for (const char *c = str_lower(arena, value_without_comments(arena, value)); *c; c++) {
        if (*c == '"') {
            quoted = !quoted;
        } else if (quoted) {
            c += *c == '\\' && c[1];
            text_add_char(&tight, (char)(strchr(" ;=", *c) ? '?' : *c));
        } else if (*c == '=') {
            text_truncate(&tight, bytes_trim_end(text_bytes(&tight)).size);
            text_add_char(&tight, '=');
            /* An empty value, as in "header.from= x=y", takes no word with it. */
            const char *next = str_skip_space(c + 1);
            if (next[strcspn(next, " ;=")] != '=')
                c = next - 1;
        } else {
            text_add_char(&tight, *c);
        }
    }
    return str_split(arena, text_string(&tight), ';');
}

static const char *domain_in(Strings words, const char *property)
{
    LIST_EACH (const char *, word, words) {
        if (str_starts(*word, property)) {
            const char *at = strrchr(*word, '@');
            return at ? at + 1 : *word + strlen(property);
        }
    }
    return NULL;
}

/* The signer is the From domain or a parent of it. A child does not count: without the list of
 * public suffixes, it cannot be told from a customer's corner of the domain. */
static bool is_aligned(const char *signer, const char *domain)
{
    if (!signer || !str_ends(domain, signer))
        return false;
    size_t extra = strlen(domain) - strlen(signer);
    return !extra || (strchr(signer, '.') && domain[extra - 1] == '.');
}

static bool vouches(Strings words, const char *domain)
{
    if (!words.items)
        return false;
    if (str_among(words.items[0], "dmarc=pass dmarc/1=pass"))
        return str_eq(domain_in(words, "header.from="), domain);
    const char *signer = domain_in(words, "header.d=");
    return str_among(words.items[0], "dkim=pass dkim/1=pass") &&
           is_aligned(signer ? signer : domain_in(words, "header.i="), domain);
}

static bool is_written_by(Strings opening, const char *authserv_id)
{
    if (!opening.items)
        return false;
    if (str_eq_any_case(authserv_id, "microsoft"))
        return strchr(opening.items[0], '=') != NULL;
    return str_eq_any_case(opening.items[0], authserv_id);
}

bool mail_is_authenticated(Arena *arena, Bytes raw, const char *authserv_id)
{
    Header header = header_parse(arena, header_start(arena, raw));
    const char *at = strchr(header_summary(arena, &header).from, '@');
    int count = 0;
    LIST_EACH (const Field, field, header.fields) {
        if (!at || !field_is(field, "Authentication-Results") || ++count > MOST_RESULTS_FIELDS)
            continue;
        Strings clauses = clauses_of(arena, field_value(arena, field));
        if (!is_written_by(str_words(arena, clauses.items[0], " "), authserv_id))
            continue;
        LIST_EACH (const char *, clause, clauses)
            if (vouches(str_words(arena, *clause, " "), at + 1))
                return true;
        return false;
    }
    return false;
}
