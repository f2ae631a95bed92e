// Walking: one state at a time, nearest first. With even costs that is breadth-first search, and
// otherwise Dijkstra's, on (cost, crossings). Both go a layer of equally distant states at a time.
#include "search/explicit/explicit.h"

#include "search/best_plans.h"

enum { SPARSENESS = 32, FREE_LISTING_STEPS = 1000, LISTING_STEP_WORK = 64 };

static bool can_index(const Walk *walk, uint64_t bits_each) {
    const Search *search = walk->search;
    return perfect_index_pays(search->model, search->arena.budget, bits_each,
                              (uint64_t)walk->states.count + walk->offered.count + 1);
}

static uint64_t *new_bit_index(Walk *walk) {
    return NEW(&walk->search->arena, uint64_t, ((size_t)1 << walk->search->model->bits) / 64 + 1);
}

bool walk_index_perfectly(Walk *walk) {
    Search *search = walk->search;
    if (search->keep_best && can_index(walk, 32) &&
        !state_table_index_perfectly(&walk->states, search->model))
        return false;
    if (walk->seen || !can_index(walk, search->by_cost ? 32 : 1))
        return true;
    if (!(walk->seen = new_bit_index(walk)) ||
        (search->by_cost &&
         !(walk->scores = NEW(&search->arena, uint32_t, (size_t)1 << search->model->bits))))
        return false;
    note_path(&search->model->tuning, PATH_PERFECT_INDEX);
    for (uint32_t id = 0; id < walk->states.count && !budget_spent(search->arena.budget); id++)
        set_bit(walk->seen, *state_table_at(&walk->states, id));
    for (uint32_t id = 0; id < walk->offered.count && !budget_spent(search->arena.budget); id++)
        walk->scores[*state_table_at(&walk->offered, id)] = distance_score(walk->best_offers.items[id]);
    walk->indexed = search->keep_best;
    return !budget_stopped(search->arena.budget);
}

// Where every crossing can be undone, a layer leads only to its neighbours. Keeping just those in
// the index lets a long, thin search run in the fastest cache.
static void forget_old_layers(Walk *walk, size_t previous) {
    StateTable *states = &walk->states;
    const Tuning *tuning = &walk->search->model->tuning;
    if (!walk->indexed || states->indexed_count < tuning->states_before_forgetting ||
        states->indexed_count < 8 * (states->count - previous))
        return;
    // A sparse index has few collisions, and each of those is a mispredicted branch.
    if (states->entry_count < SPARSENESS * tuning->states_before_forgetting) {
        state_table_grow_index(states);
    } else if (states->indexed_count * SPARSENESS >= states->entry_count) {
        note_path(tuning, PATH_FORGETTING);
        state_table_forget(states, (uint32_t)previous);
    }
}

static bool visit_layer(Walk *walk, size_t first, size_t end) {
    Search *search = walk->search;
    for (size_t id = first; search->visit && id < end; id++)
        if (!search->visit(search->context, state_table_at(&walk->states, (uint32_t)id),
                           search->distance.crossings) ||
            budget_spent(search->arena.budget))
            return false;
    return PUSH(&search->arena, &search->layers, end - first);
}

static SearchEnd end_early(const Walk *walk) {
    const Search *search = walk->search;
    return search->work_limit && walk->work > search->work_limit ? SEARCH_DECLINED : SEARCH_STOPPED;
}

// Where crews are built there may be billions, so those that end at the goal are tried first. If there is
// one, the others lead to no best plan.
static bool expand_even_layer(Walk *walk, size_t first, size_t end) {
    if (walk->search->goal && mover_builds_crews(walk->walkers->mover)) {
        note_path(&walk->search->model->tuning, PATH_LAST_CROSSINGS);
        walk->is_last = true;
        bool whole = walk_expand_layer(walk, first, end);
        walk->is_last = false;
        if (!whole || walk->found != NO_STATE)
            return whole;
    }
    return walk_expand_layer(walk, first, end);
}

static SearchEnd walk_evenly(Walk *walk) {
    Search *search = walk->search;
    bool may_forget = search->model->reversible && !search->keep_best;
    for (size_t previous = 0, first = 0, end; walk->found == NO_STATE; previous = first, first = end) {
        end = walk->states.count;
        if (first == end)
            return SEARCH_EXHAUSTED;
        if (search->distance.cost >= search->max_cost)
            return SEARCH_PAST_MAX_COST;
        if (may_forget)
            forget_old_layers(walk, previous);
        if (!search->goal && !visit_layer(walk, first, end))
            return SEARCH_STOPPED;
        if (!expand_even_layer(walk, first, end) && (walk->found == NO_STATE || search->keep_best))
            return end_early(walk);
        search->distance = distance_after(search->distance, 1);
    }
    return SEARCH_FOUND;
}

static SearchEnd walk_by_cost(Walk *walk) {
    Search *search = walk->search;
    walk->greatest_cost = term_node(search->model->terms, search->model->laws.laws[LAW_COST])->range.high;
    for (Bucket bucket; queue_take(&walk->queue, &bucket);) {
        size_t first = walk->states.count;
        for (const Word *record; (record = queue_read(&walk->queue, &bucket));) {
            const Word *state = record + 1;
            bool is_best =
                walk->seen || distance_equal(walk->best_offers.items[state_table_find(&walk->offered, state)],
                                             bucket.distance);
            if ((is_best && !walk_settle(walk, state, bucket.distance, *record)) ||
                budget_spent(search->arena.budget))
                break;
        }
        if (budget_stopped(search->arena.budget))
            return SEARCH_STOPPED;
        if (first == walk->states.count)
            continue;
        search->distance = bucket.distance;
        if (bucket.distance.cost > search->max_cost)
            return SEARCH_PAST_MAX_COST;
        if (walk->found != NO_STATE)
            return SEARCH_FOUND;
        if (!walk_expand_layer(walk, first, walk->states.count))
            return end_early(walk);
    }
    return SEARCH_EXHAUSTED;
}

static bool is_on_best(const Search *search, const Word *state, Distance distance) {
    const Walk *walk = search->memory;
    if (walk->on_best_packed && !bit_at(walk->on_best_packed, *state))
        return false;
    if (walk->scores && walk->scores[*state] != distance_score(distance))
        return false;
    uint32_t id = state_table_find(&walk->states, state);
    return id != NO_STATE && bit_at(walk->on_best, id) && distance_equal(walk->distances.items[id], distance);
}

static bool leads_on(Walk *walk, uint32_t id) {
    const Search *search = walk->search;
    Distance here = walk->distances.items[id];
    const Word *state = state_table_at(&walk->states, id);
    if (!distance_less(here, search->distance))
        return goal_matches(&walk->goal, state, walk->states.width);
    Word *target = walk->walkers->target;
    FOR_EACH_BATCH (moves, walk->walkers->mover, state, best_ends_next(search, here.crossings)) {
        FOR_EACH_MOVE (lane, moves) {
            if (walk->on_best_packed && !bit_at(walk->on_best_packed, (Word)column_at(*moves->next, lane)))
                continue;
            moves_target(moves, lane, walk->states.width, target);
            if (is_on_best(search, target,
                           distance_after(here, search->by_cost ? column_at(moves->cost, lane) : 1)))
                return true;
        }
    }
    return false;
}

// Farthest first, a state is on a best plan if a crossing leads on to one that is.
static bool mark_best(Walk *walk) {
    Search *search = walk->search;
    if (!(walk->on_best = NEW(&search->arena, uint64_t, walk->states.count / 64 + 1)) ||
        (can_index(walk, 1) && !(walk->on_best_packed = new_bit_index(walk))))
        return false;
    for (uint32_t id = walk->states.count; id-- > 0;) {
        if (id % 256 == 255 && !search_goes_on(search))
            return false;
        if (!leads_on(walk, id))
            continue;
        set_bit(walk->on_best, id);
        if (walk->on_best_packed)
            set_bit(walk->on_best_packed, *state_table_at(&walk->states, id));
    }
    return true;
}

static SearchEnd start_walk(Walk *walk) {
    Search *search = walk->search;
    const Model *model = search->model;
    Arena *arena = &search->arena;
    MoverRequest request = {EVERY_RULE, search->goal,
                            search->work_limit ? FREE_LISTING_STEPS + search->work_limit / LISTING_STEP_WORK
                                               : 0};
    if (!(walk->walkers->mover = mover_new(arena, model, request)))
        return SEARCH_DECLINED;
    note_path(&model->tuning, PATH_EXPLICIT);
    if (!(walk->walkers->target = NEW(arena, Word, model->width)) ||
        !state_table_init(&walk->states, arena, model->width) ||
        (search->goal && !model_pack_goal(arena, model, search->goal, &walk->goal)) ||
        (search->by_cost && (!queue_init(&walk->queue, arena, 1 + model->width) ||
                             !state_table_init(&walk->offered, arena, model->width))))
        return SEARCH_STOPPED;
    (search->by_cost ? walk_offer : walk_settle)(walk, model->start, (Distance){0}, 0);
    if (budget_stopped(arena->budget) || !walk_index_perfectly(walk))
        return SEARCH_STOPPED;
    return search->by_cost ? walk_by_cost(walk) : walk_evenly(walk);
}

static SearchEnd run(Search *search) {
    Walk *walk = search->memory = NEW(&search->arena, Walk, 1);
    Walker *walkers = NEW(&search->arena, Walker, team_size_for(search->arena.budget));
    if (!walk || !walkers)
        return SEARCH_STOPPED;
    *walk = (Walk){.search = search,
                   .indexed = !search->by_cost || search->keep_best,
                   .found = NO_STATE,
                   .walkers = walkers,
                   .expand = walk_expander()};
    walkers->arena = arena_new(search->arena.budget);
    SearchEnd end = start_walk(walk);
    search->state_count = walk->states.count;
    team_free(walk->team);
    for (unsigned member = 0; member < team_size_for(search->arena.budget); member++)
        arena_free(&walkers[member].arena);
    return end == SEARCH_FOUND && search->keep_best && !mark_best(walk) ? SEARCH_STOPPED : end;
}

static bool trace(Search *search, Arena *arena, Plan *plan) {
    const Walk *walk = search->memory;
    size_t length = search->distance.crossings;
    Crossing *crossings = NEW(arena, Crossing, length);
    *plan = (Plan){crossings, length};
    for (uint32_t id = walk->found; crossings && length-- > 0;) {
        Link link = walk->links.items[id];
        uint32_t to = model_boat(search->model, state_table_at(&walk->states, id));
        id = (uint32_t)(link >> 32);
        if (!mover_crossing(walk->walkers->mover, arena, state_table_at(&walk->states, id), to,
                            (uint32_t)link, &crossings[length]))
            return false;
    }
    return crossings;
}

const Method walk_method = {"explicit", run, trace, is_on_best, NULL};
