// Numbers distinct lists of words from 0, in the order in which they are first seen.
#pragma once

#include "base/hash_index.h"

typedef VECTOR(int64_t) Words;

// All zeros is an empty one.
typedef struct {
    Words words;         // every list, end to end
    VECTOR(size_t) ends; // of each list in `words`
    HashIndex index;
} Interner;

// A list that is new gets the number that interner_count() gave before the call.
bool intern(Arena *arena, Interner *interner, const int64_t *words, size_t count, uint32_t *number);

static inline size_t interner_count(const Interner *interner) {
    return interner->ends.count;
}

// The list lasts until the next one is added.
const int64_t *interned(const Interner *interner, size_t number, size_t *count);
