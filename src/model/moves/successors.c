#include "model/moves/successors.h"

#include "model/moves/crew_table.h"
#include "model/terms/enumerator.h"

// Each listed crew takes a cell in the row of every option.
enum { MAX_LISTED_CELLS = 1 << 22 };

// Crews that were built to end at the goal are numbered from here.
#define FIRST_LAST_SERIAL (UINT32_C(1) << 31)

typedef struct {
    Term test;
    bool whole; // false if there were too many
    VECTOR(Crew) crews;
} ListedCrews;

typedef struct {
    Moves moves;
    CrewTable *listed;
    Enumerator *built, *built_last; // watching the slots, the cost and the next words
} RouteMoves;

struct SuccessorGenerator {
    const Model *model;
    Budget *budget;
    RouteMoves **first_routes; // for each place, and one more as an end
    const RouteMoves *end;
    RouteMoves *route;
    bool building; // along `route`
    bool is_last, builds_crews;
    int64_t *values;
    int64_t *results; // of a built crew: the cost, then the words
    Aboard *seats;
    Crew crew;
    ListedCrews list; // the latest list of crews, which most routes share
};

Crew crew_from_amounts(const int64_t *amounts, uint32_t option_count, Aboard *seats) {
    uint32_t size = 0;
    for (uint32_t option = 0; option < option_count; option++)
        if (amounts[option])
            seats[size++] = (Aboard){option, (uint32_t)amounts[option]};
    return (Crew){seats, size};
}

static bool list_crews(SuccessorGenerator *g, Arena *arena, Term test, uint64_t work_limit) {
    const Model *model = g->model;
    g->list = (ListedCrews){.test = test};
    Enumerator *crews =
        enumerator_new(arena, model->terms, test, model->option_variables, model->option_count, NULL, 0);
    if (!crews)
        return false;
    if (work_limit)
        enumerator_limit_work(crews, work_limit);
    size_t most =
        (size_t)least((int64_t)model->tuning.most_listed_crews, MAX_LISTED_CELLS / (model->option_count + 1));
    for (const int64_t *amounts; g->list.crews.count <= most && (amounts = enumerator_next(crews));) {
        Crew crew = crew_from_amounts(amounts, model->option_count, g->seats);
        if (!(crew.seats = arena_copy(model->terms->arena, crew.seats, crew.size, sizeof(Aboard))) ||
            !PUSH(arena, &g->list.crews, crew))
            return false;
    }
    g->list.whole = g->list.crews.count <= most;
    return !work_limit || (g->list.whole && enumerator_work(crews) <= work_limit);
}

static bool prepare_built(SuccessorGenerator *g, Arena *arena, const Transition *transition, const Goal *goal,
                          RouteMoves *route) {
    static const uint64_t one_lane = 1;
    static const int64_t no_offset = 0;
    const Model *model = g->model;
    size_t watched_count = (size_t)model->slot_count + 1 + model->width;
    Term *watched = NEW(arena, Term, watched_count);
    LaneValues *next = NEW(arena, LaneValues, model->width);
    if (!watched || !next)
        return false;
    for (uint32_t i = 0; i < model->slot_count; i++)
        watched[i] = model->slot_variables[i];
    watched[model->slot_count] = transition->cost;
    for (uint32_t word = 0; word < model->width; word++) {
        watched[model->slot_count + 1 + word] = transition->next_words[word];
        next[word] = (LaneValues){&g->results[1 + word], &no_offset};
    }
    route->moves = (Moves){.mask = &one_lane,
                           .mask_words = 1,
                           .next = next,
                           .cost = {g->results, &no_offset},
                           .crews = &g->crew};
    Term test = term_pair(model->terms, TERM_AND, transition->crew_test, transition->guard);
    route->built = enumerator_new(arena, model->terms, test, model->option_variables, model->option_count,
                                  watched, watched_count);
    if (goal)
        route->built_last = enumerator_new(
            arena, model->terms,
            term_pair(model->terms, TERM_AND, test, transition_ends_at(model, transition, goal)),
            model->option_variables, model->option_count, watched, watched_count);
    g->builds_crews = true;
    return route->built;
}

static bool prepare_route(SuccessorGenerator *g, Arena *arena, SuccessorRequest request, uint32_t from,
                          uint32_t to, RouteMoves *route) {
    Transition transition;
    if (!transition_build(arena, g->model, from, to, request.rule, &transition))
        return false;
    if (transition.crew_test != g->list.test &&
        !list_crews(g, arena, transition.crew_test, request.work_limit))
        return false;
    bool prepared;
    if (g->list.whole) {
        route->moves = (Moves){.crews = g->list.crews.items, .mask_words = (g->list.crews.count + 63) / 64};
        route->listed =
            crew_table_new(arena, g->model, &transition, g->list.crews.items, g->list.crews.count, g->values);
        prepared = route->listed;
    } else {
        prepared = prepare_built(g, arena, &transition, request.goal, route);
    }
    note_path(&g->model->tuning, route->listed ? PATH_LISTED_CREWS : PATH_BUILT_CREWS);
    route->moves.to = to;
    return prepared && !budget_stopped(arena->budget);
}

SuccessorGenerator *successors_new(Arena *arena, const Model *model, SuccessorRequest request) {
    const Puzzle *puzzle = model->puzzle;
    size_t route_count = 0;
    for (uint32_t place = 0; place < puzzle->place_count; place++)
        route_count += (size_t)__builtin_popcountll(routes_from(puzzle, place));
    SuccessorGenerator *g = NEW(arena, SuccessorGenerator, 1);
    RouteMoves *route = NEW(arena, RouteMoves, route_count);
    if (!g || !route)
        return NULL;
    *g = (SuccessorGenerator){.model = model,
                              .budget = arena->budget,
                              .first_routes = NEW(arena, RouteMoves *, puzzle->place_count + 1),
                              .values = NEW(arena, int64_t, model->slot_count),
                              .results = NEW(arena, int64_t, model->width + 1),
                              .seats = NEW(arena, Aboard, model->option_count),
                              .list.test = NO_TERM};
    if (budget_stopped(arena->budget))
        return NULL;
    for (uint32_t from = 0; from < puzzle->place_count; from++) {
        g->first_routes[from] = route;
        FOR_EACH_PLACE (to, routes_from(puzzle, from))
            if (!prepare_route(g, arena, request, from, (uint32_t)to, route++))
                return NULL;
    }
    g->first_routes[puzzle->place_count] = route;
    return g;
}

void successors_start(SuccessorGenerator *g, const Word *state) {
    slow_assert(model_boat(g->model, state) < g->model->puzzle->place_count);
    model_unpack(g->model, state, g->values);
    g->route = g->first_routes[model_boat(g->model, state)];
    g->end = g->first_routes[model_boat(g->model, state) + 1];
    g->building = g->is_last = false;
}

void successors_start_last(SuccessorGenerator *g, const Word *state) {
    successors_start(g, state);
    g->is_last = true;
}

bool successors_builds_crews(const SuccessorGenerator *g) {
    return g->builds_crews;
}

static bool build_next(SuccessorGenerator *g, RouteMoves *route) {
    const Model *model = g->model;
    Enumerator *crews = g->is_last ? route->built_last : route->built;
    assert(crews);
    route->moves.first_serial = g->building  ? route->moves.first_serial + 1
                                : g->is_last ? FIRST_LAST_SERIAL
                                             : 0;
    if (!g->building) {
        enumerator_restart(crews);
        for (uint32_t i = 0; i < model->slot_count; i++)
            enumerator_fix(crews, i, g->values[i]);
    }
    const int64_t *amounts = enumerator_next(crews);
    if (!(g->building = amounts))
        return false;
    g->crew = crew_from_amounts(amounts, model->option_count, g->seats);
    for (uint32_t i = 0; i <= model->width; i++)
        g->results[i] = enumerator_watched(crews, model->slot_count + i);
    return true;
}

const Moves *successors_next(SuccessorGenerator *g) {
    for (; g->route < g->end && !budget_spent(g->budget); g->route++) {
        RouteMoves *route = g->route;
        if (route->listed) {
            g->route++;
            return crew_table_evaluate(route->listed, &route->moves) ? &route->moves : NULL;
        }
        if (build_next(g, route))
            return &route->moves;
    }
    return NULL;
}

const int64_t *successors_values(const SuccessorGenerator *g) {
    return g->values;
}

bool successors_crossing(SuccessorGenerator *g, Arena *arena, const Word *state, uint32_t to, uint32_t serial,
                         Crossing *crossing) {
    uint32_t from = model_boat(g->model, state);
    RouteMoves *route = g->first_routes[from];
    while (route->moves.to != to)
        route++;
    Crew crew;
    if (route->listed) {
        crew = route->moves.crews[serial];
    } else {
        (serial >= FIRST_LAST_SERIAL ? successors_start_last : successors_start)(g, state);
        for (uint32_t i = 0; i <= serial % FIRST_LAST_SERIAL; i++)
            if (!build_next(g, route))
                return false;
        crew = (Crew){arena_copy(arena, g->crew.seats, g->crew.size, sizeof(Aboard)), g->crew.size};
    }
    *crossing = (Crossing){crew.seats, crew.size, (uint8_t)from, (uint8_t)to};
    return crew.seats;
}
