#include "office/script.h"

#include "base/unicode.h"
#include "mail/address.h"
#include "office/verbs/verbs.h"

#include <string.h>

enum { MOST_TYPED_KIB = POSITION_MOST_KIB + 256 };

typedef struct {
    Request *request;
    Arena *arena;
    Strings lines;
    size_t at; /* the line being read */
    Script script;
} Parser;

static bool is_seat_word(const Parser *parser, const char *word)
{
    const Game *game = parser->request->game;
    return str_among(word, "all umpire") || (game && str_nearest(word, game->position->seats));
}

/* With PRESS, "Press all your luck" is chat but "press to all" is not. */
static bool takes(const Parser *parser, const Verb *verb, const char *argument)
{
    Strings words = str_words(parser->arena, argument, " :,=");
    if (!words.count)
        return verb->takes & TAKES_NOTHING;
    size_t at = words.count > 1 && str_among(words.items[0], "to for in");
    const char *first = words.items[at];
    const Office *office = parser->request->office;
    const char *address = verb->takes & TAKES_ADDRESS ? address_parse(parser->arena, first) : NULL;
    bool unit = false;
    for (size_t i = 0; i < words.count && i < 2; i++)
        unit |= is_unit_id(words.items[i]);
    return verb->takes & TAKES_ANYTHING || (verb->openers && str_among(first, verb->openers)) ||
           (verb->shape == SHAPE_JSON && *first == '{') ||
           (verb->takes & TAKES_NUMBER && (is_digit(*first) || *first == '+')) ||
           /* "Address: me@example.org" is a line of a signature. */
           (address && !str_eq(address, parser->request->sender.address)) ||
           (verb->takes & TAKES_SEAT && is_seat_word(parser, first) &&
            (at || words.count == 1 || verb->shape != SHAPE_BLOCK)) ||
           (verb->takes & TAKES_UNIT && unit) ||
           (verb->takes & TAKES_GAME && db_game_named(office->db, first)) ||
           (verb->takes & TAKES_ZONE && (strchr(first, '/') || zone_find(parser->arena, argument)));
}

static const char *without_end(Arena *arena, const char *text, const char *any_of)
{
    size_t size = strlen(text);
    while (size && strchr(any_of, text[size - 1]))
        size--;
    return str_slice(arena, text, size);
}

/* Takes a comment, an umpire's BECAUSE and the politeness off an argument that is no free text. */
static void tidy(const Parser *parser, Statement *statement)
{
    Arena *arena = parser->arena;
    const char *text = str_printf(arena, " %s ", statement->argument);
    const char *because =
        statement->verb->who == FOR_UMPIRE ? str_find_any_case(text, " because ") : NULL;
    if (because) {
        statement->because = str_trim(arena, because + strlen(" because "));
        text = str_slice(arena, text, (size_t)(because - text));
    }
    const char *comment = strstr(text, " #") ? strstr(text, " #") : strstr(text, " //");
    text = without_end(arena, comment ? str_slice(arena, text, (size_t)(comment - text)) : text,
                       statement->verb->proof == PROOF_ADDRESS && statement->verb->run ? " .!*,?"
                                                                                       : " .!*,");
    size_t size = strlen(text);
    if (size >= 7 && str_eq_any_case(text + size - 7, " please"))
        text = without_end(arena, str_slice(arena, text, size - 7), " ,");
    statement->argument = str_trim(arena, text);
}

static bool is_free_text(const Verb *verb)
{
    return verb->shape != SHAPE_WORDS && verb->shape != SHAPE_ORDERS;
}

/* A verb that takes words, typed in capitals, is meant whatever follows it. */
static bool read_statement(const Parser *parser, const char *line, Statement *statement)
{
    Arena *arena = parser->arena;
    line = line_without_bullet(line);
    if (str_starts_any_case(line, "please "))
        line = str_skip_space(line + strlen("please "));
    size_t size = 0;
    while (is_letter(line[size]))
        size++;
    if (!size || !strchr(" :.!?*,{", line[size]))
        return false;
    const char *word = str_slice(arena, line, size);
    const Verb *verb = verbs;
    while (verb->words && !str_among(word, verb->words))
        verb++;
    if (!verb->words || (line[size] == ',' && is_free_text(verb)))
        return false;
    *statement = (Statement){.verb = verb,
                             .argument = str_trim(arena, line + size + strspn(line + size, ":*"))};
    if (!is_free_text(verb))
        tidy(parser, statement);
    else if (!unicode_has_letters(statement->argument) && !strpbrk(statement->argument, "{?"))
        statement->argument = "";
    statement->words = str_words(arena, statement->argument, " ");
    Reader sender = parser->request->sender;
    bool meant = str_eq(word, str_upper(arena, word)) && verb->takes != TAKES_NOTHING &&
                 verb->run &&
                 (verb->who != FOR_UMPIRE || sender.role == ROLE_UMPIRE || statement->words.count);
    return meant || !sender.address || takes(parser, verb, statement->argument);
}

/* Where ENDPRESS or END PRESS begins, if the line ends with it. */
static const char *find_closer(Arena *arena, const char *line, const Verb *verb)
{
    const char *name = verb_name(arena, verb);
    size_t size = strlen(without_end(arena, line, " .!*"));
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

static void read_orders(Parser *parser, Statement *statement)
{
    for (Statement next; parser->at + 1 < parser->lines.count;) {
        const char *line = parser->lines.items[parser->at + 1];
        if (is_because(line) || line_is_end(parser->arena, line) ||
            read_statement(parser, line, &next))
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
    tidy(parser, statement);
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

/* A mail program may have wrapped a long line, and the rest of a message is no order. */
static void mind_wrapping(const Parser *parser)
{
    enum { NARROWEST_WRAP = 70, WIDEST_WRAP = 80 };
    const char *line = without_end(parser->arena, parser->lines.items[parser->at], " ");
    const char *next =
        parser->at + 1 < parser->lines.count ? parser->lines.items[parser->at + 1] : "";
    size_t width = unicode_width(str_bytes(line));
    Statement other;
    if (!str_is_blank(next) && width <= WIDEST_WRAP &&
        width + 1 + strcspn(next, " ") > NARROWEST_WRAP && !line_is_end(parser->arena, next) &&
        !read_statement(parser, next, &other))
        LIST_PUSH(parser->arena, parser->request->reading.doubtful, str_trim(parser->arena, next));
}

static void add_statement(Parser *parser, Statement statement, const char *line)
{
    statement.place = (Order){.line = (int)parser->at + 1, .typed = str_trim(parser->arena, line)};
    Shape shape = statement.verb->shape;
    if (shape == SHAPE_BLOCK || (shape == SHAPE_PROSE && !*statement.argument))
        read_block(parser, &statement);
    else if (shape == SHAPE_ORDERS)
        read_orders(parser, &statement);
    else if (shape == SHAPE_JSON)
        read_json(parser, &statement);
    else if (shape != SHAPE_WORDS && parser->request->proof < PROOF_CONFIRMED)
        mind_wrapping(parser);
    LIST_PUSH(parser->arena, parser->script.statements, statement);
}

/* Returns what is left of the line. Commands may share one with orders, parted by semicolons. */
static const char *read_line(Parser *parser, const char *line)
{
    Arena *arena = parser->arena;
    Strings left = {0};
    for (const char *rest = line; *rest;) {
        size_t size = strcspn(rest, ";");
        const char *piece = str_slice(arena, rest, size);
        Statement statement;
        bool found = read_statement(parser, piece, &statement);
        if (found && (statement.verb->shape != SHAPE_WORDS || statement.because)) {
            read_statement(parser, rest, &statement);
            add_statement(parser, statement, line);
            break;
        }
        if (found)
            add_statement(parser, statement, line);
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
        if (parser.script.statements.count + json_count(request->verdict.faults) >
            MOST_ORDER_LINES) {
            verb_fault(request, NULL, "too_many_orders", "limit:i", MOST_ORDER_LINES);
            return (Script){.rest = ""};
        }
        for (; written < parser.at; written++)
            text_add_char(&rest, '\n');
        if (str_is_blank(line))
            continue;
        if (line_is_end(arena, line))
            break;
        size_t before = parser.script.statements.count;
        const char *left = is_because_of_last(&parser, line) ? "" : read_line(&parser, line);
        if (parser.script.statements.count > before || !is_stray_closer(&parser, left))
            text_add(&rest, left);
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

const char *statement_text(Arena *arena, const Statement *statement)
{
    const char *name = verb_name(arena, statement->verb);
    Shape shape = statement->verb->shape;
    Text text = {.arena = arena};
    text_printf(&text, "%s%s%s", name, *statement->argument ? " " : "", statement->argument);
    LIST_EACH (const char *, line, statement->body)
        text_printf(&text, "\n%s", *line);
    if (shape == SHAPE_BLOCK || (shape == SHAPE_PROSE && !*statement->argument))
        text_printf(&text, "\nEND%s", name);
    if (statement->because)
        text_printf(&text, "\nBECAUSE %s", statement->because);
    return text_string(&text);
}
