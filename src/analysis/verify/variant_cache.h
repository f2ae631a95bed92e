// The puzzles that the lines of a batch ask for, one for each set of params.
//
// What a search found is kept for good, as it is a few bytes. Loaded puzzles are kept until together they
// pass a cap, and then all dropped, so a batch with ever new params cannot fill the memory with them.
#pragma once

#include "analysis/verify/verifier.h"
#include "base/name_table.h"
#include "cli/input.h"

typedef struct {
    // With these params the file is invalid, or too large to load; else `court` is open.
    const char *fault;
    Stop stop;
    Court court;
    uint64_t shelf_number; // of the shelf that holds `court`
    Yardstick yardstick;
} Variant;

// Start with the first two fields set and the rest zero.
typedef struct {
    Invocation *call;
    const Input *input;
    VECTOR(Variant) all;
    NameTable numbers; // in `all`, by params
    Budget budget;
    Arena shelf;
    uint64_t shelf_number;
    size_t shelf_size;
} Variants;

// `params` come after those of -D. The result lasts until the next call;
// it is NULL if `scratch` or the Invocation's arena ran out.
Variant *variants_find(Variants *variants, Arena *scratch, Overrides params);
// Drops the loaded puzzles.
void variants_clear_shelf(Variants *variants);
