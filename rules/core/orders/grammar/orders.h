/* Orders, and the grammar by which a rule set says what its orders look like.
 * docs/players/orders.md tells how typed lines are read. */
#ifndef HERALD_CORE_ORDERS_GRAMMAR_ORDERS_H
#define HERALD_CORE_ORDERS_GRAMMAR_ORDERS_H

#include "base/json.h"
#include "rules/core/basics/place.h"
#include "rules/core/orders/grammar/share.h"

enum { MOST_ORDER_LINES = 500 };

/* One shape of order. In a pattern, parted by spaces:
 *
 *   WORD                    a keyword; the first is the verb
 *   cell, compass, number   one of those; the rule set checks its range
 *   unit, enemy, ...        any other small word is a slot, filled by a Name that lists it
 *   AS new                  a name that the order coins, and that other orders may then use
 *   a|b|c                   one of these
 *   unit+                   one or more
 *   [ ... ]                 optional; the brackets need no spaces
 *   <part>                  a Grammar's part, which may refer to itself after its first word
 *
 * The grammar itself lets a player put the units first, or leave them out after an order for the
 * same unit on that line. */
typedef struct {
    int id; /* the rule set's own, from 0; several forms may share one */
    const char *pattern;
    const char *usage; /* shown after a mistake: "MOVE stand square [FACE direction]". NULL for
                          a form that is only another way to say one that has a usage */
    /* A later mail's order replaces one on file of the same topic for the same unit, or one of
     * the same topic that names no unit. */
    int topic;
    bool implied; /* the verb may be left out: "Kn1 D5" */
    bool free;    /* accepted out of turn, and alone never ends a turn */
    bool sole;    /* a side has one order of this topic, whomever it names */
    bool whole;   /* it is for the first name in it alone, and is replaced whole */
    /* A filler that the canonical form has before the word of that index: MARCH Douglas TO Perth */
    const char *filler;
    size_t filler_at;
} OrderForm;

/* The id of PASS, which every grammar has without listing it. */
enum { ORDER_PASS = -1 };
extern const OrderForm pass_form, clear_form;

typedef struct {
    const char *name, *meaning;
} Definition;

typedef struct FreeText FreeText;
typedef struct Phrasing Phrasing;

typedef struct {
    const OrderForm *forms;     /* ended by a NULL pattern; the first that fits is taken */
    const Definition *synonyms; /* {"GO", "MOVE"}; NULL-ended. A verb may always end in S */
    const Definition *parts;    /* {"step", "MOVE cell"}; NULL-ended, or NULL. A name may be given
                                   several times, for a choice */
    const char *coined_slots;   /* those that a coined name fills, `new` among them; or NULL */
    const FreeText *free_text;  /* or NULL */
    const Phrasing *phrasing;   /* or NULL */
    const char *yielding;       /* keywords that a name may have, and then takes; or NULL */
    /* Or NULL: an order that is its two keywords, and then a line of the player's own words. */
    const OrderForm *remark;
} Grammar;

/* Words after free text's opener that give it another form, whose pattern is their canonical word.
 */
typedef struct {
    const char *said;
    const OrderForm *form;
} Adverb;

/* An order in the player's own words, which may run over several lines. Its words are
 *
 *   OPENER [ADVERB] text [JOINT text]... [TAIL ...] CLOSER */
struct FreeText {
    const OrderForm *form; /* its pattern is the opener */
    const char *joint, *tail, *closer;
    const Grammar *tails; /* the forms that begin with the tail's word */
    int most_joints;
    int longest; /* of each text, in characters */
    /* Other ways to put the markers. These two are NULL-ended, and the rest parted by spaces. */
    const char *const *other_openers, *const *other_closers;
    const char *other_tails;
    const char *headings;  /* of a list whose items are each a joint's text */
    const Adverb *adverbs; /* NULL-ended */
    /* The form with headings, "ACTION text OUTCOME text HEADINGS list", which needs no closer. An
     * outcome that is no tail joins the action's text, after `link`. */
    const char *action, *outcome, *link;
    /* NULL-ended. A line that has one may be another order, so only a closer can take it in. */
    const char *const *other_verbs;
};

/* Something in a view that an order can name. */
typedef struct {
    const char *text;   /* "Kn1", "Douglas", "St Andrews" */
    const char *slots;  /* those that it can fill, parted by spaces: "unit who" */
    const char *troop;  /* "knight", or NULL: with it, "knight 1" is Kn1 and "knights" is noticed */
    bool own;           /* the sender gives it orders */
    bool gone;          /* it has left the field: read, but never suggested */
    bool place;         /* it is somewhere to go, as a cell is */
    bool coined;        /* by an order: the reader's own, and not in the view */
    int index;          /* the rule set's own */
    const char *leader; /* or NULL: a later order for him replaces this unit's too */
    const char *within; /* or NULL: the name of an army's area, or of a stand's army */
    const char *alias;  /* or NULL: this entry is read by that spelling, and is never suggested */
    bool leads;         /* it is a leader or an army, whose troops a partner can be given */
} Name;

typedef LIST(Name) Names;

typedef enum {
    WORD_KEYWORD,
    WORD_NAME,
    WORD_CELL,
    WORD_COMPASS,
    WORD_NUMBER,
    WORD_OTHER,
    WORD_TEXT, /* of a free-text order */
} WordKind;

typedef struct {
    WordKind kind;
    const char *text; /* canonical: "MOVE", "Kn1", "D5", "EAST", "2" */
    union {
        const Name *name;
        Cell cell;
        Compass compass;
        int number;
    };
    bool counted; /* a stand that was picked by its type, so that another would do as well */
} Word;

typedef LIST(Word) Words;

typedef struct {
    const OrderForm *form;
    Words words;       /* in the pattern's order, the verb first */
    int line;          /* in the mail, from 1; or 0 for an order that was already on file */
    const char *typed; /* that line */
    /* Its writer's, beyond which ALL does not reach; or NULL. */
    const Share *share;
} Order;

typedef LIST(Order) Orders;

/* What is said about a mail's orders. Each item is an object with a `key`, the `line` and what
 * was `typed` there, and named values for the template of that key. */
typedef struct {
    Arena *arena;
    Json *faults; /* any one refuses them all; worded in faults.txt */
    /* Warnings for the receipt, worded in notes.txt. One has `futile` if its order can do no good,
     * so that the player must see it before the turn is played. One has `asks` if its order may
     * well not be what he meant, and is to be taken only after a yes. */
    Json *notes;
} Verdict;

Verdict verdict_new(Arena *arena);
/* The values are as for json_pack. Both return the item, to add more to. */
Json *verdict_fault(Verdict *verdict, const Order *order, const char *key, const char *fields, ...);
Json *verdict_note(Verdict *verdict, const Order *order, const char *key, const char *fields, ...);

/* The canonical form, which reads back as the same order. */
const char *order_text(Arena *arena, const Order *order);
Strings orders_texts(Arena *arena, Orders orders);

/* Is it one whom the order is for? The word is not an order's first. */
static inline bool word_is_subject(const Word *word)
{
    return word->kind == WORD_NAME && word->name->own && !str_eq(word[-1].text, "BESIDE");
}

/* The first word of that kind, or NULL. */
const Word *order_word(const Order *order, WordKind kind);
bool order_has(const Order *order, const char *keyword);
/* The name that follows AS, or NULL. */
const char *order_coins(const Order *order);
/* Is any of them more than a free order? */
bool orders_end_turn(Orders orders);

/* One list and then the other. PASS is kept only where nothing else ends the turn. */
Orders orders_join(Arena *arena, Orders first, Orders second);

#endif
