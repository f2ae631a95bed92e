// What a rule file holds besides its puzzle: the answers that its `expect` section claims, each for some
// values of the params. The loader fills these in, and the expect check compares them with a search.
#pragma once

#include "puzzle/puzzle.h"

// A param's new value, as typed after -D or in a row of `expect`.
typedef struct {
    const char *name;
    const char *value;
    Position at; // in the file, if it comes from there; else it is refused if nothing reads the param
} Override;

typedef struct {
    const Override *items;
    size_t count;
} Overrides;

typedef enum {
    FIGURE_SOLVABLE,
    FIGURE_CROSSINGS,
    FIGURE_COST,
    FIGURE_PLANS,
    FIGURE_STATES,
    FIGURE_COUNT
} Figure;

// One row of `expect`.
typedef struct {
    Position at;
    Overrides params;
    struct {
        const char *value; // "true", "false" or the shortest decimal spelling; NULL if not stated
        Position at;
    } figures[FIGURE_COUNT];
} Expectation;

// All that one load of a rule file gives.
typedef struct {
    Puzzle puzzle;
    const Expectation *expectations;
    size_t expectation_count;
    Diagnostics warnings; // of params and groups that nothing reads, and of rules that forbid nothing
} Loaded;
