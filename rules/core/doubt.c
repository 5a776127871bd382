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

typedef struct {
    size_t names, troops, cells, verbs;
    size_t others; /* words of no meaning in the game */
    bool all_openers;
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
        bool name =
            word->kind == WORD_NAME || (is_unit_id(word->text) && word_is_like_name(lexicon, word));
        bool troop = lexicon_is_troop(lexicon, word);
        census.names += name;
        census.troops += troop;
        census.cells += word->kind == WORD_CELL;
        census.verbs += is_action(lexicon, word);
        census.others += word->kind == WORD_OTHER && !name && !troop;
        census.all_openers &= word->kind == WORD_NUMBER || str_among(token->typed, openers);
    }
    return census;
}

bool words_are_doubtful(const Lexicon *lexicon, Tokens tokens, Standing standing)
{
    Census census = census_of(lexicon, tokens);
    const Word *first = &tokens.items[0].word, *last = &tokens.items[tokens.count - 1].word;
    if (standing == STANDS_BEFORE)
        return !census.all_openers;
    if (standing == STANDS_AFTER)
        return census.names || census.cells || first->kind != WORD_OTHER ||
               str_among(first->text, hedges);
    if ((census.names || census.troops) && (census.verbs || census.cells))
        return true;
    /* "Kn1 vs Pk1" */
    if (tokens.count <= 3 && word_is_own(first) && last->kind == WORD_NAME && !last->name->own)
        return true;
    if (census.others)
        return false;
    if (census.cells ||
        ((census.names || census.troops || str_eq(first->text, "ALL")) && tokens.count > 1))
        return true;
    /* A lone letter after the orders is someone's initial, and a verb is a war cry. */
    bool initial = first->kind == WORD_COMPASS && strlen(tokens.items[0].typed) <= 2;
    return standing == STANDS_NEXT && !initial && !census.troops && !census.all_openers &&
           !lexicon_is_verb(lexicon, first);
}
