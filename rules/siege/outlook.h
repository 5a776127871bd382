/* How the bot judges a position. */
#ifndef HERALD_SIEGE_OUTLOOK_H
#define HERALD_SIEGE_OUTLOOK_H

#include "rules/core/foresight.h"

extern const Foresight siege_foresight;

#endif
