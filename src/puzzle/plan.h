// States, crossings and plans, spelt out plainly.
#pragma once

#include "puzzle/puzzle.h"

typedef struct {
    uint32_t boat;
    int64_t *counts; // of actor `a` at place `p`: counts[p * actor_count + a]
    int64_t *counters;
} State;

typedef struct {
    uint32_t actor;
    uint32_t count; // 1 or more
} Aboard;

// Crossings with the same crew often share one `crew` array, which lets long plans print quickly.
typedef struct {
    const Aboard *crew; // by ascending actor, each at most once
    uint32_t crew_size; // entries in `crew`
    uint8_t from, to;
} Crossing;

typedef struct {
    const Crossing *crossings;
    size_t length;
} Plan;

// The puzzle's start, in arrays of its own.
bool state_at_start(Arena *arena, const Puzzle *puzzle, State *state);
// Moves the crew and the boat, judging nothing and leaving the counters alone.
void state_move(const Puzzle *puzzle, State *state, const Crossing *crossing);

// Copies, with arrays of their own.
bool state_copy(Arena *arena, const Puzzle *puzzle, const State *original, State *copy);
const Crossing *crossing_copy(Arena *arena, const Crossing *original);
bool states_equal(const Puzzle *puzzle, const State *a, const State *b);
