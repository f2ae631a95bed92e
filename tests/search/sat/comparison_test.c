// Each way of encoding a comparison, against the sum itself for every value of its literals.
#include "base/hash.h"
#include "search/sat/comparison.h"
#include "support/harness.h"

static int64_t roll(uint64_t *seed, int64_t sides) {
    *seed = hash_mix(*seed, 1);
    return (int64_t)(*seed % (uint64_t)sides);
}

// Short sums are spelt out, light ones are counted in unary, and heavy ones in binary.
LOOP_TEST(a_comparison_allows_just_the_sums_that_reach_it, 60) {
    static const int64_t heaviest[] = {1, 3, 100, 1000000000000};
    uint64_t seed = (uint64_t)_i;
    int count = 2 + _i % 7;
    Circuit circuit;
    ck_assert(circuit_open(&circuit, test_arena()));
    LinearForm sum = {.constant = roll(&seed, 5)};
    int64_t threshold = sum.constant;
    for (int i = 0; i < count; i++) {
        int64_t weight = (1 + roll(&seed, heaviest[_i % 4])) * (roll(&seed, 3) ? 1 : -1);
        Literal variable = circuit_variable(&circuit);
        ck_assert(
            PUSH(test_arena(), &sum.parts, (WeightedLiteral){roll(&seed, 2) ? variable : -variable, weight}));
        threshold += weight * roll(&seed, 2);
    }
    require_at_least(&circuit, test_arena(), LITERAL_TRUE, &sum, threshold);
    for (unsigned set = 0; set < 1U << count; set++) {
        Literal is_this_set = circuit_variable(&circuit);
        int64_t value = sum.constant;
        for (int i = 0; i < count; i++) {
            CLAUSE(&circuit, -is_this_set,
                   set >> i & 1 ? sum.parts.items[i].literal : -sum.parts.items[i].literal);
            value += set >> i & 1 ? sum.parts.items[i].weight : 0;
        }
        if ((circuit_solve(&circuit, is_this_set, UINT64_MAX) == SAT_TRUE) != (value >= threshold))
            ck_abort_msg("wrong for the set %u", set);
    }
    circuit_close(&circuit);
}
