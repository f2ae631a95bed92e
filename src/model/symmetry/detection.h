// Finds the actors that are interchangeable. Nothing is declared or assumed: colours suggest the
// classes, and each is proved before it is used.
#pragma once

#include "model/symmetry/symmetry_class.h"
#include "model/terms/tuning.h"

// Adds the distinct classes of two or more units to `classes`, and abstracts the constraints over them. If
// `starts_matter`, the units of a class also start alike.
void symmetry_find(Constraints *constraints, SymmetryUse use, bool starts_matter, SymmetryClasses *classes);
