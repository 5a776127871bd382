#include "rules/campaign/edits/next_field.h"

#include "rules/campaign/edits/area_names.h"
#include "rules/core/board/troop_types.h"

#include <string.h>

#define TEXTS "title name leader"

static bool field_begins(EditLine line, bool in_text)
{
    const Editor *editor = line.editor;
    Arena *arena = editor->arena;
    const char *word = editor_name(editor, line_word(&line));
    /* "Barnard Castle" may be one of a list. */
    bool proper = *word != to_lower(*word) && !str_eq(word, str_upper(arena, word));
    line_skip(&line, "to =");
    if (!line.words.count)
        return false;
    const char *next = editor_name(editor, line.words.items[0]);
    bool number = is_digit(next[*next == '+' || *next == '-']);
    if (str_among(word, "moves attacks break value worth levies") ||
        json_find(json_get(editor->root, "books"), "name", word))
        return number;
    if (str_among(word, "holder owner allies seat"))
        return area_word_is_seat(editor, next);
    if (str_among(word, "troops garrison stands"))
        return number || troop_named(arena, json_get(editor->root, "tables"), next);
    if (str_among(word, "terrain"))
        return area_word_is_ground(editor, next);
    if (str_among(word, "castle"))
        return str_among(next, "yes no true false");
    if (str_among(word, "capital links") || (str_among(word, "sea") && !proper))
        return line_maybe(&line, THING_AREA) != NULL;
    return str_among(word, "colour color") ||
           (str_among(word, "title leader") && !(in_text && proper));
}

Strings next_field_split(EditLine *line, const char *field)
{
    const Editor *editor = line->editor;
    EditLine rest = *line;
    if (rest.words.count > 1)
        line_skip(&rest, "to =");
    if (!rest.words.count || strchr("[{", *rest.words.items[0]) || str_among(field, "notes"))
        return (Strings){0};
    bool quoted = line_quoted(&rest) != NULL, in_text = !quoted && str_among(field, TEXTS);
    if (!quoted)
        line_word(&rest);
    while (rest.words.count && !field_begins(rest, in_text))
        line_word(&rest);
    if (!rest.words.count)
        return (Strings){0};
    if (in_text)
        edit_refuse(editor->refusal, "second_field", "words:s field:s",
                    str_join(editor->arena, rest.words, " "), field);
    size_t count = line->words.count - rest.words.count;
    count -= count > 1 && str_among(line->words.items[count - 1], "and");
    line->words = str_words(
        editor->arena,
        str_without_end(editor->arena, editor_join(editor, line->words, 0, count), ",; "), " ");
    return rest.words;
}
