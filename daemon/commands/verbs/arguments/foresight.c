#include "daemon/commands/verbs/arguments/foresight.h"

#include "daemon/letters/viewpoint.h"

#include <string.h>

static Arena *arena_of(const Foresight *foresight)
{
    return foresight->request->office->arena;
}

static const Position *after(const Foresight *foresight, const char *edit, EditRefusal *refusal)
{
    Arena *arena = arena_of(foresight);
    return war_foresee(arena, foresight->position, foresight->argument->seat, edit,
                       refusal ? refusal : &(EditRefusal){.failure.arena = arena});
}

Foresight foresight_new(Request *request, const Statement *statement, const Argument *argument,
                        bool success)
{
    Arena *arena = request->office->arena;
    Foresight foresight = {request, statement, argument, request->game->position};
    /* An argument that has succeeded is a fact by then. */
    const char *fact =
        str_printf(arena, "FACT : \"%s\"", str_replace(arena, argument->claim, "\"", ""));
    const Position *with_fact = success ? after(&foresight, fact, NULL) : NULL;
    foresight.position = with_fact ? with_fact : foresight.position;
    return foresight;
}

static bool advance(Foresight *foresight, const char *edit, EditRefusal *refusal)
{
    const Position *next = after(foresight, edit, refusal);
    if (next && refusal->wiped && foresight->request->proof < PROOF_CONFIRMED)
        request_doubt(foresight->request, "wipes");
    foresight->position = next ? next : foresight->position;
    return next != NULL;
}

static void refuse(const Foresight *foresight, const EditRefusal *refusal, const char *suggestion,
                   bool as_fact)
{
    Request *request = foresight->request;
    Renderer renderer = renderer_for(request->office, request->game, request->sender);
    const char *reason = render_refusal(&renderer, refusal);
    verb_fault(request, foresight->statement, "because", "reason:s asks:b suggestion:s as_fact:b",
               reason, str_ends(reason, "?"), suggestion, as_fact);
}

bool foresight_allows(Foresight *foresight, const char *edit)
{
    EditRefusal refusal = {.failure.arena = arena_of(foresight)};
    bool allowed = advance(foresight, edit, &refusal);
    if (!allowed)
        refuse(foresight, &refusal, NULL, false);
    return allowed;
}

static const char *unhushed(const char *edit)
{
    return edit + (str_starts_any_case(edit, "quietly ") ? strlen("quietly ") : 0);
}

/* NULL unless it then works. */
static const char *with_name_mended(const Foresight *foresight, const char *edit,
                                    const EditRefusal *refusal)
{
    Arena *arena = arena_of(foresight);
    const char *slip = refusal->failure.slip, *meant = refusal->failure.meant;
    if (str_eq(json_get_string(refusal->words, "key"), "effect_form")) {
        const char *words = json_get_string(refusal->words, "words");
        slip = str_slice(arena, words, strcspn(words, " "));
        meant = json_get_string(refusal->words, "name");
    }
    const char *mended = slip && *slip && meant ? str_replace(arena, edit, slip, meant) : NULL;
    return mended && after(foresight, mended, NULL) ? mended : NULL;
}

/* NULL for a fact or a briefing that was refused, since who is to hear that may be in doubt. */
static const char *as_fact(const Foresight *foresight, const char *edit)
{
    Arena *arena = arena_of(foresight);
    const char *text = unhushed(edit);
    Strings words = str_words(arena, text, " .,:;()[]");
    if (editor_find(words, 0, "fact brief tell") < words.count)
        return NULL;
    bool secret =
        foresight->argument->kind == ARGUMENT_SECRET ||
        editor_find(words, 0, "quietly secret secretly private privately hidden") < words.count ||
        text != edit;
    const char *told =
        secret ? game_seat(foresight->request->game, foresight->argument->seat)->name : "ALL";
    const char *forms[] = {
        str_printf(arena, "FACT %s", text),
        str_printf(arena, "FACT FOR %s: %s", told, text),
        str_printf(arena, "FACT FOR %s: \"%s\"", told, str_replace(arena, text, "\"", "")),
    };
    bool addressed = words.count && str_among(words.items[0], "for to");
    for (size_t i = secret || addressed; i < COUNT_OF(forms); i++)
        if (after(foresight, forms[i], NULL))
            return forms[i];
    return NULL;
}

/* He is told how long a fact lasts if its words speak of turns, since they may not end it. */
static void tell_term(const Foresight *foresight, const Position *before, const char *edit)
{
    Arena *arena = arena_of(foresight);
    Strings words = str_words(arena, unhushed(edit), " .,:;");
    if (!words.count || !str_among(words.items[0], "fact") ||
        editor_find(words, 0, "turn turns") == words.count)
        return;
    size_t count = json_count(json_get(referee_save(arena, before), "facts"));
    const Json *fact =
        cJSON_GetArrayItem(json_get(referee_save(arena, foresight->position), "facts"), (int)count);
    if (fact)
        request_answer(foresight->request, "fact_term",
                       json_pack(arena, "claim:s until:l", json_get_string(fact, "claim"),
                                 json_get_number(fact, "until", 0)));
}

/* The edit, or what is guessed in its place; NULL after a fault. */
static const char *take(Foresight *foresight, const char *lead, const char *edit)
{
    Arena *arena = arena_of(foresight);
    Request *request = foresight->request;
    const Position *before = foresight->position;
    EditRefusal refusal = {.failure.arena = arena};
    if (advance(foresight, edit, &refusal)) {
        tell_term(foresight, before, edit);
        return edit;
    }
    const char *mended = with_name_mended(foresight, edit, &refusal),
               *offer = mended ? mended : as_fact(foresight, edit);
    if (!offer || !request->guessing) {
        refuse(foresight, &refusal, offer ? str_printf(arena, "IF %s %s", lead, offer) : NULL,
               !mended);
        return NULL;
    }
    request->guessed = true;
    if (!mended)
        request_doubt(request, "kept_as_facts");
    return foresight_allows(foresight, offer) ? offer : NULL;
}

bool foresight_add(Foresight *foresight, const char *lead, Strings *edits, Strings added)
{
    Arena *arena = arena_of(foresight);
    LIST_EACH (const char *, edit, *edits)
        if (!foresight_allows(foresight, *edit))
            return false;
    Strings lines = {0};
    bool changed = false;
    LIST_EACH (const char *, edit, added) {
        const char *taken = take(foresight, lead, *edit);
        if (!taken)
            continue;
        changed |= taken != *edit;
        LIST_PUSH(arena, *edits, taken);
        LIST_PUSH(arena, lines, str_printf(arena, "%s %s", lead, taken));
    }
    /* A fact runs to the end of its line, so each has a line of its own. */
    if (changed)
        verb_restate(foresight->request, &(Statement){foresight->statement->verb,
                                                      .argument = str_join(arena, lines, "\nIF "),
                                                      .because = foresight->statement->because});
    return lines.count == added.count;
}
