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

struct Cast {
    Arena *arena;
    const Model *model;
    Pile **piles; // for each distinct kind, one for each type
    VECTOR(Arrival) arrivals;
    VECTOR(Aboard) crew;
};

Cast *cast_new(Arena *arena, const Model *model) {
    Cast *cast = NEW(arena, Cast, 1);
    Pile **piles = NEW(arena, Pile *, model->kinds.count);
    if (!cast || !piles)
        return NULL;
    *cast = (Cast){.arena = arena, .model = model, .piles = piles};
    for (size_t k = 0; k < model->kinds.count; k++)
        if (model->kinds.items[k].distinct &&
            !(piles[k] = NEW(arena, Pile, model->kinds.items[k].type_count)))
            return NULL;
    return cast;
}

bool cast_regroup(Cast *cast, const Situation *situation) {
    for (size_t k = 0; k < cast->model->kinds.count; k++) {
        const Kind *kind = &cast->model->kinds.items[k];
        if (!kind->distinct)
            continue;
        for (uint32_t type = 0; type < kind->type_count; type++)
            cast->piles[k][type].count = 0;
        for (uint32_t unit = (uint32_t)kind->size; unit-- > 0;) {
            Pile *pile = &cast->piles[k][unit_type(cast->model, kind, unit, situation)];
            if (!PUSH(cast->arena, pile, unit))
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

static bool board(Cast *cast, Option option, uint32_t to, uint32_t unit) {
    const Kind *kind = &cast->model->kinds.items[option.kind];
    for (uint32_t i = 0; i < kind->actor_width; i++)
        if (option.boarding >> i & 1 &&
            !PUSH(cast->arena, &cast->crew, (Aboard){kind->actors[(size_t)unit * kind->actor_width + i], 1}))
            return false;
    Pile *landing = &cast->piles[option.kind][type_moved(cast->model, option.type, option.boarding, to)];
    return PUSH(cast->arena, &cast->arrivals, (Arrival){landing, unit});
}

// Reads `rank` in the combinatorial number system, whose digits are depths in the pile.
static bool take(Cast *cast, Option option, uint32_t to, uint32_t count, uint64_t rank) {
    Pile *pile = &cast->piles[option.kind][option.type];
    size_t kept = pile->count;
    for (uint32_t left = count; left > 0; left--) {
        size_t depth = left - 1;
        while (binomial(depth + 1, left) <= rank)
            depth++;
        rank -= binomial(depth, left);
        size_t at = pile->count - 1 - depth;
        if (!board(cast, option, to, pile->items[at]))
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

bool cast_crew(Cast *cast, Arena *arena, Crossing *crossing, uint64_t choice, uint64_t *choice_count) {
    cast->crew.count = cast->arrivals.count = 0;
    *choice_count = 1;
    for (uint32_t i = 0; i < crossing->crew_size; i++) {
        Option option = model_option(cast->model, crossing->from, crossing->crew[i].actor);
        const Kind *kind = &cast->model->kinds.items[option.kind];
        uint32_t count = crossing->crew[i].count;
        if (!kind->distinct) {
            if (!PUSH(cast->arena, &cast->crew, (Aboard){kind->actors[0], count}))
                return false;
            continue;
        }
        uint64_t ways = binomial(cast->piles[option.kind][option.type].count, count);
        if (ways == 0 || !take(cast, option, crossing->to, count, choice % ways))
            return false;
        choice /= ways;
        *choice_count = cut_off((Uint128)*choice_count * ways);
    }
    for (size_t i = 0; i < cast->arrivals.count; i++)
        if (!PUSH(cast->arena, cast->arrivals.items[i].pile, cast->arrivals.items[i].unit))
            return false;
    Aboard *crew = arena_copy(arena, cast->crew.items, cast->crew.count, sizeof *crew);
    if (!crew)
        return false;
    qsort(crew, cast->crew.count, sizeof *crew, compare_aboard);
    crossing->crew = crew;
    crossing->crew_size = (uint32_t)cast->crew.count;
    return true;
}
