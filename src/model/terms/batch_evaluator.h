// The batch evaluator works terms out for many cases at once, each in a lane: every crew from one state, or
// every state in a tile.
//
// Some variables are *laned*: they have a fixed value in each lane. The others have one value for
// all lanes, which changes from run to run. A test gives a mask with a bit for each lane.
#pragma once

#include "model/terms/batch_steps.h"
#include "model/terms/tuning.h"

typedef struct BatchEvaluator BatchEvaluator;

// Variables are bound, then terms compiled, all in one pass over `terms`. Failure is sticky: the
// budget is stopped, and the evaluator must not be run.
BatchEvaluator *batch_new(Arena *arena, TermStore *terms, const Tuning *tuning, size_t lane_count);
// The row that holds this variable's value in each lane, to be filled before compiling.
int64_t *batch_bind_row(BatchEvaluator *batch, Term variable);
// `value` is read at each run.
void batch_bind_value(BatchEvaluator *batch, Term variable, const int64_t *value);
LaneValues batch_compile_number(BatchEvaluator *batch, Term term);
// After each run, this points to the mask.
const uint64_t *const *batch_compile_test(BatchEvaluator *batch, Term test);

// About how many nanoseconds one run takes.
uint64_t batch_work(const BatchEvaluator *batch);
void batch_run(const BatchEvaluator *batch);
