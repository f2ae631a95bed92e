// Proves that a kind's units are interchangeable, and rewrites the laws to speak only of how many
// units have each pattern.
#pragma once

#include "model/symmetry/symmetry_class.h"

// Fills in the kind's patterns and nexts. On false, nothing has changed. `earlier` are the kinds
// lifted before, whose nexts may read this one's actors.
bool abstract_class(Constraints *constraints, SymmetryClass *sym_class, const SymmetryClasses *earlier);
