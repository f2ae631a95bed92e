#include "base/thread_pool.h"

#include <pthread.h>
#include <sched.h>

// A layer may take only microseconds, so a thread stays awake for a while before it sleeps.
enum { BUSY_POLLS = 100000, POLITE_POLLS = 2000, STACK_SIZE = 1 << 20 };

struct ThreadPool {
    pthread_t threads[MAX_POOL_SIZE];
    unsigned size;
    void (*work)(void *context, unsigned member); // NULL to disband
    void *context;
    atomic_uint joined, sleepers;
    atomic_ulong rounds, finishes;
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

static void wait_for(ThreadPool *pool, const atomic_ulong *counter, unsigned long value) {
    for (int poll = 0; poll < BUSY_POLLS + POLITE_POLLS; poll++) {
        if (atomic_load(counter) >= value)
            return;
        if (poll >= BUSY_POLLS)
            sched_yield();
    }
    pthread_mutex_lock(&pool->lock);
    pool->sleepers++;
    while (atomic_load(counter) < value)
        pthread_cond_wait(&pool->changed, &pool->lock);
    pool->sleepers--;
    pthread_mutex_unlock(&pool->lock);
}

static unsigned long advance(ThreadPool *pool, atomic_ulong *counter) {
    unsigned long value = atomic_fetch_add(counter, 1) + 1;
    if (pool->sleepers > 0) {
        pthread_mutex_lock(&pool->lock);
        pthread_cond_broadcast(&pool->changed);
        pthread_mutex_unlock(&pool->lock);
    }
    return value;
}

static void *serve(void *argument) {
    ThreadPool *pool = argument;
    unsigned member = ++pool->joined;
    for (unsigned long round = 1;; round++) {
        wait_for(pool, &pool->rounds, round);
        if (!pool->work)
            return NULL;
        pool->work(pool->context, member);
        advance(pool, &pool->finishes);
    }
}

ThreadPool *thread_pool_new(Arena *arena) {
    ThreadPool *pool = NEW(arena, ThreadPool, 1);
    if (!pool)
        return NULL;
    pthread_mutex_init(&pool->lock, NULL);
    pthread_cond_init(&pool->changed, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    for (pool->size = 1; pool->size < thread_pool_size_for(arena->budget); pool->size++)
        if (pthread_create(&pool->threads[pool->size], &attributes, serve, pool) != 0)
            break;
    pthread_attr_destroy(&attributes);
    return pool;
}

void thread_pool_free(ThreadPool *pool) {
    if (!pool)
        return;
    pool->work = NULL;
    advance(pool, &pool->rounds);
    for (unsigned member = 1; member < pool->size; member++)
        pthread_join(pool->threads[member], NULL);
    pthread_mutex_destroy(&pool->lock);
    pthread_cond_destroy(&pool->changed);
}

unsigned thread_pool_size(const ThreadPool *pool) {
    return pool->size;
}

void thread_pool_run(ThreadPool *pool, void (*work)(void *context, unsigned member), void *context) {
    pool->work = work;
    pool->context = context;
    unsigned long round = advance(pool, &pool->rounds);
    work(context, 0);
    wait_for(pool, &pool->finishes, round * (pool->size - 1));
}
