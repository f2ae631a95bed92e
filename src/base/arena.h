// Memory that is charged to a budget and freed all at once, so a failure path has nothing to undo.
// Every call that allocates may fail: it then stops the budget and returns NULL or false.
// An arena serves one thread at a time.
#pragma once

#include "base/budget.h"
#include "base/platform.h"

#include <stdarg.h>

typedef struct {
    Budget *budget;
    struct Block *blocks;
    char *unused;
    size_t unused_size;
    size_t chunk_size;
} Arena;

static inline Arena arena_new(Budget *budget) {
    return (Arena){.budget = budget};
}

// Leaves the arena empty and ready for use.
void arena_free(Arena *arena);

// Zeroed, and never NULL for a count of 0. Items whose size is a multiple of 64 are aligned to 64.
void *arena_alloc(Arena *arena, size_t count, size_t size);
void *arena_copy(Arena *arena, const void *items, size_t count, size_t size);
// Gives a large allocation back early. `count` and `size` are those that it was made with.
void arena_release(Arena *arena, void *items, size_t count, size_t size);

char *arena_text(Arena *arena, const char *text, size_t length);
char *arena_format(Arena *arena, const char *format, ...) __attribute__((format(printf, 2, 3)));
char *arena_vformat(Arena *arena, const char *format, va_list arguments)
    __attribute__((format(printf, 2, 0)));

#define NEW(arena, type, count) ((type *)arena_alloc((arena), (count), sizeof(type)))

// A growing array. All zeros is an empty one; the room past `count` is not zeroed.
#define VECTOR(type)                                                                                         \
    struct {                                                                                                 \
        type *items;                                                                                         \
        size_t count, capacity;                                                                              \
    }

// Makes room for `total` items in all.
#define RESERVE(arena, vector, total)                                                                        \
    ((total) <= (vector)->capacity ||                                                                        \
     arena_grow((arena), &(vector)->items, &(vector)->capacity, (total), sizeof *(vector)->items))

// An empty vector may have no items, and even adding 0 to NULL is undefined.
#define END_OF(vector) ((vector).count ? (vector).items + (vector).count : (vector).items)

#define PUSH(arena, vector, ...)                                                                             \
    (RESERVE((arena), (vector), (vector)->count + 1)                                                         \
         ? ((vector)->items[(vector)->count] = (__VA_ARGS__), (vector)->count++, true)                       \
         : false)

bool arena_grow(Arena *arena, void *items_pointer, size_t *capacity, size_t total, size_t size);

// Lets tests fail each allocation in turn: when positive, it counts down, and the call that takes it
// to 0 fails.
extern atomic_long arena_calls_until_failure;
