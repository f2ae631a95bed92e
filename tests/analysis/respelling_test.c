// Other names, another order, or a rule that never fires must change no figure of `solve` or `explain`.
#include "analysis/explain/explanation.h"
#include "support/harness.h"
#include "support/random_puzzle.h"

// Each is false of every party that can occur, though ranges do not show it. Between them they read the
// route, single out a member, and are not linear, each of which changes how the engine works.
static const char *const IDLE_RULES[] = {
    "{when: to == west and man > all, where: boat}",
    "man(1) and not man",
    "max(weight) < min(weight)",
    "{when: all * all == 2 and not boat, where: banks}",
};

static const char *shown(const char *figure) {
    return figure ? figure : "?";
}

static const char *figures_of(const Puzzle *puzzle, uint32_t rules_added) {
    Explanation facts = {0};
    explanation_find(test_arena(), puzzle, &facts);
    const Answer *answer = &facts.result.answer;
    const Statistics *statistics = &facts.statistics;
    if (facts.result.status == STATUS_ERROR)
        return "an error";
    Writer out = writer_to_memory(test_arena());
    size_t idle = 0;
    for (uint32_t rule = 0; rule < puzzle->rule_count - rules_added; rule++)
        idle += explanation_rule_use(&facts, rule) == RULE_USE_IDLE;
    write_format(&out, "status %d crossings %zu cost %lld plans %s forced %zu closest %zu idle %zu ",
                 facts.result.status, answer->plan.length, (long long)answer->cost, shown(answer->plans),
                 facts.forced_moves, facts.why.closest_crossings, idle);
    write_format(&out, "possible %s legal %s states %s crews %s dead ends %s layers",
                 shown(statistics->possible_states), shown(statistics->legal_states),
                 shown(statistics->states), shown(statistics->crews), shown(statistics->dead_ends));
    for (size_t depth = 0; depth < statistics->layer_count; depth++)
        write_format(&out, " %s", statistics->layers[depth]);
    return writer_text(&out);
}

static void check_same(const char *figures, RandomPuzzle respelt, uint32_t rules_added) {
    const char *others = figures_of(respelt.puzzle, rules_added);
    ck_assert_msg(strcmp(figures, others) == 0, "%s\nbecame\n%s\nin\n%s", figures, others, respelt.text);
}

LOOP_TEST(no_figure_hangs_on_the_spelling, 160) {
    RandomStyle style = _i % 16 == 0 ? RANDOM_ROOMY : _i % 2 ? RANDOM_MIXED : RANDOM_SMALL;
    RandomPuzzle random = random_puzzle((uint64_t)_i, style);
    const char *figures = figures_of(random.puzzle, 0);
    check_same(figures, puzzle_renamed(random), 0);
    check_same(figures, puzzle_reordered(random), 0);
    for (size_t i = 0; i < LENGTH(IDLE_RULES); i++)
        check_same(figures, puzzle_with_rule(random, IDLE_RULES[i]), 1);
}
