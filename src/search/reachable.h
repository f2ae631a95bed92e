// Questions that are answered by going through every reachable state.
#pragma once

#include "search/search.h"

// Whether the visitor saw them all.
bool reach_visit(Budget *budget, const Model *model, Visitor *visit, void *context);

typedef struct {
    const char *states;
    const char **layers; // if asked for
    size_t layer_count;
} ReachableStates;

// Counts the puzzle's own states, in decimal.
bool reach_count(Arena *arena, const Model *model, bool with_layers, ReachableStates *reachable);

// Whether at most so many of the puzzle's own states can be reached.
bool reach_is_within(Arena *arena, const Model *model, unsigned long most_states);

// The way, in options, to a state with the fewest actors away from their goals.
bool reach_closest(Arena *arena, const Model *model, Plan *plan);

// Whether some reachable crossing costs less than 0. If so, `plan` ends with one.
bool reach_negative_cost(Arena *arena, const Model *model, Plan *plan);
