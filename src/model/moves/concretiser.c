#include "model/moves/concretiser.h"

#include "base/hash.h"

#include <stdlib.h>

// Units are taken from the end.
typedef VECTOR(uint32_t) Pile;

typedef struct {
    Pile *pile;
    uint32_t unit;
} Arrival;

#define TAKEN UINT32_MAX

struct Concretiser {
    Arena *arena;
    const Model *model;
    Pile **piles; // for each distinct class, one for each type
    VECTOR(Arrival) arrivals;
    VECTOR(Aboard) crew;
};

Concretiser *concretiser_new(Arena *arena, const Model *model) {
    Concretiser *concretiser = NEW(arena, Concretiser, 1);
    Pile **piles = NEW(arena, Pile *, model->classes.count);
    if (!concretiser || !piles)
        return NULL;
    *concretiser = (Concretiser){.arena = arena, .model = model, .piles = piles};
    for (size_t k = 0; k < model->classes.count; k++)
        if (model->classes.items[k].distinct &&
            !(piles[k] = NEW(arena, Pile, model->classes.items[k].type_count)))
            return NULL;
    return concretiser;
}

bool concretiser_regroup(Concretiser *concretiser, const State *unpacked) {
    for (size_t k = 0; k < concretiser->model->classes.count; k++) {
        const SymmetryClass *sym_class = &concretiser->model->classes.items[k];
        if (!sym_class->distinct)
            continue;
        for (uint32_t type = 0; type < sym_class->type_count; type++)
            concretiser->piles[k][type].count = 0;
        for (uint32_t unit = (uint32_t)sym_class->size; unit-- > 0;) {
            Pile *pile = &concretiser->piles[k][unit_type(concretiser->model, sym_class, unit, unpacked)];
            if (!PUSH(concretiser->arena, pile, unit))
                return false;
        }
    }
    return true;
}

static uint64_t cut_off(Uint128 number) {
    return number > UINT64_MAX ? UINT64_MAX : (uint64_t)number;
}

static uint64_t binomial(uint64_t among, uint64_t chosen) {
    if (chosen > among)
        return 0;
    uint64_t ways = 1;
    for (uint64_t i = 1; i <= chosen && i <= among - chosen && ways < UINT64_MAX; i++)
        ways = cut_off((Uint128)ways * (among - i + 1) / i);
    return ways;
}

static bool board(Concretiser *concretiser, CrewOption option, uint32_t to, uint32_t unit) {
    const SymmetryClass *sym_class = &concretiser->model->classes.items[option.sym_class];
    for (uint32_t i = 0; i < sym_class->actor_width; i++)
        if (option.boarding >> i & 1 &&
            !PUSH(concretiser->arena, &concretiser->crew,
                  (Aboard){sym_class->actors[(size_t)unit * sym_class->actor_width + i], 1}))
            return false;
    Pile *landing =
        &concretiser
             ->piles[option.sym_class][type_moved(concretiser->model, option.type, option.boarding, to)];
    return PUSH(concretiser->arena, &concretiser->arrivals, (Arrival){landing, unit});
}

// Reads `rank` in the combinatorial number system, whose digits are depths in the pile.
static bool take(Concretiser *concretiser, CrewOption option, uint32_t to, uint32_t count, uint64_t rank) {
    Pile *pile = &concretiser->piles[option.sym_class][option.type];
    size_t kept = pile->count;
    for (uint32_t left = count; left > 0; left--) {
        size_t depth = left - 1;
        while (binomial(depth + 1, left) <= rank)
            depth++;
        rank -= binomial(depth, left);
        size_t at = pile->count - 1 - depth;
        if (!board(concretiser, option, to, pile->items[at]))
            return false;
        pile->items[at] = TAKEN;
        kept = at < kept ? at : kept;
    }
    for (size_t at = kept; at < pile->count; at++)
        if (pile->items[at] != TAKEN)
            pile->items[kept++] = pile->items[at];
    pile->count = kept;
    return true;
}

static int compare_aboard(const void *a, const void *b) {
    return ((const Aboard *)a)->actor < ((const Aboard *)b)->actor ? -1 : 1;
}

bool concretise_crew(Concretiser *concretiser, Arena *arena, Crossing *crossing, uint64_t choice,
                     uint64_t *choice_count) {
    concretiser->crew.count = concretiser->arrivals.count = 0;
    *choice_count = 1;
    for (uint32_t i = 0; i < crossing->crew_size; i++) {
        CrewOption option = model_option(concretiser->model, crossing->from, crossing->crew[i].actor);
        const SymmetryClass *sym_class = &concretiser->model->classes.items[option.sym_class];
        uint32_t count = crossing->crew[i].count;
        if (!sym_class->distinct) {
            if (!PUSH(concretiser->arena, &concretiser->crew, (Aboard){sym_class->actors[0], count}))
                return false;
            continue;
        }
        uint64_t ways = binomial(concretiser->piles[option.sym_class][option.type].count, count);
        if (ways == 0 || !take(concretiser, option, crossing->to, count, choice % ways))
            return false;
        choice /= ways;
        *choice_count = cut_off((Uint128)*choice_count * ways);
    }
    for (size_t i = 0; i < concretiser->arrivals.count; i++)
        if (!PUSH(concretiser->arena, concretiser->arrivals.items[i].pile,
                  concretiser->arrivals.items[i].unit))
            return false;
    Aboard *crew = arena_copy(arena, concretiser->crew.items, concretiser->crew.count, sizeof *crew);
    if (!crew)
        return false;
    qsort(crew, concretiser->crew.count, sizeof *crew, compare_aboard);
    crossing->crew = crew;
    crossing->crew_size = (uint32_t)concretiser->crew.count;
    return true;
}
