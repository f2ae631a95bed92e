// Opens the rule file that a command names: reads it, loads it, and reports its errors and warnings.
#pragma once

#include "cli/failure.h"
#include "cli/invocation.h"
#include "cli/os/source_file.h"
#include "load/load.h"

typedef struct {
    Source source;
    const RuleFile *file;
    const Loaded *loaded; // only from open_puzzle()
} OpenedRules;

// Each shows any warnings and returns EXIT_YES, or has reported what is wrong and returns the exit code.
ExitCode open_rule_file(Invocation *call, const char *path, OpenedRules *input);
// Also loads it, with the params of -D.
ExitCode open_puzzle(Invocation *call, const char *path, OpenedRules *input);

// For a state graph that met a crossing of negative cost: a search finds it again, to name it.
ExitCode fail_on_negative_cost(Invocation *call, const OpenedRules *input);
