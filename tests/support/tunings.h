// Tunings with thresholds so low that small puzzles take the paths meant for large ones.
#pragma once

#include "search/search.h"
#include "search/solve.h"

typedef enum {
    TUNED_DEFAULT,
    TUNED_HASHED,
    TUNED_INDEXED,
    TUNED_BUILT,
    TUNED_SYMMETRIC,
    TUNED_SYMMETRIC_BUILT,
    TUNED_BITSET,
    TUNED_SMALL_TILES,
    TUNED_SYMMETRIC_BITSET,
    // These find best plans in other ways, and list states as usual.
    TUNED_COUNTING,
    TUNED_SYMMETRIC_COUNTING,
    TUNED_SAT,
    TUNED_SYMMETRIC_SAT,
    TUNED_SHORT_TURNS,
    TUNING_COUNT,
} TuningName;

// The paths taken are collected in `paths`, which may be NULL. Threads start at once, if the budget has any.
Tuning test_tuning(TuningName name, atomic_uint *paths);

// The name of the method that must answer under this tuning, or NULL if any may. A forced method that
// declined in silence would leave itself untested.
const char *method_expected(const Puzzle *puzzle, const Tuning *tuning);

Answer answer_to(const char *yaml, Question question);
