/* Mail addresses. */
#ifndef HERALD_MAIL_ADDRESS_H
#define HERALD_MAIL_ADDRESS_H

#include "base/text.h"

/* The one address in what a person typed or a From header holds ("Ann <Ann@Example.org>",
 * "mailto:ann@example.org"), bare and in lower case. NULL unless there is exactly one and it is
 * safe to put in a header, an SMTP command or a program's arguments. */
const char *address_parse(Arena *arena, const char *text);

/* The usable addresses of a list such as a To header, each as address_parse would give it. */
Strings address_list(Arena *arena, const char *text);

/* "game+tag@example.org" without its tag. */
const char *address_without_tag(Arena *arena, const char *address);

#endif
