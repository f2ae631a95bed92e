// `crossing solve`: a best plan, or all of them, or why there is none.
#include "analysis/diagnose.h"
#include "analysis/expect_row.h"
#include "base/text.h"
#include "cli/commands/commands.h"
#include "cli/input.h"
#include "cli/progress.h"
#include "report/diagnosis.h"
#include "report/errors.h"
#include "report/picture.h"
#include "report/result.h"
#include "report/steps.h"

typedef struct {
    Invocation *call;
    const Puzzle *puzzle;
    Picture *picture; // for the text format
    uint64_t plans_written;
} PlanPrinter;

static void write_title(const PlanPrinter *printer) {
    write_tinted(printer->call->out, printer->call->style, TINT_BOLD, printer->puzzle->name);
    write_text(printer->call->out, "\n\n");
}

static void write_plan_as_text(const PlanPrinter *printer, const Plan *plan) {
    Invocation *call = printer->call;
    if (printer->plans_written == 0)
        write_title(printer);
    if (call->options.all)
        write_format(call->out, "Plan %llu\n", (unsigned long long)printer->plans_written + 1);
    if (!picture_draw(call->out, printer->picture, plan))
        write_steps(call->out, printer->puzzle, plan);
    write_char(call->out, '\n');
}

static void write_plan_as_steps(const PlanPrinter *printer, const Plan *plan) {
    Writer *out = printer->call->out;
    if (printer->call->options.all) {
        write_text(out, printer->plans_written > 0 ? "\n# Plan " : "# Plan ");
        write_unsigned(out, printer->plans_written + 1);
        write_char(out, '\n');
    }
    write_steps(out, printer->puzzle, plan);
}

// In JSON the list comes first, since the status is known only once the list has ended.
static bool write_next_plan(void *context, const Plan *plan) {
    PlanPrinter *printer = context;
    Invocation *call = printer->call;
    if (call->options.format == FORMAT_TEXT) {
        write_plan_as_text(printer, plan);
    } else if (call->options.format == FORMAT_STEPS) {
        write_plan_as_steps(printer, plan);
    } else {
        write_text(call->out, printer->plans_written > 0 ? ", " : "{\"all_plans\": [");
        write_plan_json(call->out, printer->puzzle, plan);
    }
    return ++printer->plans_written != call->options.limit && !call->out->error && !call->out->cut &&
           !budget_spent(call->arena->budget);
}

static bool has_plan(const PlanPrinter *printer, const Result *result) {
    return result->answer.outcome == OUTCOME_SOLVED && !printer->call->options.no_plan;
}

static void note_any_cut(const Writer *out, Result *result) {
    if (out->cut && result->status == STATUS_SOLVED) {
        result->status = STATUS_LIMIT;
        result->stop = out->cut;
    }
}

// A plan that could be cut short comes before the status, as the list does.
static void write_json(const PlanPrinter *printer, Result *result, const Diagnosis *why) {
    Writer *out = printer->call->out;
    if (printer->plans_written > 0)
        write_text(out, "], ");
    else
        write_text(out, printer->call->options.all ? "{\"all_plans\": [], " : "{");
    bool plan_leads = has_plan(printer, result) && plan_is_long(&result->answer.plan);
    if (plan_leads) {
        write_text(out, "\"plan\": ");
        write_plan_json(out, printer->puzzle, &result->answer.plan);
        write_text(out, ", ");
    }
    note_any_cut(out, result);
    write_result_keys(out, result);
    if (has_plan(printer, result) && !plan_leads) {
        write_text(out, ", \"plan\": ");
        write_plan_json(out, printer->puzzle, &result->answer.plan);
    }
    if (why) {
        write_text(out, ", \"why\": ");
        write_why_json(out, printer->puzzle, why);
    }
    write_text(out, "}\n");
}

// Steps are for `verify` to read, so beside them the result is a comment, and only where it adds
// something.
static void write_for_people(PlanPrinter *printer, Result *result) {
    Invocation *call = printer->call;
    const Options *options = &call->options;
    if (has_plan(printer, result) && !options->all)
        write_next_plan(printer, &result->answer.plan);
    note_any_cut(call->out, result);
    if (has_plan(printer, result) && options->format == FORMAT_STEPS) {
        if (result->status == STATUS_SOLVED && result->answer.plan.length > 0 && !options->count &&
            !options->states)
            return;
        write_text(call->out, "# ");
    } else if (printer->picture && printer->plans_written == 0) {
        write_title(printer);
    }
    write_result_text(call->out, call->style, result);
    if (options->all && printer->plans_written > 0) {
        write_text(call->out, printer->plans_written == options->limit ? " Stopped after " : " Listed ");
        write_counted(call->out, printer->plans_written, "plan");
        write_char(call->out, '.');
    }
    write_char(call->out, '\n');
}

// This and the reasons for no solution are extras: running out on them takes nothing from the result.
static void warn_of_contradictions(Invocation *call, const OpenedRules *input, const Answer *answer) {
    Budget budget = budget_part(call->arena->budget, 0);
    Arena scratch = arena_new(&budget);
    for (size_t i = 0; i < input->loaded->expectation_count && !budget_spent(&budget); i++) {
        const Expectation *row = &input->loaded->expectations[i];
        Diagnostics misses =
            expectation_contradictions(&scratch, input->file, row, &input->loaded->puzzle, answer);
        write_warnings(call->err, call->err_style, &input->source, &misses);
        arena_free(&scratch);
    }
    arena_free(&scratch);
}

static void report(PlanPrinter *printer, Result *result, double seconds) {
    Invocation *call = printer->call;
    bool is_json = call->options.format == FORMAT_JSON;
    if (!is_json)
        write_for_people(printer, result);
    Diagnosis why = {0};
    bool has_why = result->status == STATUS_UNSOLVABLE && !call->options.no_plan;
    if (has_why) {
        progress_erase(call->progress_line);
        writer_flush(call->out);
        diagnose(call->arena, printer->puzzle, result->answer.outcome, seconds, &why);
        has_why = !budget_stopped(call->arena->budget);
    }
    if (is_json)
        write_json(printer, result, has_why ? &why : NULL);
    else if (has_why)
        write_why(call->out, printer->puzzle, &why);
}

static ExitCode report_limit(Invocation *call, const Result *result) {
    call->failed = true;
    if (call->output_is_staged) {
        write_result_text(call->err, call->err_style, result);
        write_char(call->err, '\n');
    }
    if (call->options.format != FORMAT_JSON)
        advise_on_limit(call, result->stop);
    return EXIT_GAVE_UP;
}

ExitCode run_solve(Invocation *call) {
    const Options *options = &call->options;
    OpenedRules input;
    ExitCode code = open_puzzle(call, options->operands[0], &input);
    if (code != EXIT_YES)
        return code;
    PlanPrinter printer = {.call = call, .puzzle = &input.loaded->puzzle};
    if (options->format == FORMAT_TEXT && !options->no_plan) {
        printer.picture = picture_new(call->arena, printer.puzzle, call->style);
        if (!printer.picture)
            return fail_at_limit(call, STOP_MEMORY);
    }
    Question question = {.plans = options->count,
                         .states = options->states,
                         .each_plan = options->all ? write_next_plan : NULL,
                         .context = &printer};
    Result result = {.source = &input.source};
    double start = clock_seconds();
    result_find(call->arena, printer.puzzle, &question, &result);
    if (result.status == STATUS_ERROR)
        return fail_with_errors(call, &input.source, &result.errors);
    report(&printer, &result, clock_seconds() - start);
    warn_of_contradictions(call, &input, &result.answer);
    if (result.status == STATUS_LIMIT)
        return report_limit(call, &result);
    return result.status == STATUS_SOLVED ? EXIT_YES : EXIT_NO;
}
