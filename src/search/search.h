// One search of a model, by whichever method suits it.
//
// There are two. *Explicit search* takes one state at a time and can search anything. *Bitset BFS* moves
// whole layers, and needs even costs, no counters and a few bits for every possible state.
#pragma once

#include "model/moves/successors.h"

// Compared by cost, in the model's units, and then by crossings.
typedef struct {
    int64_t cost;
    uint64_t crossings;
} Distance;

static inline bool distance_less(Distance a, Distance b) {
    return a.cost != b.cost ? a.cost < b.cost : a.crossings < b.crossings;
}

static inline bool distance_equal(Distance a, Distance b) {
    return a.cost == b.cost && a.crossings == b.crossings;
}

// Costs stop growing just past the limit, so they cannot overflow.
static inline Distance distance_after(Distance distance, int64_t cost) {
    slow_assert(cost >= 0); // solve() refuses a puzzle with a negative cost before it searches
    return (Distance){least(distance.cost + cost, NUMBER_LIMIT + 1), distance.crossings + 1};
}

typedef enum {
    SEARCH_STOPPED, // by the budget or the visitor
    SEARCH_FOUND,
    SEARCH_EXHAUSTED,
    SEARCH_PAST_MAX_COST,
    SEARCH_DECLINED, // by a method, for another to take over
} SearchEnd;

// Given each state by depth until it returns false. A visit at depth 0 starts afresh, as another
// method takes over.
typedef bool Visitor(void *context, const Word *state, uint64_t depth);

typedef struct Search Search;

typedef struct Method {
    const char *name;
    SearchEnd (*run)(Search *search);
    // After SEARCH_FOUND: a best plan in options, which lasts as long as `arena` and the model.
    bool (*trace)(Search *search, Arena *arena, Plan *plan);
    // With `keep_best`: whether a best plan goes on to this state, from one on it, at this distance.
    bool (*is_on_best)(const Search *search, const Word *state, Distance distance);
    // Optional: a quicker way to the number of best plans. NULL if it does not suit this search.
    const char *(*count_plans)(const Search *search, Arena *arena);
} Method;

struct Search {
    const Model *model;
    const Goal *goal; // NULL to reach every state
    bool by_cost;     // else each crossing costs 1
    int64_t max_cost;
    bool keep_best;
    Visitor *visit; // optional, without a goal
    void *context;

    Arena arena;
    Distance distance;       // of a best plan; until one is found, no plan is nearer
    VECTOR(uint64_t) layers; // without a goal: the model's states at each depth
    uint64_t state_count;
    const Method *method;
    void *memory;        // the method's own
    uint64_t work_limit; // if not 0, explicit search declines after about so many steps
};

// A search that reaches every state, to be adjusted before it is run. Free its arena afterwards.
Search search_new(Budget *budget, const Model *model);
SearchEnd search_run(Search *search);
// A search for best plans, within the puzzle's `max_cost`.
Search search_for_best(Budget *budget, const Model *model);

// A generator for every rule, and for the search's goal.
SuccessorGenerator *search_successors(const Search *search, Arena *arena);

// For methods: reports progress, and whether the search may go on.
bool search_goes_on(Search *search);

extern const Method explicit_method, bitset_method;

// How many bits a bitset BFS needs for one copy of all states; 0 if it cannot search this.
uint64_t bitset_size(const Search *search);
