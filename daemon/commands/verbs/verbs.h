/* The commands of players, members and umpires. docs/players/players.md, club.md and umpires.md
 * describe them. */
#ifndef HERALD_COMMANDS_VERBS_VERBS_H
#define HERALD_COMMANDS_VERBS_VERBS_H

#include "daemon/commands/request/request.h"

typedef enum {
    SHAPE_WORDS,    /* the rest of its line */
    SHAPE_TEXT,     /* the same, but it is someone's own words */
    SHAPE_BLOCK,    /* and the lines up to END and the verb, as in ENDPRESS */
    SHAPE_PROSE,    /* SHAPE_TEXT, or SHAPE_BLOCK if it stands alone on its line */
    SHAPE_REASONED, /* SHAPE_TEXT, and any lines below that begin with BECAUSE or EFFECT */
    SHAPE_NESTED,   /* the whole of its line, which holds an edit: SHAPE_TEXT if that has words */
    SHAPE_ORDERS,   /* and the lines up to the next command */
    SHAPE_JSON,     /* and the lines up to the closing brace */
} Shape;

/* What may follow a verb. A line that begins with one and goes on otherwise is no command. */
enum {
    TAKES_NOTHING = 1,
    TAKES_ANYTHING = 2,
    TAKES_NUMBER = 4,
    TAKES_ADDRESS = 8,
    TAKES_SEAT = 16,
    TAKES_UNIT = 32, /* or anything else that the umpire's view has a name for */
    TAKES_GAME = 64,
    TAKES_ZONE = 128,
    TAKES_OPENER = 256, /* one of its openers, and more after that */
};

enum {
    FOR_PLAYER = 1 << ROLE_PLAYER,
    FOR_UMPIRE = 1 << ROLE_UMPIRE,
    FOR_OBSERVER = 1 << ROLE_OBSERVER,
    FOR_MEMBER = 1 << ROLE_MEMBER, /* or the host by mail, in a game or not */
    FOR_ANYONE = 16,               /* whom Herald knows, in a game or not */
    FOR_GUEST = 32,                /* the same, for what is about the club */
    FOR_HOST = 64,                 /* by mail or at the shell */
    FOR_CLUB = FOR_MEMBER | FOR_GUEST | FOR_HOST,
    FOR_GAME = FOR_PLAYER | FOR_UMPIRE | FOR_OBSERVER,
};

typedef struct Verb Verb;

/* One of them, as someone typed it. */
typedef struct Statement {
    const Verb *verb;
    const char *argument;         /* the rest of its line, trimmed */
    Strings words;                /* of that */
    Strings body;                 /* the lines that it takes below it */
    const char *because;          /* if its verb takes a reason, or NULL */
    Order place;                  /* its line, for a fault */
    bool quiet;                   /* it followed QUIETLY */
    const struct Statement *next; /* while its mail is run: the one after it, or NULL */
} Statement;

/* Text that reads back as the same statement. */
const char *statement_text(Arena *arena, const Statement *statement);
/* Is it one that someone in the sender's role may give? */
bool statement_is_for(const Request *request, const Statement *statement);

/* Does it end in someone's own words? */
bool statement_has_text(const Statement *statement);

typedef bool VerbTest(const Request *request, Strings words);
typedef void VerbAction(Request *request, const Statement *statement);

struct Verb {
    const char *words; /* its name, then other spellings */
    unsigned who;
    Proof proof;
    VerbAction *run; /* NULL for one that is about the mail itself */
    unsigned takes;
    const char *openers; /* other words that may follow it, or NULL */
    Shape shape;
    bool in_play; /* refused once the game is over */
    bool of_turn; /* meant for the turn that the umpire was looking at */
    bool of_campaign;
    bool sees_all; /* it is checked against the whole position, or another seat's view */
    /* For a word that begins orders or chat too. If it has this, a line is this command only if
     * the sender may give it, and this is true of the words that follow. */
    VerbTest *fits;
};

/* Ended by one with no words. */
extern const Verb verbs[];

const char *verb_name(Arena *arena, const Verb *verb);
/* May BECAUSE and a reason follow it? */
bool verb_takes_reason(const Verb *verb);
/* The umpire's verb that the line's first word is, or is a slip for; or NULL. */
const char *verb_nearest(Arena *arena, const char *line);

/* For the verbs: a section of office/faults, and one that passes on a failure's message. */
void verb_fault(Request *request, const Statement *statement, const char *key, const char *fields,
                ...);
void verb_refuse(Request *request, const Statement *statement, const Failure *failure);
/* Has a question show and keep this in place of the statement that is being run. */
void verb_restate(Request *request, const Statement *statement);
/* The side of that name, or SEAT_NOBODY after a fault. */
Seat verb_seat(Request *request, const Statement *statement, const char *name);
/* The same for whoever gives orders under that name: "red" or "red.Pritt". */
Seat verb_seat_or_share(Request *request, const Statement *statement, const char *name);
/* The statement's words, less any of `fillers`. */
Strings verb_words(const Request *request, const Statement *statement, const char *fillers);
/* Takes the next word that is not among `fillers` off the text; "" at its end. */
const char *verb_next_word(Arena *arena, const char **text, const char *fillers);
/* Values for a log item, beginning with who did it and why. */
Json *verb_news(const Request *request, const Statement *statement, const char *fields, ...);

/* asking.c */
VerbAction verb_help, verb_rules, verb_map, verb_status, verb_history, verb_log, verb_preview;
/* hinting.c */
VerbAction verb_hint;
/* filing.c */
VerbAction verb_wait, verb_ready, verb_orders_for;
void filing_take(Request *request, const char *text);
/* The orders that an umpire typed for a seat, checked; none after a fault. */
Orders filing_read_for(Request *request, const Statement *statement, const View *view,
                       const char *first_line);
/* talking.c */
VerbAction verb_say, verb_press, verb_announce, verb_narrate, verb_dispute;
/* ending.c */
VerbAction verb_draw, verb_resign, verb_finish;
/* personal.c */
VerbAction verb_away, verb_zone, verb_format, verb_games, verb_newkey, verb_stop, verb_start;
/* seating.c */
VerbAction verb_address, verb_replace, verb_add_seat;

void seating_confirm_address(Request *request, Seat seat, const DraftRow *draft);
/* joining.c */
#define RESERVE_FILLERS "for in the any all game games me"
VerbAction verb_observe, verb_leave, verb_takeover, verb_reserve, verb_unreserve, verb_decline;
/* club/authoring.c */
VerbAction verb_check, verb_simulate, verb_save, verb_unsave;
/* club/starting.c */
VerbAction verb_start_game;
/* club/terms.c: is the line more of the seats and options of that command above it? */
bool terms_go_on(Arena *arena, const Verb *verb, const char *line);
/* club/maps.c: after an umpire's commands, keeps the enclosed picture that the position now names.
 */
void maps_follow(Request *request);
/* club/challenging.c */
VerbAction verb_challenge;
void challenge_accept(Request *request, const DraftRow *draft);
void challenge_decline(const Office *office, const DraftRow *draft);
/* club/fitting.c */
VerbTest fits_open, fits_contest, fits_entry, fits_withdrawal, fits_name, fits_league, fits_join,
    fits_club, fits_reserve, fits_reserves, fits_game, fits_record, fits_challenge;
/* club/listing.c */
VerbAction verb_list, verb_members, verb_ratings, verb_record, verb_league, verb_digest;
/* club/membership.c */
VerbAction verb_join, verb_leave_club, verb_own_name, verb_offers, verb_admit, verb_refuse_entry,
    verb_expel;
/* club/opening.c */
VerbAction verb_open, verb_enter, verb_withdraw, verb_begin, verb_close;
/* running.c */
VerbAction verb_process, verb_pause, verb_resume, verb_deadline, verb_option, verb_review,
    verb_approve;
/* overriding.c */
VerbAction verb_edit, verb_add, verb_load, verb_quietly;
/* At the end of a mail: opens a battle wherever its edits have brought enemies together. */
void overriding_finish(Request *request);
/* rolling.c */
VerbAction verb_roll, verb_dice;
/* arguments/rating.c */
VerbAction verb_rule;
/* arguments/consequences.c */
VerbAction verb_if, verb_effect, verb_project, verb_saving;
/* arguments/debating.c */
VerbAction verb_voice, verb_counter;
/* For a mail that has said something in the debate, or only PASS. */
void debating_finish(Request *request);
/* results.c */
VerbAction verb_result;
/* campaigning.c */
VerbAction verb_consult, verb_gazette, verb_delegate;
/* Between a campaign's battles, DELEGATE ALL is an order for those to come, and no command. */
bool verb_delegates_ahead(const Request *request, const char *argument);
/* Raises a doubt if the mail replies to one of an earlier turn, or of battles that are now over. */
void verb_mind_the_stage(Request *request);
/* The campaign's battle of that name, number or place and in that state; with no game after a
 * fault. */
BattleRow verb_battle(Request *request, const Statement *statement, const char *name,
                      BattleState state);
/* undoing.c */
VerbAction verb_rollback, verb_rollforward, verb_amend;

#endif
