// The engine and the referee share the loader, so their agreement cannot show that a file was read
// rightly. Every value here was worked out by reasoning from the manual.
#include "referee/party.h"
#include "search/solve.h"
#include "support/command.h"
#include "support/puzzles.h"

// clang-format off
// The crew is 2 sheep, the dog, wife(1) and wife(3), rowing from left to right, and `tide` is 4.
#define SETTING \
    "params: {n: 3, half: 0.5}\n" \
    "actors:\n" \
    "  sheep: {count: 5, size: 1.25, mood: -2}\n" \
    "  dog: {size: 3}\n" \
    "  Max: {size: 9, rank: 7}\n" \
    "  wife: {family: n, mood: [10, 20, 30, 40]}\n" \
    "groups: {flock: [sheep, dog], crowd: [flock, dog, wife(1), wife(2)]}\n" \
    "boat:\n" \
    "counters: {tide: {start: 0, max: 9, next: sum(size) + sum(mood) + sum(rank) > 0}}\n"

static const struct {
    const char *expression, *value;
} values[] = {
    {"sheep", "2"}, {"wife", "2"}, {"wife(2)", "0"}, {"wife(n)", "1"}, {"all", "5"}, {"boat", "1"},
    {"flock", "3"}, {"crowd", "4"}, {"tide", "4"}, {"n", "3"}, {"Max", "0"}, {"max(Max, 1)", "1"},
    {"SHEEP + Wife(1) + ALL", "8"}, {"MAX(SIZE)", "3"}, {"NOT dog OR sheep AND dog", "1"},
    {"sum(size)", "5.5"}, {"min(size)", "1.25"}, {"sum(mood)", "36"}, {"min(mood)", "-2"},
    {"max(mood)", "30"}, {"max(rank)", "0"}, {"min(rank)", "0"},
    {"from == left", "1"}, {"from != left", "0"}, {"to == left", "0"}, {"to != left", "1"},
    {"1 + sheep * 3", "7"}, {"(1 + sheep) * 3", "9"}, {"10 - sheep - 3", "5"}, {"10 - (sheep - 3)", "11"},
    {"-sheep * -3", "6"}, {"- -sheep", "2"}, {"all * 3 // 2 * 2", "14"}, {"all * 7 % 4", "3"},
    {"-all // 2", "-3"}, {"all // -2", "-3"}, {"-all % 3", "1"}, {"all % -3", "-1"}, {"-7 // 2", "-4"},
    {"not sheep == 1", "1"}, {"not sheep and Max", "0"}, {"dog or dog and Max", "1"}, {"not not sheep", "1"},
    {"sheep and all", "1"}, {"sheep or n - 3", "1"}, {"n and sheep", "1"}, {"half and sheep", "1"},
    {"sheep < 2", "0"}, {"sheep <= 2", "1"}, {"sheep > 1", "1"}, {"sheep >= 3", "0"}, {"sheep != 2", "0"},
    {"if dog then 1 else 2 + 10", "1"}, {"if Max then 1 else if dog then half else 3", "0.5"},
    {"if dog then sheep else half", "2"},
    {"0.1 + 0.2 == 0.3", "1"}, {"sheep * 0.1 + 0.1 == 0.3", "1"}, {"sheep > 1.999", "1"}, {".5 + 2. + 1.5000", "4"},
    {"sheep + dog + half + all", "8.5"}, {"(half + half + all) // 2", "3"}, {"all // (half * 4)", "2"},
    {"half * 2 * half", "0.5"}, {"sum(size) * sheep", "11"}, {"abs(half - sheep)", "1.5"},
    {"max(sheep, 2.5)", "2.5"}, {"min(sheep, 2.5)", "2"}, {"max(max(sheep, 4), half)", "4"},
    {"min(3, all, sheep)", "2"}, {"min(sheep, 0)", "0"},
    {"sum(i * wife(i) for i in 1..n)", "4"}, {"max(-i for i in 2..n)", "-2"}, {"min(i + wife(i) for i in 1..n)", "2"},
    {"sum(i for i in 3..2) + max(i for i in 3..2) + min(i for i in 3..2)", "0"},
    {"sum(sum(j for j in i..n) for i in 1..n)", "14"}, {"sum(i for i in -2..-1)", "-3"},
    {"sum(if i < n then wife(i + 1) else 0 for i in 1..n)", "1"},
    {"sum(i < n and wife(i + 1) for i in 1..n)", "1"}, {"sum(wife(i + 1) and i < n for i in 1..n)", "1"},
    {"sum(i == 1 or wife(i - 1) for i in 1..n)", "2"}, {"sum(i and 6 // i > 2 for i in 0..n)", "2"},
};

// Each lists the parties that break the rule, out of all that `a`, `a`, `b` and `c` can make.
static const struct {
    const char *rule, *parties;
} rules[] = {
    {"together: [a, b]", "ab aab abc aabc"},
    {"together: [a, b, c]", "abc aabc"},
    {"together: [b, others]", "ab aab bc abc aabc"},
    {"together: [others, pair]", "ab aab ac aac abc aabc"},
    {"{together: [a, b], unless: c}", "ab aab"},
    {"{together: [a, b], unless: [c, a > 1]}", "ab"},
    {"alone: a", "a aa"},
    {"alone: [a, b]", "ab aab"},
    {"{alone: [a, b], unless: all > 2}", "ab"},
    {"alone: pair", "b c bc"},
    {"outnumber: [a, b]", "aab aabc"},
    {"outnumber: [pair, a]", "abc"},
    {"outnumber: [others, c]", "aac abc aabc"},
    {"a == 1 and not c", "a ab"},
    {"{when: all < 2, where: banks}", "- a b c"},
    {"{for: k in 1..2, when: a == k and all == 2 * k}", "ab ac aabc"},
    {"{for: [j in 1..2, k in j + 1..2], when: a == j and all == k}", "ab ac"},
    {"{for: k in 3..2, when: a}", ""},
};

#define WOLF "actors: [farmer, wolf, goat, cabbage]\nforbidden: [{together: [wolf, goat], unless: farmer}, {together: [goat, cabbage], unless: farmer}]\n"
#define ISLAND "places: [left, island, right]\n"

// No cost stands for no solution.
static const struct {
    const char *yaml;
    size_t crossings;
    const char *cost, *plans;
} answers[] = {
    {"actors: {a: 9}\nboat:", 1, "1", "1"},
    {"actors: {a: 0}\nboat:", 0, "0", "1"},
    // Each round trip gains one, and the last crossing takes two.
    {"actors: {a: 4}\nboat: {capacity: 2}", 5, "5", "1"},
    // Any of 3 pairs goes, and either of them returns.
    {"actors: {a: {family: 3}}\nboat: {capacity: 2}", 3, "3", "6"},
    {"actors: {a: 2}\nboat: {capacity: 1}", 0, NULL, NULL},
    {"actors: {a: 2}\nboat: {capacity: 1, min_crew: 0}", 3, "3", "1"},
    {"actors: {a: 4}\nboat: {capacity: 3, min_crew: 2}", 3, "3", "1"},
    {"actors: {a: 3}\nboat: {capacity: 2, min_crew: 2}", 0, NULL, NULL},
    {"actors: {a: {family: 3}}\nboat: {capacity: 2, rowers: a(2)}", 3, "3", "2"},
    {WOLF "boat: {capacity: 2, rowers: farmer}", 7, "7", "2"},
    {WOLF "boat: {capacity: 2, rowers: farmer, max_cost: 7}", 7, "7", "2"},
    {WOLF "boat: {capacity: 2, rowers: farmer, max_cost: 6.999}", 0, NULL, NULL},
    {"actors: {a: {weight: 0.1}, b: {weight: 0.2}}\nboat: {max_weight: 0.3}", 1, "1", "1"},
    {"actors: {a: {weight: 1}, b: {weight: 2}}\nboat: {max_weight: 2.999}", 0, NULL, NULL},
    // 1 and 2 go, 1 returns, 5 and 10 go, 2 returns, 1 and 2 go; or with the two returns swapped.
    {"actors: {a: {family: 4, time: [1, 2, 5, 10]}}\nboat: {capacity: 2, cost: max(time)}", 5, "17", "2"},
    {"actors: {a: 3}\nboat: {capacity: 2, cost: if to == right then 1.5 else 0}", 3, "3", "1"},
    {"actors: [a]\nboat: {start: right}", 0, NULL, NULL},
    {"actors: [a]\nboat: {start: right, min_crew: 0}", 2, "2", "1"},
    {"actors: [a]\nboat: {goal: left, min_crew: 0}", 2, "2", "1"},
    {"actors: [a]\nboat:\ngoal: any", 0, "0", "1"},
    {"actors: {a: , b: {goal: any}}\nboat:", 1, "1", "2"},
    {"actors: {a: , b: {start: right, goal: left}}\nboat:", 2, "2", "1"},
    {"actors: {a: {count: 3, start: {left: 2, right: 1}, goal: {left: 1, right: 2}}}\nboat: {capacity: 1}", 1, "1", "1"},
    {"actors: {a: {family: 1 + 1, start: [left, right, left], goal: [any, left]}}\nboat:", 2, "2", "2"},
    {ISLAND "goal: right\nactors: [a]\nboat:", 1, "1", "1"},
    {ISLAND "goal: right\nroutes: [[island, left], [right, island]]\nactors: [a]\nboat:", 2, "2", "1"},
    {ISLAND "goal: right\nactors: [a]\nboat:\nforbidden: [{when: from == left and to == right, where: boat}]", 2, "2", "1"},
    {ISLAND "goal: right\nroutes: [[left, island], [island, right]]\nactors: [a]\nboat:\nforbidden: [{when: a, where: island}]", 0, NULL, NULL},
    {"actors: {a: 2}\nboat:\nforbidden: [{when: a == 2, where: boat}]", 0, NULL, NULL},
    {"actors: {a: 2}\nboat:\nforbidden: [{when: a == 1, where: banks}]", 1, "1", "1"},
    {"actors: [a, b]\nboat:\nforbidden: [{together: [a, b], unless: boat}]", 1, "1", "1"},
    {"actors: {a: 3}\nboat: {capacity: 2}\ncounters: {fuel: {start: 5, next: fuel - all, max: 5}}", 3, "3", "1"},
    {"actors: {a: 3}\nboat: {capacity: 2}\ncounters: {fuel: {start: 4, next: fuel - all, max: 5}}", 0, NULL, NULL},
    // Only a(3) may cross three times, so it rows, and takes either of the others first.
    {"actors: {a: {family: 3}}\nboat: {capacity: 2}\ncounters: {trips: {family: 3, start: 0, next: trips(i) + a(i), max: i}}", 3, "3", "2"},
    // The cost sees the old value, and each `next` does too: 1 + 2 + 1.
    {"actors: {a: 3}\nboat: {capacity: 2, cost: x}\ncounters: {x: {start: 1, next: y, max: 2}, y: {start: 2, next: x, max: 2}}", 3, "4", "1"},
    // A place sees the new value, and the boat the old.
    {"actors: [a]\nboat:\ncounters: {x: {start: 0, next: 1, max: 1}}\nforbidden: [{when: x, where: boat}]", 1, "1", "1"},
    {"actors: [a]\nboat:\ncounters: {x: {start: 0, next: 1, max: 1}}\nforbidden: [x]", 0, NULL, NULL},
};
// clang-format on

static Number value_for_crew(const char *expression) {
    const Puzzle *puzzle = puzzle_from_text(
        arena_format(test_arena(), SETTING "forbidden:\n- {where: boat, when: '%s'}\n", expression));
    Party crew = {puzzle, (int64_t[]){2, 1, 0, 1, 0, 1}, (int64_t[]){4}, .boat = true, .from = 0, .to = 1};
    return party_value(&crew, puzzle->rules[puzzle->rule_count - 1].cases);
}

LOOP_TEST(an_expression_has_its_value, LENGTH(values)) {
    const char *expression = values[_i].expression, *value = values[_i].value;
    ck_assert_msg(value_for_crew(arena_format(test_arena(), "(%s) == %s", expression, value)) == 1,
                  "%s is not %s", expression, value);
    ck_assert_int_eq(value_for_crew(arena_format(test_arena(), "(%s) == %s + 0.001", expression, value)), 0);
}

LOOP_TEST(a_rule_is_broken_by_just_these_parties, LENGTH(rules)) {
    const Puzzle *puzzle = puzzle_from_text(arena_format(
        test_arena(), "actors: {a: 2, b: 1, c: 1}\ngroups: {pair: [c, b]}\nboat:\nforbidden:\n- %s\n",
        rules[_i].rule));
    const char *found = "";
    for (int code = 0; code < 12; code++) {
        int a = code % 3, b = code / 3 % 2, c = code / 6;
        Party party = {.puzzle = puzzle, .counts = (int64_t[]){a, b, c}};
        if (party_breaks_rule(&party, &puzzle->rules[puzzle->rule_count - 1], NULL))
            found = arena_format(test_arena(), "%s %.*s%.*s%.*s%s", found, a, "aa", b, "b", c, "c",
                                 code ? "" : "-");
    }
    ck_assert_str_eq(found + (*found == ' '), rules[_i].parties);
}

LOOP_TEST(a_puzzle_has_its_answer, LENGTH(answers)) {
    Answer answer;
    solve(test_arena(), puzzle_from_text(answers[_i].yaml), &(Question){.plans = true}, &answer);
    if (!answers[_i].cost) {
        ck_assert(outcome_is_unsolvable(answer.outcome));
        return;
    }
    char cost[NUMBER_TEXT_SIZE];
    ck_assert_int_eq(answer.outcome, OUTCOME_SOLVED);
    ck_assert_uint_eq(answer.plan.length, answers[_i].crossings);
    ck_assert_str_eq(number_text(answer.cost, cost), answers[_i].cost);
    ck_assert_str_eq(answer.plans, answers[_i].plans);
}

TEST(later_params_follow_an_override) {
    Source source =
        source_from_text("params: {size: 2, half: size // 2, rest: size - half}\nactors: {a: rest}\nboat:");
    Override overrides[] = {{.name = "size", .value = "1"},
                            {.name = "SIZE", .value = "3 * 3"},
                            {.name = "half", .value = "size - 1"}};
    ck_assert_int_eq(load_valid(source, (Overrides){0})->puzzle.actors[0].count, 1);
    ck_assert_int_eq(load_valid(source, (Overrides){overrides, 2})->puzzle.actors[0].count, 5);
    ck_assert_int_eq(load_valid(source, (Overrides){overrides, 3})->puzzle.params[1].value, 8000);
}

TEST(expected_figures_are_exact_and_see_their_own_params) {
    const Loaded *loaded =
        load_valid(source_from_text("params: {n: 2, m: n + 1}\nactors: [a]\nboat:\nexpect:\n"
                                    "- {Solvable: FALSE, plans: 00123456789012345678901234567890}\n"
                                    "- {crossings: 4 * m, cost: 1.50}\n"
                                    "- {params: {n: 9}, crossings: 4 * m}\n"),
                   (Overrides){&(Override){.name = "n", .value = "5"}, 1});
    const Expectation *rows = loaded->expectations;
    ck_assert_uint_eq(loaded->expectation_count, 3);
    ck_assert_str_eq(rows[0].figures[FIGURE_SOLVABLE].value, "false");
    ck_assert_str_eq(rows[0].figures[FIGURE_PLANS].value, "123456789012345678901234567890");
    ck_assert_ptr_null(rows[0].figures[FIGURE_COST].value);
    ck_assert_str_eq(rows[1].figures[FIGURE_CROSSINGS].value, "12");
    ck_assert_str_eq(rows[1].figures[FIGURE_COST].value, "1.5");
    ck_assert_str_eq(rows[2].figures[FIGURE_CROSSINGS].value, "40");
    ck_assert_str_eq(rows[2].params.items[0].value, "9");
    ck_assert_int_eq(loaded->puzzle.params[1].value, 6000);
}

TEST(names_that_yaml_or_case_could_confuse_stay_apart) {
    const Puzzle *puzzle =
        puzzle_from_text("actors: {no: 1, true: 2, Null: 3, A: {family: 10}, a: {family: 1}, i: 1, भेड़: 1}\n"
                         "boat:\nforbidden: [{together: [A(10), a(1)]}]");
    ck_assert_str_eq(puzzle->name, "test");
    ck_assert_str_eq(puzzle->actors[2].label, "Null");
    const Expr *names = puzzle->rules[1].cases->operands;
    ck_assert_str_eq(puzzle->actors[names[0].value].label, "A(10)");
    ck_assert_str_eq(puzzle->actors[names[1].value].label, "a(1)");
}

TEST(own_keys_win_over_merged_ones_and_earlier_merges_over_later) {
    const Puzzle *puzzle = puzzle_from_text("params: {<<: {n: 1, m: n + 1}, n: 5}\nboat:\nactors:\n"
                                            "  a: &two {count: 2, icon: x}\n"
                                            "  b: &six {count: m, goal: any}\n"
                                            "  c: {<<: [*two, *six]}\n"
                                            "  d: {count: 7, <<: *two}\n");
    ck_assert_int_eq(puzzle->actors[1].count, 6);
    ck_assert_int_eq(puzzle->actors[2].count, 2);
    ck_assert_ptr_null(puzzle->actors[2].goal);
    ck_assert_int_eq(puzzle->actors[3].count, 7);
    ck_assert_str_eq(puzzle->actors[3].icon, "x");
}

TEST(a_rule_that_an_empty_party_breaks_only_sometimes_needs_no_where) {
    const Puzzle *puzzle =
        puzzle_from_text("actors: [a]\nboat:\ncounters: {x: {start: 1, next: x, max: 1}}\n"
                         "forbidden: [boat and not a, not a and not x, {when: not a, unless: not boat}]");
    ck_assert_uint_eq(puzzle->rule_count, 4);
}
