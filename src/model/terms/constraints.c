#include "model/terms/constraints.h"

enum { TALLY_FORMS = 3 }; // sum, max and min

typedef struct {
    Constraints *constraints;
    TermStore *terms;
    Term *tallies; // each form of each tally, plus 1, once it is built
    Term *present; // for each actor, likewise: the test that one of it is there
} Translator;

static int64_t weight_in(const Tally *tally, uint32_t i) {
    return tally->weights ? tally->weights[i] : 1;
}

static Term tally_total(Translator *t, const Tally *tally, bool weighed) {
    size_t begin = term_begin(t->terms);
    for (uint32_t i = 0; i < tally->size; i++)
        term_push(t->terms, t->constraints->actors[tally->actors[i]], weighed ? weight_in(tally, i) : 1);
    return term_finish(t->terms, TERM_SUM, begin, 0);
}

// The greatest of sign * weight among those present, times sign.
static Term tally_extreme(Translator *t, const Tally *tally, int64_t sign) {
    TermStore *terms = t->terms;
    int64_t floor = 0;
    for (uint32_t i = 0; i < tally->size; i++)
        floor = least(floor, sign * weight_in(tally, i));
    size_t begin = term_begin(terms);
    term_push(terms, TERM_FALSE, 1);
    for (uint32_t i = 0; i < tally->size; i++) {
        Term present = term_at_least(terms, t->constraints->actors[tally->actors[i]], 1);
        term_push(terms, term_linear(terms, sign * weight_in(tally, i) - floor, present, 0), 1);
    }
    Term extreme = term_finish(terms, TERM_MAX, begin, floor);
    if (floor < 0)
        extreme = term_if(terms, term_at_least(terms, tally_total(t, tally, false), 1), extreme, TERM_FALSE);
    return term_linear(terms, sign, extreme, 0);
}

static Term translate_tally(Translator *t, const Expr *expr) {
    const Tally *tally = &t->constraints->puzzle->tallies[expr->value];
    Term *known = &t->tallies[expr->value * TALLY_FORMS + (expr->op - EXPR_TALLY_SUM)];
    if (!*known)
        *known =
            1 + (expr->op == EXPR_TALLY_SUM ? tally_total(t, tally, true)
                                            : tally_extreme(t, tally, expr->op == EXPR_TALLY_MAX ? 1 : -1));
    return *known - 1;
}

static Term translate(Translator *t, const Expr *expr);

static Term translate_test(Translator *t, const Expr *expr) {
    Term *known = expr->op == EXPR_ACTOR ? &t->present[expr->value] : NULL;
    if (known && *known)
        return *known - 1;
    Term term = translate(t, expr);
    if (op_is_test(term_node(t->terms, term)->op))
        return term;
    Term test = term_at_least(t->terms, term, 1);
    if (term_node(t->terms, term)->range.low < 0)
        test = term_pair(t->terms, TERM_OR, test, term_at_most(t->terms, term, -1));
    if (known)
        *known = test + 1;
    return test;
}

static Term translate_operands(Translator *t, const Expr *expr, TermOp op, int64_t sign) {
    size_t begin = term_begin(t->terms);
    for (uint32_t i = 0; i < expr->arity; i++) {
        bool is_test = op_is_test(op) || (op == TERM_IF && i == 0);
        Term operand = (is_test ? translate_test : translate)(t, &expr->operands[i]);
        term_push(t->terms, term_linear(t->terms, sign, operand, 0), 1);
    }
    return term_linear(t->terms, sign, term_finish(t->terms, op, begin, 0), 0);
}

static Term translate_comparison(Translator *t, const Expr *expr) {
    Term left = translate(t, &expr->operands[0]);
    Term lead = term_add(t->terms, translate(t, &expr->operands[1]), -1, left);
    if (expr->op == EXPR_LESS || expr->op == EXPR_LESS_EQUAL)
        return term_at_least(t->terms, lead, expr->op == EXPR_LESS);
    Term equal = term_equals(t->terms, lead, 0);
    return expr->op == EXPR_EQUAL ? equal : term_not(t->terms, equal);
}

static Term translate(Translator *t, const Expr *expr) {
    static const TermOp counterparts[] = {
        [EXPR_ABS] = TERM_ABS,       [EXPR_MULTIPLY] = TERM_PRODUCT,
        [EXPR_DIVIDE] = TERM_DIVIDE, [EXPR_MODULO] = TERM_MODULO,
        [EXPR_IF] = TERM_IF,         [EXPR_ADD] = TERM_SUM,
        [EXPR_MAX] = TERM_MAX,       [EXPR_MIN] = TERM_MAX,
        [EXPR_AND] = TERM_AND,       [EXPR_OR] = TERM_OR,
    };
    switch (expr->op) {
    case EXPR_CONSTANT:
        return term_constant(t->terms, expr->value);
    case EXPR_ACTOR:
        return t->constraints->actors[expr->value];
    case EXPR_TALLY_SUM:
    case EXPR_TALLY_MAX:
    case EXPR_TALLY_MIN:
        return translate_tally(t, expr);
    case EXPR_COUNTER:
        return t->constraints->counters[expr->value];
    case EXPR_BOAT:
        return t->constraints->boat;
    case EXPR_FROM:
        return t->constraints->from[expr->value];
    case EXPR_TO:
        return t->constraints->to[expr->value];
    case EXPR_NEGATE:
        return term_linear(t->terms, -1, translate(t, expr->operands), 0);
    case EXPR_NOT:
        return term_not(t->terms, translate_test(t, expr->operands));
    case EXPR_LESS:
    case EXPR_LESS_EQUAL:
    case EXPR_EQUAL:
    case EXPR_NOT_EQUAL:
        return translate_comparison(t, expr);
    default:
        return translate_operands(t, expr, counterparts[expr->op], expr->op == EXPR_MIN ? -1 : 1);
    }
}

static Term translate_rule(Translator *t, const Rule *rule) {
    size_t begin = term_begin(t->terms);
    for (size_t i = 0; i < rule->case_count && !budget_stopped(t->terms->arena->budget); i++)
        term_push(t->terms, translate_test(t, &rule->cases[i]), 1);
    return term_finish(t->terms, TERM_OR, begin, 0);
}

static bool constraint_covers(size_t constraint, const Rule *rule) {
    if (constraint >= CONSTRAINT_FIRST_PLACE)
        return place_set_has(rule->places, (uint32_t)(constraint - CONSTRAINT_FIRST_PLACE));
    return constraint == CONSTRAINT_BOAT_BROKEN ? rule->in_boat : rule_is_boats_own(rule);
}

static Term any_broken(const Constraints *constraints, size_t constraint) {
    size_t begin = term_begin(constraints->terms);
    for (uint32_t rule = 0; rule < constraints->puzzle->rule_count; rule++)
        if (constraint_covers(constraint, &constraints->puzzle->rules[rule]))
            term_push(constraints->terms, constraint_of_rule(constraints, rule), 1);
    return term_finish(constraints->terms, TERM_OR, begin, 0);
}

static bool make_variables(Constraints *constraints) {
    const Puzzle *puzzle = constraints->puzzle;
    TermStore *terms = constraints->terms;
    constraints->actors =
        NEW(terms->arena, Term, puzzle->actor_count + puzzle->counter_count + 2 * puzzle->place_count);
    if (!constraints->actors)
        return false;
    constraints->counters = constraints->actors + puzzle->actor_count;
    constraints->from = constraints->counters + puzzle->counter_count;
    constraints->to = constraints->from + puzzle->place_count;
    for (uint32_t i = 0; i < puzzle->actor_count; i++)
        constraints->actors[i] = term_variable(terms, puzzle->actors[i].count, USES_PARTY);
    for (uint32_t i = 0; i < puzzle->counter_count; i++)
        constraints->counters[i] = term_variable(terms, puzzle->counters[i].max, USES_COUNTER);
    for (uint32_t i = 0; i < 2 * puzzle->place_count; i++)
        constraints->from[i] = term_variable(terms, 1, USES_ROUTE);
    constraints->boat = term_variable(terms, 1, USES_PARTY);
    return true;
}

bool constraints_compile(Constraints *constraints, TermStore *terms, const Puzzle *puzzle, bool rules_apart) {
    Arena *arena = terms->arena;
    size_t first_rule = CONSTRAINT_FIRST_PLACE + puzzle->place_count;
    *constraints = (Constraints){
        .puzzle = puzzle, .terms = terms, .count = first_rule + (rules_apart ? puzzle->rule_count : 0)};
    constraints->list = NEW(arena, Term, first_rule + puzzle->rule_count);
    constraints->nexts = NEW(arena, Term, puzzle->counter_count);
    Translator t = {constraints, terms, NEW(arena, Term, puzzle->tally_count * TALLY_FORMS),
                    NEW(arena, Term, puzzle->actor_count)};
    if (!constraints->list || !constraints->nexts || !t.tallies || !t.present || !make_variables(constraints))
        return false;
    for (uint32_t rule = 0; rule < puzzle->rule_count; rule++)
        constraints->list[first_rule + rule] = translate_rule(&t, &puzzle->rules[rule]);
    for (size_t constraint = 0; constraint < first_rule; constraint++)
        if (constraint != CONSTRAINT_COST && (constraint != CONSTRAINT_OWN_BROKEN || rules_apart))
            constraints->list[constraint] = any_broken(constraints, constraint);
    constraints->list[CONSTRAINT_COST] = translate(&t, &puzzle->boat.cost);
    for (uint32_t i = 0; i < puzzle->counter_count; i++)
        constraints->nexts[i] = translate(&t, &puzzle->counters[i].next);
    return !budget_stopped(arena->budget);
}
