/* Other ways in which an umpire puts an edit, and what to suggest for words that are none. */
#ifndef HERALD_CAMPAIGN_DECREES_WORDING_H
#define HERALD_CAMPAIGN_DECREES_WORDING_H

#include "rules/campaign/state.h"
#include "rules/core/referee/edit.h"

/* The edit or effect that a line means: "Percy defects to scots" is a SET. Whatever is SCOUTED for
 * no named seat is scouted for the arguer. */
Edit decree_read(const Campaign *campaign, Seat arguer, const char *line);
/* Refuses words that are no effect, with the form that is nearest. Returns false. */
bool decree_refuse(const Campaign *campaign, Strings words, EditRefusal *refusal);

#endif
