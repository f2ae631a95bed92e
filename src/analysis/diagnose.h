// Finds why a puzzle has no solution, and the smallest changes that give it one. Every finding comes from
// a search or from the referee; one that the time allowed did not reach is left out.
#pragma once

#include "analysis/diagnosis.h"
#include "search/solve.h"

// `outcome` is the unsolvable one that a search reached in `search_seconds`. The work takes a small
// multiple of that, plus a small fixed allowance, and leaves the arena's budget running.
void diagnose(Arena *arena, const Puzzle *puzzle, Outcome outcome, double search_seconds,
              Diagnosis *diagnosis);
