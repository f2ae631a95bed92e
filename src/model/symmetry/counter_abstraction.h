// Counter abstraction: proves that a class's units are interchangeable, and rewrites the constraints to
// speak only of how many units have each pattern. (The name is the field's. It is not about a rule file's
// counters.)
#pragma once

#include "model/symmetry/symmetry_class.h"

// Fills in the class's patterns and nexts. On false, nothing has changed. `earlier` are the classes
// abstracted before, whose nexts may read this one's actors.
bool abstract_class(Constraints *constraints, SymmetryClass *sym_class, const SymmetryClasses *earlier);
