// Why there is no solution: each cause, and each cure checked against a puzzle that has it built in.
#include "support/command.h"

static const struct {
    const char *yaml, *cause, *says[3], *never_says;
} puzzles[] = {
    {"actors: {sheep: 4, lion: 4}\nboat: {capacity: 2}\nforbidden: [{outnumber: [lion, sheep]}]\n",
     "no_way",
     {"the rule on line 3 is broken", "with 3 seats: 9 crossings.",
      "without the rule on line 3: 13 crossings."},
     "cut short"},
    {"actors: {sheep: 6, lion: 6}\nboat: {capacity: 1}\nforbidden: [{outnumber: [lion, sheep]}]\n",
     "no_way",
     {"with 4 seats: 9 crossings. No fewer seats will do.", "Dropping any one rule leaves it unsolvable."},
     "without"},
    {"actors: {sheep: 2, lion: 3}\nboat: {capacity: 2}\n"
     "forbidden: [{outnumber: [lion, sheep], because: lions bite}]\n",
     "illegal_start",
     {"line 3 is broken at left, with 2 sheep, 3 lion there", "(lions bite)", "line 3: 7 crossings."},
     "seats"},
    {"actors: [a, b]\nboat: {capacity: 2}\nforbidden: [{together: [a, b], where: right}]\n",
     "illegal_goal",
     {"The goal itself is illegal: the rule on line 3 is broken at right", "line 3: 1 crossing."},
     "seats"},
    {"actors: {w: {family: 4, time: [1, 2, 5, 10]}}\nboat: {capacity: 2, cost: max(time), max_cost: 16}\n",
     "max_cost",
     {"The least cost of any plan is 17, in 5 crossings.", "with 3 seats: 3 crossings, at a cost of 13."},
     "closest"},
    {"actors: [a, b]\nboat: {capacity: 1, max_cost: 1}\n",
     "no_way",
     {"after 1 crossing", "with 2 seats: 1 crossing."},
     "least cost"},
    {"places: [a, b, c]\ngoal: c\nroutes: [[a, b]]\nactors: [x]\nboat:\n",
     "no_route",
     {"No route leads from a, where the boat starts, to c."},
     "solved"},
    {"actors: {man: {weight: 2}, ox: {weight: 9}}\nboat:\n  max_weight: 10\n  rowers: man\n",
     "no_way",
     {"without the boat's max_weight rule on line 3: 1 crossing."},
     "seats"},
    {"actors: {man: 5}\nboat: {capacity: 2}\n"
     "counters: {fuel: {start: 1, next: fuel - 1, max: 1, because: no fuel}}\n",
     "no_way",
     {"the counter fuel on line 3 would become -1", "with 5 seats: 1 crossing. No fewer seats will do."},
     "Dropping"},
    {"actors: [a, b, c]\nboat: {capacity: 2}\nforbidden: [{when: c, where: boat}]\n",
     "no_way",
     {"broken in the boat", "No number of seats makes it solvable.", "line 3: 3 crossings."},
     "cut short"},
    {"actors: {a: 3}\nboat: {capacity: 2, min_crew: 2}\n",
     "no_way",
     {"with 3 seats: 1 crossing.", "without the boat's min_crew rule on line 2: 3 crossings."},
     "cut short"},
    // The rule holds at the goal only while the counter is 0, so the goal is not to blame.
    {"actors: [a, b]\nboat: {capacity: 1}\ncounters: {t: {start: 0, next: 1, max: 1}}\n"
     "forbidden: [{when: a and b and not t, where: right}]\n",
     "no_way",
     {"with 2 seats: 1 crossing."},
     "illegal"},
};

LOOP_TEST(each_cause_and_its_cures_are_found, LENGTH(puzzles)) {
    Run run = CROSSING_WITH_INPUT(puzzles[_i].yaml, "-");
    assert_exit(run, 1);
    for (size_t i = 0; i < LENGTH(puzzles[_i].says) && puzzles[_i].says[i]; i++)
        assert_contains(run.out, puzzles[_i].says[i]);
    assert_lacks(run.out, puzzles[_i].never_says);
    json_t *why =
        json_object_get(parse_json(CROSSING_WITH_INPUT(puzzles[_i].yaml, "-", "--format=json").out), "why");
    ck_assert_pstr_eq(json_string_value(json_object_get(why, "cause")), puzzles[_i].cause);
}

TEST(json_gives_the_figures_of_each_cure) {
    Run run = CROSSING_WITH_INPUT(puzzles[0].yaml, "-", "--format=json");
    json_t *remedies = json_object_get(json_object_get(parse_json(run.out), "why"), "remedies");
    ck_assert(json_has(json_array_get(remedies, 0),
                       "{'change': 'capacity', 'capacity': 3, 'least': true, 'crossings': 9}"));
    ck_assert(json_has(json_array_get(remedies, 1), "{'change': 'drop_rule', 'line': 3, 'crossings': 13}"));
}

TEST(no_plan_skips_the_reasons) {
    assert_lacks(CROSSING_WITH_INPUT(puzzles[0].yaml, "-", "--no-plan").out, "seats");
}

// The start has no legal crossing; without the rule, the puzzle is far too large to solve.
TEST(a_change_too_large_to_try_is_not_claimed_either_way) {
    Run run = CROSSING_WITH_INPUT(
        "actors: {p: {family: 60, time: i}}\nboat: {capacity: 3, cost: max(time)}\n"
        "forbidden: [{when: all, where: boat}, {when: all > 25 and all < 35, where: right}]\n",
        "-");
    assert_exit(run, 1);
    assert_contains(run.out, "cut short");
    assert_lacks(run.out, "can be solved");
    assert_lacks(run.out, "Dropping");
}
