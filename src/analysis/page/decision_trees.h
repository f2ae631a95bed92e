// The rules as decision trees, so that a page can look up why any crossing is refused. A list of
// refused crossings would not do: a puzzle with a few states can have billions of crews.
#pragma once

#include "base/arena.h"
#include "puzzle/puzzle.h"

// A branch is a verdict, or FIRST_FORK plus the index of a fork.
enum { BRANCH_KEPT, BRANCH_BROKEN, FIRST_FORK };

// An inner node. It asks whether the answer to a question of partial_evaluation.h is at most so much.
typedef struct {
    uint32_t question;
    int64_t at_most;
    uint32_t yes, no;
} TreeFork;

// One way to be refused: a rule in the boat, a rule at its places, or a counter's range.
typedef struct {
    bool is_counter;
    uint32_t index;  // of the rule or the counter
    PlaceSet places; // none for the boat
    // One for each case. NULL where they would be too large: a refusal that no other check accounts for
    // is then this one's.
    const uint32_t *trees;
    size_t tree_count;
    const TreeFork *forks;
    size_t fork_count;
} RuleCheck;

typedef VECTOR(RuleCheck) RuleChecks;

// The boat's rules, the counters and then the places' rules, as the referee takes them. The capacity is
// left out, since the page's boat has only so many seats.
bool rule_checks_build(Arena *arena, const Puzzle *puzzle, RuleChecks *checks);
