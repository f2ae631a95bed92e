// The ways for a command to fail. Each reports on standard error or, under --format json, as
// {"status": "error" or "limit", ...}, and returns the exit code.
#pragma once

#include "base/source.h"
#include "cli/invocation.h"

// "crossing: error: ...", and EXIT_INVALID. The message may quote raw input.
ExitCode fail_with_message(Invocation *call, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Errors with their source lines, and EXIT_INVALID; but fail_at_limit() if the budget has run out.
ExitCode fail_with_errors(Invocation *call, const Source *source, const Diagnostics *errors);
// Says which limit was reached and how to raise it, and returns EXIT_GAVE_UP.
ExitCode fail_at_limit(Invocation *call, Stop stop);

// Always on standard error, since the output itself has already begun.
ExitCode fail_for_cut_output(Invocation *call);

// On standard error: the option that would allow more, if there is one.
void advise_on_limit(Invocation *call, Stop stop);

// Has a fatal exit report its limit as fail_at_limit() would. `call` must last as long as the command.
void prepare_last_words(const Invocation *call);
