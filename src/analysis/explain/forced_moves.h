// Forced moves: the crossings of a plan that are the only legal one, leaving aside a return to the state
// before.
#pragma once

#include "search/solve.h"

// The fewest that any best plan has, so that the figure does not hang on which one was found; where best
// plans pass through too many states to list, those of the answer's plan. False if the budget runs out.
bool count_forced_moves(Arena *arena, const Puzzle *puzzle, const Answer *solved, size_t *forced);
