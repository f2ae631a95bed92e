// Finds the locations that crews can lead to from the start, and lays an image along each way between two.
// Counters are not in the tiles: a crew that changes them leads to another location.
#include "search/bitset/bitset.h"

enum { MOST_NEXT_SETTINGS = 64, MOST_LINKS = 1 << 13 };

// The crews that lead from one location to another.
typedef struct {
    uint32_t from, to;
    const CrewDiagram *diagram;
} LocationLink;

typedef struct {
    BitsetBfs *bfs;
    const Model *model;
    Arena *arena;
    Transition *transitions; // from * place_count + to; with counters only
    VECTOR(LocationLink) links;
    VECTOR(const CrewDiagram *) diagrams;
    VECTOR(const Image *) images; // those laid afresh; the rest are copies
    int64_t *values;              // slots, of which only the counters are ever set
    Term *nexts;                  // of each counter, along the route in hand
} LocationFinder;

Term location_test(const Model *model, const Location *location, Term test) {
    if (model->puzzle->counter_count == 0)
        return test;
    terms_start_pass(model->terms);
    for (uint32_t i = 0; i < model->puzzle->counter_count; i++)
        term_set_note(model->terms, model->slot_variables[model->counter_slots[i]],
                      term_constant(model->terms,
                                    slot_value(&model->slots[model->counter_slots[i]], &location->packed)));
    return term_substitute(model->terms, test);
}

// That of the counters in `values`. NO_LOCATION if memory runs out.
static uint32_t find_location(LocationFinder *f, uint32_t place) {
    BitsetBfs *bfs = f->bfs;
    Word packed;
    model_pack(f->model, place, f->values, &packed);
    uint32_t *number = &bfs->location_numbers[packed >> f->model->control_shift];
    if (!*number && PUSH(f->arena, &bfs->locations, (Location){.place = place, .packed = packed}))
        *number = (uint32_t)bfs->locations.count;
    return *number - 1;
}

static const CrewDiagram *diagram_of(LocationFinder *f, Term test) {
    for (size_t i = 0; i < f->diagrams.count; i++)
        if (f->diagrams.items[i]->test == test)
            return f->diagrams.items[i];
    const CrewDiagram *diagram = crew_diagram_new(f->arena, &f->bfs->tiles, test);
    return diagram && PUSH(f->arena, &f->diagrams, diagram) ? diagram : NULL;
}

static Interval next_values(const LocationFinder *f, uint32_t counter) {
    Interval range = term_node(f->model->terms, f->nexts[counter])->range;
    return (Interval){greatest(range.low, 0), least(range.high, f->model->puzzle->counters[counter].max)};
}

// Splits the crews that pass the test by the next value of each counter from this one on.
static bool add_links(LocationFinder *f, uint32_t from, uint32_t place, Term test, uint32_t counter) {
    TermStore *terms = f->model->terms;
    if (test == TERM_FALSE)
        return !budget_stopped(f->arena->budget);
    if (counter == f->model->puzzle->counter_count) {
        const CrewDiagram *diagram = diagram_of(f, test);
        if (!diagram || diagram->roots.count == 0)
            return diagram;
        LocationLink link = {from, find_location(f, place), diagram};
        return link.to != NO_LOCATION && f->links.count < MOST_LINKS && PUSH(f->arena, &f->links, link);
    }
    int64_t *value = &f->values[f->model->counter_slots[counter]];
    Interval values = next_values(f, counter);
    for (*value = values.low; *value <= values.high; ++*value)
        if (!add_links(f, from, place,
                       term_pair(terms, TERM_AND, test, term_equals(terms, f->nexts[counter], *value)),
                       counter + 1))
            return false;
    return true;
}

static bool follow_route(LocationFinder *f, uint32_t from, uint32_t place) {
    const Model *model = f->model;
    const Location *location = &f->bfs->locations.items[from];
    if (model->puzzle->counter_count == 0)
        return add_links(f, from, place, crew_test(model, CONSTRAINT_BOAT_BROKEN, location->place, place), 0);
    Transition *transition = &f->transitions[location->place * model->puzzle->place_count + place];
    if (!transition->next_slots &&
        !transition_build(f->arena, model, location->place, place, EVERY_RULE, transition))
        return false;
    int64_t settings = 1;
    for (uint32_t i = 0; i < model->puzzle->counter_count && settings <= MOST_NEXT_SETTINGS; i++) {
        f->nexts[i] = location_test(model, location, transition->next_slots[model->counter_slots[i]]);
        settings *= greatest(0, next_values(f, i).high - next_values(f, i).low + 1);
    }
    return settings <= MOST_NEXT_SETTINGS &&
           add_links(f, from, place, location_test(model, location, transition->crew_test), 0);
}

// A search from a goal pulls states back along a link, and one from the start pulls them forward.
static bool lay_image(LocationFinder *f, LocationLink link) {
    BitsetBfs *bfs = f->bfs;
    Location *location = &bfs->locations.items[bfs->search->goal ? link.from : link.to];
    uint32_t source = bfs->search->goal ? link.to : link.from, there = bfs->locations.items[source].place;
    const Image *image = NULL;
    for (size_t i = 0; i < f->images.count && !image; i++) {
        const Image *known = f->images.items[i];
        image = known->diagram == link.diagram && known->here == location->place && known->there == there
                    ? known
                    : NULL;
    }
    if (!image) {
        Image *fresh = NEW(f->arena, Image, 1);
        if (!fresh || !image_init(fresh, f->arena, &bfs->tiles, link.diagram, location->place, there) ||
            !PUSH(f->arena, &f->images, image = fresh))
            return false;
    }
    if (!PUSH(f->arena, &location->images, *image))
        return false;
    location->images.items[location->images.count - 1].source = source;
    return true;
}

static bool make_workspaces(const LocationFinder *f) {
    BitsetBfs *bfs = f->bfs;
    size_t part_count = 0;
    bfs->most_nodes = CREW_COMPLETE + 1;
    for (size_t i = 0; i < f->diagrams.count; i++) {
        bfs->most_nodes =
            (size_t)greatest((int64_t)bfs->most_nodes, (int64_t)f->diagrams.items[i]->nodes.count);
        part_count = (size_t)greatest((int64_t)part_count, (int64_t)f->diagrams.items[i]->roots.count);
    }
    for (unsigned member = 0; member < thread_pool_size_for(f->arena->budget); member++)
        if (!workspace_init(&bfs->workers[member].space, f->arena, &bfs->tiles, bfs->most_nodes, part_count))
            return false;
    return (bfs->sources = NEW(f->arena, ImageSource, f->links.count));
}

bool bitset_find_locations(BitsetBfs *bfs) {
    const Model *model = bfs->search->model;
    const Puzzle *puzzle = model->puzzle;
    Arena *arena = &bfs->search->arena;
    LocationFinder f = {
        .bfs = bfs,
        .model = model,
        .arena = arena,
        .transitions =
            NEW(arena, Transition, puzzle->counter_count ? puzzle->place_count * puzzle->place_count : 0),
        .values = NEW(arena, int64_t, model->slot_count),
        .nexts = NEW(arena, Term, puzzle->counter_count)};
    bfs->location_numbers = NEW(arena, uint32_t, (size_t)1 << (model->bits - model->control_shift));
    if (budget_stopped(arena->budget))
        return false;
    for (uint32_t i = 0; i < puzzle->counter_count; i++)
        f.values[model->counter_slots[i]] = puzzle->counters[i].start;
    find_location(&f, model_boat(model, model->start));
    for (uint32_t from = 0; from < bfs->locations.count; from++)
        FOR_EACH_PLACE (place, routes_from(puzzle, bfs->locations.items[from].place))
            if (!follow_route(&f, from, (uint32_t)place))
                return false;
    for (size_t i = 0; i < f.links.count; i++)
        if (!lay_image(&f, f.links.items[i]))
            return false;
    return make_workspaces(&f) && !budget_stopped(arena->budget);
}
