// Weighted sums of literals, and the clauses that compare one with 0.
#pragma once

#include "search/sat/circuit.h"

// Adds factor * `more`, or factor * `more` * `gate` if that is not LITERAL_TRUE. A weight that would overflow
// makes the circuit too large.
void form_add(Circuit *circuit, Arena *arena, LinearForm *sum, int64_t factor, const LinearForm *more,
              Literal gate);
// A new integer in 0..max.
LinearForm form_variable(Circuit *circuit, Arena *arena, int64_t max);

// If `condition` is true, so is sum >= threshold.
void require_at_least(Circuit *circuit, Arena *scratch, Literal condition, const LinearForm *sum,
                      int64_t threshold);
