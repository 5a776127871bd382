/* One mail, or one command from the umpire's shell, as it is carried out.
 *
 * It is always carried out, inside a transaction. Whoever made it then keeps that, or rolls it
 * back if there is a fault or a doubt. So a mail is all or nothing, and a draft is known to work.
 */
#ifndef HERALD_COMMANDS_REQUEST_REQUEST_H
#define HERALD_COMMANDS_REQUEST_REQUEST_H

#include "daemon/commands/request/hint.h"
#include "daemon/letters/open_question.h"
#include "daemon/mail/read/files.h"

/* How well a mail proves its sender. */
typedef enum {
    PROOF_ADDRESS, /* no more than that the answer will go to a registered address */
    PROOF_OLD_KEY,
    PROOF_RECENT_KEY,
    PROOF_CURRENT_KEY,
    PROOF_CONFIRMED, /* by CONFIRM, or by having the shell */
} Proof;

/* What came with a mail that may be about a scenario or a map. */
typedef struct {
    MailFiles files;
    const char *map_fault; /* why its picture could not be kept, or NULL */
    bool only_a_map;       /* a picture was kept, and there was no scenario with it */
} Enclosures;

typedef struct {
    const Office *office;
    Game *game; /* NULL if it is about none */
    Reader sender;
    Proof proof;
    const char *lack; /* why the proof is no better: a section of office/doubts */
    int64_t mail;     /* its number among those that came in; 0 at the shell */
    int64_t dated;
    int64_t answers_entry;   /* of the campaign's mail that it replies to, or 0 */
    Hint *hint;              /* of a mail */
    const char *sender_name; /* as his mail gives it, or NULL */
    Strings signature;       /* lines that he has confirmed are no part of his orders */
    Enclosures enclosures;
    int choice;     /* while guessing: which reading of plain words, from 1 */
    Question asked; /* behind the key of the mail that it replies to */
    bool guessing;  /* slips are mended, to learn what can be offered */

    Verdict verdict;
    Strings doubts;     /* the reasons to ask before acting: sections of office/doubts */
    Strings suspicions; /* the same, but they count only if it acts */
    UnreadLines unread;
    int last_line_read;       /* that held an order or a command */
    bool clears;              /* CLEAR */
    Orders given;             /* the sender's own, that it filed */
    Strings commands;         /* that it ran, each as text that reads back the same */
    Strings attempts;         /* the verbs of those that were tried on secrets: see verbs/fog.h */
    Strings offer;            /* orders that its answer shows, which a yes would give */
    Strings answers;          /* worded */
    Strings left_out;         /* orders of a refused mail that a correction did not repeat */
    Strings askers;           /* the seats whose ASK UMPIRE it would leave unanswered */
    const char *unfiled;      /* what the next correction is to be compared with, if not NULL */
    LIST(View) pictured;      /* the fields that its answers show */
    const Json *scene;        /* or the picture of a scenario, as for a Post */
    const Position *unedited; /* before its first edit; or NULL */
    size_t edits_ahead;       /* the statements to come that an edit has taken with it */
    bool debated;             /* it answers in a debate */
    bool previewing;
    Orders previewed;
    bool acts;     /* it does more than ask */
    bool asks;     /* its answer holds more than a receipt */
    bool filed;    /* it touched the sender's orders */
    bool ruled;    /* on an argument */
    bool confirms; /* it says yes to a question */
    bool guessed;  /* a slip was mended */
    bool stops;    /* STOP */
    bool leaves;   /* the sender has given up the role in which he wrote */
} Request;

Request request_new(const Office *office, Game *game, Reader sender, Proof proof);

/* Is it from the host's address, or from his shell with `herald club`? */
bool request_is_hosts(const Request *request);
/* Notes that this much proof is needed, which raises a doubt if there is less. */
void request_need(Request *request, Proof proof);
void request_doubt(Request *request, const char *reason);
void request_suspect(Request *request, const char *reason);
/* A line as signatures are compared. */
const char *signature_words(Arena *arena, const char *line);
/* Unless it is a line of the sender's signature. */
void request_leave_unread(Request *request, Unread unread);
/* For the sender's text, where there are no orders to tell it from. */
Manners request_manners(const Request *request);
/* Adds a section of office/answers to the answer. `values` may be NULL. */
void request_answer(Request *request, const char *section, const Json *values);

static inline bool request_is_refused(const Request *request)
{
    return json_first(request->verdict.faults) != NULL;
}

/* For a request that is kept: publishes what it changed, and saves the game. */
void request_keep(Request *request);
/* Its orders and commands, as a draft keeps them. */
Strings request_understood(const Request *request);
/* The lines of those, as an answer shows them. */
Json *request_shown(Arena *arena, Strings understood);
/* The values for office/answer: its faults, doubts, answers and the orders on file. */
Json *request_values(const Request *request);

#endif
