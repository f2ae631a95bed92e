// Chooses the method. What a bitset BFS costs depends on how many states are possible, and what explicit
// search costs on how many are reached, which nobody knows beforehand. So explicit search goes first, for
// a small share of what the other would take; that settles small, thin and shallow puzzles.
#include "search/search.h"

enum { STATES_PER_TRIAL_STEP = 128 };

Search search_new(Budget *budget, const Model *model) {
    return (Search){.model = model, .max_cost = INT64_MAX, .arena = arena_new(budget)};
}

Search search_for_best(Budget *budget, const Model *model) {
    Search search = search_new(budget, model);
    const Boat *boat = &model->puzzle->boat;
    search.goal = &model->goal;
    search.by_cost = !model->even_cost;
    if (boat->has_max_cost && (boat->max_cost < 0 || model->cost_unit > 0))
        search.max_cost = boat->max_cost < 0 ? -1 : boat->max_cost / model->cost_unit;
    return search;
}

SuccessorGenerator *search_successors(const Search *search, Arena *arena) {
    return successors_new(arena, search->model, (SuccessorRequest){.rule = EVERY_RULE, .goal = search->goal});
}

bool search_goes_on(Search *search) {
    Budget *budget = search->arena.budget;
    if (budget->on_progress)
        budget->on_progress(budget->progress_context,
                            (Progress){search->distance.crossings, search->state_count});
    return !budget_spent(budget);
}

static SearchEnd attempt(Search *search, const Method *method, uint64_t work_limit) {
    arena_free(&search->arena);
    search->layers.items = NULL;
    search->layers.count = search->layers.capacity = search->state_count = 0;
    search->distance = (Distance){0};
    search->method = method;
    search->work_limit = work_limit;
    SearchEnd end = method->run(search);
    return budget_stopped(search->arena.budget) ? SEARCH_STOPPED : end;
}

SearchEnd search_run(Search *search) {
    if (search->max_cost < 0)
        return SEARCH_PAST_MAX_COST;
    const Tuning *tuning = &search->model->tuning;
    uint64_t size = tuning->method ? 0 : bitset_size(search);
    SearchEnd end = tuning->method ? attempt(search, tuning->method, 0) : SEARCH_DECLINED;
    if (size > 0)
        end = attempt(search, &explicit_method, tuning->trial_steps + size / STATES_PER_TRIAL_STEP);
    if (size > 0 && end == SEARCH_DECLINED)
        end = attempt(search, &bitset_method, 0);
    return end == SEARCH_DECLINED ? attempt(search, &explicit_method, 0) : end;
}
