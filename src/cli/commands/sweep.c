// crossing sweep: loads and solves one reading of the file for each cell, in parallel.
#include "cli/commands/sweep_axes.h"
#include "cli/input.h"
#include "cli/jobs.h"

typedef struct {
    Invocation *call;
    OpenedRules input;
    Sweep sweep;
    // For text, which is laid out once every cell is in. Like any output, they are outside the budget.
    const char **records;
} Sweeper;

static const Loaded *load_cell(Arena *arena, const Sweeper *sweeper, size_t cell, Diagnostics *errors) {
    Overrides params = sweep_cell_params(arena, &sweeper->sweep, cell);
    return params.items ? rule_file_load(arena, sweeper->input.file, params, errors) : NULL;
}

// A fault that is not one cell's own deserves an error, not a table full of "invalid": one in -D itself,
// which has no place in the file, or one that the last cell and the file's own params have too.
static bool is_hopeless(Arena *arena, const Sweeper *sweeper, Diagnostics *errors) {
    if (load_cell(arena, sweeper, 0, errors) || !errors->count)
        return false;
    Diagnostics others = {0};
    return !errors->items[0].at.line ||
           (!rule_file_load(arena, sweeper->input.file, (Overrides){0}, &others) &&
            !load_cell(arena, sweeper, sweeper->sweep.cell_count - 1, &others));
}

static ExitCode refuse_if_hopeless(const Sweeper *sweeper) {
    Budget budget = budget_part(sweeper->call->arena->budget, 0);
    Arena arena = arena_new(&budget);
    Diagnostics errors = {0};
    bool hopeless = is_hopeless(&arena, sweeper, &errors);
    ExitCode code = hopeless && !budget_stopped(&budget)
                        ? fail_with_errors(sweeper->call, &sweeper->input.source, &errors)
                        : EXIT_YES;
    arena_free(&arena);
    return code;
}

static bool next_cell(void *context, Arena *arena, Job *job) {
    (void)arena;
    const Sweeper *sweeper = context;
    job->is_last = job->index + 1 == sweeper->sweep.cell_count;
    return job->index < sweeper->sweep.cell_count;
}

static void solve_cell(void *context, Job *job) {
    const Sweeper *sweeper = context;
    const Sweep *sweep = &sweeper->sweep;
    Result result = {.source = &sweeper->input.source};
    const Loaded *loaded = load_cell(job->arena, sweeper, job->index, &result.errors);
    Question question = {.plans = sweep->plans, .states = sweep->states};
    result_find(job->arena, loaded ? &loaded->puzzle : NULL, &question, &result);
    Format format = sweeper->call->options.format;
    if (format == FORMAT_TEXT)
        write_cell_record(job->out, &result);
    else
        (format == FORMAT_CSV ? write_csv_cell : write_json_cell)(job->out, sweep, job->index, &result);
}

static void take_cell(void *context, const JobOutput *output) {
    Sweeper *sweeper = context;
    if (!sweeper->records)
        write_bytes(sweeper->call->out, output->text, output->size);
    else
        sweeper->records[output->index] =
            arena_copy(sweeper->call->out->arena, output->text, output->size, 1);
}

// After Ctrl-C, the cells that are in are still worth showing.
static bool write_text_tables(Sweeper *sweeper, Stop stop) {
    Invocation *call = sweeper->call;
    Writer missing = writer_to_memory(call->out->arena);
    write_cell_record(&missing, &(Result){.status = STATUS_LIMIT, .stop = stop});
    for (size_t cell = 0; cell < sweeper->sweep.cell_count; cell++)
        if (!sweeper->records[cell])
            sweeper->records[cell] = missing.buffer.items;
    return !missing.error &&
           write_sweep_tables(call->out, call->style, call->out->arena, &sweeper->sweep, sweeper->records);
}

static ExitCode tabulate(Sweeper *sweeper) {
    Invocation *call = sweeper->call;
    const Sweep *sweep = &sweeper->sweep;
    if (call->options.format == FORMAT_CSV)
        write_csv_header(call->out, sweep);
    if (call->options.format == FORMAT_TEXT &&
        !(sweeper->records = NEW(call->out->arena, const char *, sweep->cell_count)))
        return fail_at_limit(call, STOP_MEMORY);
    Stop stop = jobs_run(call, &(Jobs){.context = sweeper,
                                       .next = next_cell,
                                       .work = solve_cell,
                                       .finish = take_cell,
                                       .noun = "cell",
                                       .total = sweep->cell_count});
    if (sweeper->records && !call->out->error && !write_text_tables(sweeper, stop))
        stop = STOP_MEMORY;
    return stop ? fail_at_limit(call, stop) : EXIT_YES;
}

ExitCode run_sweep(Invocation *call) {
    Sweeper sweeper = {.call = call, .sweep = {.plans = call->options.count, .states = call->options.states}};
    ExitCode code = sweep_read_axes(call, &sweeper.sweep);
    if (code == EXIT_YES)
        code = open_rule_file(call, call->options.operands[0], &sweeper.input);
    if (code == EXIT_YES)
        code = refuse_if_hopeless(&sweeper);
    return code == EXIT_YES ? tabulate(&sweeper) : code;
}
