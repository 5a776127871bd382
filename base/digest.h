/* SHA-256 and its HMAC. */
#ifndef HERALD_BASE_DIGEST_H
#define HERALD_BASE_DIGEST_H

#include "base/text.h"

enum { DIGEST_SIZE = 32 };

typedef struct {
    uint8_t bytes[DIGEST_SIZE];
} Digest;

Digest digest_of(Bytes message);
Digest digest_keyed(Bytes key, Bytes message);
/* Its first bytes as a number above 0, for noticing that a text has changed. */
int64_t digest_number(const char *text);
/* In lower-case hexadecimal. */
const char *digest_hex(Arena *arena, Digest digest);

#endif
