// The legal crossings from a state. Where the boat allows few enough crews they are listed once and
// all judged together; for a big boat they are built member by member from those at hand.
#pragma once

#include "base/vectors.h"
#include "model/moves/transition.h"
#include "model/terms/batch_evaluator.h"

// Here an Aboard names an option rather than an actor.
typedef struct {
    const Aboard *seats;
    uint32_t size;
} Crew;

// Some crossings along one route, one for each set bit of `mask`.
typedef struct {
    const uint64_t *mask;
    size_t mask_words;
    const Column *next; // for each word of the state
    Column cost;
    const Crew *crews;
    uint32_t first_serial; // plus the lane, tells this state's crossings along this route apart
    uint32_t to;
} Moves;

typedef struct {
    uint32_t rule;       // as for a Route
    const Goal *goal;    // optional, for mover_start_last()
    uint64_t work_limit; // if not 0, make no mover when listing the crews takes more steps
} MoverRequest;

// It serves one thread. Making one is not thread-safe.
typedef struct Mover Mover;

Mover *mover_new(Arena *arena, const Model *model, MoverRequest request);
void mover_start(Mover *mover, const Word *state);
// For the last crossing of a plan. A mover that builds crews then builds only those that end at the goal,
// of which there may be one in a billion; one that lists them still gives all.
void mover_start_last(Mover *mover, const Word *state);
bool mover_builds_crews(const Mover *mover);
// NULL after the last, or when the budget is spent. Each batch lasts until the next call.
const Moves *mover_next(Mover *mover);
// The slots of the state that was started.
const int64_t *mover_values(const Mover *mover);

// Finds a crossing again. A listed crew lasts as long as the model; a built one is copied to `arena`.
bool mover_crossing(Mover *mover, Arena *arena, const Word *state, uint32_t to, uint32_t serial,
                    Crossing *crossing);

#define FOR_EACH_BATCH(moves, mover, state, is_last)                                                         \
    ((is_last) ? mover_start_last : mover_start)((mover), (state));                                          \
    for (const Moves *(moves); ((moves) = mover_next(mover));)

#define FOR_EACH_MOVE(lane, moves) FOR_EACH_BIT (lane, (moves)->mask, (moves)->mask_words)

INLINE void moves_target(const Moves *moves, size_t lane, uint32_t width, Word *target) {
    for (uint32_t word = 0; word < width; word++)
        target[word] = (Word)column_at(moves->next[word], lane);
}

// The crew whose amounts are given for each option, written to `seats`.
Crew crew_from_amounts(const int64_t *amounts, uint32_t option_count, Aboard *seats);
