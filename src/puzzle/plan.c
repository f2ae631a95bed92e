#include "puzzle/plan.h"

#include <string.h>

bool state_at_start(Arena *arena, const Puzzle *puzzle, State *state) {
    state->boat = puzzle->boat.start;
    state->counts = NEW(arena, int64_t, (size_t)puzzle->place_count * puzzle->actor_count);
    state->counters = NEW(arena, int64_t, puzzle->counter_count);
    if (!state->counts || !state->counters)
        return false;
    for (size_t place = 0; place < puzzle->place_count; place++)
        for (size_t actor = 0; actor < puzzle->actor_count; actor++)
            state->counts[place * puzzle->actor_count + actor] = puzzle->actors[actor].start[place];
    for (size_t counter = 0; counter < puzzle->counter_count; counter++)
        state->counters[counter] = puzzle->counters[counter].start;
    return true;
}

void state_move(const Puzzle *puzzle, State *state, const Crossing *crossing) {
    int64_t *from = state->counts + (size_t)crossing->from * puzzle->actor_count;
    int64_t *to = state->counts + (size_t)crossing->to * puzzle->actor_count;
    for (uint32_t i = 0; i < crossing->crew_size; i++) {
        from[crossing->crew[i].actor] -= crossing->crew[i].count;
        to[crossing->crew[i].actor] += crossing->crew[i].count;
    }
    state->boat = crossing->to;
}

static size_t count_total(const Puzzle *puzzle) {
    return (size_t)puzzle->place_count * puzzle->actor_count;
}

bool state_copy(Arena *arena, const Puzzle *puzzle, const State *original, State *copy) {
    copy->boat = original->boat;
    copy->counts = arena_copy(arena, original->counts, count_total(puzzle), sizeof(int64_t));
    copy->counters = arena_copy(arena, original->counters, puzzle->counter_count, sizeof(int64_t));
    return copy->counts && copy->counters;
}

const Crossing *crossing_copy(Arena *arena, const Crossing *original) {
    Crossing copy = *original;
    copy.crew = arena_copy(arena, original->crew, original->crew_size, sizeof(Aboard));
    return copy.crew ? arena_copy(arena, &copy, 1, sizeof copy) : NULL;
}

bool states_equal(const Puzzle *puzzle, const State *a, const State *b) {
    return a->boat == b->boat && memcmp(a->counts, b->counts, count_total(puzzle) * sizeof(int64_t)) == 0 &&
           memcmp(a->counters, b->counters, puzzle->counter_count * sizeof(int64_t)) == 0;
}
