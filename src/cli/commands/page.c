// `crossing page`: one HTML file on which to watch the plan or play the puzzle.
#include "page/page.h"
#include "analysis/diagnose.h"
#include "analysis/result.h"
#include "cli/commands/commands.h"
#include "cli/input.h"
#include "cli/os/fatal_exit.h"

enum { PIECE_SIZE = 64 << 10 };

ExitCode run_page(Invocation *call) {
    OpenedRules input;
    ExitCode code = open_puzzle(call, call->options.operands[0], &input);
    if (code != EXIT_YES)
        return code;
    Result result = {.source = &input.source};
    double start = clock_seconds();
    result_find(call->arena, &input.loaded->puzzle, &(Question){0}, &result);
    if (result.status == STATUS_ERROR)
        return fail_with_errors(call, &input.source, &result.errors);
    if (result.status == STATUS_LIMIT)
        return fail_at_limit(call, result.stop);

    PageData page = {.puzzle = result.puzzle, .answer = &result.answer};
    Diagnosis why;
    if (result.status == STATUS_UNSOLVABLE) {
        diagnose(call->arena, result.puzzle, result.answer.outcome, clock_seconds() - start, &why);
        page.why = &why;
    }

    // The page is whole before any of it goes out, so that running out leaves no half of one.
    Writer html = writer_to_memory(call->arena);
    enforce_deadline(call->arena->budget);
    if (!budget_stopped(call->arena->budget) && page_data_find(call->arena, &page))
        write_page(&html, &page);
    relax_deadline();
    if (budget_stopped(call->arena->budget))
        return fail_at_limit(call, call->arena->budget->stop);
    size_t size = html.buffer.count;
    for (size_t at = 0; at < size && !writer_cuts_short(call->out); at += PIECE_SIZE)
        write_bytes(call->out, html.buffer.items + at, size - at < PIECE_SIZE ? size - at : PIECE_SIZE);
    return EXIT_YES;
}
