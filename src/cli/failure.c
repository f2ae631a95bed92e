#include "cli/failure.h"

#include "base/text.h"
#include "cli/os/fatal_exit.h"
#include "cli/progress.h"
#include "report/errors.h"
#include "report/result.h"

#include <unistd.h>

enum { LAST_WORDS_SIZE = 128 };

static bool failure_goes_in_json(const Invocation *call) {
    return call->options.format == FORMAT_JSON && !call->output_is_staged;
}

// Marks the command as failed, and returns whether the failure has been reported, as JSON.
static bool fail_in_json(Invocation *call, const Result *result) {
    call->failed = true;
    if (!failure_goes_in_json(call))
        return false;
    write_result_json(call->out, result);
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

static void write_gave_up(Writer *out, Stop stop) {
    write_text(out, "crossing: gave up: ");
    write_text(out, stop_name(stop));
    write_char(out, '\n');
}

ExitCode fail_at_limit(Invocation *call, Stop stop) {
    if (!fail_in_json(call, &(Result){.status = STATUS_LIMIT, .stop = stop})) {
        write_gave_up(call->err, stop);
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

// The invocation's writers may be in use, or be what lacks memory, so the words are made on the stack.
static void say_gave_up(const void *context, Stop stop) {
    const Invocation *call = context;
    char room[LAST_WORDS_SIZE];
    Writer words = writer_to_array(room, sizeof room);
    bool in_json = failure_goes_in_json(call);
    if (call->progress_line)
        progress_erase(call->progress_line);
    if (in_json) {
        write_text(&words, call->out->is_mid_line ? "\n" : "");
        write_result_json(&words, &(Result){.status = STATUS_LIMIT, .stop = stop});
    } else {
        write_gave_up(&words, stop);
    }
    write_without_waiting(in_json ? call->out->descriptor : STDERR_FILENO, words.buffer.items,
                          words.buffer.count);
}

void prepare_last_words(const Invocation *call) {
    fatal_exit_prepare((LastWords){say_gave_up, call, EXIT_GAVE_UP});
}
