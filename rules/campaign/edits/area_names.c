#include "rules/campaign/edits/area_names.h"

#include "rules/campaign/state.h"

#include <string.h>

/* The small words of a name such as Isle of Ely. */
#define PARTICLES                                                                                  \
    "of the on upon in under by and & le la les de du des del della di da do dos das am an der "   \
    "den dem im ob ten ter op aan van von sur sous en et y e na nad pod al el super"
/* What people say of an area, though it is no field. */
#define DESCRIPTIONS                                                                               \
    "mountain mountains wood woods swamp desert neutral unheld port fortified income worth tax "   \
    "population supply near next borders adjacent neighbours neighbors with without no"

bool area_word_is_ground(const Editor *editor, const char *word)
{
    return str_among(campaign_ground_meant(editor->arena, word), MUSTER_GROUNDS);
}

bool area_word_is_seat(const Editor *editor, const char *word)
{
    return json_find(json_get(editor->root, "sides"), "seat", word) != NULL;
}

/* A word that may be a field with nothing after it, or else part of a name. */
static bool may_be_field(const Editor *editor, const char *typed)
{
    const char *word = editor_name(editor, typed);
    return str_among(word, "castle capital value owner") || area_word_is_ground(editor, word) ||
           area_word_is_seat(editor, word);
}

static bool has_capital(Arena *arena, const char *word)
{
    return !str_eq(word, str_lower(arena, word));
}

/* As a name is written: "Castle", but not "castle" or "CASTLE". */
static bool is_proper(Arena *arena, const char *word)
{
    return (has_capital(arena, word) || (unsigned char)*word > 0x7F) &&
           !str_eq(word, str_upper(arena, word));
}

/* "Barnard Castle" and "Sea Mills" are names, but "terain hills" is a slip for a field. */
bool area_fields_begin(const EditLine *line)
{
    const Editor *editor = line->editor;
    const char *word = editor_name(editor, line->words.items[0]);
    const char *next = line->words.count > 1 ? editor_name(editor, line->words.items[1]) : "";
    if (!*next)
        return str_among(word, "links terrain holder");
    return str_among(word, "terrain holder garrison revolt links link") ||
           (str_among(word, "sea") && !str_among(next, "at sea terrain value holder castle")) ||
           ((is_digit(*next) || editor_is_signed(editor, next)) &&
            (str_among(word, "at x y worth income tax population supply") ||
             str_is_near(word, "value"))) ||
           json_find(json_get(editor->root, "books"), "name", word) ||
           (str_among(word, HELD_WORDS) && str_among(next, "by")) ||
           str_among(next, "yes true false") ||
           ((str_is_near(word, "castle") || str_among(word, "capital port")) &&
            str_among(next, "no")) ||
           (str_among(word, "with without no has") && str_among(next, "castle")) ||
           (str_is_near(word, "terrain") && area_word_is_ground(editor, next)) ||
           ((str_is_near(word, "holder") || str_among(word, "owner")) &&
            area_word_is_seat(editor, next));
}

bool area_bare_field_begins(const EditLine *line)
{
    const char *word = line->words.items[0];
    return may_be_field(line->editor, word) && !is_proper(line->editor->arena, word);
}

/* Of a word after the first, in a name whose first has a capital. */
static bool is_like_a_name(Arena *arena, const char *word)
{
    return is_proper(arena, word) || strpbrk(word, "0123456789") ||
           (strlen(word) == 1 && *word != to_lower(*word)) || !word[strspn(word, "IVX,")];
}

/* The Sea of "Ionian Sea LINKS Syracuse" is written as a name is, and the field after it is not. */
static bool sea_is_in_name(EditLine line)
{
    Arena *arena = line.editor->arena;
    if (!str_eq(line_word(&line), "Sea"))
        return false;
    for (; line.words.count; line_word(&line)) {
        if (area_fields_begin(&line) || area_bare_field_begins(&line))
            return !is_proper(arena, line.words.items[0]);
        if (str_ends(line.words.items[0], ",") || !is_like_a_name(arena, line.words.items[0]))
            break;
    }
    return false;
}

static bool name_ends(const EditLine *line)
{
    return area_fields_begin(line) && !sea_is_in_name(*line);
}

/* "ionian sea links Syracuse" has a road or a crossing, and so has "Skerry Sea Fen value 2". */
static bool sea_is_doubtful(EditLine line, const char *last)
{
    Arena *arena = line.editor->arena;
    bool in_name = sea_is_in_name(line);
    const char *sea = line_word(&line);
    if (in_name)
        return !area_fields_begin(&line) && line_maybe(&line, THING_AREA) &&
               (!line.words.count || area_fields_begin(&line) || area_bare_field_begins(&line));
    return str_among(sea, "sea") && line_skip(&line, "links link") &&
           is_proper(arena, sea) == is_proper(arena, last) &&
           has_capital(arena, sea) == has_capital(arena, last);
}

/* Small words belong to the name only if more of it follows them. */
static bool name_goes_on(EditLine line)
{
    while (line.words.count && str_among(line.words.items[0], PARTICLES))
        line_word(&line);
    return line.words.count && is_like_a_name(line.editor->arena, line.words.items[0]) &&
           !name_ends(&line);
}

/* In a name that is all in small letters, or all in capitals. */
static bool is_doubtful(const EditLine *line)
{
    const char *word = editor_name(line->editor, line->words.items[0]);
    return area_bare_field_begins(line) || str_among(word, DESCRIPTIONS);
}

/* An umpire's "name AT x y" has always been read so, whatever the name's capitals. */
static bool runs_to_a_point(EditLine line)
{
    while (line.words.count && !area_fields_begin(&line) && !area_bare_field_begins(&line))
        line_word(&line);
    return !line.editor->drafting && line_skip(&line, "at");
}

/* "Barnard Castle" and "Isle of Ely" are names, and "Pskov castle" has a field. Nothing tells which
 * "pskov castle" is, so it is refused. */
const char *area_name_take(EditLine *line)
{
    const Editor *editor = line->editor;
    Arena *arena = editor->arena;
    const char *quoted = line_quoted(line);
    if (quoted)
        return quoted;
    Strings words = {0};
    bool proper = false, whole = runs_to_a_point(*line);
    while (line->words.count) {
        const char *last = words.count ? words.items[words.count - 1] : NULL;
        if (last && !str_ends(last, ",") && sea_is_doubtful(*line, last))
            edit_refuse(editor->refusal, "name_or_field", "word:s name:s", line->words.items[0],
                        str_join(arena, words, " "));
        if (last && name_ends(line))
            break;
        if (last && !whole) {
            if (str_ends(last, ",") || (proper && !name_goes_on(*line)) ||
                (is_digit(*last) && is_doubtful(line)))
                break;
            if (!proper && is_doubtful(line))
                edit_refuse(editor->refusal, "name_or_field", "word:s name:s", line->words.items[0],
                            str_join(arena, words, " "));
        }
        proper |= is_proper(arena, line->words.items[0]);
        LIST_PUSH(arena, words, line_word(line));
    }
    return editor_name(editor, str_join(arena, words, " "));
}

bool area_name_is_plain(Arena *arena, Json *root, const char *name)
{
    Editor editor = {arena, NULL, root, &(EditRefusal){.failure.arena = arena}, .drafting = true};
    EditLine line = {&editor, str_words(arena, str_printf(arena, "%s AT 0 0", name), " ")};
    return str_eq(area_name_take(&line), name) && !editor_has_failed(&editor);
}
