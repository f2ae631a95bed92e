// Arithmetic on ranges of values. It is exact for single values, so it also folds constants.
#pragma once

#include "puzzle/puzzle.h"

// An end that would pass NUMBER_LIMIT sticks just past it.
typedef struct {
    int64_t low, high;
} Interval;

static inline Interval exactly(int64_t value) {
    return (Interval){value, value};
}

static inline Interval hull(Interval a, Interval b) {
    return (Interval){least(a.low, b.low), greatest(a.high, b.high)};
}

static inline bool is_within(Interval interval, int64_t magnitude) {
    return interval.low >= -magnitude && interval.high <= magnitude;
}

static inline bool is_never_zero(Interval a) {
    return a.low > 0 || a.high < 0;
}

static inline bool is_zero(Interval a) {
    return a.low == 0 && a.high == 0;
}

// For any operator but EXPR_IF. One that takes a single operand ignores `b`.
Interval interval_apply(ExprOp op, Interval a, Interval b);

// The values of an expression, given those of each leaf that is not a constant.
Interval interval_of(const Expr *expr, Interval (*read_leaf)(void *context, const Expr *leaf), void *context);

// Whether a party with nobody in it makes the expression true, wherever the boat is and whatever the
// counters hold.
bool is_always_true_of_nobody(const Expr *expr, const Counter *counters);
