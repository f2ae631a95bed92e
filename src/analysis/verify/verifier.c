#include "analysis/verify/verifier.h"

#include "report/result.h"

bool court_open(Arena *arena, const Puzzle *puzzle, Court *court) {
    *court = (Court){puzzle, plan_names_new(arena, puzzle), referee_new(arena, puzzle)};
    return court->names && court->referee;
}

Verdict verdict_at_limit(Stop stop) {
    return (Verdict){.kind = VERDICT_LIMIT, .reason = stop_name(stop)};
}

ExitCode verdict_exit_code(VerdictKind kind) {
    if (kind <= VERDICT_LEGAL)
        return EXIT_YES;
    return kind == VERDICT_MALFORMED ? EXIT_INVALID : kind == VERDICT_LIMIT ? EXIT_GAVE_UP : EXIT_NO;
}

static Judgement gave_up(const Arena *arena) {
    return (Judgement){.verdict = verdict_at_limit(arena->budget->stop)};
}

static Judgement malformed(const Arena *arena, Diagnostic error, size_t step, bool blames_file) {
    if (!error.message)
        return gave_up(arena);
    return (Judgement){
        {.kind = VERDICT_MALFORMED, .reason = error.message, .step = step}, error, blames_file};
}

static Judgement bad_cost(Arena *arena, const Puzzle *puzzle, const Replay *replay) {
    char cost[NUMBER_TEXT_SIZE];
    const char *message =
        replay->end == REPLAY_NEGATIVE_COST
            ? arena_format(arena, "step %zu of the plan costs %s, and no crossing may cost less than 0",
                           replay->step, number_text(replay->cost, cost))
            : arena_format(arena, "at step %zu of the plan, the total cost passes the limit of 10^15",
                           replay->step);
    return malformed(arena, (Diagnostic){puzzle->boat.cost_at, message}, replay->step, true);
}

static void search(Arena *arena, const Puzzle *puzzle, Yardstick *yardstick) {
    Result result = {0};
    result_find(arena, puzzle, &(Question){0}, &result);
    yardstick->searched = true;
    yardstick->solved = result.status == STATUS_SOLVED;
    yardstick->best = (Best){result.answer.cost, result.answer.plan.length};
    if (result.status == STATUS_LIMIT)
        yardstick->stop = result.stop;
    if (result.status == STATUS_ERROR) {
        const Diagnostic *error = &result.errors.items[0];
        yardstick->error = (Diagnostic){error->at, arena_format(yardstick->keep, "%s", error->message)};
        yardstick->stop = yardstick->error.message ? STOP_NONE : STOP_MEMORY;
    }
}

Judgement compare_with_best(Arena *arena, Verdict verdict, Yardstick *yardstick) {
    static const char *const unknown[] = {
        [STOP_TIME] = "the search for a best plan ran out of time; --timeout allows more",
        [STOP_MEMORY] = "the search for a best plan ran out of memory; --max-memory allows more",
        [STOP_INTERRUPT] = "the search for a best plan was interrupted"};
    if (!yardstick->searched)
        search(arena, verdict.puzzle, yardstick);
    if (yardstick->error.message)
        return malformed(arena, yardstick->error, 0, true);
    if (yardstick->stop) {
        verdict.reason = unknown[yardstick->stop];
        return (Judgement){.verdict = verdict};
    }
    Best best = verdict.best = yardstick->best;
    Number cost = verdict.replay.cost;
    if (!yardstick->solved || cost < best.cost ||
        (cost == best.cost && verdict.plan.length < best.crossings)) {
        Diagnostic bug = {.message = "this plan beats all that the search found, which is a bug in crossing"};
        return malformed(arena, bug, 0, true);
    }
    bool optimal = cost == best.cost && verdict.plan.length == best.crossings;
    verdict.kind = optimal ? VERDICT_OPTIMAL : VERDICT_SUBOPTIMAL;
    return (Judgement){.verdict = verdict};
}

Judgement judge_plan(Arena *arena, const Court *court, Slice text) {
    Verdict verdict = {.kind = VERDICT_LEGAL, .puzzle = court->puzzle};
    PlanFault fault;
    if (!plan_read(arena, court->puzzle, court->names, text, &verdict.plan, &fault))
        return budget_stopped(arena->budget) ? gave_up(arena)
                                             : malformed(arena, fault.error, fault.step, false);
    verdict.replay = replay_plan(court->referee, court->puzzle, &verdict.plan, arena->budget);
    verdict.reached = referee_state(court->referee);
    ReplayEnd end = verdict.replay.end;
    if (end == REPLAY_GAVE_UP)
        return gave_up(arena);
    if (end == REPLAY_NEGATIVE_COST || end == REPLAY_COST_PAST_LIMIT)
        return bad_cost(arena, court->puzzle, &verdict.replay);
    if (end == REPLAY_AT_GOAL)
        return (Judgement){.verdict = verdict};
    verdict.kind = end == REPLAY_SHORT_OF_GOAL ? VERDICT_INCOMPLETE : VERDICT_ILLEGAL;
    verdict.step = verdict.replay.step;
    return verdict_find_reason(arena, &verdict) ? (Judgement){.verdict = verdict} : gave_up(arena);
}
