// A cache of the variants of a puzzle that the lines of a batch ask for, one for each set of params.
//
// Each variant's optimum is kept for good, as it is a few bytes. Loaded puzzles are kept until together
// they pass a cap, and then all dropped, so a batch with ever new params cannot fill the memory.
#pragma once

#include "analysis/verify/verifier.h"
#include "base/name_table.h"
#include "load/load.h"

typedef struct {
    // `fault` is set if these params make the file invalid, and `stop` if it was too large to load.
    const char *fault;
    Stop stop;
    Verifier verifier;
    uint64_t generation; // `verifier` is usable only while this equals the cache's
    CachedOptimum optimum;
} Variant;

// Start with the first four fields set and the rest zero.
typedef struct {
    Arena *keep; // holds what lasts for the whole batch
    const RuleFile *file;
    Overrides defines; // apply to every line, before its own params
    double timeout;    // for each load; 0 for none
    VECTOR(Variant) all;
    NameTable numbers; // from a set of params to its index in `all`
    Budget budget;
    Arena puzzles;       // the loaded puzzles and their verifiers
    uint64_t generation; // how many times `puzzles` has been emptied
    size_t puzzles_size;
} VariantCache;

// `params` come after `defines`. The result lasts until the next call;
// it is NULL if `scratch` or `keep` ran out.
Variant *variant_cache_find(VariantCache *variants, Arena *scratch, Overrides params);
// Drops the loaded puzzles.
void variant_cache_unload(VariantCache *variants);
