// The model says which crossings are legal, without symmetry, so that each is one of the puzzle's own.
#include "analysis/forced_moves.h"

#include "analysis/state_graph.h"
#include "model/moves/successors.h"
#include "referee/referee.h"
#include "search/state_table.h"

enum { MOST_GRAPH_CELLS = 1 << 22, MOST_GRAPH_MOVES = 1 << 21 };

typedef struct {
    Arena arena;
    const Model *model;
    Mover *mover;
    int64_t *values;
    Word *state, *before, *target;
} Judge;

// Whether just one legal crossing from `state` leads elsewhere than to `before`.
static bool is_forced(Judge *judge, const Word *state, const Word *before) {
    uint32_t width = judge->model->width, ways_on = 0;
    FOR_EACH_BATCH (moves, judge->mover, state, false) {
        FOR_EACH_MOVE (lane, moves) {
            moves_target(moves, lane, width, judge->target);
            if ((ways_on += !states_equal(judge->target, before, width)) > 1)
                return false;
        }
    }
    return ways_on == 1;
}

static void pack(const Judge *judge, const Situation *situation, Word *state) {
    model_values(judge->model, situation, judge->values);
    model_pack(judge->model, situation->boat, judge->values, state);
}

static size_t count_along(Judge *judge, const Plan *plan) {
    Referee *referee = referee_new(&judge->arena, judge->model->puzzle);
    size_t forced = 0;
    for (size_t i = 0; referee && i < plan->length && !budget_spent(judge->arena.budget); i++) {
        Word *state = i % 2 ? judge->before : judge->state, *before = i % 2 ? judge->state : judge->before;
        Number cost;
        pack(judge, referee_situation(referee), state);
        forced += is_forced(judge, state, i ? before : state);
        referee_cross(referee, &plan->crossings[i], &cost, NULL);
    }
    return forced;
}

// Goes through the graph from its goals back, finding the fewest after each state's own crossing.
static size_t count_fewest(Judge *judge, const StateGraph *graph) {
    size_t width = judge->model->width;
    size_t *fewest = NEW(&judge->arena, size_t, graph->state_count);
    Word *packed = NEW(&judge->arena, Word, graph->state_count * width);
    if (!fewest || !packed)
        return 0;
    for (uint32_t id = graph->state_count; id-- > 0;) {
        const GraphState *state = &graph->states[id];
        pack(judge, &state->situation, packed + id * width);
        fewest[id] = state->is_goal ? 0 : SIZE_MAX;
        for (const GraphMove *move = state->moves; move < state->moves + state->move_count; move++) {
            size_t later = fewest[move->target];
            if (later < fewest[id])
                fewest[id] = later + (!graph->states[move->target].is_goal &&
                                      is_forced(judge, packed + move->target * width, packed + id * width));
        }
    }
    return *fewest + is_forced(judge, packed, packed);
}

static size_t count(Judge *judge, const Plan *best) {
    const Puzzle *puzzle = judge->model->puzzle;
    size_t forced = count_along(judge, best),
           state_cells = (size_t)puzzle->actor_count * puzzle->place_count + 16;
    GraphRequest request = {true, (uint32_t)(MOST_GRAPH_CELLS / state_cells), MOST_GRAPH_MOVES, NULL};
    if (forced == 0 || best->length >= request.max_states)
        return forced;
    Budget *whole = judge->arena.budget, part = budget_share(whole, 0.5);
    Arena scratch = arena_new(&part);
    StateGraph graph;
    if (state_graph_build(&scratch, puzzle, request, &graph) == GRAPH_BUILT)
        forced = count_fewest(judge, &graph);
    arena_free(&scratch);
    return forced;
}

bool count_forced_moves(Arena *arena, const Puzzle *puzzle, const Plan *best, size_t *forced) {
    Judge judge = {.arena = arena_new(arena->budget)};
    Tuning tuning = DEFAULT_TUNING;
    tuning.symmetry = SYMMETRY_NEVER;
    const Model *model = judge.model = model_new(&judge.arena, puzzle, &tuning, false);
    if (model) {
        judge.mover = mover_new(&judge.arena, model, (MoverRequest){.rule = EVERY_RULE});
        judge.values = NEW(&judge.arena, int64_t, model->slot_count);
        judge.state = NEW(&judge.arena, Word, model->width);
        judge.before = NEW(&judge.arena, Word, model->width);
        judge.target = NEW(&judge.arena, Word, model->width);
    }
    if (!budget_stopped(arena->budget))
        *forced = count(&judge, best);
    arena_free(&judge.arena);
    return !budget_stopped(arena->budget);
}
