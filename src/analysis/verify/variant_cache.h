// The puzzles that the lines of a batch ask for, one for each set of params.
//
// What a search found is kept for good, as it is a few bytes. Loaded puzzles are kept until together they
// pass a cap, and then all dropped, so a batch with ever new params cannot fill the memory with them.
#pragma once

#include "analysis/verify/verifier.h"
#include "base/name_table.h"
#include "load/load.h"

typedef struct {
    // With these params the file is invalid, or too large to load; else `court` is open.
    const char *fault;
    Stop stop;
    Verifier verifier;
    uint64_t generation; // of the shelf that holds `court`
    CachedOptimum optimum;
} Variant;

// Start with the first four fields set and the rest zero.
typedef struct {
    Arena *keep; // holds what lasts for the whole batch
    const RuleFile *file;
    Overrides defines; // apply to every line, before its own params
    double timeout;    // for each load; 0 for none
    VECTOR(Variant) all;
    NameTable numbers; // in `all`, by params
    Budget budget;
    Arena puzzles;
    uint64_t generation;
    size_t puzzles_size;
} VariantCache;

// `params` come after `defines`. The result lasts until the next call;
// it is NULL if `scratch` or `keep` ran out.
Variant *variant_cache_find(VariantCache *variants, Arena *scratch, Overrides params);
// Drops the loaded puzzles.
void variant_cache_unload(VariantCache *variants);
