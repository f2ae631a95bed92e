// Each change is tried by solving a shallow copy of the puzzle. All the searches share one allowance
// of time, and none may take more than half of what is left while others wait, so that a change which
// makes the puzzle huge does not hide one that is quickly found.
#include "analysis/diagnose.h"

#include "analysis/obstacles.h"
#include "base/invariant.h"
#include "referee/crew_cursor.h"

enum { MOST_REMEDIES = 6 };

static const double SEARCHES_ALLOWED = 4, SECONDS_ALLOWED = 0.5;

typedef struct {
    Arena *arena;
    const Puzzle *puzzle;
    Rule *rules; // a copy, changed for each trial and then put back
    Diagnosis *diagnosis;
} RemedySearch;

typedef enum { TRIAL_SOLVED, TRIAL_UNSOLVABLE, TRIAL_UNKNOWN } TrialOutcome;

static TrialOutcome try_variant(const RemedySearch *remedies, Puzzle variant, double share, Remedy *remedy) {
    Answer answer = {.outcome = OUTCOME_GAVE_UP};
    if (!budget_spent(remedies->arena->budget)) {
        Budget part = budget_share(remedies->arena->budget, share);
        Arena scratch = arena_new(&part);
        variant.rules = remedies->rules;
        solve(&scratch, &variant, &(Question){0}, &answer);
        arena_free(&scratch);
    }
    remedies->diagnosis->cut_short |= answer.outcome == OUTCOME_GAVE_UP;
    if (answer.outcome != OUTCOME_SOLVED)
        return outcome_is_unsolvable(answer.outcome) ? TRIAL_UNSOLVABLE : TRIAL_UNKNOWN;
    remedy->crossings = answer.plan.length;
    remedy->cost = answer.cost;
    return TRIAL_SOLVED;
}

static void keep(const RemedySearch *remedies, Remedy remedy) {
    (void)PUSH(remedies->arena, &remedies->diagnosis->remedies, remedy);
}

static TrialOutcome try_with_cases(const RemedySearch *remedies, Puzzle variant, uint32_t rule,
                                   const Expr *only_case, double share, Remedy *remedy) {
    remedies->rules[rule].cases = only_case;
    remedies->rules[rule].case_count = only_case != NULL;
    TrialOutcome trial = try_variant(remedies, variant, share, remedy);
    remedies->rules[rule] = remedies->puzzle->rules[rule];
    return trial;
}

static TrialOutcome try_capacity(const RemedySearch *remedies, int64_t seats, Remedy *remedy) {
    uint32_t rule = 0;
    while (rule < remedies->puzzle->rule_count && remedies->rules[rule].kind != RULE_CAPACITY)
        rule++;
    assert(rule < remedies->puzzle->rule_count); // a boat with a capacity has a rule for it
    Puzzle variant = *remedies->puzzle;
    variant.boat.capacity = seats;
    Expr sides[] = {{.op = EXPR_CONSTANT, .value = seats}, {.op = EXPR_TALLY_SUM, .value = TALLY_ALL}};
    Expr overfull = {.op = EXPR_LESS, .arity = 2, .operands = sides};
    return try_with_cases(remedies, variant, rule, &overfull, 0.5, remedy);
}

// More seats never spoil a plan, so strides that double find enough, and halving then finds the least.
static void find_least_capacity(const RemedySearch *remedies) {
    const Puzzle *puzzle = remedies->puzzle;
    int64_t everyone = 0, too_few = puzzle->boat.capacity;
    for (uint32_t actor = 0; actor < puzzle->actor_count; actor++)
        everyone += puzzle->actors[actor].count;
    if (too_few == 0 || too_few >= everyone)
        return;
    Remedy enough = {.kind = REMEDY_CAPACITY};
    for (int64_t stride = 1; too_few < everyone && too_few + 1 != enough.capacity; stride *= 2) {
        if (enough.capacity)
            stride = (enough.capacity - too_few) / 2;
        int64_t seats = least(too_few + stride, everyone);
        assert(seats > too_few && (!enough.capacity || seats < enough.capacity));
        TrialOutcome trial = try_capacity(remedies, seats, &enough);
        if (trial == TRIAL_UNKNOWN)
            break;
        *(trial == TRIAL_SOLVED ? &enough.capacity : &too_few) = seats;
    }
    remedies->diagnosis->no_capacity_helps = too_few == everyone;
    enough.is_least = too_few + 1 == enough.capacity;
    if (enough.capacity)
        keep(remedies, enough);
}

// Without `min_crew` the boat still needs one aboard.
static TrialOutcome try_without(const RemedySearch *remedies, uint32_t rule, double share) {
    Expr everyone = {.op = EXPR_TALLY_SUM, .value = TALLY_ALL};
    Expr empty = {.op = EXPR_NOT, .arity = 1, .operands = &everyone};
    Remedy remedy = {.kind = REMEDY_DROP_RULE, .rule = rule};
    TrialOutcome trial =
        try_with_cases(remedies, *remedies->puzzle, rule,
                       remedies->rules[rule].kind == RULE_MIN_CREW ? &empty : NULL, share, &remedy);
    if (trial == TRIAL_SOLVED)
        keep(remedies, remedy);
    return trial;
}

static bool can_be_dropped(const Puzzle *puzzle, const Rule *rule) {
    return rule->kind == RULE_MIN_CREW ? boat_least_crew(puzzle) > 1 : rule->kind != RULE_CAPACITY;
}

static void find_rules_to_drop(const RemedySearch *remedies) {
    const Puzzle *puzzle = remedies->puzzle;
    uint32_t candidates = 0, no_help = 0;
    for (uint32_t rule = 0; rule < puzzle->rule_count; rule++) {
        if (!can_be_dropped(puzzle, &puzzle->rules[rule]))
            continue;
        candidates++;
        if (remedies->diagnosis->remedies.count < MOST_REMEDIES)
            no_help +=
                try_without(remedies, rule, rule + 1 == puzzle->rule_count ? 1 : 0.5) == TRIAL_UNSOLVABLE;
    }
    remedies->diagnosis->no_drop_helps = candidates > 0 && no_help == candidates;
}

// False if there is no plan at any cost.
static bool blame_max_cost(const RemedySearch *remedies) {
    Puzzle variant = *remedies->puzzle;
    variant.boat.has_max_cost = false;
    Remedy remedy = {.kind = REMEDY_MAX_COST};
    TrialOutcome trial = try_variant(remedies, variant, 0.75, &remedy);
    if (trial == TRIAL_SOLVED)
        keep(remedies, remedy);
    return trial != TRIAL_UNSOLVABLE;
}

static void find_closest(const RemedySearch *remedies) {
    Arena *arena = remedies->arena;
    Budget *whole = arena->budget, part = budget_share(whole, 0.6);
    Arena scratch = arena_new(&part);
    Puzzle variant = *remedies->puzzle;
    variant.boat.has_max_cost = false;
    Answer answer;
    solve(&scratch, &variant, &(Question){.closest = true}, &answer);
    if (answer.outcome == OUTCOME_NO_WAY && !budget_stopped(&part)) {
        Budget probing = budget_share(whole, 0.25);
        arena->budget = &probing;
        find_blocked_crossings(arena, remedies->puzzle, &answer.plan, remedies->diagnosis);
        arena->budget = whole;
    }
    remedies->diagnosis->cut_short |= !remedies->diagnosis->closest;
    arena_free(&scratch);
}

static void find_cause_and_remedies(const RemedySearch *remedies) {
    Diagnosis *diagnosis = remedies->diagnosis;
    if (diagnosis->cause == CAUSE_ILLEGAL_START)
        find_illegal_start(remedies->arena, remedies->puzzle, diagnosis);
    else if (find_missing_route(remedies->puzzle, diagnosis))
        return;
    else
        find_illegal_goal(remedies->arena, remedies->puzzle, diagnosis);
    // While the rule that an end of the puzzle breaks stands, no other change can help.
    if (diagnosis->obstacles.count > 0) {
        try_without(remedies, diagnosis->obstacles.items[0].breach.index, 1);
        return;
    }
    if (diagnosis->cause == CAUSE_MAX_COST && !blame_max_cost(remedies))
        diagnosis->cause = CAUSE_NO_WAY;
    if (diagnosis->cause == CAUSE_NO_WAY)
        find_closest(remedies);
    find_least_capacity(remedies);
    find_rules_to_drop(remedies);
}

void diagnose(Arena *arena, const Puzzle *puzzle, Outcome outcome, double search_seconds,
              Diagnosis *diagnosis) {
    assert(outcome_is_unsolvable(outcome));
    *diagnosis = (Diagnosis){.cause = outcome == OUTCOME_ILLEGAL_START   ? CAUSE_ILLEGAL_START
                                      : outcome == OUTCOME_OVER_MAX_COST ? CAUSE_MAX_COST
                                                                         : CAUSE_NO_WAY};
    Budget *whole = arena->budget;
    Budget part = budget_part(whole, SEARCHES_ALLOWED * search_seconds + SECONDS_ALLOWED);
    arena->budget = &part;
    RemedySearch remedies = {arena, puzzle,
                             arena_copy(arena, puzzle->rules, puzzle->rule_count, sizeof(Rule)), diagnosis};
    if (remedies.rules)
        find_cause_and_remedies(&remedies);
    diagnosis->cut_short |= budget_stopped(&part);
    arena->budget = whole;
}
