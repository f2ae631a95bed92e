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
    Verifier verifier;
    uint64_t generation; // of the shelf that holds `court`
    CachedOptimum optimum;
} Variant;

// Start with the first two fields set and the rest zero.
typedef struct {
    Invocation *call;
    const OpenedRules *input;
    VECTOR(Variant) all;
    NameTable numbers; // in `all`, by params
    Budget budget;
    Arena puzzles;
    uint64_t generation;
    size_t puzzles_size;
} VariantCache;

// `params` come after those of -D. The result lasts until the next call;
// it is NULL if `scratch` or the Invocation's arena ran out.
Variant *variant_cache_find(VariantCache *variants, Arena *scratch, Overrides params);
// Drops the loaded puzzles.
void variant_cache_unload(VariantCache *variants);
