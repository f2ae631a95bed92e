// A symmetric model's crew says only how many units of each type cross. The concretiser picks which
// ones, so that a plan names real actors. To do so it keeps track of which units have which type.
#pragma once

#include "model/model.h"

typedef struct Concretiser Concretiser;

Concretiser *concretiser_new(Arena *arena, const Model *model);
// Sorts the units by where they stand. Needed at the start, and after each crossing that may have
// changed the counters of a class.
bool concretiser_regroup(Concretiser *concretiser, const State *unpacked);
// Replaces a crew of options by the `choice`th crew of actors that it stands for, and moves those.
// `choice_count` is cut off at UINT64_MAX.
bool concretise_crew(Concretiser *concretiser, Arena *arena, Crossing *crossing, uint64_t choice,
                     uint64_t *choice_count);
