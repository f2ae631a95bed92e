#include "search/plan_validator.h"

bool stage_init(Stage *stage, Arena *arena, const Model *model, Referee *referee) {
    *stage = (Stage){.model = model, .referee = referee};
    return !model->symmetric || (stage->cast = cast_new(arena, model));
}

bool stage_plan(Stage *stage, Arena *arena, Plan *plan, Choice *choices) {
    Crossing *named = NULL;
    if (stage->cast &&
        !(plan->crossings = named = arena_copy(arena, plan->crossings, plan->length, sizeof *named)))
        return false;
    referee_restart(stage->referee);
    stage->cost = 0;
    for (size_t step = 0; step < plan->length; step++) {
        Choice first = {0}, *choice = choices ? &choices[step] : &first;
        choice->count = 1;
        if (named && (step == 0 || stage->model->remembers) &&
            !cast_regroup(stage->cast, referee_situation(stage->referee)))
            return false;
        if (named && !cast_crew(stage->cast, arena, &named[step], choice->index, &choice->count))
            return false;
        if (!referee_cross(stage->referee, &plan->crossings[step], &stage->last_cost, NULL) ||
            budget_spent(arena->budget))
            return false;
        stage->cost = least(stage->cost + stage->last_cost, NUMBER_LIMIT + 1);
    }
    return true;
}
