// Builds Expr trees, folding constants, tracking bounds, and scaling whole numbers to thousandths
// where they meet decimals.
//
// Nothing here fails. When memory runs out the result is 0 and the budget is stopped, and a result
// that is too large shows in its bounds.
#pragma once

#include "puzzle/expr_bounds.h"

typedef struct {
    Expr expr;
    Interval bounds;
    uint32_t depth;
    bool is_fractional; // `expr` and `bounds` are then in thousandths
} Value;

typedef struct {
    Arena *arena;
    VECTOR(Expr) operands; // of all the open chains
    // While it is set, values have their bounds but no operands, and so take no memory.
    bool is_rehearsing;
} Builder;

static inline Value value_leaf(ExprOp op, int64_t value, Interval bounds) {
    return (Value){.expr = {.op = op, .value = value}, .bounds = bounds};
}

static inline Value value_whole(int64_t whole) {
    return value_leaf(EXPR_CONSTANT, whole, exactly(whole));
}

static inline bool value_is_constant(const Value *value) {
    return value->expr.op == EXPR_CONSTANT;
}

static inline bool value_is_within_limit(const Value *value) {
    return is_within(value->bounds, value->is_fractional ? NUMBER_LIMIT : NUMBER_LIMIT / NUMBER_ONE);
}

Value value_number(Number number);
Value value_in_thousandths(Builder *builder, Value value);

Value value_unary(Builder *builder, ExprOp op, Value operand);
// At most one side is fractional. For DIVIDE and MODULO neither is, and `right` is a constant other than 0.
Value value_product(Builder *builder, ExprOp op, Value left, Value right);
Value value_compare(Builder *builder, ExprOp op, Value left, Value right);
Value value_if(Builder *builder, Value test, Value yes, Value no);

// An ADD, MAX, MIN, AND or OR in the making. Chains nest: the last one started is the first finished.
typedef struct {
    ExprOp op;
    size_t first; // among the builder's operands
    uint32_t depth;
    bool is_empty, is_fractional, is_too_large;
    bool is_decided; // an AND or OR, by a constant
    bool has_constant;
    int64_t constant; // all the constant operands in one
    Interval bounds;
    Interval spread; // of a sum of any few of the other operands
} Chain;

Chain chain_start(const Builder *builder, ExprOp op);
void chain_add(Builder *builder, Chain *chain, Value operand);
// An empty ADD, MAX or MIN is 0.
Value chain_finish(Builder *builder, Chain *chain);
