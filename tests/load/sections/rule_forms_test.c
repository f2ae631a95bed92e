// Which parties each form of rule forbids, worked out by reasoning from the manual.
#include "referee/party.h"
#include "support/harness.h"
#include "support/puzzles.h"

// clang-format off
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
// clang-format on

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
