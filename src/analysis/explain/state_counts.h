// Counts that need no search. Each is in decimal, in `arena`, or NULL if the budget runs out.
#pragma once

#include "search/search.h"

const char *count_possible_states(Arena *arena, const Puzzle *puzzle);
const char *count_legal_states(Arena *arena, const Model *model);
// For a model with its rules apart.
const char *count_crews(Arena *arena, const Model *model);
