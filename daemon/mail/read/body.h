/* Chooses the parts of a mail that a person wrote, and reads them. */
#ifndef HERALD_MAIL_READ_BODY_H
#define HERALD_MAIL_READ_BODY_H

#include "mail/read/document.h"
#include "mail/read/outline.h"

typedef LIST(Document) Documents;

/* The body, then each text attachment. Of alternatives it reads the HTML, whose line breaks and
 * quotes are exact. It never reads an attached mail. */
Documents body_read(Arena *arena, const Outline *outline);

#endif
