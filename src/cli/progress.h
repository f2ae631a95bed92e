// One line of progress on the terminal, for work that has lasted over a second.
// A meter serves one thread at a time: the one that may write to the Invocation's writers.
#pragma once

#include "cli/invocation.h"

typedef struct Meter {
    Invocation *call;
    bool is_visible, is_drawn;
    double start, next_tick;
    const Allowance *allowance;
} Meter;

Meter meter_new(Invocation *call, bool is_visible);
// Shows the progress of each search under this budget.
void meter_watch(Meter *meter, Budget *budget);
// For a run of jobs; `total` may be 0. Either kind of update also sends off output that is waiting.
void meter_count(Meter *meter, size_t done, size_t total, const char *noun);
void meter_erase(Meter *meter);
