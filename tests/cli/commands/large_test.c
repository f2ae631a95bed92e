// The commands on puzzles that are too large to list, and what they say at a limit.
#include "cli/samples.h"
#include "support/command.h"

#include <stdlib.h>

#define LARGE "tests/bench/large"

static const char BRIDGE[] = LARGE "/bridge_200.yaml", SACKS[] = LARGE "/sacks.yaml",
                  CHAIN[] = LARGE "/chain_61.yaml";

TEST(a_plan_that_is_not_proved_best_is_marked_and_given_with_its_bound) {
    Run run = CROSSING_WITH_INPUT(NEVER_PROVED, "-", "--max-memory=16M", "--format=steps");
    assert_exit(run, 3);
    ck_assert_ptr_eq(strstr(run.out, "# Not proved best\n1. left -> right"), run.out);
    assert_contains(run.out, "# Gave up: out of memory. The plan found is legal, but not proved best: a cost "
                             "of at least 515, found ");
    Run verdict = CROSSING_WITH_INPUT(run.out, "verify", temp_file("luck.yaml", NEVER_PROVED), "-",
                                      "--no-solve", "--format=json");
    assert_json_has(verdict.out, "{'verdict': 'legal'}");
    run = CROSSING_WITH_INPUT(NEVER_PROVED, "-", "--max-memory=16M");
    assert_contains(run.out, "\nNot proved best\n");
    assert_lacks(run.out, "Solved");
}

TEST(in_json_it_has_keys_of_its_own) {
    Run run = CROSSING_WITH_INPUT(NEVER_PROVED, "-", "--max-memory=16M", "--format=json");
    json_t *result = parse_json(run.out);
    assert_exit(run, 3);
    assert_json_has(run.out, "{'status': 'limit', 'least_cost': 515}");
    ck_assert(!json_object_get(result, "plan") && !json_object_get(result, "cost"));
    ck_assert_int_gt(json_integer_value(json_object_get(result, "found_cost")), 515);
    ck_assert_int_ge(json_array_size(json_object_get(result, "found_plan")), 77);
    ck_assert_int_eq(json_integer_value(json_object_get(result, "found_crossings")),
                     json_array_size(json_object_get(result, "found_plan")));
}

TEST(a_count_that_is_out_of_reach_is_named_and_the_plan_is_kept) {
    Run run = CROSSING(BRIDGE, "--count", "--format=steps");
    assert_exit(run, 3);
    assert_contains(run.out, "\n397. left -> right");
    assert_contains(run.out,
                    "cost of 10595, the least possible. Gave up on counting the best plans: out of time.");
    assert_contains(run.err, "gets 2 s; --timeout allows more");
    run = CROSSING(BRIDGE, "--states", "--max-memory=64M", "--format=json");
    assert_json_has(run.out, "{'status': 'limit', 'cost': 10595, 'missing': ['states']}");
    ck_assert_uint_eq(json_array_size(json_object_get(parse_json(run.out), "plan")), 397);
}

TEST(parallel_jobs_give_the_plans_and_methods_of_one) {
    Run alone = CROSSING("check", LARGE, "--format=json", "-j1");
    assert_exit(alone, 0);
    // With this, glibc scribbles on freed memory, which shows up a stale pointer into a solver.
    setenv("MALLOC_PERTURB_", "77", 1);
    ck_assert(strcmp(CROSSING("check", LARGE, "--format=json", "-j4").out, alone.out) == 0);
}

TEST(verify_sweep_explain_and_page_reach_them_too) {
    const char *plan = CROSSING(BRIDGE, "--format=steps").out;
    assert_json_has(CROSSING_WITH_INPUT(plan, "verify", BRIDGE, "-", "--format=json").out,
                    "{'verdict': 'optimal'}");
    assert_contains(CROSSING("sweep", SACKS, "-Dn=99,100", "--format=csv").out, "\n100,solved,199,5249,");
    assert_json_has(CROSSING("explain", BRIDGE, "--format=json", "--max-memory=64M").out,
                    "{'cost': 10595, 'states': null}");
    assert_exit(CROSSING("page", CHAIN), 0);
}
