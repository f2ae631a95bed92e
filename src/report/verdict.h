// What became of someone's plan, in words and as JSON.
#pragma once

#include "referee/replay.h"
#include "report/style.h"

typedef enum {
    VERDICT_OPTIMAL,
    VERDICT_SUBOPTIMAL,
    VERDICT_LEGAL, // complete, with the best plan unknown
    VERDICT_INCOMPLETE,
    VERDICT_ILLEGAL,
    VERDICT_MALFORMED,
    VERDICT_LIMIT, // time or memory ran out before there was a verdict
} VerdictKind;

// The measure of a best plan.
typedef struct {
    Number cost;
    size_t crossings;
} Optimum;

typedef struct {
    VerdictKind kind;
    const char *reason; // a clause; NULL for a complete plan, unless a search for the best gave up
    size_t step;        // of an illegal plan; of a malformed one too, unless 0
    // Unless it is malformed or at a limit.
    const Puzzle *puzzle;
    Plan plan;
    Replay replay;
    const State *reached; // after the last legal crossing
    Optimum best;         // if it is optimal or suboptimal
} Verdict;

// Fills in the reason for an illegal or incomplete plan.
bool verdict_find_reason(Arena *arena, Verdict *verdict);

// `"verdict": "illegal", "step": ...`, without the braces.
void write_verdict_keys(Writer *out, const Verdict *verdict);
// For a plan that was judged: one that is neither malformed nor at a limit.
void write_verdict_text(Writer *out, Style style, const Verdict *verdict);
