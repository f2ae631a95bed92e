// The linear program's duals are trusted with nothing: whatever they are, the bound that is certified holds.
#include "search/counting/certificate.h"
#include "search/counting/columns.h"
#include "support/harness.h"
#include "support/puzzles.h"

static const struct {
    const char *yaml;
    int64_t least_cost;
} PUZZLES[] = {
    {"actors: {w: {family: 4, time: [1, 2, 5, 10]}}\nboat: {capacity: 2, cost: max(time)}", 17},
    // The farmer's own crossings cost nothing.
    {"actors: {farmer: {weight: 0}, s: {family: 4, weight: i}}\nboat: {capacity: 3, rowers: farmer, cost: "
     "max(weight)}",
     6},
};

LOOP_TEST(no_duals_certify_more_than_the_least_cost, LENGTH(PUZZLES)) {
    const Model *model = model_new(test_arena(), puzzle_from_text(PUZZLES[_i].yaml), NULL, MODEL_FOR_PLANS);
    Projection projection;
    Program program;
    uint64_t work = 0;
    ck_assert_int_eq(projection_build(test_arena(), model, NEW(test_arena(), bool, model->slot_count), &work,
                                      UINT64_MAX / 4, &projection),
                     PROJECTION_BUILT);
    ck_assert(program_open(&program, test_arena(), &projection));
    program.penalty = 100;
    program_set_objective(&program, OBJECTIVE_COST);
    ck_assert(program_solve(&program, 0));
    ck_assert_int_eq(certify_bound(&program), PUZZLES[_i].least_cost);

    const double *true_duals = program.duals;
    double *duals = NEW(test_arena(), double, program.rows.count);
    program.duals = duals;
    for (uint64_t trial = 0; trial < 2000; trial++) {
        for (size_t row = 0; row < program.rows.count; row++) {
            double noise = (double)(hash_mix(hash_mix(0, trial), row) % 2001) / 1000 - 1;
            duals[row] = true_duals[row] * (1 + (double)(trial % 3)) + noise / (double)(1 + trial % 50);
        }
        if (certify_bound(&program) > PUZZLES[_i].least_cost)
            ck_abort_msg("too high a bound in trial %d", (int)trial);
    }
    program_close(&program);
}
