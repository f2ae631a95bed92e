// Small requests are cut from shared chunks. A large one has a block to itself, so that it can grow
// or be released alone; larger ones come straight from the kernel, already zeroed.
#include "base/arena.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum {
    CACHE_LINE = 64,
    FIRST_CHUNK = 4 << 10,
    LAST_CHUNK = 128 << 10,
    OWN_BLOCK = 16 << 10,
    MAPPED_BLOCK = 256 << 10,
    HUGE_BLOCK = 1 << 20,
    HUGE_PAGE = 2 << 20,
};

// Stands just before the bytes that it describes.
typedef struct Block {
    struct Block *older, *newer;
    void *allocation;
    size_t size; // of the whole allocation
} Block;

atomic_long arena_calls_until_failure;

static void *out_of_memory(Arena *arena) {
    budget_stop(arena->budget, STOP_MEMORY);
    return NULL;
}

static bool is_refused(size_t count, size_t size) {
    size_t bytes;
    return __builtin_mul_overflow(count, size, &bytes) || bytes > SIZE_MAX / 2 ||
           (atomic_load_explicit(&arena_calls_until_failure, memory_order_relaxed) > 0 &&
            atomic_fetch_sub(&arena_calls_until_failure, 1) == 1);
}

static size_t padding(const void *address, size_t alignment) {
    return -(uintptr_t)address & (alignment - 1);
}

static bool move_pages(const Block *old, void *pages, size_t size) {
#if USE_LINUX
    // Letting mremap pick the address would hide it from ThreadSanitizer, which follows only mmap.
    return mremap(old->allocation, old->size, size, MREMAP_MAYMOVE | MREMAP_FIXED, pages) != MAP_FAILED;
#else
    (void)size;
    memcpy(pages, old->allocation, old->size);
    return munmap(old->allocation, old->size) == 0;
#endif
}

static void *map_pages(const Block *old, size_t size) {
    void *pages = mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (pages == MAP_FAILED)
        return NULL;
    if (old && !move_pages(old, pages, size)) {
        munmap(pages, size);
        return NULL;
    }
#if USE_LINUX
    if (size >= HUGE_BLOCK)
        madvise(pages, size, MADV_HUGEPAGE);
#endif
    return pages;
}

// `grown` is a mapped block to enlarge, or NULL for a new one.
static void *block_make(Arena *arena, const Block *grown, size_t bytes) {
    Block old = grown ? *grown : (Block){.older = arena->blocks};
    size_t size = bytes + sizeof(Block) + CACHE_LINE;
    if (size >= HUGE_BLOCK)
        size += -size % HUGE_PAGE;
    if (!budget_take(arena->budget, size - old.size))
        return NULL;
    char *allocation = size >= MAPPED_BLOCK ? map_pages(grown, size) : calloc(1, size);
    if (!allocation) {
        budget_give_back(arena->budget, size - old.size);
        return out_of_memory(arena);
    }
    char *start = allocation + sizeof(Block);
    start += padding(start, CACHE_LINE);
    Block *block = (Block *)(void *)start - 1;
    *block = (Block){old.older, old.newer, allocation, size};
    *(block->newer ? &block->newer->older : &arena->blocks) = block;
    if (block->older)
        block->older->newer = block;
    return start;
}

static void block_free(Arena *arena, Block *block) {
    *(block->newer ? &block->newer->older : &arena->blocks) = block->older;
    if (block->older)
        block->older->newer = block->newer;
    budget_give_back(arena->budget, block->size);
    if (block->size >= MAPPED_BLOCK)
        munmap(block->allocation, block->size);
    else
        free(block->allocation);
}

void arena_free(Arena *arena) {
    for (Block *block = arena->blocks, *older; block; block = older) {
        older = block->older;
        block_free(arena, block);
    }
    *arena = arena_new(arena->budget);
}

static bool start_chunk(Arena *arena, size_t needed) {
    size_t size = arena->chunk_size ? arena->chunk_size : FIRST_CHUNK;
    while (size < needed)
        size *= 2;
    char *chunk = block_make(arena, NULL, size);
    if (!chunk)
        return false;
    arena->unused = chunk;
    arena->unused_size = size;
    arena->chunk_size = size < LAST_CHUNK ? size * 2 : size;
    return true;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    if (is_refused(count, size))
        return out_of_memory(arena);
    size_t bytes = count * size;
    if (bytes >= OWN_BLOCK)
        return block_make(arena, NULL, bytes);
    size_t alignment = size % CACHE_LINE ? size & -size : CACHE_LINE;
    size_t skipped = padding(arena->unused, alignment);
    if (!arena->unused || skipped + bytes > arena->unused_size) {
        if (!start_chunk(arena, bytes))
            return NULL;
        skipped = 0;
    }
    char *start = arena->unused + skipped;
    arena->unused = start + bytes;
    arena->unused_size -= skipped + bytes;
    return start;
}

void *arena_copy(Arena *arena, const void *items, size_t count, size_t size) {
    void *copy = arena_alloc(arena, count, size);
    return copy && count ? memcpy(copy, items, count * size) : copy;
}

void arena_release(Arena *arena, void *items, size_t count, size_t size) {
    if (items && count * size >= OWN_BLOCK)
        block_free(arena, (Block *)items - 1);
}

bool arena_grow(Arena *arena, void *items_pointer, size_t *capacity, size_t total, size_t size) {
    void *old_items;
    memcpy(&old_items, items_pointer, sizeof old_items);
    size_t larger = *capacity < 4 ? 8 : *capacity * 2;
    if (larger < total)
        larger = total;
    void *items;
    if (*capacity * size >= MAPPED_BLOCK) {
        items = is_refused(larger, size) ? out_of_memory(arena)
                                         : block_make(arena, (Block *)old_items - 1, larger * size);
    } else if ((items = arena_alloc(arena, larger, size)) && old_items) {
        memcpy(items, old_items, *capacity * size);
        arena_release(arena, old_items, *capacity, size);
    }
    if (!items)
        return false;
    memcpy(items_pointer, &items, sizeof items);
    *capacity = larger;
    return true;
}

char *arena_text(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1, 1);
    return copy && length ? memcpy(copy, text, length) : copy;
}

char *arena_vformat(Arena *arena, const char *format, va_list arguments) {
    va_list measured;
    va_copy(measured, arguments);
    int length = vsnprintf(NULL, 0, format, measured);
    va_end(measured);
    char *text = length < 0 ? out_of_memory(arena) : arena_alloc(arena, (size_t)length + 1, 1);
    if (text)
        vsnprintf(text, (size_t)length + 1, format, arguments);
    return text;
}

char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}
