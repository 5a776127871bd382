/* Text as editors save it and keyboards type it. Results are valid UTF-8. */
#ifndef HERALD_BASE_UNICODE_H
#define HERALD_BASE_UNICODE_H

#include "base/text.h"

bool unicode_is_valid(Bytes bytes);

/* Converts from a charset that iconv knows, or returns NULL. Bad bytes become U+FFFD. */
const char *unicode_convert(Arena *arena, Bytes bytes, const char *charset);

/* Reads a text file of no stated charset: UTF-8, UTF-16 or UTF-32 with or without a byte-order
 * mark, else Windows-1252. Lines end in LF, however they ended. NULs are dropped. */
const char *unicode_decode(Arena *arena, Bytes bytes);

/* Undoes what keyboards and word processors do: curly quotes, long dashes, ellipses, arrows,
 * bullets, odd spaces and full-width letters become ASCII; invisible and control characters
 * go; accents are composed. Line breaks stay, as LF. */
const char *unicode_plain(Arena *arena, const char *text);

/* For comparing names: lower case, without accents. */
const char *unicode_fold(Arena *arena, const char *text);

/* Is there a letter or digit of any script? */
bool unicode_has_letters(const char *text);

/* Someone's text made safe for one line of a log or a mail: no line breaks or control
 * characters, and cut with "..." to at most `columns`. */
const char *unicode_one_line(Arena *arena, const char *text, size_t columns);

/* The columns that text takes on a terminal. */
size_t unicode_width(Bytes text);
/* How many bytes of text fit in `columns`; at least one character. */
size_t unicode_fit(Bytes text, size_t columns);

#endif
