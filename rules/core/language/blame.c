/* Whatever the loader complains of is taken out, and the rest is loaded again. Then the draft is
 * made once more, to see which edit put each of those things there. */
#include "rules/core/language/blame.h"

#include "base/unicode.h"
#include "rules/core/referee/referee.h"
#include "rules/core/referee/refusals/complaints.h"

#include <string.h>

enum { MOST_LOADS = 4 * SCENARIO_MOST_FAULTS, LONGEST_LABEL = 40 };

#define UNKNOWN ": no such field"

/* Into an object's member, or else an array's item. */
typedef struct {
    const char *member;
    int index;
} Turning;

typedef LIST(Turning) Trail;

typedef struct {
    Trail trail; /* as far as the loader's path leads in the draft */
    const char *message, *gist;
    const Json *refusal; /* in place of those, if the rule set objects to what loads */
    bool of_a_whole;     /* it is about a thing, or about a field that the thing lacks */
    bool is_echo;        /* it only follows from what was taken out before */
    const char *name;    /* of what was taken out */
    /* While the draft is made again. */
    size_t reached;
    const char *value;
    Directive directive;
} Complaint;

typedef struct {
    Arena *arena;
    LIST(Complaint) complaints;
    int fresh; /* those that are no echoes */
} Inquiry;

static const char *label_of(const Json *item)
{
    return json_get_string(item, "seat") ? json_get_string(item, "seat") : editor_label(item);
}

/* Of two that have one name, the later is at fault. */
static Json *turn_into(Arena *arena, Json *at, const char **path, Turning *turning)
{
    Json *found = NULL;
    size_t taken = 0;
    int index = 0;
    JSON_EACH (part, at) {
        const char *numbered = str_printf(arena, "[%d]", index);
        const char *label = str_starts(*path, numbered) ? NULL : label_of(part);
        const char *step =
            part->string ? str_printf(arena, "%s%s", **path == '.' ? "." : "",
                                      unicode_one_line(arena, part->string, LONGEST_LABEL))
            : label      ? str_printf(arena, "[%s]", unicode_one_line(arena, label, LONGEST_LABEL))
                         : numbered;
        size_t size = strlen(step);
        if (size >= taken && str_starts_any_case(*path, step) && strchr(".[: ", (*path)[size])) {
            *turning = (Turning){part->string, index};
            found = part;
            taken = size;
        }
        index++;
    }
    *path += taken;
    return found;
}

static bool same_turning(Turning one, Turning other)
{
    return one.member ? str_eq(one.member, other.member) : one.index == other.index;
}

static size_t in_common(Trail one, Trail other)
{
    size_t count = 0;
    while (count < one.count && count < other.count &&
           same_turning(one.items[count], other.items[count]))
        count++;
    return count;
}

/* Counts the items that were taken out before, so that the trail is good for the whole draft. */
static void count_the_fallen(const Inquiry *inquiry, Trail trail, size_t depth)
{
    Turning *turning = &trail.items[depth];
    for (int given = turning->index, before = -1; !turning->member && before != turning->index;) {
        before = turning->index;
        turning->index = given;
        LIST_EACH (Complaint, earlier, inquiry->complaints)
            turning->index += earlier->trail.count == depth + 1 &&
                              in_common(earlier->trail, (Trail){trail.items, depth, 0}) == depth &&
                              earlier->trail.items[depth].index <= before;
    }
}

static bool follows_from(Arena *arena, const Complaint *complaint, const Complaint *earlier)
{
    size_t shared = in_common(complaint->trail, earlier->trail);
    bool sibling =
        earlier->of_a_whole && complaint->of_a_whole && shared + 1 == earlier->trail.count &&
        shared + 1 == complaint->trail.count &&
        !str_eq(str_slice(arena, complaint->gist, 12), str_slice(arena, earlier->gist, 12));
    return shared == complaint->trail.count || sibling ||
           (earlier->name &&
            str_find_any_case(complaint->gist, str_printf(arena, "\"%s\"", earlier->name)));
}

/* The loader shows a thing or a list as JSON, perhaps cut short. The author knows it by its name.
 */
static const char *without_json(Arena *arena, const char *words, const Json *at, const char *name)
{
    if (!cJSON_IsObject(at) && !cJSON_IsArray(at))
        return words;
    const char *json = json_print(arena, at), *rest = words;
    while (*json && *json == *rest)
        json++, rest++;
    if (rest == words || (*json && !str_starts(rest, "...") && rest[-1] != '.'))
        return words;
    rest += strspn(rest, ". ");
    return cJSON_IsArray(at)
               ? rest
               : str_printf(arena, name ? "\"%s\" %s" : "%s %s", name ? name : "it", rest);
}

/* The loader takes each kind of terrain for a field, and in Ritter the objective for none. */
static const char *as_terrain(Arena *arena, const Json *root, const char *gist)
{
    const char *id = json_get_string(root, "rules");
    const RuleSet *rules = id ? rule_set_named(id) : NULL;
    bool apart = rules && str_among("objective", record_names(arena, "", rules->fields));
    return str_printf(arena, "%s%s", str_replace(arena, gist, "no field", "no terrain"),
                      apart && !str_ends(gist, "?") ? ", objective" : "");
}

/* Notes the complaint, and takes out what it is about. False if nothing can be. */
static bool hear(Inquiry *inquiry, Json *root, const char *message)
{
    Arena *arena = inquiry->arena;
    Complaint complaint = {.message = message};
    Json *at = root, *within = NULL;
    const char *path = message, *field = "";
    Turning turning;
    for (Json *next; (next = turn_into(arena, at, &path, &turning)); within = at, at = next) {
        LIST_PUSH(arena, complaint.trail, turning);
        count_the_fallen(inquiry, complaint.trail, complaint.trail.count - 1);
        field = turning.member ? turning.member : field;
        /* A campaign's house rules are tried as the tables of a battle. */
        path += str_starts(path, ": tables.") ? strlen(": tables") : 0;
    }
    bool unknown = str_starts(path, UNKNOWN);
    complaint.of_a_whole = cJSON_IsObject(at) && !unknown;
    complaint.name = !complaint.of_a_whole ? NULL : at->string ? at->string : label_of(at);
    path = without_json(arena, path + strspn(path, ".: "), at, complaint.name);
    complaint.gist =
        unknown ? str_printf(arena, "there is no field \"%s\"%s", field, path + strcspn(path, ";"))
        : complaint.of_a_whole ? path
                               : str_printf(arena, "the %s %s", field, path);
    if (unknown && within && str_eq(within->string, "terrain"))
        complaint.gist = as_terrain(arena, root, complaint.gist);
    LIST_EACH (Complaint, earlier, inquiry->complaints)
        complaint.is_echo |= follows_from(arena, &complaint, earlier);
    inquiry->fresh += !complaint.is_echo;
    LIST_PUSH(arena, inquiry->complaints, complaint);
    json_remove(within, within ? at : NULL);
    return within != NULL;
}

const Json *blame_objections(Arena *arena, const Position *position)
{
    const Editing *editing = position->rules->editing;
    return editing && editing->objections ? editing->objections(arena, position) : NULL;
}

/* From the last, so that taking one out leaves the paths of the others as they were. */
static void hear_objections(Inquiry *inquiry, Json *root, const Json *objections,
                            const Json *refused)
{
    for (int i = (int)json_count(objections); i-- > 0;) {
        const Json *objection = cJSON_GetArrayItem(objections, i);
        hear(inquiry, root, json_get_string(objection, "path"));
        Complaint *complaint = &inquiry->complaints.items[inquiry->complaints.count - 1];
        complaint->refusal = json_get(objection, "refusal");
        const char *word = json_get_string(complaint->refusal, "word");
        complaint->is_echo = complaint->of_a_whole = false;
        LIST_EACH (Complaint, earlier, inquiry->complaints)
            complaint->is_echo |= word && str_eq_any_case(earlier->name, word);
        JSON_EACH (fault, word && !json_get(complaint->refusal, "meant") ? refused : NULL)
            complaint->is_echo |= str_find_any_case(json_get_string(fault, "typed"), word) != NULL;
    }
}

static void look_on(void *context, const Directive *directive, const Json *root)
{
    Inquiry *inquiry = context;
    LIST_EACH (Complaint, complaint, inquiry->complaints) {
        const Json *at = complaint->is_echo ? NULL : root;
        size_t depth = 0;
        while (at && depth < complaint->trail.count) {
            Turning turning = complaint->trail.items[depth];
            at = turning.member ? json_get(at, turning.member)
                                : cJSON_GetArrayItem(at, turning.index);
            depth += at != NULL;
        }
        const char *value = at && !at->child ? json_print(inquiry->arena, at) : NULL;
        bool moved = depth > complaint->reached || (value && !str_eq(value, complaint->value));
        if (moved && !(str_eq(directive->verb, "NEW") && complaint->directive.line))
            complaint->directive = *directive;
        complaint->reached = depth;
        complaint->value = value;
    }
}

/* What a first attempt lacks is told in the language's own terms. */
static const Json *values_of(Arena *arena, const Complaint *complaint, bool placed)
{
    static const Definition lacks[] = {{"sides: there are", "count_of_seats"},
                                       {"areas: there are", "count_of_areas"},
                                       {"areas is missing", "count_of_areas"},
                                       {"units is missing", "no_army"}};
    const char *message = placed ? complaint->gist : complaint->message;
    for (size_t i = 0; i < COUNT_OF(lacks) && !complaint->refusal; i++)
        if (str_starts(complaint->message, lacks[i].name) ||
            str_starts(complaint->gist, lacks[i].name))
            return json_pack(arena, "key:s", lacks[i].meaning);
    const Json *values =
        complaint->refusal ? complaint->refusal : complaint_in_words(arena, message);
    return values ? values : json_pack(arena, "message:s", message);
}

static bool has_fault(const Json *faults, int line)
{
    JSON_EACH (fault, faults)
        if (json_get_number(fault, "line", 0) == line)
            return true;
    return false;
}

void blame_lines(Arena *arena, Directives directives, Json *root, Json *faults)
{
    Inquiry inquiry = {arena};
    const Json *refused = json_copy(arena, faults);
    for (bool more = true;
         more && inquiry.complaints.count < MOST_LOADS && inquiry.fresh < SCENARIO_MOST_FAULTS;) {
        Arena *scratch = arena_within(arena);
        Failure failure = {.arena = arena};
        const Position *position = referee_load(scratch, root, &failure);
        more = !position && hear(&inquiry, root, failure.message);
        if (position)
            hear_objections(&inquiry, root, blame_objections(arena, position), refused);
        arena_free(scratch);
    }
    if (inquiry.complaints.count)
        draft_make(arena, directives, json_array(arena), look_on, &inquiry);
    LIST_EACH (Complaint, complaint, inquiry.complaints) {
        bool placed = complaint->trail.count > 1 || complaint->value ||
                      str_starts(complaint->gist, "there is no field");
        const Directive *directive =
            placed && complaint->directive.line ? &complaint->directive : NULL;
        /* What a refused line left undone is no further fault. */
        if (complaint->is_echo || json_count(faults) >= SCENARIO_MOST_FAULTS ||
            (complaint->of_a_whole && json_first(refused) &&
             (!directive || has_fault(refused, directive->line) ||
              str_ends(complaint->gist, "missing"))))
            continue;
        /* A schedule that is set whole is one from a game, where an item may have to lapse. */
        if (complaint->refusal && directive && str_eq(directive->verb, "SET"))
            continue;
        draft_fault(arena, faults, directive, values_of(arena, complaint, directive != NULL));
    }
}
