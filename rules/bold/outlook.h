/* How the bot judges a position. */
#ifndef HERALD_BOLD_OUTLOOK_H
#define HERALD_BOLD_OUTLOOK_H

#include "rules/core/foresight.h"

extern const Foresight bold_foresight;

#endif
