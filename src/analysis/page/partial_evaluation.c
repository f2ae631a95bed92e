// One walk over the expression both bounds its value and writes what is left of it, in postfix. Each
// entry is a figure and then an ExprOp, or for an open answer its span and then ANSWER.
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

static void leave_open(Residue *residue, uint32_t question, int64_t most) {
    residue->answers[question] = (Span){{0, most}, question};
}

bool residue_new(Arena *arena, const Puzzle *puzzle, Residue *residue) {
    *residue = (Residue){.arena = arena, .puzzle = puzzle};
    residue->answers = NEW(arena, Span, crossing_question(puzzle, CROSSING_QUESTIONS));
    if (!residue->answers)
        return false;
    for (uint32_t actor = 0; actor < puzzle->actor_count; actor++) {
        int64_t count = puzzle->actors[actor].count;
        leave_open(residue, actor_question(puzzle, actor, true), least(count, boat_seats(puzzle)));
        leave_open(residue, actor_question(puzzle, actor, false), count);
    }
    for (uint32_t counter = 0; counter < puzzle->counter_count; counter++)
        leave_open(residue, counter_question(puzzle, counter), puzzle->counters[counter].max);
    leave_open(residue, crossing_question(puzzle, BOAT_LANDS), 1);
    leave_open(residue, crossing_question(puzzle, STARTS_AT), puzzle->place_count - 1);
    leave_open(residue, crossing_question(puzzle, ENDS_AT), puzzle->place_count - 1);
    return true;
}

static void note(Residue *residue, int64_t figure, int64_t tag) {
    residue->effort += 2;
    if (RESERVE(residue->arena, &residue->words, residue->words.count + 2)) {
        residue->words.items[residue->words.count++] = figure;
        residue->words.items[residue->words.count++] = tag;
    }
}

static Span ask(Residue *residue, uint32_t question) {
    Span answer = residue->answers[question];
    note(residue, answer.values.low, answer.values.high);
    note(residue, question, ANSWER);
    return answer;
}

static Span settled_at(int64_t value) {
    return (Span){exactly(value), 0};
}

// A result whose operands are `a` and `b`.
static Span result_of(Interval values, Span a, Span b) {
    return (Span){values, span_is_settled(a) ? b.question : a.question};
}

static Span apply(ExprOp op, Span a, Span b) {
    return result_of(interval_apply(op, a.values, b.values), a, b);
}

static Span truth(Span span) {
    return apply(EXPR_NOT_EQUAL, span, settled_at(0));
}

static Span reduce(Residue *residue, const Expr *expr, bool in_boat);

// Operands that are settled merge into one figure, so that it matters what they come to and not how.
static Span reduce_list(Residue *residue, const Expr *expr, bool in_boat) {
    ExprOp op = expr->op;
    int64_t neutral = op == EXPR_MAX ? -NUMBER_LIMIT : op == EXPR_MIN ? NUMBER_LIMIT : op == EXPR_AND;
    Span whole = settled_at(neutral), settled = whole;
    int64_t open_count = 0;
    for (uint32_t i = 0; i < expr->arity; i++) {
        size_t mark = residue->words.count;
        Span operand = reduce(residue, &expr->operands[i], in_boat);
        if (op == EXPR_AND || op == EXPR_OR)
            operand = truth(operand);
        whole = apply(op, whole, operand);
        if (span_is_settled(operand)) {
            settled = apply(op, settled, operand);
            residue->words.count = mark;
        } else {
            open_count++;
        }
    }
    note(residue, settled.values.low, EXPR_CONSTANT);
    note(residue, open_count, op);
    return whole;
}

static Span reduce_sum(Residue *residue, const Tally *tally, bool in_boat) {
    Span whole = settled_at(0), settled = whole;
    int64_t open_count = 0;
    for (uint32_t i = 0; i < tally->size; i++) {
        uint32_t question = actor_question(residue->puzzle, tally->actors[i], in_boat);
        Span share = apply(EXPR_MULTIPLY, residue->answers[question], settled_at(tally_weight(tally, i)));
        whole = apply(EXPR_ADD, whole, share);
        if (span_is_settled(share)) {
            settled = apply(EXPR_ADD, settled, share);
        } else {
            ask(residue, question);
            note(residue, tally_weight(tally, i), EXPR_CONSTANT);
            open_count++;
        }
    }
    residue->effort += tally->size;
    note(residue, settled.values.low, EXPR_CONSTANT);
    note(residue, open_count, EXPR_TALLY_SUM);
    return whole;
}

// The greatest weight in the party or, with a `sign` of -1, the least.
static Span reduce_extreme(Residue *residue, const Tally *tally, int64_t sign, bool in_boat) {
    const Span *counts = &residue->answers[actor_question(residue->puzzle, 0, in_boat)];
    int64_t surely = INT64_MIN, open_count = 0;
    for (uint32_t i = 0; i < tally->size; i++)
        if (counts[tally->actors[i]].values.low > 0)
            surely = greatest(surely, sign * tally_weight(tally, i));
    Span whole = settled_at(surely == INT64_MIN ? 0 : surely);
    for (uint32_t i = 0; i < tally->size; i++) {
        int64_t weight = sign * tally_weight(tally, i);
        if (counts[tally->actors[i]].values.high > 0 && weight > surely) {
            Span count = ask(residue, counts[tally->actors[i]].question);
            note(residue, weight, EXPR_CONSTANT);
            whole = result_of(hull(whole.values, exactly(weight)), whole, count);
            open_count++;
        }
    }
    residue->effort += tally->size;
    note(residue, surely, EXPR_CONSTANT);
    note(residue, open_count, sign > 0 ? EXPR_TALLY_MAX : EXPR_TALLY_MIN);
    return apply(EXPR_MULTIPLY, whole, settled_at(sign));
}

static Span reduce_choice(Residue *residue, const Expr *expr, bool in_boat) {
    size_t mark = residue->words.count;
    Span test = truth(reduce(residue, &expr->operands[0], in_boat));
    if (span_is_settled(test)) {
        residue->words.count = mark;
        return reduce(residue, &expr->operands[test.values.low ? 1 : 2], in_boat);
    }
    Span a = reduce(residue, &expr->operands[1], in_boat), b = reduce(residue, &expr->operands[2], in_boat);
    note(residue, 0, EXPR_IF);
    return result_of(hull(a.values, b.values), test, test);
}

static Span reduce_end(Residue *residue, uint32_t which, int64_t place) {
    Span end = ask(residue, crossing_question(residue->puzzle, which));
    note(residue, place, EXPR_CONSTANT);
    note(residue, 0, EXPR_EQUAL);
    return apply(EXPR_EQUAL, end, settled_at(place));
}

static Span reduce_operator(Residue *residue, const Expr *expr, bool in_boat) {
    Span a = reduce(residue, &expr->operands[0], in_boat);
    Span b = expr->arity > 1 ? reduce(residue, &expr->operands[1], in_boat) : a;
    note(residue, 0, expr->op);
    return apply(expr->op, a, b);
}

static Span reduce_by_kind(Residue *residue, const Expr *expr, bool in_boat) {
    const Puzzle *puzzle = residue->puzzle;
    switch (expr->op) {
    case EXPR_CONSTANT:
        return settled_at(expr->value);
    case EXPR_ACTOR:
        return ask(residue, actor_question(puzzle, expr->value, in_boat));
    case EXPR_TALLY_SUM:
        return reduce_sum(residue, &puzzle->tallies[expr->value], in_boat);
    case EXPR_TALLY_MAX:
    case EXPR_TALLY_MIN:
        return reduce_extreme(residue, &puzzle->tallies[expr->value], expr->op == EXPR_TALLY_MAX ? 1 : -1,
                              in_boat);
    case EXPR_COUNTER:
        return in_boat ? ask(residue, counter_question(puzzle, expr->value))
                       : reduce(residue, &puzzle->counters[expr->value].next, true);
    case EXPR_BOAT:
        return in_boat ? settled_at(1) : ask(residue, crossing_question(puzzle, BOAT_LANDS));
    case EXPR_FROM:
    case EXPR_TO:
        return reduce_end(residue, expr->op == EXPR_FROM ? STARTS_AT : ENDS_AT, expr->value);
    case EXPR_IF:
        return reduce_choice(residue, expr, in_boat);
    case EXPR_ADD:
    case EXPR_MAX:
    case EXPR_MIN:
    case EXPR_AND:
    case EXPR_OR:
        return reduce_list(residue, expr, in_boat);
    default:
        return reduce_operator(residue, expr, in_boat);
    }
}

static Span reduce(Residue *residue, const Expr *expr, bool in_boat) {
    size_t mark = residue->words.count;
    Span value = reduce_by_kind(residue, expr, in_boat);
    if (span_is_settled(value)) {
        residue->words.count = mark;
        note(residue, value.values.low, EXPR_CONSTANT);
    }
    return value;
}

Span residue_of_test(Residue *residue, const Expr *test, bool in_boat) {
    residue->words.count = 0;
    return truth(reduce(residue, test, in_boat));
}
