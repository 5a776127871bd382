#include "tests/fuzz/mutate.h"

#include "tests/support/mail.h"

typedef struct {
    Arena *arena;
    const Corpus *corpus;
    uint64_t *luck;
} Mutator;

static const char *const numbers[] = {
    "0",   "1",   "2",    "3",    "7",     "-1",    "26",         "27",         "40",
    "100", "256", "1000", "9999", "65536", "99999", "2147483647", "4294967296", "-2147483648",
};
static const char *const odd_values[] = {
    "null",
    "true",
    "false",
    "[]",
    "{}",
    "\"\"",
    "[[]]",
    "[null]",
    "0.5",
    "1e300",
    "9007199254740993",
};

static size_t below(const Mutator *mutator, size_t bound)
{
    return bound ? draw(mutator->luck, bound) : 0;
}

static const char *one_of(const Mutator *mutator, Strings strings)
{
    return strings.count ? strings.items[below(mutator, strings.count)] : "";
}

static const char *a_number(const Mutator *mutator)
{
    return numbers[below(mutator, COUNT_OF(numbers))];
}

static bool in_word(char c)
{
    return is_letter(c) || is_digit(c);
}

static bool in_line(char c)
{
    return c != '\n';
}

/* A word or a line of the text. */
static Bytes piece_of(const Mutator *mutator, Bytes text, bool (*within)(char))
{
    size_t start = below(mutator, text.size + 1), end = start;
    while (start && within(text.data[start - 1]))
        start--;
    while (end < text.size && within(text.data[end]))
        end++;
    return (Bytes){text.data + start, end - start};
}

static Bytes replaced(const Mutator *mutator, Bytes text, Bytes old, Bytes with, size_t times)
{
    Text out = {.arena = mutator->arena};
    size_t before = (size_t)(old.data - text.data);
    text_add_bytes(&out, text.data, before);
    while (times--)
        text_add_bytes(&out, with.data, with.size);
    text_add_bytes(&out, old.data + old.size, text.size - before - old.size);
    return text_bytes(&out);
}

static Bytes mutate_text(const Mutator *mutator, Bytes text)
{
    Bytes other = below(mutator, 2) ? text : str_bytes(one_of(mutator, mutator->corpus->seeds));
    bool (*within)(char) = below(mutator, 3) ? in_word : in_line;
    Bytes piece = piece_of(mutator, text, within), donor = piece_of(mutator, other, within);
    Bytes gap = {piece.data, 0};
    /* With what parts it from the next. */
    Bytes parted = {donor.data, donor.size + (donor.data + donor.size < other.data + other.size)};
    char byte = (char)below(mutator, 256);
    switch (below(mutator, 9)) {
    case 0:
        return replaced(mutator, text, piece, donor, 0);
    case 1:
    case 2:
        return replaced(mutator, text, piece, donor, 1);
    case 3:
        return replaced(mutator, text, gap, parted, 1);
    case 4:
        return replaced(mutator, text, gap, parted, below(mutator, 4) ? 2 : below(mutator, 60));
    case 5:
        return replaced(mutator, text, piece, str_bytes(a_number(mutator)), 1);
    case 6:
        return replaced(mutator, text, (Bytes){text.data + below(mutator, text.size), 0},
                        (Bytes){&byte, 1}, 1);
    default:
        piece = below(mutator, 2) ? piece : gap;
        return replaced(mutator, text, piece, str_bytes(one_of(mutator, mutator->corpus->words)),
                        1);
    }
}

typedef struct {
    Json *value, *container;
} Member;

typedef LIST(Member) Members;

static void gather(Arena *into, Json *container, Members *members)
{
    JSON_EACH (value, container) {
        LIST_PUSH(into, *members, (Member){value, container});
        gather(into, value, members);
    }
}

static Json *parsed(const Mutator *mutator, const char *text)
{
    return json_parse(mutator->arena, text, &(Failure){.arena = mutator->arena});
}

/* The name of a member, or of the list that holds it. */
static const char *role_of(const Member *member)
{
    return member->value->string ? member->value->string : member->container->string;
}

/* One in the same role, if there is one. */
static Member member_like(const Mutator *mutator, Members members, const Member *like)
{
    size_t start = below(mutator, members.count);
    for (size_t i = 0; i < members.count; i++) {
        const Member *member = &members.items[(start + i) % members.count];
        if (member->value != like->value && str_eq(role_of(member), role_of(like)))
            return *member;
    }
    return members.items[start];
}

static void add_to(const Mutator *mutator, Json *container, const Json *value)
{
    Json *copy = json_copy(mutator->arena, value);
    if (cJSON_IsArray(container))
        json_push(container, copy);
    else if (value->string)
        json_set(mutator->arena, container, value->string, copy);
}

static const char *mutate_json(const Mutator *mutator, const char *text);

/* A string may itself be JSON, as an export's positions are. */
static Json *changed(const Mutator *mutator, const Json *value)
{
    Arena *into = mutator->arena;
    if (cJSON_IsBool(value))
        return json_bool(into, !cJSON_IsTrue(value));
    if (!cJSON_IsString(value))
        return below(mutator, 3) ? parsed(mutator, a_number(mutator))
                                 : json_number(into, value->valueint % 1000 + 1);
    const char *inner = mutate_json(mutator, value->valuestring);
    return json_string(into,
                       inner ? inner : mutate_text(mutator, str_bytes(value->valuestring)).data);
}

/* NULL if the text is no JSON with members. */
static const char *mutate_json(const Mutator *mutator, const char *text)
{
    Json *root = *text == '{' ? parsed(mutator, text) : NULL;
    Members members = {0}, donors = {0};
    gather(mutator->arena, root, &members);
    if (!members.count)
        return NULL;
    if (below(mutator, 2))
        gather(mutator->arena, parsed(mutator, one_of(mutator, mutator->corpus->seeds)), &donors);
    Member member = members.items[below(mutator, members.count)];
    Member donor = member_like(mutator, donors.count ? donors : members, &member);
    switch (below(mutator, 10)) {
    case 0:
        json_remove(member.container, member.value);
        break;
    case 1:
        json_replace(member.value,
                     parsed(mutator, odd_values[below(mutator, COUNT_OF(odd_values))]));
        break;
    case 2:
    case 3:
        add_to(mutator, member.container, donor.value->next ? donor.value->next : donor.value);
        break;
    case 4:
    case 5:
    case 6:
        json_replace(member.value, json_copy(mutator->arena, donor.value));
        break;
    default:
        json_replace(member.value, changed(mutator, member.value));
    }
    return json_print(mutator->arena, root);
}

// NOLINTNEXTLINE(readability-non-const-parameter): it is moved on through the Mutator
Bytes mutate(Arena *into, const Corpus *corpus, Bytes input, uint64_t *luck)
{
    const Mutator mutator = {into, corpus, luck};
    do {
        const char *json = below(&mutator, 8)
                               ? mutate_json(&mutator, str_slice(into, input.data, input.size))
                               : NULL;
        input = json ? str_bytes(json) : mutate_text(&mutator, input);
    } while (!below(&mutator, 3));
    return input;
}
