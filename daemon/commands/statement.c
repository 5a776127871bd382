#include "daemon/commands/statement.h"

#include "base/unicode.h"
#include "daemon/commands/verbs/rewording.h"
#include "daemon/commands/verbs/verbs.h"
#include "daemon/mail/address.h"

#include <string.h>

static bool is_seat_word(const Request *request, const char *word)
{
    const Game *game = request->game;
    const char *side = str_slice(request->office->arena, word, strcspn(word, "."));
    return str_among(word, "all umpire team") || (game && str_nearest(side, game->position->seats));
}

static bool begins_a_name(const Request *request, const char *word)
{
    Arena *arena = request->office->arena;
    if (!request->game || request->sender.role != ROLE_UMPIRE)
        return false;
    View all = referee_view(arena, request->game->position, SEAT_UMPIRE);
    Names names = referee_names(arena, &all);
    const char *folded = unicode_fold(arena, word);
    LIST_EACH (Name, name, names) {
        const char *whole = unicode_fold(arena, name->text);
        if (str_starts(whole, folded) && strchr(" .-'", whole[strlen(folded)]))
            return true;
    }
    return false;
}

/* With PRESS, "Press all your luck" is chat but "press to all" is not. */
static bool takes(const Request *request, const Verb *verb, const char *argument)
{
    Strings words = str_words(request->office->arena, argument, " :,=");
    if (!words.count)
        return verb->takes & TAKES_NOTHING;
    size_t at = words.count > 1 && str_among(words.items[0], "to for in");
    const char *first = words.items[at];
    const Office *office = request->office;
    const char *address =
        verb->takes & TAKES_ADDRESS ? address_parse(request->office->arena, first) : NULL;
    bool unit = false;
    for (size_t i = 0; i < words.count && i < 2; i++)
        unit |= is_unit_id(words.items[i]) ||
                (verb->takes & TAKES_UNIT && begins_a_name(request, words.items[i]));
    return verb->takes & TAKES_ANYTHING || (verb->openers && str_among(first, verb->openers)) ||
           (verb->shape == SHAPE_JSON && *first == '{') ||
           (verb->takes & TAKES_NUMBER && (is_digit(*first) || *first == '+')) ||
           /* "Address: me@example.org" is a line of a signature. */
           (address && !str_eq(address, request->sender.address)) ||
           (verb->takes & TAKES_SEAT && is_seat_word(request, first) &&
            (at || words.count == 1 || verb->shape != SHAPE_BLOCK)) ||
           (verb->takes & TAKES_UNIT && unit) ||
           (verb->takes & TAKES_GAME && db_game_named(office->db, first)) ||
           (verb->takes & TAKES_ZONE &&
            (strchr(first, '/') || zone_find(request->office->arena, argument)));
}

void statement_tidy(const Request *request, Statement *statement)
{
    Arena *arena = request->office->arena;
    const char *text = str_printf(arena, " %s ", statement->argument);
    const char *because =
        verb_takes_reason(statement->verb) ? str_find_any_case(text, " because ") : NULL;
    if (because) {
        statement->because = str_trim(arena, because + strlen(" because "));
        text = str_slice(arena, text, (size_t)(because - text));
    }
    const char *comment = strstr(text, " #");
    while (comment && is_digit(comment[2]))
        comment = strstr(comment + 1, " #");
    comment = comment ? comment : strstr(text, " //");
    text = comment ? str_slice(arena, text, (size_t)(comment - text)) : text;
    /* SET may give a title or a story, NAME gives a name, and orders are read with the game's own
     * words in mind. */
    if (!str_among(statement->verb->words, "SET NAME") && statement->verb->shape != SHAPE_NESTED &&
        statement->verb->shape != SHAPE_ORDERS) {
        Manners manners = request_manners(request);
        text = manners_before_closing(&manners, str_printf(arena, "VERB%s", text)) + strlen("VERB");
    }
    text = str_without_end(
        arena, text,
        statement->verb->proof == PROOF_ADDRESS && statement->verb->run ? " .!*,?" : " .!*,");
    static const char *const courtesies[] = {" please", " thanks", " thank you"};
    for (size_t i = 0; i < COUNT_OF(courtesies); i++) {
        size_t size = strlen(text), tail = strlen(courtesies[i]);
        if (size >= tail && str_eq_any_case(text + size - tail, courtesies[i]))
            text = str_without_end(arena, str_slice(arena, text, size - tail), " ,");
    }
    statement->argument = str_trim(arena, text);
}

static bool is_free_text(const Verb *verb)
{
    return verb->shape != SHAPE_WORDS && verb->shape != SHAPE_ORDERS;
}

static size_t word_size(const char *text)
{
    size_t size = 0;
    while (is_letter(text[size]))
        size++;
    return size;
}

static const Verb *verb_named(const Request *request, const char *word, const char *rest)
{
    for (const Verb *verb = verbs; verb->words; verb++)
        if (str_among(word, verb->words) &&
            (!verb->fits ||
             ((verb->who & FOR_MEMBER || statement_is_for(request, &(Statement){verb})) &&
              verb->fits(request, str_words(request->office->arena, rest, " :,*")))))
            return verb;
    return NULL;
}

/* "Please" may lead up to any verb. "Yes, I" may to those that nobody types in passing. */
static const char *past_lead_in(Arena *arena, const char *line)
{
    const char *rest = line;
    for (const char *word; *(word = str_slice(arena, rest, word_size(rest)));) {
        if (str_among(word, "confirm confirmed accept resign"))
            return rest;
        if (!str_among(word, "please yes ok i"))
            break;
        rest += strlen(word) + strspn(rest + strlen(word), " ,");
    }
    return str_starts_any_case(line, "please ") ? str_skip_space(line + strlen("please ")) : line;
}

/* A verb that takes words, typed in capitals, is meant whatever follows it. */
bool statement_read(const Request *request, const char *line, Statement *statement)
{
    Arena *arena = request->office->arena;
    line = past_lead_in(arena, line_without_bullet(reworded_ratings(request, line)));
    line = reworded_command(request, line);
    size_t size = word_size(line), second = line[size] == ' ' ? word_size(line + size + 1) : 0;
    const char *word = str_slice(arena, line, size);
    /* "Roll back" */
    const Verb *verb =
        second
            ? verb_named(request, str_printf(arena, "%s%.*s", word, (int)second, line + size + 1),
                         line + size + 1 + second)
            : NULL;
    if (verb)
        size += 1 + second;
    else
        verb = verb_named(request, word, line + size);
    if (!verb || !strchr(" :.!?*,{", line[size]) || (line[size] == ',' && is_free_text(verb)))
        return false;
    /* "Name: Ann Lee" is a line of a signature. */
    if (verb->run == verb_own_name && line[size] == ':' && !str_eq(word, "NAME"))
        return false;
    const char *rest = line + size + strspn(line + size, " :*,");
    if (verb->run == verb_delegate && verb_delegates_ahead(request, rest))
        return false;
    if (verb->run == verb_quietly && request->sender.role == ROLE_UMPIRE &&
        !str_starts_any_case(rest, "quietly") && statement_read(request, rest, statement))
        return statement->quiet = true;
    *statement = (Statement){.verb = verb,
                             .argument = str_trim(arena, line + size + strspn(line + size, ":*"))};
    statement->words = str_words(arena, statement->argument, " ");
    if (!is_free_text(verb) || (verb->shape == SHAPE_NESTED && !statement_has_text(statement)))
        statement_tidy(request, statement);
    else if (!unicode_has_letters(statement->argument) && !strpbrk(statement->argument, "{?"))
        statement->argument = "";
    statement->words = str_words(arena, statement->argument, " ");
    Reader sender = request->sender;
    bool meant = str_eq(word, str_upper(arena, word)) && verb->takes != TAKES_NOTHING &&
                 verb->run &&
                 (verb->who != FOR_UMPIRE || sender.role == ROLE_UMPIRE || statement->words.count);
    return meant || verb->fits || !sender.address || takes(request, verb, statement->argument);
}
