// Reads someone's answer into a Plan, for the referee to judge. It takes the JSON and the steps that
// `solve` prints, and lists of crews with the directions implied. scanner.h cuts up the text, crew.h reads
// each crew, and names.h finds what the names stand for.
#pragma once

#include "planfile/names.h"
#include "puzzle/plan.h"

enum { MAX_PLAN_SIZE = 64 << 20 };

typedef struct {
    Diagnostic error;
    size_t step; // the crossing that was being read, from 1; 0 outside any
} PlanFault;

// The text may hold any bytes. Returns false with a fault, or because the arena's budget ran out, which
// the caller looks at first. `names` is that of `puzzle`.
bool plan_read(Arena *arena, const Puzzle *puzzle, const PlanNames *names, Slice text, Plan *plan,
               PlanFault *fault);
