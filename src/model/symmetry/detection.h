// Finds the actors that are interchangeable. Nothing is declared or assumed: colours suggest the
// kinds, and each is proved before it is used.
#pragma once

#include "model/symmetry/symmetry_class.h"
#include "model/terms/tuning.h"

// Adds the distinct kinds of two or more units to `kinds`, and lifts the laws to them.
void symmetry_find(Constraints *constraints, SymmetryUse use, SymmetryClasses *classes);
