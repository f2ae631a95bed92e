// The whole numbers from `low` to `high`, both included.
#pragma once

#include "base/number.h"

#include <stdbool.h>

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
