// From the text of a plan to its verdict, for one plan or for each of a batch.
#pragma once

#include "analysis/verify/verdict.h"
#include "planfile/reader.h"

// All that it takes to judge any number of plans for one puzzle.
typedef struct {
    const Puzzle *puzzle;
    const PlanNames *names;
    Referee *referee;
} Verifier;

// What the one search for a puzzle's best plan found. All zeros before it has run.
typedef struct {
    Optimum best;
    Diagnostic error; // if it found the file at fault; the message is in `keep`
    Arena *keep;
    Stop stop; // if it gave up
    bool searched, solved;
} CachedOptimum;

typedef struct {
    Verdict verdict;
    // For a malformed plan: what is wrong, which may turn out to be in the rule file.
    Diagnostic error;
    bool blames_file;
} Judgement;

bool verifier_new(Arena *arena, const Puzzle *puzzle, Verifier *verifier);

// It needs no search, so a legal, complete plan is only VERDICT_LEGAL.
// The result lasts until the arena is freed or the court is used again.
Judgement verify_plan(Arena *arena, const Verifier *verifier, Slice text);
// Takes such a verdict further. It searches unless the yardstick already knows the best.
Judgement compare_with_optimum(Arena *arena, Verdict verdict, CachedOptimum *optimum);

Verdict verdict_at_limit(Stop stop);
