/* Whom a fact or a briefing is for. Where that is in doubt it is refused, as a secret once told
 * cannot be taken back. */
#ifndef HERALD_CAMPAIGN_EDITS_TELLING_AUDIENCE_H
#define HERALD_CAMPAIGN_EDITS_TELLING_AUDIENCE_H

#include "rules/campaign/edits/things.h"

/* "scots and england: ..." */
Things audience_take(EditLine *line);
/* From the words after FACT. A public fact has none. */
Things audience_of_fact(EditLine *line);
/* Would these words be refused as a public fact, because they may be meant for a secret? */
bool audience_is_hinted(EditLine line);
/* Might these words, after a seat, be taken for more of a list of seats? */
bool audience_may_go_on(EditLine line);

#endif
