// A pool of threads that run one function together, again and again, with little delay in between.
#pragma once

#include "base/arena.h"

enum { MAX_POOL_SIZE = 64 };

typedef struct ThreadPool ThreadPool;

static inline unsigned thread_pool_size_for(const Budget *budget) {
    return budget->threads < 1 ? 1 : budget->threads < MAX_POOL_SIZE ? budget->threads : MAX_POOL_SIZE;
}

// The caller is member 0. The pool is smaller than its budget allows if threads cannot be had.
ThreadPool *thread_pool_new(Arena *arena);
// Before its arena. NULL is allowed.
void thread_pool_free(ThreadPool *pool);
unsigned thread_pool_size(const ThreadPool *pool);
// Returns when all have finished.
void thread_pool_run(ThreadPool *pool, void (*work)(void *context, unsigned member), void *context);
