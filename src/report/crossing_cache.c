#include "report/crossing_cache.h"

void crossing_cache_init(CrossingCache *cache, void (*spell)(Writer *, const void *, const Crossing *),
                         const void *context) {
    cache->spell = spell;
    cache->context = context;
    memset(cache->is_known, 0, sizeof cache->is_known);
}

// The text is copied back out of the writer, unless some of it has already left the buffer.
void write_and_cache_crossing(Writer *out, CrossingCache *cache, size_t slot, const Crossing *crossing) {
    size_t start = out->buffer.count, sent = out->sent;
    cache->spell(out, cache->context, crossing);
    size_t size = out->buffer.count - start;
    if (out->error || out->sent != sent || size > CACHED_TEXT_SIZE)
        return;
    CachedCrossing *entry = &cache->entries[slot];
    cache->is_known[slot] = true;
    entry->crossing = *crossing;
    entry->size = size;
    memcpy(entry->text, out->buffer.items + start, size);
}
