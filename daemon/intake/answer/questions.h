/* A question shows someone what Herald would do, and waits behind a one-time key for his yes or no.
 * It is asked of a mail in doubt, and offered with a "Did you mean", a PREVIEW or a HINT. */
#ifndef HERALD_INTAKE_ANSWER_QUESTIONS_H
#define HERALD_INTAKE_ANSWER_QUESTIONS_H

#include "daemon/intake/sender/sender.h"
#include "daemon/letters/open_question.h"

/* Returns its key. It takes the place of any question that the sender was replying to. */
const char *question_keep(const Request *request, const Sender *sender, const Question *question);

/* Is there a draft behind the sender's key, which he may say yes or no to? */
bool question_is_his(const Office *office, const Sender *sender);
/* For a no: drops it, and whatever else was kept of the seat's mail that was not taken. */
void question_decline(const Request *request, const Sender *sender);

#endif
