// The work of `check` for one rule file: loads it, solves it for each row of its `expect`, and notes every
// figure that differs. report/expect_check.h writes the outcome.
#pragma once

#include "analysis/result.h"
#include "load/load.h"

typedef enum { CHECK_PASSED, CHECK_FAILED, CHECK_GAVE_UP, CHECK_OUTCOME_COUNT } CheckOutcome;

typedef struct {
    Overrides defines; // if there are any, only that variant is checked, against the rows about it
    bool no_solve, plans, states;
} ExpectCheckRequest;

typedef struct {
    CheckOutcome outcome;
    Result result;      // for the file's own params
    Diagnostics misses; // contradicted figures, and errors under the params of a row
    Diagnostics warnings;
    size_t rows_held;
    bool is_only_validated;
} ExpectCheck;

// `check->result` comes with its source, whose `bytes` are NULL if it has errors already.
void expect_check_run(Arena *arena, const ExpectCheckRequest *request, ExpectCheck *check);
