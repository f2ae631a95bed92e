#include "search/counting/projection.h"

#include "search/state_table.h"

enum {
    MOST_MEASURES = 8,
    MOST_ARCS = 1 << 24,
    MOST_BALANCES = 1 << 14,
    MOST_ROUTE_CELLS = 1 << 20, // routes times slots
    STEP_WORK = 150,
};

typedef struct {
    Arena *arena, scratch;
    Projection *projection;
    Transition *transitions; // for each route
    VECTOR(uint32_t) tracked;
    StateTable nodes, edges; // a node is its place and tracked values; an edge is its source and target
    Word *target;
    uint32_t source;
    const ProjectedRoute *route;
    bool is_unfit;
} Projector;

static Term change_of(const Projector *p, size_t route, uint32_t slot) {
    const Model *model = p->projection->model;
    return term_add(model->terms, p->transitions[route].next_slots[slot], -1, model->slot_variables[slot]);
}

static bool build_transitions(Projector *p) {
    Projection *projection = p->projection;
    const Puzzle *puzzle = projection->model->puzzle;
    if (!(p->transitions = NEW(&p->scratch, Transition, puzzle->place_count * puzzle->place_count)))
        return false;
    for (uint32_t from = 0; from < puzzle->place_count; from++)
        FOR_EACH_PLACE (to, routes_from(puzzle, from))
            if (!transition_build(&p->scratch, projection->model, from, (uint32_t)to, EVERY_RULE,
                                  &p->transitions[projection->routes.count]) ||
                !PUSH(p->arena, &projection->routes, (ProjectedRoute){.from = from, .to = (uint32_t)to}))
                return false;
    return true;
}

static bool is_bounded(Interval balance) {
    return balance.low != UNBOUNDED.low;
}

static bool add_slot_balance(Projector *p, uint32_t slot, int64_t start) {
    Projection *projection = p->projection;
    const Model *model = projection->model;
    bool is_linear = true, reads_state = false;
    for (size_t route = 0; route < projection->routes.count; route++) {
        const TermNode *change = term_node(model->terms, change_of(p, route, slot));
        is_linear &= change->is_linear;
        reads_state |= (change->uses & (USES_STATE | USES_COUNTER)) != 0;
    }
    bool is_measured = !is_linear && !reads_state && projection->measure_count < MOST_MEASURES;
    projection->measure_count += is_measured;
    Interval end = model->goal.slots[slot] == ANY_VALUE
                       ? term_node(model->terms, model->slot_variables[slot])->range
                       : exactly(model->goal.slots[slot]);
    bool is_even = is_linear && !reads_state;
    return (is_even || PUSH(p->arena, &projection->uneven_slots, slot)) &&
           PUSH(p->arena, &projection->balances,
                is_even || is_measured ? (Interval){end.low - start, end.high - start} : UNBOUNDED);
}

// A class's first place has no slot. Where it may end anywhere, its slots alone would let it be at two.
static bool add_balances(Projector *p, const int64_t *start) {
    Projection *projection = p->projection;
    const Model *model = projection->model;
    for (uint32_t slot = 0; slot < model->slot_count; slot++)
        if (!add_slot_balance(p, slot, start[slot]))
            return false;
    for (uint32_t k = 0; k < model->classes.count; k++) {
        const SymmetryClass *sym_class = &model->classes.items[k];
        int64_t units = class_units(sym_class, start, 0);
        if (!class_is_linked(sym_class) && sym_class->type_count > 2 &&
            model->goal.slots[sym_class->first_slot] == ANY_VALUE &&
            !(PUSH(p->arena, &projection->free_classes, k) &&
              PUSH(p->arena, &projection->balances, (Interval){-units, sym_class->size - units})))
            return false;
    }
    projection->quantity_count = model->option_count + projection->measure_count + 1;
    return true;
}

static void add_share(const Projector *p, ProjectedRoute *route, uint32_t quantity, uint32_t balance,
                      int64_t factor) {
    if (factor != 0)
        (void)PUSH(p->arena, &route->shares[quantity], (BalanceShare){balance, factor});
}

// Each option's variable has its number as a note.
static void add_linear_shares(const Projector *p, ProjectedRoute *route, uint32_t balance, Term change,
                              int64_t factor) {
    const TermNode *node = term_node(p->projection->model->terms, change);
    if (node->op == TERM_VARIABLE)
        add_share(p, route, node->note, balance, factor);
    add_share(p, route, p->projection->quantity_count - 1, balance, factor * node->value);
    for (uint32_t i = 0; i < node->size; i++)
        add_linear_shares(p, route, balance, node->parts[i].term, factor * node->parts[i].factor);
}

static bool prepare_route(Projector *p, size_t index) {
    const Projection *projection = p->projection;
    const Model *model = projection->model;
    const Transition *transition = &p->transitions[index];
    ProjectedRoute *route = &projection->routes.items[index];
    Term *watched = NEW(&p->scratch, Term, model->slot_count + projection->measure_count);
    if (!watched ||
        !(route->shares = arena_alloc(p->arena, projection->quantity_count, sizeof *route->shares)))
        return false;
    terms_start_pass(model->terms);
    for (uint32_t option = 0; option < model->option_count; option++)
        term_set_note(model->terms, model->option_variables[option], option);
    watched[model->slot_count] = transition->cost;
    for (uint32_t slot = 0, uneven = 0, measure = 1; slot < model->slot_count; slot++) {
        watched[slot] = transition->next_slots[slot];
        if (uneven == projection->uneven_slots.count || projection->uneven_slots.items[uneven] != slot) {
            add_linear_shares(p, route, slot, change_of(p, index, slot), 1);
        } else if (uneven++, is_bounded(projection->balances.items[slot])) {
            add_share(p, route, model->option_count + measure, slot, 1);
            watched[model->slot_count + measure++] = change_of(p, index, slot);
        }
    }
    for (uint32_t i = 0; i < projection->free_classes.count; i++)
        add_share(p, route, model->classes.items[projection->free_classes.items[i]].first_option,
                  model->slot_count + i, (route->to == 0) - (route->from == 0));
    route->crews = sparse_crews_new(
        p->arena, model, term_pair(model->terms, TERM_AND, transition->crew_test, transition->guard), watched,
        model->slot_count + projection->measure_count);
    return route->crews;
}

// `p->route` is NULL for a stop.
static bool add_arc(Projector *p, uint32_t target, Crew crew) {
    Projection *projection = p->projection;
    uint32_t edge = state_table_add(&p->edges, &(Word){(Word)p->source << 32 | target});
    if ((p->is_unfit = projection->arcs.count == MOST_ARCS) || edge == NO_STATE ||
        (edge == projection->edges.count &&
         !PUSH(p->arena, &projection->edges, (Edge){p->source, target, p->route})) ||
        !PUSH(p->arena, &projection->arcs, (Arc){edge, (uint32_t)projection->seats.count}) ||
        !RESERVE(p->arena, &projection->seats, projection->seats.count + crew.size + 1) ||
        !RESERVE(p->arena, &projection->measures, projection->measures.count + projection->measure_count))
        return false;
    for (uint32_t i = 0; i < crew.size; i++)
        projection->seats.items[projection->seats.count++] = crew.seats[i];
    int64_t *measures = projection->measures.items + projection->measures.count;
    projection->measures.count += projection->measure_count;
    for (uint32_t i = 0; i < projection->measure_count; i++)
        measures[i] =
            p->route ? sparse_crews_watched(p->route->crews, projection->model->slot_count + i).low : 0;
    // solve() has shown that no crossing within reach costs less than 0.
    *measures = greatest(*measures, 0);
    if (*measures != projection->dearest)
        projection->cost_step = common_divisor(projection->cost_step, *measures);
    projection->dearest = greatest(projection->dearest, *measures);
    return true;
}

static bool add_crossing(void *context, Crew crew) {
    Projector *p = context;
    *p->target = p->route->to;
    for (size_t i = 0; i < p->tracked.count; i++) {
        Interval next = sparse_crews_watched(p->route->crews, p->tracked.items[i]);
        if ((p->is_unfit = next.low < next.high))
            return false;
        p->target[1 + i] = (Word)next.low;
    }
    uint32_t target = state_table_add(&p->nodes, p->target);
    return target != NO_STATE && add_arc(p, target, crew);
}

static bool may_be_goal(const Projector *p, const Word *node) {
    const Goal *goal = &p->projection->model->goal;
    for (size_t i = 0; i < p->tracked.count; i++)
        if (goal->slots[p->tracked.items[i]] != ANY_VALUE &&
            goal->slots[p->tracked.items[i]] != (int64_t)node[1 + i])
            return false;
    return goal_allows_boat_at(goal, (uint32_t)*node);
}

static bool add_arcs_from_source(Projector *p, uint64_t *steps, uint64_t step_limit) {
    const Projection *projection = p->projection;
    for (p->route = projection->routes.items; p->route < END_OF(projection->routes); p->route++) {
        const Word *node = state_table_at(&p->nodes, p->source);
        if (p->route->from != *node)
            continue;
        for (size_t i = 0; i < p->tracked.count; i++)
            sparse_crews_set_slot(p->route->crews, p->tracked.items[i], (int64_t)node[1 + i]);
        if (!sparse_crews_visit(p->route->crews, add_crossing, p, steps, step_limit)) {
            p->is_unfit |= *steps <= step_limit;
            return false;
        }
    }
    p->route = NULL;
    return !may_be_goal(p, state_table_at(&p->nodes, p->source)) || add_arc(p, NO_NODE, (Crew){0});
}

static bool add_nodes(Projector *p, const bool *tracked, const int64_t *start, uint64_t *steps,
                      uint64_t step_limit) {
    Projection *projection = p->projection;
    const Model *model = projection->model;
    if (!(p->target = NEW(&p->scratch, Word, 1 + model->slot_count)))
        return false;
    *p->target = model_boat(model, model->start);
    for (uint32_t slot = 0; slot < model->slot_count; slot++)
        if (tracked[slot] && PUSH(&p->scratch, &p->tracked, slot))
            p->target[p->tracked.count] = (Word)start[slot];
    p->nodes = state_table_new(&p->scratch, 1 + (uint32_t)p->tracked.count);
    p->edges = state_table_new(&p->scratch, 1);
    for (state_table_add(&p->nodes, p->target); p->source < p->nodes.count; p->source++)
        if (!PUSH(p->arena, &projection->first_arcs, (uint32_t)projection->arcs.count) ||
            (p->is_unfit = p->nodes.count > MOST_BALANCES) || !add_arcs_from_source(p, steps, step_limit))
            return false;
    projection->node_count = p->nodes.count;
    projection->cost_step += projection->cost_step == 0;
    return PUSH(p->arena, &projection->first_arcs, (uint32_t)projection->arcs.count) &&
           PUSH(p->arena, &projection->arcs, (Arc){.first_seat = (uint32_t)projection->seats.count});
}

static bool project(Projector *p, const bool *tracked, uint64_t *steps, uint64_t step_limit) {
    const Model *model = p->projection->model;
    int64_t *start = NEW(&p->scratch, int64_t, model->slot_count);
    if (!start || !build_transitions(p))
        return false;
    model_unpack(model, model->start, start);
    if (!add_balances(p, start))
        return false;
    for (size_t route = 0; route < p->projection->routes.count; route++)
        if (!prepare_route(p, route))
            return false;
    return add_nodes(p, tracked, start, steps, step_limit) &&
           projection_rank_classes(p->arena, p->projection);
}

ProjectionEnd projection_build(Arena *arena, const Model *model, const bool *tracked, uint64_t *work,
                               uint64_t work_limit, Projection *projection) {
    uint64_t cells = (uint64_t)route_count(model->puzzle) * (model->slot_count + 1), steps = 0;
    if (model->slot_count > MOST_BALANCES || cells > MOST_ROUTE_CELLS)
        return PROJECTION_UNFIT;
    if (*work + 2 * transitions_work(model) > work_limit)
        return PROJECTION_UNFINISHED;
    *projection = (Projection){.model = model, .measure_count = 1};
    Projector p = {.arena = arena, .scratch = arena_new(arena->budget), .projection = projection};
    *work += transitions_work(model);
    bool built = project(&p, tracked, &steps, (work_limit - *work) / STEP_WORK);
    *work += steps * STEP_WORK;
    arena_free(&p.scratch);
    return budget_stopped(arena->budget) ? PROJECTION_UNFINISHED
           : built                       ? PROJECTION_BUILT
           : p.is_unfit                  ? PROJECTION_UNFIT
                                         : PROJECTION_UNFINISHED;
}
