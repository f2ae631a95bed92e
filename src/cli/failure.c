// The ways for a command to fail, each said once for people and once as JSON.
#include "cli/invocation.h"

#include "base/text.h"
#include "report/errors.h"
#include "report/result.h"

bool failure_goes_in_json(const Invocation *call) {
    return call->options.format == FORMAT_JSON && !call->output_is_staged;
}

// Returns whether that told the user.
static bool fail_in_json(Invocation *call, const Result *result) {
    call->failed = true;
    if (!failure_goes_in_json(call))
        return false;
    write_char(call->out, '{');
    write_result_keys(call->out, result);
    write_text(call->out, "}\n");
    return true;
}

ExitCode fail_with_message(Invocation *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    Diagnostic error = {.message = arena_vformat(call->err->arena, format, arguments)};
    va_end(arguments);
    if (!error.message)
        return fail_at_limit(call, STOP_MEMORY);
    fail_in_json(call, &(Result){.source = &(Source){0}, .errors = {&error, 1, 1}, .status = STATUS_ERROR});
    write_diagnostic(call->err, call->err_style, &(Source){.path = "crossing"}, SEVERITY_ERROR, &error);
    return EXIT_INVALID;
}

ExitCode fail_with_errors(Invocation *call, const Source *source, const Diagnostics *errors) {
    if (budget_stopped(call->arena->budget))
        return fail_at_limit(call, call->arena->budget->stop);
    if (!fail_in_json(call, &(Result){.source = source, .errors = *errors, .status = STATUS_ERROR}))
        write_errors(call->err, call->err_style, source, errors);
    return EXIT_INVALID;
}

void advise_on_limit(Invocation *call, Stop stop) {
    if (stop == STOP_TIME)
        write_format(call->err, "crossing: the time limit is %g s; --timeout sets it\n",
                     call->options.timeout);
    if (stop != STOP_MEMORY || !call->arena)
        return;
    size_t kibibytes = call->arena->budget->allowance->memory_limit >> 10;
    bool is_small = kibibytes < 4 << 10;
    write_format(call->err, "crossing: the memory limit is %zu %s; --max-memory sets it\n",
                 is_small ? kibibytes : kibibytes >> 10, is_small ? "KiB" : "MiB");
}

ExitCode fail_at_limit(Invocation *call, Stop stop) {
    if (!fail_in_json(call, &(Result){.status = STATUS_LIMIT, .stop = stop})) {
        write_format(call->err, "crossing: gave up: %s\n", stop_name(stop));
        advise_on_limit(call, stop);
    }
    return EXIT_GAVE_UP;
}

ExitCode fail_for_cut_output(Invocation *call) {
    write_format(call->err, "crossing: the output was cut short: %s\n", stop_name(call->out->cut));
    if (!call->failed)
        advise_on_limit(call, call->out->cut);
    call->failed = true;
    return EXIT_GAVE_UP;
}
