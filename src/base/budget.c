#include "base/budget.h"

#include <time.h>

// The coarse clock is several times as quick to read, and lags by a tick at most.
#ifdef CLOCK_MONOTONIC_COARSE
#define QUICK_CLOCK CLOCK_MONOTONIC_COARSE
#else
#define QUICK_CLOCK CLOCK_MONOTONIC
#endif
#define LONGEST_TICK 0.02

static double seconds_on(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

double clock_seconds(void) {
    return seconds_on(CLOCK_MONOTONIC);
}

static bool has_passed(double deadline) {
    return seconds_on(QUICK_CLOCK) + LONGEST_TICK > deadline && clock_seconds() > deadline;
}

Budget budget_new(Allowance *allowance, double seconds) {
    return (Budget){
        .allowance = allowance, .deadline = seconds > 0 ? clock_seconds() + seconds : 0, .threads = 1};
}

Budget budget_part(const Budget *whole, double seconds) {
    Budget part = budget_new(whole->allowance, seconds);
    if (whole->deadline > 0 && (part.deadline == 0 || whole->deadline < part.deadline))
        part.deadline = whole->deadline;
    part.threads = whole->threads;
    return part;
}

Budget budget_share(const Budget *whole, double fraction) {
    Budget part = budget_part(whole, 0);
    if (part.deadline > 0)
        part.deadline -= (1 - fraction) * (part.deadline - clock_seconds());
    part.on_progress = whole->on_progress;
    part.progress_context = whole->progress_context;
    return part;
}

Budget budget_child(const Budget *whole) {
    Budget child = budget_share(whole, 1);
    child.parent = whole;
    return child;
}

void budget_make_long_shot(Budget *budget) {
    budget->deadline = budget_part(budget, budget->allowance->seconds_for_long_shots).deadline;
}

void budget_stop(Budget *budget, Stop cause) {
    Stop running = STOP_NONE;
    atomic_compare_exchange_strong(&budget->stop, &running, cause);
}

bool budget_check(Budget *budget) {
    if (atomic_load_explicit(&budget->allowance->interrupted, memory_order_relaxed))
        budget_stop(budget, STOP_INTERRUPT);
    else if (budget->deadline > 0 && has_passed(budget->deadline))
        budget_stop(budget, STOP_TIME);
    return budget_stopped(budget);
}

bool budget_take(Budget *budget, size_t bytes) {
    Allowance *allowance = budget->allowance;
    size_t used = atomic_load(&allowance->memory_used);
    do {
        if (bytes > allowance->memory_limit - used) {
            budget_stop(budget, STOP_MEMORY);
            return false;
        }
    } while (!atomic_compare_exchange_weak(&allowance->memory_used, &used, used + bytes));
    return true;
}

void budget_give_back(Budget *budget, size_t bytes) {
    atomic_fetch_sub(&budget->allowance->memory_used, bytes);
}

size_t budget_memory_left(const Budget *budget) {
    return budget->allowance->memory_limit - atomic_load(&budget->allowance->memory_used);
}
