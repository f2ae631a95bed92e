// A state of a puzzle, spelt out plainly: who is where, where the boat is, and what the counters hold.
// Only this file and state.c know how that is laid out.
#pragma once

#include "base/invariant.h"
#include "puzzle/plan.h"

typedef struct {
    uint32_t boat_place;
    int64_t *placed; // a row for each place, with a count for each actor
    int64_t *counters;
} State;

// The puzzle's start, in arrays of its own.
bool state_at_start(Arena *arena, const Puzzle *puzzle, State *state);
// A copy with arrays of its own.
bool state_copy(Arena *arena, const Puzzle *puzzle, const State *original, State *copy);
bool states_equal(const Puzzle *puzzle, const State *a, const State *b);
// Moves the crew and the boat, judging nothing and leaving the counters alone.
void state_move(const Puzzle *puzzle, State *state, const Crossing *crossing);

// How many of each actor stand at a place. The row is the state's own.
static inline int64_t *state_party(const Puzzle *puzzle, const State *state, size_t place) {
    slow_assert(place < puzzle->place_count);
    return state->placed + place * puzzle->actor_count;
}

static inline bool state_has_boat_at(const State *state, size_t place) {
    return state->boat_place == place;
}

// For code that speaks of "the boat's place", and so relies on there being one boat.
static inline uint32_t state_boat_place(const State *state) {
    return state->boat_place;
}

// Where a plan leaves the boat, whether or not it is legal. This too relies on there being one boat.
static inline uint32_t boat_place_after(const Puzzle *puzzle, Plan plan) {
    return plan.length ? plan.crossings[plan.length - 1].to : puzzle->boat.start;
}

static inline void state_put_boat(State *state, uint32_t place) {
    state->boat_place = place;
}

static inline bool state_has_boat_at_goal(const Puzzle *puzzle, const State *state) {
    return boat_may_end_at(puzzle, state->boat_place);
}
