#include "rules/core/language/draft.h"

#include "base/unicode.h"
#include "rules/core/language/battle_armies.h"
#include "rules/core/language/terrain_words.h"
#include "rules/core/referee/additions/additions.h"
#include "rules/core/referee/additions/troops.h"
#include "rules/core/referee/edit.h"
#include "rules/core/referee/rule_tables.h"

#include <string.h>

/* An edit leaves much litter in its arena, so the draft moves to a new one this often. */
enum { EDITS_AN_ARENA = 32, LONGEST_ECHO = 200 };

typedef enum {
    STAGE_NAMES,
    STAGE_BOOK,
    STAGE_RULES,
    STAGE_MAP,
    STAGE_UNITS,
    STAGE_ARMIES,
    STAGE_REST,
    STAGES
} Stage;

typedef struct {
    Arena *arena, *scratch;
    size_t edits;
    Position heading;
    Json *root, *faults;
    Json *unmade; /* the faults of the ADDs that were refused */
    Onlooker *onlooker;
    void *context;
} Draft;

Json *draft_fault(Arena *arena, Json *faults, const Directive *directive, const Json *values)
{
    Json *fault = json_push(faults, json_copy(arena, values));
    if (directive)
        json_add(arena, fault, "line:i typed:s", directive->line,
                 unicode_one_line(arena, directive->typed, LONGEST_ECHO));
    return fault;
}

static Stage stage_of(const Draft *draft, const Directive *directive)
{
    if (str_eq(directive->verb, "SET")) {
        if (directive_has(directive, 0, "game") &&
            directive_has(directive, 1,
                          "battle_rules battle turn seasons board board.width board.height"))
            return STAGE_NAMES;
        return directive_has(directive, 0, "table tables troop troops") ? STAGE_BOOK : STAGE_REST;
    }
    if (!str_eq(directive->verb, "ADD") || directive_has(directive, 0, "nickname"))
        return STAGE_REST;
    if (directive_has(directive, 0, "seat seats"))
        return STAGE_NAMES;
    if (directive_has(directive, 0, "troop troops track"))
        return STAGE_BOOK;
    if (directive_has(directive, 0, "rule rules"))
        return STAGE_RULES;
    if (directive_has(directive, 0, "terrain") &&
        directive_has(directive, 1, TERRAIN_CROSSINGS " " TERRAIN_CLEARINGS))
        return STAGE_REST;
    if (directive_has(directive, 0, "area areas"))
        return STAGE_MAP;
    if (directive_has(directive, 0, "army") || directive_has(directive, 1, "army"))
        return STAGE_ARMIES;
    return draft->heading.rules->war ? STAGE_REST : STAGE_UNITS;
}

/* NEW CAMPAIGN title, or NEW BATTLE rules title. */
static bool begin(Draft *draft, const Directive *directive)
{
    Arena *arena = draft->arena;
    bool campaign = directive_has(directive, 0, "campaign campaign:");
    size_t from = campaign ? 1 : 2;
    Strings words = directive->words, ids = {0};
    const char *id = words.count > 1 ? str_without_end(arena, words.items[1], ":,") : "";
    for (const RuleSet *const *rules = rule_sets; *rules; rules++) {
        if (!(*rules)->war)
            LIST_PUSH(arena, ids, (*rules)->id);
        if (campaign ? (*rules)->war != NULL
                     : !(*rules)->war && directive_has(directive, 0, "battle battle:") &&
                           str_eq(str_singular(arena, id), str_singular(arena, (*rules)->id)))
            draft->heading.rules = *rules;
    }
    const RuleSet *rules = draft->heading.rules;
    if (!rules) {
        draft_fault(arena, draft->faults, directive,
                    json_pack(arena, "key:s known:j", "new_form", json_strings(arena, ids)));
        return false;
    }
    draft->root =
        json_pack(arena, "rules:s tables:j", rules->id, rule_tables_built_in(arena, rules));
    json_list(arena, draft->root, "sides");
    Editor editor = {arena, &draft->heading, draft->root, &(EditRefusal){.failure.arena = arena}};
    if (words.count > from)
        editor_set(&editor, draft->root, "title", editor_join(&editor, words, from, words.count));
    return true;
}

static void add_seat(const Editor *editor, const char *text)
{
    Json *sides = json_list(editor->arena, editor->root, "sides");
    Strings words = str_words(editor->arena, text, " ");
    const char *seat = words.count ? editor_name(editor, words.items[0]) : "";
    if (words.count != 1)
        edit_refuse(editor->refusal, "add_seat_form", "");
    if (json_find(sides, "seat", seat))
        edit_refuse(editor->refusal, "defined_twice", "word:s wanted:s", seat, "seat");
    else if (*seat && json_count(sides) <= (size_t)editor->position->rules->most_seats)
        json_push(sides, json_pack(editor->arena, "seat:s", unicode_fold(editor->arena, seat)));
}

static void add_seats(const Editor *editor, Strings words)
{
    Arena *arena = editor->arena;
    const char *text =
        str_replace(arena, editor_join(editor, words, 1, words.count), ", and ", ",");
    LIST_EACH (const char *, seat, str_split(arena, str_replace(arena, text, " and ", ","), ','))
        add_seat(editor, *seat);
}

static void add_story(const Editor *editor, Strings words)
{
    const char *told = json_get_string(editor->root, "story");
    json_add(editor->arena, editor->root, "story:s",
             str_printf(editor->arena, "%s%s%s", told ? told : "", told ? " " : "",
                        editor_join(editor, words, 0, words.count)));
}

static void declare(const Editor *editor, const Directive *directive)
{
    const Editing *editing = editor->position->rules->editing;
    if (directive_has(directive, 0, "troop troops"))
        troop_edit_declare(editor, directive->words);
    else if (editing && editing->declare)
        editing->declare(editor, directive->words);
}

static void carry_out(const Editor *editor, const Directive *directive)
{
    Edit edit;
    Strings words = directive->words;
    bool adds = str_eq(directive->verb, "ADD");
    if (adds && directive_has(directive, 0, "terrain") && words.count > 1)
        terrain_word_check(editor, words.items[1]);
    if (str_eq(directive->verb, "STORY"))
        edit_refuse_second(editor, words);
    if (editor_has_failed(editor))
        return;
    if (adds && directive_has(directive, 0, "seat seats"))
        add_seats(editor, words);
    else if (adds && directive_has(directive, 1, "army") && !editor->position->rules->war)
        battle_army_add(editor, words);
    else if (str_eq(directive->verb, "STORY"))
        add_story(editor, words);
    else if (str_eq(directive->verb, "MAP"))
        editor_set(editor, editor->root, "map", editor_join(editor, words, 0, words.count));
    else if (edit_read(editor->arena, directive->verb, &edit))
        edit_make(editor, (Edit){edit.verb, words});
}

/* Is it about something that a refused line would have added? */
static bool is_an_echo(const Draft *draft, const Directive *directive, const Json *refusal)
{
    Arena *arena = draft->scratch;
    const char *word = json_get_string(refusal, "word");
    JSON_EACH (fault, word ? draft->faults : NULL)
        if (json_get_number(fault, "line", 0) == directive->line &&
            str_eq(json_get_string(fault, "word"), word))
            return true;
    JSON_EACH (fault, word && !json_get(refusal, "meant") ? draft->unmade : NULL)
        if (str_starts(json_get_string(refusal, "key"), "no_such_") &&
            json_get_number(fault, "line", 0) != directive->line &&
            !str_eq(json_get_string(fault, "word"), word) &&
            str_find_any_case(json_get_string(fault, "typed"), str_printf(arena, " %s ", word)))
            return true;
    return false;
}

static void note(Draft *draft, const Directive *directive, const Json *refusal)
{
    if (is_an_echo(draft, directive, refusal))
        return;
    Json *fault = draft_fault(draft->arena, draft->faults, directive, refusal);
    if (!directive->verb ||
        (str_eq(directive->verb, "ADD") && !directive_has(directive, 0, "area")))
        json_push(draft->unmade, json_copy(draft->arena, fault));
}

static void move_house(Draft *draft, Arena *to)
{
    draft->root = json_copy(to, draft->root);
    arena_free(draft->scratch);
    draft->scratch = to;
}

/* Returns whether it was made. */
static bool step(Draft *draft, const Directive *directive,
                 void (*edit)(const Editor *editor, const Directive *directive))
{
    if (++draft->edits % EDITS_AN_ARENA == 0)
        move_house(draft, arena_within(draft->arena));
    Arena *arena = draft->scratch;
    Position *heading = &draft->heading;
    heading->seats = (Strings){0};
    JSON_EACH (side, json_get(draft->root, "sides"))
        if (json_get_string(side, "seat"))
            LIST_PUSH(arena, heading->seats, json_get_string(side, "seat"));
    heading->turn = (int)json_get_number(draft->root, "turn", 1);
    heading->tables = json_get(draft->root, "tables");
    EditRefusal refusal = {.failure.arena = arena};
    edit(&(Editor){arena, heading, draft->root, &refusal, .drafting = true}, directive);
    if (failed(&refusal.failure))
        note(draft, directive, edit_refusal_values(&refusal));
    JSON_EACH (further, refusal.further)
        note(draft, directive, further);
    if (draft->onlooker)
        draft->onlooker(draft->context, directive, draft->root);
    return !failed(&refusal.failure);
}

static void complete(const Editor *editor, const Directive *directive)
{
    (void)directive;
    if (!editor->position->rules->war)
        battle_armies_draw_up(editor);
}

static Json *no_edit(Arena *arena, const Directive *directive)
{
    const char *meant = directive_meant(arena, directive);
    /* Under a story, "And" is no slip for ADD. */
    if (directive->prose && !directive_mistaken_for(arena, directive) &&
        !directive_is_shouted(arena, directive->typed) &&
        !directive_has(directive, 1, SCENARIO_HEADS))
        meant = NULL;
    return json_pack(arena, "key:s meant:s under:s", "no_edit", meant,
                     meant ? NULL : directive->prose);
}

/* The one NEW, or NULL. Lines that are no edits are faults. */
static const Directive *survey(Draft *draft, Directives directives)
{
    Arena *arena = draft->arena;
    const Directive *opening = NULL;
    LIST_EACH (const Directive, directive, directives) {
        bool new = str_eq(directive->verb, "NEW");
        if (new && !opening)
            opening = directive;
        else if ((new || !directive->verb) && json_count(draft->faults) <= SCENARIO_MOST_FAULTS)
            note(draft, directive,
                 new ? json_pack(arena, "key:s", "second_new") : no_edit(arena, directive));
    }
    if (!opening)
        draft_fault(arena, draft->faults, NULL, json_pack(arena, "key:s", "no_new"));
    return opening;
}

static void run_stages(Draft *draft, Directives directives, const Directive *opening)
{
    bool *dropped = NEW_ARRAY(draft->arena, bool, directives.count);
    for (Stage stage = 0; stage < STAGES; stage++) {
        for (size_t i = 0; i < directives.count; i++) {
            const Directive *directive = &directives.items[i];
            if (!directive->verb || dropped[i] || json_count(draft->faults) > SCENARIO_MOST_FAULTS)
                continue;
            if (stage == stage_of(draft, directive))
                step(draft, directive, carry_out);
            else if (stage == STAGE_NAMES && str_eq(directive->verb, "ADD"))
                dropped[i] = !step(draft, directive, declare);
        }
        Json *sides = json_get(draft->root, "sides");
        if (stage == STAGE_NAMES && !draft->heading.rules->war && !json_first(sides)) {
            json_push(sides, json_pack(draft->scratch, "seat:s", "red"));
            json_push(sides, json_pack(draft->scratch, "seat:s", "blue"));
        }
        if (stage == STAGE_NAMES)
            battle_sides_begin(draft->scratch, draft->heading.rules, sides);
    }
    step(draft, opening, complete);
}

/* So that one slip in a verb does not hide what the rest of its line adds. */
static Directives mended(Arena *arena, Directives directives)
{
    Directives all = {0};
    LIST_EACH (Directive, directive, directives) {
        Directive copy = *directive;
        if (!copy.verb && str_eq(directive_meant(arena, &copy), "ADD") &&
            directive_has(&copy, 1, "area seat troop")) {
            copy.verb = "ADD";
            copy.words = (Strings){copy.words.items + 1, copy.words.count - 1, 0};
        }
        LIST_PUSH(arena, all, copy);
    }
    return all;
}

Json *draft_make(Arena *arena, Directives directives, Json *faults, Onlooker *onlooker,
                 void *context)
{
    Draft draft = {arena,
                   arena_within(arena),
                   .heading.winner = SEAT_NOBODY,
                   .faults = faults,
                   .unmade = json_array(arena),
                   onlooker,
                   context};
    const Directive *opening = survey(&draft, directives);
    if (opening && begin(&draft, opening))
        run_stages(&draft, mended(arena, directives), opening);
    move_house(&draft, arena);
    return draft.root;
}
