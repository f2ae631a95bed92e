#include "load/expr/builder.h"

// Flattening copies operands, so it is kept to short lists.
enum { MAX_FLATTENED = 16, MIN_KEPT = 1 << 16 };

Value value_number(Number number) {
    bool is_fractional = number % NUMBER_ONE != 0;
    Value value = value_whole(is_fractional ? number : number / NUMBER_ONE);
    value.is_fractional = is_fractional;
    return value;
}

static Value folded(Interval bounds, bool is_fractional) {
    return is_fractional ? value_number(bounds.low) : value_whole(bounds.low);
}

// For a value that is not a constant, in a rehearsal.
static Value stand_in(Interval bounds, uint32_t depth, bool is_fractional) {
    return (Value){{.op = EXPR_ACTOR}, bounds, depth, is_fractional};
}

static Value combine(Builder *builder, ExprOp op, const Value *operands, uint32_t arity, Interval bounds,
                     bool is_fractional) {
    uint32_t constants = 0, depth = 0;
    for (uint32_t i = 0; i < arity; i++) {
        constants += value_is_constant(&operands[i]);
        depth = operands[i].depth > depth ? operands[i].depth : depth;
    }
    if (constants == arity)
        return folded(bounds, is_fractional);
    if (builder->is_rehearsing)
        return stand_in(bounds, depth + 1, is_fractional);
    Expr *exprs = NEW(builder->arena, Expr, arity);
    if (!exprs)
        return value_whole(0);
    for (uint32_t i = 0; i < arity; i++)
        exprs[i] = operands[i].expr;
    return (Value){{.op = op, .arity = arity, .operands = exprs}, bounds, depth + 1, is_fractional};
}

static Interval thousandfold(Interval bounds) {
    return interval_apply(EXPR_MULTIPLY, bounds, exactly(NUMBER_ONE));
}

Value value_in_thousandths(Builder *builder, Value value) {
    if (value.is_fractional)
        return value;
    Value scaled = combine(builder, EXPR_MULTIPLY, (Value[]){value, value_whole(NUMBER_ONE)}, 2,
                           thousandfold(value.bounds), false);
    scaled.is_fractional = true;
    return scaled;
}

static bool match_scales(Builder *builder, Value *a, Value *b) {
    if (a->is_fractional != b->is_fractional) {
        *a = value_in_thousandths(builder, *a);
        *b = value_in_thousandths(builder, *b);
    }
    return a->is_fractional;
}

Value value_unary(Builder *builder, ExprOp op, Value operand) {
    return combine(builder, op, &operand, 1, interval_apply(op, operand.bounds, operand.bounds),
                   op != EXPR_NOT && operand.is_fractional);
}

static bool is_one(const Value *value) {
    return value_is_constant(value) && !value->is_fractional && value->expr.value == 1;
}

Value value_product(Builder *builder, ExprOp op, Value left, Value right) {
    if (op != EXPR_MODULO && is_one(&right))
        return left;
    if (op == EXPR_MULTIPLY && is_one(&left))
        return right;
    return combine(builder, op, (Value[]){left, right}, 2, interval_apply(op, left.bounds, right.bounds),
                   left.is_fractional || right.is_fractional);
}

Value value_compare(Builder *builder, ExprOp op, Value left, Value right) {
    match_scales(builder, &left, &right);
    return combine(builder, op, (Value[]){left, right}, 2, interval_apply(op, left.bounds, right.bounds),
                   false);
}

Value value_if(Builder *builder, Value test, Value yes, Value no) {
    bool is_fractional = match_scales(builder, &yes, &no);
    return combine(builder, EXPR_IF, (Value[]){test, yes, no}, 3, hull(yes.bounds, no.bounds), is_fractional);
}

Chain chain_start(const Builder *builder, ExprOp op) {
    return (Chain){.op = op, .first = builder->operands.count, .is_empty = true};
}

static bool is_logical(ExprOp op) {
    return op == EXPR_AND || op == EXPR_OR;
}

static void push_operand(Builder *builder, Chain *chain, const Value *operand) {
    const Expr *expr = &operand->expr;
    // A sum is left whole, as its parts may be larger than its bounds.
    bool flatten = expr->op == chain->op && expr->op != EXPR_ADD && expr->arity <= MAX_FLATTENED;
    uint32_t count =
        flatten ? expr->arity : !builder->is_rehearsing || builder->operands.count == chain->first;
    for (uint32_t i = 0; i < count; i++)
        (void)PUSH(builder->arena, &builder->operands, flatten ? expr->operands[i] : *expr);
    if (operand->depth > chain->depth)
        chain->depth = operand->depth;
}

static void scale_chain(Builder *builder, Chain *chain) {
    for (size_t i = chain->first; i < builder->operands.count; i++) {
        Expr *operand = &builder->operands.items[i];
        *operand = value_in_thousandths(
                       builder, (Value){.expr = *operand,
                                        .bounds = exactly(operand->op == EXPR_CONSTANT ? operand->value : 0)})
                       .expr;
    }
    chain->depth++;
    chain->constant = thousandfold(exactly(chain->constant)).low;
    chain->bounds = thousandfold(chain->bounds);
    chain->spread = thousandfold(chain->spread);
    chain->is_fractional = true;
}

static void add_constant(const Builder *builder, Chain *chain, Interval constant) {
    if (chain->has_constant)
        constant = interval_apply(chain->op, exactly(chain->constant), constant);
    chain->has_constant = true;
    chain->is_too_large |= !is_within(constant, NUMBER_LIMIT);
    chain->constant = constant.low;
    // So far the chain is a constant, and a constant is fractional only if its value is.
    if (builder->operands.count == chain->first && chain->is_fractional && constant.low % NUMBER_ONE == 0) {
        chain->constant /= NUMBER_ONE;
        chain->bounds = exactly(chain->constant);
        chain->is_fractional = false;
    }
}

static void add_number(Builder *builder, Chain *chain, Value operand) {
    if (operand.is_fractional && !chain->is_fractional)
        scale_chain(builder, chain);
    if (chain->is_fractional)
        operand = value_in_thousandths(builder, operand);
    chain->bounds =
        chain->is_empty ? operand.bounds : interval_apply(chain->op, chain->bounds, operand.bounds);
    chain->is_empty = false;
    chain->is_too_large |=
        !value_is_within_limit(&(Value){.bounds = chain->bounds, .is_fractional = chain->is_fractional});
    if (value_is_constant(&operand)) {
        add_constant(builder, chain, operand.bounds);
        return;
    }
    if (chain->op == EXPR_ADD)
        chain->spread = interval_apply(EXPR_ADD, chain->spread, hull(operand.bounds, exactly(0)));
    push_operand(builder, chain, &operand);
}

void chain_add(Builder *builder, Chain *chain, Value operand) {
    if (!is_logical(chain->op))
        add_number(builder, chain, operand);
    else if (!value_is_constant(&operand))
        push_operand(builder, chain, &operand);
    else if ((operand.expr.value != 0) == (chain->op == EXPR_OR))
        chain->is_decided = true;
}

static bool gives_truth(ExprOp op) {
    return is_logical(op) || op == EXPR_NOT || (op >= EXPR_LESS && op <= EXPR_NOT_EQUAL) ||
           (op >= EXPR_BOAT && op <= EXPR_TO);
}

// Takes the chain's operands, one or more, off the builder.
static Value gather(Builder *builder, const Chain *chain, Interval bounds) {
    const Expr *operands = builder->operands.items + chain->first;
    size_t arity = builder->operands.count - chain->first;
    builder->operands.count = chain->first;
    if (arity == 1 && (!is_logical(chain->op) || gives_truth(operands->op)))
        return (Value){*operands, bounds, chain->depth, chain->is_fractional};
    if (builder->is_rehearsing)
        return stand_in(bounds, chain->depth + 1, chain->is_fractional);
    // A long chain that has the stack to itself keeps it.
    if (chain->first == 0 && arity >= MIN_KEPT)
        *builder = (Builder){.arena = builder->arena};
    else
        operands = arena_copy(builder->arena, operands, arity, sizeof(Expr));
    Expr expr = {.op = chain->op, .arity = (uint32_t)arity, .operands = operands};
    return operands ? (Value){expr, bounds, chain->depth + 1, chain->is_fractional} : value_whole(0);
}

Value chain_finish(Builder *builder, Chain *chain) {
    if (chain->op == EXPR_ADD &&
        !is_within(interval_apply(EXPR_ADD, chain->spread, hull(exactly(chain->constant), exactly(0))),
                   NUMBER_LIMIT))
        chain->is_too_large = true;
    if (chain->is_decided || chain->is_too_large)
        builder->operands.count = chain->first;
    bool is_constant = builder->operands.count == chain->first;
    if (is_logical(chain->op))
        return is_constant ? value_whole(chain->is_decided == (chain->op == EXPR_OR))
                           : gather(builder, chain, (Interval){0, 1});
    if (chain->is_too_large)
        return value_whole(NUMBER_LIMIT);
    if (is_constant)
        return folded(exactly(chain->constant), chain->is_fractional);
    if (chain->has_constant && (chain->op != EXPR_ADD || chain->constant != 0))
        (void)PUSH(builder->arena, &builder->operands, value_whole(chain->constant).expr);
    return gather(builder, chain, chain->bounds);
}
