#include "rules/campaign/orders/grammar.h"

#include "rules/campaign/orders/phrasing.h"
#include "rules/core/orders/naming.h"

#include <string.h>

#define TROOP "GENERAL|KNIGHT|CAVALRY|BLADE|SPEAR|PIKE|WARBAND|BOW|PSILOI|AUXILIA|ELEPHANT|troop"
#define TROOP_SYNONYMS                                                                             \
    {"ARCHER", "BOW"}, {"BOWMEN", "BOW"}, {"PIKEMEN", "PIKE"},                                     \
    {                                                                                              \
        "SPEARMEN", "SPEAR"                                                                        \
    }
/* A campaign's own "pikemen" are not its pikes. */
#define YIELDING_TROOPS "BOW PIKE SPEAR"

/* These came after the first release, whose games may have used them as names. */
#define YIELDING                                                                                   \
    YIELDING_TROOPS                                                                                \
    " SAIL FOLLOW BESIEGE CEDE RANSOM RELEASE REVEAL UNLESS ENEMY THERE SUCCEEDS FAILS"

enum {
    TOPIC_MOVE,
    TOPIC_SPLIT,
    TOPIC_GARRISON,
    TOPIC_LEVY,
    TOPIC_SEAT,
    TOPIC_MET,
    TOPIC_ARGUE,
    TOPIC_SAVE,
    TOPIC_ASK,
    TOPIC_CEDE,
    TOPIC_CAPTIVE,
    TOPIC_REVEAL
};

// clang-format off
static const OrderForm forms[] = {
    {ORDER_MARCH, "MARCH army area [VIA area+] [FORCED] [<condition>]",
     "MARCH army TO area [VIA area] [FORCED]",
     TOPIC_MOVE, .implied = true, .whole = true, .filler = "TO", .filler_at = 2},
    {ORDER_MARCH, "MARCH army area FORCED VIA area+", NULL,
     TOPIC_MOVE, .implied = true, .whole = true, .filler = "TO", .filler_at = 2},
    {ORDER_MARCH, "MARCH army VIA area area [FORCED]", NULL,
     TOPIC_MOVE, .implied = true, .whole = true, .filler = "TO", .filler_at = 4},
    {ORDER_MARCH, "FORCED MARCH army area [VIA area+]", NULL,
     TOPIC_MOVE, .whole = true, .filler = "TO", .filler_at = 3},
    {ORDER_SAIL, "SAIL army area [<condition>]", "SAIL army TO area",
     TOPIC_MOVE, .whole = true, .filler = "TO", .filler_at = 2},
    {ORDER_FOLLOW, "FOLLOW army army|other", "FOLLOW army other-army", TOPIC_MOVE, .whole = true},
    {ORDER_BESIEGE, "BESIEGE army [area]", "BESIEGE army",
     TOPIC_MOVE, .whole = true, .filler = "AT", .filler_at = 2},
    {ORDER_HALT, "HALT army", "HALT army", TOPIC_MOVE, .whole = true},
    {ORDER_STORM, "STORM army [area]", "STORM army",
     TOPIC_MOVE, .whole = true, .filler = "AT", .filler_at = 2},
    {ORDER_SPLIT, "SPLIT army|area stand+ AS new", "SPLIT army stands AS new-name",
     TOPIC_SPLIT, .whole = true},
    {ORDER_MERGE, "MERGE army army|area", "MERGE army INTO army",
     TOPIC_MOVE, .whole = true, .filler = "INTO", .filler_at = 2},
    {ORDER_GARRISON, "GARRISON army stand+", "GARRISON army stands", TOPIC_GARRISON, .whole = true},
    {ORDER_LEVY, "LEVY army|area <levies> [AS new]", "LEVY army number troop",
     TOPIC_LEVY, .whole = true},
    {ORDER_ALLY, "ALLY seat", "ALLY seat", TOPIC_SEAT, .whole = true},
    {ORDER_BREAK, "BREAK seat", "BREAK WITH seat",
     TOPIC_SEAT, .whole = true, .filler = "WITH", .filler_at = 1},
    {ORDER_IF_MET, "IF MET army|area|ALL FIGHT|WITHDRAW|DELEGATE",
     "IF MET army FIGHT|WITHDRAW|DELEGATE", TOPIC_MET, .free = true, .whole = true},
    {ORDER_UNARGUE, "WITHDRAW ARGUMENT", "WITHDRAW ARGUMENT, or IF MET army WITHDRAW",
     TOPIC_ARGUE, .free = true, .sole = true, .whole = true},
    {ORDER_CEDE, "CEDE area seat", "CEDE area TO seat",
     TOPIC_CEDE, .whole = true, .filler = "TO", .filler_at = 2},
    {ORDER_RANSOM, "RANSOM captive", "RANSOM leader", TOPIC_CAPTIVE, .whole = true},
    {ORDER_RELEASE, "RELEASE captive [number track]", "RELEASE leader [FOR number track]",
     TOPIC_CAPTIVE, .whole = true, .filler = "FOR", .filler_at = 2},
    {ORDER_REVEAL, "REVEAL ARGUMENT", "REVEAL ARGUMENT", TOPIC_REVEAL, .sole = true, .whole = true},
    {0},
};

static const Definition synonyms[] = {
    {"MOVE", "MARCH"}, {"GO", "MARCH"}, {"ADVANCE", "MARCH"}, {"ATTACK", "MARCH"},
    {"SEND", "MARCH"}, {"HOLD", "HALT"}, {"STAY", "HALT"}, {"REST", "HALT"},
    {"ASSAULT", "STORM"}, {"DETACH", "SPLIT"}, {"JOIN", "MERGE"}, {"RAISE", "LEVY"},
    {"RECRUIT", "LEVY"}, {"LEVIES", "LEVY"}, {"THROUGH", "VIA"}, {"FORCE", "FORCED"},
    {"RETRACT", "WITHDRAW"}, {"RETREAT", "WITHDRAW"}, TROOP_SYNONYMS, {0},
};

static const Definition parts[] = {
    {"levies", "[number] " TROOP " [<levies>]"},
    {"condition", "IF ARGUMENT SUCCEEDS|FAILS"},
    {"condition", "IF|UNLESS ENEMY THERE"},
    {0},
};

static const OrderForm effects[] = {
    {0, "EFFECT army|other|area MOVES|ATTACKS|BREAK [POINT] UP|DOWN", "EFFECT army MOVES UP"},
    {0, "EFFECT army|other DELAYED|HASTENED", "EFFECT army DELAYED"},
    {0, "EFFECT army|other|area GAINS STAND|" TROOP, "EFFECT army GAINS troop"},
    {0, "EFFECT army|other|area LOSES STAND|stand", "EFFECT army LOSES STAND"},
    {0, "EFFECT area [IN] SCOUTED|REVOLT|CALMED", "EFFECT area SCOUTED"},
    {0, "EFFECT [seat|army|other|area] track UP|DOWN [number]", "EFFECT seat track UP number"},
    {0, "EFFECT seat|army|other|area GAINS|LOSES [number] track", NULL},
    {0},
};

static const Definition effect_synonyms[] = {
    {"MOVE", "MOVES"}, {"ATTACK", "ATTACKS"}, {"BREAKPOINT", "BREAK"}, {"DELAY", "DELAYED"},
    {"HASTEN", "HASTENED"}, {"GAIN", "GAINS"}, {"RAISE", "GAINS"}, {"LOSE", "LOSES"},
    {"SCOUT", "SCOUTED"}, {"CALM", "CALMED"}, TROOP_SYNONYMS, {0},
};
// clang-format on

static const Grammar effect_grammar = {
    effects, effect_synonyms, .phrasing = &campaign_effect_phrasing, .yielding = YIELDING_TROOPS};
static const OrderForm argue = {ORDER_ARGUE, "ARGUE",      NULL,
                                TOPIC_ARGUE, .sole = true, .whole = true};
static const OrderForm secretly = {ORDER_ARGUE, "SECRETLY",   NULL,
                                   TOPIC_ARGUE, .sole = true, .whole = true};
static const OrderForm defensively = {ORDER_SAVE, "DEFENSIVELY", NULL,
                                      TOPIC_SAVE, .sole = true,  .whole = true};
static const Adverb adverbs[] = {
    {"SECRETLY", &secretly}, {"IN SECRET", &secretly}, {"DEFENSIVELY", &defensively}, {0}};
static const OrderForm ask = {ORDER_ASK, "ASK UMPIRE", NULL,
                              TOPIC_ASK, .sole = true, .whole = true};
static const char *const openers[] = {"I argue", "We argue", "Argument:", "My argument:", NULL};
static const char *const closers[] = {"End argue", "End-argue", "End argument", "Endargument",
                                      NULL};
static const char *const other_verbs[] = {"march",  "move",    "sail",     "follow", "besiege",
                                          "halt",   "storm",   "split",    "merge",  "garrison",
                                          "levy",   "ally",    "break",    "if met", "cede",
                                          "ransom", "release", "delegate", NULL};

static const FreeText argument = {&argue,
                                  "BECAUSE",
                                  "EFFECT",
                                  "ENDARGUE",
                                  &effect_grammar,
                                  MOST_REASONS,
                                  LONGEST_TEXT,
                                  .other_openers = openers,
                                  .other_closers = closers,
                                  .other_tails = "affect effects result outcome",
                                  .headings = "reason reasons",
                                  .adverbs = adverbs,
                                  .action = "Action:",
                                  .outcome = "Result:",
                                  .link = ". And so:",
                                  .other_verbs = other_verbs};

const Grammar campaign_grammar = {forms,     synonyms,           parts,    "new army",
                                  &argument, &campaign_phrasing, YIELDING, &ask};

/* "Edward" for Edward IV, or NULL. */
static const char *without_numeral(Arena *arena, const char *name)
{
    const char *space = strrchr(name, ' ');
    return space && !space[1 + strspn(space + 1, "IVX")]
               ? str_slice(arena, name, (size_t)(space - name))
               : NULL;
}

static void offer_alias(Arena *arena, Names *aliases, Name name, const char *spelling)
{
    name.alias = spelling ? name_key(arena, spelling) : "";
    if (strlen(name.alias) > 2 && !is_digit(*name.alias) && !is_unit_id(name.alias) &&
        !word_is_filler(&(Word){.kind = WORD_OTHER, .text = name.alias}))
        LIST_PUSH(arena, *aliases, name);
}

/* A seat's title, and a name without its apostrophe or numeral, where only one thing is meant. */
static void add_aliases(Arena *arena, const Campaign *campaign, Names *names)
{
    Names aliases = {0};
    LIST_EACH (Name, name, *names) {
        if (strchr(name->text, '\''))
            offer_alias(arena, &aliases, *name, str_replace(arena, name->text, "'", ""));
        offer_alias(arena, &aliases, *name, without_numeral(arena, name->text));
    }
    SEAT_EACH (seat, campaign) {
        const char *title = campaign->realms[seat].title;
        title += str_starts_any_case(title, "the ") ? strlen("the ") : 0;
        if (!str_eq_any_case(title, campaign_seat(campaign, seat)))
            offer_alias(arena, &aliases, (Name){campaign_seat(campaign, seat), "seat"}, title);
    }
    LIST_EACH (Name, alias, aliases) {
        bool alone = campaign_area_named(arena, campaign, alias->alias) == NOWHERE &&
                     campaign_seat_named(arena, campaign, alias->alias) == SEAT_NOBODY &&
                     !campaign_army_named(arena, campaign, SEAT_NOBODY, alias->alias);
        LIST_EACH (Name, other, aliases)
            alone &= other == alias || !str_eq(other->alias, alias->alias);
        if (alone)
            LIST_PUSH(arena, *names, *alias);
    }
}

/* The campaign's own types, by all their names and in either number. */
static void add_troops(Arena *arena, const Campaign *campaign, Names *names)
{
    LIST_EACH (const char *, type, campaign->tables->troops) {
        if (str_among(*type, MUSTER_TYPES))
            continue;
        Name name = {str_upper(arena, *type), "troop"};
        LIST_PUSH(arena, *names, name);
        Strings words =
            json_get_strings(arena, troop_entry(arena, campaign->common.tables, *type), "called");
        LIST_PUSH(arena, words, *type);
        LIST_EACH (const char *, word, words) {
            const char *one = str_singular(arena, *word);
            offer_alias(arena, names, name, one);
            offer_alias(arena, names, name, str_printf(arena, "%ss", one));
            offer_alias(arena, names, name, str_replace(arena, one, "man", "men"));
        }
    }
}

/* An army may have its seat's name, which then stands for both. */
static void add_army(Arena *arena, const Campaign *campaign, Names *names, Name army)
{
    bool shared = campaign_seat_named(arena, campaign, army.text) != SEAT_NOBODY;
    LIST_EACH (Name, name, *names) {
        if (shared && str_eq(name_key(arena, name->text), name_key(arena, army.text))) {
            army.slots = army.own ? "army seat" : "other seat";
            *name = army;
            return;
        }
    }
    LIST_PUSH(arena, *names, army);
}

/* A captive may well have the name of the army that he led. */
static void add_captive(Arena *arena, Names *names, const char *leader)
{
    LIST_EACH (Name, name, *names) {
        if (str_eq(name_key(arena, name->text), name_key(arena, leader))) {
            name->slots = str_printf(arena, "%s captive", name->slots);
            return;
        }
    }
    LIST_PUSH(arena, *names, (Name){leader, "captive"});
}

Names campaign_names(Arena *arena, const View *view)
{
    const Campaign *campaign = campaign_of(view->position);
    Names names = {0};
    AREA_EACH (area, campaign) {
        const Area *place = &campaign->areas[area];
        int index = place->castle && place->holder == view->seat ? AREA_OWN_CASTLE : AREA_PLAIN;
        LIST_PUSH(arena, names, (Name){place->name, "area", .index = index, .place = true});
    }
    SEAT_EACH (seat, campaign) {
        /* A seat may be named for an area, as lorraine for Lorraine. */
        int area = campaign_area_named(arena, campaign, campaign_seat(campaign, seat));
        if (area != NOWHERE && names.items)
            names.items[area].slots = "area seat";
        else
            LIST_PUSH(arena, names, (Name){campaign_seat(campaign, seat), "seat"});
    }
    ARMY_EACH (army, campaign) {
        bool own = army->seat == view->seat;
        if (!army->garrison)
            add_army(arena, campaign, &names,
                     (Name){army->name, own ? "army" : "other", .own = own,
                            .within = campaign_place(campaign, army->at), .leads = true});
        LIST_EACH (Levy, stand, army->stands)
            LIST_PUSH(arena, names,
                      (Name){stand->id, "stand", campaign->tables->troops.items[stand->type],
                             .within = army->name});
    }
    LIST_EACH (Track, track, campaign->books)
        if (!track->hidden)
            LIST_PUSH(arena, names, (Name){track->name, "track"});
    LIST_EACH (FallenLeader, leader, campaign->fallen_leaders)
        if (leader->captor >= 0)
            add_captive(arena, &names, leader->name);
    add_aliases(arena, campaign, &names);
    add_troops(arena, campaign, &names);
    return names;
}

const char *campaign_name_in(const Order *order, size_t nth)
{
    LIST_EACH (Word, word, order->words)
        if (word->kind == WORD_NAME && !campaign_word_is_troop(word) && !nth--)
            return word->text;
    return NULL;
}

int campaign_troop_of(const Campaign *campaign, const Word *word)
{
    Strings types = campaign->tables->troops;
    for (size_t type = 0; campaign_word_is_troop(word) && type < types.count; type++)
        if (str_eq_any_case(word->text, types.items[type]))
            return (int)type;
    return -1;
}

const char *campaign_spare_name(Arena *arena, const View *view, Strings taken)
{
    Strings spare = campaign_of(view->position)->tables->army_names;
    Lexicon lexicon = lexicon_new(arena, &campaign_grammar, campaign_names(arena, view));
    /* Seats begin at different places in the list, so that their names seldom clash. */
    for (size_t i = 0; i < spare.count; i++) {
        const char *name = spare.items[(i + (size_t)view->seat * 3) % spare.count];
        Strings coined = naming_coined(&lexicon, str_printf(arena, "SPLIT AS %s", name));
        if (coined.count == 1 && !strings_have(taken, coined.items[0]))
            return coined.items[0];
    }
    return NULL;
}
