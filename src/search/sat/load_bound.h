// A bound that SAT solvers are notoriously slow to find for themselves: a boat that takes only so much
// must leave a place so many times, and be brought back in between.
#pragma once

#include "model/model.h"

// No plan has fewer crossings. Any linear limit on crews counts as a load, such as seats or weight.
uint64_t least_crossings_by_load(Arena *arena, const Model *model);
