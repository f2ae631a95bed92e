// A dive turns a program's solution into a plan. It plays the puzzle depth first, preferring crossings
// that the solution takes, and solves the program again for what is left whenever it strays. It proves
// nothing: it only finds plans for the bound to meet.
#pragma once

#include "search/counting/program.h"
#include "search/search.h"

typedef struct {
    double target;                // the greatest objective worth having; INFINITY for any plan
    uint64_t seed;                // for breaking ties
    uint64_t most_work, patience; // in all, and since it last got further than before
} DiveRequest;

// Starts from the program's latest solution, offers any plan to the search's bounds, and puts the rows back.
void dive(Program *program, Search *search, DiveRequest request);
