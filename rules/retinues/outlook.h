/* How the bot judges a position. */
#ifndef HERALD_RETINUES_OUTLOOK_H
#define HERALD_RETINUES_OUTLOOK_H

#include "rules/core/foresight.h"

extern const Foresight retinues_foresight;

#endif
