/* Chooses the parts of a mail that a person wrote, and reads them. */
#ifndef HERALD_MAIL_READ_BODY_H
#define HERALD_MAIL_READ_BODY_H

#include "mail/read/document.h"
#include "mail/read/outline.h"

typedef LIST(Document) Documents;

/* Which of a multipart/alternative's parts to read, if it has any text. */
typedef enum { PREFER_HTML, PREFER_PLAIN } Preference;

/* The body, then each text attachment. It never reads an attached mail. */
Documents body_read(Arena *arena, const Outline *outline, Preference preference);

#endif
