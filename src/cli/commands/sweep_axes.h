// Reads the axes of a sweep from the command line, one from each -D.
#pragma once

#include "analysis/sweep.h"
#include "cli/invocation.h"

enum { MAX_CELLS = 1000000 };

// Reads values such as `1..10`, `2,3,4` or `1..3,7`. Returns EXIT_YES, or has reported what is wrong.
ExitCode sweep_read_axes(Invocation *call, Sweep *sweep);
