#include "base/thread_pool.h"

#include <pthread.h>
#include <sched.h>

// A layer may take only microseconds, so a thread stays awake for a while before it sleeps.
enum { BUSY_POLLS = 100000, POLITE_POLLS = 2000, STACK_SIZE = 1 << 20 };

struct Team {
    pthread_t threads[MAX_TEAM_SIZE];
    unsigned size;
    void (*work)(void *context, unsigned member); // NULL to disband
    void *context;
    atomic_uint joined, sleepers;
    atomic_ulong rounds, finishes;
    pthread_mutex_t lock;
    pthread_cond_t changed;
};

static void wait_for(Team *team, const atomic_ulong *counter, unsigned long value) {
    for (int poll = 0; poll < BUSY_POLLS + POLITE_POLLS; poll++) {
        if (atomic_load(counter) >= value)
            return;
        if (poll >= BUSY_POLLS)
            sched_yield();
    }
    pthread_mutex_lock(&team->lock);
    team->sleepers++;
    while (atomic_load(counter) < value)
        pthread_cond_wait(&team->changed, &team->lock);
    team->sleepers--;
    pthread_mutex_unlock(&team->lock);
}

static unsigned long advance(Team *team, atomic_ulong *counter) {
    unsigned long value = atomic_fetch_add(counter, 1) + 1;
    if (team->sleepers > 0) {
        pthread_mutex_lock(&team->lock);
        pthread_cond_broadcast(&team->changed);
        pthread_mutex_unlock(&team->lock);
    }
    return value;
}

static void *serve(void *argument) {
    Team *team = argument;
    unsigned member = ++team->joined;
    for (unsigned long round = 1;; round++) {
        wait_for(team, &team->rounds, round);
        if (!team->work)
            return NULL;
        team->work(team->context, member);
        advance(team, &team->finishes);
    }
}

Team *team_new(Arena *arena) {
    Team *team = NEW(arena, Team, 1);
    if (!team)
        return NULL;
    pthread_mutex_init(&team->lock, NULL);
    pthread_cond_init(&team->changed, NULL);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_SIZE);
    for (team->size = 1; team->size < team_size_for(arena->budget); team->size++)
        if (pthread_create(&team->threads[team->size], &attributes, serve, team) != 0)
            break;
    pthread_attr_destroy(&attributes);
    return team;
}

void team_free(Team *team) {
    if (!team)
        return;
    team->work = NULL;
    advance(team, &team->rounds);
    for (unsigned member = 1; member < team->size; member++)
        pthread_join(team->threads[member], NULL);
    pthread_mutex_destroy(&team->lock);
    pthread_cond_destroy(&team->changed);
}

unsigned team_size(const Team *team) {
    return team->size;
}

void team_run(Team *team, void (*work)(void *context, unsigned member), void *context) {
    team->work = work;
    team->context = context;
    unsigned long round = advance(team, &team->rounds);
    work(context, 0);
    wait_for(team, &team->finishes, round * (team->size - 1));
}
