#include "model/terms/batch_steps.h"

#include "base/vectors.h"

#include <string.h>

INLINE int64_t weighted_sum(const BatchStep *step) {
    int64_t sum = step->constant;
    for (uint32_t i = 0; i < step->input_count; i++)
        sum = wrapping_add(sum, wrapping_multiply(step->inputs[i].factor, *step->inputs[i].source));
    return sum;
}

INLINE void add_row(int64_t *restrict sum, const int64_t *restrict row, int64_t factor, size_t size) {
    for (size_t lane = 0; lane < size / 64 * 64; lane++)
        sum[lane] = wrapping_add(sum[lane], wrapping_multiply(factor, row[lane]));
}

INLINE void apply_to_rows(TermOp op, int64_t *restrict row, const BatchStep *step, size_t size) {
    const int64_t *a = step->operands[0].row, *b = step->operands[1].row, *c = step->operands[2].row;
    int64_t a0 = *step->operands[0].base, b0 = *step->operands[1].base, c0 = *step->operands[2].base;
    int64_t constant = step->constant;
    for (size_t lane = 0; lane < size / 64 * 64; lane++)
        row[lane] =
            wrapping_add(constant, function_value(op, wrapping_add(a0, a[lane]), wrapping_add(b0, b[lane]),
                                                  wrapping_add(c0, c[lane])));
}

// Naming each operation gives it a loop of its own, which the compiler can vectorise.
INLINE void run_row_function(const BatchStep *step, size_t size) {
    if (step->op == TERM_MAX)
        apply_to_rows(TERM_MAX, step->row, step, size);
    else if (step->op == TERM_PRODUCT)
        apply_to_rows(TERM_PRODUCT, step->row, step, size);
    else if (step->op == TERM_ABS)
        apply_to_rows(TERM_ABS, step->row, step, size);
    else if (step->op == TERM_IF)
        apply_to_rows(TERM_IF, step->row, step, size);
    else
        apply_to_rows(step->op, step->row, step, size);
}

INLINE void run_compare(const LaneShape *batch, const BatchStep *step) {
    int64_t lead = weighted_sum(step);
    for (size_t word = 0; word < batch->row_size / 64; word++) {
        const int64_t *row = step->operands[0].row + word * 64;
        uint64_t bits = 0;
        for (uint64_t lane = 0; lane < 64; lane++)
            bits |= (uint64_t)(wrapping_add(lead, row[lane]) >= 0) << lane;
        step->bits[word] = bits;
    }
    if (batch->lane_count % 64)
        step->bits[batch->lane_count / 64] &= (UINT64_C(1) << batch->lane_count % 64) - 1;
}

INLINE void run_row_of_mask(int64_t *restrict row, const uint64_t *mask, size_t size) {
    for (size_t word = 0; word < size / 64; word++) {
        uint64_t bits = mask[word];
        for (uint64_t lane = 0; lane < 64; lane++)
            row[word * 64 + lane] = (int64_t)(bits >> lane & 1);
    }
}

INLINE void run_junction(const BatchStep *step, size_t words, bool all) {
    if (words == 1) {
        uint64_t bits = **step->masks[0];
        for (uint32_t i = 1; i < step->input_count; i++)
            bits = all ? bits & **step->masks[i] : bits | **step->masks[i];
        *step->bits = bits;
        return;
    }
    for (size_t word = 0; word < words; word += VECTOR_WORDS) {
        Vector bits = VECTOR_AT(*step->masks[0] + word);
        for (uint32_t i = 1; i < step->input_count; i++)
            bits = all ? bits & VECTOR_AT(*step->masks[i] + word) : bits | VECTOR_AT(*step->masks[i] + word);
        VECTOR_AT(step->bits + word) = bits;
    }
}

INLINE void run_cached(const LaneShape *batch, BatchStep *step) {
    const MaskCache *cache = step->cache;
    uint64_t key = (uint64_t)*cache->key, entry = key & cache->last_entry;
    uint64_t *mask = step->bits + entry * batch->mask_words;
    if (cache->tags[entry] != (key | cache->last_entry)) {
        cache->tags[entry] = key | cache->last_entry;
        cache->run(batch, cache->steps, cache->step_count);
        memcpy(mask, cache->steps[cache->step_count - 1]->mask, batch->mask_words * sizeof *mask);
    }
    step->mask = mask;
}

INLINE void run_rare_step(const LaneShape *batch, BatchStep *step) {
    switch (step->kind) {
    case STEP_CACHED:
        run_cached(batch, step);
        break;
    case STEP_TEST:
        step->value = weighted_sum(step) >= 0;
        break;
    case STEP_FUNCTION:
        step->value =
            wrapping_add(step->constant, function_value(step->op, *step->operands[0].base,
                                                        *step->operands[1].base, *step->operands[2].base));
        break;
    case STEP_ROW_SUM:
        memset(step->row, 0, batch->row_size * sizeof *step->row);
        for (uint32_t i = 0; i < step->input_count; i++)
            add_row(step->row, step->inputs[i].source, step->inputs[i].factor, batch->row_size);
        break;
    case STEP_ROW_FUNCTION:
        run_row_function(step, batch->row_size);
        break;
    case STEP_ROW_OF_MASK:
        run_row_of_mask(step->row, *step->masks[0], batch->row_size);
        break;
    default:
        run_compare(batch, step);
    }
}

INLINE bool run_steps_body(const LaneShape *batch, BatchStep *const *steps, size_t count) {
    size_t words = batch->mask_words;
    for (size_t i = 0; i < count; i++) {
        BatchStep *step = steps[i];
        if (step->kind == STEP_LOOK_UP)
            step->mask = step->bits + (size_t)least(greatest(weighted_sum(step), 0), step->last_mask) * words;
        else if (step->kind == STEP_OR)
            run_junction(step, words, false);
        else if (step->kind == STEP_AND)
            run_junction(step, words, true);
        else if (step->kind == STEP_SUM)
            step->value = weighted_sum(step);
        else
            run_rare_step(batch, step);
    }
    return true;
}

DISPATCHED(bool, run_steps, (const LaneShape *batch, BatchStep *const *steps, size_t count),
           (batch, steps, count))

StepRunner *step_runner(void) {
    return run_steps_version();
}
