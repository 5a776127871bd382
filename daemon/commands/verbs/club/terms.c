#include "daemon/commands/verbs/club/terms.h"

#include "base/unicode.h"
#include "daemon/home/library.h"
#include "daemon/home/members.h"
#include "rules/core/referee/sharing.h"

#include <string.h>

static const char fillers[] = "with a an and";

typedef struct {
    Request *request;
    const Statement *statement;
    const Position *scenario;
    const char *extras;
    Terms *terms;
    Failure failure;
} TermsReader;

static const char *bare(Arena *arena, const char *word)
{
    return str_without_end(arena, word, ":,;");
}

Strings terms_words(Arena *arena, const char *argument)
{
    Strings typed = str_words(arena, str_replace(arena, argument, "=", " = "), " "), words = {0};
    for (size_t at = 0; at < typed.count; at++) {
        const char *word = bare(arena, typed.items[at]);
        bool value,
            alone = at + 1 == typed.count || (!str_eq(typed.items[at + 1], "=") &&
                                              !yes_or_no(bare(arena, typed.items[at + 1]), &value));
        const char *meant = !alone || !at                      ? typed.items[at]
                            : str_among(word, "unrated")       ? "rated = no"
                            : str_among(word, "public")        ? "private = no"
                            : str_among(word, "rated private") ? str_printf(arena, "%s = yes", word)
                                                               : typed.items[at];
        LIST_EACH (const char *, piece, str_words(arena, meant, " "))
            LIST_PUSH(arena, words, *piece);
    }
    return words;
}

const char *terms_person(const Request *request, const char *text, Failure *failure)
{
    const Office *office = request->office;
    if (strchr(text, '@'))
        return office_address(office, text, failure);
    const char *address =
        str_among(text, "me") ? request->sender.address : member_named(office, text);
    if (!address)
        failure_set(failure, FAILURE_DATA,
                    "'%s' is not a mail address, and no member goes by that name",
                    unicode_one_line(office->arena, text, 80));
    return address;
}

const char *terms_scenario(const Request *request, const char *word)
{
    Strings matches = {0};
    LIST_EACH (const char *, id, library_ids(library_of(request->office))) {
        const char *tail = strchr(*id, '-');
        if (str_eq_any_case(*id, word))
            return *id;
        if (tail && str_eq_any_case(tail + 1, word))
            LIST_PUSH(request->office->arena, matches, *id);
    }
    return matches.count == 1 ? matches.items[0] : NULL;
}

Contest verb_contest(Request *request, const Statement *statement, Strings words)
{
    const Office *office = request->office;
    const char *name = words.count ? bare(office->arena, words.items[0]) : "";
    Contest contest = contest_named(office, name);
    if (!contest.id)
        verb_fault(request, statement, "no_such_contest", "word:s is_a_game:b", name,
                   db_game_named(office->db, name) != 0);
    return contest;
}

static bool is_seat(const TermsReader *reader, const char *word)
{
    return share_name_read(reader->failure.arena, reader->scenario, word).side != SEAT_NOBODY &&
           !strchr(word, '@');
}

static bool is_heading(const TermsReader *reader, const char *word)
{
    word = bare(reader->failure.arena, word);
    return str_among(word, OPTION_NAMES " umpire") || str_among(word, reader->extras) ||
           is_seat(reader, word);
}

static void share_out(TermsReader *reader, const char *name)
{
    Arena *arena = reader->failure.arena;
    Seat side = share_name_read(arena, reader->scenario, name).side;
    Strings leaders = sharing_leaders(arena, &(View){reader->scenario, side});
    if (!leaders.count)
        failure_set(&reader->failure, FAILURE_DATA, "%s cannot be shared, since it has no leaders",
                    name);
    LIST_EACH (const char *, leader, leaders)
        grants_named(&reader->terms->grants, reader->scenario,
                     share_name(arena, reader->scenario->seats.items[side], *leader),
                     &reader->failure);
}

static void seat_players(TermsReader *reader, const char *name, const char *text)
{
    Arena *arena = reader->failure.arena;
    if (str_among(text, "shared")) {
        share_out(reader, name);
        return;
    }
    Grant *grant = grants_named(&reader->terms->grants, reader->scenario, name, &reader->failure);
    /* Whoever seats a person unasked, and umpires him, must not learn his address by it. */
    bool by_name =
        request_is_hosts(reader->request) || reader->statement->verb->run != verb_start_game;
    bool one_name = by_name && !strchr(text, '@') && !str_find_any_case(text, " and ");
    LIST_EACH (const char *, word,
               grant ? str_words(arena, text, one_name ? "," : " ,;") : (Strings){0}) {
        grant->computer |= str_among(*word, "bot computer");
        const char *address =
            str_among(*word, "bot computer and open free") ? NULL
            : by_name || str_among(*word, "me")
                ? terms_person(reader->request, str_trim(arena, *word), &reader->failure)
                : office_address(reader->request->office, *word, &reader->failure);
        if (address && !strings_have(grant->addresses, address))
            LIST_PUSH(arena, grant->addresses, address);
    }
}

static void take_term(TermsReader *reader, const char *heading, const char *value)
{
    Arena *arena = reader->failure.arena;
    Terms *terms = reader->terms;
    if (!*value || !is_heading(reader, heading)) {
        verb_fault(reader->request, reader->statement, "start_term", "word:s known:j", heading,
                   json_strings(arena, reader->scenario->seats));
    } else if (is_seat(reader, heading)) {
        seat_players(reader, heading, value);
    } else if (str_among(heading, reader->extras)) {
        json_set(arena, terms->extras, heading, json_string(arena, value));
    } else if (str_eq(heading, "umpire")) {
        terms->names_umpire = true;
        terms->umpire = str_among(value, "none nobody")
                            ? NULL
                            : terms_person(reader->request, value, &reader->failure);
    } else {
        option_set(terms->options, heading, value, &reader->failure);
    }
}

/* A value runs to the next heading, or to any other word that has an "=" after it. */
static const char *value_at(const TermsReader *reader, Strings words, size_t *at)
{
    Arena *arena = reader->failure.arena;
    Strings value = {0};
    *at += *at < words.count && str_among(words.items[*at], "= of is");
    for (; *at < words.count; ++*at) {
        if ((value.count && is_heading(reader, words.items[*at])) ||
            (*at + 1 < words.count && str_eq(words.items[*at + 1], "=")))
            break;
        LIST_PUSH(arena, value, words.items[*at]);
    }
    while (value.count > 1 && str_among(value.items[value.count - 1], fillers))
        value.count--;
    return str_replace(arena, str_without_end(arena, str_join(arena, value, " "), ",;"), "\"", "");
}

bool terms_read(Request *request, const Statement *statement, const Position *scenario,
                Strings words, size_t at, const char *extras, Terms *terms)
{
    Arena *arena = request->office->arena;
    TermsReader reader = {request, statement, scenario, extras, terms, {.arena = arena}};
    *terms = (Terms){.options = json_object(arena), .extras = json_object(arena)};
    while (at < words.count) {
        const char *heading = str_lower(arena, bare(arena, words.items[at++]));
        if (is_heading(&reader, heading) || !str_among(heading, fillers))
            take_term(&reader, heading, value_at(&reader, words, &at));
    }
    if (failed(&reader.failure))
        verb_refuse(request, statement, &reader.failure);
    return !request_is_refused(request);
}

bool terms_go_on(Arena *arena, const Verb *verb, const char *line)
{
    Strings words = str_words(arena, str_without_end(arena, line, ".,"), " :=");
    if (words.count < 2)
        return words.count && str_among(words.items[0], "private unrated");
    if (strchr(line, '='))
        return !strpbrk(words.items[0], "@/?") &&
               *str_skip_space(str_skip_space(line) + strlen(words.items[0])) == '=';
    /* Below a challenge, that is the command that sets his own. */
    if (verb->run == verb_challenge && str_among(words.items[0], "zone"))
        return false;
    return str_among(words.items[0], OPTION_NAMES " umpire") ||
           (words.count == 2 && str_among(words.items[1], "bot computer me shared")) ||
           (verb->run == verb_start_game && strchr(words.items[1], '@'));
}
