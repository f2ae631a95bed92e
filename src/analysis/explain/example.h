// A small party that breaks a rule, to show its author what the rule forbids.
#pragma once

#include "referee/referee.h"

typedef enum { EXAMPLE_NOT_FOUND, EXAMPLE_FOUND, EXAMPLE_IMPOSSIBLE } ExampleOutcome;

typedef struct {
    uint32_t counter;
    int64_t value;
} CounterValue;

typedef struct {
    ExampleOutcome outcome;
    Crossing party; // `from` and `to` count only with `route_matters`
    uint32_t place; // or IN_THE_BOAT
    bool boat_matters, boat_is_there, route_matters;
    VECTOR(CounterValue) counters; // those that the rule reads
} Example;

// One for each rule, or NULL for a lack of memory. The work for each rule is bounded.
const Example *find_examples(Arena *arena, const Puzzle *puzzle);
