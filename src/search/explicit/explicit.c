// Explicit search: one state at a time, nearest first. With even costs that is breadth-first search,
// and otherwise Dijkstra's, on (cost, crossings). Both go a layer of equally distant states at a time.
#include "search/explicit/explicit.h"

#include "search/best_plans.h"

enum { SPARSENESS = 32, FREE_LISTING_STEPS = 1000, LISTING_STEP_WORK = 64 };

static bool can_index(const SearchSpace *space, uint64_t bits_each) {
    const Search *search = space->search;
    return perfect_index_pays(search->model, search->arena.budget, bits_each,
                              (uint64_t)space->states.count + space->offered.count + 1);
}

static uint64_t *new_bit_index(SearchSpace *space) {
    return NEW(&space->search->arena, uint64_t, ((size_t)1 << space->search->model->bits) / 64 + 1);
}

bool explicit_index_perfectly(SearchSpace *space) {
    Search *search = space->search;
    if (search->keep_best && can_index(space, 32) &&
        !state_table_index_perfectly(&space->states, search->model))
        return false;
    if (space->seen || !can_index(space, search->by_cost ? 32 : 1))
        return true;
    if (!(space->seen = new_bit_index(space)) ||
        (search->by_cost &&
         !(space->scores = NEW(&search->arena, uint32_t, (size_t)1 << search->model->bits))))
        return false;
    note_path(&search->model->tuning, PATH_PERFECT_INDEX);
    for (uint32_t id = 0; id < space->states.count && !budget_spent(search->arena.budget); id++)
        set_bit(space->seen, *state_table_at(&space->states, id));
    for (uint32_t id = 0; id < space->offered.count && !budget_spent(search->arena.budget); id++)
        space->scores[*state_table_at(&space->offered, id)] = distance_score(space->best_offers.items[id]);
    space->indexed = search->keep_best;
    return !budget_stopped(search->arena.budget);
}

// Where every crossing can be undone, a layer leads only to its neighbours. Keeping just those in
// the index lets a long, thin search run in the fastest cache.
static void forget_old_layers(SearchSpace *space, size_t previous) {
    StateTable *states = &space->states;
    const Tuning *tuning = &space->search->model->tuning;
    if (!space->indexed || states->index.count < tuning->states_before_forgetting ||
        states->index.count < 8 * (states->count - previous))
        return;
    // A sparse index has few collisions, and each of those is a mispredicted branch.
    if (states->index.size < SPARSENESS * tuning->states_before_forgetting) {
        hash_index_grow(states->arena, &states->index);
    } else if (states->index.count * SPARSENESS >= states->index.size) {
        note_path(tuning, PATH_FORGETTING);
        state_table_forget(states, (uint32_t)previous);
    }
}

static bool visit_layer(SearchSpace *space, size_t first, size_t end) {
    Search *search = space->search;
    for (size_t id = first; search->visit && id < end; id++)
        if (!search->visit(search->context, state_table_at(&space->states, (uint32_t)id),
                           search->distance.crossings) ||
            budget_spent(search->arena.budget))
            return false;
    return PUSH(&search->arena, &search->layers, end - first);
}

static SearchEnd end_early(const SearchSpace *space) {
    const Search *search = space->search;
    return search->work_limit && space->work > search->work_limit ? SEARCH_DECLINED : SEARCH_STOPPED;
}

// Where crews are built there may be billions, so those that end at the goal are tried first. If there is
// one, the others lead to no best plan.
static bool expand_even_layer(SearchSpace *space, size_t first, size_t end) {
    if (space->search->goal && successors_builds_crews(space->workers->generator)) {
        note_path(&space->search->model->tuning, PATH_LAST_CROSSINGS);
        space->is_last = true;
        bool whole = explicit_expand_layer(space, first, end);
        space->is_last = false;
        if (!whole || space->found != NO_STATE)
            return whole;
    }
    return explicit_expand_layer(space, first, end);
}

static SearchEnd search_breadth_first(SearchSpace *space) {
    Search *search = space->search;
    bool may_forget = search->model->reversible && !search->keep_best;
    for (size_t previous = 0, first = 0, end; space->found == NO_STATE; previous = first, first = end) {
        end = space->states.count;
        if (first == end)
            return SEARCH_EXHAUSTED;
        if (search->distance.cost >= search->max_cost)
            return SEARCH_PAST_MAX_COST;
        if (may_forget)
            forget_old_layers(space, previous);
        if (!search->goal && !visit_layer(space, first, end))
            return SEARCH_STOPPED;
        if (!expand_even_layer(space, first, end) && (space->found == NO_STATE || search->keep_best))
            return end_early(space);
        search->distance = distance_after(search->distance, 1);
    }
    return SEARCH_FOUND;
}

static SearchEnd search_by_cost(SearchSpace *space) {
    Search *search = space->search;
    space->greatest_cost = greatest(
        0, term_node(search->model->terms, search->model->constraints.list[CONSTRAINT_COST])->range.high);
    for (Bucket bucket; queue_take(&space->queue, &bucket);) {
        size_t first = space->states.count;
        for (const Word *record; (record = queue_read(&space->queue, &bucket));) {
            const Word *state = record + 1;
            bool is_best = space->seen ||
                           distance_equal(space->best_offers.items[state_table_find(&space->offered, state)],
                                          bucket.distance);
            if ((is_best && !explicit_settle(space, state, bucket.distance, *record)) ||
                budget_spent(search->arena.budget))
                break;
        }
        if (budget_stopped(search->arena.budget))
            return SEARCH_STOPPED;
        if (first == space->states.count)
            continue;
        search->distance = bucket.distance;
        if (bucket.distance.cost > search->max_cost)
            return SEARCH_PAST_MAX_COST;
        if (space->found != NO_STATE)
            return SEARCH_FOUND;
        if (!explicit_expand_layer(space, first, space->states.count))
            return end_early(space);
    }
    return SEARCH_EXHAUSTED;
}

static bool is_on_best(const Search *search, const Word *state, Distance distance) {
    const SearchSpace *space = search->memory;
    if (space->on_best_packed && !bit_at(space->on_best_packed, *state))
        return false;
    if (space->scores && space->scores[*state] != distance_score(distance))
        return false;
    uint32_t id = state_table_find(&space->states, state);
    return id != NO_STATE && bit_at(space->on_best, id) &&
           distance_equal(space->distances.items[id], distance);
}

static bool leads_on(SearchSpace *space, uint32_t id) {
    const Search *search = space->search;
    Distance here = space->distances.items[id];
    const Word *state = state_table_at(&space->states, id);
    if (!distance_less(here, search->distance))
        return goal_matches(&space->goal, state, space->states.width);
    Word *target = space->workers->target;
    FOR_EACH_BATCH (moves, space->workers->generator, state, best_ends_next(search, here.crossings)) {
        FOR_EACH_MOVE (lane, moves) {
            if (space->on_best_packed && !bit_at(space->on_best_packed, (Word)lane_value(*moves->next, lane)))
                continue;
            moves_target(moves, lane, space->states.width, target);
            if (is_on_best(search, target,
                           distance_after(here, search->by_cost ? lane_value(moves->cost, lane) : 1)))
                return true;
        }
    }
    return false;
}

// Farthest first, a state is on a best plan if a crossing leads on to one that is.
static bool mark_best(SearchSpace *space) {
    Search *search = space->search;
    if (!(space->on_best = NEW(&search->arena, uint64_t, space->states.count / 64 + 1)) ||
        (can_index(space, 1) && !(space->on_best_packed = new_bit_index(space))))
        return false;
    for (uint32_t id = space->states.count; id-- > 0;) {
        if (id % 256 == 255 && !search_goes_on(search))
            return false;
        if (!leads_on(space, id))
            continue;
        set_bit(space->on_best, id);
        if (space->on_best_packed)
            set_bit(space->on_best_packed, *state_table_at(&space->states, id));
    }
    return true;
}

static SearchEnd start_search(SearchSpace *space) {
    Search *search = space->search;
    const Model *model = search->model;
    Arena *arena = &search->arena;
    SuccessorRequest request = {
        EVERY_RULE, search->goal,
        search->work_limit ? FREE_LISTING_STEPS + search->work_limit / LISTING_STEP_WORK : 0};
    if (!(space->workers->generator = successors_new(arena, model, request)))
        return SEARCH_DECLINED;
    note_path(&model->tuning, PATH_EXPLICIT);
    space->states = state_table_new(arena, model->width);
    space->offered = state_table_new(arena, model->width);
    space->queue = queue_new(arena, 1 + model->width);
    if (!(space->workers->target = NEW(arena, Word, model->width)) ||
        (search->goal && !model_pack_goal(arena, model, search->goal, &space->goal)))
        return SEARCH_STOPPED;
    (search->by_cost ? explicit_offer : explicit_settle)(space, model->start, (Distance){0}, 0);
    if (budget_stopped(arena->budget) || !explicit_index_perfectly(space))
        return SEARCH_STOPPED;
    return search->by_cost ? search_by_cost(space) : search_breadth_first(space);
}

static SearchEnd run(Search *search) {
    SearchSpace *space = search->memory = NEW(&search->arena, SearchSpace, 1);
    ExplicitWorker *workers = NEW(&search->arena, ExplicitWorker, thread_pool_size_for(search->arena.budget));
    if (!space || !workers)
        return SEARCH_STOPPED;
    *space = (SearchSpace){.search = search,
                           .indexed = !search->by_cost || search->keep_best,
                           .found = NO_STATE,
                           .workers = workers,
                           .expand = explicit_expander()};
    workers->arena = arena_new(search->arena.budget);
    SearchEnd end = start_search(space);
    search->state_count = space->states.count;
    thread_pool_free(space->pool);
    for (unsigned member = 0; member < thread_pool_size_for(search->arena.budget); member++)
        arena_free(&workers[member].arena);
    return end == SEARCH_FOUND && search->keep_best && !mark_best(space) ? SEARCH_STOPPED : end;
}

static bool trace(Search *search, Arena *arena, Plan *plan) {
    const SearchSpace *space = search->memory;
    size_t length = search->distance.crossings;
    Crossing *crossings = NEW(arena, Crossing, length);
    *plan = (Plan){crossings, length};
    for (uint32_t id = space->found; crossings && length-- > 0;) {
        Link link = space->links.items[id];
        uint32_t to = model_boat(search->model, state_table_at(&space->states, id));
        assert(link >> 32 < id); // a parent is settled before its child
        id = (uint32_t)(link >> 32);
        if (!successors_crossing(space->workers->generator, arena, state_table_at(&space->states, id), to,
                                 (uint32_t)link, &crossings[length]))
            return false;
    }
    return crossings;
}

const Method explicit_method = {"explicit", run, trace, is_on_best, NULL};
