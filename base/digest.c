#include "base/digest.h"

#include <gnutls/crypto.h>

/* With SHA-256, which every GnuTLS has, these calls fail only for want of memory. */
static void must(int result)
{
    if (result < 0)
        out_of_memory();
}

Digest digest_of(Bytes message)
{
    Digest digest;
    must(gnutls_hash_fast(GNUTLS_DIG_SHA256, message.data, message.size, digest.bytes));
    return digest;
}

Digest digest_keyed(Bytes key, Bytes message)
{
    Digest digest;
    must(gnutls_hmac_fast(GNUTLS_MAC_SHA256, key.data, key.size, message.data, message.size,
                          digest.bytes));
    return digest;
}

const char *digest_hex(Arena *arena, Digest digest)
{
    size_t size = 2 * DIGEST_SIZE + 1;
    char *hex = NEW_ARRAY(arena, char, size);
    must(gnutls_hex_encode(&(gnutls_datum_t){digest.bytes, DIGEST_SIZE}, hex, &size));
    return hex;
}

int64_t digest_number(const char *text)
{
    Digest digest = digest_of(str_bytes(text));
    int64_t number = 0;
    for (size_t i = 0; i + 1 < sizeof number; i++)
        number = number << 8 | digest.bytes[i];
    return number | 1;
}
