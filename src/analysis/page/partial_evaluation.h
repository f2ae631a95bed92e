// Partial evaluation of a rule: given a range for each fact about a crossing, it bounds the rule's value
// and gives the residual expression, the part that is still unsettled. decision_trees.c narrows the ranges
// until nothing is left.
//
// The facts are the answers to numbered questions, in this order: how many of each actor are in the crew;
// how many of each are in the party that a rule looks at; each counter's value before the crossing; whether
// the boat lands at that party's place; where the crossing starts; where it ends.
#pragma once

#include "base/interner.h"
#include "puzzle/expr_bounds.h"

// A value that is known only to lie in a range.
typedef struct {
    Interval values;
    uint32_t question; // where there are several values: the first that they depend on
} PartialValue;

typedef struct {
    Arena *arena;
    const Puzzle *puzzle;
    PartialValue *answers; // one for each question
    // The expression with its settled parts folded away. Two with the same words are the same function
    // of the same answers.
    Words words;
    size_t effort; // grows with the work done
} PartialEvaluator;

// Leaves every answer open, within what a player could bring about.
bool partial_evaluator_new(Arena *arena, const Puzzle *puzzle, PartialEvaluator *evaluator);

// Sets `words`, and gives 0 or 1 as the expression is false or true, or a range of both. At a place,
// a counter is what the crew makes of it. The words are not to be trusted once the budget has stopped.
PartialValue partially_evaluate(PartialEvaluator *evaluator, const Expr *test, bool in_boat);

static inline bool value_is_settled(PartialValue value) {
    return value.values.low == value.values.high;
}
