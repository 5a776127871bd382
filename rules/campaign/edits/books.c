#include "rules/campaign/edits/books.h"

#include "rules/campaign/books/tracks.h"
#include "rules/campaign/map.h"
#include "rules/core/orders/naming.h"

#include <string.h>

#define TERMS                                                                                      \
    "for of each every the a and is seat army area game secret public start least most income "    \
    "per cost victory"

/* A track of one of these names could not be told from the field in SET. */
static const char fields[] =
    "name at seat title colour capital allies offers troops levies sworn claim raised fallen fog "
    "out armies briefings tracks stands size tired march forced from busy storms fled sails haste "
    "besieges follows leader terrain value castle holder links sea revolt rising scouted besieged "
    "garrison rules story turn year seasons books facts schedule victory areas sides track season";

static Json *track_called(EditLine *line)
{
    const char *name = line_word(line);
    Json *track = name ? json_find(json_get(line->editor->root, "books"), "name", name) : NULL;
    if (!track)
        edit_refuse(line->editor->refusal, "no_such_track", "word:s", name);
    return track;
}

static const char *scope_of(const Json *track)
{
    const char *scope = json_get_string(track, "of");
    return scope ? scope : "seat";
}

/* PER belongs to the number before it, and only an income can vary. */
static void read_per(EditLine *line, Json *track, const char *term, Strings *given)
{
    const Editor *editor = line->editor;
    line_skip(line, "new");
    const char *base = line_word(line);
    base = base ? str_singular(editor->arena, base) : "";
    if (str_among(term, "cost") && str_among(base, "stand levy"))
        return;
    if (*term && !str_among(term, "income")) {
        edit_refuse(editor->refusal, "per_what", "term:s base:s", term, base);
    } else if (!str_eq(base, "turn") || !strings_have(*given, "per")) {
        if (!str_eq(base, "turn"))
            editor_once(editor, given, "per");
        editor_set(editor, track, "per", base);
    }
}

/* "FOR EACH ARMY SECRET START 10 INCOME 1 PER VALUE" */
static void read_terms(EditLine *line, Json *track)
{
    const Editor *editor = line->editor;
    Arena *arena = editor->arena;
    line->words = str_words(arena, line_until(line, ""), " ,;=");
    Strings given = {0};
    const char *term = ""; /* the latest that has a number */
    for (const char *word; (word = line_word(line)) && !editor_has_failed(editor);) {
        if (str_among(word, "for of each every the a and is"))
            continue;
        if (str_among(word, "army area") && str_among(term, "income") &&
            !strings_have(given, "per")) {
            edit_refuse(editor->refusal, "each_or_per", "scope:s", str_lower(arena, word));
        } else if (str_among(word, "seat army area game")) {
            editor_set(editor, track, "of", word);
        } else if (str_among(word, "secret public")) {
            bool denied = line_skip(line, "no false off");
            line_skip(line, "yes true on");
            json_add(arena, track, "secret:b", str_among(word, "secret") != denied);
        } else if (str_among(word, "per") && line->words.count) {
            read_per(line, track, term, &given);
        } else if (str_among(word, "start least most income cost victory") &&
                   (line_skip(line, "at to"), line->words.count)) {
            const char *value = line_word(line);
            editor_once(editor, &given, term = word);
            editor_adjust(editor, track, word,
                          value + (*value == '+' && !str_among(word, "cost victory")),
                          json_number(arena, 0));
        } else {
            edit_refuse(editor->refusal, "track_form", "word:s", word);
        }
    }
}

void books_add_track(EditLine *line)
{
    const Editor *editor = line->editor;
    Arena *arena = editor->arena;
    EditLine ahead = *line;
    const char *typed = line_word(line);
    if (!typed) {
        edit_refuse(editor->refusal, "track_form", "");
        return;
    }
    const char *name = str_lower(arena, str_without_end(arena, typed, ":,"));
    Vocabulary vocabulary = campaign_vocabulary(arena);
    ahead.words.count = 1;
    if (str_among(name, fields) || naming_flaw(&vocabulary.orders, name) ||
        naming_flaw(&vocabulary.effects, name) ||
        line_maybe(&ahead, THING_AREA | THING_SEAT | THING_ARMY))
        edit_refuse(editor->refusal, "track_name_taken", "word:s", name);
    if (line->words.count && is_letter(*line->words.items[0]) &&
        !str_nearest(editor_name(editor, line->words.items[0]), str_words(arena, TERMS, " ")))
        edit_refuse(editor->refusal, "track_of_two_words", "first:s second:s", typed,
                    editor_name(editor, line->words.items[0]));
    read_terms(
        line, json_push(json_list(arena, editor->root, "books"), json_pack(arena, "name:s", name)));
}

static void drop_values(const EditLine *line, const Json *track)
{
    const char *name = json_get_string(track, "name");
    edit_drop(json_get(line->editor->root, "tracks"), name);
    LIST_EACH (const Thing *, thing, line->things)
        edit_drop(json_get((*thing)->json, "tracks"), name);
}

void books_set_track(EditLine *line)
{
    Json *track = track_called(line);
    if (!track)
        return;
    const char *scope = scope_of(track);
    read_terms(line, track);
    if (!str_eq_any_case(scope, scope_of(track)))
        drop_values(line, track);
}

void books_remove_track(EditLine *line)
{
    Json *root = line->editor->root, *track = track_called(line);
    if (!track || !line_is_done(line, "track_form"))
        return;
    drop_values(line, track);
    JSON_EACH (leader, json_get(root, "fallen_leaders")) {
        if (str_eq(json_get_string(leader, "track"), json_get_string(track, "name"))) {
            edit_drop(leader, "track");
            edit_drop(leader, "ransom");
        }
    }
    json_remove(json_get(root, "books"), track);
}

static int64_t within(int64_t value, int64_t least, int64_t most)
{
    return value < least ? least : value > most ? most : value;
}

/* Without the commas of "1,000". */
static const char *plain_number(Arena *arena, const char *text)
{
    Strings groups = str_split(arena, text, ',');
    for (size_t i = 1; i < groups.count; i++)
        if (strlen(groups.items[i]) != 3)
            return text;
    return str_join(arena, groups, "");
}

bool books_refuse_unknown(const EditLine *line, const char *field)
{
    Arena *arena = line->editor->arena;
    Strings tracks = {0};
    JSON_EACH (track, json_get(line->editor->root, "books"))
        LIST_PUSH(arena, tracks, editor_label(track) ? editor_label(track) : "");
    const char *meant = str_nearest(field, tracks);
    Strings known = str_words(
        arena, str_printf(arena, "%s x y moves attacks break if_met fighting owner", fields), " ");
    int number;
    if (line->words.count != 1 || !str_to_int(line->words.items[0], &number) ||
        strchr(field, '.') || strings_have(known, field) || (!meant && str_nearest(field, known)))
        return false;
    failure_blame(&line->editor->refusal->failure, field, meant);
    return !edit_refuse(line->editor->refusal, "no_such_number", "word:s tracks:j meant:s", field,
                        json_strings(arena, tracks), meant);
}

bool books_set_value(EditLine *line, Json *thing, const char *scope, const char *field)
{
    const Editor *editor = line->editor;
    Arena *arena = editor->arena;
    field += str_starts_any_case(field, "tracks.") ? strlen("tracks.") : 0;
    const Json *track = json_find(json_get(editor->root, "books"), "name", field);
    if (!track)
        return false;
    const char *name = json_get_string(track, "name");
    bool exact = line_skip(line, "to =");
    const char *text = plain_number(arena, str_replace(arena, line_until(line, ""), " ", ""));
    int amount = 0;
    if (!str_eq_any_case(scope_of(track), scope) || !str_to_int(text, &amount)) {
        edit_refuse(editor->refusal, "track_value_form", "track:s scope:s", name,
                    str_lower(arena, scope_of(track)));
        return true;
    }
    Json *values = json_get(thing, "tracks");
    values = values ? values : json_set(arena, thing, "tracks", json_object(arena));
    int64_t value = amount;
    if (!exact && !is_digit(*text))
        value =
            within(json_get_number(values, name, json_get_number(track, "start", 0)) + amount,
                   json_get_number(track, "least", 0), json_get_number(track, "most", TRACK_MOST));
    json_set(arena, values, name, json_number(arena, value));
    return true;
}

void books_set_season(EditLine *line)
{
    const Editor *editor = line->editor;
    const char *name = line_until(line, "slow");
    bool found = false;
    if (!line_skip(line, "slow") || line->words.count != 1) {
        edit_refuse(editor->refusal, "season_form", "");
        return;
    }
    JSON_EACH (season, json_get(editor->root, "seasons")) {
        if (str_eq_any_case(json_get_string(season, "name"), name)) {
            editor_adjust(editor, season, "slow", line->words.items[0],
                          json_number(editor->arena, 0));
            found = true;
        }
    }
    if (!found)
        edit_refuse(editor->refusal, "no_such_season", "word:s", name);
}

/* Parted by commas, or if there are none by spaces. One that was there keeps its slowness. */
static void name_seasons(EditLine *line)
{
    const Editor *editor = line->editor;
    Arena *arena = editor->arena;
    const char *text = line_until(line, "");
    const Json *old = json_get(editor->root, "seasons");
    Json *seasons = json_array(arena);
    LIST_EACH (const char *, piece, str_words(arena, text, strchr(text, ',') ? "," : " ")) {
        const char *name = str_trim(arena, *piece);
        json_push(seasons, json_pack(arena, "name:s slow:j", name,
                                     json_get(json_find(old, "name", name), "slow")));
    }
    editor_mind_list(editor, "seasons", old, seasons);
    json_set(arena, editor->root, "seasons", seasons);
}

bool books_set_game(const Editor *editor, Strings words)
{
    EditLine line = {editor, words};
    const char *field = line_word(&line);
    if (!field || !line.words.count)
        return false;
    if (!str_among(field, "seasons"))
        return books_set_value(&line, editor->root, "game", field);
    line_skip(&line, "to =");
    if (!line.words.count || line.words.items[0][0] == '[' || line_skip(&line, "none"))
        return false;
    name_seasons(&line);
    return true;
}
