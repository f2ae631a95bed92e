// Sends a command's results to standard output or to the file of -o. That file is staged, so an old one is
// replaced only by output that is whole.
#pragma once

#include "cli/invocation.h"
#include "cli/os/staged_file.h"

// Points call->out at the file of -o, if any. Returns EXIT_YES, or has reported why not.
// A device, a pipe or standard output is not staged.
ExitCode output_open(Invocation *call, StagedFile *staged);
// Returns `code`, or reports a failed write and returns EXIT_INVALID.
ExitCode output_close(Invocation *call, const StagedFile *staged, ExitCode code);

// Returns EXIT_YES, or reports that -o names this input and returns EXIT_INVALID.
ExitCode output_spares(Invocation *call, const char *input_path);
