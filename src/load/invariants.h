// What the rest of the program may assume of a loaded puzzle: the promises of puzzle/puzzle.h and
// puzzle/expr.h, as asserts. They visit every expression, so only the tests' build runs them.
#pragma once

#include "load/expr/loader.h"

// For a load that has ended with no mistake.
void assert_puzzle_invariants(const Loader *loader);
