// Forced moves: the crossings of a plan that are the only legal one, leaving aside a return to the state
// before.
#pragma once

#include "puzzle/plan.h"

// The fewest that any best plan has, so that the figure does not hang on which one was found; where best
// plans pass through too many states to list, those of `best`. False if the budget runs out.
bool count_forced_moves(Arena *arena, const Puzzle *puzzle, const Plan *best, size_t *forced);
