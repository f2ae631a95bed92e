// The successor generator gives the legal crossings from a state. Where the boat allows few enough crews
// they are listed once, in a crew table; for a big boat they are built member by member from those at hand.
#pragma once

#include "model/moves/moves.h"
#include "model/moves/transition.h"

typedef struct {
    uint32_t rule;       // as for transition_build()
    const Goal *goal;    // optional, for successors_start_last()
    uint64_t work_limit; // if not 0, make no generator when listing the crews takes more steps
} SuccessorRequest;

// A generator serves one thread. Making one adds terms to the model, so only one thread may do that.
typedef struct SuccessorGenerator SuccessorGenerator;

SuccessorGenerator *successors_new(Arena *arena, const Model *model, SuccessorRequest request);
void successors_start(SuccessorGenerator *generator, const Word *state);
// For the last crossing of a plan. A generator that builds crews then builds only those that end at the goal,
// of which there may be one in a billion; one that lists them still gives all.
void successors_start_last(SuccessorGenerator *generator, const Word *state);
bool successors_builds_crews(const SuccessorGenerator *generator);
// NULL after the last, or when the budget is spent. Each batch lasts until the next call.
const Moves *successors_next(SuccessorGenerator *generator);
// The slots of the state that was started.
const int64_t *successors_values(const SuccessorGenerator *generator);

// Finds a crossing again. A listed crew lasts as long as the model; a built one is copied to `arena`.
bool successors_crossing(SuccessorGenerator *generator, Arena *arena, const Word *state, uint32_t to,
                         uint32_t serial, Crossing *crossing);

#define FOR_EACH_BATCH(moves, generator, state, is_last)                                                     \
    ((is_last) ? successors_start_last : successors_start)((generator), (state));                            \
    for (const Moves *(moves); ((moves) = successors_next(generator));)

// The crew whose amounts are given for each option, written to `seats`.
Crew crew_from_amounts(const int64_t *amounts, uint32_t option_count, Aboard *seats);
