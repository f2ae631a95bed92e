// One walk over the expression both bounds its value and writes what is left of it, in postfix. Each
// entry is a figure and then an ExprOp, or for an open answer its range and then ANSWER.
#include "analysis/page/partial_evaluation.h"

#include "referee/crew_cursor.h"
#include "referee/party.h"

enum { ANSWER = -1 };
enum { BOAT_LANDS, STARTS_AT, ENDS_AT, CROSSING_QUESTIONS };

static uint32_t actor_question(const Puzzle *puzzle, int64_t actor, bool in_boat) {
    return (uint32_t)actor + (in_boat ? 0 : puzzle->actor_count);
}

static uint32_t counter_question(const Puzzle *puzzle, int64_t counter) {
    return 2 * puzzle->actor_count + (uint32_t)counter;
}

static uint32_t crossing_question(const Puzzle *puzzle, uint32_t which) {
    return counter_question(puzzle, puzzle->counter_count) + which;
}

static void leave_open(PartialEvaluator *evaluator, uint32_t question, int64_t most) {
    evaluator->answers[question] = (PartialValue){{0, most}, question};
}

bool partial_evaluator_new(Arena *arena, const Puzzle *puzzle, PartialEvaluator *evaluator) {
    *evaluator = (PartialEvaluator){.arena = arena, .puzzle = puzzle};
    evaluator->answers = NEW(arena, PartialValue, crossing_question(puzzle, CROSSING_QUESTIONS));
    if (!evaluator->answers)
        return false;
    for (uint32_t actor = 0; actor < puzzle->actor_count; actor++) {
        int64_t count = puzzle->actors[actor].count;
        leave_open(evaluator, actor_question(puzzle, actor, true), least(count, boat_seats(puzzle)));
        leave_open(evaluator, actor_question(puzzle, actor, false), count);
    }
    for (uint32_t counter = 0; counter < puzzle->counter_count; counter++)
        leave_open(evaluator, counter_question(puzzle, counter), puzzle->counters[counter].max);
    leave_open(evaluator, crossing_question(puzzle, BOAT_LANDS), 1);
    leave_open(evaluator, crossing_question(puzzle, STARTS_AT), puzzle->place_count - 1);
    leave_open(evaluator, crossing_question(puzzle, ENDS_AT), puzzle->place_count - 1);
    return true;
}

static void note(PartialEvaluator *evaluator, int64_t figure, int64_t tag) {
    evaluator->effort += 2;
    if (RESERVE(evaluator->arena, &evaluator->words, evaluator->words.count + 2)) {
        evaluator->words.items[evaluator->words.count++] = figure;
        evaluator->words.items[evaluator->words.count++] = tag;
    }
}

static PartialValue ask(PartialEvaluator *evaluator, uint32_t question) {
    PartialValue answer = evaluator->answers[question];
    note(evaluator, answer.values.low, answer.values.high);
    note(evaluator, question, ANSWER);
    return answer;
}

static PartialValue settled_at(int64_t value) {
    return (PartialValue){exactly(value), 0};
}

// A result whose operands are `a` and `b`.
static PartialValue result_of(Interval values, PartialValue a, PartialValue b) {
    return (PartialValue){values, value_is_settled(a) ? b.question : a.question};
}

static PartialValue apply(ExprOp op, PartialValue a, PartialValue b) {
    return result_of(interval_apply(op, a.values, b.values), a, b);
}

static PartialValue truth(PartialValue value) {
    return apply(EXPR_NOT_EQUAL, value, settled_at(0));
}

static PartialValue reduce(PartialEvaluator *evaluator, const Expr *expr, bool in_boat);

// Operands that are settled merge into one figure, so that it matters what they come to and not how.
static PartialValue reduce_list(PartialEvaluator *evaluator, const Expr *expr, bool in_boat) {
    ExprOp op = expr->op;
    int64_t neutral = op == EXPR_MAX ? -NUMBER_LIMIT : op == EXPR_MIN ? NUMBER_LIMIT : op == EXPR_AND;
    PartialValue whole = settled_at(neutral), settled = whole;
    int64_t open_count = 0;
    for (uint32_t i = 0; i < expr->arity; i++) {
        size_t mark = evaluator->words.count;
        PartialValue operand = reduce(evaluator, &expr->operands[i], in_boat);
        if (op == EXPR_AND || op == EXPR_OR)
            operand = truth(operand);
        whole = apply(op, whole, operand);
        if (value_is_settled(operand)) {
            settled = apply(op, settled, operand);
            evaluator->words.count = mark;
        } else {
            open_count++;
        }
    }
    note(evaluator, settled.values.low, EXPR_CONSTANT);
    note(evaluator, open_count, op);
    return whole;
}

static PartialValue reduce_sum(PartialEvaluator *evaluator, const Tally *tally, bool in_boat) {
    PartialValue whole = settled_at(0), settled = whole;
    int64_t open_count = 0;
    for (uint32_t i = 0; i < tally->size; i++) {
        uint32_t question = actor_question(evaluator->puzzle, tally->actors[i], in_boat);
        PartialValue share =
            apply(EXPR_MULTIPLY, evaluator->answers[question], settled_at(tally_weight(tally, i)));
        whole = apply(EXPR_ADD, whole, share);
        if (value_is_settled(share)) {
            settled = apply(EXPR_ADD, settled, share);
        } else {
            ask(evaluator, question);
            note(evaluator, tally_weight(tally, i), EXPR_CONSTANT);
            open_count++;
        }
    }
    evaluator->effort += tally->size;
    note(evaluator, settled.values.low, EXPR_CONSTANT);
    note(evaluator, open_count, EXPR_TALLY_SUM);
    return whole;
}

// The greatest weight in the party or, with a `sign` of -1, the least.
static PartialValue reduce_extreme(PartialEvaluator *evaluator, const Tally *tally, int64_t sign,
                                   bool in_boat) {
    const PartialValue *counts = &evaluator->answers[actor_question(evaluator->puzzle, 0, in_boat)];
    int64_t surely = INT64_MIN, open_count = 0;
    for (uint32_t i = 0; i < tally->size; i++)
        if (counts[tally->actors[i]].values.low > 0)
            surely = greatest(surely, sign * tally_weight(tally, i));
    PartialValue whole = settled_at(surely == INT64_MIN ? 0 : surely);
    for (uint32_t i = 0; i < tally->size; i++) {
        int64_t weight = sign * tally_weight(tally, i);
        if (counts[tally->actors[i]].values.high > 0 && weight > surely) {
            PartialValue count = ask(evaluator, counts[tally->actors[i]].question);
            note(evaluator, weight, EXPR_CONSTANT);
            whole = result_of(hull(whole.values, exactly(weight)), whole, count);
            open_count++;
        }
    }
    evaluator->effort += tally->size;
    note(evaluator, surely, EXPR_CONSTANT);
    note(evaluator, open_count, sign > 0 ? EXPR_TALLY_MAX : EXPR_TALLY_MIN);
    return apply(EXPR_MULTIPLY, whole, settled_at(sign));
}

static PartialValue reduce_choice(PartialEvaluator *evaluator, const Expr *expr, bool in_boat) {
    size_t mark = evaluator->words.count;
    PartialValue test = truth(reduce(evaluator, &expr->operands[0], in_boat));
    if (value_is_settled(test)) {
        evaluator->words.count = mark;
        return reduce(evaluator, &expr->operands[test.values.low ? 1 : 2], in_boat);
    }
    PartialValue a = reduce(evaluator, &expr->operands[1], in_boat),
                 b = reduce(evaluator, &expr->operands[2], in_boat);
    note(evaluator, 0, EXPR_IF);
    return result_of(hull(a.values, b.values), test, test);
}

static PartialValue reduce_end(PartialEvaluator *evaluator, uint32_t which, int64_t place) {
    PartialValue end = ask(evaluator, crossing_question(evaluator->puzzle, which));
    note(evaluator, place, EXPR_CONSTANT);
    note(evaluator, 0, EXPR_EQUAL);
    return apply(EXPR_EQUAL, end, settled_at(place));
}

static PartialValue reduce_operator(PartialEvaluator *evaluator, const Expr *expr, bool in_boat) {
    PartialValue a = reduce(evaluator, &expr->operands[0], in_boat);
    PartialValue b = expr->arity > 1 ? reduce(evaluator, &expr->operands[1], in_boat) : a;
    note(evaluator, 0, expr->op);
    return apply(expr->op, a, b);
}

static PartialValue reduce_by_kind(PartialEvaluator *evaluator, const Expr *expr, bool in_boat) {
    const Puzzle *puzzle = evaluator->puzzle;
    switch (expr->op) {
    case EXPR_CONSTANT:
        return settled_at(expr->value);
    case EXPR_ACTOR:
        return ask(evaluator, actor_question(puzzle, expr->value, in_boat));
    case EXPR_TALLY_SUM:
        return reduce_sum(evaluator, &puzzle->tallies[expr->value], in_boat);
    case EXPR_TALLY_MAX:
    case EXPR_TALLY_MIN:
        return reduce_extreme(evaluator, &puzzle->tallies[expr->value], expr->op == EXPR_TALLY_MAX ? 1 : -1,
                              in_boat);
    case EXPR_COUNTER:
        return in_boat ? ask(evaluator, counter_question(puzzle, expr->value))
                       : reduce(evaluator, &puzzle->counters[expr->value].next, true);
    case EXPR_BOAT:
        return in_boat ? settled_at(1) : ask(evaluator, crossing_question(puzzle, BOAT_LANDS));
    case EXPR_FROM:
    case EXPR_TO:
        return reduce_end(evaluator, expr->op == EXPR_FROM ? STARTS_AT : ENDS_AT, expr->value);
    case EXPR_IF:
        return reduce_choice(evaluator, expr, in_boat);
    case EXPR_ADD:
    case EXPR_MAX:
    case EXPR_MIN:
    case EXPR_AND:
    case EXPR_OR:
        return reduce_list(evaluator, expr, in_boat);
    default:
        return reduce_operator(evaluator, expr, in_boat);
    }
}

static PartialValue reduce(PartialEvaluator *evaluator, const Expr *expr, bool in_boat) {
    size_t mark = evaluator->words.count;
    PartialValue value = reduce_by_kind(evaluator, expr, in_boat);
    if (value_is_settled(value)) {
        evaluator->words.count = mark;
        note(evaluator, value.values.low, EXPR_CONSTANT);
    }
    return value;
}

PartialValue partially_evaluate(PartialEvaluator *evaluator, const Expr *test, bool in_boat) {
    evaluator->words.count = 0;
    return truth(reduce(evaluator, test, in_boat));
}
