// crossing verify --batch: a verdict for each line of JSON, in order.
#pragma once

#include "analysis/verify/verdict.h"
#include "cli/input.h"

// Returns the gravest exit code that a line would have had alone: invalid, then gave up, then no.
ExitCode verify_batch(Invocation *call, const OpenedRules *input, const char *path);

// The exit code for one plan.
ExitCode verdict_exit_code(VerdictKind kind);
