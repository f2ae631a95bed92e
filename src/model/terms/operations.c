#include "model/terms/operations.h"

static Range scale(Range range, int64_t factor) {
    Total total = {0};
    total_add(&total, range, factor);
    return total_range(TERM_SUM, total, 0);
}

static Range divide(Range range, int64_t divisor) {
    int64_t first = floor_divide(range.low, divisor), last = floor_divide(range.high, divisor);
    return (Range){least(first, last), greatest(first, last)};
}

static Range plain_range(TermOp op, const Range *operands, size_t count) {
    Range a = operands[0];
    switch (op) {
    case TERM_MAX:
        for (size_t i = 1; i < count; i++)
            a = (Range){greatest(a.low, operands[i].low), greatest(a.high, operands[i].high)};
        return a;
    case TERM_PRODUCT:
        return range_join(scale(a, operands[1].low), scale(a, operands[1].high));
    case TERM_DIVIDE:
        return divide(a, operands[1].low);
    case TERM_MODULO: {
        int64_t divisor = operands[1].low;
        Range laps = divide(a, divisor);
        if (laps.low == laps.high)
            return (Range){floor_modulo(a.low, divisor), floor_modulo(a.high, divisor)};
        return (Range){least(0, divisor + 1), greatest(0, divisor - 1)};
    }
    case TERM_ABS:
        return (Range){greatest(0, greatest(a.low, -a.high)), greatest(a.high, -a.low)};
    default:
        return a.low ? operands[1] : a.high ? range_join(operands[1], operands[2]) : operands[2];
    }
}

Range function_range(TermOp op, const Range *operands, size_t count, int64_t value) {
    Range range = plain_range(op, operands, count);
    return total_range(TERM_SUM, (Total){range.low, range.high}, value);
}
