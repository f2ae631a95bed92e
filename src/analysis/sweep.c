#include "analysis/sweep.h"

#include "base/invariant.h"

static const Loaded *load_cell(Arena *arena, const RuleFile *file, const Sweep *sweep, size_t cell,
                               Diagnostics *errors) {
    assert(cell < sweep->cell_count);
    Override *params = NEW(arena, Override, sweep->axis_count);
    if (!params)
        return NULL;
    for (size_t i = 0; i < sweep->axis_count; i++)
        params[i] =
            (Override){.name = sweep->axes[i].name, .value = axis_value_at_cell(&sweep->axes[i], cell)};
    return rule_file_load(arena, file, (Overrides){params, sweep->axis_count}, errors);
}

void sweep_solve_cell(Arena *arena, const RuleFile *file, const Sweep *sweep, size_t cell, Result *result) {
    const Loaded *loaded = load_cell(arena, file, sweep, cell, &result->errors);
    Question question = {.plans = sweep->plans, .states = sweep->states};
    result_find(arena, loaded ? &loaded->puzzle : NULL, &question, result);
}

// The first cell's fault is shared if it is in -D itself, and so has no place in the file, or if the last
// cell and the file's own params fail too.
bool sweep_is_hopeless(Arena *arena, const RuleFile *file, const Sweep *sweep, Diagnostics *errors) {
    if (load_cell(arena, file, sweep, 0, errors) || !errors->count)
        return false;
    Diagnostics others = {0};
    return !errors->items[0].at.line || (!rule_file_load(arena, file, (Overrides){0}, &others) &&
                                         !load_cell(arena, file, sweep, sweep->cell_count - 1, &others));
}
