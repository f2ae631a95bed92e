// A copy that heeds the time limit. A list or a sum may have millions of items, which take too long to copy
// with no look at the clock.
#pragma once

#include "base/arena.h"
#include "base/number.h"

#include <string.h>

// As arena_copy().
static inline void *long_copy(Arena *arena, const void *items, size_t count, size_t size) {
    enum { BYTES_PER_POLL = 4 << 20 };
    char *copy = arena_alloc(arena, count, size);
    for (size_t done = 0; copy && done < count * size; done += BYTES_PER_POLL) {
        if (done > 0 && budget_spent(arena->budget))
            return NULL;
        memcpy(copy + done, (const char *)items + done,
               (size_t)least((int64_t)(count * size - done), BYTES_PER_POLL));
    }
    return copy;
}
