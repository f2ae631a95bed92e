// A walk over the leaves of an expression.
#include "puzzle/rule_inputs.h"

static void note_expr_reading(const Expr *expr, Reading *reading) {
    reading->boat |= expr->op == EXPR_BOAT;
    reading->route |= expr->op == EXPR_FROM || expr->op == EXPR_TO;
    reading->counters |= expr->op == EXPR_COUNTER;
    if (expr->op == EXPR_COUNTER && reading->each_counter)
        reading->each_counter[expr->value] = true;
    for (uint32_t i = 0; i < expr->arity; i++)
        note_expr_reading(&expr->operands[i], reading);
}

void note_rule_reading(const Rule *rule, Reading *reading) {
    for (size_t i = 0; i < rule->case_count; i++)
        note_expr_reading(&rule->cases[i], reading);
}
