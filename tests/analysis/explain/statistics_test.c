// Figures of whole puzzles, against values worked out by reasoning.
#include "analysis/explain/statistics.h"
#include "support/harness.h"
#include "support/puzzles.h"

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
