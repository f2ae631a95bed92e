// A tree grows by halving the range of one answer until the rule is settled. Branches with the same
// residual expression are shared, which keeps "the crew weighs over 200" to a fork for each actor and partial
// sum. Limits are on effort and not on time, so that a page is the same on every run.
#include "analysis/page/decision_trees.h"

#include "analysis/page/partial_evaluation.h"
#include "base/invariant.h"

enum { MOST_FORKS = 50000, MOST_DEPTH = 4096 };
enum { SURE_EFFORT = 1 << 10, MOST_EFFORT = 1 << 23, SHARED_EFFORT = 1 << 25 };

// What is needed only while one check's trees grow.
typedef struct {
    Arena scratch;
    PartialEvaluator *evaluator;
    size_t effort_limit;
    bool in_boat;
    Interner residuals;
    VECTOR(uint32_t) branches; // for each of `residuals`
    VECTOR(TreeFork) forks;
} TreeGrower;

static const TreeFork *fork_asking(const TreeGrower *grower, uint32_t branch, uint32_t question) {
    const TreeFork *fork = branch >= FIRST_FORK ? &grower->forks.items[branch - FIRST_FORK] : NULL;
    return fork && fork->question == question ? fork : NULL;
}

// Halving finds a threshold in many steps, of which only the last needs a fork.
static bool add_fork(TreeGrower *grower, TreeFork fork, uint32_t *branch) {
    const TreeFork *below = fork_asking(grower, fork.yes, fork.question);
    const TreeFork *above = fork_asking(grower, fork.no, fork.question);
    if (fork.yes == fork.no || (below && below->no == fork.no)) {
        *branch = fork.yes;
    } else if (above && above->yes == fork.yes) {
        *branch = fork.no;
    } else {
        *branch = FIRST_FORK + (uint32_t)grower->forks.count;
        return grower->forks.count < MOST_FORKS && PUSH(&grower->scratch, &grower->forks, fork);
    }
    return true;
}

static bool grow(TreeGrower *grower, const Expr *test, unsigned depth, uint32_t *branch);

static bool grow_fork(TreeGrower *grower, const Expr *test, uint32_t question, unsigned depth,
                      uint32_t *branch) {
    Interval *answer = &grower->evaluator->answers[question].values;
    const Interval whole = *answer;
    assert(whole.low < whole.high); // an open result depends on an open answer
    TreeFork fork = {.question = question, .at_most = whole.low + (whole.high - whole.low) / 2};
    *answer = (Interval){whole.low, fork.at_most};
    bool grown = grow(grower, test, depth + 1, &fork.yes);
    *answer = (Interval){fork.at_most + 1, whole.high};
    grown = grown && grow(grower, test, depth + 1, &fork.no);
    *answer = whole;
    return grown && add_fork(grower, fork, branch);
}

// False if the tree is too large or the budget has stopped.
static bool grow(TreeGrower *grower, const Expr *test, unsigned depth, uint32_t *branch) {
    PartialEvaluator *evaluator = grower->evaluator;
    if (evaluator->effort > grower->effort_limit || depth > MOST_DEPTH)
        return false;
    PartialValue verdict = partially_evaluate(evaluator, test, grower->in_boat);
    if (value_is_settled(verdict)) {
        *branch = verdict.values.low ? BRANCH_BROKEN : BRANCH_KEPT;
        return true;
    }
    uint32_t number;
    if (budget_stopped(grower->scratch.budget) ||
        !intern(&grower->scratch, &grower->residuals, evaluator->words.items, evaluator->words.count,
                &number))
        return false;
    if (number < grower->branches.count) {
        *branch = grower->branches.items[number];
        return true;
    }
    if (!PUSH(&grower->scratch, &grower->branches, 0) ||
        !grow_fork(grower, test, verdict.question, depth, branch))
        return false;
    grower->branches.items[number] = *branch;
    return true;
}

// A check may use half of the shared effort that is left, so that a hard one does not starve the rest.
static size_t effort_limit(const PartialEvaluator *evaluator) {
    int64_t share = (SHARED_EFFORT - (int64_t)evaluator->effort) / 2;
    return evaluator->effort + (size_t)greatest(SURE_EFFORT, least(share, MOST_EFFORT));
}

static bool add_check(PartialEvaluator *evaluator, RuleCheck check, const Expr *cases, size_t case_count,
                      RuleChecks *checks) {
    Arena *arena = evaluator->arena;
    TreeGrower grower = {.scratch = arena_new(arena->budget),
                         .evaluator = evaluator,
                         .effort_limit = effort_limit(evaluator),
                         .in_boat = !check.places};
    uint32_t *trees = NEW(arena, uint32_t, case_count);
    bool grown = trees;
    for (size_t i = 0; grown && i < case_count; i++)
        grown = grow(&grower, &cases[i], 0, &trees[i]);
    if (grown) {
        check.trees = trees;
        check.tree_count = case_count;
        check.forks = arena_copy(arena, grower.forks.items, grower.forks.count, sizeof(TreeFork));
        check.fork_count = grower.forks.count;
    }
    arena_free(&grower.scratch);
    return !budget_spent(arena->budget) && PUSH(arena, checks, check);
}

static bool add_counter_check(PartialEvaluator *evaluator, uint32_t index, RuleChecks *checks) {
    const Counter *counter = &evaluator->puzzle->counters[index];
    const Expr chain[] = {
        {.op = EXPR_CONSTANT, .value = counter->max}, counter->next, {.op = EXPR_CONSTANT, .value = 0}};
    const Expr above_or_below[] = {{.op = EXPR_LESS, .arity = 2, .operands = &chain[0]},
                                   {.op = EXPR_LESS, .arity = 2, .operands = &chain[1]}};
    return add_check(evaluator, (RuleCheck){.is_counter = true, .index = index}, above_or_below, 2, checks);
}

static bool add_rule_check(PartialEvaluator *evaluator, uint32_t index, PlaceSet places, RuleChecks *checks) {
    const Rule *rule = &evaluator->puzzle->rules[index];
    RuleCheck check = {.index = index, .places = places};
    return add_check(evaluator, check, rule->cases, rule->case_count, checks);
}

bool rule_checks_build(Arena *arena, const Puzzle *puzzle, RuleChecks *checks) {
    const Rule *rules = puzzle->rules;
    PartialEvaluator evaluator;
    bool built = partial_evaluator_new(arena, puzzle, &evaluator);
    for (uint32_t i = 0; built && i < puzzle->rule_count; i++)
        if (rules[i].in_boat && rules[i].kind != RULE_CAPACITY)
            built = add_rule_check(&evaluator, i, 0, checks);
    for (uint32_t i = 0; built && i < puzzle->counter_count; i++)
        built = add_counter_check(&evaluator, i, checks);
    for (uint32_t i = 0; built && i < puzzle->rule_count; i++)
        if (rules[i].places)
            built = add_rule_check(&evaluator, i, rules[i].places, checks);
    return built;
}
