#include "rules/core/doubt.h"

#include "rules/core/attempt.h"

#include <string.h>

/* What may lead into an order without casting doubt on it. */
static const char openers[] = "ok okay hi hello hey right so well yes now next first second third "
                              "finally lastly also herald here are is for this turn my order "
                              "orders move moves sorry oops correction";
/* What, after an order, may take it back or put a condition on it. */
static const char hedges[] = "if unless not no or but except only instead maybe perhaps provided "
                             "otherwise cancel ignore scratch actually";

/* What, in a short sentence anywhere after an order, may take it back or extend it. */
static const char afterthoughts[] =
    "oops whoops meant scratch disregard ignore instead cancel typo "
    "actually correction ditto same likewise yet";
/* What shows that a sentence which begins with a unit tells of it, rather than ordering it. */
static const char tellings[] = "was were is are has had have did does looks seems fought ran fell "
                               "got took made held won lost beat never really just still";
/* Words of the game that also end everyday sentences: "Welcome back", "That's all". */
static const char everyday[] = "all back left right die beaten stand line then from with on out "
                               "nearest enemy twice fire go turn move";

/* What may come before the verb of a sentence that urges something. */
static const char speakers[] = "i we i'll we'll will shall want would like yes ok";

enum { SHORT_SENTENCE = 8 };

typedef struct {
    size_t names, troops, cells, verbs;
    size_t others; /* words of no meaning in the game */
    bool all_openers, afterthought;
    bool destination; /* "to D7" */
    bool other_turn;  /* "next turn" */
} Census;

/* "If only Kn1 had lived" has no verb, though IF begins a standing order. */
static bool is_action(const Lexicon *lexicon, const Word *word)
{
    LIST_EACH (Pattern, pattern, lexicon->patterns.patterns) {
        if (!pattern->form->usage || pattern->form->free)
            continue;
        const char *stem = str_slice(lexicon->arena, pattern->verb, strlen(pattern->verb) - 1);
        if (word->kind == WORD_KEYWORD ? str_eq(word->text, pattern->verb)
                                       : word->kind == WORD_OTHER && str_ends(word->text, "ing") &&
                                             str_starts_any_case(word->text, stem))
            return true;
    }
    return false;
}

static Census census_of(const Lexicon *lexicon, Tokens tokens)
{
    Census census = {.all_openers = true};
    LIST_EACH (Token, token, tokens) {
        const Word *word = &token->word;
        bool place = word_is_place(word);
        bool name = (word->kind == WORD_NAME && !place) ||
                    (is_unit_id(word->text) && word_is_like_name(lexicon, word));
        bool troop = lexicon_is_troop(lexicon, word);
        census.afterthought |=
            tokens.count <= SHORT_SENTENCE && str_among(token->typed, afterthoughts);
        census.other_turn |= token > tokens.items && str_among(token[-1].typed, "next last") &&
                             str_among(token->typed, "turn time move");
        census.names += name;
        census.troops += troop;
        census.cells += place;
        census.destination |= place && token->after_to;
        census.verbs += is_action(lexicon, word);
        census.others += word->kind == WORD_OTHER && !name && !troop;
        census.all_openers &= word->kind == WORD_NUMBER || str_among(token->typed, openers);
    }
    return census;
}

/* "Bw1 up 1" and "Kn1 vs Pk1", but not "Kn1 was unlucky". */
static bool addresses_a_unit(Tokens tokens)
{
    if (tokens.count < 2 || tokens.count > SHORT_SENTENCE || !word_is_own(&tokens.items[0].word))
        return false;
    size_t at = 1;
    while (at + 1 < tokens.count && word_is_own(&tokens.items[at].word))
        at++;
    const Token *next = &tokens.items[at];
    return !str_among(next->typed, tellings) && !str_ends(next->word.text, "ed");
}

/* "then attack him", "no wait, D4", "horse forward", or the wrapped end of the order above. */
static bool continues_an_order(const Lexicon *lexicon, Tokens tokens, Census census)
{
    const Token *first = &tokens.items[0], *last = &tokens.items[tokens.count - 1];
    if (tokens.count > SHORT_SENTENCE / 2 + 1 || census.all_openers)
        return false;
    if (census.cells || (census.verbs && first->word.kind != WORD_OTHER) ||
        (last->word.kind == WORD_KEYWORD && !str_among(last->typed, everyday) && tokens.count > 1))
        return true;
    /* A lone letter is someone's initial. */
    bool initial = first->word.kind == WORD_COMPASS && strlen(first->typed) <= 2;
    return !census.others && !census.troops && !initial && !lexicon_is_verb(lexicon, &first->word);
}

/* "Accept their offer" and "Let the computer fight", but not "Your castle looks grim". */
static bool urges_a_matter(const Phrasing *phrasing, Tokens tokens)
{
    size_t at = 0;
    while (at + 1 < tokens.count && str_among(tokens.items[at].word.text, speakers))
        at++;
    const Word *first = &tokens.items[at].word;
    if (!phrasing || !phrasing->matters || tokens.count > SHORT_SENTENCE ||
        (first->kind != WORD_KEYWORD && !str_among(first->text, phrasing->urgings)))
        return false;
    bool matter = false;
    LIST_EACH (Token, token, tokens) {
        if (str_among(token->typed, tellings))
            return false;
        matter |= str_among(token->word.text, phrasing->matters);
    }
    return matter;
}

bool words_are_doubtful(const Lexicon *lexicon, Tokens tokens, Standing standing)
{
    Census census = census_of(lexicon, tokens);
    const Word *first = &tokens.items[0].word;
    bool hedged = str_among(tokens.items[0].typed, hedges);
    if (urges_a_matter(lexicon->grammar->phrasing, tokens))
        return true;
    if (standing == STANDS_BEFORE)
        return !census.all_openers || census.other_turn;
    if (standing == STANDS_AFTER)
        return census.names || census.cells || first->kind != WORD_OTHER || hedged ||
               census.afterthought || census.other_turn;
    if ((standing == STANDS_HEADING && (hedged || census.other_turn)) ||
        (standing == STANDS_NEXT && continues_an_order(lexicon, tokens, census)) ||
        ((standing == STANDS_NEXT || standing == STANDS_LATER) && census.afterthought))
        return true;
    if (((census.names || census.troops) && (census.verbs || census.cells)) ||
        addresses_a_unit(tokens) || (census.destination && tokens.count <= SHORT_SENTENCE))
        return true;
    bool subject = census.names || census.troops || str_eq(first->text, "ALL");
    return !census.others && (census.cells || (subject && tokens.count > 1));
}
