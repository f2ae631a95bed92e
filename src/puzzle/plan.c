#include "puzzle/plan.h"

const Crossing *crossing_copy(Arena *arena, const Crossing *original) {
    Crossing copy = *original;
    copy.crew = arena_copy(arena, original->crew, original->crew_size, sizeof(Aboard));
    return copy.crew ? arena_copy(arena, &copy, 1, sizeof copy) : NULL;
}
