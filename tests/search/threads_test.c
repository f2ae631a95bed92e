// Threads must not change an answer, nor which best plan is given.
#include "search/solve.h"
#include "support/harness.h"
#include "support/puzzles.h"
#include "support/random_puzzle.h"
#include "support/tunings.h"

#include <string.h>

enum { THREAD_PATHS = PATH_EXPLICIT_THREADS | PATH_BITSET_THREADS };

static Answer solve_with(const Puzzle *puzzle, const Tuning *tuning, unsigned threads) {
    Answer answer;
    test_arena()->budget->threads = threads;
    solve(test_arena(), puzzle, &(Question){.plans = true, .states = true, .tuning = tuning}, &answer);
    return answer;
}

static bool same_crossing(const Crossing *a, const Crossing *b) {
    return a->to == b->to && a->crew_size == b->crew_size &&
           memcmp(a->crew, b->crew, a->crew_size * sizeof *a->crew) == 0;
}

static void check_threads_agree(const Puzzle *puzzle, TuningName name) {
    atomic_uint paths = 0;
    Tuning tuning = test_tuning(name, &paths);
    tuning.bounds_work_scale = 0;
    Answer alone = solve_with(puzzle, &tuning, 1);
    ck_assert(!(paths & THREAD_PATHS));
    Answer shared = solve_with(puzzle, &tuning, 3);
    ck_assert(paths & THREAD_PATHS || alone.outcome != OUTCOME_SOLVED || alone.plan.length == 0);
    ck_assert_pstr_eq(shared.method, alone.method);
    ck_assert(alone.outcome != OUTCOME_GAVE_UP && alone.outcome != OUTCOME_REFEREE_DISAGREES);
    ck_assert_int_eq(shared.outcome, alone.outcome);
    ck_assert_pstr_eq(shared.plans, alone.plans);
    ck_assert_pstr_eq(shared.states, alone.states);
    ck_assert_uint_eq(shared.plan.length, alone.plan.length);
    for (size_t i = 0; i < alone.plan.length; i++)
        ck_assert(same_crossing(&shared.plan.crossings[i], &alone.plan.crossings[i]));
}

LOOP_TEST(random_puzzles_get_one_plan_on_any_number_of_threads, 40) {
    const Puzzle *puzzle = random_puzzle((uint64_t)_i, (RandomStyle)(_i % RANDOM_MIXED_LARGE)).puzzle;
    for (TuningName name = TUNED_HASHED; name < TUNED_COUNTING; name++)
        check_threads_agree(puzzle, name);
}

static const char *const LARGE[] = {
    "actors: {sheep: 700, lion: 300}\nboat: {capacity: 4}\nforbidden: [outnumber: [lion, sheep]]",
    "actors: {walker: {family: 15, time: i}}\nboat: {capacity: 3, cost: max(time)}",
    // Costs too great for a perfect index to rank exactly.
    "actors: {walker: {family: 13, time: i}}\nboat: {capacity: 3, cost: 9000000.001 + max(time)}",
};

LOOP_TEST(so_do_puzzles_large_enough_to_start_threads, LENGTH(LARGE)) {
    check_threads_agree(puzzle_from_text(LARGE[_i]), TUNED_DEFAULT);
}
