// Answers a Question step by step. The outcome is settled first, so that running out of budget on
// a count does not lose it.
#include "search/solve.h"

#include "search/best_plans.h"
#include "search/reachable.h"

typedef struct {
    Arena *arena;
    const Question *question;
    Answer *answer;
    const Model *model;
    PlanValidator validator;
} Solver;

// A step that fails while the budget lasts can only have been refused by the referee.
static Outcome failure(const Solver *s) {
    return budget_stopped(s->arena->budget) ? OUTCOME_GAVE_UP : OUTCOME_REFEREE_DISAGREES;
}

static Number in_thousandths(const Model *model, int64_t cost) {
    return least(range_clamp((Int128)cost * model->cost_unit), NUMBER_LIMIT + 1);
}

static Outcome take_plan(Solver *s, Search *search) {
    Answer *answer = s->answer;
    if (!search->method->trace(search, s->arena, &answer->plan) ||
        !validate_plan(&s->validator, s->arena, &answer->plan, NULL))
        return failure(s);
    answer->cost = s->validator.cost;
    if (!referee_at_goal(s->validator.referee) ||
        answer->cost != in_thousandths(s->model, search->distance.cost))
        return OUTCOME_REFEREE_DISAGREES;
    return answer->cost > NUMBER_LIMIT ? OUTCOME_COST_PAST_LIMIT : OUTCOME_SOLVED;
}

static Outcome find_best(Solver *s, Search *search) {
    SearchEnd end = search_run(search);
    s->answer->method = search->method ? search->method->name : NULL;
    switch (end) {
    case SEARCH_FOUND:
        return take_plan(s, search);
    case SEARCH_EXHAUSTED:
        return OUTCOME_NO_WAY;
    case SEARCH_PAST_MAX_COST:
        return OUTCOME_OVER_MAX_COST;
    default:
        s->answer->least_crossings = search->by_cost ? 0 : search->distance.crossings;
        s->answer->least_cost = in_thousandths(s->model, search->distance.cost);
        return OUTCOME_GAVE_UP;
    }
}

static void add_figures(Solver *s, Search *search) {
    const Question *question = s->question;
    Answer *answer = s->answer;
    bool solved = answer->outcome == OUTCOME_SOLVED;
    if (question->plans)
        answer->plans = solved ? best_plans_count(search, s->arena, NULL) : "0";
    if (!solved || !question->each_plan)
        arena_free(&search->arena);
    ReachableStates reachable = {0};
    if (question->states && reach_count(s->arena, s->model, false, &reachable))
        answer->states = reachable.states;
    Plan way;
    if (answer->outcome == OUTCOME_NO_WAY && question->closest && reach_closest(s->arena, s->model, &way) &&
        validate_plan(&s->validator, s->arena, &way, NULL))
        answer->plan = way;
    if (solved && question->each_plan &&
        !best_plans_list(search, &s->validator, question->each_plan, question->context) &&
        failure(s) == OUTCOME_REFEREE_DISAGREES)
        answer->outcome = OUTCOME_REFEREE_DISAGREES;
}

void solve(Arena *arena, const Puzzle *puzzle, const Question *question, Answer *answer) {
    *answer = (Answer){.outcome = OUTCOME_GAVE_UP};
    Referee *referee = referee_new(arena, puzzle);
    if (!referee)
        return;
    if (!referee_allows_state(referee, NULL)) {
        *answer = (Answer){.outcome = OUTCOME_ILLEGAL_START,
                           .method = "referee",
                           .plans = question->plans ? "0" : NULL,
                           .states = question->states ? "0" : NULL};
        return;
    }
    Solver s = {arena, question, answer, model_new(arena, puzzle, question->tuning, false), {0}};
    if (!s.model || !validator_init(&s.validator, arena, s.model, referee))
        return;
    if (reach_negative_cost(arena, s.model, &answer->plan)) {
        bool confirmed = validate_plan(&s.validator, arena, &answer->plan, NULL) && s.validator.last_cost < 0;
        answer->outcome = confirmed ? OUTCOME_NEGATIVE_COST : failure(&s);
        answer->cost = s.validator.last_cost;
        return;
    }
    if (budget_stopped(arena->budget))
        return;
    Search search = search_for_best(arena->budget, s.model);
    search.keep_best = question->plans || question->each_plan;
    answer->outcome = find_best(&s, &search);
    if (answer->outcome == OUTCOME_SOLVED || outcome_is_unsolvable(answer->outcome))
        add_figures(&s, &search);
    else
        answer->plan = (Plan){0};
    arena_free(&search.arena);
}
