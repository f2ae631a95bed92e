// Column generation. Arcs may be millions, so CLP is given only those that have been worth having at the
// prices of an earlier solution.
#pragma once

#include "search/counting/program.h"

// Stops adding columns once the value is `good_enough`. False if the budget runs out or CLP fails.
bool program_solve(Program *program, double good_enough);
