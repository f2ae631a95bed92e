// crossing verify: judges one plan, or hands over to the batch.
#include "analysis/verify/verifier.h"
#include "cli/commands/commands.h"
#include "cli/commands/verify_batch.h"
#include "cli/input.h"
#include "cli/os/fatal_exit.h"
#include "report/errors.h"
#include "report/verdict.h"

static ExitCode report_malformed(Invocation *call, const Source *source, const Judgement *judgement) {
    Diagnostic error = judgement->error;
    Diagnostics errors = {.items = &error, .count = 1};
    if (judgement->blames_file || call->options.format != FORMAT_JSON)
        return fail_with_errors(call, source, &errors);
    write_malformed_json(call->out, &judgement->verdict, source, &errors);
    return EXIT_INVALID;
}

static ExitCode verify_one(Invocation *call, const OpenedRules *input, const char *path) {
    Source source;
    Diagnostics errors = {0};
    if (!source_read(call->arena, path, MAX_PLAN_SIZE, &source, &errors))
        return fail_with_errors(call, &source, &errors);
    Verifier verifier;
    if (!verifier_new(call->arena, &input->loaded->puzzle, &verifier))
        return fail_at_limit(call, call->arena->budget->stop);
    enforce_deadline(call->arena->budget);
    Judgement judgement = verify_plan(call->arena, &verifier, (Slice){source.bytes, source.size});
    relax_deadline();
    if (judgement.verdict.kind == VERDICT_LEGAL && !call->options.no_solve)
        judgement =
            compare_with_optimum(call->arena, judgement.verdict, &(CachedOptimum){.keep = call->arena});
    const Verdict *verdict = &judgement.verdict;
    if (verdict->kind == VERDICT_LIMIT)
        return fail_at_limit(call, call->arena->budget->stop);
    if (verdict->kind == VERDICT_MALFORMED)
        return report_malformed(call, judgement.blames_file ? &input->source : &source, &judgement);
    if (call->options.format == FORMAT_JSON)
        write_verdict_json(call->out, verdict);
    else
        write_verdict_text(call->out, call->style, verdict);
    return verdict_exit_code(verdict->kind);
}

ExitCode run_verify(Invocation *call) {
    const Options *options = &call->options;
    if (options->operand_count < 2 && !options->batch)
        return fail_with_message(call, "verify needs a PLAN after the FILE; give - for standard input");
    const char *path = options->operand_count < 2 ? "-" : options->operands[1];
    if (!strcmp(path, "-") && !strcmp(options->operands[0], "-"))
        return fail_with_message(call, "the rule file and the plan cannot both come from standard input");
    OpenedRules input;
    ExitCode code = open_puzzle(call, options->operands[0], &input);
    if (code != EXIT_YES)
        return code;
    return options->batch ? verify_batch(call, &input, path) : verify_one(call, &input, path);
}
