// The steps that terms are compiled to, and the loop that runs them over all lanes.
#pragma once

#include "model/terms/term.h"

// A number in each lane: *base + row[lane].
typedef struct {
    const int64_t *base;
    const int64_t *row;
} LaneValues;

static inline int64_t lane_value(LaneValues column, size_t lane) {
    return wrapping_add(*column.base, column.row[lane]);
}

typedef enum {
    STEP_SUM,
    STEP_TEST,
    STEP_FUNCTION,
    STEP_ROW_SUM,
    STEP_ROW_FUNCTION,
    STEP_ROW_OF_MASK,
    STEP_CACHED,
    STEP_LOOK_UP,
    STEP_COMPARE,
    STEP_AND,
    STEP_OR,
} StepKind;

typedef struct {
    const int64_t *source; // a value or a row
    int64_t factor;
} StepInput;

typedef struct MaskCache MaskCache;

typedef struct {
    StepKind kind;
    uint32_t input_count;
    const StepInput *inputs;
    int64_t constant;
    int64_t value;        // the result, if it is one number
    const uint64_t *mask; // the result, if it is a mask
    uint64_t *bits;       // where that mask is kept; for a look-up, all of them
    int64_t last_mask;    // of a look-up
    int64_t *row;         // the result, if it is a row
    TermOp op;
    LaneValues operands[3];
    const uint64_t *const **masks;
    MaskCache *cache;
} BatchStep;

typedef struct {
    size_t lane_count;
    size_t row_size;   // padded to whole words
    size_t mask_words; // 1, or padded to whole vectors
} LaneShape;

typedef bool StepRunner(const LaneShape *lanes, BatchStep *const *steps, size_t count);

// The masks of a test that changes only with one number, each kept from the first run that needed it.
struct MaskCache {
    const int64_t *key;
    uint64_t last_entry; // a power of two, less one; a key's low bits choose its entry
    uint64_t *tags;      // for each entry: its key with those bits set, or 0 if it is empty
    StepRunner *run;
    BatchStep *const *steps; // that work a mask out; the last gives it
    size_t step_count;
};

StepRunner *step_runner(void);
