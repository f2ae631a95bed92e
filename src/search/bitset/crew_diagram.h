// Every crew that passes a test, in the form that moves tiles.
//
// A crew's outer part picks a tile, and those parts are listed. Each leads to a node of a shared
// diagram that holds the inner parts which may go with it, one axis to a node. So "any k of these"
// is a few one-member steps, not a list.
#pragma once

#include "search/bitset/tiles.h"
#include "search/state_table.h"

enum { NO_CREWS, CREW_COMPLETE }; // the two nodes that lead nowhere

typedef struct {
    uint32_t amount, child;
} Branch;

// Children have lower numbers.
typedef struct {
    uint32_t axis; // an inner one
    uint32_t none; // the child if none of it comes
    uint32_t first_branch, branch_end;
} CrewNode;

typedef struct {
    Term test;
    VECTOR(CrewNode) nodes;
    VECTOR(Branch) branches;
    VECTOR(uint32_t) roots;   // for each outer part
    VECTOR(uint32_t) amounts; // for each outer part, one for each outer axis
    // For each outer axis and number at hand, up to its bound: a mask of the parts that need no more.
    uint64_t **fitting;
    int64_t *bounds; // for each outer axis
    size_t mask_words;
    uint64_t crew_count;
    int64_t most_outer; // units in one part
} CrewDiagram;

// NULL, with the budget still going, if there are too many crews.
const CrewDiagram *crew_diagram_new(Arena *arena, const Tiles *tiles, Term test);
