// A sweep solves one rule file for many values of its params. Its cells are every way to pick one value
// from each axis, numbered with the last axis changing fastest. Cells are independent, so threads may
// solve them at once.
#pragma once

#include "analysis/result.h"
#include "load/load.h"

// One param and the values that it takes.
typedef struct {
    const char *name;
    const char *const *values; // as typed
    size_t count;
    size_t stride; // cells from one value to the next
    bool varies;   // it was given as a range or a list
} SweepAxis;

typedef struct {
    const SweepAxis *axes;
    size_t axis_count, cell_count;
    bool plans, states; // which counts were asked for
} Sweep;

static inline const char *axis_value_at_cell(const SweepAxis *axis, size_t cell) {
    return axis->values[cell / axis->stride % axis->count];
}

// Loads and solves one cell. The caller has set the result's `source`.
void sweep_solve_cell(Arena *arena, const RuleFile *file, const Sweep *sweep, size_t cell, Result *result);

// Whether there is a fault that is not one cell's own, which deserves an error and not a table full of
// "invalid". If so, it is in `errors`.
bool sweep_is_hopeless(Arena *arena, const RuleFile *file, const Sweep *sweep, Diagnostics *errors);
