// Guesses which actors and counters are interchangeable, by giving each a colour that sums up its
// part in the rules. Interchangeable ones always get the same colour; others usually do not.
#pragma once

#include "model/terms/constraints.h"

// One for each actor and then each counter, from what the file declares about it.
uint64_t *colours_declared(Arena *arena, const Constraints *constraints, bool starts_matter);
// Mixes into each colour the colours of those that it meets in the rules.
bool colours_refine(Arena *arena, const Constraints *constraints, uint64_t *colours);
