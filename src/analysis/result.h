// How one attempt at a puzzle ended, whether in loading or in the search. Every command that
// solves does so through result_find(), and reports are written from the Result.
//
//     Result result = {.source = &source};
//     const Loaded *loaded = rule_file_load(arena, file, overrides, &result.errors);
//     result_find(arena, loaded ? &loaded->puzzle : NULL, &question, &result);
#pragma once

#include "base/source.h"
#include "search/solve.h"

// STATUS_LIMIT also stands when the outcome is known but a count that was asked for is not.
typedef enum { STATUS_SOLVED, STATUS_UNSOLVABLE, STATUS_ERROR, STATUS_LIMIT } Status;

typedef struct {
    const Source *source;
    Diagnostics errors; // with STATUS_ERROR: the loader's, or the one that the search found
    Status status;
    const Puzzle *puzzle; // NULL if it did not load
    Answer answer;
    // With STATUS_LIMIT.
    Stop stop;
    bool lacks_plans, lacks_states; // the outcome is known, but not this count
} Result;

// Solves the puzzle and fills in the rest of `result`. For a NULL puzzle it only tells an invalid
// file from a spent budget.
void result_find(Arena *arena, const Puzzle *puzzle, const Question *question, Result *result);

// "solved", "unsolvable", "error" or "limit".
const char *status_name(Status status);
// "out of time", "out of memory" or "interrupted".
const char *stop_name(Stop stop);
