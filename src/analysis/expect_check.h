// One rule file held to its `expect`, and the lines that say how it went.
#pragma once

#include "report/result.h"

typedef enum { GRADE_PASSED, GRADE_FAILED, GRADE_GAVE_UP, GRADE_COUNT } Grade;

typedef struct {
    Overrides defines; // if there are any, only that variant is checked, against the rows about it
    bool no_solve, plans, states;
} CheckupRequest;

typedef struct {
    Grade grade;
    Result result;      // for the file's own params
    Diagnostics misses; // contradicted figures, and errors under the params of a row
    Diagnostics warnings;
    size_t rows_held;
    bool is_only_validated;
} Checkup;

// `checkup->result` comes with its source, whose `bytes` are NULL if it has errors already.
void checkup_run(Arena *arena, const CheckupRequest *request, Checkup *checkup);

// Each writes one line, and its break.
void write_checkup_text(Writer *out, Style style, const Checkup *checkup);
void write_checkup_json(Writer *out, const Checkup *checkup, bool with_plan);
// Also a comment line for each fault.
void write_checkup_tap(Writer *out, size_t number, const Checkup *checkup);
