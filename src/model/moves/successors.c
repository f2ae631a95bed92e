#include "model/moves/successors.h"

#include "model/moves/crew_table.h"
#include "model/terms/enumerator.h"

#include <assert.h>

// Each listed crew takes a cell in the row of every option.
enum { MAX_LISTED_CELLS = 1 << 22 };

// Crews that were built to end at the goal are numbered from here.
#define FIRST_LAST_SERIAL (UINT32_C(1) << 31)

typedef struct {
    Term test;
    bool whole; // false if there were too many
    VECTOR(Crew) crews;
} CrewList;

typedef struct {
    Moves moves;
    ListedWay *listed;
    Solutions *built, *built_last; // watching the slots, the cost and the next words
} Way;

struct Mover {
    const Model *model;
    Budget *budget;
    Way **first_ways; // for each place, and one more as an end
    const Way *end;
    Way *way;
    bool building; // along `way`
    bool is_last, builds_crews;
    int64_t *values;
    int64_t *results; // of a built crew: the cost, then the words
    Aboard *seats;
    Crew crew;
    CrewList list; // the latest, which most routes share
};

Crew crew_from_amounts(const int64_t *amounts, uint32_t option_count, Aboard *seats) {
    uint32_t size = 0;
    for (uint32_t option = 0; option < option_count; option++)
        if (amounts[option])
            seats[size++] = (Aboard){option, (uint32_t)amounts[option]};
    return (Crew){seats, size};
}

static bool list_crews(Mover *m, Arena *arena, Term test, uint64_t work_limit) {
    const Model *model = m->model;
    m->list = (CrewList){.test = test};
    Solutions *crews =
        solutions_new(arena, model->terms, test, model->option_variables, model->option_count, NULL, 0);
    if (!crews)
        return false;
    if (work_limit)
        solutions_limit_work(crews, work_limit);
    size_t most =
        (size_t)least((int64_t)model->tuning.most_listed_crews, MAX_LISTED_CELLS / (model->option_count + 1));
    for (const int64_t *amounts; m->list.crews.count <= most && (amounts = solutions_next(crews));) {
        Crew crew = crew_from_amounts(amounts, model->option_count, m->seats);
        if (!(crew.seats = arena_copy(model->terms->arena, crew.seats, crew.size, sizeof(Aboard))) ||
            !PUSH(arena, &m->list.crews, crew))
            return false;
    }
    m->list.whole = m->list.crews.count <= most;
    return !work_limit || (m->list.whole && solutions_work(crews) <= work_limit);
}

static bool prepare_built(Mover *m, Arena *arena, const Route *route, const Goal *goal, Way *way) {
    static const uint64_t one_lane = 1;
    static const int64_t no_offset = 0;
    const Model *model = m->model;
    size_t watched_count = (size_t)model->slot_count + 1 + model->width;
    Term *watched = NEW(arena, Term, watched_count);
    Column *next = NEW(arena, Column, model->width);
    if (!watched || !next)
        return false;
    for (uint32_t i = 0; i < model->slot_count; i++)
        watched[i] = model->slot_variables[i];
    watched[model->slot_count] = route->cost;
    for (uint32_t word = 0; word < model->width; word++) {
        watched[model->slot_count + 1 + word] = route->next_words[word];
        next[word] = (Column){&m->results[1 + word], &no_offset};
    }
    way->moves = (Moves){.mask = &one_lane,
                         .mask_words = 1,
                         .next = next,
                         .cost = {m->results, &no_offset},
                         .crews = &m->crew};
    Term test = term_pair(model->terms, TERM_AND, route->crew_test, route->guard);
    way->built = solutions_new(arena, model->terms, test, model->option_variables, model->option_count,
                               watched, watched_count);
    if (goal)
        way->built_last = solutions_new(
            arena, model->terms, term_pair(model->terms, TERM_AND, test, route_ends_at(model, route, goal)),
            model->option_variables, model->option_count, watched, watched_count);
    m->builds_crews = true;
    return way->built;
}

static bool prepare_way(Mover *m, Arena *arena, MoverRequest request, uint32_t from, uint32_t to, Way *way) {
    Route route;
    if (!route_build(arena, m->model, from, to, request.rule, &route))
        return false;
    if (route.crew_test != m->list.test && !list_crews(m, arena, route.crew_test, request.work_limit))
        return false;
    bool prepared;
    if (m->list.whole) {
        way->moves = (Moves){.crews = m->list.crews.items, .mask_words = (m->list.crews.count + 63) / 64};
        way->listed =
            listed_way_new(arena, m->model, &route, m->list.crews.items, m->list.crews.count, m->values);
        prepared = way->listed;
    } else {
        prepared = prepare_built(m, arena, &route, request.goal, way);
    }
    note_path(&m->model->tuning, way->listed ? PATH_LISTED_CREWS : PATH_BUILT_CREWS);
    way->moves.to = to;
    return prepared && !budget_stopped(arena->budget);
}

Mover *mover_new(Arena *arena, const Model *model, MoverRequest request) {
    const Puzzle *puzzle = model->puzzle;
    size_t way_count = 0;
    for (uint32_t place = 0; place < puzzle->place_count; place++)
        way_count += (size_t)__builtin_popcountll(puzzle->routes[place]);
    Mover *m = NEW(arena, Mover, 1);
    Way *way = NEW(arena, Way, way_count);
    if (!m || !way)
        return NULL;
    *m = (Mover){.model = model,
                 .budget = arena->budget,
                 .first_ways = NEW(arena, Way *, puzzle->place_count + 1),
                 .values = NEW(arena, int64_t, model->slot_count),
                 .results = NEW(arena, int64_t, model->width + 1),
                 .seats = NEW(arena, Aboard, model->option_count),
                 .list.test = NO_TERM};
    if (budget_stopped(arena->budget))
        return NULL;
    for (uint32_t from = 0; from < puzzle->place_count; from++) {
        m->first_ways[from] = way;
        FOR_EACH_BIT (to, &puzzle->routes[from], 1)
            if (!prepare_way(m, arena, request, from, (uint32_t)to, way++))
                return NULL;
    }
    m->first_ways[puzzle->place_count] = way;
    return m;
}

void mover_start(Mover *m, const Word *state) {
    model_unpack(m->model, state, m->values);
    m->way = m->first_ways[model_boat(m->model, state)];
    m->end = m->first_ways[model_boat(m->model, state) + 1];
    m->building = m->is_last = false;
}

void mover_start_last(Mover *m, const Word *state) {
    mover_start(m, state);
    m->is_last = true;
}

bool mover_builds_crews(const Mover *m) {
    return m->builds_crews;
}

static bool build_next(Mover *m, Way *way) {
    const Model *model = m->model;
    Solutions *crews = m->is_last ? way->built_last : way->built;
    assert(crews);
    way->moves.first_serial = m->building ? way->moves.first_serial + 1 : m->is_last ? FIRST_LAST_SERIAL : 0;
    if (!m->building) {
        solutions_restart(crews);
        for (uint32_t i = 0; i < model->slot_count; i++)
            solutions_fix(crews, i, m->values[i]);
    }
    const int64_t *amounts = solutions_next(crews);
    if (!(m->building = amounts))
        return false;
    m->crew = crew_from_amounts(amounts, model->option_count, m->seats);
    for (uint32_t i = 0; i <= model->width; i++)
        m->results[i] = solutions_watched(crews, model->slot_count + i);
    return true;
}

const Moves *mover_next(Mover *m) {
    for (; m->way < m->end && !budget_spent(m->budget); m->way++) {
        Way *way = m->way;
        if (way->listed) {
            m->way++;
            return listed_way_judge(way->listed, &way->moves) ? &way->moves : NULL;
        }
        if (build_next(m, way))
            return &way->moves;
    }
    return NULL;
}

const int64_t *mover_values(const Mover *m) {
    return m->values;
}

bool mover_crossing(Mover *m, Arena *arena, const Word *state, uint32_t to, uint32_t serial,
                    Crossing *crossing) {
    uint32_t from = model_boat(m->model, state);
    Way *way = m->first_ways[from];
    while (way->moves.to != to)
        way++;
    Crew crew;
    if (way->listed) {
        crew = way->moves.crews[serial];
    } else {
        (serial >= FIRST_LAST_SERIAL ? mover_start_last : mover_start)(m, state);
        for (uint32_t i = 0; i <= serial % FIRST_LAST_SERIAL; i++)
            if (!build_next(m, way))
                return false;
        crew = (Crew){arena_copy(arena, m->crew.seats, m->crew.size, sizeof(Aboard)), m->crew.size};
    }
    *crossing = (Crossing){crew.seats, crew.size, (uint8_t)from, (uint8_t)to};
    return crew.seats;
}
