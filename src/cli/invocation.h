// What a command is given, and the ways for it to fail.
//
// A command is one function in a file of its own, declared here and named in its row of table.c.
// It writes results to `out` and returns its exit code. Flushing, -o and failed writes are not its
// concern, except that a long loop should ask writer_cuts_short().
#pragma once

#include "cli/options.h"
#include "report/style.h"

typedef enum { EXIT_YES, EXIT_NO, EXIT_INVALID, EXIT_GAVE_UP } ExitCode;

typedef struct {
    Options options;
    // Freed after the command. Its budget holds --timeout, counted from the start, --max-memory and
    // -j, shows progress on a terminal and is stopped by Ctrl-C.
    Arena *arena;
    // Their memory is outside that budget, so there is room to report that it ran out.
    Writer *out, *err;
    Style style, err_style;
    // Set it when `out` holds an error or a refusal instead of the result: -o then keeps the old file.
    // The fail_ functions do so.
    bool failed;
    bool output_is_staged; // `out` is such a file, so nobody will see a failure written there
    struct ProgressLine *progress_line;
} Invocation;

ExitCode run_solve(Invocation *call);
ExitCode run_check(Invocation *call);
ExitCode run_explain(Invocation *call);
ExitCode run_graph(Invocation *call);
ExitCode run_page(Invocation *call);
ExitCode run_verify(Invocation *call);
ExitCode run_sweep(Invocation *call);

// Each reports on standard error, or as {"status": "error" or "limit", ...} under --format json.

// "crossing: error: ...", and EXIT_INVALID. The message may quote raw input.
ExitCode fail_with_message(Invocation *call, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Errors with their source lines, and EXIT_INVALID; but fail_at_limit() if the budget has run out.
ExitCode fail_with_errors(Invocation *call, const Source *source, const Diagnostics *errors);
// Says which limit was reached and how to raise it, and returns EXIT_GAVE_UP.
ExitCode fail_at_limit(Invocation *call, Stop stop);

// Always on standard error, since the output itself has already begun.
ExitCode fail_for_cut_output(Invocation *call);
bool failure_goes_in_json(const Invocation *call);

// On standard error: the option that would allow more, if there is one.
void advise_on_limit(Invocation *call, Stop stop);
