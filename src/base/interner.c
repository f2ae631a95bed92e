#include "base/interner.h"

#include <string.h>

typedef struct {
    const Interner *interner;
    const int64_t *words;
    size_t count;
} SoughtList;

const int64_t *interned(const Interner *interner, size_t number, size_t *count) {
    size_t start = number > 0 ? interner->ends.items[number - 1] : 0;
    *count = interner->ends.items[number] - start;
    return interner->words.items + start;
}

static bool is_list(const void *context, uint32_t number) {
    const SoughtList *sought = context;
    size_t count;
    const int64_t *words = interned(sought->interner, number, &count);
    return count == sought->count && memcmp(words, sought->words, count * sizeof *words) == 0;
}

bool intern(Arena *arena, Interner *interner, const int64_t *words, size_t count, uint32_t *number) {
    if (!hash_index_make_room(arena, &interner->index))
        return false;
    uint64_t hash = hash_words((const uint64_t *)words, count);
    uint64_t *entry =
        hash_index_entry(&interner->index, hash, is_list, &(SoughtList){interner, words, count});
    if (!*entry) {
        size_t end = interner->words.count + count;
        // One word to spare, so that even an empty list has an address.
        if (!RESERVE(arena, &interner->words, end + 1) || !PUSH(arena, &interner->ends, end))
            return false;
        memcpy(interner->words.items + interner->words.count, words, count * sizeof *words);
        interner->words.count = end;
        hash_index_fill(&interner->index, entry, hash, (uint32_t)interner_count(interner) - 1);
    }
    *number = hash_entry_item(entry);
    return true;
}
