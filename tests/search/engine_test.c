// The engine on puzzles whose answers are worked out by reasoning, and at its limits.
#include "analysis/explain/statistics.h"
#include "search/best_plans.h"
#include "support/harness.h"
#include "support/puzzles.h"
#include "support/tunings.h"

#include <gmp.h>
#include <string.h>

static Answer answer_to(const char *yaml, Question question) {
    Answer answer;
    solve(test_arena(), puzzle_from_text(yaml), &question, &answer);
    return answer;
}

#define COUPLES(n)                                                                                           \
    "params: {n: " #n                                                                                        \
    "}\nactors: {husband: {family: n}, wife: {family: n}}\nboat: {capacity: 4}\nforbidden:\n"
#define JEALOUSY "  - {for: i in 1..n, together: [wife(i), husband], unless: husband(i)}\n"

static const struct {
    const char *yaml;
    size_t classes;
} SYMMETRIES[] = {
    {COUPLES(30) JEALOUSY, 1},
    {COUPLES(30) "  - {for: [i in 1..n, j in 1..n], together: [wife(i), husband(j)], unless: husband(i)}", 1},
    {COUPLES(30) "  - husband and sum(wife(i) and not husband(i) for i in 1..n)", 1},
    {COUPLES(30) "  - max(wife(i) * (1 - husband(i)) * husband for i in 1..n) > 0", 1},
    {COUPLES(30) "  - {for: i in 1..n, together: [wife(i), husband], unless: husband(i % n + 1)}", 1},
    // One couple is singled out, and its two members are classes of their own.
    {COUPLES(30) JEALOUSY "  - {alone: husband(7), where: boat}", 3},
};

// Two couples cross and one returns: 2n - 3 crossings.
LOOP_TEST(couples_are_interchangeable_however_the_rule_is_spelt, LENGTH(SYMMETRIES)) {
    const Model *model = model_new(test_arena(), puzzle_from_text(SYMMETRIES[_i].yaml), NULL, false);
    ck_assert_uint_eq(model->classes.count, SYMMETRIES[_i].classes);
    ck_assert_uint_eq(answer_to(SYMMETRIES[_i].yaml, (Question){0}).plan.length, 57);
}

// Every member of a ring looks alike, yet no two can be swapped.
TEST(a_ring_is_not_taken_for_a_symmetry) {
    const Puzzle *ring =
        puzzle_from_text("actors: {p: {family: 20}}\nboat: {capacity: 2}\nforbidden:\n"
                         "  - {for: i in 1..20, together: [p(i), p(i % 20 + 1)], where: boat}");
    Tuning tuning = test_tuning(TUNED_SYMMETRIC, NULL);
    ck_assert(!model_new(test_arena(), ring, &tuning, false)->symmetric);
}

TEST(nor_is_a_ring_of_counters) {
    const Puzzle *ring =
        puzzle_from_text("actors: {p: {family: 6}}\nboat: {capacity: 2}\ncounters:\n"
                         "  t: {family: 6, start: 0, max: 2, next: 2 * p(i) + p(i % 6 + 1)}");
    Tuning tuning = test_tuning(TUNED_SYMMETRIC, NULL);
    ck_assert(!model_new(test_arena(), ring, &tuning, false)->symmetric);
}

// Only all seven together pass 9e14, so they cannot all be across. Taken over ordered triples the sum would
// pass 2^62.
TEST(a_symmetric_sum_near_the_limit_keeps_its_value) {
    const char *yaml =
        "actors: {p: {family: 7}}\nboat: {capacity: 2}\nforbidden:\n"
        "  - where: right\n    when: sum(sum(sum(max(9400000000000 * (p(i) + p(j) + p(k)) - 0.001, 0)"
        " for k in j + 1..7) for j in i + 1..7) for i in 1..7) > 900000000000000";
    Tuning tuning = test_tuning(TUNED_SYMMETRIC_BUILT, NULL);
    ck_assert_int_eq(answer_to(yaml, (Question){.tuning = &tuning}).outcome, OUTCOME_NO_WAY);
}

// Two of those left cross and one of those over returns, until the last two. Every state is reached
// but the two with the boat at an empty bank.
TEST(counts_stay_exact_under_symmetry) {
    enum { PEOPLE = 100 };
    Answer answer = answer_to("actors: {person: {family: 100}}\nboat: {capacity: 2}",
                              (Question){.plans = true, .states = true});
    mpz_t expected;
    char text[1000];
    mpz_init_set_ui(expected, 1);
    for (unsigned long left = PEOPLE; left > 2; left--)
        mpz_mul_ui(expected, expected, left * (left - 1) / 2 * (PEOPLE - left + 2));
    ck_assert_str_eq(answer.plans, mpz_get_str(text, 10, expected));
    mpz_ui_pow_ui(expected, 2, PEOPLE + 1);
    mpz_sub_ui(expected, expected, 2);
    ck_assert_str_eq(answer.states, mpz_get_str(text, 10, expected));
    mpz_clear(expected);
}

// Only the lightest at a bank may leave it, so the only way across is in order.
TEST(a_state_may_span_many_words) {
    Answer answer =
        answer_to("actors: {disc: {family: 150, size: i}}\nboat: {capacity: 1, min_crew: 0}\nforbidden:\n"
                  "  - {when: max(size) > all, where: right}",
                  (Question){.plans = true, .states = true});
    ck_assert_uint_eq(answer.plan.length, 299);
    ck_assert_str_eq(answer.plans, "1");
    ck_assert_str_eq(answer.states, "302");
}

// These start on bitsets, and must be handed back to explicit search. Two cross and one returns.
TEST(long_thin_searches_finish) {
    ck_assert_uint_eq(answer_to("actors: {ant: 100000}\nboat: {capacity: 2}", (Question){0}).plan.length,
                      199997);
    Answer answer =
        answer_to("actors: {ant: 7990, bee: 4, fly: 6}\nboat: {capacity: 2}", (Question){.states = true});
    ck_assert_uint_eq(answer.plan.length, 15997);
    ck_assert_str_eq(answer.states, "559368"); // 2 * 7991 * 5 * 7, less the boat at an empty bank
}

TEST(a_billion_cross_at_once_in_a_boat_without_a_limit) {
    Answer answer = answer_to("actors: {ant: 1000000000}\nboat:", (Question){0});
    ck_assert_uint_eq(answer.plan.length, 1);
    ck_assert_uint_eq(answer.plan.crossings->crew->count, 1000000000);
}

// Each has one best plan of one crossing, among a billion crews or more.
static const char *const CROWDS[] = {
    "actors: {ant: 1000000000}\nboat:",
    "actors: {ant: {count: 1000000000, goal: {left: 400000000, right: 600000000}}}\nboat:",
    "places: [a, b, c]\ngoal: b\nactors: {ant: 1000000000, bee: 1000000000}\nboat:",
};

static bool count_listed(void *count, const Plan *plan) {
    *(size_t *)count += plan->length;
    return true;
}

LOOP_TEST(the_last_crossing_is_found_counted_and_listed_without_trying_every_crew, LENGTH(CROWDS)) {
    size_t listed = 0;
    test_arena()->budget->allowance->memory_limit = 256 << 20;
    Answer answer =
        answer_to(CROWDS[_i], (Question){.plans = true, .each_plan = count_listed, .context = &listed});
    ck_assert_pstr_eq(answer.plans, "1");
    ck_assert_uint_eq(listed, 1);
}

static const struct {
    const char *yaml, *legal_states, *crews;
} WIDE[] = {
    // 8 * (10^8 + 1), less ann without bob at either bank, with the boat at either.
    {"actors: [ann, bob]\nboat:\ncounters: {fuel: {start: 5, next: fuel - all, max: 100000000}}\n"
     "forbidden: [{when: fuel == 1 and ann and not bob, where: banks}]",
     "800000004", "3"},
    // They may be apart only on the two values in three that leave no remainder of 1.
    {"actors: [ann, bob]\nboat:\ncounters: {fuel: {start: 5, next: fuel - all, max: 299999999999}}\n"
     "forbidden: [{when: fuel % 3 == 1 and all == 1, where: banks}]",
     "2000000000000", "3"},
    {"actors: [ann]\nboat:\ncounters:\n  a: {start: 1, next: a - 1, max: 999999999}\n"
     "  b: {start: 0, next: b, max: 999999999}\nforbidden: [{when: ann and b > 9 and a, where: left}]",
     "2000000021999999980", "1"},
    {"actors: {ant: 1000000000}\nboat: {min_crew: 1000000000}\nforbidden: [ant == 7]", "1999999998", "1"},
};

LOOP_TEST(legal_states_are_counted_without_listing_wide_values, LENGTH(WIDE)) {
    Statistics found;
    statistics_find(test_arena(), puzzle_from_text(WIDE[_i].yaml), NULL, &found);
    ck_assert_pstr_eq(found.legal_states, WIDE[_i].legal_states);
    ck_assert_pstr_eq(found.crews, WIDE[_i].crews);
}

// Three crossings at 4e14 each pass the limit of 1e15; an unsolvable puzzle has no total to pass it.
TEST(only_the_cost_of_a_best_plan_can_pass_the_limit) {
    ck_assert_int_eq(
        answer_to("actors: {a: 3}\nboat: {capacity: 2, cost: 400000000000000}", (Question){0}).outcome,
        OUTCOME_COST_PAST_LIMIT);
    ck_assert_int_eq(
        answer_to("actors: {a: 30}\nboat: {capacity: 2, cost: 30000000000000 * all}", (Question){0}).outcome,
        OUTCOME_COST_PAST_LIMIT);
    ck_assert_int_eq(answer_to("actors: {a: 30}\nboat: {capacity: 2, cost: 30000000000000 * "
                               "all}\nforbidden: [{when: a > 29, where: right}]",
                               (Question){0})
                         .outcome,
                     OUTCOME_NO_WAY);
}

// Far more than 255 crossings and 2^24 units of cost, where explicit search's scores stop being exact.
TEST(long_and_dear_plans_are_still_the_cheapest) {
    Answer answer =
        answer_to("actors: {a: 400}\nboat: {capacity: 2, cost: 100000.001 + all}", (Question){.plans = true});
    ck_assert_uint_eq(answer.plan.length, 797);
    ck_assert_int_eq(answer.cost, 797 * INT64_C(100000001) + (399 * 2 + 398) * NUMBER_ONE);
    ck_assert_str_eq(answer.plans, "1");
}

// Here every score is inexact, and many a state is first offered by a way that is not its best.
TEST(an_inexact_score_does_not_hide_a_better_way) {
    const char *yaml = "actors: {a: {family: 6, time: [1, 2, 6, 7, 9, 14]}}\n"
                       "boat: {capacity: 2, cost: 90000.001 + max(time)}";
    Tuning tuning = test_tuning(TUNED_INDEXED, NULL);
    Answer answer = answer_to(yaml, (Question){.plans = true, .tuning = &tuning});
    // The two slow pairs go together, each after the quick pair, who go last as well.
    ck_assert_int_eq(answer.cost, 9 * INT64_C(90000001) + (5 + 14 + 5 + 7 + 2) * NUMBER_ONE);
    ck_assert_pstr_eq(answer.plans, "8");
}

// Their settings number 2^64 + 2^16, which wraps to few enough for a cache.
TEST(counters_with_too_many_settings_are_not_cached) {
    Answer answer = answer_to("actors: {a: 3}\nboat: {capacity: 2}\ncounters:\n"
                              "  x: {start: 65535, next: x - 1, max: 65535}\n"
                              "  y: {start: 281474976710656, next: y - all, max: 281474976710656}",
                              (Question){0});
    ck_assert_uint_eq(answer.plan.length, 3);
}

TEST(a_rule_is_idle_only_if_no_crossing_can_break_it) {
    Statistics found;
    const Puzzle *puzzle = puzzle_from_text(
        "actors: [farmer, wolf, goat, cabbage]\nboat: {capacity: 2, rowers: farmer}\nforbidden:\n"
        "  - {together: [wolf, goat], unless: farmer}\n"
        "  - {together: [wolf, cabbage], where: boat}\n");
    statistics_find(test_arena(), puzzle, NULL, &found);
    ck_assert_int_eq(found.rule_uses[puzzle->rule_count - 2], RULE_USE_BLOCKS);
    ck_assert_int_eq(found.rule_uses[puzzle->rule_count - 1], RULE_USE_IDLE);
    ck_assert_str_eq(found.crews, "4");
}

static bool keep_listing(void *context, const Plan *plan) {
    (void)plan;
    return --*(int *)context > 0;
}

static const struct {
    const char *path;
    TuningName tuning;
} FRAGILE[] = {
    {"tests/cases/jealous_husbands.yaml", TUNED_SYMMETRIC},
    {"tests/cases/food_chain.yaml", TUNED_SMALL_TILES},
    {"tests/cases/poisoned_river.yaml", TUNED_SYMMETRIC_BUILT},
    {"tests/cases/steady_load.yaml", TUNED_INDEXED},
    {"tests/cases/bridge_for_three.yaml", TUNED_HASHED},
};

LOOP_TEST(each_failed_allocation_ends_in_giving_up_or_the_right_answer, LENGTH(FRAGILE)) {
    const Puzzle *puzzle = puzzle_from_file(FRAGILE[_i].path);
    int to_list = 3;
    Tuning tuning = test_tuning(FRAGILE[_i].tuning, NULL);
    Question question = {true, true, true, keep_listing, &to_list, &tuning};
    Answer right, answer;
    solve(test_arena(), puzzle, &question, &right);
    Allowance allowance = {.memory_limit = 1 << 30};
    for (long call = 1, calls_left = 0; calls_left == 0; call++) {
        Budget budget = budget_new(&allowance, 0);
        budget.threads = 2;
        Arena arena = arena_new(&budget);
        to_list = 3;
        arena_calls_until_failure = call;
        solve(&arena, puzzle, &question, &answer);
        calls_left = atomic_exchange(&arena_calls_until_failure, 0);
        bool solved = answer.outcome == OUTCOME_SOLVED && answer.cost == right.cost &&
                      (!answer.plans || strcmp(answer.plans, right.plans) == 0) &&
                      (!answer.states || strcmp(answer.states, right.states) == 0);
        if (!solved && (answer.outcome != OUTCOME_GAVE_UP || calls_left > 0))
            ck_abort_msg("outcome %d after failing call %ld", answer.outcome, call);
        arena_free(&arena);
    }
    ck_assert_uint_eq(allowance.memory_used, 0);
}
