// One line of progress on the terminal, for work that has lasted over a second. It serves one thread at a
// time: the one that may write to the Invocation's writers.
#pragma once

#include "cli/invocation.h"

typedef struct ProgressLine {
    Invocation *call;
    bool is_visible, is_drawn;
    double start, next_tick;
    const Allowance *allowance;
} ProgressLine;

ProgressLine progress_new(Invocation *call, bool is_visible);
// Shows the progress of each search under this budget.
void progress_watch(ProgressLine *progress_line, Budget *budget);
// For a run of jobs; `total` may be 0. Either kind of update also sends off output that is waiting.
void progress_count(ProgressLine *progress_line, size_t done, size_t total, const char *noun);
void progress_erase(ProgressLine *progress_line);
