#include "model/terms/operations.h"

static Interval scale(Interval range, int64_t factor) {
    Total total = {0};
    total_add(&total, range, factor);
    return total_range(TERM_SUM, total, 0);
}

static Interval divide(Interval range, int64_t divisor) {
    int64_t first = floor_divide(range.low, divisor), last = floor_divide(range.high, divisor);
    return (Interval){least(first, last), greatest(first, last)};
}

static Interval plain_range(TermOp op, const Interval *operands, size_t count) {
    Interval a = operands[0];
    switch (op) {
    case TERM_MAX:
        for (size_t i = 1; i < count; i++)
            a = (Interval){greatest(a.low, operands[i].low), greatest(a.high, operands[i].high)};
        return a;
    case TERM_PRODUCT:
        return hull(scale(a, operands[1].low), scale(a, operands[1].high));
    case TERM_DIVIDE:
        return divide(a, operands[1].low);
    case TERM_MODULO: {
        int64_t divisor = operands[1].low;
        Interval laps = divide(a, divisor);
        if (laps.low == laps.high)
            return (Interval){floor_modulo(a.low, divisor), floor_modulo(a.high, divisor)};
        return (Interval){least(0, divisor + 1), greatest(0, divisor - 1)};
    }
    case TERM_ABS:
        return (Interval){greatest(0, greatest(a.low, -a.high)), greatest(a.high, -a.low)};
    default:
        return a.low ? operands[1] : a.high ? hull(operands[1], operands[2]) : operands[2];
    }
}

Interval function_range(TermOp op, const Interval *operands, size_t count, int64_t value) {
    Interval range = plain_range(op, operands, count);
    return total_range(TERM_SUM, (Total){range.low, range.high}, value);
}
