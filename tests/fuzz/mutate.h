/* Changes an input by words, lines and JSON values, which gets further into a parser than a
 * change of bytes does. */
#ifndef HERALD_TESTS_FUZZ_MUTATE_H
#define HERALD_TESTS_FUZZ_MUTATE_H

#include "tests/fuzz/target.h"

/* The same `luck` gives the same result, and is moved on. */
Bytes mutate(Arena *into, const Corpus *corpus, Bytes input, uint64_t *luck);

#endif
