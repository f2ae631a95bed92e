// The time, memory and threads that one job may use.
//
// Running out is sticky: the first cause is kept in `stop`, every allocation may return NULL, and
// long loops poll budget_spent(). Whoever reports a result looks at `stop` first, so that giving up
// is never mistaken for an answer.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { STOP_NONE, STOP_TIME, STOP_MEMORY, STOP_INTERRUPT } Stop;

// What parallel jobs share.
typedef struct {
    size_t memory_limit;
    atomic_size_t memory_used;
    double seconds_for_long_shots; // if not 0, the most for optional work that is unlikely to finish
    atomic_bool interrupted;       // safe to set from a signal handler
} Allowance;

typedef struct {
    uint64_t depth;
    uint64_t states;
} Progress;

typedef struct Budget {
    Allowance *allowance;
    const struct Budget *parent; // optional; when it stops, so does this
    double deadline;             // on clock_seconds(); 0 for none
    unsigned threads;
    _Atomic Stop stop;
    // Optional. A search calls it often, from the thread that started the search.
    void (*on_progress)(void *context, Progress progress);
    void *progress_context;
} Budget;

double clock_seconds(void);

// One thread, and `seconds` from now; 0 for no time limit.
Budget budget_new(Allowance *allowance, double seconds);
// For optional work: at most `seconds` of what `whole` has left. Running out leaves `whole` going.
Budget budget_part(const Budget *whole, double seconds);
// The same with a fraction of the time that `whole` has left, and with its progress shown.
Budget budget_share(const Budget *whole, double fraction);

// For one of several tries at the same job: all that `whole` has left. It stops when `whole` does, but
// running out leaves `whole` going.
Budget budget_child(const Budget *whole);

// Cuts a budget down to the allowance for optional work that is unlikely to finish.
void budget_make_long_shot(Budget *budget);

void budget_stop(Budget *budget, Stop cause);

static inline bool budget_stopped(const Budget *budget) {
    return atomic_load_explicit(&budget->stop, memory_order_relaxed) != STOP_NONE ||
           (budget->parent && atomic_load_explicit(&budget->parent->stop, memory_order_relaxed) != STOP_NONE);
}

bool budget_check(Budget *budget);

// Takes a few nanoseconds, so a loop polls at every step unless its steps are as short as that. Polling
// once in so many steps would let a puzzle with slow steps run far past its limit.
static inline bool budget_spent(Budget *budget) {
    bool may_end =
        budget->deadline > 0 || atomic_load_explicit(&budget->allowance->interrupted, memory_order_relaxed);
    return may_end ? budget_check(budget) : budget_stopped(budget);
}

// Accounts for memory. A refusal stops the budget.
bool budget_take(Budget *budget, size_t bytes);
void budget_give_back(Budget *budget, size_t bytes);
size_t budget_memory_left(const Budget *budget);
