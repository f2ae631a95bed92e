// Splits a program whose solution could not be a plan into two, neither of which has that solution, and
// one of which holds any plan that it did.
#pragma once

#include "search/counting/program.h"

// One side of a split: a row and its bounds.
typedef struct {
    uint32_t row;
    Interval bounds;
} Restriction;

// The likelier side comes second. False if the latest solution is a whole, connected walk.
bool choose_split(Program *program, Restriction sides[2]);
