#include "model/symmetry/detection.h"

#include "base/hash.h"
#include "model/symmetry/colour_refinement.h"
#include "model/symmetry/counter_abstraction.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROUNDS = 2,
    MAX_UNIT_WIDTH = 16,
    // Terms that may be visited in all, so that thousands of small cells stay cheap.
    MAX_EFFORT = 1 << 24,
};

static const double MAX_TYPES = 1024, MOST_FLOODED_STATES = 4e9;
// Small puzzles are solved before their symmetry could be found.
static const double FEWEST_STATES = 1 << 12;
// Linked kinds rule out flooding, which is about so many times as fast for each state.
static const double LINKED_REDUCTION = 32;
// Any kind makes counting slower for each state, which only a large puzzle is sure to repay.
static const double LONE_REDUCTION = 8, MANY_STATES = 1 << 22;

typedef struct {
    uint64_t colour;
    uint32_t index; // of an actor, or past the actors, of a counter
} Coloured;

// Those of one colour.
typedef struct {
    Coloured *members;
    uint32_t size;
    bool taken;
} Cell;

typedef struct {
    Laws *laws;
    Laws original; // the colours are of the laws before any lifting
    Arena *scratch;
    SymmetryUse use;
    Kinds *kinds;
    uint64_t *colours, *marked;
    uint32_t coloured_count;
    VECTOR(Cell) cells;
    double states; // without symmetry
} Finder;

static int compare_coloured(const void *a, const void *b) {
    const Coloured *left = a, *right = b;
    if (left->colour != right->colour)
        return left->colour < right->colour ? -1 : 1;
    return left->index < right->index ? -1 : 1;
}

static int compare_cells(const void *a, const void *b) {
    return ((const Cell *)a)->members->index < ((const Cell *)b)->members->index ? -1 : 1;
}

static bool is_actor(const Finder *f, const Cell *cell) {
    return cell->members->index < f->laws->puzzle->actor_count;
}

static bool same_counts(const int64_t *a, const int64_t *b, uint32_t place_count) {
    return a == b || (a && b && memcmp(a, b, place_count * sizeof *a) == 0);
}

// Equal colours are only a hint, so what the laws do not cover is compared here.
static bool declared_alike(const Puzzle *puzzle, uint32_t a, uint32_t b) {
    if (b < puzzle->actor_count) {
        const Actor *first = &puzzle->actors[a], *second = &puzzle->actors[b];
        return first->count == 1 && same_counts(first->start, second->start, puzzle->place_count) &&
               same_counts(first->goal, second->goal, puzzle->place_count);
    }
    if (a < puzzle->actor_count)
        return false;
    const Counter *first = &puzzle->counters[a - puzzle->actor_count],
                  *second = &puzzle->counters[b - puzzle->actor_count];
    return first->start == second->start && first->max == second->max;
}

// Keeps the cells of two or more; false if none of them is of actors.
static bool find_cells(Finder *f) {
    Coloured *sorted = NEW(f->scratch, Coloured, f->coloured_count);
    if (!sorted)
        return false;
    for (uint32_t i = 0; i < f->coloured_count; i++)
        sorted[i] = (Coloured){f->colours[i], i};
    qsort(sorted, f->coloured_count, sizeof *sorted, compare_coloured);
    f->cells.count = 0;
    for (uint32_t first = 0, end; first < f->coloured_count; first = end) {
        for (end = first + 1; end < f->coloured_count && sorted[end].colour == sorted[first].colour &&
                              declared_alike(f->laws->puzzle, sorted[first].index, sorted[end].index);)
            end++;
        if (end - first > 1 && !PUSH(f->scratch, &f->cells, (Cell){sorted + first, end - first, false}))
            return false;
    }
    if (f->cells.count == 0)
        return false;
    qsort(f->cells.items, f->cells.count, sizeof(Cell), compare_cells);
    return is_actor(f, f->cells.items);
}

static bool pays(const Finder *f, const Kind *kind, double types) {
    bool linked = kind_is_linked(kind);
    if (f->use == SYMMETRY_ALWAYS || (!linked && f->states > MANY_STATES))
        return true;
    double reduction = 1;
    for (int64_t unit = 1; unit <= kind->size && reduction < LINKED_REDUCTION; unit++)
        reduction *= types * (double)unit / (types + (double)unit - 1);
    return reduction >= (!linked ? LONE_REDUCTION : f->states > MOST_FLOODED_STATES ? 2 : LINKED_REDUCTION);
}

// Tries the kind whose nth unit is the nth member of each cell. Cells of actors come first.
static bool try_kind(Finder *f, Cell *const *cells, uint32_t width) {
    const Puzzle *puzzle = f->laws->puzzle;
    Kind kind = {.size = cells[0]->size, .distinct = true};
    double types = 1, memories = 1;
    for (uint32_t i = 0; i < width; i++) {
        if (is_actor(f, cells[i])) {
            kind.actor_width++;
            types *= puzzle->place_count;
        } else {
            kind.counter_width++;
            memories *= (double)puzzle->counters[cells[i]->members->index - puzzle->actor_count].max + 1;
        }
    }
    if (types * memories > MAX_TYPES || !pays(f, &kind, types * memories))
        return false;
    kind.memories = (uint32_t)memories;
    Arena *arena = f->laws->terms->arena;
    uint32_t *actors = NEW(arena, uint32_t, (size_t)kind.size * width);
    if (!actors)
        return false;
    uint32_t *counters = actors + kind.size * kind.actor_width;
    kind.actors = actors;
    kind.counters = counters;
    for (uint32_t unit = 0; unit < kind.size; unit++) {
        for (uint32_t i = 0; i < kind.actor_width; i++)
            *actors++ = cells[i]->members[unit].index;
        for (uint32_t i = kind.actor_width; i < width; i++)
            *counters++ = cells[i]->members[unit].index - puzzle->actor_count;
    }
    if (!lift_kind(f->laws, &kind, f->kinds))
        return false;
    for (uint32_t i = 0; i < width; i++)
        cells[i]->taken = true;
    return PUSH(arena, f->kinds, kind);
}

// The colours that come of singling out some of a cell: its first member, or else every member whose
// position has a given bit.
static const uint64_t *colours_marking(Finder *f, const Cell *cell, uint32_t position_bit) {
    memcpy(f->marked, f->colours, f->coloured_count * sizeof *f->marked);
    for (uint32_t i = 0; i < cell->size; i++)
        if (position_bit ? i & position_bit : i == 0)
            f->marked[cell->members[i].index] ^= 1;
    for (int round = 0; round < ROUNDS; round++)
        colours_refine(f->scratch, &f->original, f->marked);
    return f->marked;
}

// The position of a member whose colour differs from the others'; the cell's size if all are alike.
static uint32_t odd_one_out(const Cell *cell, const uint64_t *colours) {
    const Coloured *members = cell->members;
    uint32_t other = 1;
    while (other < cell->size && colours[members[other].index] == colours[members[0].index])
        other++;
    return other == 1 && (cell->size == 2 || colours[members[2].index] == colours[members[1].index]) ? 0
                                                                                                     : other;
}

// Puts partners that were declared in different orders side by side. Marking members of the first
// cell by each bit of their positions in turn spells out, in a partner's colours, whose it is.
static void line_up(Finder *f, Cell *const *cells, const uint32_t *first_partners, uint32_t width) {
    for (uint32_t c = 1; c < width; c++)
        for (uint32_t i = 0; i < cells[c]->size; i++)
            cells[c]->members[i].colour = 0;
    for (uint32_t bit = 1; bit < cells[0]->size; bit *= 2) {
        const uint64_t *colours = colours_marking(f, cells[0], bit);
        for (uint32_t c = 1; c < width; c++)
            for (Coloured *member = cells[c]->members; member < cells[c]->members + cells[c]->size; member++)
                member->colour |= colours[member->index] != colours[first_partners[c]] ? bit : 0;
    }
    for (uint32_t c = 1; c < width; c++)
        qsort(cells[c]->members, cells[c]->size, sizeof(Coloured), compare_coloured);
}

// Singles out the first member of a cell. Its partners are those whose colours then stand out.
static void try_with_partners(Finder *f, size_t first) {
    Cell *cells[MAX_UNIT_WIDTH] = {&f->cells.items[first]};
    uint32_t first_partners[MAX_UNIT_WIDTH], width = 1;
    const uint64_t *colours = colours_marking(f, cells[0], 0);
    for (Cell *cell = cells[0] + 1; cell < f->cells.items + f->cells.count && width < MAX_UNIT_WIDTH;
         cell++) {
        uint32_t partner =
            cell->taken || cell->size != cells[0]->size ? cell->size : odd_one_out(cell, colours);
        if (partner < cell->size) {
            first_partners[width] = cell->members[partner].index;
            cells[width++] = cell;
        }
    }
    if (width > 1 && !try_kind(f, cells, width)) {
        line_up(f, cells, first_partners, width);
        try_kind(f, cells, width);
    }
}

static double rough_state_count(const Puzzle *puzzle) {
    double states = puzzle->place_count;
    for (uint32_t i = 0; i < puzzle->actor_count && states <= MOST_FLOODED_STATES; i++)
        states *= (double)puzzle->actors[i].count * (puzzle->place_count - 1) + 1;
    for (uint32_t i = 0; i < puzzle->counter_count && states <= MOST_FLOODED_STATES; i++)
        states *= (double)puzzle->counters[i].max + 1;
    return states;
}

static void find_kinds(Finder *f) {
    Laws *laws = f->laws;
    f->colours = colours_declared(f->scratch, laws);
    f->original.laws = arena_copy(f->scratch, laws->laws, laws->law_count, sizeof(Term));
    f->original.nexts = arena_copy(f->scratch, laws->nexts, laws->puzzle->counter_count, sizeof(Term));
    f->marked = NEW(f->scratch, uint64_t, f->coloured_count);
    if (!f->colours || !f->marked || !f->original.laws || !f->original.nexts || !find_cells(f))
        return;
    for (int round = 0; round < ROUNDS; round++)
        if (!colours_refine(f->scratch, laws, f->colours) || !find_cells(f))
            return;
    size_t effort = 0;
    for (size_t i = 0; i < f->cells.count && effort < MAX_EFFORT && !budget_spent(f->scratch->budget); i++) {
        Cell *cell = &f->cells.items[i];
        if (cell->taken || !is_actor(f, cell))
            continue;
        effort += laws->terms->nodes.count;
        if (!try_kind(f, &cell, 1))
            try_with_partners(f, i);
    }
}

void symmetry_find(Laws *laws, SymmetryUse use, Kinds *kinds) {
    const Puzzle *puzzle = laws->puzzle;
    Arena scratch = arena_new(laws->terms->arena->budget);
    Finder f = {.laws = laws,
                .original = *laws,
                .scratch = &scratch,
                .use = use,
                .kinds = kinds,
                .coloured_count = puzzle->actor_count + puzzle->counter_count,
                .states = rough_state_count(puzzle)};
    if (use == SYMMETRY_ALWAYS || (use == SYMMETRY_IF_IT_PAYS && f.states > FEWEST_STATES))
        find_kinds(&f);
    arena_free(&scratch);
}
