// Grades a plan, from its text to its verdict, in two steps. verify_plan() reads it and has the referee
// replay it. compare_with_optimum() then measures a complete plan against a search for the best.
#pragma once

#include "analysis/verify/verdict.h"
#include "planfile/reader.h"

// What is set up once in order to verify any number of plans for one puzzle.
typedef struct {
    const Puzzle *puzzle;
    const PlanNames *names;
    Referee *referee;
} Verifier;

// What the one search for a puzzle's best plan found. All zeros before it has run.
typedef struct {
    Optimum best;
    Diagnostic error; // if the search found the file at fault; the message is in `keep`
    Arena *keep;
    Stop stop; // if the search gave up
    bool searched, solved;
} CachedOptimum;

typedef struct {
    Verdict verdict;
    // For a malformed plan: what is wrong, which may turn out to be in the rule file.
    Diagnostic error;
    bool blames_file;
} Judgement;

bool verifier_new(Arena *arena, const Puzzle *puzzle, Verifier *verifier);

// This step does no search, so a legal, complete plan is only VERDICT_LEGAL.
// The result lasts until the arena is freed or the verifier is used again.
Judgement verify_plan(Arena *arena, const Verifier *verifier, Slice text);
// Settles whether a VERDICT_LEGAL plan is optimal. It searches only on the first use of `optimum`.
Judgement compare_with_optimum(Arena *arena, Verdict verdict, CachedOptimum *optimum);

Verdict verdict_at_limit(Stop stop);
