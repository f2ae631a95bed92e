// The guards between a search and an answer, each tried with a method that is wrong on purpose.
#include "support/harness.h"
#include "support/puzzles.h"
#include "support/tunings.h"

// A best plan has three crossings, and the dog may not row.
#define WALK "actors: [ann, dog, goose]\nboat: {capacity: 2, rowers: ann}\n"

typedef enum { LIE_NONE, LIE_ILLEGAL_CREW, LIE_SHORT_OF_GOAL, LIE_TOO_CHEAP, LIE_COUNT } Lie;

static Lie lie;

// Each lie gets past every guard but one.
static bool trace_with_lie(Search *search, Arena *arena, Plan *plan) {
    static const Aboard dog = {1, 1};
    ck_assert(walk_method.trace(search, arena, plan));
    Crossing *crossings = NEW(arena, Crossing, plan->length + 1);
    for (size_t i = 0; i < plan->length; i++)
        crossings[i] = plan->crossings[i];
    plan->crossings = crossings;
    if (lie == LIE_ILLEGAL_CREW)
        crossings[plan->length++] = (Crossing){&dog, 1, 1, 0};
    plan->length -= lie == LIE_SHORT_OF_GOAL;
    search->distance.cost += (lie == LIE_ILLEGAL_CREW) - (lie == LIE_SHORT_OF_GOAL || lie == LIE_TOO_CHEAP);
    return true;
}

static Outcome outcome_with(const Method *method, Question question) {
    Tuning tuning = DEFAULT_TUNING;
    tuning.method = method;
    question.tuning = &tuning;
    Answer answer;
    solve(test_arena(), puzzle_from_text(WALK), &question, &answer);
    return answer.outcome;
}

LOOP_TEST(a_plan_that_the_referee_does_not_confirm_is_never_an_answer, LIE_COUNT) {
    Method liar = walk_method;
    liar.trace = trace_with_lie;
    lie = (Lie)_i;
    ck_assert_int_eq(outcome_with(&liar, (Question){0}),
                     lie == LIE_NONE ? OUTCOME_SOLVED : OUTCOME_REFEREE_DISAGREES);
}

static bool all_are_on_best(const Search *search, const Word *state, Distance distance) {
    (void)search, (void)state, (void)distance;
    return true;
}

static bool keep_listing(void *context, const Plan *plan) {
    (void)context, (void)plan;
    return true;
}

TEST(a_listed_plan_must_end_at_the_goal) {
    Method liar = walk_method;
    liar.is_on_best = all_are_on_best;
    ck_assert_int_eq(outcome_with(&walk_method, (Question){.each_plan = keep_listing}), OUTCOME_SOLVED);
    ck_assert_int_eq(outcome_with(&liar, (Question){.each_plan = keep_listing}), OUTCOME_REFEREE_DISAGREES);
}

// A mover that runs out of time gives no more moves, which looks just like a state that has none.
static SearchEnd run_out_and_find_nothing(Search *search) {
    budget_stop(search->arena.budget, STOP_TIME);
    return SEARCH_EXHAUSTED;
}

TEST(a_search_that_ran_out_proves_nothing) {
    Method hasty = walk_method;
    hasty.run = run_out_and_find_nothing;
    ck_assert_int_eq(outcome_with(&hasty, (Question){0}), OUTCOME_GAVE_UP);
}
