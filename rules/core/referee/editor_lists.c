/* The lists of cells and of troops that an edit may have. */
#include "rules/core/referee/editor.h"

#include "base/unicode.h"
#include "rules/core/board/board.h"
#include "rules/core/board/troop_types.h"

#include <string.h>

enum { MOST_OF_A_TYPE = 99, MOST_LISTED = 250, MOST_WORDS_IN_A_TYPE = 4 };

static void add_rectangle(Arena *arena, CellSet *seen, Json *cells, Cell one, Cell other)
{
    Cell least = {one.x < other.x ? one.x : other.x, one.y < other.y ? one.y : other.y};
    for (Cell cell = least; cell.x <= one.x + other.x - least.x; cell.x++) {
        for (cell.y = least.y; cell.y <= one.y + other.y - least.y; cell.y++) {
            if (!cells_have(seen, cell))
                json_push(cells, json_string(arena, cell_name(arena, cell)));
            cells_add(seen, cell);
        }
    }
}

static bool read_cell(const Editor *editor, const char *word, Cell *cell)
{
    return (cell_parse(word, cell) &&
            cell_lies_within(*cell, BOARD_MOST_WIDTH, BOARD_MOST_HEIGHT)) ||
           edit_refuse(editor->refusal, "no_cell", "word:s",
                       unicode_one_line(editor->arena, word, 40));
}

Json *editor_cells(const Editor *editor, const char *text)
{
    Arena *arena = editor->arena;
    Json *cells = json_array(arena);
    CellSet seen = {0};
    text = str_replace(arena, str_replace(arena, text, "..", ":"), "-", ":");
    Strings words = str_words(arena, str_replace(arena, text, ":", " to "), " ,;.");
    for (size_t i = 0; i < words.count; i++) {
        Cell first, last;
        if (str_among(words.items[i], "and at"))
            continue;
        if (!read_cell(editor, words.items[i], &first))
            break;
        i += i + 2 < words.count && str_among(words.items[i + 1], "to") ? 2 : 0;
        if (read_cell(editor, words.items[i], &last))
            add_rectangle(arena, &seen, cells, first, last);
    }
    return cells;
}

const char *editor_troop(const Editor *editor, const char *typed)
{
    Arena *arena = editor->arena;
    const Json *tables = json_get(editor->root, "tables");
    const char *type = troop_named(arena, tables, typed);
    if (type)
        return type;
    Strings types = troop_names(arena, tables);
    const char *nearest = str_nearest(typed, types);
    nearest = nearest ? nearest : str_nearest(str_singular(arena, typed), types);
    failure_blame(&editor->refusal->failure, typed, nearest);
    edit_refuse(editor->refusal, "no_such_troop", "word:s types:j meant:s",
                unicode_one_line(arena, typed, 40), json_strings(arena, types), nearest);
    return types.count ? types.items[0] : typed;
}

/* How many words the type that begins at that one has. One, if none does. */
static size_t type_size(const Editor *editor, Strings words, size_t at)
{
    size_t size = words.count - at < MOST_WORDS_IN_A_TYPE ? words.count - at : MOST_WORDS_IN_A_TYPE;
    while (size > 1 && !troop_named(editor->arena, json_get(editor->root, "tables"),
                                    editor_join(editor, words, at, at + size)))
        size--;
    return size;
}

static bool read_count(const Editor *editor, const char *word, int *count)
{
    static const char *const spelt[] = {"a an one", "two",   "three", "four", "five",
                                        "six",      "seven", "eight", "nine", "ten"};
    for (size_t i = 0; i < COUNT_OF(spelt); i++) {
        if (str_among(word, spelt[i])) {
            *count = (int)i + 1;
            return true;
        }
    }
    return str_to_int(str_without_end(editor->arena, word, "xX"), count);
}

Json *editor_troops(const Editor *editor, const char *text)
{
    Arena *arena = editor->arena;
    Json *troops = json_array(arena);
    bool quoted = *text == '\'' || strstr(text, " '");
    Strings words =
        str_words(arena, str_replace(arena, text, ",", " , "), quoted ? " ;:.\"'" : " ;:.\"");
    const char *counted = NULL; /* the type just before, if it had a number */
    for (size_t at = 0, listed = 0; at < words.count; at++) {
        if (str_among(words.items[at], "with of and , + " EDITOR_NOTHING)) {
            counted = str_among(words.items[at], "of") ? counted : NULL;
            continue;
        }
        size_t first = at;
        int count = 1;
        const char *id = is_unit_id(words.items[at]) ? words.items[at] : NULL;
        at += id || read_count(editor, words.items[at], &count);
        at += editor_find(words, at, "x") == at && at < words.count;
        if (count < 1 || count > MOST_OF_A_TYPE || editor_find(words, at, ",") == at) {
            edit_refuse(editor->refusal, "troops_form", "");
            break;
        }
        if ((listed += (size_t)count) > MOST_LISTED) {
            edit_refuse(editor->refusal, "too_many_troops", "most:i", MOST_LISTED);
            break;
        }
        size_t size = type_size(editor, words, at);
        const char *type = editor_troop(editor, editor_join(editor, words, at, at + size));
        if (counted && at == first)
            edit_refuse(editor->refusal, "two_types", "first:s second:s", counted,
                        editor_join(editor, words, at, at + size));
        counted = at > first && !id ? editor_join(editor, words, at, at + size) : NULL;
        while (count--)
            json_push(troops,
                      id ? json_pack(arena, "id:s type:s", id, type) : json_string(arena, type));
        at += size - 1;
    }
    return troops;
}

const Json *editor_usual_number(const Editor *editor, const char *field)
{
    const Editing *editing = editor->position->rules->editing;
    return editing && editing->usual_number ? editing->usual_number(editor, field) : NULL;
}

Json *editor_army(const Editor *editor, Json *owner, Strings words)
{
    Strings troops = {0}, given = {0};
    for (size_t at = 0; at < words.count; at++) {
        const char *word = words.items[at];
        if (str_among(word, "moves attacks break") && at + 1 < words.count &&
            (is_digit(*words.items[at + 1]) || editor_is_signed(editor, words.items[at + 1]))) {
            editor_once(editor, &given, word);
            editor_adjust(editor, owner, word, editor_name(editor, words.items[++at]),
                          editor_usual_number(editor, word));
        } else {
            LIST_PUSH(editor->arena, troops, word);
        }
    }
    return editor_troops(editor, str_join(editor->arena, troops, " "));
}
