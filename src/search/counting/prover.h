// Branch and bound on the counting program of one projection. Every plan lies in one of its open
// *subproblems*, so the least of their certified bounds holds for all. It first raises the bound on cost
// until that meets a plan's, and then the bound on crossings among plans of that cost.
#pragma once

#include "search/counting/branching.h"
#include "search/search.h"

typedef struct {
    uint32_t parent; // the root is its own
    Restriction restriction;
    int64_t bound;
    uint32_t dives; // if it cannot be split
} Subproblem;

typedef struct {
    Arena *arena;
    Program program;
    bool gives_potential;
    VECTOR(Subproblem) subproblems;
    VECTOR(uint32_t) open;
    uint64_t dive_work, dive_count;
} Prover;

// Close its program even if this fails.
bool prover_open(Prover *prover, Arena *arena, const Projection *projection);
// Works on the subproblem with the least bound, and passes what it learns to the search's bounds. Returns
// SEARCH_PAUSED if there is more to do, and SEARCH_DECLINED if there is nothing more that it can do.
SearchEnd prover_step(Prover *prover, Search *search, uint64_t dive_work);
