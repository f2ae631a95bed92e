// A kind is a number of interchangeable units, of which a state needs only counts.
//
// A unit is one creature, or a few that the rules tie together, such as a husband, his wife and
// their counters. Its *type* says where each of its actors stands and what its counters hold; a state
// counts the units of each type. Its *pattern* is what one party sees of it: which of its actors
// are there, and the counters. A counted actor is the simplest kind, with a type for each place.
#pragma once

#include "model/terms/constraints.h"

typedef struct {
    int64_t size;
    bool distinct;                       // plans tell the units apart
    uint32_t actor_width, counter_width; // in each unit
    // Unit by unit. A kind that is not distinct lists just its one actor.
    const uint32_t *actors, *counters;
    uint32_t memories; // how many ways a unit's counters can stand
    // Variables for the number of units with each pattern: (memory << actor_width) | those present.
    Term *patterns;
    // At each pattern, the next value of each of a unit's counters.
    Term *nexts;

    // Filled in by the model. A type is memory * placings + the places, as digits.
    uint32_t placings, type_count;
    uint32_t first_slot, first_option, option_count;
} Kind;

typedef VECTOR(Kind) Kinds;

// Whether a unit is more than one lone actor.
static inline bool kind_is_linked(const Kind *kind) {
    return kind->actor_width > 1 || kind->counter_width > 0;
}

static inline uint32_t kind_pattern_count(const Kind *kind) {
    return kind->memories << kind->actor_width;
}

// How much one step of a unit's counter adds to its memory.
static inline uint32_t kind_memory_step(const Kind *kind, const Puzzle *puzzle, uint32_t counter) {
    uint32_t step = 1;
    for (uint32_t i = 0; i < counter; i++)
        step *= (uint32_t)puzzle->counters[kind->counters[i]].max + 1;
    return step;
}

static inline uint32_t kind_counter_value(const Kind *kind, const Puzzle *puzzle, uint32_t memory,
                                          uint32_t counter) {
    return memory % kind_memory_step(kind, puzzle, counter + 1) / kind_memory_step(kind, puzzle, counter);
}
