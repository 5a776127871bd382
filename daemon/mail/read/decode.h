/* Transfer encodings and charsets. The decoders of libetpan corrupt a stray "=", and data that
 * follows base64 padding. */
#ifndef HERALD_MAIL_READ_DECODE_H
#define HERALD_MAIL_READ_DECODE_H

#include "base/text.h"

/* Each adds the decoded bytes to `out`. Neither fails: what is not an encoding is kept by the
 * first and passed over by the second. */
void decode_quoted_printable(Text *out, Bytes encoded);
void decode_base64(Text *out, Bytes encoded);

/* Can the bytes be used as they are, being UTF-8 with LF or CRLF line ends, whatever the label? */
bool decode_is_needless(Bytes bytes, const char *charset);
/* UTF-8 with LF line ends. The label may be empty, unknown or wrong. */
const char *decode_charset(Arena *arena, Bytes bytes, const char *charset);
/* A header's value as one line of UTF-8, with its RFC 2047 words decoded. */
const char *decode_words(Arena *arena, const char *value);

#endif
