// Reading the files that a command names.
#pragma once

#include "cli/invocation.h"

// Reads a whole file, or standard input for "-", which `source` then calls "<stdin>". A NUL follows
// the bytes. On failure, a file past `limit` bytes included, it adds an error or stops the budget.
bool source_read(Arena *arena, const char *path, size_t limit, Source *source, Diagnostics *errors);
// Adds the error for a file that cannot be read.
void source_refuse(Arena *arena, const char *reason, Diagnostics *errors);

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
