// The one hash table. It finds items that its owner keeps in an array: open addressing with linear
// probing, at most half full. An entry holds half of an item's hash beside its number, so a probe seldom
// reads an item and growing reads none.
#pragma once

#include "base/arena.h"
#include "base/hash.h"
#include "base/vectors.h"

#define NO_ITEM UINT32_MAX

// All zeros is an empty one.
typedef struct {
    uint64_t *entries; // the hash's upper half, and below it the item's number plus 1; or 0
    size_t size, count;
} HashIndex;

// Whether the item with this number is the one sought.
typedef bool ItemTest(const void *sought, uint32_t item);

bool hash_index_grow(Arena *arena, HashIndex *index);
void hash_index_clear(HashIndex *index);
// Empties the entries that a search for this hash would pass. Doing so for every item is a quicker way
// to clear an index that holds few.
void hash_index_clear_run(HashIndex *index, uint64_t hash);

// Comes before hash_index_entry(). False if the budget runs out.
INLINE bool hash_index_make_room(Arena *arena, HashIndex *index) {
    return index->count * 2 < index->size || hash_index_grow(arena, index);
}

// The entry of the item sought, or else the empty one where it belongs.
INLINE uint64_t *hash_index_entry(const HashIndex *index, uint64_t hash, ItemTest *is_sought,
                                  const void *sought) {
    for (size_t at = hash >> 32;; at++) {
        uint64_t *entry = &index->entries[at & (index->size - 1)];
        if (!*entry || (*entry >> 32 == hash >> 32 && is_sought(sought, (uint32_t)*entry - 1)))
            return entry;
    }
}

// NO_ITEM for an empty entry.
INLINE uint32_t hash_entry_item(const uint64_t *entry) {
    return (uint32_t)*entry - 1;
}

INLINE void hash_index_fill(HashIndex *index, uint64_t *empty_entry, uint64_t hash, uint32_t item) {
    *empty_entry = hash >> 32 << 32 | (item + 1);
    index->count++;
}

INLINE uint32_t hash_index_find(const HashIndex *index, uint64_t hash, ItemTest *is_sought,
                                const void *sought) {
    return index->count ? hash_entry_item(hash_index_entry(index, hash, is_sought, sought)) : NO_ITEM;
}
