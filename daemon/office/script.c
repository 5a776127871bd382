#include "office/script.h"

#include "base/unicode.h"
#include "office/verbs/verbs.h"
#include "rules/core/passage.h"

#include <string.h>

enum { MOST_TYPED_KIB = POSITION_MOST_KIB + 256, MOST_PIECES = 10000, MOST_LINES_JOINED = 20 };

typedef struct {
    Request *request;
    Arena *arena;
    Strings lines;
    size_t at; /* the line being read */
    Script script;
    size_t pieces; /* lines, and parts of lines, that were looked at for a command */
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
static size_t passage_lines(const Parser *parser, size_t at)
{
    const Game *game = parser->request->game;
    for (const RuleSet *const *rules = rule_sets; *rules; rules++) {
        if (game && game->position->rules != *rules)
            continue;
        size_t lines = passage_at((*rules)->grammar->passage, parser->lines, at).lines;
        if (lines)
            return lines;
    }
    return 0;
}

/* A passage that begins on the command's own line has BECAUSEs that are not the umpire's. */
static void read_leading_passage(Parser *parser, Statement *statement)
{
    const Game *game = parser->request->game;
    const Passage *passage = game ? game->position->rules->grammar->passage : NULL;
    const char *opener = passage ? str_printf(parser->arena, " %s ", passage->form->pattern) : NULL;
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
    for (size_t left = passage_lines(parser, parser->at); left > 1; left--)
        LIST_PUSH(parser->arena, statement->body, parser->lines.items[++parser->at]);
}

static void read_orders(Parser *parser, Statement *statement)
{
    read_leading_passage(parser, statement);
    for (Statement next; parser->at + 1 < parser->lines.count;) {
        const char *line = parser->lines.items[parser->at + 1];
        size_t passage = passage_lines(parser, parser->at + 1);
        for (size_t i = 0; i < passage; i++)
            LIST_PUSH(parser->arena, statement->body, parser->lines.items[++parser->at]);
        if (passage)
            continue;
        if (is_because(line) || line_is_end(parser->arena, line) ||
            statement_read(parser->request, line, &next))
            return;
        parser->at++;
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
            LIST_PUSH(parser->arena, parser->request->reading.chat, line);
        }
    }
    if (parser->at + 1 < parser->lines.count &&
        find_closer(parser->arena, parser->lines.items[parser->at + 1], statement->verb))
        parser->at++;
}

/* The next line, if a mail program may have wrapped it off the end of this one; else NULL. */
static const char *wrapped_end(const Parser *parser)
{
    enum { NARROWEST_WRAP = 70, WIDEST_WRAP = 80 };
    const char *line = str_without_end(parser->arena, parser->lines.items[parser->at], " ");
    const char *next =
        parser->at + 1 < parser->lines.count ? parser->lines.items[parser->at + 1] : "";
    size_t width = unicode_width(str_bytes(line));
    Statement other;
    bool wrapped = !str_is_blank(next) && width <= WIDEST_WRAP &&
                   width + 1 + strcspn(next, " ") > NARROWEST_WRAP &&
                   !line_is_end(parser->arena, next) &&
                   !statement_read(parser->request, next, &other);
    return wrapped ? str_trim(parser->arena, next) : NULL;
}

static void finish_because(Parser *parser, Statement *statement)
{

    const char *more;
    for (int i = 0; i < MOST_LINES_JOINED && statement->because && (more = wrapped_end(parser));
         i++, parser->at++)
        statement->because = str_printf(parser->arena, "%s %s", statement->because, more);
}

/* A list of units may go on, or only begin, on the lines below. */
static void finish_list(Parser *parser, Statement *statement)
{
    Arena *arena = parser->arena;
    for (int i = 0;
         i < MOST_LINES_JOINED && !statement->because && parser->at + 1 < parser->lines.count;
         i++) {
        Strings words = str_words(arena, parser->lines.items[parser->at + 1], " ,.:;");
        bool listed = words.count;
        LIST_EACH (const char *, word, words)
            listed &= is_unit_id(*word) || str_among(*word, "lost and");
        if (!listed)
            return;
        statement->argument =
            str_printf(arena, "%s %s", statement->argument, str_join(arena, words, " "));
        parser->at++;
    }
}

static void add_statement(Parser *parser, Statement statement, const char *line)
{
    statement.place = (Order){.line = (int)parser->at + 1, .typed = line};
    Shape shape = statement.verb->shape;
    if (statement.verb->run == verb_result)
        finish_list(parser, &statement);
    if (shape == SHAPE_BLOCK || (shape == SHAPE_PROSE && !*statement.argument))
        read_block(parser, &statement);
    else if (shape == SHAPE_ORDERS)
        read_orders(parser, &statement);
    else if (shape == SHAPE_JSON)
        read_json(parser, &statement);
    else if (shape == SHAPE_WORDS)
        finish_because(parser, &statement);
    else if (parser->request->proof < PROOF_CONFIRMED && wrapped_end(parser))
        /* The rest of a message is no order, but Herald cannot be sure that this is one. */
        LIST_PUSH(parser->arena, parser->request->reading.doubtful, wrapped_end(parser));
    LIST_PUSH(parser->arena, parser->script.statements, statement);
}

/* Returns what is left of the line. Commands may share one with orders, parted by semicolons. */
static const char *read_line(Parser *parser, const char *line)
{
    Arena *arena = parser->arena;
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
    if (!last || last->verb->who != FOR_UMPIRE || last->because || !is_because(line))
        return false;
    last->because = str_trim(parser->arena, str_skip_space(line) + strlen("because "));
    finish_because(parser, last);
    return true;
}

Script script_of(Request *request, const char *typed)
{
    Arena *arena = request->office->arena;
    if (strlen(typed) > (size_t)MOST_TYPED_KIB * 1024) {
        verb_fault(request, NULL, "too_much_text", "limit:i", MOST_TYPED_KIB);
        return (Script){.rest = ""};
    }
    Parser parser = {request, arena, str_split(arena, unicode_plain(arena, typed), '\n')};
    Text rest = {.arena = arena};
    for (size_t written = 0; parser.at < parser.lines.count; parser.at++) {
        const char *line = parser.lines.items[parser.at];
        for (; written < parser.at; written++)
            text_add_char(&rest, '\n');
        if (str_is_blank(line))
            continue;
        if (line_is_end(arena, line) || is_past_limit(&parser))
            break;
        size_t passage = passage_lines(&parser, parser.at);
        parser.pieces += passage;
        if (passage) {
            text_add(&rest,
                     str_join(arena, (Strings){parser.lines.items + parser.at, passage, 0}, "\n"));
            written = parser.at += passage - 1;
            continue;
        }
        size_t before = parser.script.statements.count;
        const char *left = is_because_of_last(&parser, line) ? "" : read_line(&parser, line);
        if (parser.script.statements.count > before || !is_stray_closer(&parser, left))
            text_add(&rest, left);
    }
    if (is_past_limit(&parser)) {
        bool lines = parser.pieces > MOST_PIECES;
        verb_fault(request, NULL, lines ? "too_many_lines" : "too_many_orders", "limit:i",
                   lines ? MOST_PIECES : MOST_ORDER_LINES);
        return (Script){.rest = ""};
    }
    parser.script.rest = text_string(&rest);
    return parser.script;
}

const Statement *script_find(const Script *script, const char *word)
{
    LIST_EACH (Statement, statement, script->statements)
        if (str_among(word, statement->verb->words))
            return statement;
    return NULL;
}
