#include "rules/campaign/orders/phrasing.h"

#include "rules/core/war/muster/muster.h"

#include <string.h>

enum { MOST_PARTS = 5, MOST_SHARING = 20, LONGEST_SHARED = 16 };

/* Where a saying must stand, if to read it elsewhere could mistake whose order it is. */
enum { ANYWHERE = 0, OPENS = 1, CLOSES = 2, SENTENCE = OPENS | CLOSES };

/* Each part of what is said lists the words that fit it, after any of these marks:
 *
 *   <  they are slots, or `number` or `troop`      *  one or more
 *   >  it follows "then"                           =  it is the area of the army said before it
 *
 * What it means is made of keywords; a digit, for that part; `;` between two orders; and
 *
 *   3$   the last word of that part                3^   all of it but the last
 *   !2   the sender's one army in that area        ?2   the one thing there that can take levies
 *   @32  the army that has part 3, and is in 2     #32  the stands of army 2 that part 3 counts */
typedef struct {
    int where;
    const char *said[MOST_PARTS];
    const char *means;
} Saying;

#define AMOUNTS "<*number troop"
#define STANDS "<*number troop stand"
#define COURTS "offer propose accept make form seek"
#define SPURNS "decline reject refuse end cancel BREAK"
#define SUBJECT "<army other area"
#define NUMBERS "MOVES ATTACKS BREAK"

/* Each is tried on what those above it have made. */
static const Saying orders[] = {
    {CLOSES, {"<area", "by", "FORCED", "MARCH"}, "1 3"},
    {CLOSES, {"<area", "FORCED", "MARCH"}, "1 2"},
    {OPENS, {"<army", "WITHDRAW", "<area"}, "1 3"},
    {ANYWHERE, {"<army", "MARCH", "<area", "<>*area"}, "1 3 4"},
    {ANYWHERE, {"<army", "<area", "<>*area"}, "1 3$ VIA 2 3^"},
    {SENTENCE, {"<army", "<area", "IF", "MET", "FIGHT WITHDRAW DELEGATE"}, "1 2 ; 3 4 1 5"},
    {ANYWHERE, {"<army", "HALT", "put still here fast"}, "1 2"},
    {ANYWHERE, {"<army", "HALT", "in", "<=area"}, "1 2"},
    {CLOSES, {"<army", "HALT", "<=area"}, "1 2"},
    {ANYWHERE, {"lay lays", "siege", "<area"}, "BESIEGE 3"},
    {ANYWHERE, {"STORM BESIEGE", "castle", "of", "<area"}, "1 4"},
    {ANYWHERE, {"STORM BESIEGE", "<army area", "castle"}, "1 2"},
    {ANYWHERE, {"<army", "STORM BESIEGE", "castle"}, "1 2"},
    {SENTENCE, {"STORM BESIEGE", "<area"}, "1 !2 2"},
    {ANYWHERE, {"SAIL", "for", "<area"}, "1 3"},
    {ANYWHERE, {"<area", "only", "IF"}, "1 3"},
    {ANYWHERE, {"IF UNLESS", "an any", "ENEMY"}, "1 3"},
    {ANYWHERE, {"ENEMY", "is comes goes", "THERE"}, "1 3"},
    {ANYWHERE, {"IF", "no", "ENEMY", "THERE"}, "UNLESS 3 4"},
    {ANYWHERE, {"IF REVEAL", "our", "ARGUMENT"}, "1 3"},
    {ANYWHERE, {"REVEAL", "secret", "ARGUMENT"}, "1 3"},
    {ANYWHERE, {"RELEASE", "<captive", "for", "<number"}, "1 2 4"},
    {OPENS, {"LEVY", AMOUNTS, "in for", "<army area"}, "1 2 4"},
    {OPENS, {"LEVY", AMOUNTS, "<area", "AS"}, "1 3 2 4"},
    {SENTENCE, {"LEVY", AMOUNTS, "<army"}, "1 3 2"},
    {SENTENCE, {"LEVY", AMOUNTS, "<area"}, "1 ?3 2"},
    {ANYWHERE, {"<army", "GARRISON", "<=area", "<*stand"}, "1 2 4"},
    {OPENS, {"GARRISON", "<area", "<*stand"}, "1 @32 3"},
    {CLOSES, {"GARRISON", "<army", STANDS}, "1 2 #32"},
    {ANYWHERE, {"SPLIT", STANDS, "from", "<army area"}, "1 4 2"},
    {ANYWHERE, {"SPLIT", "<army area", STANDS, "AS"}, "1 2 #32 4"},
    {ANYWHERE, {"an", "alliance"}, "2"},
    {ANYWHERE, {"alliance", "from", "<seat"}, "1 3"},
    {ANYWHERE, {COURTS, "alliance", "<seat"}, "ALLY 3"},
    {ANYWHERE, {"offer", "<seat", "alliance"}, "ALLY 2"},
    {ANYWHERE, {SPURNS, "alliance", "<seat"}, "BREAK 3"},
    {CLOSES, {"DELEGATE", "ALL", "battles", "computer bot herald"}, "1 2 3"},
    {SENTENCE, {"DELEGATE", "ALL", "battles"}, "IF MET ALL DELEGATE"},
    {0},
};

static const Saying effects[] = {
    {ANYWHERE, {SUBJECT, "*is are will be gets"}, "1"},
    {ANYWHERE, {NUMBERS " POINT", "go goes", "UP DOWN"}, "1 3"},
    {ANYWHERE, {"<track", "go goes", "UP DOWN"}, "1 3"},
    {ANYWHERE, {"UP DOWN", "by", "<number"}, "1 3"},
    {ANYWHERE, {"UP DOWN", "1"}, "1"},
    {ANYWHERE, {"GAINS LOSES", "1 +1 an"}, "1"},
    {ANYWHERE, {NUMBERS " POINT", "+1"}, "1 UP"},
    {ANYWHERE, {NUMBERS " POINT", "-1"}, "1 DOWN"},
    {CLOSES, {"+1 GAINS", NUMBERS}, "2 UP"},
    {CLOSES, {"-1 LOSES", NUMBERS}, "2 DOWN"},
    {ANYWHERE, {"REVOLT", "IN", "<area"}, "1 3"},
    {SENTENCE, {"EFFECT", "SCOUTED DELAYED HASTENED CALMED REVOLT", SUBJECT}, "1 3 2"},
    {0},
};

static bool has_slot(const Word *word, const char *slot)
{
    return word->kind == WORD_NAME && str_among(slot, word->name->slots);
}

static bool is_keyword(const Word *word, const char *among)
{
    return word->kind == WORD_KEYWORD && str_among(word->text, among);
}

bool campaign_word_is_troop(const Word *word)
{
    return is_keyword(word, MUSTER_TYPES) || has_slot(word, "troop");
}

static bool fills(const Word *word, const char *slots)
{
    static const char *const all[] = {"army", "other", "area", "seat", "stand", "captive", "track"};
    for (size_t i = 0; i < COUNT_OF(all); i++)
        if (has_slot(word, all[i]) && str_among(all[i], slots))
            return true;
    return (word->kind == WORD_NUMBER && str_among("number", slots)) ||
           (campaign_word_is_troop(word) && str_among("troop", slots));
}

/* `first` begins the saying. */
static bool fits(const char *part, const Token *token, const Token *first)
{
    const Word *word = &token->word;
    size_t marks = strspn(part, "<*>=");
    if (token > first && token->before > GAP_COMMA)
        return false;
    if (*part != '<' && token->sign && word->kind == WORD_NUMBER)
        return word->number == 1 && str_among(token->sign == '+' ? "+1" : "-1", part);
    if (*part != '<')
        return word->kind != WORD_NAME && str_among(word->text, part + marks);
    return fills(word, part + marks) && (!memchr(part, '>', marks) || token->after_then) &&
           (!memchr(part, '=', marks) || str_eq(first->word.name->within, word->text));
}

static bool ends_sentence(Tokens tokens, size_t at)
{
    return at == tokens.count || tokens.items[at].before > GAP_COMMA;
}

/* Returns how many tokens it takes, or 0. */
static size_t match(const Saying *saying, Tokens tokens, size_t from, Tokens parts[MOST_PARTS])
{
    size_t at = from;
    if (saying->where & OPENS && !ends_sentence(tokens, from))
        return 0;
    for (size_t i = 0; i < MOST_PARTS && saying->said[i]; i++) {
        const char *part = saying->said[i];
        size_t most = memchr(part, '*', strspn(part, "<*>=")) ? ORDER_MOST_WORDS : 1;
        parts[i] = (Tokens){tokens.items + at, 0, 0};
        for (; parts[i].count < most && at < tokens.count &&
               fits(part, &tokens.items[at], &tokens.items[from]);
             at++)
            parts[i].count++;
        if (!parts[i].count)
            return 0;
    }
    /* One more area would be taken for part of what it means. */
    if (!ends_sentence(tokens, at) && word_is_place(&tokens.items[at - 1].word) &&
        word_is_place(&tokens.items[at].word))
        return 0;
    return saying->where & CLOSES && !ends_sentence(tokens, at) ? 0 : at - from;
}

/* How many of the sender's armies are in the area, and one of them. */
static int armies_in(const Lexicon *lexicon, const char *area, const char **one)
{
    int count = 0;
    LIST_EACH (Name, name, lexicon->names) {
        if (name->own && !name->alias && str_eq(name->within, area)) {
            *one = name->text;
            count++;
        }
    }
    return count;
}

static bool is_among(Tokens tokens, const char *id)
{
    LIST_EACH (Token, token, tokens)
        if (str_eq(token->word.text, id))
            return true;
    return false;
}

/* Any that are named, and the last of each type. None, if it has too few or all are named. */
static Strings stands_counted(const Lexicon *lexicon, Tokens amounts, const char *army)
{
    Strings ids = {0};
    size_t named = 0;
    LIST_EACH (Token, token, amounts) {
        bool last = token + 1 == amounts.items + amounts.count;
        if (token->word.kind == WORD_NUMBER) {
            if (last || !campaign_word_is_troop(&token[1].word))
                return (Strings){0};
            continue;
        }
        if (has_slot(&token->word, "stand")) {
            LIST_PUSH(lexicon->arena, ids, token->word.text);
            named++;
            continue;
        }
        bool counted = token > amounts.items && token[-1].word.kind == WORD_NUMBER;
        /* "The pikes" may be all of them. */
        if (!counted && !str_eq_any_case(token->typed, token->word.text))
            return (Strings){0};
        int wanted = counted ? token[-1].word.number : 1;
        for (size_t i = lexicon->names.count; wanted > 0 && i-- > 0;) {
            const Name *name = &lexicon->names.items[i];
            if (str_eq(name->within, army) && str_eq_any_case(name->troop, token->word.text) &&
                !strings_have(ids, name->text) && !is_among(amounts, name->text)) {
                LIST_PUSH(lexicon->arena, ids, name->text);
                wanted--;
            }
        }
        if (wanted)
            return (Strings){0};
    }
    return named < amounts.count ? ids : (Strings){0};
}

/* The names that a piece such as `!2` stands for. None, if that is not certain. */
static Strings names_meant(const Lexicon *lexicon, const char *piece, const Tokens *parts)
{
    Tokens part = parts[piece[1] - '1'];
    const Word *word = &part.items[0].word;
    const char *one = NULL, *other = piece[2] ? parts[piece[2] - '1'].items[0].word.text : NULL;
    if (*piece == '#')
        return stands_counted(lexicon, part, other);
    if (*piece == '@') {
        Word army = lexicon_word(lexicon, word->name->within);
        one = word_is_own(&army) && str_eq(army.name->within, other) ? army.text : NULL;
    } else {
        int armies = armies_in(lexicon, word->text, &one);
        if (*piece == '?' && !armies)
            one = word->text;
        else if (armies > 1 || (*piece == '?' && word->name->index == AREA_OWN_CASTLE))
            one = NULL;
    }
    Strings names = {0};
    if (one)
        LIST_PUSH(lexicon->arena, names, one);
    return names;
}

/* It stands in the line where the first of `said` did. */
static void put(Arena *arena, Tokens *out, Token token, Tokens said, Gap before)
{
    token.start = said.items[0].start;
    token.before = before;
    token.in_question = said.items[said.count - 1].in_question;
    LIST_PUSH(arena, *out, token);
}

static bool put_meaning(const Lexicon *lexicon, const Saying *saying, Tokens said,
                        const Tokens *parts, Tokens *out)
{
    Arena *arena = lexicon->arena;
    Gap before = said.items[0].before;
    LIST_EACH (const char *, piece, str_words(arena, saying->means, " ")) {
        if (is_digit(**piece)) {
            Tokens part = parts[**piece - '1'];
            if ((*piece)[1] == '$')
                part = (Tokens){part.items + part.count - 1, 1, 0};
            part.count -= (*piece)[1] == '^';
            LIST_EACH (Token, token, part) {
                put(arena, out, *token, said, before);
                before = GAP_NONE;
            }
        } else if (**piece == ';') {
            before = GAP_SEMICOLON;
        } else {
            Strings words =
                is_letter(**piece) ? (Strings){piece, 1, 0} : names_meant(lexicon, *piece, parts);
            if (!words.count)
                return false;
            LIST_EACH (const char *, word, words) {
                Token token = {lexicon_word(lexicon, *word), *word};
                token.word.counted = **piece == '#' && !is_among(said, *word);
                put(arena, out, token, said, before);
                before = GAP_NONE;
            }
        }
    }
    return true;
}

static Tokens reworded(const Lexicon *lexicon, const Saying *saying, Tokens tokens)
{
    Tokens out = {0}, parts[MOST_PARTS] = {0};
    size_t done = 0;
    for (size_t at = 0; at < tokens.count; at++) {
        size_t size = at < done ? 0 : match(saying, tokens, at, parts);
        for (; size && done < at; done++)
            LIST_PUSH(lexicon->arena, out, tokens.items[done]);
        size_t kept = out.count;
        if (size && put_meaning(lexicon, saying, (Tokens){tokens.items + at, size, 0}, parts, &out))
            done += size;
        else
            out.count = kept;
    }
    if (!done)
        return tokens;
    for (; done < tokens.count; done++)
        LIST_PUSH(lexicon->arena, out, tokens.items[done]);
    return out;
}

/* "Bruce and Campbell to Lanark" is an order for each. Returns how many tokens it took, or 0. */
static size_t put_shared(Arena *arena, Tokens tokens, size_t from, Tokens *out)
{
    const Token *all = tokens.items;
    size_t first = from + is_keyword(&all[from].word, "MARCH HALT"), rest = first;
    while (rest < tokens.count && rest - first < MOST_SHARING && word_is_own(&all[rest].word) &&
           (rest == from || all[rest].before <= GAP_COMMA))
        rest++;
    if (rest - first < 2 || !all[rest - 1].after_and)
        return 0;
    size_t end = rest;
    while (end < tokens.count && end - rest < LONGEST_SHARED &&
           (is_keyword(&all[end].word, "FORCED VIA") ||
            (!ends_sentence(tokens, end) &&
             (word_is_place(&all[end].word) || is_keyword(&all[end].word, "MARCH HALT STORM")))))
        end++;
    bool closed =
        ends_sentence(tokens, end) || (end > rest && word_is_own(&all[end].word) &&
                                       (all[end].before != GAP_NONE || all[end].after_and));
    if (!closed || (end == rest && first == from))
        return 0;
    Tokens said = {tokens.items + from, end - from, 0};
    for (size_t army = first; army < rest; army++) {
        Gap before = army == first ? all[from].before : GAP_SEMICOLON;
        if (first > from)
            put(arena, out, all[from], said, before);
        put(arena, out, all[army], said, first > from ? GAP_NONE : before);
        for (size_t i = rest; i < end; i++)
            put(arena, out, all[i], said, GAP_NONE);
    }
    return said.count;
}

static Tokens with_sayings(const Lexicon *lexicon, const Saying *sayings, Tokens tokens)
{
    for (const Saying *saying = sayings; saying->means; saying++)
        tokens = reworded(lexicon, saying, tokens);
    return tokens;
}

/* Does a name belong here, rather than a verb? */
static bool wants_a_name(Tokens tokens, size_t at, const Name *name)
{
    const Token *token = &tokens.items[at];
    const Word *next = ends_sentence(tokens, at + 1) ? NULL : &token[1].word;
    if (next && word_is_own(next) && !token[1].after_and && !token[1].after_to &&
        (ends_sentence(tokens, at) || !is_keyword(&token[-1].word, "MERGE FOLLOW")))
        return false;
    if (ends_sentence(tokens, at))
        return name->own;
    if (is_keyword(&token[-1].word, "FORCED"))
        return false;
    /* After any other verb, and the names that follow that, it can be no verb. */
    while (!ends_sentence(tokens, at) && tokens.items[at - 1].word.kind == WORD_NAME)
        at--;
    bool has_verb = !ends_sentence(tokens, at) && tokens.items[at - 1].word.kind == WORD_KEYWORD;
    return has_verb || token->after_to || token->after_and || token->before == GAP_COMMA ||
           campaign_word_is_troop(&token[-1].word) ||
           str_among(token[-1].word.text, "from for in of");
}

/* An army or an area may be called March. */
static void find_the_march(const Lexicon *lexicon, Tokens tokens)
{
    for (size_t i = 0; i < lexicon->names.count; i++) {
        const Name *name = &lexicon->names.items[i];
        if (!str_eq(lexicon->folded_names.items[i], CAMPAIGN_VERB_AND_NAME))
            continue;
        for (size_t at = 0; at < tokens.count; at++)
            if (str_eq_any_case(tokens.items[at].typed, CAMPAIGN_VERB_AND_NAME) &&
                wants_a_name(tokens, at, name))
                tokens.items[at].word = (Word){.kind = WORD_NAME, .text = name->text, .name = name};
    }
}

static Tokens rephrase_orders(const Lexicon *lexicon, Tokens tokens)
{
    find_the_march(lexicon, tokens);
    Tokens out = {0};
    for (size_t at = 0; at < tokens.count;) {
        size_t size = ends_sentence(tokens, at) ? put_shared(lexicon->arena, tokens, at, &out) : 0;
        if (!size)
            LIST_PUSH(lexicon->arena, out, tokens.items[at]);
        at += size ? size : 1;
    }
    return with_sayings(lexicon, orders, out);
}

static Tokens rephrase_effect(const Lexicon *lexicon, Tokens tokens)
{
    return with_sayings(lexicon, effects, tokens);
}

const Phrasing campaign_phrasing = {rephrase_orders};
const Phrasing campaign_effect_phrasing = {rephrase_effect};
