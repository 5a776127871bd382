#include "report/memo.h"

#include <string.h>

enum { MOST_KEY_BYTES = 512 * 1024, BYTES_HASHED = 64 };

MemoSlot *memo_slot(Memo *memo, const char *key)
{
    size_t size = strlen(key), at = size;
    for (size_t i = 0; i < size && i < BYTES_HASHED; i++)
        at = at * 31 + (unsigned char)key[i];
    for (at %= MEMO_SLOTS; memo->slots[at].key; at = (at + 1) % MEMO_SLOTS)
        if (str_eq(memo->slots[at].key, key))
            return &memo->slots[at];
    if (memo->count == MEMO_SLOTS / 2 || memo->bytes + size > MOST_KEY_BYTES)
        return NULL;
    memo->arena = memo->arena ? memo->arena : arena_new();
    memo->count++;
    memo->bytes += size;
    memo->slots[at].key = str_copy(memo->arena, key);
    return &memo->slots[at];
}
