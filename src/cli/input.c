#include "cli/input.h"

#include "report/errors.h"
#include "report/result.h"

static ExitCode read_rule_file(Invocation *call, const char *path, OpenedRules *input) {
    Diagnostics errors = {0};
    *input = (OpenedRules){0};
    if (source_read(call->arena, path, MAX_FILE_SIZE, &input->source, &errors))
        input->file = rule_file_read(call->arena, &input->source, &errors);
    return input->file ? EXIT_YES : fail_with_errors(call, &input->source, &errors);
}

// Warnings are shown at once, as the search that follows may be long.
static ExitCode warn(Invocation *call, const OpenedRules *input) {
    Diagnostics warnings = rule_file_warnings(call->arena, input->file, input->loaded, call->options.defines);
    if (budget_stopped(call->arena->budget))
        return fail_at_limit(call, call->arena->budget->stop);
    write_warnings(call->err, call->err_style, &input->source, &warnings);
    writer_flush(call->err);
    return EXIT_YES;
}

ExitCode open_rule_file(Invocation *call, const char *path, OpenedRules *input) {
    ExitCode code = read_rule_file(call, path, input);
    return code == EXIT_YES ? warn(call, input) : code;
}

ExitCode open_puzzle(Invocation *call, const char *path, OpenedRules *input) {
    ExitCode code = read_rule_file(call, path, input);
    if (code != EXIT_YES)
        return code;
    Diagnostics errors = {0};
    input->loaded = rule_file_load(call->arena, input->file, call->options.defines, &errors);
    return input->loaded ? warn(call, input) : fail_with_errors(call, &input->source, &errors);
}

ExitCode fail_on_negative_cost(Invocation *call, const OpenedRules *input) {
    Result result = {.source = &input->source};
    result_find(call->arena, &input->loaded->puzzle, &(Question){.states = true}, &result);
    return fail_with_errors(call, &input->source, &result.errors);
}
