#include "daemon/commands/script.h"

#include "base/unicode.h"
#include "daemon/commands/statement.h"
#include "daemon/commands/verbs/verbs.h"
#include "daemon/commands/wrapped_lines.h"
#include "rules/core/language/language.h"
#include "rules/core/orders/free_text.h"
#include "rules/core/orders/manners/choice.h"

#include <string.h>

enum {
    MOST_TYPED_KIB = POSITION_MOST_KIB + 256,
    MOST_PIECES = 10000,
    MOST_LINES_JOINED = 20,
    MOST_WRAPS_WEIGHED = 100
};

typedef struct {
    Request *request;
    Arena *arena;
    Strings lines;
    size_t at; /* the line being read */
    Script script;
    size_t pieces; /* lines, and parts of lines, that were looked at for a command */
    Typing typing;
    Manners manners;
    bool begun; /* a line has held more than manners */
    int wraps_weighed;
} Parser;

static bool is_past_limit(const Parser *parser)
{
    return parser->pieces > MOST_PIECES ||
           parser->script.statements.count + json_count(parser->request->verdict.faults) >
               MOST_ORDER_LINES;
}

/* Where ENDPRESS or END PRESS begins, if the line ends with it. */
static const char *find_closer(Arena *arena, const char *line, const Verb *verb)
{
    const char *name = verb_name(arena, verb);
    size_t size = strlen(str_without_end(arena, line, " .!*"));
    if (size < strlen(name) + 3 || !str_starts_any_case(line + size - strlen(name), name))
        return NULL;
    size -= strlen(name);
    bool spaced = line[size - 1] == ' ';
    size -= spaced;
    if (size < 3 || !str_starts_any_case(line + size - 3, "end"))
        return NULL;
    size -= 3;
    bool alone = strspn(line, " *") == size;
    return alone || (!spaced && !is_letter(line[size - 1])) ? line + size : NULL;
}

static void read_block(Parser *parser, Statement *statement)
{
    Arena *arena = parser->arena;
    const char *closer = find_closer(arena, statement->argument, statement->verb);
    if (closer) {
        statement->argument = str_trim(
            arena, str_slice(arena, statement->argument, (size_t)(closer - statement->argument)));
        return;
    }
    while (!closer && parser->at + 1 < parser->lines.count) {
        const char *line = parser->lines.items[++parser->at];
        closer = find_closer(arena, line, statement->verb);
        line = closer ? str_slice(arena, line, (size_t)(closer - line)) : line;
        if (!closer || !str_is_blank(line))
            LIST_PUSH(arena, statement->body, line);
    }
    if (!closer)
        verb_fault(parser->request, statement, "block_left_open", "");
}

static bool is_because(const char *line)
{
    return str_starts_any_case(str_skip_space(line), "because ");
}

/* How many lines from this one are an order in a player's own words, where nothing is a command.
 * Until a mail's game is known, it may be of any rule set. */
static size_t free_text_lines(const Parser *parser, size_t at)
{
    const Game *game = parser->request->game;
    for (const RuleSet *const *rules = rule_sets; *rules; rules++) {
        if (game && game->position->rules != *rules)
            continue;
        size_t lines = free_text_at((*rules)->grammar->free_text, parser->lines, at).lines;
        if (lines)
            return lines;
    }
    return 0;
}

/* Free text that begins on the command's own line has BECAUSEs that are not the umpire's. */
static void read_leading_free_text(Parser *parser, Statement *statement)
{
    const Game *game = parser->request->game;
    const FreeText *free_text = game ? game->position->rules->grammar->free_text : NULL;
    const char *opener =
        free_text ? str_printf(parser->arena, " %s ", free_text->form->pattern) : NULL;
    const char *line = parser->lines.items[parser->at],
               *start = opener ? str_find_any_case(line, opener) : NULL;
    const char *in_argument = start ? str_find_any_case(statement->argument, opener) : NULL;
    if (!in_argument)
        return;
    statement->argument =
        str_slice(parser->arena, statement->argument, (size_t)(in_argument - statement->argument));
    statement->because = NULL;
    parser->lines.items[parser->at] = start + 1;
    LIST_PUSH(parser->arena, statement->body, start + 1);
    for (size_t left = free_text_lines(parser, parser->at); left > 1; left--)
        LIST_PUSH(parser->arena, statement->body, parser->lines.items[++parser->at]);
}

/* The line being read, with any end that was wrapped off it. */
static const char *rejoined(Parser *parser)
{
    if (parser->typing.is_mail && parser->wraps_weighed < MOST_WRAPS_WEIGHED)
        parser->wraps_weighed += wrapped_line_join(parser->request, parser->lines, parser->at,
                                                   parser->typing.may_be_wrapped);
    return parser->lines.items[parser->at];
}

static void read_orders(Parser *parser, Statement *statement)
{
    read_leading_free_text(parser, statement);
    for (Statement next; parser->at + 1 < parser->lines.count;) {
        const char *line = parser->lines.items[parser->at + 1];
        size_t free_text = free_text_lines(parser, parser->at + 1);
        for (size_t i = 0; i < free_text; i++)
            LIST_PUSH(parser->arena, statement->body, parser->lines.items[++parser->at]);
        if (free_text)
            continue;
        if (is_because(line) || line_is_end(parser->arena, line) ||
            statement_read(parser->request, line, &next))
            return;
        parser->at++;
        line = rejoined(parser);
        if (find_closer(parser->arena, line, statement->verb))
            return;
        LIST_PUSH(parser->arena, statement->body, line);
    }
}

static int depth_after(const char *line, int depth)
{
    for (bool quoted = false; *line; line++) {
        if (quoted && *line == '\\' && line[1])
            line++;
        else if (*line == '"')
            quoted = !quoted;
        else if (!quoted)
            depth += (*line == '{') - (*line == '}');
    }
    return depth;
}

static void leave_unless_manners(Parser *parser, const char *line)
{
    if (!line_needs_no_reading(&parser->manners, line))
        request_leave_unread(parser->request,
                             unread_line(&parser->manners, line, (int)parser->at + 1));
}

/* A position may be written as edits, and then runs to the last of those. */
static bool read_scenario(Parser *parser, Statement *statement)
{
    Strings below = {parser->lines.items + parser->at + 1, parser->lines.count - parser->at - 1, 0};
    size_t first, end;
    if (*statement->argument == '{' || !scenario_find(parser->arena, below, &first, &end))
        return false;
    statement_tidy(parser->request, statement);
    for (size_t i = 0; i < end; i++) {
        parser->at++;
        if (i >= first)
            LIST_PUSH(parser->arena, statement->body, below.items[i]);
        else if (!str_is_blank(below.items[i]))
            leave_unless_manners(parser, below.items[i]);
    }
    return true;
}

static void read_json(Parser *parser, Statement *statement)
{
    bool begun = *statement->argument == '{';
    if (begun) {
        LIST_PUSH(parser->arena, statement->body, statement->argument);
        statement->argument = "";
    }
    statement_tidy(parser->request, statement);
    int depth = begun ? depth_after(statement->body.items[0], 0) : 0;
    while ((!begun || depth > 0) && parser->at + 1 < parser->lines.count) {
        const char *line = parser->lines.items[++parser->at];
        begun |= *str_skip_space(line) == '{';
        if (begun) {
            depth = depth_after(line, depth);
            LIST_PUSH(parser->arena, statement->body, line);
        } else if (!str_is_blank(line)) {
            leave_unless_manners(parser, line);
        }
    }
    if (parser->at + 1 < parser->lines.count &&
        find_closer(parser->arena, parser->lines.items[parser->at + 1], statement->verb))
        parser->at++;
}

/* A line that was joined to the one above it has been left blank. */
static void read_reasons(Parser *parser, Statement *statement)
{
    for (size_t next = parser->at + 1; next < parser->lines.count; next++) {
        const char *line = line_without_bullet(parser->lines.items[next]);
        if (str_is_blank(line))
            continue;
        bool closer = find_closer(parser->arena, line, statement->verb);
        if (!closer && !free_text_word_begins(line, "because") &&
            !free_text_word_begins(line, "effect"))
            return;
        parser->at = next;
        if (!closer)
            LIST_PUSH(parser->arena, statement->body, line_without_bullet(rejoined(parser)));
    }
}

/* "Kn1 and Bw2", "scots lost 1 pike" or "2 spear". */
static bool lists_losses(const Parser *parser, Strings words)
{
    const Game *game = parser->request->game;
    bool any = false;
    for (size_t at = 0; at < words.count; at++) {
        const char *word = words.items[at];
        bool counted = is_digit(*word) && at + 1 < words.count;
        if (counted || is_unit_id(word) || str_among(word, "lost"))
            any = true;
        else if (!str_among(word, "and nothing none") &&
                 !(game && referee_seat(parser->arena, game->position, word) >= 0))
            return false;
        at += counted;
    }
    return any;
}

/* A list of losses may go on, or only begin, on the lines below. */
static void finish_list(Parser *parser, Statement *statement)
{
    Arena *arena = parser->arena;
    for (int i = 0;
         i < MOST_LINES_JOINED && !statement->because && parser->at + 1 < parser->lines.count;
         i++) {
        Strings words = str_words(arena, parser->lines.items[parser->at + 1], " ,.:;");
        if (!lists_losses(parser, words))
            return;
        statement->argument =
            str_printf(arena, "%s %s", statement->argument, str_join(arena, words, " "));
        parser->at++;
    }
}

static void finish_seating(Parser *parser, Statement *statement)
{
    Arena *arena = parser->arena;
    for (int i = 0; i < 2 * MOST_LINES_JOINED && parser->at + 1 < parser->lines.count &&
                    terms_go_on(arena, statement->verb,
                                line_without_bullet(parser->lines.items[parser->at + 1]));
         i++)
        statement->argument = str_printf(arena, "%s %s", statement->argument,
                                         line_without_bullet(parser->lines.items[++parser->at]));
}

static void add_statement(Parser *parser, Statement statement, const char *line)
{
    statement.place = (Order){.line = (int)parser->at + 1, .typed = line};
    Shape shape = statement.verb->shape;
    if (statement.verb->run == verb_result)
        finish_list(parser, &statement);
    if (statement.verb->run == verb_start_game || statement.verb->run == verb_open ||
        statement.verb->run == verb_challenge)
        finish_seating(parser, &statement);
    if (shape == SHAPE_BLOCK || (shape == SHAPE_PROSE && !*statement.argument))
        read_block(parser, &statement);
    else if (shape == SHAPE_REASONED)
        read_reasons(parser, &statement);
    else if (shape == SHAPE_ORDERS)
        read_orders(parser, &statement);
    else if (shape == SHAPE_JSON && !read_scenario(parser, &statement))
        read_json(parser, &statement);
    parser->request->last_line_read = (int)parser->at + 1;
    LIST_PUSH(parser->arena, parser->script.statements, statement);
}

/* Returns what is left of the line. Commands may share one with orders, parted by semicolons. */
static const char *read_line(Parser *parser, const char *line)
{
    Arena *arena = parser->arena;
    const Game *game = parser->request->game;
    if (game && free_text_remark(game->position->rules->grammar, line))
        return line;
    Strings left = {0};
    const char *trimmed = str_trim(arena, line);
    for (const char *rest = line; *rest && !is_past_limit(parser); parser->pieces++) {
        size_t size = strcspn(rest, ";");
        const char *piece = str_slice(arena, rest, size);
        Statement statement;
        bool found = statement_read(parser->request, piece, &statement);
        if (found && (statement.verb->shape != SHAPE_WORDS || statement.because)) {
            statement_read(parser->request, rest, &statement);
            add_statement(parser, statement, trimmed);
            break;
        }
        if (found)
            add_statement(parser, statement, trimmed);
        else if (strchr(piece, '#') || strstr(piece, "//"))
            piece = rest;
        if (!found)
            LIST_PUSH(arena, left, piece);
        rest += piece == rest ? strlen(rest) : size + (rest[size] == ';');
    }
    return str_join(arena, left, ";");
}

/* Takes a "no" off the front of the line, if that is a reply. One that goes on to say yes is not.
 */
static const char *past_no(Parser *parser, const char *line, const char *said)
{
    Manners trial = request_manners(parser->request);
    const char *rest = parser->typing.is_asked && !parser->begun && !parser->manners.reply
                           ? manners_past_no(&trial, said)
                           : NULL;
    if (!rest || trial.reply)
        return line;
    parser->script.reply = REPLY_NO;
    parser->manners.signing_off = true;
    return line + (rest - said);
}

/* Takes a line that only picks one of a question's readings: "2", or "The second, please". */
static const char *past_choice(Parser *parser, const char *line)
{
    if (!parser->typing.choices || parser->begun || parser->script.choice)
        return line;
    int choice = choice_in(&parser->manners, line);
    parser->script.choice = (size_t)choice <= parser->typing.choices ? choice : 0;
    return parser->script.choice ? "" : line;
}

/* "Thanks. Say hello to Jane" is no message. */
static bool is_command_after_manners(const Parser *parser, const char *text)
{
    Statement statement;
    return statement_read(parser->request, text, &statement) &&
           statement_is_for(parser->request, &statement) &&
           (statement.verb->shape == SHAPE_WORDS ||
            str_starts(text, verb_name(parser->arena, statement.verb)));
}

static const char *with_verb_mended(Parser *parser, const char *line)
{
    const char *rest = line_without_bullet(line), *verb = verb_nearest(parser->arena, line);
    verb_next_word(parser->arena, &rest, "");
    const char *mended = verb ? str_printf(parser->arena, "%s %s", verb, rest) : line;
    parser->request->guessed |= verb != NULL;
    return mended;
}

/* Notes a yes or a no. Returns the line without any manners that lead in to a command, or NULL if
 * it is only manners, like a player's "Orders for turn 3". */
static const char *past_manners(Parser *parser, const char *line)
{
    const Request *request = parser->request;
    line = past_choice(parser, line);
    line = past_no(parser, line, line_without_comment(parser->arena, line));
    Statement statement;
    bool command = statement_read(request, line, &statement);
    if ((!command || !statement_is_for(request, &statement)) &&
        line_needs_no_reading(&parser->manners, line))
        return NULL;
    parser->begun = true;
    const char *said = line_without_comment(parser->arena, line);
    const char *rest = line + (manners_past_opening(&parser->manners, said) - said);
    if (command)
        return line;
    if (rest > line && is_command_after_manners(parser, rest))
        return rest;
    return request->guessing && request->sender.role == ROLE_UMPIRE && !is_because(line)
               ? with_verb_mended(parser, line)
               : line;
}

static bool is_stray_closer(const Parser *parser, const char *line)
{
    for (const Verb *verb = verbs; verb->words; verb++)
        if ((verb->shape == SHAPE_BLOCK || verb->shape == SHAPE_PROSE) &&
            find_closer(parser->arena, line, verb)) {
            Statement statement = {.verb = verb,
                                   .place = {.line = (int)parser->at + 1, .typed = line}};
            verb_fault(parser->request, &statement, "block_never_opened", "");
            return true;
        }
    return false;
}

static bool is_because_of_last(Parser *parser, const char *line)
{
    size_t count = parser->script.statements.count;
    Statement *last = count ? &parser->script.statements.items[count - 1] : NULL;
    if (!last || !verb_takes_reason(last->verb) || last->because || !is_because(line))
        return false;
    last->because = str_trim(parser->arena, str_skip_space(line) + strlen("because "));
    return true;
}

/* Returns what is left of it. */
static const char *take_commands(Parser *parser)
{
    const char *whole = rejoined(parser);
    Script before = parser->script;
    const char *line = past_manners(parser, whole);
    if (!line)
        return parser->script.reply == before.reply && parser->script.choice == before.choice
                   ? whole
                   : "";
    size_t count = parser->script.statements.count;
    const char *left = is_because_of_last(parser, line) ? "" : read_line(parser, line);
    return parser->script.statements.count > count || !is_stray_closer(parser, left) ? left : "";
}

Script script_of(Request *request, const char *typed)
{
    return script_of_mail(request, (Typing){typed});
}

Script script_of_mail(Request *request, Typing typing)
{
    Arena *arena = request->office->arena;
    const char *typed = typing.typed;
    if (strlen(typed) > (size_t)MOST_TYPED_KIB * 1024) {
        verb_fault(request, NULL, "too_much_text", "limit:i", MOST_TYPED_KIB);
        return (Script){.rest = ""};
    }
    Parser parser = {request, arena, str_split(arena, unicode_plain(arena, typed), '\n'),
                     .typing = typing, .manners = request_manners(request)};
    Text rest = {.arena = arena};
    for (size_t written = 0; parser.at < parser.lines.count; parser.at++) {
        const char *line = parser.lines.items[parser.at];
        for (; written < parser.at; written++)
            text_add_char(&rest, '\n');
        if (str_is_blank(line))
            continue;
        if (line_is_end(arena, line) || is_past_limit(&parser))
            break;
        size_t free_text = free_text_lines(&parser, parser.at);
        parser.pieces += free_text;
        if (free_text) {
            text_add(&rest, str_join(arena, (Strings){parser.lines.items + parser.at, free_text, 0},
                                     "\n"));
            written = parser.at += free_text - 1;
            continue;
        }
        text_add(&rest, take_commands(&parser));
    }
    if (is_past_limit(&parser)) {
        bool lines = parser.pieces > MOST_PIECES;
        verb_fault(request, NULL, lines ? "too_many_lines" : "too_many_orders", "limit:i",
                   lines ? MOST_PIECES : MOST_ORDER_LINES);
        return (Script){.rest = ""};
    }
    parser.script.rest = text_string(&rest);
    if (!parser.script.reply)
        parser.script.reply = parser.manners.reply;
    return parser.script;
}

const Statement *script_find(const Script *script, const char *word)
{
    LIST_EACH (Statement, statement, script->statements)
        if (str_among(word, statement->verb->words))
            return statement;
    return NULL;
}
